//! Proves claims for every size, with automata over binary digits and no outside solver.
//!
//! ```text
//! rules ─translate→ Relations ─Scope, Measure→ Induction ─candidates→ Valuation ─Attempt→ Verdict ─Prover→ Proof
//! ```
//!
//! `automaton` has minimal automata whose transitions are decision diagrams, and `algebra` builds arithmetic on them.
//! `translate` goes through expressions and rules with it, and refuses all that it cannot say exactly. `scope` finds a
//! set of positions that no move leaves, and `measure` finds weighted sums that each move lowers.
//!
//! `induction` then checks any candidate for the values against one more move. A wrong candidate is still right below
//! its first fault, which is how a counterexample is known to be one. `unmerged` checks the values of a game with a
//! `canonical` in the same way against the rules without it.
//!
//! `attempt` does all that on one scope, and `prover` tries the widest scope first. A free parameter is one more number
//! of the position, and `modulus` lets numbers be divided by it. `alone` tells from the syntax whether a list is a sum,
//! and `items` then makes a game of one item and a Nim heap. A wide attempt that does not prove its goal gives the user
//! no counterexample and no message. `argument` gathers the steps and the examples that a report tells.
//!
//! A proof is right if `automaton`, `algebra`, `modulus`, `translate`, `scope`, `measure` and `induction` are, and for
//! a list of any length also `alone` and `items`. Each relation is compared with what the real rules did in positions
//! that were solved.

mod algebra;
mod alone;
pub(crate) mod argument;
mod attempt;
mod automaton;
mod candidates;
mod examples;
mod freedom;
mod induction;
mod items;
mod linear;
mod measure;
mod modulus;
mod octal;
mod proof;
mod prover;
mod relations;
mod scope;
mod shape;
mod statement;
mod strategy;
mod table;
mod translate;
mod unmerged;
pub(crate) mod winning_move;

pub use octal::Octal;
pub use proof::{Proof, Verdict};
pub use prover::Prover;
pub use shape::ValueKind;
pub use statement::{Goal, Statement, bare, parse};
pub use table::Table;
