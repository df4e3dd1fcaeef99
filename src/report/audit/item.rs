//! The lines of a checklist, each with its mark, and its verdict.

use crate::base::words::{Control, Phrase, Voice, width};
use crate::phrase;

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
    fn line(&self, voice: Voice) -> String {
        let mark = match self.mark {
            Mark::Holds => phrase!("ok"),
            Mark::Fails => phrase!("FAIL"),
            Mark::No => phrase!("no"),
            Mark::Skipped => phrase!("skip"),
            Mark::Blank => "".into(),
        };
        let mark = mark.say(voice);
        let padding = " ".repeat(MARK_WIDTH.saturating_sub(width(&mark)));
        format!("  {mark}{padding}  {}", self.text.say(voice))
    }
}

/// The title, its items and a blank line; or nothing, if there are none.
pub(super) fn section(title: Phrase, items: Vec<Item>, voice: Voice) -> String {
    let lines: String = items.iter().map(|item| item.line(voice) + "\n").collect();
    if lines.is_empty() { lines } else { format!("{}\n{lines}\n", title.say(voice)) }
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
