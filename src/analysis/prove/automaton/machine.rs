//! The automaton itself, and what takes only one pass over it.

use std::rc::Rc;

use super::diagram::{Exit, Id, Node, Track};
use super::effort::Effort;

/// A relation between the numbers on some tracks. It holds whatever is on the others. Clones share it.
#[derive(Clone)]
pub struct Automaton {
    pub(super) nodes: Rc<[Node]>,
    /// The diagram of each state. The first is the start.
    pub(super) roots: Rc<[Id]>,
    pub(super) effort: Rc<Effort>,
}

impl Automaton {
    pub fn constant(effort: &Rc<Effort>, holds: bool) -> Self {
        let nodes = Rc::new([Node::Leaf(Exit { to: 0, accepts: holds })]);
        Automaton { nodes, roots: Rc::new([0]), effort: effort.clone() }
    }

    /// Its truth, if that is the same for all numbers. As it is minimal, it then has one node.
    pub fn as_constant(&self) -> Option<bool> {
        match *self.nodes {
            [Node::Leaf(exit)] => Some(exit.accepts),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.as_constant() == Some(false)
    }

    pub fn not(&self) -> Self {
        self.with_nodes(|node| match node {
            Node::Leaf(exit) => Node::Leaf(Exit { accepts: !exit.accepts, ..exit }),
            fork => fork,
        })
    }

    /// The same relation on other tracks, which must be in the same order.
    pub fn moved(&self, new: impl Fn(Track) -> Track) -> Self {
        let moved = self.with_nodes(|node| match node {
            Node::Fork { track, zero, one } => Node::Fork { track: new(track), zero, one },
            leaf => leaf,
        });
        let is_ordered = |node: &Node| match *node {
            Node::Fork { track, zero, one } => track < moved.node(zero).track().min(moved.node(one).track()),
            Node::Leaf(_) => true,
        };
        assert!(moved.nodes.iter().all(is_ordered), "tracks keep their order");
        moved
    }

    fn with_nodes(&self, change: impl Fn(Node) -> Node) -> Self {
        Automaton { nodes: self.nodes.iter().copied().map(change).collect(), ..self.clone() }
    }

    pub(super) fn node(&self, id: Id) -> Node {
        self.nodes[id as usize]
    }

    /// The state, if there is one, from which every word is accepted, or none is.
    pub(super) fn sink(&self, accepts: bool) -> Option<u32> {
        (0..self.roots.len() as u32)
            .find(|&to| self.node(self.roots[to as usize]) == Node::Leaf(Exit { to, accepts }))
    }
}
