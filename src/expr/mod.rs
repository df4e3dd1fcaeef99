//! Python-like expressions: parsed, type-checked, compiled and run.
//!
//! ```text
//! Code ─parse→ Expr ─Builder→ Program ─Machine→ packed keys, or values
//! ```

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
    Call, Clause, Code, Expr, Expression, Kind, Operator, Pattern, Relation, is_name, parse, parse_for,
    parse_template, plain_punctuation,
};
pub use types::{Listing, Type};
pub use val::Val;
pub use value::Value;
