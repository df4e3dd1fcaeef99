//! A report as an outline: a list of blocks, which a terminal prints as lines and the playground sets as a page.
//!
//! So each report is worded once, and no host has to take its text apart.

use serde::Serialize;

use crate::base::words::{Phrase, Voice, aligned};

/// What stands before an item, or a table's rows, in a terminal.
pub(crate) const INDENT: usize = 2;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Block {
    /// The name of the game, or what the blocks after it are.
    Heading(String),
    Text(String),
    /// One of a list. Its `mark` has the spaces that line it up, and `kind` says what the mark means.
    Item {
        indent: usize,
        mark: String,
        kind: Option<&'static str>,
        text: String,
    },
    /// The first row is its headings.
    Table {
        rows: Vec<Vec<String>>,
        to_the_right: &'static [usize],
    },
    /// A table of values, whose first column is headings too. `losses` has the row and the column of some cells.
    Grid {
        rows: Vec<Vec<String>>,
        losses: Vec<[usize; 2]>,
    },
    /// Lines to paste into a spec.
    Code(String),
    Gap,
}

impl Block {
    pub fn heading(phrase: Phrase, voice: Voice) -> Self {
        Self::Heading(phrase.say(voice))
    }

    pub fn text(phrase: Phrase, voice: Voice) -> Self {
        Self::Text(phrase.say(voice))
    }

    /// One with no mark.
    pub fn item(text: String) -> Self {
        Self::Item { indent: INDENT, mark: String::new(), kind: None, text }
    }

    fn to_text(&self) -> String {
        match self {
            Self::Heading(text) | Self::Text(text) | Self::Code(text) => text.clone(),
            Self::Item { indent, mark, text, .. } => format!("{:indent$}{mark}{text}", ""),
            Self::Table { rows, to_the_right } => {
                let lines = aligned(rows, "  ", |column| to_the_right.contains(&column));
                Vec::from_iter(lines.iter().map(|line| format!("{:INDENT$}{line}", ""))).join("\n")
            }
            Self::Grid { rows, .. } => aligned(rows, " ", |column| column > 0).join("\n"),
            Self::Gap => String::new(),
        }
    }
}

/// The sections that are not empty, with a gap between them.
pub(crate) fn joined(sections: impl IntoIterator<Item = Vec<Block>>) -> Vec<Block> {
    Vec::from_iter(sections.into_iter().filter(|blocks| !blocks.is_empty())).join(&Block::Gap)
}

pub(crate) fn to_text(blocks: &[Block]) -> String {
    Vec::from_iter(blocks.iter().map(Block::to_text)).join("\n")
}
