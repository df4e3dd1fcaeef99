//! The positions that a page can be played from, and which of them its figure shows.

use std::cell::LazyCell;
use std::collections::HashMap;

use indexmap::IndexSet;

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{PAGE_MOVES, PAGE_POSITIONS};
use crate::base::words::Control;
use crate::compile::Model;
use crate::expr::{Keys, Machine, Program};
use crate::figure::depicted::Depicted;
use crate::figure::diagram::{Body, Node, Shows};
use crate::figure::export::html::DrawnNode;
use crate::figure::settings::{Settings, View};
use crate::game::{Key, State};
use crate::phrase;
use crate::solve::{Instance, Search, Solved, solve_whole};

/// The solved game that a page holds.
pub struct Game<'a> {
    /// The rules that it is played by, which lack their `canonical` where that would turn a picture.
    pub model: Option<&'a Model>,
    /// The graph that the figure was drawn from.
    of_figure: &'a Solved,
    /// The graph to play on, where that has more positions: see [`unmerged`] and [`every_board`].
    enlarged: Option<Solved>,
    has_every_board: bool,
    classes: Option<Classes>,
}

impl<'a> Game<'a> {
    /// `None` if the figure was drawn without the whole graph, and that is too large to play.
    pub fn of(depicted: Depicted<'a>, settings: &Settings) -> Result<Option<Self>> {
        let of_figure = match (depicted, settings.view) {
            (Depicted::Spec(instance), View::Strip | View::Grid | View::Xor | View::Position) => {
                if_playable(instance)?
            }
            _ => Some(depicted.solved()?),
        };
        let Some(of_figure) = of_figure else { return Ok(None) };
        let (model, header, search) = (depicted.model(), depicted.header(), depicted.search()?);
        let mut game = Game { model, of_figure, enlarged: None, has_every_board: false, classes: None };
        let mut form = None;
        if let Some(merged) = model.filter(|model| !model.spec.canonical.is_empty())
            && settings.has_picture_that_turns()
            && of_figure.composite.is_none()
            && let Some((model, solved)) = unmerged(merged, &search)
        {
            form = Some(merged.game.canonical_form()?);
            game.model = Some(model);
            game.enlarged = Some(solved);
        }
        if header.has_boards()
            && settings.needs_values(model)
            && let Some(solved) = every_board(game.solved(), &search)?
        {
            game.enlarged = Some(solved);
            game.has_every_board = true;
        }
        let has_boards = settings.is_of_boards(header);
        if game.is_playable() && (has_boards || form.is_some()) {
            game.classes = Some(Classes::new(game.solved(), form.as_ref(), has_boards)?);
        }
        Ok(Some(game))
    }

    pub fn solved(&self) -> &Solved {
        self.enlarged.as_ref().unwrap_or(self.of_figure)
    }

    pub fn is_playable(&self) -> bool {
        let graph = &self.solved().graph;
        graph.position_count() <= PAGE_POSITIONS && graph.move_count() <= PAGE_MOVES
    }

    /// Each node of the figure that shows a position of this game.
    pub fn drawn(&self, body: &Body) -> Vec<DrawnNode> {
        let (solved, classes) = (self.solved(), self.classes.as_ref());
        let by_state = LazyCell::new(|| by_state(solved, classes));
        let find = |key: &Key| {
            classes.and_then(|own| own.firsts.get(key).copied()).or_else(|| solved.graph.find(key))
        };
        let of_node = |node: &Node| {
            let position = match node.shows.as_ref()? {
                Shows::State(state) => *by_state.get(state)?,
                shows => find(self.of_figure.graph.key(shows.position(self.of_figure)?))?,
            };
            Some(DrawnNode { id: node.id, position, is_cut: node.cut })
        };
        body.nodes().into_iter().filter_map(of_node).collect()
    }

    /// The positions that the page holds: all, if it can play, and else the start and those that are drawn.
    pub fn kept(&self, drawn: &[DrawnNode]) -> IndexSet<u32> {
        let first = if self.is_playable() { self.solved().graph.nodes() } else { 0..1 };
        first.chain(drawn.iter().map(|drawn| drawn.position)).collect()
    }

    /// For each position, the one whose nodes stand for it. Empty if each has its own.
    pub fn shown_as(&self) -> Vec<u32> {
        self.classes.as_ref().map(|classes| classes.shown_as.clone()).unwrap_or_default()
    }

    /// For each position, the same board with the other player to move. Empty unless the game has every board.
    pub fn twins(&self) -> Result<Vec<u32>> {
        if !self.has_every_board {
            return Ok(Vec::new());
        }
        let graph = &self.solved().graph;
        let mut mover = graph.rules.mover();
        let twin = |node: u32| {
            let mut both = Keys::default();
            mover.both_turns(graph.key(node), &mut both)?;
            Ok(graph.find(both.get(1 - graph.mover(node))).unwrap_or(node))
        };
        graph.nodes().map(twin).collect()
    }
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
fn every_board(solved: &Solved, search: &Search) -> Result<Option<Solved>> {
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

/// The game without its `canonical`, so that a picture stays as it lies. `None` if that is too much to play, or if the
/// rules lean on it.
fn unmerged<'m>(model: &'m Model, search: &Search) -> Option<(&'m Model, Solved)> {
    let unmerged = model.unmerged().ok()?;
    Some((unmerged, solve_whole(&unmerged.structure, &search.within(PAGE_POSITIONS, PAGE_MOVES)).ok()?))
}

/// The positions that one node of a figure stands for: those that `canonical` makes one, and a board with either
/// player to move.
struct Classes {
    /// The first position of each, by the key that the figure has for it.
    firsts: HashMap<Vec<u64>, u32>,
    /// The first of the class of each position.
    shown_as: Vec<u32>,
}

impl Classes {
    /// `form` writes the canonical form of a position, if the graph does not have that already.
    fn new(solved: &Solved, form: Option<&Program>, has_boards: bool) -> Result<Self> {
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
