//! Outcomes, remoteness, Grundy values, margins and values: of a whole graph, or part by part.

mod acyclic;
mod analysis;
mod cases;
mod loopy;
mod marks;
mod parts;
mod scores;
mod smith;
mod solved;

pub use analysis::Method;
pub(crate) use analysis::{Analysis, Size, solve_whole, value_of_start};
pub(crate) use cases::Cases;
pub(crate) use parts::{ByParts, ByValues, Composite, PartTable, Parts};
pub(crate) use solved::Judged;
pub use solved::Solved;
