//! The terms that a user gives the search as leads.

use crate::base::diag::Result;
use crate::compile::Model;
use crate::expr::{Expression, Kind, Type};
use crate::phrase;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Number,
    Test,
    List,
}

pub(crate) struct Lead {
    /// In brackets, unless it is safe beside any operator.
    pub(super) text: String,
    pub(super) sort: Sort,
}

/// Fails at the first term that a formula cannot be made of.
pub(crate) fn leads(model: &Model, terms: &[Expression]) -> Result<Vec<Lead>> {
    terms.iter().map(|term| lead(model, term)).collect()
}

fn lead(model: &Model, Expression { expr, .. }: &Expression) -> Result<Lead> {
    if let Some(&name) = model.facts_named(expr).first() {
        let error = phrase!("a term cannot read `{name}`, which comes from solving the game", name);
        let hint = phrase!("write it in the state, the parameters and the definitions");
        return Err(expr.span.error(error).hint(hint));
    }
    let ty = model.query(expr)?.ty;
    let sort = match ty {
        Type::Int => Sort::Number,
        Type::Bool => Sort::Test,
        _ if ty.is_list() && ty.item().is_some_and(|item| item.is_scalar()) => Sort::List,
        _ => {
            return Err(expr.span.error(phrase!(
                "a term must be a number, a boolean or a list of numbers, and this is {found}",
                found = ty.described()
            )));
        }
    };
    let text = expr.span.text().trim();
    let is_closed = match expr.kind {
        Kind::Name(_) | Kind::Call(_) | Kind::Index(_) | Kind::Slice(..) => true,
        Kind::List(_) | Kind::Comprehension(..) => is_enclosed(text),
        _ => text.starts_with('(') && is_enclosed(text),
    };
    Ok(Lead { text: if is_closed { text.to_owned() } else { format!("({text})") }, sort })
}

/// Whether the first character opens a bracket that only the last one closes.
fn is_enclosed(text: &str) -> bool {
    let mut depth = 0;
    let closed_at = text.find(|c| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        depth == 0
    });
    closed_at == Some(text.len() - 1) && text.len() > 1
}
