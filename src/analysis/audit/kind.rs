//! Each kind of finding: its code and its weight.

use std::sync::Arc;

use crate::game::{Change, Outcome};

/// A colour as a file names it, or `None` for Graphviz's default.
pub(crate) type Colour = Option<Arc<str>>;

/// Positions are held as people read them, and rules and endings are numbered from 1.
pub(crate) enum FindingKind {
    ClaimNowhere(String),
    Unsound(Change),
    Unsettled {
        from: String,
        to: String,
    },
    SolverMark(String),
    WrongMark {
        node: String,
        marked: Outcome,
        outcome: Outcome,
    },
    /// A node whose colour is not that of the rest of its outcome, and the outcome that its colour stands for.
    OddColour {
        node: String,
        outcome: Outcome,
        own: Colour,
        usual: Colour,
        stands_for: Option<Outcome>,
    },
    /// A node that lacks a move which another node for the same position has.
    ShortCopy(String),
    ExtraPosition(String),
    /// `from` is a drawn position with a move to it.
    MissingPosition {
        position: String,
        from: Option<String>,
    },
    IllegalMove {
        from: String,
        to: String,
    },
    MissingMove {
        from: String,
        to: String,
        label: String,
    },
    RuleNeverFires(usize),
    EndingNeverFires(usize),
    IdleMove {
        at: String,
        label: String,
    },
    UnusedParameter(String),
    UnusedDefinition(String),
    Unreachable(Vec<String>),
}

impl FindingKind {
    pub fn code(&self) -> &'static str {
        match self {
            Self::ClaimNowhere(_) => "claim-never-applies",
            Self::Unsound { .. } => "canonical-changes-outcome",
            Self::Unsettled { .. } => "canonical-not-idempotent",
            Self::SolverMark(_) => "solver-mark",
            Self::WrongMark { .. } => "wrong-mark",
            Self::OddColour { stands_for: Some(_), .. } => "wrong-colour",
            Self::OddColour { .. } => "odd-colour",
            Self::ShortCopy(_) => "copy-lacks-moves",
            Self::ExtraPosition(_) => "extra-position",
            Self::MissingPosition { .. } => "missing-position",
            Self::IllegalMove { .. } => "illegal-move",
            Self::MissingMove { .. } => "missing-move",
            Self::RuleNeverFires(_) => "rule-never-fires",
            Self::EndingNeverFires(_) => "ending-never-fires",
            Self::IdleMove { .. } => "move-changes-nothing",
            Self::UnusedParameter(_) => "unused-parameter",
            Self::UnusedDefinition(_) => "unused-definition",
            Self::Unreachable(_) => "unreachable-node",
        }
    }

    /// Whether it says that something is never used, which another size of the game may use.
    pub fn is_of_disuse(&self) -> bool {
        matches!(self, Self::ClaimNowhere(_) | Self::RuleNeverFires(_) | Self::EndingNeverFires(_))
    }

    pub fn is_error(&self) -> bool {
        !matches!(
            self,
            Self::RuleNeverFires(_)
                | Self::EndingNeverFires(_)
                | Self::IdleMove { .. }
                | Self::UnusedParameter(_)
                | Self::UnusedDefinition(_)
                | Self::OddColour { stands_for: None, .. }
                | Self::ShortCopy(_)
                | Self::Unreachable(_)
        )
    }
}
