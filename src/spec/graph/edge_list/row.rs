//! The grammar of one line of an edge list.
//!
//! ```text
//! row = name (arrow name)+ [";" | ","]  |  name separator name  |  name name [networkx's "{…}"]
//! ```

use super::cells::{SEPARATORS, between_arrows, filled, is_quoted, unquoted};
use super::header::{self, Header};
use crate::base::diag::{Diagnostic, Span};
use crate::phrase;

pub struct Row<'a> {
    pub span: &'a Span,
    /// As typed, in the order of play.
    pub names: Vec<&'a str>,
    pub joint: Joint,
}

/// What stands between the names of a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    Arrow,
    /// Spaces or a sign. Such a row may as well be a title, or some counts.
    Separator,
    /// The same, under a header.
    Column,
    /// What networkx writes, which leaves no doubt about the names.
    Networkx,
}

impl<'a> Row<'a> {
    /// With `by_spaces`, signs are parts of names.
    pub fn new(span: &'a Span, by_spaces: bool) -> Self {
        let text = span.text();
        if let Some(names) = between_arrows(text.trim_end_matches([';', '；', ','])) {
            return Row { span, names, joint: Joint::Arrow };
        }
        if let Some(names) = of_networkx(text) {
            return Row { span, names, joint: Joint::Networkx };
        }
        let names = if by_spaces { filled(text, char::is_whitespace) } else { by_any_separator(text) };
        Row { span, names, joint: Joint::Separator }
    }

    pub fn under(header: &Header, span: &'a Span) -> Self {
        let mut cells = header::cells(span.text(), header.separator);
        let is_table = header.columns > 2 || (cells.len() == 2 && ['|', '\t'].contains(&header.separator));
        if !is_table {
            let mut row = Row::new(span, header.separator == ' ');
            if header.ends[0] == 1 && row.joint != Joint::Arrow {
                row.names.reverse();
            }
            return row;
        }
        if cells.len() <= header.columns {
            cells = header.ends.iter().filter_map(|&column| cells.get(column).copied()).collect();
        }
        cells.retain(|name| !name.is_empty());
        Row { span, names: cells, joint: Joint::Column }
    }

    /// Why it is no edge, if it is not.
    pub fn fault(&self) -> Option<Diagnostic> {
        let text = self.span.text();
        let has = |signs: &[&str]| {
            unquoted(text).any(|(at, _)| signs.iter().any(|sign| text[at..].starts_with(sign)))
        };
        let is_cut = self.span.source.text[self.span.range().end..].trim_start_matches(' ').starts_with('#');
        let (cause, mend) = match (self.joint, self.names.len()) {
            (Joint::Column | Joint::Networkx, 2) => return None,
            (_, count) if is_cut && (count < 2 || self.names.contains(&"")) => (
                phrase!("a `#` after a space starts a comment, which leaves this edge with one end"),
                phrase!("put a name that has a `#` in double quotes"),
            ),
            (Joint::Arrow, _) if self.names.contains(&"") => {
                (phrase!("an arrow has no node at one end"), phrase!("write `A -> B`"))
            }
            _ if text.contains(['<', '←']) && has(&["<-", "←"]) => (
                phrase!("an arrow points left"),
                phrase!("write each move from left to right, as in `A -> B`, and a line for each way"),
            ),
            _ if text.starts_with("% ") => (phrase!("`%` does not start a comment"), phrase!("write `#`")),
            _ if has_bullet(self) => (
                phrase!("this line starts with a bullet or a number of a list"),
                phrase!("take that away, and leave only `A -> B`"),
            ),
            (Joint::Arrow, _) if text.contains("--->") && has(&["--->"]) => {
                (phrase!("this arrow is too long"), phrase!("write `A -> B`"))
            }
            (Joint::Arrow, _) => return None,
            _ if text.contains(['-', '=']) && has(&[" -- ", " - ", "=>"]) => (
                phrase!("this is not an arrow that an edge list has"),
                phrase!("write `A -> B`; moves have a direction"),
            ),
            _ if self.names.first().is_some_and(|name| name.ends_with([':', '：'])) => (
                phrase!("this is not an edge"),
                phrase!("write one `A B` a line; `A: [B, C]` belongs under `graph` in a YAML spec"),
            ),
            (_, 2) => return None,
            (_, 0 | 1) => (
                phrase!("this line has one name, and an edge needs two"),
                phrase!("write `A B`, `A -> B` or `A,B`; put `#` before a title or a count"),
            ),
            _ => (
                phrase!("this line has more than two columns"),
                phrase!(
                    "write one `A B`, `A -> B` or `A,B` a line, with no weights; put `#` before a title or a comment"
                ),
            ),
        };
        Some(self.span.error(cause).hint(mend))
    }
}

/// In `1,2 B` the comma is part of a name, if only spaces cut every line of the file in two.
pub fn only_spaces(lines: &[Span]) -> bool {
    let two_names = |line: &Span| matches!(filled(line.text(), char::is_whitespace)[..], [a, b] if is_whole(a) && is_whole(b));
    lines.iter().any(|line| line.text().matches(SEPARATORS).count() != 1) && lines.iter().all(two_names)
}

fn is_whole(word: &str) -> bool {
    !word.starts_with(SEPARATORS) && !word.ends_with(SEPARATORS)
}

/// `write_edgelist` puts a dictionary of attributes after each edge.
fn of_networkx(text: &str) -> Option<Vec<&str>> {
    if !text.ends_with('}') {
        return None;
    }
    let mut cells = filled(text, |c| c.is_whitespace() || SEPARATORS.contains(&c));
    let is_dictionary = |last: &mut &str| *last == "{}" || last.starts_with("{'");
    (cells.len() == 3 && cells.pop_if(is_dictionary).is_some()).then_some(cells)
}

fn by_any_separator(text: &str) -> Vec<&str> {
    let by_space = || filled(text, char::is_whitespace);
    let signs = SEPARATORS.into_iter().filter(|&sign| text.contains(sign));
    let by_sign = signs.map(|sign| filled(text, |c| c == sign)).min_by_key(|names| names.len() != 2);
    match by_sign.as_deref() {
        Some(names @ [_, _]) => names.to_vec(),
        // `1,2 0,2` is two names with commas in them, and `A B;` is two and a stray sign.
        Some([both]) if !text.contains(',') => filled(both, char::is_whitespace),
        Some(names) if by_space().len() == 1 || !by_space().into_iter().all(is_whole) => names.to_vec(),
        _ => by_space(),
    }
}

/// `- `, `* `, `1. `, `1) `, `(1) `, `1、` and their kin.
fn has_bullet(row: &Row<'_>) -> bool {
    let Some(first) = row.names.first().filter(|first| !is_quoted(first)) else { return false };
    let after_number = first.trim_start_matches(['(', '（']).trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_number.len() < first.trim_start_matches(['(', '（']).len()
        && [". ", ") ", "）", "、", "．"]
            .iter()
            .any(|sign| after_number.strip_prefix(sign).is_some_and(|rest| !rest.is_empty()));
    // A row of a board may start like one, and then the other end is such a row too.
    let is_board = || {
        row.names
            .last()
            .is_some_and(|last| last.chars().count() == first.chars().count() && last.contains(' '))
    };
    is_numbered
        || first.starts_with(['•', '◦', '▪'])
        || (["- ", "* ", "+ ", "> ", "– ", "· "].iter().any(|sign| first.starts_with(sign)) && !is_board())
}
