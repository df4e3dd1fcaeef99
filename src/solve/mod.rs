//! Finds a game's positions and solves them: as a whole graph, part by part, or by a search from the start.
//!
//! Commands see a [`Solution`], which hides the solver, and a [`Family`] for the same game at other parameters.
//!
//! # The solvers
//!
//! A solver implements the trait `Solver`, and says only what is true of a position. Moves come from the
//! rules and are judged in one place, `judged`, so a solver need not store them, and need not know every
//! position. There are five:
//!
//! - [`Solved`] has the whole graph, which `explore` finds. It is the only one with stored moves, so figures
//!   with arrows, strategies, the search for a cycle and the comparison with a drawing all ask for it.
//! - `memo` has every position without its moves, for a game whose moves would not fit.
//! - `parts::ByParts` has the Grundy values of single parts.
//! - `parts::ByValues` has the values of single boards, in a game with players.
//! - `start` searches from the start alone.
//!
//! [`Solvers`] chooses the solver and keeps what each has found, so a job runs each at most once. Every way
//! into it is in `checked`, which first has `merges` compare the game with the same game without its
//! `canonical`. So a new command cannot skip that check. Only an audit goes on past a fault there, as it
//! reports the fault itself.
//!
//! [`Cases`] numbers the positions of a solution that claims and tables range over.
//!
//! # Solving a whole graph
//!
//! `acyclic` solves a graph depth first, with no reverse edges. If it meets a cycle, the solving starts over:
//! `loopy` finds the outcomes by retrograde analysis, and `smith` finds the Grundy values by Smith's rule.
//!
//! In a game played for points, each move writes its gain beside its key, and `scores` uses the same
//! depth-first pass to keep each position's best total. With payoffs, chance or fractions, `payoffs` makes
//! that pass in exact fractions. It reads the probabilities and the leaves of a `graph` from its nodes.
//!
//! Where nodes have owners, the turn in a key is that of its node's owner, so the solvers need to know
//! nothing of owners. At a node of chance, and where nobody moves, it is the first player's turn. A target is
//! an ending.
//!
//! A whole graph gets its values in Conway's sense only when something asks for them.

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
