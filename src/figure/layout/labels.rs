//! Finds room for the labels of moves.

use super::costs::labels::{self as cost, Within};
use super::obstacles::Obstacles;
use crate::figure::diagram::Edge;
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::text::{Font, Fonts, Rich};

const SIZE: f64 = 12.0;
const LINE_LIMIT: f64 = 130.0;
/// Moves that lead to one position share a label. If it is wider than this, each gets a line.
const SHARED_LINE_LIMIT: f64 = 0.6 * LINE_LIMIT;
/// What a label takes beyond its lines, which have some room above and below already.
const PADDING: Point = point(3.0, -1.0);
/// The room between a label and its edge, or another label.
const GAP: f64 = 2.5;
/// A label this near to an edge touches it.
const TOUCH: f64 = 1.0;

/// How many points of an edge are tried, from its middle outward, and the share of the edge between two.
const STATIONS: i32 = 15;
const STATION_PITCH: f64 = 0.055;
/// The share of an edge, each way from a point, that gives its direction there.
const TANGENT: f64 = 0.01;
/// How many of a label's best places are weighed against the labels already placed.
const SHORTLIST: usize = 8;

/// The text that stands outside nodes.
#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    pub font: Font,
    pub start_word: &'a Rich,
}

impl<'a> Lettering<'a> {
    pub fn new(fonts: Fonts, start_word: &'a Rich) -> Self {
        Lettering { font: fonts.regular(SIZE), start_word }
    }

    pub fn marks_start(&self) -> bool {
        !self.start_word.is_empty()
    }

    /// A width for type of the usual size, in this one.
    pub(super) fn scaled(&self, width: f64) -> f64 {
        width * self.font.size / SIZE
    }

    pub(super) fn size(&self, lines: &[Rich]) -> Point {
        point(self.font.widest(lines), self.font.height() * lines.len() as f64) + PADDING
    }

    fn lines(&self, text: &Rich) -> Vec<Rich> {
        match self.font.width(text) > self.scaled(SHARED_LINE_LIMIT) {
            true => self.font.wrap(&text.replace(" / ", " /\n"), self.scaled(LINE_LIMIT)),
            false => self.font.wrap(text, self.scaled(LINE_LIMIT)),
        }
    }
}

/// A placed move label.
#[derive(Clone, Debug)]
pub struct Label {
    pub rect: Rect,
    pub lines: Vec<Rich>,
    /// It lies over some edge, and needs paper under it.
    pub covers: bool,
}

impl Label {
    /// The middle of the top of its first line.
    pub fn top(&self) -> Point {
        point(self.rect.centre().x, self.rect.min.y + PADDING.y / 2.0)
    }
}

/// The labels of a figure.
pub struct Labelling {
    /// For each edge, its label if it has one and there is room for it.
    pub labels: Vec<Option<Label>>,
    /// What is wrong with the whole, in crossings: little for a label near another edge, more if it lies over one.
    pub faults: f64,
}

/// Where a label could go.
struct Spot {
    cost: f64,
    rect: Rect,
    covers: bool,
}

/// A label that has no place yet.
struct Wanted {
    edge: usize,
    lines: Vec<Rich>,
    /// The cheapest first.
    spots: Vec<Spot>,
}

pub fn place(
    obstacles: &mut Obstacles,
    curves: &[Curve],
    edges: &[Edge],
    lettering: Lettering<'_>,
) -> Labelling {
    let mut wanted = Vec::new();
    for (e, edge) in edges.iter().enumerate().filter(|(_, edge)| !edge.label.is_empty()) {
        let lines = lettering.lines(&edge.label);
        let spots = spots(obstacles, e, &curves[e], lettering.size(&lines));
        wanted.push(Wanted { edge: e, lines, spots });
    }
    // Labels with the fewest good places choose first.
    wanted.sort_by_key(|label| label.spots.iter().filter(|spot| spot.cost < cost::GOOD).count());
    let mut labels: Vec<Option<Label>> = vec![None; edges.len()];
    let mut faults = 0.0;
    for Wanted { edge, lines, spots } in wanted {
        let among_others = |spot: Spot| {
            let is_near = |other: &Label| other.rect.grown(cost::CROWDED.distance).overlaps(spot.rect);
            let crowded = labels.iter().flatten().any(is_near);
            Spot { cost: spot.cost + cost::CROWDED.cost * f64::from(crowded), ..spot }
        };
        let free = spots.into_iter().filter(|spot| obstacles.is_free(spot.rect)).take(SHORTLIST);
        let Some(best) = free.map(among_others).min_by(|a, b| a.cost.total_cmp(&b.cost)) else {
            faults += cost::NO_ROOM;
            continue;
        };
        let own = (best.cost - cost::FORGIVEN).clamp(0.0, cost::MOST_FAULT);
        faults += own + cost::COVERING_FAULT * f64::from(best.covers);
        obstacles.add(best.rect.grown(GAP));
        labels[edge] = Some(Label { rect: best.rect, lines, covers: best.covers });
    }
    Labelling { labels, faults }
}

/// The places for a label of `size` on either side of edge `e` and on it, the cheapest first.
fn spots(obstacles: &Obstacles, e: usize, curve: &Curve, size: Point) -> Vec<Spot> {
    let mut spots = Vec::new();
    for station in 0..STATIONS {
        let pitch = if station % 2 == 0 { STATION_PITCH } else { -STATION_PITCH };
        let t = 0.5 + f64::from((station + 1) / 2) * pitch;
        let on = curve.at(t);
        let normal = (curve.at(t + TANGENT) - curve.at(t - TANGENT)).unit().normal();
        let clear = (normal.x.abs() * size.x + normal.y.abs() * size.y) / 2.0 + GAP;
        for side in [-1.0, 1.0, 0.0] {
            let rect = Rect::around(on + normal * (side * clear), size);
            if !obstacles.is_free(rect) {
                continue;
            }
            let covers = obstacles.crossed(rect, None) > 0.0;
            let touching = obstacles.crossed(rect.grown(TOUCH), Some(e));
            let doubt = if side == 0.0 { 0.0 } else { doubt(obstacles, e, rect) };
            let is_cramped = !obstacles.is_free(rect.grown(cost::CRAMPED.distance));
            let if_cramped = if covers { cost::CRAMPED_AND_COVERING } else { cost::CRAMPED.cost };
            let cost = cost::TOUCHING * touching
                + doubt
                + if_cramped * f64::from(is_cramped)
                + cost::COVERING * f64::from(covers)
                + cost::OFF_MIDDLE * (t - 0.5).abs();
            spots.push(Spot { cost, rect, covers });
        }
    }
    spots.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    spots
}

/// What it costs that a label of edge `e` in `rect` could be taken for another edge's.
fn doubt(obstacles: &Obstacles, e: usize, rect: Rect) -> f64 {
    let others = |near: &Within| obstacles.crossed(rect.grown(near.distance), Some(e));
    cost::DOUBTS.iter().map(|near| near.cost * others(near).min(cost::MOST_DOUBTFUL)).sum()
}
