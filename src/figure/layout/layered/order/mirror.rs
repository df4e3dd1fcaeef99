//! Sets a graph that has two like sides on the grid as its own mirror image.

use super::draft::Link;
use super::grid::Grid;
use super::symmetry::reflection;
use crate::figure::diagram::Edge;

/// The search for a reflection takes O(nodes³), and a larger figure is too large for it to help.
const MOST_NODES: usize = 130;
/// The first sweep goes down and heeds only the rows above, which decides the side of each node.
const SWEEPS: usize = 7;

pub struct Mirrored {
    /// Each node's distance from the leftmost, in pitches.
    pub offsets: Vec<f64>,
    /// The image of each node.
    pub partner: Vec<usize>,
}

pub fn mirrored(row: &[usize], edges: &[Edge]) -> Option<Mirrored> {
    if row.len() > MOST_NODES {
        return None;
    }
    let has = |from, to| edges.iter().any(|edge| edge.from == from && edge.to == to);
    let link = |&Edge { from, to, .. }: &Edge| Link {
        from,
        to,
        two_way: row[from] >= row[to] && has(to, from),
        on_cycle: false,
    };
    let mut links = Vec::from_iter(edges.iter().map(link));
    // A link says which ways it leads, so one that leads both has the last word.
    links.sort_by_key(|link| link.two_way);
    let partner = reflection(&links, row)?;
    let mut grid = Grid::new(row, edges);
    let count = grid.rows.len();
    for pass in 0..SWEEPS {
        for r in (0..count).map(|r| if pass % 2 == 0 { r } else { count - 1 - r }) {
            let pull = |v: usize| grid.barycentre(v, |other| pass > 0 || row[other] < r);
            // How much further right than its image a node wants to be.
            let lean = |v: usize| pull(v) - pull(partner[v]);
            let mut right = grid.rows[r].clone();
            right.retain(|&v| lean(v) > 0.0 || (lean(v) == 0.0 && v > partner[v]));
            right.sort_by(|&a, &b| lean(a).total_cmp(&lean(b)));
            let middle = grid.rows[r].iter().copied().find(|&v| partner[v] == v);
            grid.rows[r] =
                right.iter().rev().map(|&v| partner[v]).chain(middle).chain(right.iter().copied()).collect();
            grid.centre(r);
        }
    }
    Some(Mirrored { offsets: grid.offsets(), partner })
}
