//! Finds whether a graph is a tree.

use crate::figure::diagram::Edge;

/// Outlines are copied at each level, so a deeper tree is drawn as any other graph.
const DEEPEST_ROW: usize = 64;

/// Each node's children, if the graph is one tree whose edges all go to the next row.
pub fn children(row: &[usize], edges: &[Edge]) -> Option<Vec<Vec<usize>>> {
    let mut children = vec![Vec::new(); row.len()];
    let mut has_parent = vec![false; row.len()];
    for edge in edges {
        let second_parent = std::mem::replace(&mut has_parent[edge.to], true);
        if second_parent || row[edge.to] != row[edge.from] + 1 || row[edge.to] > DEEPEST_ROW {
            return None;
        }
        children[edge.from].push(edge.to);
    }
    (edges.len() + 1 == row.len()).then_some(children)
}
