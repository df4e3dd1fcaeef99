//! A position as a row of numbers, and the tracks that they and its value are on.
//!
//! The tracks of one number, before a move and in each part after it, are neighbours. That keeps diagrams small, and
//! lets a relation about one position be moved to another. A free parameter is one more number, which no move changes.

use std::ops::Range;
use std::sync::Arc;

use super::algebra::{Algebra, beyond};
use super::automaton::{Automaton, Track, Values, beyond_64_bits};
use super::linear::Linear;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::PROOF_NUMBERS;
use crate::compile::Model;
use crate::expr::Value;
use crate::game::{Facts, Outcome, State};
use crate::phrase;
use crate::spec::Body;

/// The most parts that a move may leave.
pub const MOST_PARTS: usize = 4;
const TRACKS_PER_SLOT: usize = 1 + MOST_PARTS;
/// The variable that stands for all the other items of a list, beside one of them. No spec can have this name.
pub const OTHERS: &str = "#others";

/// What the value of a position is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// Its [`worth`].
    Outcome,
    Grundy,
}

impl ValueKind {
    pub fn outcome(self, value: i128) -> Outcome {
        match (self, value) {
            (_, 0) => Outcome::Lose,
            (ValueKind::Outcome, 1) => Outcome::Draw,
            _ => Outcome::Win,
        }
    }

    pub fn of(self, facts: &Facts) -> Option<i64> {
        match self {
            ValueKind::Outcome => Some(worth(facts.outcome)),
            ValueKind::Grundy => facts.grundy.map(i64::from),
        }
    }

    /// Where the value on a track stands for this outcome.
    pub fn means(self, algebra: &Algebra, track: Track, outcome: Outcome) -> Result<Automaton> {
        let value = Linear::on(track);
        match (self, outcome) {
            (ValueKind::Outcome, _) => algebra.equal(&value, &i128::from(worth(outcome)).into()),
            (ValueKind::Grundy, Outcome::Win) => algebra.below(&0.into(), &value),
            (ValueKind::Grundy, Outcome::Lose) => algebra.equal(&value, &0.into()),
            (ValueKind::Grundy, Outcome::Draw) => Ok(algebra.truth(false)),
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
pub struct Number {
    /// As an expression reads it, such as `heaps[2]`.
    pub name: String,
    pub role: Role,
    /// Its places among the tracks of a position: one, or those of its quotient and its remainder.
    pub slots: Range<usize>,
}

impl Number {
    /// Whether it is this variable, or an item of it.
    pub fn belongs_to(&self, variable: &str) -> bool {
        self.name.split('[').next() == Some(variable)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Count,
    /// It is 0 or 1: a boolean, or whether the second player is to move.
    Flag,
    /// It has `own` in the game that was solved, and may be any from `least` up.
    Parameter {
        own: i64,
        least: i64,
    },
    /// See [`OTHERS`].
    Others,
}

pub struct Shape {
    /// Each variable but `turn`, with its value at the start.
    pub variables: Vec<(Arc<str>, Value)>,
    pub players: Option<[String; 2]>,
    /// The free parameters come first, and `turn` last.
    pub numbers: Vec<Number>,
    pub modulus: Option<Linear>,
}

impl Shape {
    /// The `free` parameters are numbers that are not below 0.
    pub fn new(model: &Model, start: &State, free: &[String]) -> Result<Self> {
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
        let mut numbers = Vec::new();
        for name in free {
            let own = spec.params[name].value.as_int().ok_or_else(beyond)?;
            push(name, Role::Parameter { own, least: own.min(1) }, &mut numbers);
        }
        for ((name, value), binding) in variables.iter().zip(state) {
            if model.game.holds_set(name) {
                return Err(only_numbers(&binding.span));
            }
            add_numbers(name, value, &binding.span, &mut numbers)?;
        }
        if players.is_some() {
            push("turn", Role::Flag, &mut numbers);
        }
        Ok(Shape { variables, players, numbers, modulus: None })
    }

    /// Whether a term, on the tracks of a shape with no modulus, can be one.
    pub fn can_divide_by(&self, term: &Linear) -> bool {
        let params = &self.here()[..self.params().count()];
        term.as_constant().is_none()
            && term.weights.iter().all(|(track, &weight)| weight > 0 && params.contains(track))
    }

    /// The same position, with each number that can be of any size as its quotient and its remainder by such a term.
    pub fn divided_by(mut self, modulus: &Linear) -> Result<Self> {
        let (mut slots, mut weights) = (0, Vec::new());
        for (track, number) in self.here().into_iter().zip(&mut self.numbers) {
            let weight = modulus.weights.get(&track);
            weights.extend(weight.map(|&weight| ((slots * TRACKS_PER_SLOT) as Track, weight)));
            let is_whole = weight.is_some() || matches!(number.role, Role::Flag | Role::Others);
            number.slots = slots..slots + if is_whole { 1 } else { 2 };
            slots = number.slots.end;
        }
        self.modulus = Some(Linear { constant: modulus.constant, ..Linear::weighing(weights) });
        // The modulus must be above 0 at the least values, and so at all. The game's own may be such values.
        if self.modulus_at(|_, least| least) < 1 {
            for number in &mut self.numbers {
                if let Role::Parameter { own, least } = &mut number.role {
                    *least = *own;
                }
            }
        }
        if self.modulus_at(|own, _| own) < 1 { Err(beyond()) } else { Ok(self) }
    }

    /// Where each parameter has the one that is chosen of its own value and its least. It is 1 if there is none.
    fn modulus_at(&self, choose: fn(i64, i64) -> i64) -> i128 {
        let value = |number: &Number| match number.role {
            Role::Parameter { own, least } => {
                Some(((number.slots.start * TRACKS_PER_SLOT) as Track, choose(own, least)))
            }
            _ => None,
        };
        self.modulus
            .as_ref()
            .map_or(1, |modulus| modulus.at(&self.numbers.iter().filter_map(value).collect()))
    }

    pub fn params(&self) -> impl Iterator<Item = &Number> {
        self.numbers.iter().take_while(|number| matches!(number.role, Role::Parameter { .. }))
    }

    pub fn has_params(&self) -> bool {
        self.params().next().is_some()
    }

    /// Whether its list stands for one of any length.
    pub fn has_others(&self) -> bool {
        self.numbers.iter().any(|number| number.role == Role::Others)
    }

    /// The name of a number, in which the one item of such a list stands for any.
    pub fn called(&self, number: &Number) -> String {
        if self.has_others() { number.name.replacen("[0]", "[i]", 1) } else { number.name.clone() }
    }

    fn slots(&self) -> usize {
        self.numbers.last().map_or(0, |last| last.slots.end)
    }

    /// The tracks of a position.
    pub fn here(&self) -> Vec<Track> {
        (0..self.slots()).map(|slot| (slot * TRACKS_PER_SLOT) as Track).collect()
    }

    /// The same, without those of the free parameters.
    pub fn of_state(&self) -> Vec<Track> {
        self.here().split_off(self.params().last().map_or(0, |last| last.slots.end))
    }

    /// Each number of the position that is on `tracks`.
    pub fn terms(&self, algebra: &Algebra, tracks: &[Track]) -> Vec<Linear> {
        self.numbers.iter().map(|number| algebra.on(&tracks[number.slots.clone()])).collect()
    }

    /// Where the position on `tracks` has these numbers.
    pub fn holds(&self, algebra: &Algebra, tracks: &[Track], terms: &[Linear]) -> Result<Automaton> {
        let each = self.numbers.iter().zip(terms).skip(self.params().count());
        algebra.all(each.map(|(number, term)| algebra.puts(term, &tracks[number.slots.clone()])))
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
        (self.slots() * TRACKS_PER_SLOT + index) as Track
    }

    /// The track for what a move is worth.
    pub fn result(&self) -> Track {
        self.value(TRACKS_PER_SLOT)
    }

    /// A relation about a position and its value, as one about the position on `tracks` and the value of a part.
    pub fn moved(&self, relation: &Automaton, tracks: &[Track], part: usize) -> Automaton {
        relation.moved(|track| {
            tracks.get(track as usize / TRACKS_PER_SLOT).copied().unwrap_or(self.value(1 + part))
        })
    }

    /// What is on each track of a position of the game that was solved. `None` if it has another shape.
    pub fn row(&self, state: &State) -> Option<Vec<i64>> {
        fn gather(value: &Value, like: &Value, numbers: &mut Vec<i64>) -> Option<()> {
            match (value.as_list(), like.as_list()) {
                (Some(items), Some(likes)) if items.len() == likes.len() => {
                    items.iter().zip(likes).try_for_each(|(item, like)| gather(item, like, numbers))
                }
                _ => value.as_int().map(|number| numbers.push(number)),
            }
        }
        let own =
            |param: &Number| if let Role::Parameter { own, .. } = param.role { Some(own) } else { None };
        let mut numbers = Vec::from_iter(self.params().filter_map(own));
        state
            .variables()
            .iter()
            .zip(&self.variables)
            .try_for_each(|((_, value), (_, like))| gather(value, like, &mut numbers))?;
        let turn = self.players.as_ref().zip(state.variables().last());
        numbers.extend(turn.map(|([_, second], (_, name))| i64::from(*name == Value::text(second))));
        let modulus = i64::try_from(self.modulus_at(|own, _| own)).ok()?;
        let slots = |(number, own): (&Number, i64)| match number.slots.len() {
            1 => vec![own],
            _ => vec![own.div_euclid(modulus), own.rem_euclid(modulus)],
        };
        Some(self.numbers.iter().zip(numbers).flat_map(slots).collect())
    }

    /// Each number of the position that is on `tracks`.
    pub fn read(&self, values: &Values, tracks: &[Track]) -> Result<Vec<i128>> {
        let modulus = self.modulus.as_ref().map_or(1, |modulus| modulus.at(values));
        let read = |number: &Number| {
            let mut digits = tracks[number.slots.clone()].iter().map(|&track| values.on(track));
            digits
                .try_fold(0, |high: i128, low| high.checked_mul(modulus)?.checked_add(low))
                .ok_or_else(beyond_64_bits)
        };
        self.numbers.iter().map(read).collect()
    }

    /// A position and its value, on their own tracks.
    pub fn values(&self, row: &[i64], value: i64) -> Values {
        self.here().into_iter().zip(row.iter().copied()).chain([(self.value(0), value)]).collect()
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
        let numbers = self.read(values, tracks)?.into_iter().skip(self.params().count());
        let numbers = numbers.map(|number| i64::try_from(number).map_err(|_| beyond_64_bits()));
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

fn push(name: &str, role: Role, numbers: &mut Vec<Number>) {
    numbers.push(Number { name: name.to_owned(), role, slots: numbers.len()..numbers.len() + 1 });
}

fn add_numbers(name: &str, value: &Value, span: &Span, numbers: &mut Vec<Number>) -> Result<()> {
    match value {
        _ if numbers.len() == PROOF_NUMBERS => {
            return Err(span.error(phrase!(
                "a proof takes at most {count} numbers in the state",
                count = PROOF_NUMBERS
            )));
        }
        Value::Int(_) => push(name, if name == OTHERS { Role::Others } else { Role::Count }, numbers),
        Value::Bool(_) => push(name, Role::Flag, numbers),
        Value::List(items) => items
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| add_numbers(&format!("{name}[{index}]"), item, span, numbers))?,
        _ => return Err(only_numbers(span)),
    }
    Ok(())
}
