//! Searches the drafts of a small graph for those with few crossings and short, straight links.
//!
//! The search reorders nodes and lanes. It may also move a node to another row, unless `rank` or `edges` fixes the rows,
//! or every move leads to the next row. The start keeps its place on top, and without `rank` only a move on a cycle can
//! point up or sideways.

use std::collections::BTreeMap;

use super::anneal::{Annealer, RowsAre};
use super::draft::{Draft, Link};
use super::{symmetry, tangle};
use crate::figure::diagram::{Edge, Network};
use crate::figure::layout::costs::draft::{FAIR_SLANT, HARSH_SLANT, HOPELESS, MILD_SLANT};
use crate::figure::layout::layered::rank::{by_depth, on_cycle};

const MOST_NODES: usize = 64;
/// The most times that links may pass a row, in all.
const MOST_WAYPOINTS: usize = 260;
/// A graph is dense if it has more edges than this in all, and than this for each node,
const DENSE_EDGES: usize = 60;
const DENSE_EDGES_A_NODE: f64 = 2.4;
/// and at least this many nodes.
const DENSE_NODES: usize = 20;

pub struct Drafts {
    /// At least one, and no two alike.
    pub found: Vec<Draft>,
    pub symmetric: Option<Symmetric>,
    /// The link of each edge that is no loop.
    pub link_of: Vec<Option<usize>>,
}

/// A draft that is its own mirror image.
pub struct Symmetric {
    pub draft: Draft,
    /// The image of each node.
    pub partner: Vec<usize>,
}

impl Drafts {
    /// Whether a graph is small and sparse enough for lanes. In a dense one they have to weave round so many
    /// nodes that single curves read better.
    pub fn suit(row: &[usize], edges: &[Edge]) -> bool {
        let waypoints: usize = edges.iter().map(|edge| edge.span(row).saturating_sub(1)).sum();
        let is_dense = row.len() >= DENSE_NODES
            && edges.len() > DENSE_EDGES
            && edges.len() as f64 > DENSE_EDGES_A_NODE * row.len() as f64;
        !is_dense && row.len() <= MOST_NODES && waypoints <= MOST_WAYPOINTS
    }

    pub fn search(network: &Network, given: &[usize]) -> Drafts {
        let mut links = Vec::new();
        let link_of = link_up(network, &mut links);
        let first = Draft::new(links.into(), given.to_vec());
        let links = &first.links;
        let mut annealer = Annealer::new(given, network.start().unwrap_or(0));
        let slants = [MILD_SLANT, FAIR_SLANT, HARSH_SLANT];
        let fixed = slants.map(|slant| annealer.run(first.clone(), slant, RowsAre::Fixed));
        let symmetric = symmetry::reflection(links, given).map(|partner| {
            let [_, fair, _] = &fixed;
            let cost = |draft: &Draft| tangle::of_draft(draft, given, FAIR_SLANT);
            Symmetric { draft: symmetry::mirrored(fair.clone(), &partner, cost), partner }
        });

        let mut found = fixed.to_vec();
        let fewest = found.iter().map(Draft::crossings).min().unwrap_or(0);
        let loose = tangle::rows_are_loose(links, given);
        // Where every link leads to the next row, the rows count the moves made, and that is worth keeping.
        let graded = links.iter().all(|link| given[link.to] == given[link.from] + 1);
        if !network.is_ranked() && !graded && (loose || fewest > 0) {
            for (draft, slant) in fixed.into_iter().zip(slants) {
                found.push(annealer.run(draft, slant, RowsAre::Free));
            }
            if links.iter().any(|link| link.on_cycle && !link.two_way) {
                let deep =
                    annealer.run(Draft::new(links.clone(), by_depth(network)), MILD_SLANT, RowsAre::Fixed);
                found.extend(
                    [MILD_SLANT, FAIR_SLANT].map(|slant| annealer.run(deep.clone(), slant, RowsAre::Free)),
                );
            }
        }
        found.retain(|draft| loose || draft.row == given || draft.crossings() < fewest);
        let cost = |draft: &Draft| tangle::of_crossings_and_rows(draft, given);
        let least = found.iter().map(cost).fold(f64::MAX, f64::min);
        found.retain(|draft| cost(draft) < least + HOPELESS);
        drop_repeats(&mut found);
        Drafts { found, symmetric, link_of }
    }
}

/// Adds a link for each pair of nodes that an edge joins, and gives the link of each edge that is no loop.
fn link_up(network: &Network, links: &mut Vec<Link>) -> Vec<Option<usize>> {
    let mut known = BTreeMap::new();
    let link_of = |(&Edge { from, to, .. }, on_cycle): (&Edge, bool)| {
        (from != to).then(|| {
            let l = *known.entry((from.min(to), from.max(to))).or_insert_with(|| {
                links.push(Link { from, to, two_way: false, on_cycle });
                links.len() - 1
            });
            links[l].two_way |= links[l].from != from;
            l
        })
    };
    network.edges.iter().zip(on_cycle(network)).map(link_of).collect()
}

/// Drops each draft that is an earlier one, or its mirror image.
fn drop_repeats(drafts: &mut Vec<Draft>) {
    let mut seen = Vec::new();
    drafts.retain(|draft| {
        let rows: Vec<Vec<usize>> = (0..draft.rows()).map(|r| draft.in_row(r).collect()).collect();
        let mirrored = rows.iter().map(|row| row.iter().rev().copied().collect()).collect();
        let is_new = !seen.contains(&rows);
        seen.extend([rows, mirrored]);
        is_new
    });
}
