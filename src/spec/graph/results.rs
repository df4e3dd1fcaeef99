//! What the leaves of a graph say about how the game ends there.

use super::drawn::DrawnGraph;
use crate::diag::Diagnostic;
use crate::expr::{Expr, Kind, Relation, Value};
use crate::phrase;
use crate::spec::yaml::in_quotes;
use crate::spec::{Ending, Verdict};

/// What people write on a leaf for the way the game ends.
const RESULTS: [&str; 16] = [
    "win", "wins", "won", "lose", "loses", "loss", "lost", "draw", "tie", "胜", "赢", "负", "败", "输",
    "平局", "和棋",
];

fn leaves(graph: &DrawnGraph) -> impl Iterator<Item = usize> + Clone {
    (0..graph.nodes.len()).filter(|&node| graph.nodes[node].edges.is_empty())
}

/// An ending for the leaves that are marked as wins, and one for the draws. Any other leaf loses as it is.
pub fn marks_as_endings(graph: &DrawnGraph) -> Vec<Ending> {
    let ending = |(mark, result)| {
        let marked = leaves(graph).filter(|&leaf| graph.nodes[leaf].class.as_deref() == Some(mark));
        let span = &graph.nodes[marked.clone().next()?].span;
        // A map, as that is quicker to look in than a list.
        let names = marked.map(|leaf| (Value::text(graph.name(leaf)), Value::Bool(true))).collect();
        let operands = vec![Expr::name("node", span), Expr::literal(Value::Map(names), span)];
        let condition = Expr::new(Kind::Compare(vec![Relation::In], operands), span.clone());
        Some(Ending { span: span.clone(), condition, result, score: None })
    };
    [("win", Verdict::Win), ("draw", Verdict::Draw)].into_iter().filter_map(ending).collect()
}

/// The error for solving a graph as if its leaves all lost, though they carry results or scores.
pub fn unread_results(graph: &DrawnGraph) -> Option<Diagnostic> {
    let text = |node: usize| graph.shown(node).trim().replace('−', "-").to_lowercase();
    let names_no_loss = |&node: &usize| match graph.nodes[node].class.as_deref() {
        Some(class) => class != "lose",
        None => {
            text(node).split_whitespace().any(|word| RESULTS.contains(&word))
                && !["lose", "败"].contains(&&*text(node))
        }
    };
    let (leaf, mend) = match leaves(graph).find(names_no_loss) {
        _ if has_scores(graph, &text) => (
            leaves(graph).next()?,
            phrase!("to play for them, write `scores: labels` in a spec that has this as its `graph`"),
        ),
        leaf => (
            leaf?,
            phrase!(
                "give the results in a spec that has this as its `graph`, for the player about to move, as in `end: [{if: {condition}, result: win}]`; or write `play: misere` there",
                condition = is_node(graph, leaf?)
            ),
        ),
    };
    let error = graph.nodes[leaf].span.error(phrase!(
        "the leaves look like results or scores, and as it stands whoever is to move at a leaf loses"
    ));
    Some(error.hint(mend).hint(phrase!("if they are only names, write `play: normal` in that spec")))
}

/// A condition in YAML.
fn is_node(graph: &DrawnGraph, node: usize) -> String {
    let name = if graph.nodes[node].span.source.private { "…" } else { graph.name(node) };
    in_quotes(&format!("node == {}", Value::text(name)))
}

/// Whether the numbers on the leaves are scores, and not positions as those of other nodes would be.
fn has_scores(graph: &DrawnGraph, text: &dyn Fn(usize) -> String) -> bool {
    let is_number = |node: usize| text(node).parse::<f64>().is_ok_and(f64::is_finite);
    let Some(first) = leaves(graph).next().filter(|_| leaves(graph).all(is_number)) else { return false };
    let inner = || (0..graph.nodes.len()).filter(|&node| !graph.nodes[node].edges.is_empty());
    // One may be called `start` among numbers.
    let has_names = inner().filter(|&node| !is_number(node)).count() >= inner().count().clamp(1, 2);
    let repeats_a_child = |node: usize| {
        graph.nodes[node].edges.iter().any(|edge| edge.to != node && text(edge.to) == text(node))
    };
    let differ = leaves(graph).any(|leaf| text(leaf) != text(first));
    leaves(graph).any(|leaf| text(leaf).starts_with('+'))
        || (differ && inner().next().is_some() && (has_names || inner().all(repeats_a_child)))
}
