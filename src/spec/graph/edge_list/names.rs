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

#[derive(Clone, Copy)]
enum Slip {
    Comment,
    Label,
    SeveralNodes,
    SecondEdge,
    Quote,
    Bullet,
}

/// When a sign is taken for no part of a name.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    Always,
    /// Unless the file's names have it; and even then, if it follows a node's whole name.
    Strong,
    /// Unless the file's names have it.
    Usual,
    /// Only if the file's names do not have it, and it follows a node's whole name.
    Weak,
}

struct Sign {
    spellings: &'static [&'static str],
    doubt: Doubt,
    slip: Slip,
}

const SIGNS: [Sign; 12] = [
    Sign { spellings: &[" //", " /*", "// ", "/* "], doubt: Doubt::Always, slip: Slip::Comment },
    Sign { spellings: &[";", "；", "  "], doubt: Doubt::Usual, slip: Slip::SecondEdge },
    Sign { spellings: &[": ", " :", "："], doubt: Doubt::Strong, slip: Slip::Label },
    Sign { spellings: &["[", "【"], doubt: Doubt::Strong, slip: Slip::Label },
    Sign { spellings: &[" (", "（"], doubt: Doubt::Strong, slip: Slip::Label },
    Sign { spellings: &["{"], doubt: Doubt::Usual, slip: Slip::SeveralNodes },
    Sign { spellings: &["\"", "“", "”"], doubt: Doubt::Usual, slip: Slip::Quote },
    Sign { spellings: &[",", "，", "、"], doubt: Doubt::Usual, slip: Slip::SeveralNodes },
    Sign { spellings: &[" & ", " / ", " or ", "|"], doubt: Doubt::Usual, slip: Slip::SeveralNodes },
    Sign { spellings: &["//", " %", "% ", " -"], doubt: Doubt::Usual, slip: Slip::Comment },
    Sign { spellings: &["\t", "**", "`", ">", ":"], doubt: Doubt::Usual, slip: Slip::Label },
    Sign { spellings: &["#", "(", "/", "="], doubt: Doubt::Weak, slip: Slip::Label },
];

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
    let usual = SIGNS.each_ref().map(|sign| names.usually(|name| sign.place_in(name).is_some()));
    let has_spaces = names.usually(|name| name.contains(' '));
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    let are_numbers = names.0.iter().all(|(name, uses)| !uses.starts_a_line || is_number(name));
    let slip = |name: &str, uses: &Uses<'_>| {
        let by_sign =
            SIGNS.iter().zip(usual).find(|(sign, is_usual)| names.is_stuck(name, uses, sign, *is_usual));
        let follows_number = are_numbers && name.split_once(' ').is_some_and(|(first, _)| is_number(first));
        by_sign
            .map(|(sign, _)| sign.slip)
            .or(follows_number.then_some(Slip::Label))
            .or_else(|| names.by_words(name, uses, has_spaces))
    };
    let bare = names.0.iter().filter(|(name, uses)| uses.is_bare && !is_plain(&&***name));
    let slips = bare.filter_map(|(name, uses)| Some(slip(name, uses)?.at(uses.first)));
    slips.chain(rows.iter().filter_map(|row| names.two_edges(row))).take(super::MOST_FAULTS).collect()
}

impl Sign {
    fn place_in(&self, name: &str) -> Option<usize> {
        // Brackets round a whole name make it one, whatever they hold.
        let is_group = ["()", "[]", "{}"]
            .iter()
            .any(|pair| name.starts_with(&pair[..1]) && name.find(&pair[1..]) == Some(name.len() - 1));
        let outside = if !is_group {
            name
        } else if name.starts_with('(') {
            ""
        } else {
            &name[..1]
        };
        self.spellings.iter().filter_map(|spelling| outside.find(spelling)).min()
    }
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

    fn is_stuck(&self, name: &str, uses: &Uses<'_>, sign: &Sign, is_usual: bool) -> bool {
        let Some(at) = sign.place_in(name) else { return false };
        match sign.doubt {
            Doubt::Always => true,
            _ if uses.is_proven() => false,
            Doubt::Strong => !is_usual || self.has(&name[..at]),
            Doubt::Usual => !is_usual,
            Doubt::Weak => !is_usual && self.has(&name[..at]),
        }
    }

    /// Words before or after the name of a node, as in `A -> B take 1`, or a full stop after it.
    fn by_words(&self, name: &str, uses: &Uses<'_>, has_spaces: bool) -> Option<Slip> {
        let is_heaps = has_spaces
            && name.split_whitespace().all(|word| word.chars().count() == 1 || word.parse::<i64>().is_ok());
        if uses.is_proven() || is_heaps {
            return None;
        }
        let gaps = || name.match_indices(char::is_whitespace).map(|(at, _)| at);
        let has_tail = !uses.starts_a_line && gaps().take(WORDS).any(|at| self.has(&name[..at]));
        let has_head = !uses.ends_a_line && gaps().rev().take(WORDS).any(|at| self.has(&name[at..]));
        let sentence = name.strip_suffix(['.', '。']).filter(|stem| stem.chars().all(char::is_alphanumeric));
        let is_middle = !uses.starts_a_line && !uses.ends_a_line;
        let repeats = matches!(Vec::from_iter(name.split_whitespace())[..], [a, b] if a == b);
        let unbulleted =
            name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['-', '*', '+', '.', ')']);
        let has_bullet =
            unbulleted.is_some_and(|rest| rest.starts_with(char::is_alphabetic) && self.has(rest));
        match () {
            _ if is_middle && (has_tail || has_head || repeats) => Some(Slip::SecondEdge),
            _ if has_bullet && !uses.ends_a_line && !self.usually(|other| other.starts_with(&name[..1])) => {
                Some(Slip::Bullet)
            }
            _ if has_tail || has_head => Some(Slip::Label),
            _ if !uses.starts_a_line
                && sentence.is_some_and(|stem| self.has(stem))
                && !self.usually(|name| name.contains('.')) =>
            {
                Some(Slip::Label)
            }
            _ => None,
        }
    }

    /// `A B; B C`, in a file that does not show those to be two names.
    fn two_edges(&self, row: &Row<'_>) -> Option<Diagnostic> {
        let [from, to] = row.names[..] else { return None };
        if row.joint != Joint::Separator
            || !from.contains(' ')
            || is_quoted(from)
            || row.span.text().contains('\t')
        {
            return None;
        }
        let [[a, b], [c, d]] = [from, to]
            .map(|name| <[&str; 2]>::try_from(Vec::from_iter(name.split_whitespace())).unwrap_or([""; 2]));
        let is_linked = !a.is_empty() && (b == c || b == d || (a == c && a.chars().count() == 1));
        let is_proven = |name| self.0.get(&*clean(name)).is_some_and(Uses::is_proven);
        (is_linked && !is_proven(from) && !is_proven(to)).then(|| Slip::SecondEdge.at(row.span))
    }
}

impl Slip {
    fn at(self, line: &Span) -> Diagnostic {
        let (cause, mend) = match self {
            Slip::Comment => (
                phrase!("a comment or a label here would become part of a name"),
                phrase!("start a comment with `#`, and leave a label out"),
            ),
            Slip::Label => (
                phrase!("a label or an attribute here would become part of a name"),
                phrase!(
                    "leave it out, or put `#` before it; for labels, write DOT, as in `digraph { A -> B [label=\"take 1\"] }`"
                ),
            ),
            Slip::SeveralNodes => (
                phrase!("an arrow leads to or from several nodes, or this is a label"),
                phrase!("give each move its own line, with only its two nodes"),
            ),
            Slip::SecondEdge => (
                phrase!("there is a second edge, or a comment, on this line"),
                phrase!("give each move its own line, and start a comment with `#`"),
            ),
            Slip::Bullet => {
                (phrase!("a bullet or a number here would become part of a name"), phrase!("take it away"))
            }
            Slip::Quote => (
                phrase!("a quote here does not go round a whole name"),
                phrase!("close it, and leave out what follows the name"),
            ),
        };
        line.error(cause).hint(mend).hint(phrase!("if it is all one name, put it in double quotes"))
    }
}
