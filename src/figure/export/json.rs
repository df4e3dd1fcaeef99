//! The whole solved graph as JSON, one node or edge a line.

use serde_json::json;

use crate::base::clock::CheckStop;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::JSON_BYTES;
use crate::base::words::Control;
use crate::game::Outcome;
use crate::phrase;
use crate::solve::Solved;

/// The version of the layout of the fields. Adding a field does not change it.
const FORMAT: u32 = 1;

pub fn graph(solved: &Solved, with_values: bool, check_stop: CheckStop<'_>) -> Result<Vec<u8>> {
    let graph = solved.graph();
    let mut text =
        format!("{{\"format\": {FORMAT}, \"name\": {},\n\"nodes\": [", json!(graph.rules.header().name));
    let line = |text: &mut String, item: serde_json::Value| {
        text.push_str(if text.ends_with('[') { "\n" } else { ",\n" });
        text.push_str(&item.to_string());
        if text.len() <= JSON_BYTES {
            return check_stop();
        }
        Err(Diagnostic::limit(phrase!(
            "the JSON of this graph is larger than {most} MiB",
            most = JSON_BYTES >> 20
        ))
        .hint(phrase!(
            "ask only who wins, use {table} for the values, or use a smaller size",
            table = Control::Table
        )))
    };
    for id in graph.nodes() {
        let fields =
            [("id", id.into()), ("state", graph.state(id).to_json()), ("label", graph.label(id).into())];
        let mut facts = solved.facts_without_count(id);
        facts.value = if with_values { facts.worth() } else { None };
        line(&mut text, facts.to_json(fields))?;
    }
    text.push_str("\n],\n\"edges\": [");
    let mut labeller = graph.labeller();
    for from in graph.nodes() {
        let mut odds = graph.odds(from);
        for (step, label) in solved.judged(from).zip(labeller.labels(from)?) {
            let mut edge =
                json!({"from": from, "to": step.to, "label": label, "winning": step.result == Outcome::Win});
            if let Some(gain) = step.gain {
                edge["score"] = gain.margin().into();
            }
            if let Some(odds) = odds.next() {
                edge["probability"] = odds.to_json();
            }
            if solved.has_scores() {
                edge["best"] = step.is_best.into();
            }
            line(&mut text, edge)?;
        }
    }
    text.push_str("\n]}\n");
    Ok(text.into_bytes())
}
