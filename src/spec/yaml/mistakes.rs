//! Turns what YAML refuses, or reads otherwise than it was meant, into a cause and a mend.

use super::brackets::bare_chars;
use super::complaints::COMPLAINTS;
use super::outline::Excerpt;
use super::{Entry, quoted};
use crate::base::diag::{Diagnostic, Span};
use crate::base::words::Phrase;
use crate::expr::{is_name, plain_punctuation};
use crate::phrase;

/// What may stand before the `=` of an assignment.
const OPERATORS: [char; 8] = ['+', '-', '*', '/', '%', '^', '|', '&'];
const OWN_LINE: Phrase = phrase!(
    "leave out the `{…}` and give each `name: value` its own line, or put the expression in double quotes"
);

/// The part of a span that starts at an offset in its text and is one character long.
fn char_at(span: &Span, at: usize) -> Span {
    let start = span.range().start + at;
    Span::new(&span.source, start..start + 1)
}

/// The first character in a span that is one of `signs`, as the full-width form that it is.
pub fn full_width(span: &Span, signs: &str) -> Option<Diagnostic> {
    let (at, c) = bare_chars(span.text()).into_iter().find(|(_, c)| signs.contains(*c))?;
    let plain = plain_punctuation(c)?;
    let kind =
        if "‘’“”".contains(c) { phrase!("a curly quote") } else { phrase!("full-width punctuation") };
    let space = if plain == ':' { phrase!(" and a space") } else { "".into() };
    Some(char_at(span, at).error(phrase!("`{c}` is {kind}, which YAML reads as text", c, kind)).hint(
        phrase!(
            "type the plain `{plain}`{space}; if it is meant as text, put the value in straight quotes",
            plain,
            space
        ),
    ))
}

/// A slip in what was meant as `name: value`, and has no plain colon and space.
pub fn in_pair(span: &Span) -> Option<Diagnostic> {
    let text = span.text();
    let (at, sign) = bare_chars(text).into_iter().find(|(_, c)| matches!(c, ':' | '=' | '：'))?;
    let (name, rest) = (text[..at].trim().trim_start_matches("- "), &text[at + sign.len_utf8()..]);
    let value = rest.lines().next().unwrap_or("").trim();
    match sign {
        '：' => full_width(span, "："),
        _ if !is_name(name.split(['[', '(']).next()?)
            && !["if", "for"].contains(&name)
            && !name.trim_end_matches(OPERATORS).trim().chars().all(char::is_alphanumeric) =>
        {
            None
        }
        ':' if rest.starts_with(|c: char| !c.is_whitespace()) => {
            Some(char_at(span, at).error(phrase!("a colon needs a space after it")).hint(phrase!(
                "write `{name}: {value}`",
                name,
                value
            )))
        }
        '=' if !rest.starts_with('=') => {
            let variable = name.trim_end_matches(OPERATORS).trim_end();
            let mend = match name[variable.len()..].trim() {
                "" => format!("{name}: {value}"),
                operator if value.chars().all(|c| c.is_alphanumeric() || c == '_') => {
                    format!("{variable}: {variable} {operator} {value}")
                }
                operator => format!("{variable}: {variable} {operator} ({value})"),
            };
            Some(
                char_at(span, at)
                    .error(phrase!("YAML gives a name its value with `: `, not with `=`"))
                    .hint(phrase!("write `{{mend}}`, or `{mend}` on a line of its own", mend)),
            )
        }
        _ => None,
    }
}

/// A slip that left a key with its value stuck to it.
pub fn in_key(entry: &Entry) -> Option<Diagnostic> {
    match entry.key.split_once(' ') {
        Some((word @ ("if" | "for"), rest)) => {
            Some(entry.key_span.error(phrase!("the colon goes straight after `{word}`", word)).hint(phrase!(
                "write `{word}: {rest}`, and the rule's other keys in line below it",
                word,
                rest
            )))
        }
        _ => in_pair(&entry.key_span),
    }
}

/// The `#` that follows a span on its line, where a value was wanted.
pub fn swallowed(before: &Span) -> Option<Diagnostic> {
    // The parser places a value that is left out after its comment.
    let line = before.line_span();
    let rest = if before.text().is_empty() {
        line
    } else {
        Span::new(&before.source, before.range().end..line.range().end)
    };
    let at = rest.text().find('#')?;
    let error = char_at(&rest, at)
        .error(phrase!("a `#` after a space starts a comment, so YAML dropped the rest of the line"));
    Some(error.hint(phrase!("if it is part of the value, put the whole value in quotes")))
}

/// A comma that ended a value inside `{…}`.
pub fn comma(cut: &Span, map: &Span) -> Diagnostic {
    let rest = Span::new(&cut.source, cut.range().end..map.range().end);
    char_at(&rest, rest.text().find(',').unwrap_or(0))
        .error(phrase!("inside `{…}` a comma ends the value, and this one cuts it in two"))
        .hint(OWN_LINE)
}

/// A value that starts with `!`.
pub fn tag(span: &Span) -> Diagnostic {
    let text = &span.source.text;
    let end = text.ceil_char_boundary(span.range().start + 1);
    let at = text[..end].rfind('!').or_else(|| text[end..].find('!').map(|at| end + at)).unwrap_or(end);
    Span::new(&span.source, at..at + 1)
        .error(phrase!("YAML reads a value that starts with `!` as a tag"))
        .hint(phrase!("in an expression, write `not`; if it is text, put it in quotes"))
}

/// The likeliest cause of the parser's complaint `info` at an offset.
pub fn diagnose(yaml: Excerpt<'_>, at: usize, info: &str) -> Diagnostic {
    let source = yaml.source;
    let here = yaml.span(at.min(yaml.start + yaml.text.trim_end().len().saturating_sub(1))..at + 1);
    if info.contains("recursion") {
        return Diagnostic::limit(phrase!("lists and maps are nested too deep"))
            .at(&here)
            .hint(phrase!("check that the brackets close"));
    }
    let filled = |(_, line): &(usize, &str)| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let trimmed = |(offset, line): (usize, &str)| {
        Span::new(source, offset + line.len() - line.trim_start().len()..offset + line.trim_end().len())
    };
    let so_far: Vec<(usize, &str)> = yaml
        .lines()
        .iter()
        .map(|line| (line.offset, line.text))
        .take_while(|(offset, _)| *offset <= at)
        .filter(filled)
        .collect();
    let tab = |&(offset, line): &(usize, &str)| {
        line.find('\t').filter(|&at| line[..at].trim_matches([' ', '-']).is_empty()).map(|at| offset + at)
    };
    if let Some(at) = so_far.iter().find_map(tab) {
        return Span::new(source, at..at + 1)
            .error(phrase!("a tab indents this line, and YAML allows only spaces"))
            .hint(phrase!("replace each tab with spaces"));
    }
    // A line with no plain colon runs on into the next, so the parser often stops one line late.
    let near: Vec<Span> = so_far.iter().rev().take(2).map(|&line| trimmed(line)).collect();
    let has_key = |line: &Span| line.text().contains(": ") || line.text().ends_with(':');
    let found = near.iter().rev().filter(|line| !has_key(line)).find_map(in_pair);
    let found = found.or_else(|| near.first().and_then(|line| in_line(line, at, info)));
    let found = found.or_else(|| {
        near.get(1)
            .filter(|line| !line.text().starts_with("about"))
            .and_then(|line| full_width(line, "｝］】"))
    });
    found.unwrap_or_else(|| {
        match yaml.unclosed().filter(|&open| open <= at).map(|open| Span::new(source, open..open + 1)) {
            Some(open) => swallowed(&open).unwrap_or_else(|| {
                open.error(phrase!("this `{bracket}` is never closed", bracket = open.text()))
                    .hint(phrase!("add its closing bracket"))
            }),
            None if info.contains("quoted scalar") && !info.contains("escape") => here
                .error(phrase!("this quote is never closed"))
                .hint(phrase!("close it, with a straight quote of the same kind")),
            None if info.contains("escape") => here
                .error(phrase!("a `\\` in double quotes starts an escape"))
                .hint(phrase!("write `\\\\`, or use single quotes")),
            None if info.contains("unprintable") => {
                here.error(phrase!("the file has a control character")).hint(phrase!("delete it"))
            }
            None => stray_dash(&here).unwrap_or_else(|| by_indentation(&here, &near, info)),
        }
    })
}

/// An item whose `-` is left of that of the first item under its key.
fn stray_dash(here: &Span) -> Option<Diagnostic> {
    let indent =
        |line: &str| line.trim_start().starts_with("- ").then(|| line.len() - line.trim_start().len());
    let line = here.line_span();
    let own = indent(line.text())?;
    let above = here.source.text[..line.range().start].lines().rev();
    let wanted = above.take_while(|line| !line.starts_with(char::is_alphabetic)).filter_map(indent).last()?;
    (own < wanted).then(|| {
        let error = here.error(phrase!("this `-` does not line up with those above it"));
        error.hint(phrase!(
            "move it, and the lines of its item, {count} space{s} to the right",
            count = wanted - own
        ))
    })
}

fn by_indentation(here: &Span, near: &[Span], info: &str) -> Diagnostic {
    let error = here.error(phrase!("YAML cannot read this: {info}", info = Phrase::among(info, &COMPLAINTS)));
    match near.iter().find(|line| !line.text().contains(':') && !line.text().starts_with("- ") || line.text().starts_with("- if ") || line.text().starts_with("- for ")) {
        Some(line) if line.text().starts_with("//") => {
            line.error(phrase!("`//` does not start a comment")).hint(phrase!("write `#`"))
        }
        Some(line) if line.text().starts_with(|c: char| c.is_alphabetic() || c == '-') => {
            line.error(phrase!("this line has no `key: ` at its start")).hint(phrase!(
                "put a colon and a space after the key; to continue the line above, indent it further"
            ))
        }
        _ => error.hint(phrase!(
            "check the indentation: the keys of one rule line up, two spaces to the right of its `-`, and each rule starts with `- `"
        )),
    }
}

/// A cause that is all on the line where the parser stopped.
fn in_line(line: &Span, at: usize, info: &str) -> Option<Diagnostic> {
    let item = line.text().trim_start_matches("- ");
    let (key, value) = item
        .split_once(": ")
        .filter(|(key, _)| !key.starts_with(['[', '{', '\'', '"', '*']))
        .unwrap_or(("", item));
    let value = value.trim_start();
    let span = Span::new(&line.source, line.range().end - value.len()..line.range().end);
    if at < span.range().start && !key.is_empty() {
        return None;
    }
    let bare = bare_chars(value);
    let value = value
        [..value.find(" #").filter(|at| bare.iter().all(|(i, _)| i <= at)).unwrap_or(value.len())]
        .trim_end();
    let mend = if key.is_empty() { quoted(value) } else { format!("{key}: {}", quoted(value)) };
    let needs_quotes = |at, cause: Phrase| {
        Some(char_at(&span, at).error(cause).hint(phrase!("put the whole value in quotes: {mend}", mend)))
    };
    let closed = bare.iter().scan(0, |depth, &(at, c)| {
        *depth += i32::from(matches!(c, '[' | '{')) - i32::from(matches!(c, ']' | '}'));
        Some((at, *depth))
    });
    let end = closed.into_iter().find(|&(_, depth)| depth <= 0).map(|(at, _)| at + 1);
    let trailing = end.is_some_and(|end| end < value.len());
    match value.chars().next()? {
        '[' | '{' if let Some(error) = full_width(&span, "：，｛｝［］【】“”‘’") => {
            Some(error)
        }
        '[' | '{' if value.ends_with(';') => Some(
            char_at(&span, value.len() - 1)
                .error(phrase!("a line does not end with `;`"))
                .hint(phrase!("take it away")),
        ),
        '[' | '{' if trailing && value[end?..].trim_start().starts_with("//") => Some(
            char_at(&span, end?).error(phrase!("`//` does not start a comment")).hint(phrase!("write `#`")),
        ),
        '[' | '{' if trailing && value[end?..].trim_matches([']', '}', ' ', ',']).is_empty() => Some(
            char_at(&span, end?)
                .error(phrase!("this comes after the closing bracket"))
                .hint(phrase!("take it away")),
        ),
        '[' | '{' if end.is_some() && !info.contains("anchor") => {
            let error = Span::new(&line.source, at..at + 1)
                .error(phrase!("YAML cannot read on from here, inside brackets"));
            Some(error.hint(phrase!(
                "add the comma or bracket that is missing; text with a quote or `: ` in it goes in double quotes"
            )))
        }
        '\'' | '"' if !bare.iter().all(|(_, c)| c.is_whitespace()) => needs_quotes(
            0,
            phrase!("YAML reads a value that starts with a quote only up to the closing quote"),
        ),
        '*' => needs_quotes(
            0,
            phrase!("YAML reads a value that starts with `*` as an alias, and there is no such anchor"),
        ),
        '[' | '{' if info.contains("anchor") => Some(
            char_at(&span, value.find('*')?)
                .error(phrase!("YAML reads a `*` here as an alias, and there is no such anchor"))
                .hint(phrase!("put the value in quotes")),
        ),
        c @ ('&' | '@' | '`' | '%' | '|' | '>' | '!' | ',') if value.len() > 2 || !"|>".contains(c) => {
            needs_quotes(0, phrase!("YAML does not let a value start with `{c}`", c))
        }
        '-' if !key.is_empty() && (value.starts_with("- ") || value == "-") => {
            needs_quotes(0, phrase!("YAML reads `- ` as the start of a list, which must begin on a new line"))
        }
        _ if value.contains(" ? ") && value.contains(" : ") => Some(
            char_at(&span, value.find('?')?)
                .error(phrase!("there is no `? :`"))
                .hint(phrase!("write `a if condition else b`")),
        ),
        _ if !key.is_empty() && (value.contains(": ") || value.ends_with(':')) => {
            let at = value.find(": ").unwrap_or(value.len() - 1);
            let error =
                needs_quotes(at, phrase!("a second `: ` on one line, which YAML takes for another key"))?;
            Some(
                error
                    .hint(phrase!("if it is a key, move it to a line of its own, or put the pairs in `{…}`")),
            )
        }
        _ => None,
    }
}
