//! A game whose positions another program has found, as ordinary rules that look their moves up.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value as Json;

use super::load::StandIn;
use super::{Body, Spec};
use crate::base::diag::{Diagnostic, Result};
use crate::base::world::World;
use crate::expr::{Expr, Value};
use crate::phrase;

/// The rules, but for the tables that take the place of the names in capitals. A message may quote them.
const RULES: &str = "state: {position: START}
moves: [{for: _next in LISTED_MOVES, set: {position: LISTED_POSITION}, label: \"\"}]";

/// A game as a list of its positions and their moves. Its one variable is `position`.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Listed {
    /// The start comes first. All are of one type: whole numbers, booleans, texts, or lists of one type.
    pub positions: Vec<Json>,
    /// For each position, the index of each that a move leads to.
    pub moves: Vec<Vec<u32>>,
    /// Any other keys of a spec, as lines of YAML.
    pub keys: String,
}

impl Listed {
    pub(crate) fn read(&self, world: &dyn World, name: StandIn) -> Result<Spec> {
        let positions = self.positions()?;
        let mut spec = Spec::read_as(world, name, format!("{}\n{RULES}", self.keys).as_bytes())?;
        if let Body::Rules { state, moves } = &mut spec.body {
            let span = &moves[0].span.clone();
            let indices =
                self.moves.iter().map(|all| Value::list(all.iter().map(|&to| Value::Int(to.into()))));
            let table = Value::Map(positions.iter().cloned().zip(indices).collect());
            state[0].value = Expr::literal(positions[0].clone(), span);
            let next = Expr::literal(Value::list(positions), span).index(Expr::name("_next", span));
            moves[0].loops[0].1 = Expr::literal(table, span).index(Expr::name("position", span));
            moves[0].set[0].value = next;
        }
        Ok(spec)
    }

    fn positions(&self) -> Result<Vec<Value>> {
        let count = self.positions.len();
        let is_whole = count > 0
            && self.moves.len() == count
            && self.moves.iter().flatten().all(|&to| (to as usize) < count);
        let positions: Option<Vec<Value>> = self.positions.iter().map(value).collect();
        let positions = positions.filter(|_| is_whole).ok_or_else(|| {
            Diagnostic::error(phrase!("this is not a list of positions with the moves of each"))
        })?;
        let mut seen = HashSet::new();
        match self.positions.iter().find(|position| !seen.insert(*position)) {
            Some(twice) => Err(Diagnostic::error(phrase!(
                "two positions are both written {text}",
                text = twice.to_string()
            ))
            .hint(phrase!("give each its own text, or make them equal if they are one position"))),
            None => Ok(positions),
        }
    }
}

fn value(json: &Json) -> Option<Value> {
    match json {
        Json::Number(number) => number.as_i64().map(Value::Int),
        Json::Bool(truth) => Some(Value::Bool(*truth)),
        Json::String(text) => Some(Value::text(text)),
        Json::Array(items) => items.iter().map(value).collect::<Option<Vec<_>>>().map(Value::list),
        _ => None,
    }
}
