//! The titles of an edge list's columns.

use super::cells::{SEPARATORS, between, between_arrows, clean, filled};
use crate::base::diag::Span;

/// The titles of the two columns, in pairs.
const HEADERS: [(&str, &str); 14] = [
    ("from", "to"),
    ("source", "target"),
    ("source", "destination"),
    ("src", "dst"),
    ("src", "dest"),
    ("tail", "head"),
    ("state", "next"),
    ("current", "next"),
    ("parent", "child"),
    ("position", "successor"),
    ("node", "successor"),
    ("起点", "终点"),
    ("从", "到"),
    ("源", "目标"),
];

/// The titles of a column that may say how the game ends after a row's move.
const RESULTS: [&str; 9] =
    ["result", "outcome", "winner", "score", "payoff", "value", "结果", "胜负", "得分"];

/// The lines of a title that may stand above them.
pub const TITLE_LINES: usize = 10;

pub struct Header {
    /// Its index among the lines that are not blank.
    pub index: usize,
    pub span: Span,
    pub separator: char,
    /// The columns that an edge leads from and to.
    pub ends: [usize; 2],
    pub columns: usize,
    pub results: Option<usize>,
    /// Whether its titles say which column is which.
    pub is_known: bool,
}

impl Header {
    pub fn among(lines: &[Span]) -> Option<Self> {
        let above = lines.iter().take(TITLE_LINES).take_while(|line| between_arrows(line.text()).is_none());
        above.enumerate().find_map(|(index, line)| {
            Self::by_its_words(index, line).or_else(|| Self::of_markdown(index, line))
        })
    }

    fn by_its_words(index: usize, line: &Span) -> Option<Self> {
        let text = line.text().to_lowercase();
        SEPARATORS.into_iter().chain([' ']).find_map(|separator| {
            let titles =
                if separator == ' ' { filled(&text, char::is_whitespace) } else { cells(&text, separator) };
            let column =
                |name: &str| titles.iter().position(|title| is_title(&clean(title.trim_matches('*')), name));
            let ends = HEADERS.iter().find_map(|(from, to)| Some([column(from)?, column(to)?]))?;
            let results = RESULTS.into_iter().find_map(column);
            let header = Self {
                index,
                span: line.clone(),
                separator,
                ends,
                columns: titles.len(),
                results,
                is_known: true,
            };
            // "Moves from A to B" is a title, not a header.
            (separator != ' ' || titles.len() == 2).then_some(header)
        })
    }

    /// What a row has in the column of results.
    pub fn result<'t>(&self, mut cells: impl Iterator<Item = &'t str>) -> Option<Box<str>> {
        Some(cells.nth(self.results?)?.trim()).filter(|cell| !cell.is_empty()).map(Box::from)
    }

    /// The row above `|---|---|` is a header, whatever it says.
    fn of_markdown(index: usize, line: &Span) -> Option<Self> {
        let below = line.source.text[line.range().end..].lines().nth(1)?;
        let is_rule = |cell: &&str| cell.contains('-') && cell.trim_matches([':', '-']).is_empty();
        let is_header = line.text().starts_with('|')
            && below.contains('|')
            && cells(below.trim(), '|').iter().all(is_rule);
        let columns = cells(line.text(), '|').len();
        (is_header && columns == 2).then(|| Self {
            index,
            span: line.clone(),
            separator: '|',
            ends: [0, 1],
            columns,
            results: None,
            is_known: false,
        })
    }
}

/// `from`, `From node` and `from_state` are all one title.
fn is_title(title: &str, word: &str) -> bool {
    let noun = title.strip_prefix(word).map(|rest| rest.trim_start_matches([' ', '_']));
    noun.is_some_and(|noun| ["", "node", "state", "position", "id"].contains(&noun))
}

/// The cells of a row of a table, without the bars that frame it.
pub fn cells(row: &str, separator: char) -> Vec<&str> {
    let inside =
        row.strip_prefix('|').filter(|_| separator == '|').map(|row| row.strip_suffix('|').unwrap_or(row));
    between(inside.unwrap_or(row), |c| c == separator)
}
