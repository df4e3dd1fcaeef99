//! Catches the conditions that look like a test, and come out the same in every position.

use super::{Builder, Role, Val};
use crate::base::diag::Diagnostic;
use crate::expr::{Expr, Kind, Type, Value};
use crate::phrase;

/// The functions that give the items that they are given.
const WRAPPERS: [&str; 5] = ["list", "tuple", "set", "sorted", "reversed"];
/// The ways in which other YAML spells a boolean.
const YES_AND_NO: [&str; 6] = ["yes", "no", "on", "off", "y", "n"];

impl Builder<'_> {
    /// The error for taking the truth of an expression that has this value, if that is a slip.
    pub fn always_true(&self, expr: &Expr, val: &Val) -> Option<Diagnostic> {
        self.true_as_written(expr, val).or_else(|| self.text_for_a_flag(expr, val))
    }

    /// A parameter such as `no` is text. Where there is one, any text that serves as a condition may be it.
    fn text_for_a_flag(&self, expr: &Expr, val: &Val) -> Option<Diagnostic> {
        let (name, text) = self.globals.false_flag.as_ref().filter(|_| val.ty() == Type::Text)?;
        let error = expr.span.error(phrase!(
            "this is text, which counts as true unless it is empty, and `{name}` has the text `{text}`",
            name,
            text
        ));
        Some(error.hint(phrase!("for a flag, write `true` or `false`; to test for empty text, `!= ''`")))
    }

    fn true_as_written(&self, expr: &Expr, val: &Val) -> Option<Diagnostic> {
        if val.ty().is_scalar() {
            return None;
        }
        if let Some(define) = self.definition(expr) {
            return self
                .always_true(&define.body, val)
                .map(|error| error.also(&expr.span, phrase!("a condition here")));
        }
        match (&expr.kind, val) {
            (Kind::Name(name), _) if let Some((_, role)) = self.scope.get(name) => match role {
                Role::NoCondition(error) => Some(error.clone().also(&expr.span, phrase!("a condition here"))),
                _ => None,
            },
            (Kind::Name(_) | Kind::Literal(_), Val::Const(Value::Text(text), _)) if !text.is_empty() => {
                Some(constant_text(expr, text))
            }
            (Kind::Template(_), _) => Some(constant_text(expr, "")),
            (Kind::List(items), _) if items.iter().any(|item| !matches!(item.kind, Kind::Spread(_))) => {
                Some(written_out(expr, items))
            }
            (Kind::Comprehension(..), _) if val.ty().item() == Some(Type::Bool) => Some(unquantified(expr)),
            (Kind::Call(call), _) if WRAPPERS.contains(&&*call.name) => {
                self.always_true(call.args.first()?, val)
            }
            _ => None,
        }
    }

    /// The same for the items of what `all` or `any` is given, where `item` is one of them.
    pub(super) fn items_always_true(&self, items: &Expr, item: &Val) -> Option<Diagnostic> {
        match &items.kind {
            _ if let Some(define) = self.definition(items) => self.items_always_true(&define.body, item),
            Kind::List(each) => each.iter().find_map(|one| self.always_true(one, item)),
            Kind::Comprehension(one, _) => self.always_true(one, item),
            Kind::Call(call) if WRAPPERS.contains(&&*call.name) => {
                self.items_always_true(call.args.first()?, item)
            }
            _ => None,
        }
    }
}

fn constant_text(expr: &Expr, text: &str) -> Diagnostic {
    let error = expr.span.error(phrase!("this is fixed text, so as a condition it is always true"));
    match expr.kind {
        Kind::Name(_) if YES_AND_NO.contains(&&*text.to_lowercase()) => {
            error.hint(phrase!("`{text}` is text: a flag is `true` or `false`", text))
        }
        Kind::Literal(_) if text.contains(' ') => {
            error.hint(phrase!("if it is a condition, take away its quotes; join several with `and` or `or`"))
        }
        _ => error.hint(phrase!("compare it on each side of `and` and `or`, as in `a == x or a == y`")),
    }
}

fn written_out(expr: &Expr, items: &[Expr]) -> Diagnostic {
    let operand = |item: &Expr| match item.kind {
        Kind::Logic(false, _) | Kind::Choice(_) if !item.span.text().starts_with('(') => {
            format!("({})", item.span.text())
        }
        _ => item.span.text().to_owned(),
    };
    let error = expr
        .span
        .error(phrase!("this is a list or tuple, so as a condition it is always true, whatever it holds"));
    match items {
        [only] => error.hint(phrase!(
            "take away the brackets: `{condition}`; join several conditions with `and`",
            condition = only.span.text()
        )),
        _ => error.hint(phrase!(
            "if all must hold, join them with `and`: `{conditions}`",
            conditions = Vec::from_iter(items.iter().map(operand)).join(" and ")
        )),
    }
}

fn unquantified(comprehension: &Expr) -> Diagnostic {
    let error = comprehension
        .span
        .error(phrase!("this is a list of booleans, so as a condition it asks only whether it has items"));
    error.hint(phrase!("put it in `all(…)` if each must hold, or in `any(…)` if one is enough"))
}
