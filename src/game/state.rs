//! A position as people see it.

use std::fmt;
use std::sync::Arc;

use crate::expr::Value;

/// A position, as the values of its variables. States of one game are ordered by their values, as Python orders tuples.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum State {
    /// Each variable and its value; `turn` comes last, in a game with players.
    Variables(Vec<(Arc<str>, Value)>),
    /// The parts of a game that splits, has several tokens, or is a `sum`.
    Parts(Vec<State>),
    /// Such parts, and the player who is to move in one of them.
    Turn(Box<State>, Arc<str>),
}

impl State {
    /// The state as it is in our JSON.
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Variables(variables) => {
                variables.iter().map(|(name, value)| (name.to_string(), value.to_json())).collect()
            }
            Self::Parts(parts) => {
                serde_json::json!({ "parts": parts.iter().map(Self::to_json).collect::<Vec<_>>() })
            }
            Self::Turn(parts, player) => {
                let mut json = parts.to_json();
                json["turn"] = player.as_ref().into();
                json
            }
        }
    }

    /// The variables, of which a position with parts has none.
    pub fn variables(&self) -> &[(Arc<str>, Value)] {
        match self {
            Self::Variables(variables) => variables,
            Self::Parts(_) | Self::Turn(..) => &[],
        }
    }
}

/// `heaps = [1, 2], turn = 'A'`, and `(pins = 3) + (pins = 4)` for parts.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Variables(variables) => variables
                .iter()
                .map(|(name, value)| format!("{name} = {value}"))
                .collect::<Vec<_>>()
                .join(", "),
            Self::Turn(parts, player) => format!("{parts}, turn = {}", Value::text(player)),
            Self::Parts(parts) => match &parts[..] {
                [] => "∅".to_owned(),
                [only] => only.to_string(),
                _ => parts.iter().map(|part| format!("({part})")).collect::<Vec<_>>().join(" + "),
            },
        })
    }
}
