//! What the search found.

use super::sample::{Reach, Target};
use crate::analysis::prove::Proof;

/// A claim that was found to hold.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub(crate) target: Target,
    pub(crate) reach: Reach,
    /// Its `if`, which leaves out the small exceptions.
    pub condition: Option<String>,
    /// Its `holds`.
    pub holds: String,
    /// How many positions of the game itself back it.
    pub checked: usize,
    /// The other sizes of the game that back it.
    pub others: Vec<Backing>,
    /// Other parameters with which it was seen to fail, as `k = 7`.
    pub fails_with: Option<String>,
    /// What is known of it at every size, unless it is about the start alone.
    pub proof: Option<Proof>,
}

/// The game with other parameters, in which a suggestion holds too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Backing {
    /// Those that differ, as `n = 25, m = 4`, or for several games their ranges, as `m = 4..10`.
    pub params: String,
    /// How many positions it was checked on there.
    pub checked: usize,
}
