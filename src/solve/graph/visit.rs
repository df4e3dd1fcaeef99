//! Lets petgraph's algorithms run on a [`GameGraph`]. A node is a `u32`, and an edge is `(from, to, &())`.

use std::collections::HashSet;
use std::iter::Copied;
use std::ops::Range;
use std::slice::Iter;

use petgraph::visit::{
    Data, EdgeCount, GraphBase, GraphProp, IntoEdgeReferences, IntoEdges, IntoNeighbors,
    IntoNeighborsDirected, IntoNodeIdentifiers, NodeCompactIndexable, NodeCount, NodeIndexable, Visitable,
};
use petgraph::{Directed, Direction};

use super::GameGraph;

impl GraphBase for GameGraph {
    type NodeId = u32;
    type EdgeId = (u32, u32);
}

impl Data for GameGraph {
    type NodeWeight = ();
    type EdgeWeight = ();
}

impl GraphProp for GameGraph {
    type EdgeType = Directed;
}

impl NodeCount for GameGraph {
    fn node_count(&self) -> usize {
        self.position_count()
    }
}

impl EdgeCount for GameGraph {
    fn edge_count(&self) -> usize {
        self.move_count()
    }
}

impl NodeIndexable for GameGraph {
    fn node_bound(&self) -> usize {
        self.position_count()
    }

    fn to_index(&self, node: u32) -> usize {
        node as usize
    }

    fn from_index(&self, index: usize) -> u32 {
        index as u32
    }
}

impl NodeCompactIndexable for GameGraph {}

impl Visitable for GameGraph {
    type Map = HashSet<u32>;

    fn visit_map(&self) -> Self::Map {
        HashSet::new()
    }

    fn reset_map(&self, map: &mut Self::Map) {
        map.clear();
    }
}

impl IntoNodeIdentifiers for &GameGraph {
    type NodeIdentifiers = Range<u32>;

    fn node_identifiers(self) -> Range<u32> {
        self.nodes()
    }
}

impl<'g> IntoNeighbors for &'g GameGraph {
    type Neighbors = Copied<Iter<'g, u32>>;

    fn neighbors(self, node: u32) -> Self::Neighbors {
        self.successors(node).iter().copied()
    }
}

impl<'g> IntoNeighborsDirected for &'g GameGraph {
    type NeighborsDirected = Copied<Iter<'g, u32>>;

    fn neighbors_directed(self, node: u32, direction: Direction) -> Self::NeighborsDirected {
        match direction {
            Direction::Outgoing => self.successors(node).iter().copied(),
            Direction::Incoming => self.predecessors(node).iter().copied(),
        }
    }
}

impl<'g> IntoEdgeReferences for &'g GameGraph {
    type EdgeRef = (u32, u32, &'g ());
    type EdgeReferences = Box<dyn Iterator<Item = Self::EdgeRef> + 'g>;

    fn edge_references(self) -> Self::EdgeReferences {
        Box::new(self.nodes().flat_map(|node| self.edges(node)))
    }
}

impl<'g> IntoEdges for &'g GameGraph {
    type Edges = Box<dyn Iterator<Item = Self::EdgeRef> + 'g>;

    fn edges(self, node: u32) -> Self::Edges {
        Box::new(self.successors(node).iter().map(move |&to| (node, to, &())))
    }
}
