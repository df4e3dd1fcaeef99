//! The games in `specs/`, embedded in the program.

use std::sync::Arc;

use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::base::words::{Control, Phrase, closest};
use crate::phrase;

/// A game of the catalogue. [`Spec::builtin`](crate::Spec::builtin) reads it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Builtin {
    /// The kind of game, such as `heaps`.
    pub family: &'static str,
    /// What a spec's `use` calls it.
    pub name: &'static str,
    /// Its spec.
    pub text: &'static str,
}

impl Builtin {
    /// Sorted by family, then by name.
    pub const ALL: &'static [Builtin] = include!(concat!(env!("OUT_DIR"), "/builtins.rs"));

    pub(crate) fn find(name: &str) -> Option<&'static Builtin> {
        Self::ALL.iter().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    /// Its text, as a spec that uses it at this place reads it.
    pub(super) fn source(&self, used_at: Option<&Span>) -> Arc<Source> {
        let name = format!("<built-in {}>", self.name);
        Arc::new(Source { name, text: self.text.to_owned(), used_at: used_at.cloned(), private: false })
    }

    /// Whether a place is in the text of any game, which may also be a file that copies it whole.
    pub(crate) fn holds(place: &Span) -> bool {
        Self::ALL.iter().any(|game| game.text == place.source.text)
    }

    /// What a family is called, as a heading.
    pub fn heading(family: &str) -> Option<Phrase> {
        Some(match family {
            "boards" => phrase!("Boards"),
            "coins" => phrase!("Coins"),
            "cycles" => phrase!("Games with cycles"),
            "graphs" => phrase!("Graphs"),
            "heaps" => phrase!("Several heaps"),
            "one-heap" => phrase!("One heap"),
            "points" => phrase!("Games played for points"),
            "splitting" => phrase!("Games that split"),
            "trees" => phrase!("Payoffs and chance"),
            "values" => phrase!("Values"),
            _ => return None,
        })
    }

    /// The game of this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Builtin> {
        let missing =
            || Diagnostic::error(phrase!("there is no built-in game `{name}`", name)).hint(Self::hint(name));
        Self::find(name).ok_or_else(missing)
    }

    /// What to tell someone who asked for a game that there is not.
    pub fn hint(name: &str) -> Phrase {
        let names: Vec<&str> = Self::ALL.iter().map(|game| game.name).collect();
        match closest(name, &names) {
            Some(near) => phrase!("did you mean the built-in game `{near}`?", near),
            None => phrase!("{list} names the built-in games", list = Control::List),
        }
    }
}
