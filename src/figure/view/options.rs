//! The view `options`: the tree of a game with players, with both players' moves from every board.

use indexmap::IndexSet;

use super::advice::too_large;
use super::coloring::Colorist;
use super::content::Queries;
use super::replay::Replay;
use super::seen::Seen;
use super::{captions, graphs};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{DRAWN_POSITIONS, LABEL_CHARACTERS};
use crate::base::words::shorten;
use crate::compile::Model;
use crate::expr::Keys;
use crate::figure::diagram::{Body, Diagram, Direction, Edge, Network, Node, Shows, Textbook};
use crate::figure::settings::Settings;
use crate::figure::text::Rich;
use crate::game::Mover;
use crate::phrase;
use crate::solve::graph::Labels;
use crate::solve::{Search, Solved};

/// A board, once for each way to it.
struct Branch {
    /// With the first player to move.
    key: Vec<u64>,
    depth: usize,
    is_cut: bool,
}

/// The move to a branch. They are in the order of the branches after the root.
struct Way {
    from: usize,
    is_rights: bool,
    label: String,
}

struct Tree {
    branches: Vec<Branch>,
    ways: Vec<Way>,
}

pub fn diagram(
    model: Option<&Model>,
    played: &Solved,
    search: &Search,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    let header = played.graph.rules.header();
    let Some([left, right]) = &header.players else {
        let error = Diagnostic::error(phrase!("the view `options` needs a game with `players`"));
        return Err(settings
            .blame("view", error)
            .hint(phrase!("in an impartial game both have the same options: use `view: tree`")));
    };
    header
        .no_value
        .clone()
        .map_or(Ok(()), |error| Err(error.hint(phrase!("`view: tree` draws it without values"))))?;
    let mut tree = Tree::grow(played, settings.depth)?.ok_or_else(|| too_large(model, settings))?;
    let solved = tree.solve(played, search)?;
    let positions = Vec::from_iter(tree.branches.iter().filter_map(|branch| solved.graph.find(&branch.key)));
    let replay = Replay::if_needed(model, &solved, settings)?;
    replay.map_or(Ok(()), |replay| tree.orient(&positions, &replay))?;
    let facts = positions.iter().map(|&position| solved.facts_without_count(position));
    let mut colorist = Colorist::new(settings, header, model, facts, warnings)?;
    let node = |(id, (branch, &position)): (usize, (&Branch, &u32))| Node {
        start: false,
        cut: branch.is_cut,
        ..colorist.position(id, &solved, position)
    };
    let edge = |(way, to): (&Way, usize)| {
        let label = if settings.show_moves { shorten(&way.label, LABEL_CHARACTERS) } else { String::new() };
        Ok(Edge { label: settings.text("math", &label)?, ..Edge::new(way.from, to) })
    };
    let mut network = Network {
        nodes: tree.branches.iter().zip(&positions).enumerate().map(node).collect(),
        edges: tree.ways.iter().zip(1..).map(edge).collect::<Result<_>>()?,
        direction: Direction::Down,
        textbook: Some(Textbook::Options { by_right: tree.ways.iter().map(|way| way.is_rights).collect() }),
        ..Network::default()
    };
    let seen = |(branch, &position): (&Branch, &u32)| {
        Seen::new(&solved, position, Some(&branch.key[..]).filter(|_| solved.composite.is_none()), settings)
    };
    let seen = Vec::from_iter(tree.branches.iter().zip(&positions).map(seen));
    let queries = Queries::new(model, settings)?;
    queries.fill(&mut network.nodes, &network.edges, &seen)?;
    let labels = Vec::from_iter(tree.ways.into_iter().map(|way| way.label));
    queries.moves.mark(&mut network.edges, &labels, &network.nodes, &seen)?;
    graphs::rank_by_depth(&mut network);
    // A node is a board: it is nobody's turn, and it need not be a position of the game as it is played.
    for (node, &position) in network.nodes.iter_mut().zip(&positions) {
        node.shows = Some(Shows::State(solved.graph.state(position)));
        if settings.label.is_none() {
            node.note = Rich::default();
        }
    }
    let keys = graphs::keys_of_marks(&network).collect();
    let note =
        phrase!("The moves of {left} go down to the left, and those of {right} to the right.", left, right);
    let summary = captions::size(&network);
    colorist.diagram(Body::Network(network), keys, vec![note], vec![summary])
}

fn both_turns(mover: &mut dyn Mover, key: &[u64]) -> Result<Keys> {
    let mut keys = Keys::default();
    mover.both_turns(key, &mut keys).map(|()| keys)
}

impl Tree {
    /// `None` if it is more than can be drawn.
    fn grow(played: &Solved, most: Option<usize>) -> Result<Option<Tree>> {
        let mover = &mut *played.graph.rules.mover();
        let root = both_turns(mover, played.graph.key(0))?.get(0).to_vec();
        let mut tree =
            Tree { branches: vec![Branch { key: root, depth: 0, is_cut: false }], ways: Vec::new() };
        let mut from = 0;
        while let Some(&Branch { ref key, depth, .. }) = tree.branches.get(from) {
            for (turn, key) in both_turns(mover, key)?.iter().enumerate() {
                let (mut labels, mut boards) = (Labels::default(), IndexSet::new());
                for step in mover.labelled(key)? {
                    labels.add(
                        boards.insert_full(both_turns(mover, &step.to[0])?.get(0).to_vec()).0,
                        step.label,
                    );
                }
                if most == Some(depth) {
                    tree.branches[from].is_cut |= !boards.is_empty();
                    continue;
                }
                for (index, key) in boards.into_iter().enumerate() {
                    tree.branches.push(Branch { key, depth: depth + 1, is_cut: false });
                    tree.ways.push(Way { from, is_rights: turn > 0, label: labels.take(&index) });
                }
            }
            if tree.branches.len() > DRAWN_POSITIONS {
                return Ok(None);
            }
            from += 1;
        }
        Ok(Some(tree))
    }

    /// Turns each board as its parent is. `positions` are those of the branches.
    fn orient(&mut self, positions: &[u32], replay: &Replay<'_>) -> Result<()> {
        self.branches[0].key = replay.start()?;
        for (way, to) in self.ways.iter_mut().zip(1..) {
            let options = replay.options(&self.branches[way.from].key, way.is_rights.into());
            if let Some(played) = options.into_iter().find(|played| played.to == positions[to]) {
                (self.branches[to].key, way.label) = (played.key, played.label);
            }
        }
        Ok(())
    }

    /// The game again, with each of these boards as a root.
    fn solve(&self, played: &Solved, search: &Search) -> Result<Solved> {
        let mut roots = Keys::default();
        self.branches.iter().try_for_each(|branch| roots.push(&branch.key))?;
        let solved = played.with_roots(roots, search)?;
        solved.appraise(search).map(|()| solved)
    }
}
