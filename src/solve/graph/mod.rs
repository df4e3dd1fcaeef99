//! The game graph: interned positions, and the moves between them in one array.
//!
//! A position is a *key*: a few words, with one byte for each small number in a list. The keys lie in one
//! arena, behind a table of 32-bit ids. That table is indexed directly by the bits in which the keys differ
//! while those bits are few, and by a hash otherwise. A move is the 32-bit id of the position that it leads
//! to.

mod dense;
pub(crate) mod finder;
pub(crate) mod reading;
pub(crate) mod seen;
pub(crate) mod store;
mod visit;

use std::collections::{HashMap, VecDeque};
use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, OnceLock};

use finder::Finder;
pub(crate) use store::SEPARATOR;
use store::{ABSENT, Store};

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::STATE_CHARACTERS;
use crate::base::words::shorten;
use crate::game::{Key, Mover, Rules, State, Status};
use crate::phrase;
use crate::spec::{DrawnNode, Owner};
use crate::values::{Fraction, Score, Scores};

/// For each node, a run of nodes.
pub(crate) struct Adjacency {
    /// Where each node's run starts, and then where the last one ends.
    pub first: Vec<u32>,
    pub nodes: Vec<u32>,
}

impl Adjacency {
    pub fn new() -> Self {
        Self { first: vec![0], nodes: Vec::new() }
    }

    #[inline]
    pub fn of(&self, node: u32) -> &[u32] {
        &self.nodes[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }

    /// The runs of some neighbouring nodes, one after another.
    #[inline]
    pub fn of_all(&self, nodes: RangeInclusive<u32>) -> &[u32] {
        &self.nodes
            [self.first[*nodes.start() as usize] as usize..self.first[*nodes.end() as usize + 1] as usize]
    }

    /// Ends the run of the next node.
    #[inline]
    pub fn end_run(&mut self) {
        self.first.push(self.nodes.len() as u32);
    }

    fn reversed(&self) -> Self {
        let mut first = vec![0u32; self.first.len()];
        self.nodes.iter().for_each(|&to| first[to as usize] += 1);
        (1..first.len()).for_each(|node| first[node] += first[node - 1]);
        let mut nodes = vec![0; self.nodes.len()];
        for from in (0..self.first.len() as u32 - 1).rev() {
            for &to in self.of(from) {
                first[to as usize] -= 1;
                nodes[first[to as usize] as usize] = from;
            }
        }
        Self { first, nodes }
    }
}

/// What an ending scores at one node.
#[derive(Clone, Copy)]
pub(crate) struct FinalScore {
    pub node: u32,
    pub score: Score,
}

/// A node for each position that can be reached, and an edge for each move.
///
/// Nodes are numbered from 0, the start; then come any other roots, then the rest in breadth-first order.
/// `&GameGraph` implements petgraph's `visit` traits, so petgraph's algorithms run on it as it is.
/// The methods that take a node panic if there is no such node.
pub struct GameGraph {
    pub(crate) rules: Arc<dyn Rules>,
    pub(crate) store: Store,
    pub(crate) moves: Adjacency,
    /// Where the moves are not kept, how many targets each node has; and else nothing. Users never get such a graph.
    pub(crate) degrees: Vec<u32>,
    pub(crate) status: Vec<Status>,
    /// In a game played for points, what each move scores; and each node at which an ending holds, in order.
    pub(crate) gains: Scores,
    pub(crate) final_scores: Vec<FinalScore>,
    /// How many of the first nodes are roots.
    pub(crate) roots: usize,
    /// For each rule and then each ending, whether it applies anywhere.
    pub(crate) applied: Vec<bool>,
    /// The loop steps that finding it took, where the search counts them.
    pub(crate) steps: usize,
    reversed: OnceLock<Adjacency>,
}

impl GameGraph {
    pub(crate) fn new(rules: Arc<dyn Rules>) -> Self {
        let (store, moves, reversed) = (Store::new(), Adjacency::new(), OnceLock::new());
        let (gains, final_scores) = Default::default();
        Self {
            rules,
            store,
            moves,
            degrees: Vec::new(),
            status: Vec::new(),
            gains,
            final_scores,
            roots: 0,
            applied: Vec::new(),
            steps: 0,
            reversed,
        }
    }

    /// Just its positions.
    pub(crate) fn without_moves(self) -> Self {
        Self { store: self.store, roots: self.roots, ..Self::new(self.rules) }
    }

    /// How many positions there are.
    pub fn position_count(&self) -> usize {
        self.store.len()
    }

    /// How many moves there are. Two from one position to one position count as one.
    pub fn move_count(&self) -> usize {
        self.moves.nodes.len()
    }

    /// Every node, from 0.
    pub fn nodes(&self) -> Range<u32> {
        0..self.store.len() as u32
    }

    /// Where the moves from a node lead, in the order of the rules.
    #[inline]
    pub fn successors(&self, node: u32) -> &[u32] {
        self.moves.of(node)
    }

    pub(crate) fn keeps_moves(&self) -> bool {
        self.degrees.is_empty()
    }

    /// How many successors a node has, whether or not they are kept.
    #[inline]
    pub(crate) fn degree(&self, node: u32) -> usize {
        self.degrees.get(node as usize).map_or_else(|| self.successors(node).len(), |&count| count as usize)
    }

    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader { graph: self, finder: None }
    }

    /// What each move from a node scores, as the player who makes it sees it. Without points, that is nothing.
    #[inline]
    pub fn gains(&self, node: u32) -> impl Iterator<Item = Score> + '_ {
        let moves = self.moves.first[node as usize]..self.moves.first[node as usize + 1];
        moves.map(|index| self.gains.get(index as usize))
    }

    /// What is scored in a position with no move.
    pub(crate) fn final_score(&self, node: u32) -> Score {
        let found = self.final_scores.binary_search_by_key(&node, |end| end.node);
        found.map_or(Score::default(), |index| self.final_scores[index].score)
    }

    /// The nodes with a move to this one. The first call takes O(positions + moves).
    pub fn predecessors(&self, node: u32) -> &[u32] {
        self.reversed.get_or_init(|| self.moves.reversed()).of(node)
    }

    /// The position in a few characters, with whose turn it is in a game that has players.
    pub fn label(&self, node: u32) -> String {
        match self.turn(node) {
            Some(player) => format!("{} ({player})", self.brief(node)),
            None => self.brief(node),
        }
    }

    /// Who is to move, in a game that has players: one of them, or chance. At a leaf with no owner it is nobody.
    pub fn turn(&self, node: u32) -> Option<&str> {
        self.rules.header().name_of(self.owner(node)?)
    }

    /// The index of the player whose turn it counts as.
    pub(crate) fn mover(&self, node: u32) -> usize {
        self.status[node as usize].second_player.into()
    }

    pub(crate) fn owner(&self, node: u32) -> Option<Owner> {
        self.rules.owner(self.key(node), self.mover(node))
    }

    /// The node of a `graph` that a position stands on.
    pub(crate) fn drawn(&self, node: u32) -> Option<&DrawnNode> {
        self.rules.drawn(self.key(node))
    }

    /// The probability of each move from a node, if they are chance's.
    pub fn odds(&self, node: u32) -> impl Iterator<Item = &Fraction> {
        self.drawn(node).into_iter().flat_map(|drawn| &drawn.edges).filter_map(|edge| edge.odds.as_deref())
    }

    /// Points an error at a position: at its node in a `graph`, or else at the game, with a note.
    pub(crate) fn blame(&self, node: u32, error: Diagnostic) -> Diagnostic {
        let position = || shorten(&self.state(node).to_string(), STATE_CHARACTERS);
        match self.drawn(node) {
            Some(drawn) => error.at(&drawn.span),
            None => self
                .rules
                .header()
                .blame(error)
                .note(phrase!("in the position {position}", position = position())),
        }
    }

    /// The label, without whose turn it is.
    pub(crate) fn brief(&self, node: u32) -> String {
        self.rules.brief(self.key(node))
    }

    /// The position, as the values of its variables.
    pub fn state(&self, node: u32) -> State {
        self.rules.state(self.key(node))
    }

    #[inline]
    pub(crate) fn key(&self, node: u32) -> &Key {
        self.store.key(node)
    }

    pub(crate) fn find(&self, key: &Key) -> Option<u32> {
        Some(self.store.find(key)).filter(|&node| node != ABSENT)
    }

    /// Whether the same player moves again after this move.
    #[inline]
    pub(crate) fn keeps_turn(&self, from: u32, to: u32) -> bool {
        self.rules.header().players.is_some()
            && self.status[from as usize].second_player == self.status[to as usize].second_player
    }

    /// Labels are made only when they are asked for, by running the rules again.
    pub(crate) fn labeller(&self) -> Labeller<'_> {
        Labeller { graph: self, mover: self.rules.mover() }
    }

    /// A shortest path to a node: from the start if it leads there, or else from another root.
    pub(crate) fn path_to(&self, goal: u32) -> Result<Vec<u32>> {
        let (mut parent, mut reader) = (vec![ABSENT; self.position_count()], self.reader());
        for roots in [0..1, 1..self.roots as u32] {
            let mut queue: VecDeque<u32> = roots.filter(|&root| parent[root as usize] == ABSENT).collect();
            queue.iter().for_each(|&root| parent[root as usize] = root);
            while let Some(node) = queue.pop_front().filter(|_| parent[goal as usize] == ABSENT) {
                for &next in reader.successors(node)?.iter().filter(|&&next| next != SEPARATOR) {
                    if parent[next as usize] == ABSENT {
                        parent[next as usize] = node;
                        queue.push_back(next);
                    }
                }
            }
        }
        let mut path: Vec<u32> =
            std::iter::successors(Some(goal), |&node| Some(parent[node as usize]).filter(|&up| up != node))
                .collect();
        path.reverse();
        Ok(path)
    }
}

/// Gives the successors of nodes, from the rules if the graph does not keep them.
pub(crate) struct Reader<'g> {
    graph: &'g GameGraph,
    finder: Option<Finder<'g>>,
}

impl Reader<'_> {
    #[inline]
    pub fn successors(&mut self, node: u32) -> Result<&[u32]> {
        let graph = self.graph;
        if graph.keeps_moves() {
            return Ok(graph.successors(node));
        }
        let finder = self.finder.get_or_insert_with(|| Finder::new(&*graph.rules));
        finder.find(&graph.store, node)?;
        Ok(finder.distinct(&graph.store))
    }
}

pub(crate) struct Labeller<'g> {
    graph: &'g GameGraph,
    mover: Box<dyn Mover + 'g>,
}

impl Labeller<'_> {
    /// The label of the edge to each of a node's successors, in their order. A move that scores less than another to
    /// the same place is not named.
    pub fn labels(&mut self, node: u32) -> Result<Vec<String>> {
        let graph = self.graph;
        let mut labels = Labels::default();
        for step in self.mover.labelled(graph.key(node))? {
            labels.add((step.to.first().and_then(|key| graph.find(key)), step.gain), step.label);
        }
        let edges = graph.successors(node).iter().zip(graph.gains(node));
        Ok(edges.map(|(&to, gain)| labels.take(&(Some(to), gain))).collect())
    }
}

/// The labels of moves by where they lead. Two moves to one place keep both, as `a / b`.
pub(crate) struct Labels<T>(HashMap<T, indexmap::IndexSet<String>>);

impl<T> Default for Labels<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Eq + std::hash::Hash> Labels<T> {
    pub fn add(&mut self, to: T, label: String) {
        if !label.is_empty() {
            self.0.entry(to).or_default().insert(label);
        }
    }

    pub fn take(&mut self, to: &T) -> String {
        self.0.remove(to).into_iter().flatten().collect::<Vec<_>>().join(" / ")
    }
}
