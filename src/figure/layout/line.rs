//! The line layout: nodes in a row, winning moves arching above it and the others below.

use std::collections::BTreeSet;

use super::loops::loop_at;
use super::placement::{Placement, Spacing};
use super::spread::{Wish, spread};
use crate::figure::diagram::Edge;
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::theme::Weight;

/// The least room between neighbours, which holds an arrow.
pub const LEAST_GAP: f64 = 22.0;
/// And that in the tightest figure.
const SHORTEST_ARROW: f64 = 16.0;
/// The most, in rises.
const MOST_GAP: f64 = 1.25;

/// The height of the lowest arc.
const LOWEST_ARC: f64 = 14.0;
/// The height that the levels of arcs share, and the least and the most from one level to the next.
const ALL_LEVELS: f64 = 150.0;
const LEAST_LEVEL: f64 = 3.0;
const MOST_LEVEL: f64 = 15.0;
/// An arc that leads back rises this share of a level above the one that leads forward.
const BACKWARD: f64 = 0.5;
/// An arc also rises with its reach: by this share of it, or if that is less, by this many times its root.
const RISE_PER_REACH: f64 = 0.13;
const RISE_PER_ROOT: f64 = 3.0;
/// An arc leans inward by no more than these shares of its reach and of its height.
const LEAN_PER_REACH: f64 = 0.2;
const LEAN_PER_HEIGHT: f64 = 0.75;
/// Each level stands this much more upright, to clear those inside it.
const UPRIGHT_PER_LEVEL: f64 = 0.15;
/// A cubic rises to three quarters of the height of its handles.
const PEAK_SHARE: f64 = 0.75;

/// How far inside the tallest node an arc has its feet.
const FOOT_DEPTH: f64 = 6.0;
/// The share of a node's width, each way from its middle, that feet may stand on.
const FOOTING: f64 = 0.36;
/// The foot of the shortest arc wants to stand at the end of that, but no further out than this.
const OUTERMOST_FOOT: f64 = 16.0;
/// The room that an arrowhead and a tail want.
const HEAD_ROOM: f64 = 10.0;
const TAIL_ROOM: f64 = 3.5;

/// How far from the middle of its nodes an arc starts and ends.
#[derive(Clone, Copy, Default)]
struct Feet {
    tail: f64,
    head: f64,
}

/// One end of an arc.
#[derive(Clone)]
struct Foot {
    edge: usize,
    is_head: bool,
    /// One over the places from here to the other end. Feet in this order do not cross.
    nesting: f64,
}

struct Line {
    nodes: Vec<Rect>,
    /// Each node's place from the left.
    place: Vec<usize>,
    /// Each number of places that an arc spans, the least first.
    spans: Vec<usize>,
    /// The height from one level of arcs to the next.
    level_height: f64,
    half_band: f64,
    stretch: f64,
}

/// The room between neighbours that fills the width, within bounds.
pub fn gap(sizes: &[Point], spacing: Spacing) -> f64 {
    let filled: f64 = sizes.iter().map(|size| size.x).sum();
    let fitting = (spacing.width - filled) / sizes.len() as f64;
    let least = (LEAST_GAP * spacing.slack).max(SHORTEST_ARROW);
    fitting.min(MOST_GAP * spacing.rise).max(least).floor() * spacing.stretch.across
}

/// The nodes from left to right.
pub fn order(row: &[usize]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..row.len()).collect();
    order.sort_by_key(|&v| row[v]);
    order
}

pub fn place(sizes: &[Point], row: &[usize], edges: &[Edge], gap: f64, spacing: Spacing) -> Placement {
    let line = Line::new(sizes, row, edges, gap, spacing);
    let feet = line.feet(sizes, edges);
    let curves = edges.iter().zip(feet).map(|(edge, feet)| line.curve(edge, feet)).collect();
    Placement { nodes: line.nodes, curves }
}

impl Line {
    fn new(sizes: &[Point], row: &[usize], edges: &[Edge], gap: f64, spacing: Spacing) -> Line {
        let stretch = spacing.stretch.across * spacing.slack;
        let mut nodes = vec![Rect::default(); sizes.len()];
        let mut place = vec![0; sizes.len()];
        let mut left = 0.0;
        for (i, &v) in order(row).iter().enumerate() {
            nodes[v] = Rect::around(point(left + sizes[v].x / 2.0, 0.0), sizes[v]);
            place[v] = i;
            left += sizes[v].x + gap;
        }

        let spans = edges.iter().map(|edge| edge.span(&place)).filter(|&span| span > 1);
        let spans = Vec::from_iter(BTreeSet::from_iter(spans));
        let level_height = (ALL_LEVELS / spans.len() as f64).clamp(LEAST_LEVEL, MOST_LEVEL) * stretch;
        Line { nodes, place, spans, level_height, half_band: Point::largest(sizes).y / 2.0, stretch }
    }

    fn is_forward(&self, edge: &Edge) -> bool {
        self.place[edge.from] < self.place[edge.to]
    }

    fn is_above(&self, edge: &Edge) -> bool {
        match edge.weight {
            // An unsolved figure must not sort its moves by whether they win.
            Weight::Plain => edge.span(&self.place).is_multiple_of(2) == self.is_forward(edge),
            weight => weight == Weight::Bold,
        }
    }

    fn curve(&self, edge: &Edge, feet: Feet) -> Curve {
        let (from, to) = (self.nodes[edge.from], self.nodes[edge.to]);
        let span = edge.span(&self.place);
        if span == 1 && self.is_forward(edge) {
            return Curve::line(from.centre(), to.centre());
        }
        let side = if self.is_above(edge) { -1.0 } else { 1.0 };
        if edge.is_loop() {
            return loop_at(from, point(0.0, side));
        }
        // Longer arcs rise higher, so that they nest.
        let shorter = self.spans.partition_point(|&other| other < span);
        let level = shorter as f64 + if self.is_forward(edge) { 0.0 } else { BACKWARD };
        let across = to.centre().x - from.centre().x;
        let reach = across.abs();
        let for_reach = (RISE_PER_REACH * reach).min(RISE_PER_ROOT * reach.sqrt());
        let height = LOWEST_ARC * self.stretch + self.level_height * level + for_reach;
        let steepest = height * LEAN_PER_HEIGHT / (1.0 + UPRIGHT_PER_LEVEL * level);
        let lean = across.signum() * (reach * LEAN_PER_REACH).min(steepest);
        let lift = side * height / PEAK_SHARE;

        let foot =
            |rect: Rect, aside: f64| rect.centre() + point(aside, side * (self.half_band - FOOT_DEPTH));
        let (tail, head) = (foot(from, feet.tail), foot(to, feet.head));
        let mut curve = Curve::line(from.centre(), tail);
        curve.points.extend([tail + point(lean, lift), head + point(-lean, lift), head]);
        curve.line_to(to.centre());
        curve
    }

    /// The feet of each arc. Longer arcs stand nearer the middle, so that the arcs of one node do not cross.
    fn feet(&self, sizes: &[Point], edges: &[Edge]) -> Vec<Feet> {
        let mut above = vec![Vec::new(); sizes.len()];
        let mut below = above.clone();
        for (e, edge) in edges.iter().enumerate() {
            let reach = self.place[edge.to] as f64 - self.place[edge.from] as f64;
            if reach != 0.0 && reach != 1.0 {
                let nesting = 1.0 / if reach < 0.0 { reach - BACKWARD } else { reach };
                let side = if self.is_above(edge) { &mut above } else { &mut below };
                side[edge.from].push(Foot { edge: e, is_head: false, nesting });
                side[edge.to].push(Foot { edge: e, is_head: true, nesting: -nesting });
            }
        }
        let mut feet = vec![Feet::default(); edges.len()];
        for (size, mut own) in sizes.iter().zip(above).chain(sizes.iter().zip(below)) {
            own.sort_by(|a, b| a.nesting.total_cmp(&b.nesting));
            for (foot, aside) in own.iter().zip(stand(&own, FOOTING * size.x)) {
                let both = &mut feet[foot.edge];
                *if foot.is_head { &mut both.head } else { &mut both.tail } = aside;
            }
        }
        feet
    }
}

/// Where the feet on one side of a node stand, at `most` this far from its middle.
fn stand(feet: &[Foot], most: f64) -> Vec<f64> {
    // The shortest arc spans two places, so its share is 1.
    let outward_share = |foot: &Foot| (2.0 * foot.nesting) * (2.0 * foot.nesting).abs();
    let placed = spread(feet.iter().map(|foot| Wish {
        centre: outward_share(foot) * most.min(OUTERMOST_FOOT),
        weight: 1.0,
        width: if foot.is_head { HEAD_ROOM } else { TAIL_ROOM },
    }));
    let (Some(&first), Some(&last)) = (placed.first(), placed.last()) else { return placed };
    // They slide back onto the node, and close up only if that is not enough.
    let middle = (first + last) / 2.0;
    let half = (last - first) / 2.0;
    let slack = (most - half).max(0.0);
    placed.iter().map(|x| middle.clamp(-slack, slack) + (x - middle) * most / half.max(most)).collect()
}
