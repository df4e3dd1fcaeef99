//! The text of an expression, with the place in the file of each of its bytes.

use std::ops::Range;

use crate::base::diag::Span;

/// Text after quotes, escapes and line folding have come off, which can still point into its file.
#[derive(Clone)]
pub struct Code {
    pub text: String,
    pub span: Span,
    /// For each byte of `text`, its offset in the source.
    offsets: Vec<u32>,
}

impl Code {
    /// A text that is not in any file, such as a command-line argument.
    pub fn detached(name: &str, text: &str) -> Self {
        let mut code = Self::empty(&Span::whole(name, text));
        code.text = text.to_owned();
        code.offsets = (0..text.len() as u32).collect();
        code
    }

    pub fn empty(span: &Span) -> Self {
        Self { text: String::new(), span: span.clone(), offsets: Vec::new() }
    }

    /// Appends text that stands for the byte at `offset` of the source.
    pub fn push(&mut self, text: &str, offset: usize) {
        self.text.push_str(text);
        self.offsets.resize(self.text.len(), offset as u32);
    }

    pub fn append(&mut self, other: &Code) {
        self.text.push_str(&other.text);
        self.offsets.extend(&other.offsets);
    }

    /// A part of the text, as code of its own.
    pub fn slice(&self, range: Range<usize>) -> Code {
        let span = self.span_of(range.clone());
        Code { text: self.text[range.clone()].to_owned(), span, offsets: self.offsets[range].to_vec() }
    }

    /// Where a range of the text is in the file.
    pub fn span_of(&self, range: Range<usize>) -> Span {
        let Some(last) = self.offsets.len().checked_sub(1) else { return self.span.clone() };
        let start = self.offsets[range.start.min(last)] as usize;
        let end = self.offsets[range.end.saturating_sub(1).min(last)] as usize;
        Span::new(&self.span.source, start..end.max(start) + 1)
    }
}
