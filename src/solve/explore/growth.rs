//! Names the variables that make a game look endless.

use crate::base::diag::Diagnostic;
use crate::base::words::shorten;
use crate::expr::Value;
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

/// Adds a note for each variable that broke its record in every stage of the search.
pub fn with_growth(mut error: Diagnostic, graph: &GameGraph) -> Diagnostic {
    let Some(stages) = stages(graph) else { return error };
    for (index, (name, first)) in graph.state(0).variables().iter().enumerate() {
        let record = |height| last_record(&stages, index, height);
        let (last, way) = match (record(size), record(depth)) {
            (Some(last), _) => (last, "".into()),
            (None, Some(last)) if depth(last) > 0 => (last, phrase!(" below zero")),
            _ => continue,
        };
        let [from, to] = [first, last].map(|value| shorten(&value.to_string(), SHOWN_CHARACTERS));
        error = error
            .note(phrase!(
                "`{name}` kept growing{way}: it went from {from} to {to}",
                name = name.to_string(),
                way,
                from,
                to
            ))
            .hint(phrase!(
                "if the game should end, give the rule an `if` that bounds `{name}`",
                name = name.to_string()
            ));
    }
    error
}

/// Some positions of each stage, or `None` if there are too few to show a trend.
fn stages(graph: &GameGraph) -> Option<Vec<Vec<State>>> {
    let count = graph.nodes().end;
    let stride = if count >= STRIDE.pow(STAGES) { STRIDE } else { 2 };
    let mut stages = Vec::new();
    let mut start = 0;
    for later in (0..STAGES).rev() {
        let end = Some(count / stride.pow(later)).filter(|&end| end > start)?;
        let spread = (start..end).step_by((end - start).div_ceil(SAMPLE) as usize);
        let last = end.saturating_sub(SAMPLE).max(start)..end;
        stages.push(spread.chain(last).map(|node| graph.state(node)).collect());
        start = end;
    }
    Some(stages)
}

/// The highest value of a variable in the last stage, if each stage went higher than the one before.
fn last_record(stages: &[Vec<State>], variable: usize, height: fn(&Value) -> i128) -> Option<&Value> {
    let mut records = Vec::new();
    for states in stages {
        let values = states.iter().filter_map(|state| Some(&state.variables().get(variable)?.1));
        records.push(values.max_by_key(|value| height(value))?);
    }
    records.is_sorted_by(|a, b| height(a) < height(b)).then(|| records[records.len() - 1])
}

/// A number itself; of anything else, its largest number or its length.
fn size(value: &Value) -> i128 {
    match value {
        Value::Int(n) => (*n).into(),
        Value::List(items) => items.iter().map(size).fold(value.size() as i128, i128::max),
        _ => value.size() as i128,
    }
}

/// How far its least number is below zero.
fn depth(value: &Value) -> i128 {
    match value {
        Value::Int(n) => -i128::from(*n),
        Value::List(items) => items.iter().map(depth).max().unwrap_or(i128::MIN),
        _ => i128::MIN,
    }
}
