//! Finds a game's positions and solves them: as a whole graph, part by part, or by a search from the start.
//!
//! Commands see a [`Solution`], which hides the solver, and a [`Family`] for the same game at other parameters.

mod acyclic;
mod checked;
pub(crate) mod explore;
mod family;
pub(crate) mod graph;
mod judged;
mod loopy;
mod marks;
mod memo;
mod merges;
mod oracle;
mod parts;
mod payoffs;
mod scores;
mod smith;
mod solution;
mod solved;
mod solvers;
mod start;

pub(crate) use checked::{check, solve_whole};
pub use explore::Progress;
pub(crate) use explore::Search;
pub(crate) use family::{Family, Instance, Params};
pub use graph::GameGraph;
pub(crate) use judged::Judged;
pub(crate) use merges::{Review, review, with_start_unmerged};
pub(crate) use parts::{Composite, PartTable, Parts};
pub use solution::Counts;
pub(crate) use solution::{Addend, Cases, JudgedMove, Part, Position, Size, Solution};
pub use solved::Solved;
pub use solvers::Method;
pub(crate) use solvers::{Need, Solvers};
