//! Tells a name from a name with something stuck to it: a label, a comment, an attribute, another edge.
//!
//! Names may hold spaces and punctuation, as `Room 1` and `1,2` do. The file itself shows whether its names do: such
//! a name is at the head of one line and the tail of another, or all its names are alike. What is stuck to a name
//! is neither.

use std::borrow::Cow;

use indexmap::IndexMap;

use super::cells::{clean, is_quoted};
use super::row::{Joint, Row};
use crate::base::diag::{Diagnostic, Span};
use crate::phrase;

/// The most words of a name that are tried for being another.
const WORDS: usize = 8;

/// What opens a label. After the name of a node it does so even where other names have it. Each group is one kind of sign.
const LABEL_SIGNS: [&[&str]; 3] = [&[": ", " :", "："], &["[", "【"], &[" (", "（"]];
/// What opens a comment, a quotation or another node.
const OTHER_SIGNS: [&[&str]; 8] = [
    &[" //", " /*", "// ", "/* "],
    &[";", "；", "  "],
    &["{"],
    &["\"", "“", "”"],
    &[",", "，", "、"],
    &[" & ", " / ", " or ", "|"],
    &["//", " %", "% ", " -"],
    &["\t", "**", "`", ">", ":"],
];
/// What may join something to a node's name with no space, though many names have these too.
const JOINTS: [char; 5] = ['#', '(', '（', '/', '='];

/// Where a name stands in the file.
struct Uses<'a> {
    first: &'a Span,
    starts_a_line: bool,
    ends_a_line: bool,
    /// Whether it stands anywhere as someone typed it, with no quotes around it.
    is_bare: bool,
}

impl Uses<'_> {
    fn is_proven(&self) -> bool {
        self.starts_a_line && self.ends_a_line
    }
}

struct Names<'a>(IndexMap<Cow<'a, str>, Uses<'a>>);

/// An error for each name that is more than a name.
pub fn faults(rows: &[Row<'_>]) -> Vec<Diagnostic> {
    let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
    if rows.iter().all(|row| row.joint == Joint::Networkx || row.names.iter().all(is_plain)) {
        return Vec::new();
    }
    let names = Names::of(rows);
    let signs = LABEL_SIGNS.into_iter().chain(OTHER_SIGNS);
    let unusual_signs =
        Vec::from_iter(signs.filter(|signs| !names.usually(|name| place_of(signs, name).is_some())));
    let unusual_joints =
        Vec::from_iter(JOINTS.into_iter().filter(|&joint| !names.usually(|name| name.contains(joint))));
    let has_spaces = names.usually(|name| name.contains(' '));
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    let are_numbers = names.0.iter().all(|(name, uses)| !uses.starts_a_line || is_number(name));
    let is_more = |name: &str, uses: &Uses<'_>| {
        unusual_signs.iter().any(|signs| place_of(signs, name).is_some())
            || LABEL_SIGNS.iter().filter_map(|signs| place_of(signs, name)).any(|at| names.has(&name[..at]))
            || name.split_once(&unusual_joints[..]).is_some_and(|(first, _)| names.has(first))
            || (are_numbers && name.split_once(' ').is_some_and(|(first, _)| is_number(first)))
            || names.holds_another(name, uses, has_spaces)
    };
    let doubtful =
        names.0.iter().filter(|(name, uses)| uses.is_bare && !uses.is_proven() && is_more(name, uses));
    let two_edges = rows.iter().filter(|row| names.are_two_edges(row)).map(|row| row.span);
    doubtful.map(|(_, uses)| uses.first).chain(two_edges).take(super::MOST_FAULTS).map(two_readings).collect()
}

fn two_readings(line: &Span) -> Diagnostic {
    line.error(phrase!("a name here may have something stuck to it: a label, an attribute, a comment, a bullet or a second edge"))
        .hint(phrase!(
            "if so, give each move its own line with only its two nodes, and start a comment with `#`; for labels, write DOT, as in `digraph { A -> B [label=\"take 1\"] }`"
        ))
        .hint(phrase!("if it is all one name, put it in double quotes"))
}

/// Brackets round a whole name make it one, whatever they hold.
fn ungrouped(name: &str) -> &str {
    let is_in = |[open, close]: [char; 2]| name.starts_with(open) && name.find(close) == Some(name.len() - 1);
    match () {
        _ if is_in(['(', ')']) => "",
        _ if is_in(['[', ']']) || is_in(['{', '}']) => &name[..1],
        _ => name,
    }
}

/// Where the first of these signs stands in a name.
fn place_of(signs: &[&str], name: &str) -> Option<usize> {
    signs.iter().filter_map(|sign| ungrouped(name).find(sign)).min()
}

impl<'a> Names<'a> {
    fn of(rows: &[Row<'a>]) -> Self {
        let mut names = IndexMap::new();
        for row in rows {
            for (index, name) in row.names.iter().enumerate() {
                let unused =
                    Uses { first: row.span, starts_a_line: false, ends_a_line: false, is_bare: false };
                let uses = names.entry(clean(name)).or_insert(unused);
                uses.starts_a_line |= index == 0;
                uses.ends_a_line |= index + 1 == row.names.len();
                uses.is_bare |= row.joint != Joint::Networkx && !is_quoted(name);
            }
        }
        Self(names)
    }

    /// Whether the file shows that its names may be like this.
    fn usually(&self, is_like: impl Fn(&str) -> bool) -> bool {
        self.0.keys().all(|name| is_like(name))
            || self.0.iter().any(|(name, uses)| uses.is_proven() && is_like(name))
    }

    fn has(&self, name: &str) -> bool {
        self.0.contains_key(&*clean(name))
    }

    /// Whether it is the name of a node with more words, as in `A -> B take 1`, with a full stop, or with a bullet.
    fn holds_another(&self, name: &str, uses: &Uses<'_>, has_spaces: bool) -> bool {
        let is_short = |word: &str| word.chars().count() == 1 || word.parse::<i64>().is_ok();
        // Heaps may be written as `1 2 3`.
        if has_spaces && name.split_whitespace().all(is_short) {
            return false;
        }
        let gaps = || name.match_indices(char::is_whitespace).map(|(at, _)| at);
        let sentence = name.strip_suffix(['.', '。']).filter(|stem| !stem.contains('.'));
        let has_tail = gaps().take(WORDS).any(|at| self.has(&name[..at]))
            || (sentence.is_some_and(|stem| self.has(stem)) && !self.usually(|other| other.contains('.')));
        let item =
            name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['-', '*', '+', '.', ')']);
        let has_head = gaps().rev().take(WORDS).any(|at| self.has(&name[at..]))
            || (item.is_some_and(|item| item.starts_with(char::is_alphabetic) && self.has(item))
                && !self.usually(|other| other.starts_with(&name[..1])));
        let repeats = matches!(Vec::from_iter(name.split_whitespace())[..], [a, b] if a == b);
        let [may_have_tail, may_have_head] = [!uses.starts_a_line, !uses.ends_a_line];
        (may_have_tail && has_tail)
            || (may_have_head && has_head)
            || (may_have_tail && may_have_head && repeats)
    }

    /// `A B; B C`, in a file that does not show those to be two names.
    fn are_two_edges(&self, row: &Row<'_>) -> bool {
        let [from, to] = row.names[..] else { return false };
        if row.joint != Joint::Separator
            || !from.contains(' ')
            || is_quoted(from)
            || row.span.text().contains('\t')
        {
            return false;
        }
        let [[a, b], [c, d]] = [from, to]
            .map(|name| <[&str; 2]>::try_from(Vec::from_iter(name.split_whitespace())).unwrap_or([""; 2]));
        let is_linked = !a.is_empty() && (b == c || b == d || (a == c && a.chars().count() == 1));
        let is_proven = |name| self.0.get(&*clean(name)).is_some_and(Uses::is_proven);
        is_linked && !is_proven(from) && !is_proven(to)
    }
}
