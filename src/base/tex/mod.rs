//! Users' text as TeX that prints it, for tables and figures.

mod escape;
mod symbols;

pub use escape::{Needs, escape};
pub use symbols::{Class, SYMBOLS, Symbol};
