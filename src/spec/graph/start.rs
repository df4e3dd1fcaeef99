//! The start of a graph, where no spec names one.

use super::drawn::DrawnGraph;
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;
use crate::spec::yaml::quoted;

/// Fails if the file marks two starts. Gives a warning if it marks none, and its first node is a poor one.
pub fn check_start(graph: &DrawnGraph) -> Result<Option<Diagnostic>> {
    if let Some(second) = &graph.second_start {
        return Err(second.error(phrase!("this is a second mark of a start")).hint(phrase!(
            "take one away; or for a token on each, list them under `start` in a spec that has this as its `graph`"
        )));
    }
    Ok(graph.start.is_none().then(|| doubtful_start(graph)).flatten())
}

/// For a graph whose first node reaches no more than half of it.
fn doubtful_start(graph: &DrawnGraph) -> Option<Diagnostic> {
    let count = graph.nodes.len();
    let reach_of = |node: usize| graph.reach(&[node], &mut vec![false; count]);
    let own = reach_of(0);
    if 2 * own > count {
        return None;
    }
    let better = likely_starts(graph)
        .into_iter()
        .max_by_key(|&node| reach_of(node))
        .filter(|&node| reach_of(node) > own)?;
    let span = &graph.nodes[0].span;
    let called = |node: usize| match span.source.private {
        true => phrase!("the one at line {line}", line = graph.nodes[node].span.line().to_string()),
        false => format!("`{}`", graph.shown(node)).into(),
    };
    let name = if span.source.private { "…".to_owned() } else { quoted(graph.name(better)) };
    let cause = phrase!(
        "the start was taken to be the first node, {first}, which reaches only {reached} of {count} node{s}",
        first = called(0),
        reached = own,
        count
    );
    let warning = Diagnostic::warning(cause).at(span).note(phrase!(
        "{node} reaches {count}",
        node = called(better),
        count = reach_of(better)
    ));
    Some(warning.hint(phrase!(
        "name the start first, or write `start: {name}` in a spec that has this as its `graph`",
        name
    )))
}

/// Searches from each node in turn that no search has reached. The last to search reaches all, if any node does; and
/// the one that found most is the best guess if none does.
fn likely_starts(graph: &DrawnGraph) -> Vec<usize> {
    let mut reached = vec![false; graph.nodes.len()];
    let found = Vec::from_iter((0..graph.nodes.len()).map(|node| graph.reach(&[node], &mut reached)));
    let last = found.iter().rposition(|&count| count > 0);
    let most = (0..found.len()).max_by_key(|&node| found[node]);
    last.into_iter().chain(most).collect()
}
