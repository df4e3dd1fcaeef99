//! The error for a value of the wrong type.

use crate::base::diag::{Diagnostic, Result};
use crate::base::words::{Hole, Phrase};
use crate::expr::{Expr, Type};
use crate::phrase;

/// What should have stood there.
pub(super) enum Wanted {
    Exactly(Type),
    /// Any of several types, in words. Lists are among them.
    Listlike(Phrase),
    /// The same, where they are not.
    Other(Phrase),
}

impl Wanted {
    pub const NUMBER: Wanted = Wanted::Exactly(Type::Int);
    pub const TEXT: Wanted = Wanted::Exactly(Type::Text);

    pub fn list_of(item: Type) -> Wanted {
        Wanted::Exactly(Type::list(item))
    }

    fn takes_a_list(&self) -> bool {
        matches!(self, Wanted::Listlike(_)) || matches!(self, Wanted::Exactly(ty) if ty.is_list())
    }
}

impl From<&Wanted> for Hole {
    fn from(wanted: &Wanted) -> Self {
        match wanted {
            Wanted::Exactly(ty) => ty.into(),
            Wanted::Listlike(words) | Wanted::Other(words) => words.into(),
        }
    }
}

pub(super) fn mismatch(expr: &Expr, found: &Type, wanted: Wanted) -> Diagnostic {
    let mut error =
        expr.span.error(phrase!("this is {found}, where {wanted} should be", found, wanted = &wanted));
    if let Wanted::Exactly(ty) = &wanted {
        error = error.because(found.slip_for(ty));
    }
    match (found, &wanted) {
        (Type::Text, Wanted::Exactly(Type::Int)) => {
            error.hint(phrase!("`int(text)` reads a number from text"))
        }
        (Type::Game, Wanted::Exactly(Type::Int)) => {
            error.hint(phrase!("`int(value)` is the integer that a value is"))
        }
        (Type::Int, Wanted::Exactly(Type::Text)) => error.hint(phrase!("`str(n)` writes a number as text")),
        (Type::Int, _) if wanted.takes_a_list() => {
            error.hint(phrase!("for the numbers from 0 to n - 1, write `range(n)`"))
        }
        (Type::Tuple(_), _) if found.item().is_none() => {
            error.hint(phrase!("a list holds one type; a tuple is read by `t[0]` or a pattern"))
        }
        (Type::List(..) | Type::Tuple(_), Wanted::Exactly(Type::Int)) => {
            error.hint(phrase!("take one item with `xs[i]`, or use `len`, `sum` or `xor`"))
        }
        _ => error,
    }
}

/// The type in which two values are compared.
pub(super) fn comparable(a: &Type, b: &Type) -> Result<Type> {
    let error = || Diagnostic::error(phrase!("cannot compare {a} with {b}", a, b)).because(a.slip_for(b));
    match (a.join(b), a, b) {
        (Some(ty), ..) if !ty.has_map() => Ok(ty),
        (_, Type::Bool, Type::Int) | (_, Type::Int, Type::Bool) => Err(error().hint(phrase!(
            "comparisons chain, as in Python: put parentheses around one, as in `lose == (n % 4 == 0)`, or write `int(b)`"
        ))),
        (_, Type::Text, Type::Int) | (_, Type::Int, Type::Text) => {
            Err(error().hint(phrase!(
                "text goes in quotes, as in `cell == '1'`, and `int(text)` reads a number"
            )))
        }
        (_, Type::Game, _) | (_, _, Type::Game) => Err(error().hint(phrase!(
            "`game(n)` makes a value of a number or a text"
        ))),
        _ => Err(error()),
    }
}

/// The type in which two values are sorted.
pub(super) fn ordered(a: &Type, b: &Type) -> Result<Type> {
    if a.has_game() || b.has_game() {
        let error = Diagnostic::error(phrase!(
            "game values cannot be sorted, as two may be neither equal, less nor greater"
        ));
        return Err(
            error.hint(phrase!("compare them one by one, as in `all(value >= own for own in values)`"))
        );
    }
    comparable(a, b)
}
