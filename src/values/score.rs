//! Points, in a game that is played for them.

/// Points for each of two players, as the one about to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    /// Those of the player about to move.
    pub own: i64,
    /// Those of the opponent.
    pub other: i64,
}

impl Score {
    /// Points for the player about to move, and none for the opponent.
    pub fn own(points: i64) -> Self {
        Self { own: points, other: 0 }
    }

    /// How far the player about to move is ahead. The solver refuses a game in which that overflows.
    #[inline]
    pub fn margin(self) -> i64 {
        self.own.saturating_sub(self.other)
    }

    /// The same points, as the opponent sees them.
    #[inline]
    pub(crate) fn swapped(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// `None` if the points, or either player's margin, do not fit in 64 bits.
    #[inline]
    pub(crate) fn plus(self, more: Score) -> Option<Self> {
        let sum = Self { own: self.own.checked_add(more.own)?, other: self.other.checked_add(more.other)? };
        let fits = |own: i64, other: i64| own > i64::MIN && own.checked_sub(other).is_some();
        (fits(sum.own, sum.other) && fits(sum.other, sum.own)).then_some(sum)
    }

    /// Whether the player about to move prefers it: by its margin, and then by that player's points.
    #[inline]
    pub(crate) fn beats(self, rival: Score) -> bool {
        let lead = |score: Score| i128::from(score.own) - i128::from(score.other);
        (lead(self), self.own) > (lead(rival), rival.own)
    }
}

/// A list of scores. Most games give a move's points to its maker alone, and then take half the memory.
#[derive(Default)]
pub(crate) struct Scores {
    own: Vec<i64>,
    /// Stops after the last that is not 0.
    other: Vec<i64>,
}

impl Scores {
    #[inline]
    pub fn push(&mut self, score: Score) {
        if score.other != 0 {
            self.other.resize(self.own.len(), 0);
            self.other.push(score.other);
        }
        self.own.push(score.own);
    }

    /// Nothing, past the end.
    #[inline]
    pub fn get(&self, index: usize) -> Score {
        let points = |list: &[i64]| list.get(index).copied().unwrap_or(0);
        Score { own: points(&self.own), other: points(&self.other) }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        (self.own.len() + self.other.len()) * size_of::<i64>()
    }
}
