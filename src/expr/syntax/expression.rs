//! An expression as a host sees it.

use super::ast::Expr;
use super::code::Code;
use super::parser::{parse, parse_template};
use crate::base::diag::Result;

/// An expression of a spec's language, whose names and types are checked where it is used.
#[derive(Clone, Debug)]
pub struct Expression {
    pub(crate) expr: Expr,
}

impl Expression {
    /// Reads an expression. `origin` is what messages call the place where it was typed.
    pub fn parse(origin: &str, text: &str) -> Result<Self> {
        Ok(Self { expr: parse(&Code::detached(origin, text))? })
    }

    /// Reads text with `{expression}` holes, as a label is written.
    pub fn template(origin: &str, text: &str) -> Result<Self> {
        Ok(Self { expr: parse_template(&Code::detached(origin, text))? })
    }
}
