//! Other values for a game's parameters. With them in the sample, a formula cannot lean on an accident of one instance.

use super::hashes::mix;
use super::instances::{NewValue, natural, of_rules, sizes};
use super::sample::SolvedGame;
use crate::expr::Value;
use crate::spec::Spec;

/// How many other starts are drawn.
const STARTS: usize = 12;
/// A number that is drawn may be as large as the game's own, or else this.
const SMALL_NUMBER: i64 = 8;
/// Half of the lists, and all that are longer than the game's own, have no number above this.
const SMALL_HEAP: i64 = 4;
/// In some starts one number is drawn from so many times that range, and the others shrink by as much.
const STRETCH: i64 = 4;
/// The cases that are looked at to tell whether a game keeps its lists in order.
const INSPECTED: u32 = 200;

/// Seeded random values, shaped like a game's own.
pub(super) struct Dice {
    seed: u64,
    /// Whether the state has lists and they always rise, as the places of coins on a strip do.
    keeps_order: bool,
}

fn rises(value: &Value) -> bool {
    value.as_list().is_none_or(|items| items.windows(2).all(|pair| pair[0].as_int() < pair[1].as_int()))
}

/// Whether [`Dice::like`] can draw others like it.
pub(super) fn can_draw(value: &Value) -> bool {
    match value {
        Value::List(items) => !items.is_empty() && items.iter().all(|item| natural(item).is_some()),
        Value::Text(text) => !text.is_empty(),
        _ => natural(value).is_some(),
    }
}

/// The length of a list or a text, or a number itself.
pub(super) fn extent(value: &Value) -> i64 {
    match value {
        Value::List(items) => items.len() as i64,
        Value::Text(text) => text.chars().count() as i64,
        _ => value.as_int().unwrap_or(0),
    }
}

impl Dice {
    pub fn new(own: SolvedGame<'_>) -> Self {
        let is_in_order = |case| own.cases.state(case).variables().iter().all(|(_, value)| rises(value));
        let has_list = own.cases.state(0).variables().iter().any(|(_, value)| value.as_list().is_some());
        Self { seed: 0, keeps_order: has_list && (0..own.cases.len().min(INSPECTED)).all(is_in_order) }
    }

    /// From 1 to `most`.
    pub fn up_to(&mut self, most: i64) -> i64 {
        self.seed = mix(self.seed, 1);
        1 + (self.seed % most.max(1) as u64) as i64
    }

    /// A number up to `largest`, a list of `length` such numbers, or a text of that length.
    pub fn like(&mut self, value: &Value, length: i64, largest: i64) -> Value {
        match value {
            Value::Text(text) => {
                let letter = |_| text.chars().nth(self.up_to(extent(value)) as usize - 1);
                Value::text(&(0..length).filter_map(letter).collect::<String>())
            }
            Value::List(_) => {
                let is_rising = self.keeps_order && rises(value);
                let mut last = 0;
                let item = |_| {
                    last =
                        if is_rising { last + self.up_to(2 * largest / length) } else { self.up_to(largest) };
                    Value::Int(last)
                };
                Value::list(Vec::from_iter((0..length).map(item)))
            }
            _ => Value::Int(self.up_to(largest)),
        }
    }

    /// New values for all the sizes. Their lists are longer by `longer`.
    fn start(&mut self, spec: &Spec, longer: i64) -> Vec<NewValue> {
        let mut changes = Vec::new();
        for name in sizes(spec).into_iter().filter(|&name| can_draw(&spec.params[name].value)) {
            let own = &spec.params[name].value;
            let numbers = own.as_list().unwrap_or(std::slice::from_ref(own));
            let largest = numbers.iter().filter_map(natural).fold(SMALL_NUMBER, i64::max);
            // Small heaps are often equal, or 1, and a pattern may turn on that.
            let is_small = own.as_list().is_some() && (longer > 0 || self.up_to(2) == 1);
            let largest = if is_small { SMALL_HEAP } else { largest };
            let value = self.like(own, (extent(own) + longer).max(1), largest);
            changes.push(NewValue { name: name.clone(), value });
        }
        changes
    }
}

/// Other starts for the same rules. What one start leads to is often special, as where the moves keep a parity.
pub(super) fn of_start(own: SolvedGame<'_>) -> Vec<Vec<NewValue>> {
    let mut dice = Dice::new(own);
    let mut starts: Vec<Vec<NewValue>> = (0..STARTS).map(|_| dice.start(&own.model.spec, 0)).collect();
    starts.retain(|changes| !changes.is_empty());
    for (turn, changes) in starts.iter_mut().enumerate().skip(STARTS / 2) {
        let stretched = turn % changes.len();
        for (place, change) in changes.iter_mut().enumerate() {
            if let Value::Int(n) = &mut change.value {
                *n = if place == stretched { dice.up_to(STRETCH * SMALL_NUMBER) } else { 1 + *n / STRETCH };
            }
        }
    }
    starts
}

/// Other numbers in the rules.
pub(super) fn of_numbers(base: &Spec) -> Vec<Vec<NewValue>> {
    let rules = of_rules(base);
    let value = |name: &String| extent(&base.params[name].value);
    let mut variations = Vec::new();
    let steps: [fn(i64) -> i64; 4] = [|_| 1, |_| 2, |_| 3, |n| n + 4];
    for step in steps {
        for &name in &rules {
            // Greater ones rise with it, as the rules may need them to stay greater.
            let raised = rules.iter().filter(|&&other| other == name || value(other) > value(name));
            let change = |&other: &&String| NewValue {
                name: other.clone(),
                value: Value::Int(value(other) + step(value(name))),
            };
            variations.push(raised.map(change).collect());
        }
    }
    variations
}

/// Other numbers of heaps.
pub(super) fn of_length(own: SolvedGame<'_>) -> Vec<Vec<NewValue>> {
    let spec = &own.model.spec;
    let is_heaps = |value: &Value| value.as_list().is_some() && can_draw(value);
    if !sizes(spec).into_iter().any(|name| is_heaps(&spec.params[name].value)) {
        return Vec::new();
    }
    let mut dice = Dice::new(own);
    [-1, 1, -1, 1, -2, 2].map(|longer| dice.start(spec, longer)).into()
}

/// The least and the greatest value of each parameter that is not always the game's own, as `n = 1..60`.
pub(super) fn ranges(own: &Spec, games: &[SolvedGame<'_>]) -> String {
    let mut ranges = Vec::new();
    for (name, param) in &own.params {
        let values = || games.iter().map(|game| &game.model.spec.params[name].value);
        let Some(other) = values().find(|&value| *value != param.value) else { continue };
        let least = values().map(extent).fold(i64::MAX, i64::min);
        let most = values().map(extent).fold(0, i64::max);
        let measured = if other.as_int().is_some() { name.clone() } else { format!("len({name})") };
        ranges.push(match games {
            [_] => format!("{name} = {other}"),
            _ if least == most => format!("{measured} = {least}"),
            _ => format!("{measured} = {least}..{most}"),
        });
    }
    ranges.join(", ")
}
