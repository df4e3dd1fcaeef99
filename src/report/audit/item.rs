//! What the checklists of an audit and of a survey share: their marked lines, their sections and their verdict.

use crate::analysis::audit::among::Among;
use crate::analysis::audit::run::Options;
use crate::base::words::{Control, Phrase, Voice, width};
use crate::phrase;
use crate::report::outline::{self, Block, INDENT};
use crate::report::words::inline;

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
    /// That of a way in which a game is not an impartial combinatorial game.
    pub fn of_breach(options: Options) -> Mark {
        if options.require_icg { Mark::Fails } else { Mark::No }
    }

    pub fn beside(self, text: Phrase) -> Item {
        Item { mark: self, text }
    }
}

impl Item {
    /// For a claim or a strategy that applies nowhere.
    pub fn unchecked(among: Among) -> Item {
        Mark::Skipped.beside(phrase!("no {case} to check it on", case = among.noun()))
    }

    /// The same line, after the name of its claim or strategy.
    pub fn named(self, name: &str) -> Item {
        self.mark.beside(Phrase::from(inline(name)).then(self.text))
    }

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
pub(super) fn section(title: Phrase, items: impl IntoIterator<Item = Item>, voice: Voice) -> Vec<Block> {
    let lines = Vec::from_iter(items.into_iter().map(|item| item.block(voice)));
    let title = (!lines.is_empty()).then(|| Block::heading(title, voice));
    title.into_iter().chain(lines).collect()
}

/// The sections on the claims and on the strategies.
pub(super) fn of_checks(
    claims: impl Iterator<Item = Item>,
    strategies: impl Iterator<Item = Item>,
    voice: Voice,
) -> Vec<Block> {
    outline::joined([
        section(phrase!("Claims:"), claims, voice),
        section(phrase!("Strategies:"), strategies, voice),
    ])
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
