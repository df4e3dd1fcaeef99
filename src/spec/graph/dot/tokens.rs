//! Cuts DOT into tokens, as Graphviz does.

use std::sync::Arc;

use crate::base::diag::{Result, Source, Span};
use crate::base::words::Phrase;
use crate::phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A name, a number or a quoted text.
    Id(String),
    /// The text inside `<…>`.
    Html(String),
    /// Punctuation, or a keyword in lower case.
    Sign(&'static str),
    End,
}

const SIGNS: [&str; 11] = ["->", "--", "{", "}", "[", "]", "=", ";", ",", ":", "+"];
const KEYWORDS: [&str; 6] = ["strict", "digraph", "graph", "subgraph", "node", "edge"];

pub struct Tokens<'a> {
    source: &'a Arc<Source>,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a Arc<Source>) -> Self {
        Self { source, at: 0 }
    }

    fn error(&self, message: Phrase, hint: Phrase) -> crate::base::diag::Diagnostic {
        Span::new(self.source, self.at..self.at + 1).error(message).hint(hint)
    }

    fn skip_comments(&mut self) -> Result<()> {
        loop {
            let rest = self.source.text[self.at..].trim_start();
            self.at = self.source.text.len() - rest.len();
            self.at += if rest.starts_with("//") || rest.starts_with('#') {
                rest.find('\n').unwrap_or(rest.len())
            } else if let Some(comment) = rest.strip_prefix("/*") {
                comment.find("*/").ok_or_else(|| {
                    self.error(phrase!("this comment is never closed"), phrase!("end it with `*/`"))
                })? + 4
            } else {
                return Ok(());
            };
        }
    }

    /// The tokens up to the end, or to the first error.
    pub fn readable(mut self) -> impl Iterator<Item = (Token, Span)> {
        std::iter::from_fn(move || self.next().ok().filter(|(token, _)| *token != Token::End))
    }

    pub fn next(&mut self) -> Result<(Token, Span)> {
        self.skip_comments()?;
        let rest = &self.source.text[self.at..];
        let is_letter = |c: char| c == '_' || c.is_ascii_alphabetic() || !(c.is_ascii() || c.is_whitespace());
        let (token, length) = match rest.chars().next() {
            None => (Token::End, 0),
            Some(_) if let Some(sign) = SIGNS.iter().find(|sign| rest.starts_with(**sign)) => {
                (Token::Sign(sign), sign.len())
            }
            Some('"') => self.quoted(rest)?,
            Some('<') => {
                let mut depths = rest.char_indices().scan(0, |depth, (at, c)| {
                    *depth += i32::from(c == '<') - i32::from(c == '>');
                    Some((at, *depth))
                });
                let (end, _) = depths.find(|&(_, depth)| depth == 0).ok_or_else(|| {
                    self.error(phrase!("this `<` is never closed"), phrase!("a move is written `a -> b`"))
                })?;
                (Token::Html(rest[1..end].to_owned()), end + 1)
            }
            Some(c) if is_letter(c) || c.is_ascii_digit() || matches!(c, '-' | '.') => {
                let inside = |next: char| {
                    next.is_ascii_digit() || if is_letter(c) { is_letter(next) } else { next == '.' }
                };
                let length = rest
                    .char_indices()
                    .skip(1)
                    .find(|&(_, next)| !inside(next))
                    .map_or(rest.len(), |(at, _)| at);
                let word = &rest[..length];
                if !is_letter(c) && (rest[length..].starts_with(is_letter) || word.parse::<f64>().is_err()) {
                    return Err(self.error(
                        phrase!("this is neither a number nor a name"),
                        phrase!("put the name in double quotes; a move is written `a -> b`"),
                    ));
                }
                if word.contains(['；', '，', '→', '“', '”', '｛', '｝']) {
                    return Err(self.error(
                        phrase!("this name has full-width punctuation or a curly quote in it"),
                        phrase!("type plain punctuation and `->`, or put the name in straight double quotes"),
                    ));
                }
                let keyword = KEYWORDS.iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
                (keyword.map_or_else(|| Token::Id(word.to_owned()), |keyword| Token::Sign(keyword)), length)
            }
            Some(_) => {
                return Err(self.error(
                    phrase!("DOT has no such character here"),
                    phrase!("put the name in double quotes"),
                ));
            }
        };
        self.at += length;
        Ok((token, Span::new(self.source, self.at - length..self.at)))
    }

    /// Only `\"` and an escaped line break are undone here. Other escapes mean something only in a label.
    fn quoted(&self, rest: &str) -> Result<(Token, usize)> {
        let (mut text, mut chars) = (String::new(), rest.char_indices().skip(1));
        while let Some((at, c)) = chars.next() {
            match c {
                '"' => return Ok((Token::Id(text), at + 1)),
                '\\' => match chars.next().map(|(_, c)| c) {
                    Some('"') => text.push('"'),
                    Some('\n') | None => {}
                    Some(other) => text.extend(['\\', other]),
                },
                _ => text.push(c),
            }
        }
        Err(self.error(phrase!("this quote is never closed"), phrase!("add the closing `\"`")))
    }
}
