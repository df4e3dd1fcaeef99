//! What a position can be worth: a [`Score`], a [`Fraction`], or a value in Conway's sense.
//!
//! Conway's values are exact canonical forms. The theory is in Siegel's *Combinatorial Game Theory*, chapter II.
//!
//! A [`Store`](store::Store) holds each form once, so equal values have equal ids. [`Work`] compares, adds and simplifies
//! them. A [`GameValue`] is one of them as the rest of the program sees it.
//!
//! A job has one store. A number with some ups and a nimber is one entry of it, and needs no tree. To
//! simplify a game, `reduce` tries the mex, then the simplest number between its options, and only then drops
//! the dominated and the reversible options.
//!
//! Comparisons and sums are remembered. So a recursion that passes 40 levels gives up, has its deepest
//! question answered first, and starts again.

mod class;
mod compare;
mod dyadic;
mod fates;
mod fraction;
mod heat;
mod parse;
mod reduce;
mod score;
mod simple;
mod spell;
mod store;
mod sum;
#[cfg(test)]
mod tests;
mod value;
mod work;

pub use class::OutcomeClass;
pub(crate) use class::Side;
pub(crate) use fates::Fate;
pub use fraction::Fraction;
pub use score::Score;
pub(crate) use score::Scores;
pub(crate) use store::Id;
pub use value::GameValue;
pub(crate) use value::Values;
pub(crate) use work::Work;
