//! Files as text, and places in them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// The text of one input, with the name that messages call it by.
pub struct Source {
    pub name: String,
    pub text: String,
    /// Where another spec named this one.
    pub used_at: Option<Span>,
    /// Whether messages must not quote it, as a stranger's spec may name any file.
    pub private: bool,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into(), used_at: None, private: false })
    }
}

/// A place in some input: a range of bytes, always on character boundaries.
#[derive(Clone)]
pub struct Span {
    pub(crate) source: Arc<Source>,
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(source: &Arc<Source>, range: Range<usize>) -> Self {
        let start = source.text.floor_char_boundary(range.start);
        let end = source.text.ceil_char_boundary(range.end).max(start);
        Self { source: source.clone(), start: start as u32, end: end as u32 }
    }

    /// The whole of a text that is not in any file, such as a command-line argument.
    pub(crate) fn whole(name: &str, text: &str) -> Self {
        Self::new(&Source::new(name, text), 0..text.len())
    }

    /// What messages call the input: a path, or a name such as `<stdin>`.
    pub fn file(&self) -> &str {
        &self.source.name
    }

    /// Its bytes in the input as it was read: UTF-8 with `\n` ending each line, and no byte order mark.
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(crate) fn text(&self) -> &str {
        &self.source.text[self.range()]
    }

    /// Its text, with a single space for each run of blanks and line ends.
    pub(crate) fn one_line(&self) -> String {
        Vec::from_iter(self.text().split_whitespace()).join(" ")
    }

    /// The smallest span that holds both.
    pub(crate) fn to(&self, other: &Span) -> Span {
        if !self.same_source(other) {
            return self.clone();
        }
        Span { source: self.source.clone(), start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub(crate) fn same_source(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
    }

    /// The whole line on which the span starts, without its line break.
    pub(crate) fn line_span(&self) -> Span {
        let (text, start) = (&self.source.text, self.start as usize);
        let from = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let to = text[start..].find('\n').map_or(text.len(), |at| start + at);
        Span::new(&self.source, from..to)
    }

    /// The number of the line on which the span starts, from 1.
    pub fn line(&self) -> usize {
        self.source.text[..self.start as usize].matches('\n').count() + 1
    }

    /// The number of the character at which the span starts in its line, from 1.
    pub fn column(&self) -> usize {
        self.source.text[self.line_span().start as usize..self.start as usize].chars().count() + 1
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        self.source.name == other.source.name && self.range() == other.range()
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.source.name, self.line(), self.column())
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
