//! What the solver knows of one position, in eight bytes.

use super::graph::GameGraph;
use super::graph::reading::in_groups;
use crate::game::Outcome;

pub(super) const NO_GRUNDY: u32 = u32::MAX;

/// The remoteness of a position that is won by endless play.
pub(super) const ENDLESS: u32 = u32::MAX >> 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mark {
    /// Four times the remoteness, plus 1 for a win, 2 for a loss or 3 for a draw. A multiple of 4 is unsolved.
    rank: u32,
    pub grundy: u32,
}

impl Mark {
    pub const UNSEEN: Mark = Mark { rank: 0, grundy: NO_GRUNDY };
    /// On the path of the depth-first search.
    pub const OPEN: Mark = Mark { rank: 4, grundy: NO_GRUNDY };

    #[inline]
    pub fn new(outcome: Outcome, remoteness: u32) -> Self {
        Self { rank: remoteness << 2 | (outcome as u32 + 1), grundy: NO_GRUNDY }
    }

    #[inline]
    pub fn with_grundy(self, grundy: u32) -> Self {
        Self { grundy, ..self }
    }

    /// The mark of a position with no move.
    #[inline]
    pub fn at_end(graph: &GameGraph, node: u32) -> Self {
        let stuck = if graph.rules.header().misere { Outcome::Win } else { Outcome::Lose };
        Self::new(graph.status[node as usize].ending.unwrap_or(stuck), 0)
    }

    #[inline]
    pub fn is_solved(self) -> bool {
        !self.rank.is_multiple_of(4)
    }

    /// What is left unsolved at the end is a draw.
    #[inline]
    pub fn outcome(self) -> Outcome {
        [Outcome::Draw, Outcome::Win, Outcome::Lose, Outcome::Draw][self.rank as usize % 4]
    }

    #[inline]
    pub fn remoteness(self) -> u32 {
        self.rank >> 2
    }
}

/// Finds the least number that is missing from a set, with no clearing between sets.
#[derive(Default)]
pub(super) struct Mex {
    /// For each number, the last set that had it.
    stamps: Vec<u32>,
    set: u32,
    size: usize,
}

impl Mex {
    /// Starts a set of at most this many numbers.
    #[inline]
    pub fn start(&mut self, size: usize) {
        if self.stamps.len() < size + 2 {
            self.stamps.resize(size + 2, 0);
        }
        (self.set, self.size) = (self.set + 1, size);
    }

    #[inline]
    pub fn add(&mut self, n: u32) {
        self.stamps[(n as usize).min(self.size + 1)] = self.set;
    }

    #[inline]
    pub fn add_all(&mut self, numbers: &[u32]) {
        let (stamps, set) = (&mut self.stamps[..], self.set);
        in_groups(numbers, |n| n, |n| _ = stamps.get_mut(n as usize).map(|stamp| *stamp = set));
    }

    /// Adds numbers as [`Mex::add`] does, but for 0 and some that are too large to matter, for which it gives false.
    #[inline(always)]
    pub fn positive_adder(&mut self) -> impl FnMut(u32) -> bool {
        let (stamps, set) = (&mut self.stamps[1..], self.set);
        move |n| stamps.get_mut(n.wrapping_sub(1) as usize).map(|stamp| *stamp = set).is_some()
    }

    #[inline]
    pub fn finish(&self) -> u32 {
        self.stamps.iter().take_while(|&&stamp| stamp == self.set).count() as u32
    }
}
