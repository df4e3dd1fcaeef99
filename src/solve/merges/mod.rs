//! Checks that a `canonical` merges only positions that play alike, by solving the game without it.

mod compare;
mod partly;
mod review;
mod walk;

pub(crate) use partly::with_start_unmerged;
pub(crate) use review::{Review, review};
