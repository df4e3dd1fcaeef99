//! Folds a chain that is too long for its box: lines that run to and fro, with the moves between them at the turns.

use super::line;
use super::placement::{Placement, Spacing};
use super::spread::{Wish, spread};
use crate::figure::diagram::Edge;
use crate::figure::geometry::{Curve, Point, Rect, point};

/// The fewest nodes in a full line.
const SHORTEST_LINE: usize = 3;
/// More moves than this between two lines are a tangle.
const MOST_AT_A_TURN: usize = 15;
/// The room between the arcs of two lines, and what each move between the lines adds to it.
const LINE_GAP: f64 = 14.0;
const GAP_PER_MOVE: f64 = 3.0;
/// The least from the nodes of one line to those of the next, in rises.
const LEAST_RISES: f64 = 1.2;
/// The room between the ends of such moves on one node, and how far inside the node they are.
const END_ROOM: f64 = 8.0;
const END_DEPTH: f64 = 6.0;
/// The share of the way to the other line that a move sets off straight, so as to clear its neighbours.
const HANDLE: f64 = 0.3;

/// Each node's line, and its place along the chain.
struct Places {
    length: usize,
    place: Vec<usize>,
}

impl Places {
    fn new(row: &[usize], lines: usize) -> Places {
        let mut place = vec![0; row.len()];
        line::order(row).into_iter().enumerate().for_each(|(i, v)| place[v] = i);
        Places { length: row.len().div_ceil(lines), place }
    }

    fn line(&self, v: usize) -> usize {
        self.place[v] / self.length
    }

    /// How many moves join line `k` and the one before it.
    fn arriving(&self, k: usize, edges: &[Edge]) -> usize {
        edges.iter().filter(|edge| self.line(edge.from) + self.line(edge.to) == 2 * k - 1).count()
    }
}

/// Whether the chain makes this many lines, with no move passing over one, and few at each turn.
pub fn suits(row: &[usize], edges: &[Edge], lines: usize) -> bool {
    let places = Places::new(row, lines);
    places.length >= SHORTEST_LINE
        && (1..lines).all(|k| places.arriving(k, edges) <= MOST_AT_A_TURN)
        && row.len().div_ceil(places.length) == lines
        && edges.iter().all(|edge| places.line(edge.from).abs_diff(places.line(edge.to)) <= 1)
}

pub fn place(sizes: &[Point], row: &[usize], edges: &[Edge], spacing: Spacing, lines: usize) -> Placement {
    let places = Places::new(row, lines);
    let size = Point::largest(sizes);
    let gap = line::gap(&vec![size; places.length], spacing);
    let far_end = places.length as f64 * (size.x + gap) - gap;
    let mut whole =
        Placement { nodes: vec![Rect::default(); sizes.len()], curves: vec![Curve::default(); edges.len()] };
    let mut above: Option<Rect> = None;
    for (k, members) in line::order(row).chunks(places.length).enumerate() {
        let within = Vec::from_iter(
            (0..edges.len()).filter(|&e| [edges[e].from, edges[e].to].map(|v| places.line(v)) == [k, k]),
        );
        let along = |v: usize| places.place[v] % places.length;
        let own = Vec::from_iter(within.iter().map(|&e| Edge {
            from: along(edges[e].from),
            to: along(edges[e].to),
            ..edges[e].clone()
        }));
        let mut part =
            line::place(&vec![size; members.len()], &Vec::from_iter(0..members.len()), &own, gap, spacing);
        if k % 2 == 1 {
            part.mirror();
            part.shift(point(far_end, 0.0));
        }
        if let Some(above) = above {
            let arriving = places.arriving(k, edges);
            let room = (LINE_GAP + GAP_PER_MOVE * arriving as f64) * spacing.stretch.across;
            let last = whole.nodes[line::order(row)[k * places.length - 1]].centre().y;
            let level =
                (above.max.y + room - part.bounds().min.y).max(last + size.y + LEAST_RISES * spacing.rise);
            part.shift(point(0.0, level.ceil()));
        }
        above = Some(part.bounds());
        members.iter().zip(part.nodes).for_each(|(&v, rect)| whole.nodes[v] = rect);
        within.into_iter().zip(part.curves).for_each(|(e, curve)| whole.curves[e] = curve);
    }
    join_lines(&mut whole, edges, &places);
    whole
}

/// Gives each move between two lines its curve.
fn join_lines(whole: &mut Placement, edges: &[Edge], places: &Places) {
    let between =
        Vec::from_iter((0..edges.len()).filter(|&e| places.line(edges[e].from) != places.line(edges[e].to)));
    let nodes = &whole.nodes;
    let end = |e: usize, v: usize| {
        let toward = |e: usize| nodes[edges[e].from + edges[e].to - v].centre() - nodes[v].centre();
        let side = toward(e).y.signum();
        let mut rivals = between.clone();
        rivals.retain(|&other| {
            (edges[other].from == v || edges[other].to == v) && toward(other).y.signum() == side
        });
        rivals.sort_by(|&a, &b| toward(a).x.total_cmp(&toward(b).x));
        let width = END_ROOM.min(nodes[v].size().x / 2.0 / rivals.len() as f64);
        let asides = spread(rivals.iter().map(|_| Wish { centre: 0.0, weight: 1.0, width }));
        let aside = rivals.iter().position(|&other| other == e).map_or(0.0, |i| asides[i]);
        nodes[v].centre() + point(aside, side * (nodes[v].size().y / 2.0 - END_DEPTH))
    };
    for &e in &between {
        let (tail, head) = (end(e, edges[e].from), end(e, edges[e].to));
        let handle = point(0.0, HANDLE * (head.y - tail.y));
        whole.curves[e] = Curve::new([tail, tail + handle, head - handle, head]);
    }
}
