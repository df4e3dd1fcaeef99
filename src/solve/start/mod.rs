//! Solves the start alone: depth first, with cut-offs, in a table of bounded size.

mod bounds;
mod order;
mod play;
mod searched;
mod team;
mod worker;

pub(super) use searched::{Question, Searched};
pub(super) use team::Budget;
