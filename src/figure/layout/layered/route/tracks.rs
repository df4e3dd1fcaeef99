//! Parts edges that run as one line: in each gap that they share, every edge gets a track of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::course::Descent;
use super::spline;
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::layout::layered::field::Field;
use crate::figure::layout::spread::{Wish, spread};

/// Up to this many edges all are kept apart, and past it only the winning ones, if they are no more.
const MOST_EDGES: usize = 400;
/// Parting some may bring others together.
const ROUNDS: usize = 4;
/// Heights in each row's pitch at which edges are compared, and the straight steps for each that stand for a curve.
const LEVELS: usize = 8;
const STEPS_A_LEVEL: usize = 2;
/// Two edges run as one if they are within this distance for this length.
const TOGETHER: f64 = 2.6;
const TOO_LONG: f64 = 26.0;
/// The distance between two tracks where there is room, and the least from a track to a node.
pub const TRACK: f64 = 6.0;
const MARGIN: f64 = 3.5;
const MOST_SLANT: f64 = 2.5;

/// An edge, as its x at each level from its top down.
struct Trace {
    index: usize,
    first_row: usize,
    x: Vec<f64>,
}

/// A gap, as its row and the number of that row's nodes to its left.
type Gap = [usize; 2];

pub fn separate(curves: &mut [Curve], descents: &[Descent], field: &Field, obstacles: &[Rect]) {
    let matters = |one: &Descent| one.winning || descents.len() <= MOST_EDGES;
    let kept_apart = Vec::from_iter((0..descents.len()).filter(|&i| matters(&descents[i])));
    if kept_apart.len() > MOST_EDGES {
        return;
    }
    let mut traces =
        Vec::from_iter(kept_apart.iter().map(|&i| Trace::new(i, &curves[i], &descents[i], field)));
    for _ in 0..ROUNDS {
        let gap = |trace: &Trace, row: usize| {
            [row, field.rows[row].partition_point(|&v| field.centre(v).x < trace.at_row(row))]
        };
        let mut crowded = BTreeSet::new();
        for (i, a) in traces.iter().enumerate() {
            for b in &traces[..i] {
                let rows = a.rows_together(b, descents, field);
                crowded.extend([a, b].into_iter().flat_map(|own| {
                    rows.iter().filter(|row| own.passes(**row)).map(move |&row| gap(own, row))
                }));
            }
        }
        let mut sharing: BTreeMap<Gap, Vec<&Trace>> = BTreeMap::new();
        for trace in &traces {
            let own = trace.rows().filter(|&row| trace.passes(row)).map(|row| gap(trace, row));
            own.filter(|gap| crowded.contains(gap))
                .for_each(|gap| sharing.entry(gap).or_default().push(trace));
        }
        let mut moved: BTreeMap<usize, Vec<Point>> = BTreeMap::new();
        for (gap @ [row, _], mut own) in sharing {
            for (x, trace) in tracks(gap, &mut own, field, obstacles).into_iter().zip(&own) {
                if (x - trace.at_row(row)).abs() > 0.5 {
                    moved.entry(trace.index).or_insert_with(|| trace.stops(field))[row - trace.first_row].x =
                        x;
                }
            }
        }
        if moved.is_empty() {
            return;
        }
        for trace in &mut traces {
            let i = trace.index;
            let Some(stops) = moved.get(&i) else { continue };
            curves[i] = spline::closely_through(stops, field, obstacles, &descents[i]);
            *trace = Trace::new(i, &curves[i], &descents[i], field);
        }
    }
}

/// Sorts the edges in a gap so that they need not cross near it, and gives each its x.
fn tracks([row, index]: Gap, traces: &mut [&Trace], field: &Field, obstacles: &[Rect]) -> Vec<f64> {
    let nodes = &field.rows[row];
    let left = index.checked_sub(1).map_or(f64::MIN, |i| obstacles[nodes[i]].max.x + MARGIN);
    let right = nodes.get(index).map_or(f64::MAX, |&v| obstacles[v].min.x - MARGIN).max(left);
    let around = |trace: &Trace| trace.at_row(row - 1) + trace.at_row(row) + trace.at_row(row + 1);
    traces.sort_by(|a, b| a.at_row(row).total_cmp(&b.at_row(row)));
    for near in traces.chunk_by_mut(|a, b| b.at_row(row) - a.at_row(row) < TRACK) {
        near.sort_by(|a, b| around(a).total_cmp(&around(b)));
    }
    let last = (traces.len() - 1) as f64;
    // Tracks that slant are nearer to one another than they are along the row.
    let slant = |trace: &&Trace| {
        [row - 1, row + 1]
            .map(|other| point(trace.at_row(other) - trace.at_row(row), field.pitch).length() / field.pitch)
    };
    let slant = traces.iter().flat_map(slant).fold(1.0, f64::max).min(MOST_SLANT);
    let width = (TRACK * slant).min((right - left) / last.max(1.0));
    let placed = spread(traces.iter().map(|trace| Wish { centre: trace.at_row(row), weight: 1.0, width }));
    let within = |(i, x): (usize, f64)| x.max(left + width * i as f64).min(right - width * (last - i as f64));
    placed.into_iter().enumerate().map(within).collect()
}

impl Trace {
    fn new(index: usize, curve: &Curve, descent: &Descent, field: &Field) -> Trace {
        let first_row = field.row[descent.top];
        let levels = (field.row[descent.bottom] - first_row) * LEVELS;
        let points = Vec::from_iter(curve.flattened((STEPS_A_LEVEL * levels).div_ceil(curve.pieces())));
        let x = |level: usize| {
            let y = (first_row as f64 + level as f64 / LEVELS as f64) * field.pitch;
            let next = points.partition_point(|p| p.y < y).clamp(1, points.len() - 1);
            let (a, b) = (points[next - 1], points[next]);
            if b.y > a.y { a.toward(b, (y - a.y) / (b.y - a.y)).x } else { b.x }
        };
        Trace { index, first_row, x: (0..=levels).map(x).collect() }
    }

    fn rows(&self) -> std::ops::RangeInclusive<usize> {
        self.first_row..=self.first_row + self.x.len() / LEVELS
    }

    /// Whether it goes through a row, and does not end there.
    fn passes(&self, row: usize) -> bool {
        row > self.first_row && row < *self.rows().end()
    }

    fn at_row(&self, row: usize) -> f64 {
        self.x[(row - self.first_row) * LEVELS]
    }

    fn stops(&self, field: &Field) -> Vec<Point> {
        self.rows().map(|row| point(self.at_row(row), row as f64 * field.pitch)).collect()
    }

    /// The rows in and beside the stretches where two edges run as one. At a node that they share, they may.
    fn rows_together(&self, other: &Trace, descents: &[Descent], field: &Field) -> Vec<usize> {
        let (a, b) = (&descents[self.index], &descents[other.index]);
        let from = self.first_row.max(other.first_row) * LEVELS + if a.top == b.top { LEVELS / 2 } else { 0 };
        let to = self.rows().end().min(other.rows().end()) * LEVELS
            - if a.bottom == b.bottom { LEVELS / 2 } else { 0 };
        let x = |trace: &Trace, level: usize| trace.x[level - trace.first_row * LEVELS];
        let rise = field.pitch / LEVELS as f64;
        let mut rows = Vec::new();
        let mut length = 0.0;
        for level in from..to {
            let step = point(x(self, level + 1) - x(self, level), rise).length();
            let is_near = |level: usize| (x(self, level) - x(other, level)).abs() * rise / step < TOGETHER;
            length = if is_near(level) && is_near(level + 1) { length + step } else { 0.0 };
            if length > TOO_LONG {
                rows.extend([level / LEVELS, level / LEVELS + 1]);
            }
        }
        rows
    }
}
