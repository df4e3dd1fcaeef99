//! A `name=value` that a user typed outside any spec.

use super::lang_among;
use super::yaml::{self, Entry, Excerpt, Node, Shape, Style};
use crate::base::diag::{Result, Source, Span};
use crate::base::words::Lang;
use crate::base::world::Nothing;
use crate::phrase;

/// A `name=value` for a parameter, a setting or a state variable, which messages can point into.
#[derive(Clone, Debug)]
pub struct Argument {
    pub(crate) entry: Entry,
}

impl Argument {
    /// The value is YAML, and what YAML refuses or reads as a comment is text. `origin` is what messages call
    /// the place where it was typed, such as a flag.
    pub fn parse(origin: &str, text: &str) -> Result<Self> {
        let source = Source::new(origin, text);
        let whole = Span::new(&source, 0..text.len());
        let (key, value) = text.split_once('=').ok_or_else(|| {
            whole
                .error(phrase!("expected `name=value`"))
                .hint(phrase!("write it with no spaces, as in `n=20`"))
        })?;
        let is_bracketed = value.starts_with(['[', '{']) && !value.contains(' ');
        let is_as_meant = |node: &Node| match node.shape {
            _ if node.is_empty() || value.contains(" #") => false,
            Shape::Map(_) => value.trim_start().starts_with('{'),
            Shape::Scalar(_, Style::Python) => is_bracketed,
            _ => true,
        };
        let yaml = Excerpt { source: &source, text: value, start: key.len() + 1 };
        let value = match yaml::parse(yaml, &Nothing, &mut Vec::new()) {
            Ok(node) if is_as_meant(&node) => node,
            Err(error) if is_bracketed || error.is_limit() => return Err(error),
            _ => Node {
                span: Span::new(&source, key.len() + 1..text.len()),
                shape: Shape::Scalar(value.into(), Style::Quoted),
            },
        };
        let key_span = Span::new(&source, 0..key.len());
        Ok(Self { entry: Entry { key: key.trim().to_owned(), key_span, value } })
    }

    /// The language that it names, if it is the setting `lang`.
    pub fn lang(&self) -> Option<Lang> {
        lang_among(std::slice::from_ref(&self.entry))
    }

    /// What it gives a value to.
    pub fn name(&self) -> &str {
        &self.entry.key
    }

    /// Where its name stands.
    pub fn name_span(&self) -> &Span {
        &self.entry.key_span
    }

    /// Where its value stands.
    pub fn value_span(&self) -> &Span {
        &self.entry.value.span
    }
}
