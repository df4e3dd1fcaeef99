//! A position as a row of numbers, and the tracks that they and its value are on.
//!
//! The tracks of one number, before a move and in each part after it, are neighbours. That keeps diagrams small, and
//! lets a relation about one position be moved to another.

use std::sync::Arc;

use super::automaton::{Automaton, Track, Values, beyond_64_bits};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::PROOF_NUMBERS;
use crate::compile::Model;
use crate::expr::Value;
use crate::game::{Facts, Outcome, State};
use crate::phrase;
use crate::spec::Body;

/// The most parts that a move may leave.
pub const MOST_PARTS: usize = 4;
const TRACKS_PER_NUMBER: usize = 1 + MOST_PARTS;

/// What the value of a position is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Its [`worth`].
    Outcome,
    Grundy,
}

impl Kind {
    pub fn outcome(self, value: i128) -> Outcome {
        match (self, value) {
            (_, 0) => Outcome::Lose,
            (Kind::Outcome, 1) => Outcome::Draw,
            _ => Outcome::Win,
        }
    }

    pub fn of(self, facts: &Facts) -> Option<i64> {
        match self {
            Kind::Outcome => Some(worth(facts.outcome)),
            Kind::Grundy => facts.grundy.map(i64::from),
        }
    }
}

/// An outcome as a number, which is higher the better it is.
pub fn worth(outcome: Outcome) -> i64 {
    match outcome {
        Outcome::Lose => 0,
        Outcome::Draw => 1,
        Outcome::Win => 2,
    }
}

/// One number of a position.
pub struct Slot {
    /// As an expression reads it, such as `heaps[2]`.
    pub name: String,
    /// It is 0 or 1: a boolean, or whether the second player is to move.
    pub is_flag: bool,
}

pub struct Shape {
    /// Each variable but `turn`, with its value at the start.
    pub variables: Vec<(Arc<str>, Value)>,
    pub players: Option<[String; 2]>,
    pub slots: Vec<Slot>,
}

impl Shape {
    pub fn new(model: &Model, start: &State) -> Result<Self> {
        let spec = &model.spec;
        let Body::Rules { state, .. } = &spec.body else {
            return Err(spec
                .span
                .error(phrase!("a proof needs `state` and `moves`, and this game is a graph or a sum")));
        };
        if let Some(score) = spec.scored_at() {
            return Err(score.error(phrase!("a game played for points is out of reach of a proof")));
        }
        let players = spec.players.as_ref().map(|players| players.names.clone());
        let variables = start.variables()[..state.len()].to_vec();
        let mut slots = Vec::new();
        for ((name, value), binding) in variables.iter().zip(state) {
            if model.game.holds_set(name) {
                return Err(only_numbers(&binding.span));
            }
            add_slots(name, value, &binding.span, &mut slots)?;
        }
        slots.extend(players.as_ref().map(|_| Slot { name: "turn".to_owned(), is_flag: true }));
        Ok(Shape { variables, players, slots })
    }

    /// The tracks of a position.
    pub fn here(&self) -> Vec<Track> {
        (0..self.slots.len()).map(|slot| (slot * TRACKS_PER_NUMBER) as Track).collect()
    }

    /// The tracks of a part, from 0, after a move.
    pub fn after(&self, part: usize) -> Vec<Track> {
        self.here().into_iter().map(|track| track + 1 + part as Track).collect()
    }

    pub fn turn(&self) -> Option<Track> {
        self.players.as_ref().and(self.here().pop())
    }

    /// The track of a value: 0 is for that of the position, and the next for those of the parts.
    pub fn value(&self, index: usize) -> Track {
        (self.slots.len() * TRACKS_PER_NUMBER + index) as Track
    }

    /// The track for what a move is worth.
    pub fn result(&self) -> Track {
        self.value(TRACKS_PER_NUMBER)
    }

    /// A relation about a position and its value, as one about the position on `tracks` and the value of a part.
    pub fn moved(&self, relation: &Automaton, tracks: &[Track], part: usize) -> Automaton {
        relation.moved(|track| {
            tracks.get(track as usize / TRACKS_PER_NUMBER).copied().unwrap_or(self.value(1 + part))
        })
    }

    /// `None` if it has another shape.
    pub fn numbers(&self, state: &State) -> Option<Vec<i64>> {
        fn gather(value: &Value, like: &Value, numbers: &mut Vec<i64>) -> Option<()> {
            match (value.as_list(), like.as_list()) {
                (Some(items), Some(likes)) if items.len() == likes.len() => {
                    items.iter().zip(likes).try_for_each(|(item, like)| gather(item, like, numbers))
                }
                _ => value.as_int().map(|number| numbers.push(number)),
            }
        }
        let mut numbers = Vec::new();
        state
            .variables()
            .iter()
            .zip(&self.variables)
            .try_for_each(|((_, value), (_, like))| gather(value, like, &mut numbers))?;
        let turn = self.players.as_ref().zip(state.variables().last());
        numbers.extend(turn.map(|([_, second], (_, name))| i64::from(*name == Value::text(second))));
        Some(numbers)
    }

    /// A position and its value, on their own tracks.
    pub fn values(&self, numbers: &[i64], value: i64) -> Values {
        self.here().into_iter().zip(numbers.iter().copied()).chain([(self.value(0), value)]).collect()
    }

    /// The position that is on `tracks`.
    pub fn state(&self, values: &Values, tracks: &[Track]) -> Result<State> {
        fn fill(like: &Value, numbers: &mut impl Iterator<Item = i64>) -> Value {
            match like {
                Value::List(likes) => Value::list(likes.iter().map(|like| fill(like, numbers))),
                Value::Bool(_) => Value::Bool(numbers.next() != Some(0)),
                _ => Value::Int(numbers.next().unwrap_or(0)),
            }
        }
        let numbers =
            tracks.iter().map(|&track| i64::try_from(values.on(track)).map_err(|_| beyond_64_bits()));
        let mut numbers = numbers.collect::<Result<Vec<_>>>()?.into_iter();
        let mut variables = Vec::from_iter(
            self.variables.iter().map(|(name, like)| (name.clone(), fill(like, &mut numbers))),
        );
        variables.extend(
            self.players
                .as_ref()
                .map(|names| ("turn".into(), Value::text(&names[usize::from(numbers.next() != Some(0))]))),
        );
        Ok(State::Variables(variables))
    }
}

fn only_numbers(span: &Span) -> Diagnostic {
    span.error(phrase!("a proof needs a state of numbers, booleans and fixed lists of them"))
}

fn add_slots(name: &str, value: &Value, span: &Span, slots: &mut Vec<Slot>) -> Result<()> {
    match value {
        _ if slots.len() == PROOF_NUMBERS => {
            return Err(span.error(phrase!(
                "a proof takes at most {count} numbers in the state",
                count = PROOF_NUMBERS
            )));
        }
        Value::Int(_) | Value::Bool(_) => {
            slots.push(Slot { name: name.to_owned(), is_flag: matches!(value, Value::Bool(_)) })
        }
        Value::List(items) => items
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| add_slots(&format!("{name}[{index}]"), item, span, slots))?,
        _ => return Err(only_numbers(span)),
    }
    Ok(())
}
