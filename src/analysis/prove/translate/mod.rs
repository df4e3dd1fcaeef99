//! Typed expressions and rules as relations. Whatever this does not cover exactly is an error at its place.
//!
//! Numbers here have any size. Where the real rules would fail, as on an index past the end, a [`Fault`] is noted, and
//! nothing is proved unless no position has one.

mod calls;
mod expressions;
mod lists;
mod operators;
mod rules;
mod symbol;
mod translator;

pub use rules::Step;
pub use translator::{Fault, Translator};
