//! The moves from the start of a test, one by one, for a problem that asks which of them win.

use std::collections::HashMap;

use crate::base::diag::Result;
use crate::game::Outcome;
use crate::solve::{Analysis, Search, Solved};

pub(super) struct Opening {
    pub label: String,
    /// Whether it wins, or in a game played for points, keeps the margin.
    pub is_best: bool,
    pub draws: bool,
}

/// In the order of the rules. Two that lead to one position are both there.
pub(super) fn openings(analysis: &Analysis, search: &Search) -> Result<Vec<Opening>> {
    let composite = match analysis {
        Analysis::Graph(solved) => return in_graph(solved),
        Analysis::Parts(by_parts) => &by_parts.composite,
        Analysis::Values(by_values, _) => &by_values.composite,
    };
    let opening = |(label, after)| {
        let is_best = analysis.outcome_of(&after, search)? == Some(Outcome::Lose);
        Ok(Opening { label, is_best, draws: false })
    };
    composite.moves_with_repeats(&composite.start)?.into_iter().map(opening).collect()
}

fn in_graph(solved: &Solved) -> Result<Vec<Opening>> {
    let graph = &solved.graph;
    let edges: HashMap<_, _> = solved.judged(0).map(|edge| (edge.to, edge)).collect();
    let moves = graph.rules.mover().labelled(graph.key(0))?;
    let openings = moves.into_iter().filter_map(|step| {
        let edge = edges.get(&graph.find(step.to.first()?)?)?;
        // Of two moves to one position, the graph has the one that scores more.
        let worse_by = edge.gain.map_or(0, |gain| gain.margin() - step.gain.margin());
        let draws = edge.total.map_or(edge.result == Outcome::Draw, |total| total.margin() == worse_by);
        Some(Opening { label: step.label, is_best: edge.is_best && worse_by == 0, draws })
    });
    Ok(openings.collect())
}
