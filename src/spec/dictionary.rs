//! The Chinese of the built-in games, which `chinese.yaml` holds.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::yaml::{self, Excerpt};
use crate::base::diag::{Result, Source};
use crate::base::world::Nothing;

/// A section of the dictionary.
#[derive(Clone, Copy)]
pub enum Subject {
    Players,
    Axes,
    Texts,
}

/// The Chinese by the English.
type Section = HashMap<String, String>;

static SECTIONS: LazyLock<HashMap<String, Section>> =
    LazyLock::new(|| read().expect("the dictionary is a map of maps of text"));

fn read() -> Result<HashMap<String, Section>> {
    let source = Source::new("chinese.yaml", include_str!("chinese.yaml"));
    let root = yaml::parse(Excerpt::whole(&source), &Nothing, &mut Vec::new())?;
    let mut sections = HashMap::<String, Section>::new();
    for section in root.entries("")? {
        let texts = sections.entry(section.key.clone()).or_default();
        for entry in section.value.entries("")? {
            texts.insert(entry.key.clone(), entry.value.text()?.to_owned());
        }
    }
    Ok(sections)
}

impl Subject {
    fn section(self) -> &'static Section {
        &SECTIONS[match self {
            Self::Players => "players",
            Self::Axes => "axes",
            Self::Texts => "texts",
        }]
    }

    pub fn chinese(self, english: &str) -> Option<&'static str> {
        self.section().get(english).map(String::as_str)
    }
}

/// What figures in any language may call the player that one of them calls `name`.
pub fn names_of_player(name: &str) -> Vec<&str> {
    let is_named = |(english, chinese): &(&String, &String)| *english == name || *chinese == name;
    match Subject::Players.section().iter().find(is_named) {
        Some((english, chinese)) => vec![english, chinese],
        None => vec![name],
    }
}
