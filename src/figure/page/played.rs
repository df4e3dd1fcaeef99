//! The positions that a page can be played from, and which of them its figure shows.

use std::cell::LazyCell;
use std::collections::HashMap;

use indexmap::IndexSet;

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{PAGE_MOVES, PAGE_POSITIONS};
use crate::base::words::Control;
use crate::expr::Keys;
use crate::figure::diagram::{Body, Node, Shows};
use crate::figure::export::html::Drawn;
use crate::game::State;
use crate::phrase;
use crate::solve::{Instance, Search, Solved};

pub fn fits(solved: &Solved) -> bool {
    solved.graph.position_count() <= PAGE_POSITIONS && solved.graph.move_count() <= PAGE_MOVES
}

/// Cells may have been solved part by part, in a game whose whole graph is far too large.
pub fn if_playable(instance: &Instance) -> Result<Option<&Solved>> {
    let too_large = Diagnostic::limit(cannot_play(&instance.model.spec.name).cause().clone());
    match instance.solvers.whole(&instance.search.capped(PAGE_POSITIONS, too_large.clone())) {
        Err(error) if error.cause() == too_large.cause() => Ok(None),
        solved => solved.map(Some),
    }
}

pub fn cannot_play(name: &str) -> Diagnostic {
    let warning = Diagnostic::warning(phrase!(
        "{name} has more than {positions} positions or {moves} moves, so its page shows the figure and cannot play",
        name,
        positions = PAGE_POSITIONS,
        moves = PAGE_MOVES
    ));
    warning.hint(phrase!("to play it, draw a smaller size with {parameter}", parameter = Control::Parameter))
}

/// The game with every board that moves in any order lead to, and every single part, each with either player to move.
/// `None` if that is too much to play.
pub fn every_board(solved: &Solved, search: &Search) -> Result<Option<Solved>> {
    let graph = &solved.graph;
    let mut keys =
        IndexSet::<Vec<u64>>::from_iter((0..graph.roots as u32).map(|root| graph.key(root).to_vec()));
    if let Some((composite, table)) = solved.composite.as_ref().zip(solved.bag()) {
        for part in table.parts() {
            keys.insert(composite.key(&composite.alone(part))?);
        }
    }
    let (mut mover, mut done, mut moves) = (graph.rules.mover(), 0, 0);
    while let Some(key) = keys.get_index(done) {
        search.check_stop()?;
        let mut next = Keys::default();
        mover.expand(key, &mut next)?;
        moves += next.len();
        mover.both_turns(key, &mut next)?;
        keys.extend(next.iter().map(<[u64]>::to_vec));
        if keys.len() > PAGE_POSITIONS || moves > PAGE_MOVES {
            return Ok(None);
        }
        done += 1;
    }
    let mut roots = Keys::default();
    keys.iter().try_for_each(|key| roots.push(key))?;
    solved.with_roots(roots, search).map(Some)
}

/// For each position of [`every_board`], the same board with the other player to move.
pub fn twins(solved: &Solved) -> Result<Vec<u32>> {
    let graph = &solved.graph;
    let mut mover = graph.rules.mover();
    let twin = |node: u32| {
        let mut both = Keys::default();
        mover.both_turns(graph.key(node), &mut both)?;
        Ok(graph.find(both.get(1 - graph.mover(node))).unwrap_or(node))
    };
    graph.nodes().map(twin).collect()
}

/// Each node of a figure that was drawn `from` one graph, with its position in another, if it has one.
pub fn drawn(body: &Body, from: &Solved, solved: &Solved) -> Vec<Drawn> {
    let by_state = LazyCell::new(|| by_state(solved));
    let of_node = |node: &Node| {
        let position = match node.shows.as_ref()? {
            Shows::State(state) => *by_state.get(state)?,
            shows => solved.graph.find(from.graph.key(shows.position(from)?))?,
        };
        Some(Drawn { id: node.id, position, is_cut: node.cut })
    };
    body.nodes().into_iter().filter_map(of_node).collect()
}

/// The state of a single part stands for that part alone.
fn by_state(solved: &Solved) -> HashMap<State, u32> {
    let graph = &solved.graph;
    let parts = solved.bag().into_iter().flat_map(|table| {
        table.graph.nodes().filter_map(|part| Some((table.graph.state(part), solved.node_of_case(part)?)))
    });
    graph.nodes().take(PAGE_POSITIONS).map(|node| (graph.state(node), node)).chain(parts).collect()
}

/// The positions that the page holds: all, if it can play, and else the start and those that are drawn.
pub fn kept(solved: &Solved, drawn: &[Drawn]) -> IndexSet<u32> {
    let first = if fits(solved) { solved.graph.nodes() } else { 0..1 };
    first.chain(drawn.iter().map(|drawn| drawn.position)).collect()
}
