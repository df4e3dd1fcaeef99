//! The lines of a checklist, each with its mark, and its verdict.

use crate::base::words::{Control, Phrase, Voice, width};
use crate::phrase;
use crate::report::outline::{Block, INDENT};

/// The columns that a line's mark takes.
const MARK_WIDTH: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Holds,
    Fails,
    /// False, and no error.
    No,
    Skipped,
    /// It says more about the line above.
    Blank,
}

/// One line of the checklist.
pub(super) struct Item {
    pub mark: Mark,
    pub text: Phrase,
}

impl Mark {
    pub fn beside(self, text: Phrase) -> Item {
        Item { mark: self, text }
    }
}

impl Item {
    fn block(&self, voice: Voice) -> Block {
        let (mark, kind) = match self.mark {
            Mark::Holds => (phrase!("ok"), Some("holds")),
            Mark::Fails => (phrase!("FAIL"), Some("fails")),
            Mark::No => (phrase!("no"), None),
            Mark::Skipped => (phrase!("skip"), None),
            Mark::Blank => ("".into(), None),
        };
        let mark = mark.say(voice);
        let padding = " ".repeat(MARK_WIDTH.saturating_sub(width(&mark)));
        Block::Item { indent: INDENT, mark: format!("{mark}{padding}  "), kind, text: self.text.say(voice) }
    }
}

/// The title and its items; or nothing, if there are none.
pub(super) fn section(title: Phrase, items: Vec<Item>, voice: Voice) -> Vec<Block> {
    let title = (!items.is_empty()).then(|| Block::heading(title, voice));
    title.into_iter().chain(items.iter().map(|item| item.block(voice))).collect()
}

/// As in `failed, with 1 error`.
pub(super) fn verdict(ok: bool, errors: usize, warnings: usize) -> Phrase {
    let verdict = match ok {
        true => phrase!("passed"),
        false if errors == 0 => phrase!("failed under {strict}", strict = Control::Strict),
        false => phrase!("failed"),
    };
    if errors + warnings == 0 {
        return verdict;
    }
    let errors = (errors > 0).then(|| phrase!("{errors} error{s}", errors));
    let warnings = (warnings > 0).then(|| phrase!("{warnings} warning{s}", warnings));
    phrase!("{verdict}, with {counts}", verdict, counts = Phrase::list(errors.into_iter().chain(warnings)))
}
