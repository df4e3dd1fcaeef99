//! Reads nodes as what belongs in their place: text, data or an expression.

use super::brackets::is_cut_short;
use super::print::in_quotes;
use super::{Entry, Node, Shape, Style, mistakes};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Phrase;
use crate::expr::{self, Code, Expr, Value};
use crate::phrase;

impl Node {
    /// Text as it was typed.
    pub fn text(&self) -> Result<&str> {
        match &self.shape {
            Shape::Scalar(text, _) => Ok(text),
            Shape::List(_) => Err(self.needs_quotes(phrase!("a list"), phrase!("text"))),
            Shape::Map(_) => Err(self.needs_quotes(phrase!("a map"), phrase!("text"))),
        }
    }

    fn needs_quotes(&self, found: Phrase, wanted: Phrase) -> Diagnostic {
        let error =
            self.span.error(phrase!("YAML reads this as {found}, where {wanted} should be", found, wanted));
        match self.span.text().trim_end() {
            text if text.contains('\n') => error.hint(phrase!("put it on one line, in quotes")),
            text => error.hint(phrase!("put it in quotes: {text}", text = in_quotes(text))),
        }
    }

    /// A keyword, in lower case.
    pub fn keyword(&self) -> Result<String> {
        Ok(self.text()?.trim().to_lowercase())
    }

    /// A name or a text in data, with the slips that YAML would pass as text refused.
    pub fn word(&self) -> Result<&str> {
        let text = self.text()?;
        match self.shape {
            Shape::Scalar(_, Style::Plain) => {}
            Shape::Scalar(_, Style::Python) => return Err(self.is_no_data()),
            _ => return Ok(text),
        }
        let source = &self.span.source.text;
        let (before, after) =
            (source[..self.span.range().start].trim_end(), &source[self.span.range().end..]);
        let numbers = text.chars().all(|c| c.is_numeric() || "，、 ,-".contains(c));
        let signs = match text.chars().next() {
            Some('“' | '‘') => "“‘",
            Some('【' | '［' | '｛' | '（') if text.chars().count() > 2 => "【［｛（",
            _ if numbers => "，、０１２３４５６７８９",
            _ if before.ends_with(['[', ',']) || after.trim_start().starts_with([',', ']', '}']) => "，、：",
            _ => "",
        };
        // In `row: . #.#`, the comment is more of the same board.
        let comment = after
            .trim_start_matches(' ')
            .strip_prefix('#')
            .and_then(|rest| rest.lines().next())
            .map(str::trim_end);
        let board = !numbers
            && comment.is_some_and(|rest| {
                !rest.is_empty()
                    && !rest.starts_with(' ')
                    && rest.chars().all(|c| c == '#' || text.contains(c))
            });
        let swallowed = || (board || self.is_empty()).then(|| mistakes::swallowed(&self.span)).flatten();
        mistakes::full_width(&self.span, signs).or_else(swallowed).map_or(Ok(text), Err)
    }

    fn is_no_data(&self) -> Diagnostic {
        let error =
            self.span.error(phrase!("this is an expression, and only plain data or a name can stand here"));
        error
            .hint(phrase!("move an expression to `define`; in data, a tuple is written `[a, b]`"))
            .hint(phrase!("if it is text, put it in quotes: {text}", text = in_quotes(self.span.text())))
    }

    /// The first items of a list in brackets that YAML made by cutting a tuple at its commas.
    fn cut_tuple(&self) -> Option<Node> {
        fn plain(item: &Node) -> Option<&str> {
            matches!(item.shape, Shape::Scalar(_, Style::Plain)).then(|| item.span.text())
        }
        let opens = |text: &str| text.len() > 1 && text.starts_with('(') && !text.ends_with(['(', ')']);
        let mut items = self.items().iter().filter(|_| self.is_flow());
        let first = items.find(|item| plain(item).is_some_and(opens))?;
        let last = items.find(|item| plain(item).is_some_and(|text| text.ends_with(')')))?;
        Some(Node { span: first.span.to(&last.span), ..first.clone() })
    }

    /// Data, in which only `true`, `false` and plain decimal integers are not text.
    pub fn data(&self) -> Result<Value> {
        match &self.shape {
            Shape::Scalar(text, Style::Quoted) => Ok(Value::Text(text.clone())),
            Shape::Scalar(..) => match self.word()? {
                "" => Err(self
                    .span
                    .error(phrase!("a value is missing here"))
                    .hint(phrase!("for empty text, write `\"\"`"))),
                text => convert(text).ok_or_else(|| {
                    self.span
                        .error(phrase!("this number overflows 64 bits"))
                        .hint(phrase!("if it is text, put it in quotes"))
                }),
            },
            Shape::List(_) if let Some(tuple) = self.cut_tuple() => Err(tuple.is_no_data()),
            Shape::List(items) => Diagnostic::all(items.iter().map(Node::data)).map(Value::list),
            Shape::Map(entries) => {
                let entry = |entry: &Entry| {
                    let is_quoted = entry.key_span.text().starts_with(['"', '\'']);
                    let key =
                        convert(&entry.key).filter(|_| !is_quoted).unwrap_or_else(|| Value::text(&entry.key));
                    Ok((key, entry.filled()?.data()?))
                };
                Diagnostic::all(entries.iter().map(entry)).map(|entries| Value::Map(entries.into()))
            }
        }
    }

    /// The text of an expression. A YAML list is joined back into a list expression.
    pub fn code(&self) -> Result<Code> {
        let mut code = Code::empty(&self.span);
        match &self.shape {
            Shape::Scalar(..) if self.is_empty() => {
                let missing = || self.span.error(phrase!("an expression is missing here"));
                return Err(mistakes::swallowed(&self.span).unwrap_or_else(missing));
            }
            Shape::Scalar(text, style) => self.align(text, *style != Style::Quoted, &mut code),
            Shape::List(items) => {
                code.push("[", self.span.range().start);
                for (index, item) in items.iter().enumerate() {
                    code.push(if index == 0 { "" } else { ", " }, item.span.range().start);
                    code.append(&item.code()?);
                }
                code.push("]", self.span.range().end.saturating_sub(1));
            }
            Shape::Map(_) if self.is_set() => self.align(self.span.text(), true, &mut code),
            Shape::Map(_) => return Err(self.needs_quotes(phrase!("a map"), phrase!("an expression"))),
        }
        Ok(code)
    }

    /// Whether it is `{a, b}`, which YAML takes for a map with no values.
    fn is_set(&self) -> bool {
        let has_colon =
            |entry: &Entry| self.span.source.text[entry.key_span.range().end..].trim_start().starts_with(':');
        self.is_flow() && matches!(&self.shape, Shape::Map(entries) if !entries.iter().any(has_colon))
    }

    pub fn expression(&self) -> Result<Expr> {
        let code = self.code()?;
        expr::parse(&code).map_err(|error| {
            let item = self.items().iter().find(|item| {
                item.span.text().starts_with(['\'', '"']) && !item.span.text()[1..].starts_with(['\'', '"'])
            });
            match item.and_then(|item| item.text().ok()).filter(|text| !text.contains(' ')) {
                Some(text) => error.hint(phrase!(
                    "YAML's own quotes come off first: for text, write \"'{text}'\", or put it in `params`",
                    text
                )),
                None => error,
            }
        })
    }

    /// Text with `{expression}` holes.
    pub fn template(&self) -> Result<Expr> {
        self.text()?;
        let after = self.span.source.text[self.span.range().end..].trim_start_matches(' ');
        let cut = after
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|c: char| c == '{' || c.is_ascii_digit()));
        match mistakes::swallowed(&self.span)
            .filter(|_| cut && matches!(self.shape, Shape::Scalar(_, Style::Plain)))
        {
            Some(error) => Err(error),
            None => expr::parse_template(&self.code()?),
        }
    }

    /// One expression or a list of them. Inside `[…]`, what YAML cut at a comma is joined again, for as long
    /// as a bracket is open or `is_partial` says so.
    pub fn codes(&self, is_partial: fn(&str) -> bool) -> Result<Vec<Code>> {
        let mut codes: Vec<Code> = Vec::new();
        for item in self.items() {
            match codes.last_mut().filter(|last| {
                self.is_flow()
                    && last.text.len() < 10_000
                    && (is_cut_short(&last.text) || is_partial(&last.text))
            }) {
                Some(last) => {
                    last.push(", ", item.span.range().start);
                    last.append(&item.code()?);
                }
                None => codes.push(item.code()?),
            }
        }
        Ok(codes)
    }

    /// Finds each character of a scalar in the file, past quotes, escapes and folded lines.
    fn align(&self, text: &str, plain: bool, code: &mut Code) {
        let raw = self.span.text();
        let quote = raw.chars().next().filter(|c| !plain && matches!(c, '"' | '\''));
        let header = raw.find('\n').filter(|_| !plain && raw.starts_with(['|', '>']));
        let mut rest = &raw[header.unwrap_or(usize::from(quote.is_some()))..];
        for c in text.chars() {
            let mut length = 0;
            while !c.is_whitespace() && !rest.is_empty() {
                rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{200b}');
                let (first, second) = (rest.chars().next(), rest.chars().nth(1));
                length = match (quote, first, second) {
                    (Some('"'), Some('\\'), Some('\n' | ' ' | 'n' | 't' | 'r')) => {
                        rest = &rest[2..];
                        continue;
                    }
                    (Some('"'), Some('\\'), Some('x')) => 4,
                    (Some('"'), Some('\\'), Some('u')) => 6,
                    (Some('"'), Some('\\'), Some('U')) => 10,
                    (Some('"'), Some('\\'), _) | (Some('\''), Some('\''), _) => 2,
                    _ => 1,
                };
                break;
            }
            code.push(c.encode_utf8(&mut [0; 4]), self.span.range().end - rest.len());
            rest = &rest[rest.ceil_char_boundary(length)..];
        }
    }
}

impl Entry {
    /// The key, as the text of an expression.
    pub fn key_code(&self) -> Result<Code> {
        let style = if self.key_span.text().starts_with(['"', '\'']) { Style::Quoted } else { Style::Plain };
        Node { span: self.key_span.clone(), shape: Shape::Scalar(self.key.as_str().into(), style) }.code()
    }

    /// The key, which must be a name that expressions can read.
    pub fn name(&self) -> Result<&str> {
        if expr::is_name(&self.key) {
            return Ok(&self.key);
        }
        Err(mistakes::in_key(self).unwrap_or_else(|| {
            let error = self.key_span.error(phrase!("`{name}` cannot be a name", name = &self.key));
            error.hint(phrase!(
                "a name has letters, digits and `_`, starts with no digit, and is not a word such as `if` or `in`"
            ))
        }))
    }
}

/// `None` for an integer that is too large.
fn convert(text: &str) -> Option<Value> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_integer =
        digits.bytes().all(|b| b.is_ascii_digit()) && (digits == "0" || digits.starts_with(|c| c != '0'));
    match text.to_ascii_lowercase().as_str() {
        "true" => Some(Value::Bool(true)),
        "false" => Some(Value::Bool(false)),
        _ if is_integer => text.parse().ok().map(Value::Int),
        _ => Some(Value::text(text)),
    }
}
