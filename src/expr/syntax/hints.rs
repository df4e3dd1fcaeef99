//! Guesses what was meant by an expression with a slip in it, most often a habit from C++ or from mathematics.

use super::ast::{Expr, Kind, Operator};
use super::lexer::Token;
use crate::base::words::Phrase;
use crate::expr::Value;
use crate::phrase;

pub(super) const STEP: Phrase =
    phrase!("there is no `--` or `++`: write the new value, as in `n - 1` or `n + 1`");

/// For a text that ends where something more is `wanted`.
pub(super) fn at_end(text: &str, wanted: &Phrase) -> Phrase {
    match text.trim_end() {
        text if text.ends_with("--") || text.ends_with("++") => STEP,
        _ if *wanted == phrase!("a value") => {
            phrase!("finish it; to go on over several lines, indent them further")
        }
        _ => phrase!("add it, and check that the brackets pair up"),
    }
}

/// For a token that is out of place. `found` is its text, and `before` is that of the token before it, if any.
pub(super) fn for_token(token: &Token, found: &str, before: &str) -> Phrase {
    match (before, found.to_lowercase().as_str()) {
        ("lambda", _) => phrase!("`lambda` goes only after `key=`; put any other function under `define`"),
        ("return" | "int" | "auto", _) => phrase!("write the value alone, with no keyword before it"),
        (_, "=") => phrase!("to compare, write `==`; a new value goes under `set`, as in `n: n - 1`"),
        (_, "is") => phrase!("write `==` for `is`, and `!=` for `is not`"),
        (_, "xor") => phrase!("write `a ^ b`, or `xor(list)`"),
        (_, "mod") => phrase!("write `%`"),
        (_, "div") => phrase!("write `//`"),
        (_, "then" | "elif") | ("", "if") => phrase!("write `a if condition else b`"),
        (_, "for") => phrase!(
            "a comprehension goes in brackets, as in `[x for x in xs]`, or as a condition in `all(…)` or `any(…)`; nested loops are a list under `for`"
        ),
        (_, "if") => phrase!("in a rule, a condition goes under `if`"),
        (_, "and" | "or" | "not" | "in") if matches!(token, Token::Name(_)) => {
            phrase!("write it in lower case")
        }
        (_, ":") => {
            phrase!("leave the `:` out; there is no dictionary but in `params`, so use a list of pairs")
        }
        (_, ")" | "]" | "}") => phrase!("check that the brackets pair up"),
        ("", _) => phrase!("text needs two layers of quotes, as in \"'X'\", or a place in `params`"),
        _ if matches!(token, Token::Sign(_)) => phrase!("a value is missing here"),
        _ => phrase!("an operator or a comma is missing here"),
    }
}

/// Whether `left^right` may be a power, as `2^k`, `k^2` and `n - k^2 + 1` may, and `a^b` and `x^1` may not.
pub(super) fn looks_like_power(left: &Expr, right: &Expr) -> bool {
    match (&left.kind, &right.kind) {
        (Kind::Literal(Value::Int(2..)), _) | (_, Kind::Literal(Value::Int(2..))) => true,
        (Kind::Binary(op, pair), _) if *op != Operator::Xor => looks_like_power(&pair[1], right),
        (_, Kind::Binary(_, pair)) => looks_like_power(left, &pair[0]),
        _ => false,
    }
}
