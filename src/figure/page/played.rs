//! The positions that a page can be played from, and which of them its figure shows.

use std::cell::LazyCell;
use std::collections::HashMap;

use indexmap::IndexSet;

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{PAGE_MOVES, PAGE_POSITIONS};
use crate::base::words::Control;
use crate::compile::Model;
use crate::expr::{Keys, Machine, Program};
use crate::figure::diagram::{Body, Node, Shows};
use crate::figure::export::html::Drawn;
use crate::game::{Key, State};
use crate::phrase;
use crate::solve::{Instance, Search, Solved, solve_whole};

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

/// The game without its `canonical`, so that a picture stays as it lies. `None` if that is too much to play, or if the
/// rules lean on it.
pub fn unmerged<'m>(model: &'m Model, search: &Search) -> Option<(&'m Model, Solved)> {
    let unmerged = model.unmerged().ok()?;
    Some((unmerged, solve_whole(&unmerged.structure, &search.within(PAGE_POSITIONS, PAGE_MOVES)).ok()?))
}

/// The positions that one node of a figure stands for: those that `canonical` makes one, and a board with either
/// player to move.
pub struct Classes {
    /// The first position of each, by the key that the figure has for it.
    firsts: HashMap<Vec<u64>, u32>,
    /// The first of the class of each position.
    pub shown_as: Vec<u32>,
}

impl Classes {
    /// `form` writes the canonical form of a position, if the graph does not have that already.
    pub fn new(solved: &Solved, form: Option<&Program>, has_boards: bool) -> Result<Self> {
        let graph = &solved.graph;
        let (mut mover, mut form) = (graph.rules.mover(), form.map(Machine::new));
        let mut firsts = HashMap::new();
        let mut first = |node: u32| {
            let [mut turns, mut merged] = <[Keys; 2]>::default();
            let key = if has_boards {
                mover.both_turns(graph.key(node), &mut turns).map(|()| turns.get(0))?
            } else {
                graph.key(node)
            };
            let key = match &mut form {
                Some(form) => form.run(key, &[], &mut merged).map(|_| merged.get(0))?,
                None => key,
            };
            Ok(*firsts.entry(key.to_vec()).or_insert(node))
        };
        let shown_as = graph.nodes().map(&mut first).collect::<Result<_>>()?;
        Ok(Classes { firsts, shown_as })
    }
}

/// Each node of a figure that was drawn `from` one graph, with its position in another, if it has one.
pub fn drawn(body: &Body, from: &Solved, solved: &Solved, classes: Option<&Classes>) -> Vec<Drawn> {
    let by_state = LazyCell::new(|| by_state(solved, classes));
    let find =
        |key: &Key| classes.and_then(|own| own.firsts.get(key).copied()).or_else(|| solved.graph.find(key));
    let of_node = |node: &Node| {
        let position = match node.shows.as_ref()? {
            Shows::State(state) => *by_state.get(state)?,
            shows => find(from.graph.key(shows.position(from)?))?,
        };
        Some(Drawn { id: node.id, position, is_cut: node.cut })
    };
    body.nodes().into_iter().filter_map(of_node).collect()
}

/// The state of a single part stands for that part alone.
fn by_state(solved: &Solved, classes: Option<&Classes>) -> HashMap<State, u32> {
    let graph = &solved.graph;
    let merged =
        classes.iter().flat_map(|own| &own.firsts).map(|(key, &first)| (graph.rules.state(key), first));
    let parts = solved.bag().into_iter().flat_map(|table| {
        table.graph.nodes().filter_map(|part| Some((table.graph.state(part), solved.node_of_case(part)?)))
    });
    graph
        .nodes()
        .take(PAGE_POSITIONS)
        .map(|node| (graph.state(node), node))
        .chain(merged)
        .chain(parts)
        .collect()
}

/// The positions that the page holds: all, if it can play, and else the start and those that are drawn.
pub fn kept(solved: &Solved, drawn: &[Drawn]) -> IndexSet<u32> {
    let first = if fits(solved) { solved.graph.nodes() } else { 0..1 };
    first.chain(drawn.iter().map(|drawn| drawn.position)).collect()
}
