//! The attributes of DOT that say something about the game. The others only say how to draw it.

use std::sync::Arc;

use super::tokens::Token;

const KEPT: [&str; 18] = [
    "bgcolor",
    "labelloc",
    "label",
    "xlabel",
    "headlabel",
    "taillabel",
    "class",
    "style",
    "shape",
    "width",
    "color",
    "fillcolor",
    "fontcolor",
    "dir",
    "arrowhead",
    "arrowtail",
    "key",
    "rankdir",
];

/// Cheap to copy, as most nodes and edges have just the defaults.
#[derive(Clone, Default)]
pub struct Attributes(Option<Arc<Vec<Attribute>>>);

#[derive(Clone)]
struct Attribute {
    key: &'static str,
    value: Arc<Token>,
}

/// The ways in which an edge has an arrow.
#[derive(Clone, Copy, PartialEq)]
pub struct Arrows {
    pub forward: bool,
    pub back: bool,
}

impl Attributes {
    pub fn set(&mut self, key: &str, value: impl Into<Arc<Token>>) {
        let Some(&key) = KEPT.iter().find(|kept| **kept == key) else { return };
        let entries = Arc::make_mut(self.0.get_or_insert_default());
        entries.retain(|own| own.key != key);
        entries.push(Attribute { key, value: value.into() });
    }

    /// Sets all that `newer` has.
    pub fn update(&mut self, newer: &Attributes) {
        if self.0.is_none() {
            return self.clone_from(newer);
        }
        newer
            .0
            .iter()
            .flat_map(|entries| entries.iter())
            .for_each(|new| self.set(new.key, new.value.clone()));
    }

    pub fn get(&self, key: &str) -> Option<&Token> {
        self.0.as_ref()?.iter().find(|own| own.key == key).map(|own| &*own.value)
    }

    /// Empty where it is not set.
    pub fn text(&self, key: &str) -> &str {
        match self.get(key) {
            Some(Token::Id(text) | Token::Html(text)) => text,
            _ => "",
        }
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.text("class").split_whitespace()
    }

    pub fn has_style(&self, style: &str) -> bool {
        self.text("style").split([',', ' ']).any(|own| own == style)
    }

    pub fn is_invisible(&self) -> bool {
        self.has_style("invis") || self.has_style("invisible")
    }

    /// Whether it says that it is no part of the game.
    pub fn is_decoration(&self) -> bool {
        self.classes().any(|class| class == "legend" || class == "decoration")
    }

    pub fn arrows(&self) -> Arrows {
        let dir = self.text("dir");
        Arrows {
            forward: !["back", "none"].contains(&dir) && self.text("arrowhead") != "none",
            back: ["back", "both"].contains(&dir) && self.text("arrowtail") != "none",
        }
    }
}
