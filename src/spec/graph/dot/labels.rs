//! The text that Graphviz shows for a label. Cells of a record or a table have ` | ` between them.

use html_escape::decode_html_entities;

use super::tokens::Token;
use crate::base::limits::NESTING;

/// What `\N`, `\T` and their kin stand for.
pub type Names<'a> = [(char, &'a str)];

/// Rows of cells.
type Grid = Vec<Vec<String>>;

pub fn shown(label: &Token, names: &Names<'_>) -> String {
    match label {
        Token::Html(html) => of_html(html),
        Token::Id(text) => unescaped(&decode_html_entities(&named(text, names))).trim().to_owned(),
        _ => String::new(),
    }
}

/// The fields of a record stand side by side if `across` is set, and each pair of braces turns that.
pub fn of_record(label: &str, names: &Names<'_>, across: bool) -> String {
    joined(fields(&mut named(label, names).chars(), across, 0))
}

fn named(text: &str, names: &Names<'_>) -> String {
    let mut named = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let escaped = if c == '\\' { chars.next() } else { None };
        match names.iter().find(|(letter, _)| Some(*letter) == escaped) {
            Some((_, name)) => named.push_str(name),
            None => named.extend([c].into_iter().chain(escaped)),
        }
    }
    named
}

fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        plain.push(match if c == '\\' { chars.next() } else { None } {
            Some('n' | 'l' | 'r') => '\n',
            Some(escaped) => escaped,
            None if c == '\u{a0}' => ' ',
            None => c,
        });
    }
    plain
}

/// Reads fields up to the closing brace.
fn fields(chars: &mut std::str::Chars<'_>, across: bool, depth: usize) -> Grid {
    let mut whole = Grid::new();
    let mut text = String::new();
    let mut inner = None;
    loop {
        match chars.next() {
            Some('\\') => text.extend(['\\'].into_iter().chain(chars.next())),
            Some('<') => drop(chars.find(|&c| c == '>')),
            Some('{') if depth < NESTING => inner = Some(fields(chars, !across, depth + 1)),
            end @ (Some('|' | '}') | None) => {
                let cell =
                    unescaped(&decode_html_entities(std::mem::take(&mut text).trim())).trim_end().to_owned();
                append(&mut whole, inner.take().unwrap_or_else(|| vec![vec![cell]]), across);
                if end != Some('|') {
                    return whole;
                }
            }
            Some(c) => text.push(c),
        }
    }
}

fn append(whole: &mut Grid, field: Grid, across: bool) {
    if !across {
        return whole.extend(field);
    }
    whole.resize(whole.len().max(field.len()), Vec::new());
    whole.iter_mut().zip(field).for_each(|(row, more)| row.extend(more));
}

fn joined(grid: Grid) -> String {
    Vec::from_iter(grid.iter().map(|row| row.join(" | "))).join("\n")
}

fn of_html(html: &str) -> String {
    let mut grid: Grid = vec![vec![String::new()]];
    let mut pieces = html.split('<');
    let mut words = pieces.next();
    // Whether the last cell is one that no `<td>` has opened yet.
    let mut is_fresh = true;
    while let Some(text) = words {
        let row = grid.last_mut().expect("there is always a row");
        let cell = row.last_mut().expect("a row always has a cell");
        cell.push_str(&decode_html_entities(&text.replace(['\n', '\t'], "")));
        let Some(piece) = pieces.next() else { break };
        let (tag, after) = piece.split_once('>').unwrap_or((piece, ""));
        words = Some(after);
        match tag.split(|c: char| !c.is_alphabetic()).next().unwrap_or("").to_lowercase().as_str() {
            "br" => cell.push('\n'),
            "td" if !std::mem::take(&mut is_fresh) => row.push(String::new()),
            "tr" if !std::mem::replace(&mut is_fresh, true) => grid.push(vec![String::new()]),
            _ => {}
        }
    }
    grid.iter_mut().flatten().for_each(|cell| *cell = cell.replace('\u{a0}', " ").trim().to_owned());
    joined(grid)
}
