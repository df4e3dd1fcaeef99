//! Solves a game with no cycle without keeping its moves.

mod found;
mod solver;
mod splits;

pub(super) use found::{Found, Keep};
pub(super) use solver::Memo;
