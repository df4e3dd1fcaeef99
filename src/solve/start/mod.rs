//! Solves the start alone: depth first, with cut-offs, in a table of bounded size.
//!
//! The method is alpha-beta with null windows, on a stack of its own. Every result is a number. A Grundy
//! value is found as the size of the Nim heap beside which the position is lost.
//!
//! - `searched` chooses the goals. It then finds the best move in the order of the rules, so that the threads
//!   cannot change which one it is.
//! - `play` presents the game as numbers.
//! - `worker` searches for one goal. Before it tries any move, it looks each successor up in the table, and
//!   then looks for an ending among them.
//! - `order` learns which move to try first, by regression on the bytes of keys. It knows nothing of any
//!   game.
//! - `bounds` is the table that the threads share. An entry has its whole key, and a new one replaces the
//!   cheapest of its bucket.
//! - `team` runs the threads in stints. They all search one tree, and each puts off a move that another is
//!   working on.
//!
//! A search that has a budget runs on one thread, so whether it meets that budget is the same on every run. A
//! repeated position is never given a value, so cycles cannot make an answer wrong. If a line goes on
//! repeating, the search gives up, and the whole graph is solved in its place.

mod bounds;
mod order;
mod play;
mod searched;
mod team;
mod worker;

pub(super) use searched::{Question, Searched};
pub(super) use team::Budget;
