//! Prints diagnostics with the lines that they point at.

use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::diagnostic::{Diagnostic, Entry, Severity};
use super::source::Span;
use crate::base::words::{Lang, Phrase, Voice, printable, shorten};
use crate::phrase;

/// The characters that are shown of one line of a message, and of a quoted line from its place on.
const MESSAGE_CHARACTERS: usize = 600;
const QUOTED_CHARACTERS: usize = 120;

impl Diagnostic {
    /// All the messages, with the lines that they point at.
    pub fn to_text(&self, voice: impl Into<Voice>) -> String {
        self.render(&Renderer::plain(), voice.into())
    }

    /// The same, with the colours of a terminal.
    pub fn to_ansi(&self, voice: impl Into<Voice>) -> String {
        self.render(&Renderer::styled(), voice.into())
    }

    fn render(&self, renderer: &Renderer, voice: Voice) -> String {
        let messages = self.entries.iter().map(|entry| renderer.render(&[group(entry, voice)]));
        messages.collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(Lang::En))
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}

fn group(entry: &Entry, voice: Voice) -> Group<'static> {
    let named = |level: Level<'static>, name: Phrase| level.with_name(name.say(voice));
    let level = match entry.severity {
        Severity::Note => named(Level::NOTE, phrase!("note")),
        Severity::Warning => named(Level::WARNING, phrase!("warning")),
        Severity::Error | Severity::Limit => named(Level::ERROR, phrase!("error")),
    };
    let mut group = Group::with_title(level.primary_title(tidy(&entry.cause, voice)));
    match &entry.span {
        Some(span) if span.source.private => {
            group = group.element(
                Origin::path(printable(&span.source.name)).line(span.line()).char_column(span.column()),
            );
        }
        Some(span) => group = group.element(snippet(span, AnnotationKind::Primary, None)),
        None => {}
    }
    for (span, label) in &entry.related {
        group = group.element(snippet(span, AnnotationKind::Context, Some(label.say(voice))));
    }
    let mut used_at = entry.span.as_ref().and_then(|span| span.source.used_at.as_ref());
    while let Some(span) = used_at {
        group =
            group.element(snippet(span, AnnotationKind::Context, Some(phrase!("read from here").say(voice))));
        used_at = span.source.used_at.as_ref();
    }
    let notes = entry.notes.iter().map(|note| named(Level::NOTE, phrase!("note")).message(tidy(note, voice)));
    group.elements(notes).elements(
        entry.hints.iter().map(|hint| named(Level::HELP, phrase!("help")).message(tidy(hint, voice))),
    )
}

/// A message quotes users' text, which may be long or hold control codes.
fn tidy(message: &Phrase, voice: Voice) -> String {
    message
        .say(voice)
        .lines()
        .map(|line| printable(&shorten(line, MESSAGE_CHARACTERS)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The first line of the span, underlined. Control codes are swapped one for one, to keep the column.
fn snippet(
    span: &Span,
    kind: AnnotationKind,
    label: Option<String>,
) -> Snippet<'static, Annotation<'static>> {
    let line = span.line_span();
    let (text, start) = (&span.source.text, span.range().start);
    let end = span.range().end.min(line.range().end);
    let shown = |part: &str| printable(&part.replace(['\t', '\r'], " "));
    let before = shown(&text[line.range().start..start]);
    let marked = shown(&shorten(&text[start..end], QUOTED_CHARACTERS));
    let after = shown(shorten(&text[end..line.range().end], QUOTED_CHARACTERS).trim_end());
    let range = before.len()..before.len() + marked.len();
    Snippet::source(format!("{before}{marked}{after} "))
        .line_start(span.line())
        .path(printable(&span.source.name))
        .annotation(kind.span(range).label(label.as_deref().map(printable)))
}
