//! A rough reading of YAML's lines, made before the parser sees them.

use std::ops::Range;
use std::sync::Arc;

use super::brackets::{OpenBrackets, bare_chars};
use crate::base::diag::{Source, Span};

/// The YAML in a source. Every offset here is one in the source.
#[derive(Clone, Copy)]
pub struct Excerpt<'a> {
    pub source: &'a Arc<Source>,
    /// A run of the source, or a copy of one in which all else is blanked out byte for byte.
    pub text: &'a str,
    pub start: usize,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub offset: usize,
    /// With its line break.
    pub text: &'a str,
    pub holds: Holds,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// Dashes and a key, perhaps, and then a value from this byte of the line on.
    Value(usize),
    /// More of the `[…]` or `{…}` that an earlier line opened.
    Brackets,
    /// Text in a `|` or `>` block.
    Prose,
}

impl<'a> Excerpt<'a> {
    pub fn whole(source: &'a Arc<Source>) -> Self {
        Self { source, text: &source.text, start: 0 }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(self, range: Range<usize>) -> Span {
        Span::new(self.source, range)
    }

    /// The text from an offset on.
    pub fn after(self, offset: usize) -> &'a str {
        &self.text[offset - self.start..]
    }

    pub fn lines(self) -> Vec<Line<'a>> {
        let mut lines = Vec::new();
        let mut offset = self.start;
        let mut open = OpenBrackets::default();
        // The column of the key whose block of text is being read.
        let mut block: Option<usize> = None;
        for text in self.text.split_inclusive('\n') {
            let indent = text.len() - text.trim_start_matches(' ').len();
            block = block.filter(|&column| indent > column || text.trim().is_empty());
            let holds = if block.is_some() {
                Holds::Prose
            } else if !open.0.is_empty() {
                open.read(text, offset);
                Holds::Brackets
            } else {
                let item = after_dashes(text);
                let value = after_key(item);
                let value_at = text.len() - value.len();
                if value.starts_with(['[', '{']) {
                    open.read(value, offset + value_at);
                } else if value.starts_with(['|', '>']) {
                    block = Some(if value.len() < item.len() { text.len() - item.len() } else { indent });
                }
                Holds::Value(value_at)
            };
            lines.push(Line { offset, text, holds });
            offset += text.len();
        }
        lines
    }

    /// The place of the first `[` or `{` that nothing closes.
    pub fn unclosed(self) -> Option<usize> {
        let mut open = OpenBrackets::default();
        self.lines().iter().for_each(|line| open.read(line.text, line.offset));
        open.0.first().copied()
    }
}

fn after_dashes(line: &str) -> &str {
    let mut rest = line.trim_start();
    while let Some(item) = rest.strip_prefix('-').filter(|item| item.starts_with(char::is_whitespace)) {
        rest = item.trim_start();
    }
    rest
}

/// What follows the key and the anchor, where there are any.
fn after_key(item: &str) -> &str {
    let mut depth = 0;
    let ends_key = |&(at, c): &(usize, char)| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        c == ':' && depth <= 0 && item[at + 1..].chars().next().is_none_or(char::is_whitespace)
    };
    let colon = bare_chars(item).into_iter().find(ends_key);
    let value = colon.map_or(item, |(at, _)| item[at + 1..].trim_start());
    match value.starts_with('&') {
        true => value.trim_start_matches(|c: char| !c.is_whitespace()).trim_start(),
        false => value,
    }
}
