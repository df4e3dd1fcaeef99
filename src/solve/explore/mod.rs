//! Finds every position and move, breadth first, with no recursion.
//!
//! A batch of positions is cut into chunks. Each chunk finds its moves and looks them up, on a thread of
//! its own, while the graph stands still. Then one thread numbers the new positions, chunk by chunk, so the
//! ids, the errors and the limits that are met are the same with any number of threads.

mod chunk;
mod growth;
mod scan;
mod search;

use std::sync::Arc;

use chunk::Chunk;
pub(super) use growth::{growths, with_growth};
pub use search::Progress;
pub(crate) use search::Search;

use super::graph::GameGraph;
use crate::base::diag::Result;
use crate::base::parallel;
use crate::expr::Keys;
use crate::game::Rules;

/// The moves that a chunk aims at: enough to pay for waking a thread, and few enough to stay in its cache.
const CHUNK_MOVES: usize = 8_192;
/// Below this many moves, a batch is not worth a second thread.
const PARALLEL_MOVES: usize = 2_048;
/// Nor is a game, until this many of its positions are expanded.
const PARALLEL_POSITIONS: usize = 1_000;
/// The moves that a position is taken to have before any is seen.
const FIRST_DEGREE: usize = 16;

/// The graph of all that the roots lead to. O(positions + moves).
pub(crate) fn explore(rules: Arc<dyn Rules>, search: &Search) -> Result<GameGraph> {
    explore_from(rules.clone(), roots(&*rules, search)?, search)
}

pub(super) fn roots(rules: &dyn Rules, search: &Search) -> Result<Keys> {
    let mut roots = search.root_keys();
    rules.roots(&mut roots).map(|()| roots)
}

/// The graph of all that these positions lead to, whatever the roots of the rules are.
pub(crate) fn explore_from(rules: Arc<dyn Rules>, roots: Keys, search: &Search) -> Result<GameGraph> {
    let mut graph = GameGraph::new(rules);
    grow(&mut graph, roots, |_| false, search).map(|()| graph)
}

/// Fills an empty graph, but stops short if it is `enough`. After an error it has what was found until then.
pub(super) fn grow(
    graph: &mut GameGraph,
    roots: Keys,
    enough: impl Fn(&GameGraph) -> bool,
    search: &Search,
) -> Result<()> {
    let rules = graph.rules.clone();
    add_roots(graph, roots, search)?;
    let mut chunks = vec![Chunk::new(&*rules, search)];
    // The moves a position had lately, and at least 1.
    let mut degree = FIRST_DEGREE;
    while graph.status.len() < graph.position_count() && !enough(graph) {
        let (first, moves_before) = (graph.status.len(), graph.move_count());
        let waiting = graph.position_count() - first;
        let threads = if waiting * degree < PARALLEL_MOVES || first < PARALLEL_POSITIONS {
            1
        } else {
            parallel::threads().min(waiting)
        };
        let size = waiting.div_ceil(threads).min(CHUNK_MOVES.div_ceil(degree));
        let nodes = |index: usize| {
            (first + (index * size).min(waiting)) as u32..(first + ((index + 1) * size).min(waiting)) as u32
        };
        if threads == 1 {
            chunks[0].expand(graph, nodes(0), search);
        } else {
            chunks.resize_with(threads.max(chunks.len()), || Chunk::new(&*rules, search));
            parallel::for_each(&mut chunks[..threads], |index, chunk| {
                chunk.expand(graph, nodes(index), search)
            });
        }
        for (index, chunk) in chunks[..threads].iter_mut().enumerate() {
            // A chunk that filled up stopped short, and those after it must wait for the rest of its positions.
            if graph.status.len() == nodes(index).start as usize {
                chunk.merge(graph, search)?;
            }
        }
        degree = (graph.move_count() - moves_before) / (graph.status.len() - first) + 1;
        search.report(graph);
    }
    let applied = chunks.iter().map(Chunk::applied);
    graph.applied =
        applied.reduce(|all, more| all.iter().zip(more).map(|(&a, b)| a || b).collect()).unwrap_or_default();
    Ok(())
}

fn add_roots(graph: &mut GameGraph, roots: Keys, search: &Search) -> Result<()> {
    const AHEAD: usize = 16;
    for (index, key) in roots.iter().enumerate() {
        if index + AHEAD < roots.len() {
            graph.store.expect(roots.get(index + AHEAD));
        }
        graph.store.intern(key);
        search.check_size(graph)?;
    }
    graph.roots = graph.position_count();
    Ok(())
}
