//! Fans out the ends of edges that would meet a node at one spot.

use crate::figure::diagram::Edge;
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::layout::costs::ports::VERTICAL;
use crate::figure::layout::placement::Placement;
use crate::figure::layout::spread::{Wish, spread};

/// The room that an arrowhead and a tail want, on a ring this far outside their node.
const HEAD_ROOM: f64 = 10.0;
const TAIL_ROOM: f64 = 5.0;
const RING: f64 = 6.0;
/// The share of a pitch at which an edge counts as being in the next row.
const NEXT_ROW: f64 = 0.8;
/// An edge with less slope than this is vertical.
const VERTICAL_SLOPE: f64 = 0.02;
/// Other ends give way to a vertical one only if none moves by more than this share of the node's radius.
const MOST_GIVING_WAY: f64 = 0.6;
/// A smaller move than this is not worth making.
const LEAST_MOVE: f64 = 0.3;
/// An end lies at the centre of its node, so it must move further than the edge does on the ring.
const LEVERAGE: f64 = 1.2;
/// The share of a node's size by which an end may move and still be inside it, whatever the shape.
const MOST_MOVE: f64 = 0.35;
/// What a moved edge must still leave between itself and other nodes.
const CLEARANCE: f64 = 2.0;
/// The control points over which a move fades out: two pieces of a curve.
const FADING: usize = 2 * Curve::PIECE;

/// Where an edge meets a node.
struct End {
    edge: usize,
    is_head: bool,
    /// The direction from the node's centre, and how far round the ring from the vertical that is.
    way: Point,
    round: f64,
    /// The edge's slope from the node to the next row. Ends in this order do not cross on the way in.
    slope: f64,
}

/// Moves the ends of edges off the centres of their nodes, as far as keeps the arrowheads apart.
pub fn fan_out(placement: &mut Placement, edges: &[Edge], pitch: f64) {
    for v in 0..placement.nodes.len() {
        let node = placement.nodes[v];
        let own = edges.iter().enumerate().filter(|(_, edge)| (edge.from == v) != (edge.to == v));
        let ends = own.map(|(e, edge)| End::new(e, &placement.curves[e], edge.to == v, node, pitch));
        let (below, above): (Vec<End>, Vec<End>) = ends.partition(|end| end.way.y > 0.0);
        for (mut ends, turn) in [(above, 1.0), (below, -1.0)] {
            ends.sort_by(|a, b| a.slope.total_cmp(&b.slope));
            for (end, to) in ends.iter().zip(spread_round(&ends, node)) {
                if (end.round - to).abs() > LEAST_MOVE {
                    end.slide(turn * LEVERAGE * (to - end.round), node, &edges[end.edge], placement);
                }
            }
        }
    }
}

fn radius(node: Rect) -> f64 {
    node.size().x.min(node.size().y) / 2.0
}

/// How far round the ring each of the ends on one side of a node should be.
fn spread_round(ends: &[End], node: Rect) -> Vec<f64> {
    let with_vertical_weight = |vertical: f64| {
        spread(ends.iter().map(|end| Wish {
            centre: end.round,
            weight: if end.slope.abs() < VERTICAL_SLOPE { vertical } else { 1.0 },
            width: if end.is_head { HEAD_ROOM } else { TAIL_ROOM },
        }))
    };
    let placed = with_vertical_weight(VERTICAL);
    let is_far = |(end, to): (&End, &f64)| (end.round - to).abs() > MOST_GIVING_WAY * radius(node);
    if ends.iter().zip(&placed).any(is_far) { with_vertical_weight(1.0) } else { placed }
}

impl End {
    fn new(edge: usize, curve: &Curve, is_head: bool, node: Rect, pitch: f64) -> End {
        let centre = node.centre();
        let mut inward = if is_head { curve.clone() } else { curve.clone().reversed() };
        inward.trim_end(|p| node.grown(RING).holds(p));
        let way = (inward.end() - centre).unit();
        inward.trim_end(|p| (p.y - centre.y).abs() < NEXT_ROW * pitch);
        let far = inward.end() - centre;
        // Snell's estimate of an angle from its sine and cosine.
        let angle = 3.0 * way.x / (2.0 + way.y.abs());
        End { edge, is_head, way, round: angle * (radius(node) + RING), slope: far.x / far.y.abs().max(1.0) }
    }

    /// Moves the end sideways `by` this much, or by half of it, unless that takes its edge into another node.
    fn slide(&self, by: f64, node: Rect, edge: &Edge, placement: &mut Placement) {
        let most = MOST_MOVE / point(self.way.y / node.size().x, self.way.x / node.size().y).length();
        let by = by.clamp(-most, most);
        let moved = |by: f64| self.shifted(&placement.curves[self.edge], self.way.normal() * by);
        let is_clear = |curve: &Curve| curve.misses(&placement.nodes, [edge.from, edge.to], CLEARANCE);
        if let Some(curve) = [by, by / 2.0].into_iter().map(moved).find(is_clear) {
            placement.curves[self.edge] = curve;
        }
    }

    /// The curve with this end moved and the other kept. A straight line stays straight.
    fn shifted(&self, curve: &Curve, by: Point) -> Curve {
        let last = curve.points.len() - 1;
        let from_end = |i: usize| if self.is_head { last - i } else { i };
        let share = |i: usize| (1.0 - from_end(i) as f64 / last.min(FADING) as f64).max(0.0);
        Curve::new(curve.points.iter().enumerate().map(|(i, &p)| p + by * share(i)))
    }
}
