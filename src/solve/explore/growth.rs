//! Names the variables that make a game look endless.

use std::collections::{BinaryHeap, HashSet};

use crate::base::clock::Clock;
use crate::base::diag::Diagnostic;
use crate::base::limits::SIDE_MEMORY;
use crate::base::words::shorten;
use crate::expr::{Keys, Value};
use crate::game::State;
use crate::phrase;
use crate::solve::graph::GameGraph;

/// The search is cut into stages, each ending this many times as far on as the last; or twice as far, in a search
/// too short for that.
const STRIDE: u32 = 4;
const STAGES: u32 = 4;
/// The positions that are looked at in a stage: this many spread over it, and as many at its end.
const SAMPLE: u32 = 200;
/// The characters of a value that a note shows.
const SHOWN_CHARACTERS: usize = 40;

/// A climb plays on for so many positions, follows so many moves from each, and must set a record once in so many. A
/// mask of bits cannot: it is full after 64 moves.
const CLIMB_POSITIONS: usize = 1_000;
const CLIMB_MOVES: usize = 16;
const POSITIONS_A_RECORD: usize = 8;
/// It stops sooner after this many loop steps, where each word of a key counts as many.
const CLIMB_STEPS: usize = 30_000_000;
const WORD_STEPS: usize = 100;

type Height = fn(&Value) -> i128;

/// A variable that seems to have no bound.
pub struct Growth {
    name: String,
    first: Value,
    last: Value,
    is_below_zero: bool,
}

/// Adds a note for each variable that seems to have no bound.
pub fn with_growth(mut error: Diagnostic, graph: &GameGraph, clock: &Clock) -> Diagnostic {
    for Growth { name, first, last, is_below_zero } in growths(graph, clock) {
        let way = if is_below_zero { phrase!(" below zero") } else { "".into() };
        let [from, to] = [first, last].map(|value| shorten(&value.to_string(), SHOWN_CHARACTERS));
        error = error
            .note(phrase!(
                "`{name}` kept growing{way}: it went from {from} to {to}",
                name = &name,
                way,
                from,
                to
            ))
            .hint(phrase!("if the game should end, give the rule an `if` that bounds `{name}`", name));
    }
    error
}

/// The variables that broke their record in every stage of the search, and go on doing so in further play.
pub fn growths(graph: &GameGraph, clock: &Clock) -> Vec<Growth> {
    let Some(stages) = stages(graph) else { return Vec::new() };
    let growth = |(index, (name, first)): (usize, &(std::sync::Arc<str>, Value))| {
        [(size as Height, false), (Value::below_zero, true)].into_iter().find_map(
            |(height, is_below_zero)| {
                let (node, last) = last_record(&stages, index, height)?;
                let of_state = |state: State| height(&state.variables()[index].1);
                let grows = height(last) > 0 && climbs(graph, node, of_state, clock);
                grows.then(|| Growth {
                    name: name.to_string(),
                    first: first.clone(),
                    last: last.clone(),
                    is_below_zero,
                })
            },
        )
    };
    graph.state(0).variables().iter().enumerate().filter_map(growth).collect()
}

/// Some positions of each stage, or `None` if there are too few to show a trend.
fn stages(graph: &GameGraph) -> Option<Vec<Vec<(u32, State)>>> {
    let count = graph.nodes().end;
    let stride = if count >= STRIDE.pow(STAGES) { STRIDE } else { 2 };
    let mut stages = Vec::new();
    let mut start = 0;
    for later in (0..STAGES).rev() {
        let end = Some(count / stride.pow(later)).filter(|&end| end > start)?;
        let spread = (start..end).step_by((end - start).div_ceil(SAMPLE) as usize);
        let last = end.saturating_sub(SAMPLE).max(start)..end;
        stages.push(spread.chain(last).map(|node| (node, graph.state(node))).collect());
        start = end;
    }
    Some(stages)
}

/// The highest value of a variable in the last stage, and its node, if each stage went higher than the one before.
fn last_record(stages: &[Vec<(u32, State)>], variable: usize, height: Height) -> Option<(u32, &Value)> {
    let mut records = Vec::new();
    for states in stages {
        let values =
            states.iter().filter_map(|(node, state)| Some((*node, &state.variables().get(variable)?.1)));
        records.push(values.max_by_key(|(_, value)| height(value))?);
    }
    records.is_sorted_by(|a, b| height(a.1) < height(b.1)).then(|| records[records.len() - 1])
}

/// Whether play from a node, always going on from the highest position so far, keeps setting records, or overflows.
fn climbs(graph: &GameGraph, node: u32, height: impl Fn(State) -> i128, clock: &Clock) -> bool {
    let (mut mover, mut moves) = (graph.rules.mover(), Keys::with_room(SIDE_MEMORY));
    let (mut record, mut records, mut steps) = (height(graph.state(node)), 0, 0);
    let (mut waiting, mut seen) = (BinaryHeap::from([(record, 0, graph.key(node).to_vec())]), HashSet::new());
    for round in 1..=CLIMB_POSITIONS {
        let Some((own, _, key)) = waiting.pop() else { return false };
        records += usize::from(own > record);
        record = record.max(own);
        moves.truncate(0);
        match mover.expand(&key, &mut moves) {
            Ok(_) => {}
            // Once the time is up, a run fails whenever it looks at the clock.
            Err(_) if clock.check().is_err() => waiting.push((own, round, key)),
            Err(_) => return true,
        }
        let some = moves.iter().filter(|to| !to.is_empty()).step_by(moves.len().div_ceil(CLIMB_MOVES).max(1));
        for to in
            some.chain(moves.iter().rev().find(|to| !to.is_empty())).filter(|to| seen.insert(to.to_vec()))
        {
            steps += to.len() * WORD_STEPS;
            waiting.push((height(graph.rules.state(to)), round, to.to_vec()));
        }
        steps += mover.steps();
        if steps > CLIMB_STEPS {
            return records >= round / POSITIONS_A_RECORD;
        }
    }
    records >= CLIMB_POSITIONS / POSITIONS_A_RECORD
}

/// A number itself; of anything else, its largest number or its length.
fn size(value: &Value) -> i128 {
    match value {
        Value::Int(n) => (*n).into(),
        Value::List(items) => items.iter().map(size).fold(value.size() as i128, i128::max),
        _ => value.size() as i128,
    }
}
