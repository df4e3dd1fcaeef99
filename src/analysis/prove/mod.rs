//! Proves claims for every size, with automata over binary digits and no outside solver.
//!
//! ```text
//! rules ─translate→ Relations ─Scope, Measure→ Induction ─candidates→ Valuation ─Prover→ Proof
//! ```
//!
//! Only `automaton`, `algebra`, `translate`, `scope`, `measure` and `induction` must be right for a proof to be. Each
//! relation is also compared with what the real rules did in positions that were solved.

mod algebra;
mod automaton;
mod candidates;
mod induction;
mod linear;
mod measure;
mod octal;
mod proof;
mod prover;
mod relations;
mod scope;
mod shape;
mod strategy;
mod translate;
mod unmerged;

pub use octal::Octal;
pub use proof::{Proof, Verdict};
pub use prover::{Prover, Statement};
