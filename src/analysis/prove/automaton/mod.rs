//! Relations between integers, as minimal deterministic automata that read all the numbers a binary digit at a time.
//!
//! Each number is on a *track*, in two's complement, with its lowest digit first and its sign last. So a word has at
//! least one letter, and repeating the last changes no number. Every automaton here accepts all the spellings of some
//! numbers or none of them. Whether it accepts is written on the last transition, so that a sign costs no state.
//!
//! The transitions of a state are a decision diagram over the tracks, as in MONA: an alphabet of 2²⁰ letters is never
//! listed.

mod arithmetic;
mod diagram;
mod effort;
mod machine;
mod minimise;
mod points;
mod product;
mod project;
mod search;
#[cfg(test)]
mod tests;

pub use arithmetic::{Digitwise, Sign};
pub use diagram::Track;
pub use effort::Effort;
pub use machine::Automaton;
pub use search::{Values, beyond_64_bits};
