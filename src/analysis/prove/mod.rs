//! Proves claims for every size, with automata over binary digits and no outside solver.
//!
//! ```text
//! rules ─translate→ Relations ─Scope, Order→ Induction ─candidates→ Solution ─Prover→ Proof
//! ```
//!
//! Only `automaton`, `algebra`, `translate`, `scope`, `order` and `induction` must be right for a proof to be. Each
//! relation is also compared with what the real rules did in positions that were solved.

mod algebra;
mod automaton;
mod candidates;
mod induction;
mod octal;
mod order;
mod proof;
mod prover;
mod relations;
mod scope;
mod shape;
mod strategy;
mod term;
mod translate;
mod unmerged;

pub use octal::Octal;
pub use proof::{Proof, Verdict};
pub use prover::{Prover, Statement};
