//! YAML as a tree that keeps every scalar as it was typed, and its place.

mod brackets;
mod complaints;
mod input;
mod mistakes;
mod outline;
mod parse;
mod print;
mod python;
mod scalars;

use std::sync::Arc;

pub use outline::Excerpt;
pub use parse::parse;
pub use print::{in_quotes, quoted};

use crate::base::diag::{Diagnostic, Errors, Result, Span};
use crate::base::words::{Phrase, closest, listing};
use crate::phrase;

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Scalar(Arc<str>, Style),
    List(Arc<[Node]>),
    /// Keys are scalars, and all differ.
    Map(Arc<[Entry]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// In quotes, or in a `|` or `>` block.
    Quoted,
    /// With no quotes, though YAML would need them for its brackets.
    Python,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub value: Node,
}

impl Entry {
    /// The value, which must not be left out.
    pub fn filled(&self) -> Result<&Node> {
        if !self.value.is_empty() {
            return Ok(&self.value);
        }
        let error = self.key_span.error(phrase!("`{name}` has no value", name = &self.key));
        let after = &self.key_span.source.text[self.key_span.range().end..];
        Err(mistakes::in_key(self).unwrap_or_else(|| {
            match after.trim_start_matches(['"', '\'']).trim_start().strip_prefix(':') {
                Some(_) => mistakes::swallowed(&self.key_span).unwrap_or_else(|| {
                    error.hint(phrase!("write it after the colon, or on the next lines, indented further"))
                }),
                None => error.hint(phrase!("`{…}` holds `name: value` pairs; a list goes in `[…]`")),
            }
        }))
    }
}

/// The entries of a map whose keys are fixed, each under its key in lower case.
pub struct Fields(pub Vec<Entry>);

impl Fields {
    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.key == key)
    }

    /// Reads a key's value, if the key is there.
    pub fn read<T>(&self, key: &str, read: impl FnOnce(&Node) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(|entry| entry.filled().and_then(read)).transpose()
    }
}

impl Node {
    /// Whether nothing at all was written.
    pub fn is_empty(&self) -> bool {
        matches!(&self.shape, Shape::Scalar(text, Style::Plain) if text.is_empty())
    }

    /// Whether it is a list or a map in brackets.
    pub fn is_flow(&self) -> bool {
        !matches!(self.shape, Shape::Scalar(..)) && self.span.text().starts_with(['[', '{'])
    }

    /// The items of a list; anything else is the only item, and nothing is none.
    pub fn items(&self) -> &[Node] {
        match &self.shape {
            Shape::List(items) => items,
            _ if self.is_empty() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The entries of a map. `example` shows one, for the error if this is anything else.
    pub fn entries(&self, example: &str) -> Result<&[Entry]> {
        let expected =
            || self.span.error(phrase!("expected `name: value` pairs here, as in `{example}`", example));
        match &self.shape {
            Shape::Map(entries) => Ok(entries),
            _ if self.is_empty() => Ok(&[]),
            Shape::Scalar(..) => Err(mistakes::in_pair(&self.span).unwrap_or_else(expected)),
            Shape::List(_) if self.is_flow() => {
                Err(expected().hint(phrase!("pairs go in `{…}`, not in `[…]`")))
            }
            Shape::List(_) => Err(expected().hint(phrase!(
                "this is a list: take away the `-` before each line, and start it with a name and a colon"
            ))),
        }
    }

    /// The entries of a map that may have only the `known` keys, in any letter case.
    /// `elsewhere` says where a key that is not known here belongs.
    pub fn fields(
        &self,
        known: &[&str],
        example: &str,
        elsewhere: fn(&str) -> Option<Phrase>,
        errors: &mut Errors,
    ) -> Result<Fields> {
        let mut fields = Fields(Vec::new());
        for entry in self.entries(example)? {
            let key = entry.key.to_lowercase();
            if let Some(first) = fields.get(&key) {
                errors.push(duplicate(&entry.key, &entry.key_span, &first.key_span));
            } else if known.contains(&key.as_str()) {
                fields.0.push(Entry { key, ..entry.clone() });
            } else {
                let near = || closest(&key, known).map(|near| phrase!("did you mean `{near}`?", near));
                let hint = elsewhere(&key)
                    .or_else(near)
                    .unwrap_or_else(|| phrase!("the keys here are {keys}", keys = listing(known)));
                let unknown =
                    || entry.key_span.error(phrase!("unknown key `{key}`", key = &entry.key)).hint(hint);
                errors.push(mistakes::in_key(entry).unwrap_or_else(unknown));
            }
        }
        Ok(fields)
    }
}

fn duplicate(key: &str, second: &Span, first: &Span) -> Diagnostic {
    let error =
        second.error(phrase!("duplicate key `{key}`", key)).also(first, phrase!("it is already here"));
    error.hint(match key.to_lowercase().as_str() {
        "for" | "if" => {
            phrase!("for several, put a list under one `{key}`; a new rule starts with `- `", key)
        }
        "set" | "add" => {
            phrase!("if one move changes both, put them under one `{key}`; a new rule starts with `- `", key)
        }
        "label" => phrase!("a new rule starts with `- `"),
        _ => phrase!("keep one of them, or move the entries of both under one"),
    })
}
