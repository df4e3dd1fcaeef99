//! Finds a game's graph, unless its moves are too many to keep. The game is then solved without them.

use std::sync::Arc;

use super::solver::Memo;
use crate::base::diag::Result;
use crate::expr::Keys;
use crate::game::Rules;
use crate::phrase;
use crate::solve::acyclic::OnCycle;
use crate::solve::explore::{Search, explore_from, grow};
use crate::solve::graph::{GameGraph, SEPARATOR};

/// With this many moves kept, a game that seems to have so many times the limit gives them up at once.
const TELLING_MOVES: usize = 16 << 20;
const TIMES_THE_LIMIT: usize = 3;
/// The targets of single parts that are kept. They take many times as long as working them out again.
const PART_TARGETS: usize = 2 << 20;
/// The nodes whose moves show which way the keys go.
const SAMPLE: usize = 64;

pub(in crate::solve) enum Found {
    /// It is not solved yet.
    Graph(GameGraph),
    Memo(Memo),
}

/// When the moves are given up.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::solve) enum Keep {
    Always,
    /// For a whole game, of which a graph can tell more.
    IfTheyFit,
    /// For single parts of which only the Grundy values are wanted.
    IfFew,
}

impl Keep {
    fn is_enough(self, graph: &GameGraph, search: &Search) -> bool {
        let expected = || (graph.move_count() / graph.status.len()).saturating_mul(graph.position_count());
        match self {
            Keep::Always => false,
            Keep::IfTheyFit => {
                graph.move_count() > TELLING_MOVES && expected() / TIMES_THE_LIMIT > search.limits.moves
            }
            Keep::IfFew => graph.move_count() > PART_TARGETS,
        }
    }
}

impl Found {
    /// All that the roots lead to.
    pub fn new(rules: Arc<dyn Rules>, roots: Keys, keep: Keep, search: &Search) -> Result<Self> {
        let serves =
            Memo::suits(rules.header()) && (keep != Keep::IfFew || rules.header().may_have_grundy_values());
        let keep = if serves && search.may_forget_moves() { keep } else { Keep::Always };
        let mut graph = GameGraph::new(rules);
        let limit = match grow(&mut graph, roots, |graph| keep.is_enough(graph, search), search) {
            Ok(()) if graph.status.len() == graph.position_count() => return Ok(Found::Graph(graph)),
            Err(error) if keep == Keep::Always || !search.is_full_of_moves(&graph) => return Err(error),
            stopped => stopped.err(),
        };
        let (order, mut memo) = (likely_order(&graph), Memo::of_positions(graph));
        let cycle = memo.solve(order, search)?;
        let fits = keep == Keep::IfTheyFit && limit.is_none() && search.could_keep(&memo.graph, memo.targets);
        if cycle.is_none() && !fits {
            return Ok(Found::Memo(memo));
        }
        let cycle = cycle.map(|OnCycle(node)| {
            phrase!(
                "a game with a cycle must keep its moves, and play can come back to `{position}`",
                position = memo.graph.label(node)
            )
        });
        let graph = limit.map_or_else(|| explore_again(memo, search), Err);
        graph.map(Found::Graph).map_err(|error| match cycle {
            Some(cycle) if error.is_limit() => error.note(cycle),
            _ => error,
        })
    }
}

/// The graph from the same roots, with its moves. The memo's memory is given back first.
fn explore_again(memo: Memo, search: &Search) -> Result<GameGraph> {
    let (rules, mut roots) = (memo.graph.rules.clone(), search.root_keys());
    (0..memo.graph.roots as u32).try_for_each(|root| roots.push(memo.graph.key(root)))?;
    drop(memo);
    explore_from(rules, roots, search)
}

/// Every node, with those last that are likely to be solved first. Most games move their numbers one way, up or down, and
/// the order of keys is then one in which each position's moves are worked out only once.
fn likely_order(graph: &GameGraph) -> Vec<u32> {
    let order = |a: u32, b: u32| graph.key(a).iter().rev().cmp(graph.key(b).iter().rev());
    let expanded = (0..graph.status.len() as u32).step_by(graph.status.len().div_ceil(SAMPLE).max(1));
    let rises = |from: u32| {
        let targets = graph.successors(from).iter().filter(|&&to| to != SEPARATOR);
        targets.map(|&to| order(to, from) as i64).sum::<i64>()
    };
    let mut nodes = Vec::from_iter(graph.nodes());
    nodes.sort_unstable_by(|&a, &b| order(a, b));
    if expanded.map(rises).sum::<i64>() <= 0 {
        nodes.reverse();
    }
    nodes
}
