//! A contest problem: answers to its input, and the search for an input on which a solution is wrong.
//!
//! A test is rows of numbers for each name of the input. One function, in `build`, goes through the names and asks a
//! `RowSource` for numbers, which `repair` turns into a tree, a DAG or a sorted list. Every way to make up a test is
//! such a source, so each gives only valid input:
//!
//! | file | gives |
//! | --- | --- |
//! | `draw` | Random tests, the small ones first. |
//! | `simplest` | All the tests in order, the simplest first. |
//! | `edit` | The changed tests that `shrink` tries. |
//! | `fill` | The changes by which a test climbs towards a strict `if`, led by the branch distance of `distance`. |
//!
//! Each test is compiled as a game of its own, which `expected` solves. `stress` takes inputs from `inputs` or
//! `generated`, and `examiner` holds the solution's output against ours. The host runs the solution and any generator.

mod answer;
mod build;
mod choices;
mod compare;
mod distance;
mod draw;
mod edit;
mod examiner;
mod expected;
mod fill;
mod generated;
mod inputs;
mod names;
mod reach;
mod read;
mod repair;
mod report;
mod sample;
mod scope;
mod shrink;
mod simplest;
mod solution;
mod stress;
mod test;
mod write;

pub use answer::{Answers, Judge};
pub(crate) use compare::words;
pub use generated::Generator;
pub use reach::{Measure, Reach};
pub use report::{Failure, Report};
pub(crate) use sample::inputs;
pub use solution::{Ending, Reply, Solution, Stage};
pub use stress::Plan;
