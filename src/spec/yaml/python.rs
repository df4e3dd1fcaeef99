//! Finds the expressions whose brackets YAML would take for its own, as in `[0] * n` and `{h[i]: max(a, b)}`.

use std::ops::Range;

use super::brackets::{comment_start, opens_quote};
use super::outline::{Excerpt, Holds};
use super::print::in_quotes;
use crate::base::diag::Diagnostic;
use crate::base::limits::NESTING;
use crate::phrase;

/// What ends a value or a key inside `[…]` or `{…}`, or starts a comment there.
const SIGNS: [char; 7] = [',', '[', ']', '{', '}', ':', '#'];

/// The expressions that YAML would need in quotes, in order.
pub fn expressions(yaml: Excerpt<'_>) -> Vec<Range<usize>> {
    let mut scanner = Scanner { yaml, found: Vec::new(), has_anchors: has_anchors(yaml.text) };
    let mut done = yaml.start;
    for line in yaml.lines() {
        let Holds::Value(at) = line.holds else { continue };
        if line.offset < done {
            continue;
        }
        let start = line.offset + at;
        if !yaml.after(start).starts_with(['[', '{']) {
            scanner.plain_value(start, &line.text[at..]);
            continue;
        }
        match scanner.bracketed_value(start) {
            Some(end) => done = end,
            // What follows a bracket that is never closed cannot be told apart.
            None => break,
        }
    }
    scanner.found
}

/// Tells the user that other tools will not read the file.
pub fn note(yaml: Excerpt<'_>, expressions: &[Range<usize>]) -> Option<Diagnostic> {
    let first = yaml.span(expressions.first()?.clone());
    let line = first.line_span().range();
    let text = &yaml.source.text;
    let mut done = line.start.max(yaml.start);
    let mut mended = String::new();
    for range in expressions.iter().take_while(|range| range.start < line.end) {
        mended += &text[done..range.start];
        let lines = text[range.clone()].lines().map(|line| line[..comment_start(line)].trim());
        mended += &in_quotes(&Vec::from_iter(lines).join(" "));
        done = range.end;
    }
    mended += &text[done..line.end.max(done)];
    let note = Diagnostic::remark(phrase!(
        "this is read as Python reads it, but other tools will not take it for YAML"
    ));
    Some(note.at(&first).hint(phrase!("if other tools must read it, write `{line}`", line = mended.trim())))
}

fn has_anchors(text: &str) -> bool {
    let is_anchor = |(at, _): (usize, &str)| {
        text[..at].trim_end().ends_with([':', '-', ',', '['])
            && text[at + 1..].starts_with(char::is_alphanumeric)
    };
    text.match_indices('&').any(is_anchor)
}

struct Scanner<'a> {
    yaml: Excerpt<'a>,
    found: Vec<Range<usize>>,
    /// With none, `*xs` in a list is Python's spread and no alias.
    has_anchors: bool,
}

/// Where a run of text stands, which decides what ends it.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Outside YAML's brackets.
    Block,
    Flow,
    /// After `for:` in braces, where the commas of a pattern end nothing.
    Loop,
}

impl Scanner<'_> {
    /// Only a `: ` inside its brackets, as in `xs[i : j]`, is in YAML's way.
    fn plain_value(&mut self, start: usize, line: &str) {
        if line.starts_with(['\'', '"', '#', '|', '>', '*', '!']) {
            return;
        }
        let Some(length) = run(line, Place::Block) else { return };
        let ends_line = !line[length..].trim_start().starts_with(':');
        if ends_line && line[..length].contains(": ") {
            self.found.push(start..start + length);
        }
    }

    /// Reads a value that starts with a bracket, and gives its end.
    fn bracketed_value(&mut self, start: usize) -> Option<usize> {
        let text = self.yaml.after(start);
        let group = group(text)?;
        let length = run(text, Place::Block)?;
        let rest = text[group..length].trim_start();
        let is_slip = rest.starts_with("//") || rest.starts_with([';', '；', '，']) || rest == ",";
        if rest.is_empty() || is_slip {
            return self.collection(start);
        }
        self.found.push(start..start + length);
        Some(start + length)
    }

    /// Reads YAML's own `[…]` or `{…}`, which is known to be closed, and gives its end.
    fn collection(&mut self, start: usize) -> Option<usize> {
        let is_list = self.yaml.after(start).starts_with('[');
        let mut at = start + 1;
        let mut place = Place::Flow;
        loop {
            at = self.yaml.end() - skip_space(self.yaml.after(at)).len();
            let text = self.yaml.after(at);
            match text.chars().next()? {
                ']' | '}' => return Some(at + 1),
                ',' | ':' => at += 1,
                _ => {
                    let length = self.item(at, place, is_list)?;
                    let is_loop = !is_list && text[..length].eq_ignore_ascii_case("for");
                    place = if is_loop { Place::Loop } else { Place::Flow };
                    at += length;
                }
            }
        }
    }

    /// Reads a key, a value or an item, and gives its length.
    fn item(&mut self, start: usize, place: Place, in_list: bool) -> Option<usize> {
        let text = self.yaml.after(start);
        if text.starts_with(['\'', '"']) {
            return quotation(text);
        }
        if text.starts_with(['&', '!']) {
            return text.find(|c: char| c.is_whitespace() || SIGNS.contains(&c));
        }
        let length = run(text, place).filter(|&length| length > 0)?;
        if text.starts_with(['[', '{']) && group(text) == Some(length) {
            return self.collection(start).map(|end| end - start);
        }
        let is_spread = in_list && text.starts_with('*') && !self.has_anchors;
        let is_in_the_way =
            text[..length].contains([',', '[', ']', '{', '}']) || text[..length].contains(": ");
        if is_spread || is_in_the_way {
            self.found.push(start..start + length);
        }
        Some(length)
    }
}

/// What follows any white space and comments.
fn skip_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        match text.strip_prefix('#') {
            Some(comment) => text = comment.trim_start_matches(|c| c != '\n'),
            None => return text,
        }
    }
}

/// The length of the expression that starts a text, without the space after it. `None` if its brackets do not pair.
fn run(text: &str, place: Place) -> Option<usize> {
    let mut at = 0;
    let mut end = 0;
    while let Some(c) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let is_last = |c: char| c.is_whitespace() || (place != Place::Block && ",]}".contains(c));
        let ends = match c {
            '\n' => place == Place::Block,
            '#' => before.ends_with(char::is_whitespace),
            ':' => rest[1..].chars().next().is_none_or(is_last),
            ',' if place == Place::Loop => before.split_whitespace().any(|word| word == "in"),
            ',' => place == Place::Flow,
            ']' | '}' => true,
            _ => false,
        };
        if ends {
            break;
        }
        at += match c {
            '[' | '{' => group(rest)?,
            '(' => group(rest).unwrap_or(1),
            _ if opens_quote(before, c) => quotation(rest).unwrap_or(1),
            _ => c.len_utf8(),
        };
        end = if c.is_whitespace() { end } else { at };
    }
    Some(end)
}

/// The length of the brackets that start a text, with all that they hold.
fn group(text: &str) -> Option<usize> {
    let mut closers = Vec::new();
    let mut at = 0;
    loop {
        let (before, rest) = text.split_at(at);
        let c = rest.chars().next()?;
        at += match c {
            '#' if before.ends_with(char::is_whitespace) => rest.find('\n')?,
            _ if opens_quote(before, c) => quotation(rest).unwrap_or(1),
            _ => c.len_utf8(),
        };
        match c {
            '(' => closers.push(')'),
            '[' => closers.push(']'),
            '{' => closers.push('}'),
            ')' => drop(closers.pop_if(|last| *last == ')')),
            // To YAML a round bracket is text, and need not be closed.
            ']' | '}' if std::iter::from_fn(|| closers.pop()).find(|&last| last != ')') != Some(c) => {
                return None;
            }
            _ => {}
        }
        if closers.is_empty() {
            return Some(at);
        }
        if closers.len() > NESTING {
            return None;
        }
    }
}

/// The length of the quotation that starts a text, if it ends on its line.
fn quotation(text: &str) -> Option<usize> {
    let mut chars = text.char_indices().take_while(|&(_, c)| c != '\n');
    let (_, quote) = chars.next()?;
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            _ if c == quote => return Some(at + 1),
            _ => {}
        }
    }
    None
}
