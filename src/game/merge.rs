//! What comparing a game with and without its `canonical` has shown.

use super::quantity::Facts;
use crate::base::diag::Diagnostic;
use crate::base::limits::{SHOWN_VALUE_CHARACTERS, STATE_CHARACTERS};
use crate::base::words::{Phrase, shorten};
use crate::phrase;
use crate::values::Score;

#[derive(Clone, Default)]
pub(crate) struct Comparison {
    /// The positions of the game without it that were compared with their forms.
    pub positions: usize,
    /// Why those are not all, if they are not.
    pub shortfall: Option<Shortfall>,
    /// The simplest position whose outcome, points or value it changes, and the simplest whose Grundy value.
    pub changed_answer: Option<Change>,
    pub changed_grundy: Option<Change>,
    pub changes_remoteness: bool,
    /// Whether some position has other moves than its form has, even as forms. If none has, it is right in any sum.
    pub changes_moves: bool,
    pub has_cycle: bool,
}

#[derive(Clone)]
pub(crate) enum Shortfall {
    TooLarge,
    /// The rules lean on it, and without it they stop with this message.
    RulesFail(Phrase),
    /// They lean on it, and without it they come to this position, though with it no number is ever below zero.
    BelowZero(String),
    /// It changes moves, in parts whose sums do not follow from their values.
    OtherSums,
}

/// A position and its form, and what is true of each.
#[derive(Clone)]
pub(crate) struct Change {
    pub states: [String; 2],
    pub facts: Box<[Facts; 2]>,
}

impl Comparison {
    /// That of a sum does not follow from those of its parts.
    pub fn keeps_remoteness(&self, is_alone: bool) -> bool {
        !self.changes_remoteness && (is_alone || !self.changes_moves)
    }
}

impl Shortfall {
    pub fn reason(&self) -> Phrase {
        match self {
            Self::TooLarge => phrase!("the game without it is too large"),
            Self::RulesFail(error) => phrase!("without it the rules fail ({error})", error),
            Self::BelowZero(position) => phrase!(
                "the rules rely on it to keep from going below zero, and without it lead to {position}",
                position
            ),
            Self::OtherSums => {
                phrase!("in misère play or with cycles, parts that are alike alone may differ in a sum")
            }
        }
    }
}

impl Change {
    /// It has no place yet.
    pub fn error(&self) -> Diagnostic {
        let [own, form] = &*self.facts;
        let worth = |facts: &Facts| match (&facts.value, facts.score, facts.grundy) {
            _ if let Some(payoffs) = &facts.payoffs => phrase!("worth {value}", value = payoffs.to_string()),
            (Some(value), ..) => phrase!("worth {value}", value = value.in_ascii(SHOWN_VALUE_CHARACTERS)),
            (_, Some(Score { own, other }), _) => phrase!("worth {own} points to {other}", own, other),
            (.., Some(value)) if own.outcome == form.outcome => phrase!("worth {value}", value),
            _ => facts.outcome.noun(),
        };
        let [from, to] = self.states.each_ref().map(|state| shorten(state, STATE_CHARACTERS));
        Diagnostic::error(phrase!(
            "`canonical` turns {from}, which its moves make {before}, into {to}, which is {after}",
            from,
            before = worth(own),
            to,
            after = worth(form)
        ))
        .hint(phrase!("merge only positions that play alike, or take `canonical` away"))
        .hint(phrase!(
            "if the rules rely on it, as on a list being sorted, do that step in `state` and `set`"
        ))
    }
}
