//! Python-like expressions: parsed, type-checked, compiled and run.
//!
//! ```text
//! Code ─parse→ Expr ─Builder→ Program ─Machine→ packed keys, or values
//! ```
//!
//! `syntax` parses the text. `build` checks the types and writes register code in one pass, and `run` runs
//! that code. `bulk` has the plans by which some loops take many rounds at once.
//!
//! While a program runs, every value is a 64-bit word: a number, a boolean, or the index of a list in a heap
//! that is reset for each position. A set is a sorted list whose type says that it is a set, and only its
//! operators differ.

mod build;
mod bulk;
mod constant;
mod host;
mod program;
mod run;
mod runtime;
mod scope;
mod syntax;
mod types;
mod val;
mod value;

pub use build::{Builder, Change, Choices, Define, Globals, Label, Loop};
pub use host::PositionFunction;
pub use program::Program;
pub use run::{Keys, Machine, Reader, Run, pack, too_many_digits, unpack};
pub use runtime::Runtime;
pub use scope::{NULL, Role, Scope};
pub use syntax::{
    Call, Clause, Code, Expr, Expression, Kind, Operator, Pattern, Relation, Uses, is_name, parse, parse_for,
    parse_template, plain_punctuation,
};
pub use types::{Listing, Type};
pub use val::Val;
pub use value::Value;
