//! A message in its parts.

use super::source::Span;
use crate::base::words::{Lang, Phrase, closest, listing};
use crate::phrase;

/// A value, or what went wrong.
pub type Result<T> = std::result::Result<T, Diagnostic>;

/// How grave a message is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// Something is worth knowing, and needs no mending.
    Note,
    /// Something is odd, and the work went on.
    Warning,
    /// Bad input, usage or I/O.
    Error,
    /// A limit was reached, or the host asked to stop.
    Limit,
}

/// A kind of mistake, for a caller that knows more about where it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Text stands where a number belongs, or the reverse.
    TextAndNumber,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub severity: Severity,
    pub cause: Phrase,
    /// The cause in English.
    pub message: String,
    pub slip: Option<Slip>,
    pub span: Option<Span>,
    pub related: Vec<(Span, Phrase)>,
    pub notes: Vec<Phrase>,
    pub hints: Vec<Phrase>,
    pub lang: Option<Lang>,
}

/// One or more errors or warnings, each with its place, its cause and how to mend it.
///
/// The methods that read or add a part are about the first; [`split`](Diagnostic::split) gives each alone.
/// `Display` prints them all in English, with the lines that they point at.
#[derive(Clone, PartialEq)]
pub struct Diagnostic {
    /// Never empty.
    pub(super) entries: Vec<Entry>,
}

impl Diagnostic {
    #[cold]
    fn new(severity: Severity, cause: Phrase) -> Self {
        let message = cause.to_string();
        let entry = Entry {
            severity,
            cause,
            message,
            slip: None,
            span: None,
            related: vec![],
            notes: vec![],
            hints: vec![],
            lang: None,
        };
        Self { entries: vec![entry] }
    }

    /// Bad input, usage or I/O.
    pub fn error(cause: impl Into<Phrase>) -> Self {
        Self::new(Severity::Error, cause.into())
    }

    /// A limit was reached.
    pub(crate) fn limit(cause: impl Into<Phrase>) -> Self {
        Self::new(Severity::Limit, phrase!("limit reached").then(cause.into()))
    }

    /// Something odd, which does not stop the work.
    pub fn warning(cause: impl Into<Phrase>) -> Self {
        Self::new(Severity::Warning, cause.into())
    }

    /// Something that is worth knowing.
    pub(crate) fn remark(cause: impl Into<Phrase>) -> Self {
        Self::new(Severity::Note, cause.into())
    }

    /// The first message alone, as a note under a heading.
    pub(crate) fn into_note(mut self, heading: Phrase) -> Self {
        let entry = self.entries.swap_remove(0);
        let cause = heading.then(entry.cause);
        Self { entries: vec![Entry { severity: Severity::Note, message: cause.to_string(), cause, ..entry }] }
    }

    fn with(mut self, change: impl FnOnce(&mut Entry)) -> Self {
        change(&mut self.entries[0]);
        self
    }

    /// Points the message at a place, unless it has one.
    #[must_use]
    #[cold]
    pub fn at(self, span: &Span) -> Self {
        self.with(|entry| entry.span = entry.span.take().or_else(|| Some(span.clone())))
    }

    /// Shows a second place.
    pub(crate) fn also(self, span: &Span, label: impl Into<Phrase>) -> Self {
        self.with(|entry| entry.related.push((span.clone(), label.into())))
    }

    /// Adds a fact that helps to find the cause.
    #[must_use]
    #[cold]
    pub fn note(self, note: impl Into<Phrase>) -> Self {
        self.with(|entry| entry.notes.push(note.into()))
    }

    /// Adds what to do about it.
    #[must_use]
    #[cold]
    pub fn hint(self, hint: impl Into<Phrase>) -> Self {
        self.with(|entry| entry.hints.push(hint.into()))
    }

    /// Adds a hint with the nearest of `known` to a name that is not among them, or else with all of them.
    #[must_use]
    pub fn suggest<S: AsRef<str>>(self, name: &str, known: &[S]) -> Self {
        match closest(name, known) {
            Some(near) => self.hint(phrase!("did you mean `{near}`?", near)),
            None if known.is_empty() => self,
            None => self.hint(phrase!("the choices are {choices}", choices = listing(known))),
        }
    }

    pub(crate) fn because(self, slip: Option<Slip>) -> Self {
        self.with(|entry| entry.slip = slip)
    }

    pub(crate) fn slip(&self) -> Option<Slip> {
        self.entries[0].slip
    }

    /// Notes on each of the messages the language of the spec that it is about.
    #[must_use]
    pub fn in_lang(self, lang: Option<Lang>) -> Self {
        self.each(|one| one.with(|entry| entry.lang = lang))
    }

    /// The language that the spec asks for. An error in reading a spec has it, once its YAML has been read.
    pub fn lang(&self) -> Option<Lang> {
        self.entries[0].lang
    }

    /// Each of the messages alone.
    pub fn split(&self) -> impl Iterator<Item = Diagnostic> + '_ {
        self.entries.iter().map(|entry| Self { entries: vec![entry.clone()] })
    }

    /// Changes each of the messages in turn.
    pub(crate) fn each(self, change: impl Fn(Self) -> Self) -> Self {
        Self { entries: self.split().flat_map(|one| change(one).entries).collect() }
    }

    /// Whether any of the messages is about a limit (exit status 3), as against bad input (exit status 2).
    pub fn is_limit(&self) -> bool {
        self.entries.iter().any(|entry| entry.severity == Severity::Limit)
    }

    /// How grave it is.
    pub fn severity(&self) -> Severity {
        self.entries[0].severity
    }

    /// The cause, in English, on one line and without its place.
    pub fn message(&self) -> &str {
        &self.entries[0].message
    }

    /// The cause, to be said in any voice.
    pub fn cause(&self) -> &Phrase {
        &self.entries[0].cause
    }

    /// Where it is, if it is in some input.
    pub fn span(&self) -> Option<&Span> {
        self.entries[0].span.as_ref()
    }

    /// The facts that help to find the cause.
    pub fn notes(&self) -> &[Phrase] {
        &self.entries[0].notes
    }

    /// What to do about it.
    pub fn hints(&self) -> &[Phrase] {
        &self.entries[0].hints
    }
}

impl Span {
    /// An error at this place.
    pub(crate) fn error(&self, cause: impl Into<Phrase>) -> Diagnostic {
        Diagnostic::error(cause).at(self)
    }
}
