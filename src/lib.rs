//! Solve two-player games, draw their graphs, and audit claims about them.
//!
//! A game is a [`Spec`], read from YAML or from a graph file, or a [`Game`] written in Rust. Solving it gives
//! a [`Solved`]: the [`GameGraph`], with each position's [`Outcome`], remoteness and Grundy value.
//!
//! ```
//! use gamegraph::{Limits, Outcome, Spec};
//!
//! let spec = Spec::from_yaml(
//!     "
//! state: {stones: 10}
//! moves:
//!   - for: take in range(1, min(3, stones) + 1)
//!     set: {stones: stones - take}
//! ",
//! )?;
//! let solved = gamegraph::solve(&spec, &Limits::default())?;
//! assert_eq!(solved.outcome(0), Outcome::Win);
//! let moves: Vec<String> = solved.winning_moves(0).map(|to| solved.graph().label(to)).collect();
//! assert_eq!(moves, ["8"]);
//! # Ok::<(), gamegraph::Diagnostic>(())
//! ```
//!
//! A [`Job`] does all that the commands do: it sums a game up, makes a [`table`], explains and audits it in a
//! [`report`], and draws any [`figure`]. What it needs of the machine comes through a [`World`], and what goes
//! wrong is a [`Diagnostic`], whose [`words`] suit any host.

mod clock;
mod compile;
mod diag;
mod explore;
mod expr;
pub mod figure;
mod game;
mod graph;
mod job;
pub mod judge;
mod limits;
mod parallel;
mod prove;
mod random;
pub mod report;
mod schema;
mod score;
mod shortcuts;
mod solve;
mod spec;
mod stack;
pub mod table;
mod tex;
mod values;
pub mod words;
mod world;

pub use diag::{Diagnostic, Severity, Span};
pub use explore::Progress;
pub use expr::{Expression, Value};
pub use figure::Format;
pub use game::{Facts, Game, Outcome, Quantity, Reading, State, Terms};
pub use graph::GameGraph;
pub use job::Job;
pub use limits::Limits;
pub use schema::schema;
pub use score::Score;
pub use shortcuts::{Rendered, render, render_solved, solve, solve_game, solve_game_in};
pub use solve::{Method, Solved};
pub use spec::{Argument, Block, Builtin, Link, Notes, Spec};
pub use values::{GameValue, OutcomeClass};
pub use world::{System, Timer, World};

/// The examples in the manual's page on the library are tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
