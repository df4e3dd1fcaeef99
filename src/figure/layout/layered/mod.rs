//! The layered layout, in the stages of Sugiyama's method. It draws a graph in a few ways, and keeps those that read best.
//!
//! | stage | decides | how |
//! | --- | --- | --- |
//! | [`rank`] | The row of each node | Longest paths from the start, or on a cycle the distance from it |
//! | [`order`] | What is left of what | Barycentres and a local search on a grid; global sifting and annealing in lanes |
//! | [`position`] | Coordinates | Reingold and Tilford's method for a tree; the grid's columns; a quadratic program in lanes |
//! | [`route`] | Curves | Along a lane, or as the one cubic that reads best, or from gap to gap |
//!
//! A tree is drawn in one way, with each parent over its children. Any other graph is drawn in up to three:
//!
//! - **On a grid.** Each move is one curve, which bends only as far as it must to miss the other nodes.
//! - **In lanes**, if the graph is small and sparse. A *lane* is the room in which a long edge passes the rows between
//!   its ends.
//! - **As a mirror image**, if the graph is not too large and has two like sides, as a game with two equal heaps does.
//!   This is preferred even if it has a few more crossings.
//!
//! [`clutter`] prices each finished placement by its crossings, bends, width and lopsidedness.
//!
//! The *band* is the height of the tallest node, and the *pitch* is the distance from one row, or column, to the next.
//! Rows always run down here; `direction: right` is this layout transposed.

mod clutter;
mod compact;
mod field;
mod likeness;
mod order;
mod position;
pub mod rank;
mod reading;
mod route;

use std::cell::OnceCell;

use order::{Drafts, Mirrored, Symmetric, tangle};
use position::{Rows, Sketch};

use super::costs::worth;
use super::islands::{self, Island};
use super::placement::{Candidate, Placement, Spacing};
use crate::base::clock::CheckStop;
use crate::base::diag::Result;
use crate::figure::diagram::Network;
use crate::figure::geometry::Point;

pub use order::crosses_more;

/// How many of the best placements are offered.
const SHORTLIST: usize = 8;
/// How many times the width to aim for still fits a page.
const PAGE_SLACK: f64 = 1.08;
/// From this many nodes, the eye needs the order of a mirror image, whatever crossings that takes.
const ALWAYS_MIRRORED: usize = 24;
/// How far from a true mirror image a pair of nodes may be.
const MIRROR_TOLERANCE: f64 = 4.0;

/// Lays one network out at any spacing, and searches for its drafts only once.
pub struct Layers<'a> {
    network: &'a Network,
    pub row: Vec<usize>,
    drafts: OnceCell<Drafts>,
    mirrored: OnceCell<Option<Mirrored>>,
    islands: &'a [Island],
    /// The layout of each island.
    parts: Vec<Layers<'a>>,
    pub check_stop: CheckStop<'a>,
}

impl<'a> Layers<'a> {
    /// If there are `islands`, each is laid out alone.
    pub fn new(network: &'a Network, islands: &'a [Island], check_stop: CheckStop<'a>) -> Layers<'a> {
        let parts = islands.iter().map(|island| Layers::new(&island.network, &[], check_stop)).collect();
        Layers {
            network,
            row: rank::rows(network),
            drafts: OnceCell::new(),
            mirrored: OnceCell::new(),
            islands,
            parts,
            check_stop,
        }
    }

    pub fn network(&self) -> &'a Network {
        self.network
    }

    /// The few best placements, the best first, at a cost of 0.
    pub fn place(&self, sizes: &[Point], spacing: Spacing) -> Result<Vec<Candidate>> {
        let page = if spacing.is_boxed { spacing.width } else { PAGE_SLACK * spacing.width };
        if !self.islands.is_empty() {
            let best = |(layers, island): (&Layers, &Island)| {
                Ok(layers.place(&island.sizes(sizes), spacing)?.remove(0).placement)
            };
            let parts: Vec<Placement> =
                self.parts.iter().zip(self.islands).map(best).collect::<Result<_>>()?;
            return Ok(Candidate::only(islands::join(self.islands, &parts, sizes, page)));
        }
        let edges = &self.network.edges[..];
        let rows = Rows::new(sizes, &self.row, edges, spacing);
        if let Some(tree) = rows.as_tree() {
            return Ok(Candidate::only(self.routed(tree)?.placement));
        }
        let mut found = Vec::new();
        let suits_lanes = Drafts::suit(&self.row, edges);
        let mirrored = self.mirrored.get_or_init(|| order::mirrored(&self.row, edges));
        if suits_lanes || mirrored.is_none() {
            let on_grid = rows.on_grid(order::grids(&self.row, edges, rows.room()));
            found.extend(self.all_routed(on_grid)?);
        }
        if suits_lanes {
            found.extend(self.in_lanes(sizes, spacing)?);
        }
        if let Some(Mirrored { offsets, partner }) = mirrored {
            let sketch = rows.on_grid(vec![offsets.clone()]).remove(0);
            let worth = worth::SYMMETRY * (partner.len() * partner.len()) as f64;
            found.push(Candidate {
                cost: sketch.cost - worth,
                placement: route::mirrored(sketch.field, edges, partner, self.check_stop)?,
            });
        }
        if found.len() == 1 {
            return Ok(Candidate::only(found.remove(0).placement));
        }
        let one_root = rows.has_one_root();
        for Candidate { cost, placement } in &mut found {
            (self.check_stop)()?;
            *cost += clutter::of(
                placement,
                edges,
                Spacing { width: page * spacing.stretch.across, ..spacing },
                one_root,
            );
        }
        if let Some(Mirrored { partner, .. }) = mirrored.as_ref().filter(|_| sizes.len() >= ALWAYS_MIRRORED) {
            let is_even = |one: &Candidate| is_symmetric(&one.placement, partner);
            if found.iter().any(is_even) {
                found.retain(is_even);
            }
        }
        found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        found.truncate(SHORTLIST);
        let least = found[0].cost;
        for Candidate { cost, placement } in &mut found {
            *cost -= least;
            reading::mirror_if_backward(placement, &rows.members);
            reading::sort_twins(placement, self.network);
        }
        Ok(found)
    }

    /// The placements in which each long edge has a lane of its own.
    fn in_lanes(&self, sizes: &[Point], spacing: Spacing) -> Result<Vec<Candidate>> {
        let given = &self.row[..];
        let drafts = self.drafts.get_or_init(|| Drafts::search(self.network, given));
        let drawn = |draft: &order::Draft| {
            let rows = Rows::new(sizes, &draft.row, &self.network.edges, spacing);
            self.all_routed(rows.in_lanes(draft, &drafts.link_of)).map(Vec::into_iter)
        };
        let unmoved = tangle::of_rows(&drafts.found[0].links, given, given);
        let mut found = Vec::new();
        for draft in &drafts.found {
            let moved = tangle::of_rows(&draft.links, given, &draft.row) - unmoved;
            found.extend(drawn(draft)?.map(|one| Candidate { cost: one.cost + moved, ..one }));
        }
        if let Some(Symmetric { draft, partner }) = &drafts.symmetric {
            let worth = tangle::symmetry_worth(draft);
            let even = drawn(draft)?.filter(|one| is_symmetric(&one.placement, partner));
            found.extend(even.map(|one| Candidate { cost: one.cost - worth, ..one }));
        }
        Ok(found)
    }

    fn all_routed(&self, sketches: Vec<Sketch>) -> Result<Vec<Candidate>> {
        sketches.into_iter().map(|sketch| self.routed(sketch)).collect()
    }

    fn routed(&self, sketch: Sketch) -> Result<Candidate> {
        let placement =
            route::route(sketch.field, &self.network.edges, sketch.courses.as_deref(), self.check_stop)?;
        Ok(Candidate { cost: sketch.cost, placement })
    }
}

fn is_symmetric(placement: &Placement, partner: &[usize]) -> bool {
    let axis = |v: usize| placement.nodes[v].centre().x + placement.nodes[partner[v]].centre().x;
    (0..partner.len()).all(|v| (axis(v) - axis(0)).abs() < MIRROR_TOLERANCE)
}
