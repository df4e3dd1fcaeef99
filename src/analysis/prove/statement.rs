//! What a claim says, and expressions to and from text.

use crate::base::diag::Result;
use crate::compile::Model;
use crate::expr::{self, Code, Expr, Kind, Operator};

#[derive(Clone)]
pub struct Statement {
    pub condition: Option<Expr>,
    pub holds: Expr,
}

/// Something to settle: a statement or one of the spec's strategies, by its index.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Statement(usize),
    Strategy(usize),
}

impl Goal {
    pub fn among(self, statements: &[Statement]) -> Option<&Statement> {
        if let Goal::Statement(index) = self { statements.get(index) } else { None }
    }
}

impl Statement {
    pub fn parse(condition: Option<&str>, holds: &str) -> Result<Self> {
        Ok(Statement { condition: condition.map(parse).transpose()?, holds: parse(holds)? })
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.condition.iter().chain([&self.holds])
    }

    /// The names in it that stand for something that the solver finds.
    pub fn facts(&self, model: &Model) -> Vec<&'static str> {
        self.expressions().flat_map(|expr| model.facts_named(expr)).collect()
    }
}

/// An expression that we wrote ourselves.
pub fn parse(text: &str) -> Result<Expr> {
    expr::parse(&Code::detached("a formula", text))
}

/// As it is written, on one line, and with no brackets round the whole.
pub fn bare(expr: &Expr) -> String {
    let text = expr.span.one_line();
    let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    inner.filter(|inner| parse(inner).is_ok()).unwrap_or(&text).trim().to_owned()
}

/// The same, fit to stand on either side of `-` or `^`.
pub fn operand(expr: &Expr) -> String {
    match expr.kind {
        Kind::Literal(_) | Kind::Name(_) | Kind::Call(_) | Kind::Index(_) => bare(expr),
        Kind::Binary(Operator::Mul | Operator::Div | Operator::Mod, _) => bare(expr),
        _ => format!("({})", bare(expr)),
    }
}
