//! Results and messages as JSON.

use gamegraph::words::{Lang, Phrase};
use gamegraph::{Diagnostic, Severity};
use serde_json::{Value, json};

/// A script's numbers are exact up to here.
const SAFE_INTEGER: f64 = ((1u64 << 53) - 1) as f64;

/// The `Message` of `hosts/web/gamegraph.ts`, for each of these.
pub fn messages(diagnostics: &[Diagnostic], lang: Lang) -> Value {
    let said = |phrases: &[Phrase]| Vec::from_iter(phrases.iter().map(|phrase| phrase.say(lang)));
    let message = |one: Diagnostic| {
        let severity = match one.severity() {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Limit => "limit",
            _ => "error",
        };
        let place = one.span().map(|span| {
            json!({"file": span.file(), "line": span.line(), "column": span.column(), "bytes": span.range().len()})
        });
        json!({
            "severity": severity,
            "cause": one.cause().say(lang),
            "notes": said(one.notes()),
            "hints": said(one.hints()),
            "place": place,
            "text": one.to_text(lang),
        })
    };
    diagnostics.iter().flat_map(Diagnostic::split).map(message).collect()
}

/// The answer to a request that could not be read.
pub fn misuse(cause: &str) -> Value {
    json!({"errors": messages(&[Diagnostic::error(cause)], Lang::En), "warnings": []})
}

/// Turns each number that a script would round into text.
pub fn exact(value: Value) -> Value {
    match value {
        Value::Number(number) if number.as_f64().is_some_and(|size| size.abs() > SAFE_INTEGER) => {
            number.to_string().into()
        }
        Value::Array(items) => items.into_iter().map(exact).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, exact(field))).collect(),
        other => other,
    }
}
