//! The text of an expression to its tree.

mod ast;
mod code;
mod escapes;
mod expression;
mod hints;
mod lexer;
mod parser;
mod template;

pub use ast::{Call, Clause, Expr, Kind, Operator, Pattern, Relation, Uses};
pub use code::Code;
pub use expression::Expression;
pub use lexer::{is_name, plain_punctuation};
pub use parser::{parse, parse_for, parse_template};
