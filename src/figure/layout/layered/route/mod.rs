//! Routes the edges of a layered layout, from centre to centre.
//!
//! An edge follows its lane, if it has one. Else it is one cubic, with the bend that reads best; and where no
//! single cubic gets through, it goes from gap to gap. Edges that would then run as one get a track each.
//!
//! Last, the ends of edges that meet a node at one spot are fanned out. In a large figure only the winning moves get all
//! this care. In a small one, no winning move passes through another node.

mod bends;
mod course;
mod gaps;
mod level;
mod ports;
mod spline;
mod tracks;

use std::collections::{BTreeMap, HashSet};

use course::Descent;

use super::field::Field;
use crate::base::clock::CheckStop;
use crate::base::diag::Result;
use crate::figure::diagram::Edge;
use crate::figure::geometry::{Curve, Rect, point};
use crate::figure::layout::loops::turn_loops;
use crate::figure::layout::placement::Placement;

/// Past this many edges, their ends are left where they fall.
const TIDIED_EDGES: usize = 130;

/// `lanes` has, for each edge between rows, its x in every row from its top down.
pub fn route(
    field: Field,
    edges: &[Edge],
    lanes: Option<&[Vec<f64>]>,
    check_stop: CheckStop<'_>,
) -> Result<Placement> {
    routed(field, edges, lanes, None, check_stop)
}

/// For a field that is its own mirror image, in which each node has a `partner`. The edges are so too.
pub fn mirrored(
    field: Field,
    edges: &[Edge],
    partner: &[usize],
    check_stop: CheckStop<'_>,
) -> Result<Placement> {
    routed(field, edges, None, Some(partner), check_stop)
}

fn routed(
    field: Field,
    edges: &[Edge],
    lanes: Option<&[Vec<f64>]>,
    partner: Option<&[usize]>,
    check_stop: CheckStop<'_>,
) -> Result<Placement> {
    check_stop()?;
    let middle = Rect::enclosing(field.nodes.iter().copied()).centre().x;
    let pairs = two_way_pairs(&field, edges);
    let mut obstacles = field.nodes.clone();
    let mut curves = vec![Curve::default(); edges.len()];
    let mut descents = Vec::new();
    for (e, edge) in edges.iter().enumerate() {
        let is_paired = pairs.contains(&(edge.from, edge.to)) || pairs.contains(&(edge.to, edge.from));
        if edge.is_loop() {
            curves[e] = level::self_loop(&field, edge.from, middle, &mut obstacles[edge.from]);
        } else if edge.span(&field.row) == 0 {
            curves[e] = level::along_row(&field, edge, is_paired);
        } else {
            descents.push(Descent::new(&field, e, edge, is_paired));
        }
    }
    let mut downward: Vec<Curve> = match lanes {
        Some(lanes) => descents.iter().map(|one| spline::in_lane(&field, one, &lanes[one.edge])).collect(),
        None => {
            // Short edges have the least choice, and winning ones matter most: they go first.
            descents.sort_by_key(|one| (edges[one.edge].span(&field.row), !one.winning));
            bends::route(&field, &obstacles, &descents, edges.len(), middle, check_stop)?
        }
    };
    if let Some(partner) = partner {
        reflect(&mut downward, &descents, partner, &field, &obstacles, middle);
    }
    tracks::separate(&mut downward, &descents, &field, &obstacles);
    for (one, curve) in descents.iter().zip(downward) {
        curves[one.edge] = if one.top == edges[one.edge].from { curve } else { curve.reversed() };
    }
    let mut placement = Placement { nodes: field.nodes, curves };
    if edges.len() <= TIDIED_EDGES {
        ports::fan_out(&mut placement, edges, field.pitch);
        turn_loops(&mut placement, edges);
    }
    Ok(placement)
}

/// Gives each edge the mirror image of its partner's curve, if that was routed first and the image is clear.
fn reflect(
    curves: &mut [Curve],
    descents: &[Descent],
    partner: &[usize],
    field: &Field,
    obstacles: &[Rect],
    middle: f64,
) {
    let mut first = BTreeMap::new();
    for (i, one) in descents.iter().enumerate().filter(|(_, one)| !one.is_paired()) {
        first.insert([one.top, one.bottom], i);
        let Some(&other) = first.get(&[partner[one.top], partner[one.bottom]]).filter(|&&other| other != i)
        else {
            continue;
        };
        let image = Curve::new(curves[other].points.iter().map(|p| point(2.0 * middle - p.x, p.y)));
        let is_in_place = (image.points[0] - field.centre(one.top)).length()
            + (image.end() - field.centre(one.bottom)).length()
            < 1.0;
        if is_in_place && image.misses(obstacles, [one.top, one.bottom], 1.0) {
            curves[i] = image;
        }
    }
}

/// The ends of each edge that has another coming back up the figure.
fn two_way_pairs(field: &Field, edges: &[Edge]) -> HashSet<(usize, usize)> {
    let is_upward = |edge: &&Edge| (field.row[edge.from], edge.from) > (field.row[edge.to], edge.to);
    let returns: HashSet<_> = edges.iter().filter(is_upward).map(|edge| (edge.to, edge.from)).collect();
    edges.iter().map(|edge| (edge.from, edge.to)).filter(|ends| returns.contains(ends)).collect()
}
