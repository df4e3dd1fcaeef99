//! Outcomes, remoteness, Grundy values, margins and values: of a whole graph, or part by part.

mod acyclic;
mod analysis;
mod cases;
mod checked;
pub(crate) mod explore;
pub(crate) mod graph;
mod loopy;
mod marks;
mod merges;
mod parts;
mod scores;
mod smith;
mod solved;

pub use analysis::Method;
pub(crate) use analysis::{Analysis, Size};
pub(crate) use cases::Cases;
pub(crate) use checked::{check, solve_whole, value_of_start};
pub use explore::Progress;
pub(crate) use explore::Search;
pub use graph::GameGraph;
pub(crate) use merges::{Review, review, with_start_unmerged};
pub(crate) use parts::{ByParts, ByValues, Composite, PartTable, Parts};
pub(crate) use solved::Judged;
pub use solved::Solved;
