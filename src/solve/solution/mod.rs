//! A solved game as every command sees it, whichever solver ran.

mod answers;
mod by_graph;
mod by_memo;
mod by_parts;
mod by_search;
mod by_values;
mod cases;
mod definitions;
mod position;
mod solver;

pub(crate) use answers::{Addend, JudgedMove, Solution};
pub(crate) use cases::Cases;
pub(crate) use position::{Part, Position};
pub use solver::Counts;
pub(crate) use solver::Size;
pub(super) use solver::Solver;
