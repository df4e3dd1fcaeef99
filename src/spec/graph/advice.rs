//! Warns where a graph was read as it is written, and most likely not as it was meant.

use super::drawn::DrawnGraph;
use crate::diag::Diagnostic;
use crate::phrase;
use crate::spec::yaml::quoted;

/// What people write on a leaf for the way the game ends.
const RESULTS: [&str; 16] = [
    "win", "wins", "won", "lose", "loses", "loss", "lost", "draw", "tie", "胜", "赢", "负", "败", "输",
    "平局", "和棋",
];

/// For a graph whose first node was taken for its start, and reaches no more than half of it.
pub fn doubtful_start(graph: &DrawnGraph) -> Option<Diagnostic> {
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
    let name = if span.source.private { "…".to_owned() } else { quoted(graph.nodes.get_index(better)?.0) };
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

/// For a graph whose leaves all lose, though they carry results or scores.
pub fn unused_results(graph: &DrawnGraph) -> Option<Diagnostic> {
    let (leaves, inner): (Vec<usize>, Vec<usize>) =
        (0..graph.nodes.len()).partition(|&node| graph.nodes[node].edges.is_empty());
    let text = |node: usize| graph.shown(node).trim().replace('−', "-").to_lowercase();
    let is_number = |&node: &usize| text(node).parse::<f64>().is_ok();
    let is_word = |&node: &usize| text(node).split_whitespace().any(|word| RESULTS.contains(&word));
    let names_no_loss = |&node: &usize| {
        let is_marked = graph.nodes[node].class.as_ref().is_some_and(|class| class != "lose");
        is_marked || (is_word(&node) && !["lose", "败"].contains(&&*text(node)))
    };
    // Where the other nodes are numbers too, a number is a position. So is one that is the same on every leaf.
    let are_scores = leaves.iter().all(is_number)
        && leaves.iter().any(|&leaf| text(leaf) != text(leaves[0]) || text(leaf).starts_with('+'))
        && (!inner.iter().all(is_number) || leaves.iter().any(|&leaf| text(leaf).starts_with('+')));
    let leaf = if are_scores { leaves.first() } else { leaves.iter().find(|leaf| names_no_loss(leaf)) }?;
    let warning = Diagnostic::warning(phrase!(
        "the results or scores on the leaves are not read: whoever is to move at a leaf loses"
    ));
    Some(warning.at(&graph.nodes[*leaf].span).hint(match are_scores {
        true => phrase!("to play for them, write `scores: labels` in a spec that has this as its `graph`"),
        false => phrase!(
            "give them in a spec that has this as its `graph`, as in `end: [{if: node == 'a', result: win}]`, or with `play: misere`"
        ),
    }))
}
