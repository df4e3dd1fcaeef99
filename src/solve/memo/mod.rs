//! Solves a game with no cycle without keeping its moves.
//!
//! This takes over where the moves would not fit in memory. It solves depth first, keeps only a mark for each
//! position, and asks the rules again for the moves. It goes through the known positions in the order of
//! their keys, because in that order most heap games need each position's moves only once.
//!
//! For single parts, a progression hands over its keys as a [`Run`](crate::expr::Run), and `splits` takes the
//! xor of whole slices of values.
//!
//! A memo can grow by one root at a time, so it also answers `win_at` for positions that the start does not
//! reach.

mod found;
mod solver;
mod splits;

pub(super) use found::{Found, Keep};
pub(super) use solver::Memo;
