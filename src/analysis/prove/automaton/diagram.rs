//! Decision diagrams over the digits of one letter.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// The place of one number. A diagram asks about lower tracks first.
pub type Track = u32;
/// A node's index, which is above those of the nodes that it leads to.
pub type Id = u32;
/// Gives each thing a number, in the order that they first come.
pub type Numbering<T> = IndexSet<T, FxBuildHasher>;

/// Where a letter leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exit {
    pub to: u32,
    /// Whether the word is accepted if this letter is its last.
    pub accepts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Leaf(Exit),
    Fork { track: Track, zero: Id, one: Id },
}

impl Node {
    /// A leaf comes after every track.
    pub fn track(self) -> Track {
        match self {
            Node::Leaf(_) => Track::MAX,
            Node::Fork { track, .. } => track,
        }
    }

    /// Where the node `own` leads for each digit on a track that is not past its own.
    pub fn branches(self, own: Id, on: Track) -> [Id; 2] {
        match self {
            Node::Fork { track, zero, one } if track == on => [zero, one],
            _ => [own, own],
        }
    }
}

/// Equal functions are one node.
#[derive(Default)]
pub struct Diagram(Numbering<Node>);

impl Diagram {
    pub fn leaf(&mut self, to: usize, accepts: bool) -> Id {
        self.0.insert_full(Node::Leaf(Exit { to: to as u32, accepts })).0 as Id
    }

    pub fn fork(&mut self, track: Track, zero: Id, one: Id) -> Id {
        if zero == one { zero } else { self.0.insert_full(Node::Fork { track, zero, one }).0 as Id }
    }

    pub fn get(&self, id: Id) -> Node {
        self.0[id as usize]
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn into_nodes(self) -> Vec<Node> {
        self.0.into_iter().collect()
    }
}
