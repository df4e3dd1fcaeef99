//! The two players, and who wins a game whoever starts.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// The first of two named players is Left.
    pub fn of(second_player: bool) -> Side {
        if second_player { Side::Right } else { Side::Left }
    }

    pub fn other(self) -> Side {
        Side::of(self == Side::Left)
    }
}

/// Who wins a position, for both ways to start. Left is the first of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OutcomeClass {
    /// `L`: Left, whoever starts. The value is above 0.
    Left,
    /// `R`: Right, whoever starts. The value is below 0.
    Right,
    /// `N`: whoever starts. The value is confused with 0.
    Next,
    /// `P`: whoever does not start. The value is 0.
    Previous,
}

impl OutcomeClass {
    pub(crate) const ALL: [OutcomeClass; 4] = [Self::Left, Self::Right, Self::Next, Self::Previous];

    /// Given whether each side wins by moving first.
    pub(super) fn by_starts(wins: impl Fn(Side) -> bool) -> Self {
        match Side::BOTH.map(wins) {
            [true, true] => Self::Next,
            [true, false] => Self::Left,
            [false, true] => Self::Right,
            [false, false] => Self::Previous,
        }
    }

    /// Whether a side wins by moving first.
    pub(crate) fn is_won_by_starting(self, side: Side) -> bool {
        self == Self::Next || self == if side == Side::Left { Self::Left } else { Self::Right }
    }

    /// Whether a side wins by moving to it.
    pub(crate) fn is_won_by_leaving(self, side: Side) -> bool {
        !self.is_won_by_starting(side.other())
    }

    /// `L`, `R`, `N` or `P`.
    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Next => 'N',
            Self::Previous => 'P',
        }
    }
}

impl fmt::Display for OutcomeClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
