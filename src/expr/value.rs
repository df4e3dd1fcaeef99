//! Values outside the search: parameters, constants, and positions as people see them.

use std::fmt::{self, Write};
use std::sync::Arc;

/// A value of the expression language. Values of one type are ordered as in Python.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Value {
    /// An integer.
    Int(i64),
    /// `true` or `false`.
    Bool(bool),
    /// Text.
    Text(Arc<str>),
    /// A list or a tuple.
    List(Arc<[Value]>),
    /// Entries in the order written.
    Map(Arc<[(Value, Value)]>),
    /// A value in Conway's sense that an expression gave, as CGSuite spells it.
    Game(Arc<str>),
}

impl Value {
    /// How far its least number is below zero.
    pub(crate) fn below_zero(&self) -> i128 {
        match self {
            Value::Int(n) => -i128::from(*n),
            Value::List(items) => items.iter().map(Self::below_zero).max().unwrap_or(i128::MIN),
            _ => i128::MIN,
        }
    }

    /// Text.
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    /// A list or a tuple.
    pub fn list(items: impl IntoIterator<Item = Value>) -> Self {
        Self::List(items.into_iter().collect())
    }

    /// The number that an integer or a boolean counts as.
    pub fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(n) => Some(n),
            Self::Bool(b) => Some(i64::from(b)),
            _ => None,
        }
    }

    /// The items of a list or a tuple.
    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// How many values and characters it holds.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Int(_) | Self::Bool(_) => 1,
            Self::Text(text) | Self::Game(text) => 1 + text.len(),
            Self::List(items) => 1 + items.iter().map(Self::size).sum::<usize>(),
            Self::Map(entries) => {
                1 + entries.iter().map(|(key, value)| key.size() + value.size()).sum::<usize>()
            }
        }
    }

    pub(crate) fn is_truthy(&self) -> bool {
        match self {
            Self::Int(n) => *n != 0,
            Self::Bool(b) => *b,
            Self::Text(text) | Self::Game(text) => !text.is_empty(),
            Self::List(items) => !items.is_empty(),
            Self::Map(entries) => !entries.is_empty(),
        }
    }

    /// The cells of a board, in rows: the lines of a text, or a list of texts or of lists. A flat list of numbers is
    /// one row. Each character of a text is a cell, and so is each item of a row that is a list.
    pub(crate) fn board_cells(&self) -> Vec<Vec<String>> {
        let cell = |value: &Value| match value {
            Value::Bool(filled) => if *filled { "#" } else { "." }.to_owned(),
            _ => value.to_text(),
        };
        let characters = |text: &str| text.chars().map(String::from).collect();
        let row = |value: &Value| match value.as_list() {
            Some(cells) => cells.iter().map(cell).collect(),
            None => characters(&cell(value)),
        };
        match self.as_list() {
            Some(items) if items.iter().all(|item| item.as_int().is_none()) => {
                items.iter().map(row).collect()
            }
            Some(_) => vec![row(self)],
            None => cell(self).lines().map(characters).collect(),
        }
    }

    /// What `str(value)` gives: text as it is, and anything else as it is written.
    pub(crate) fn to_text(&self) -> String {
        match self {
            Self::Text(text) => text.to_string(),
            _ => self.to_string(),
        }
    }

    /// The value in as few characters as a node's label needs: `1,2,3`, `XO./...`, `(0,1) (1,2)`.
    pub(crate) fn brief(&self) -> String {
        let join = |items: &[Value], with, show: fn(&Value) -> String| {
            items.iter().map(show).collect::<Vec<_>>().join(with)
        };
        match self {
            Self::Text(text) if text.is_empty() => "∅".to_owned(),
            Self::List(items) => match items.first() {
                None => "∅".to_owned(),
                Some(Self::List(_)) => join(items, " ", |item| format!("({})", item.brief())),
                _ if items.iter().all(|item| matches!(item, Self::Text(_))) => join(items, "/", Self::brief),
                _ => join(items, ",", Self::brief),
            },
            Self::Bool(b) => b.to_string(),
            _ => self.to_text(),
        }
    }

    /// The value as it is in our JSON.
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Int(n) => (*n).into(),
            Self::Bool(b) => (*b).into(),
            Self::Text(text) | Self::Game(text) => text.as_ref().into(),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Map(entries) => {
                entries.iter().map(|(key, value)| (key.to_text(), value.to_json())).collect()
            }
        }
    }
}

/// The value as an expression writes it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { ", " };
        match self {
            Self::Int(n) => write!(f, "{n}"),
            Self::Bool(b) => f.write_str(if *b { "True" } else { "False" }),
            Self::Text(text) => write!(f, "'{}'", text.replace('\\', "\\\\").replace('\'', "\\'")),
            Self::Game(spelled) => f.write_str(spelled),
            Self::List(items) => {
                f.write_char('[')?;
                items.iter().enumerate().try_for_each(|(i, item)| write!(f, "{}{item}", comma(i)))?;
                f.write_char(']')
            }
            Self::Map(entries) => {
                f.write_char('{')?;
                entries.iter().enumerate().try_for_each(|(i, (k, v))| write!(f, "{}{k}: {v}", comma(i)))?;
                f.write_char('}')
            }
        }
    }
}
