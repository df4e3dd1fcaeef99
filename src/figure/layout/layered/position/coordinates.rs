//! Chooses the gaps within rows and between them, and gives each node its rectangle.

use super::lanes::Lanes;
use super::tree;
use crate::figure::diagram::Edge;
use crate::figure::geometry::{Point, Rect, point};
use crate::figure::layout::costs::lanes::{SPRINGY, STIFF, SUPPLE};
use crate::figure::layout::costs::worth;
use crate::figure::layout::layered::field::Field;
use crate::figure::layout::layered::order::Draft;
use crate::figure::layout::layered::rank;
use crate::figure::layout::loops::LOOP_REACH;
use crate::figure::layout::placement::Spacing;
use crate::figure::layout::spread::{Wish, spread};
use crate::figure::layout::tidy::{Habit, tidy};

/// The least room between neighbours in a row: alone, with an arrow between some, and with a loop.
const LEAST_GAP: f64 = 14.0;
const ARROW_GAP: f64 = 36.0;
const LOOP_GAP: f64 = 44.0;

/// Gaps are for long edges to pass through; without them, a compact figure prints larger. *Traffic* is the rows
/// that edges pass, for each node. These are shares of the spacing's gap and rise.
const GAP_WITHOUT_TRAFFIC: f64 = 0.42;
const GAP_PER_TRAFFIC: f64 = 0.5;
const RISE_PER_TRAFFIC: f64 = 0.25;
const MOST_RISE: f64 = 1.35;

/// The room for each winning move that must pass between the nodes of a row, and the most for them all.
const TRACK: f64 = 9.0;
const MOST_TRACKS: f64 = 36.0;

/// The shares of the spacing's gap that are tried with lanes.
const CLOSE_GAP: f64 = 0.52;
const AIRY_GAP: f64 = 0.8;
/// The room between a node and a lane, and what a node with a loop needs besides.
const LANE_MARGIN: f64 = 15.0;
const LOOP_MARGIN: f64 = LOOP_REACH - 4.0;

/// Shallow and crowded edges are hard to follow, so the gap between rows grows with how far edges reach sideways
/// in a row, and with the root of the edges for each row.
const RISE_PER_REACH: f64 = 0.45;
const RISE_PER_CROWDING: f64 = 6.5;
/// To keep a figure within its height, those fall as far as these.
const LEAST_RISE_PER_REACH: f64 = 0.3;
const LEAST_RISE_PER_CROWDING: f64 = 4.0;
const WIDEST_ROW_GAP: f64 = 400.0;

/// Placed nodes, whose edges are still to be routed.
pub struct Sketch {
    /// What its regularity takes off its clutter.
    pub cost: f64,
    pub field: Field,
    /// Where there are lanes: for each edge, its x in every row from its top to its bottom.
    pub courses: Option<Vec<Vec<f64>>>,
}

/// A graph whose nodes have their rows, and the room that it may take.
pub struct Rows<'a> {
    sizes: &'a [Point],
    row: &'a [usize],
    /// Each row's nodes.
    pub members: Vec<Vec<usize>>,
    edges: &'a [Edge],
    spacing: Spacing,
    widest: f64,
    /// The least and the most to leave between neighbours in a row.
    least_gap: f64,
    most_gap: f64,
}

impl<'a> Rows<'a> {
    pub fn new(sizes: &'a [Point], row: &'a [usize], edges: &'a [Edge], spacing: Spacing) -> Rows<'a> {
        let stretch = spacing.stretch.across;
        let needed = if edges.iter().any(Edge::is_loop) {
            LOOP_GAP
        } else if edges.iter().any(|edge| edge.span(row) == 0) {
            ARROW_GAP * spacing.slack
        } else {
            LEAST_GAP * spacing.slack
        };
        let least_gap = stretch * needed.max(for_winning_moves(row, edges));
        let passed: usize = edges.iter().map(|edge| edge.span(row).saturating_sub(1)).sum();
        let traffic = passed as f64 / sizes.len() as f64;
        let gap_share = (GAP_WITHOUT_TRAFFIC + GAP_PER_TRAFFIC * traffic).min(1.0);
        let rise_share = (1.0 + RISE_PER_TRAFFIC * traffic).min(MOST_RISE);
        Rows {
            sizes,
            row,
            members: rank::members(row),
            edges,
            spacing: Spacing { rise: spacing.rise * rise_share, ..spacing },
            widest: Point::largest(sizes).x,
            least_gap,
            most_gap: least_gap.max(stretch * spacing.gap * gap_share),
        }
    }

    /// Whether one node stands on top, and a move leads to each of the others.
    pub fn has_one_root(&self) -> bool {
        let mut entered = vec![false; self.row.len()];
        self.edges.iter().for_each(|edge| entered[edge.to] |= !edge.is_loop());
        self.members[0].len() == 1 && self.members[1..].iter().flatten().all(|&v| entered[v])
    }

    /// How many nodes fit in a row with room to spare.
    pub fn room(&self) -> usize {
        (self.spacing.width / (self.widest + 2.0 * self.least_gap)) as usize
    }

    /// Centred rows suit a graph that fans out from one root, and would scramble several.
    fn centred_worth(&self) -> f64 {
        if self.has_one_root() { worth::CENTRED } else { 0.0 }
    }

    /// `None` if the graph is no tree.
    pub fn as_tree(&self) -> Option<Sketch> {
        let children = tree::children(self.row, self.edges)?;
        let leaves = children.iter().filter(|below| below.is_empty()).count() as f64;
        let gap = (self.spacing.width / leaves - self.widest).clamp(self.least_gap, self.most_gap);
        let field = self.field(tidy(self.sizes, self.row, &children, Habit::even(gap)));
        Some(Sketch { cost: 0.0, field, courses: None })
    }

    /// A sketch for each grid, which is the offset of every node in pitches. The first has its rows centred.
    pub fn on_grid(&self, grids: Vec<Vec<f64>>) -> Vec<Sketch> {
        let Rows { sizes, spacing, widest, least_gap, most_gap, .. } = *self;
        let mean = sizes.iter().map(|size| size.x).sum::<f64>() / sizes.len() as f64;
        let sketch = |(i, offsets): (usize, Vec<f64>)| {
            let pitches = offsets.iter().copied().fold(1.0, f64::max);
            let fitting = (spacing.width * spacing.stretch.across - widest) / pitches;
            let pitch = fitting.clamp(mean + least_gap, widest + most_gap).floor();
            let worth = if i == 0 { self.centred_worth() } else { worth::IN_COLUMNS };
            let field = self.field(offsets.iter().map(|offset| offset * pitch).collect());
            Sketch { cost: -worth, field, courses: None }
        };
        grids.into_iter().enumerate().map(sketch).collect()
    }

    /// Sketches that keep to `draft`. `link_of` has the link of each edge that is no loop.
    pub fn in_lanes(&self, draft: &Draft, link_of: &[Option<usize>]) -> Vec<Sketch> {
        let Rows { sizes, spacing, widest, least_gap, .. } = *self;
        let stretch = spacing.stretch.across;
        let mut margins = vec![LANE_MARGIN * stretch * spacing.slack; sizes.len()];
        self.edges.iter().filter(|edge| edge.is_loop()).for_each(|edge| margins[edge.from] += LOOP_MARGIN);
        let longest = self.members.iter().map(Vec::len).max().unwrap_or(1) as f64;
        let fitting = spacing.width / (longest + 1.0) - widest;
        let lanes = |gap_share: f64, stiffness: f64| {
            let gap = (fitting.min(gap_share * spacing.gap) * stretch).max(least_gap);
            Lanes::new(draft, sizes, &margins, gap, stiffness)
        };
        let sketch = |lanes: Lanes, worth: f64| {
            let lanes = lanes.smoothed();
            let course = |link: &Option<usize>| link.map(|link| lanes.course(link)).unwrap_or_default();
            let courses = Some(link_of.iter().map(course).collect());
            Sketch { cost: -worth, field: self.field(lanes.nodes()), courses }
        };
        let stiff = lanes(CLOSE_GAP, STIFF);
        let airy = lanes(AIRY_GAP, SPRINGY);
        vec![
            sketch(lanes(CLOSE_GAP, SUPPLE).in_columns(), worth::IN_COLUMNS),
            sketch(stiff.clone().in_columns(), worth::IN_COLUMNS),
            sketch(airy.clone().in_columns(), worth::IN_COLUMNS),
            sketch(airy.centred(), self.centred_worth()),
            sketch(stiff.upright(), 0.0),
        ]
    }

    /// Keeps the nodes of each row apart, and spaces the rows.
    fn field(&self, mut x: Vec<f64>) -> Field {
        let Rows { sizes, row, .. } = *self;
        let mut rows = self.members.clone();
        for members in &mut rows {
            members.sort_by(|&a, &b| x[a].total_cmp(&x[b]));
            let wish = |&v: &usize| Wish { centre: x[v], weight: 1.0, width: sizes[v].x + self.least_gap };
            let placed = spread(members.iter().map(wish));
            members.iter().zip(placed).for_each(|(&v, at)| x[v] = at);
        }
        align_tips(&mut x, &rows, self.edges);
        let band = Point::largest(sizes).y;
        let pitch = self.pitch(&x, band);
        let rect = |v: usize| Rect::around(point(x[v], row[v] as f64 * pitch), sizes[v]);
        Field { nodes: (0..sizes.len()).map(rect).collect(), row: row.to_vec(), rows, pitch, band }
    }

    /// The distance from one row to the next.
    fn pitch(&self, x: &[f64], band: f64) -> f64 {
        let Rows { row, edges, spacing, .. } = *self;
        let stretch = spacing.stretch;
        let rows = self.members.len() as f64;
        let reaches: Vec<f64> = edges
            .iter()
            .filter(|edge| edge.span(row) > 0)
            .map(|edge| (x[edge.from] - x[edge.to]).abs() / edge.span(row) as f64)
            .collect();
        let reach = reaches.iter().sum::<f64>() / reaches.len().max(1) as f64 / stretch.across.sqrt();
        let crowding = (edges.len() as f64 / rows).sqrt();
        let wanted = RISE_PER_REACH * reach + RISE_PER_CROWDING * crowding;
        let needed = (LEAST_RISE_PER_CROWDING * crowding).max(LEAST_RISE_PER_REACH * reach);
        // No gap follows the last row, which counts only where the height is a limit.
        let for_last_row = if spacing.is_boxed { spacing.rise / rows } else { 0.0 };
        let allowed = (spacing.height / rows - band + for_last_row).max(needed);
        let gap = wanted.min(allowed).clamp(spacing.rise, WIDEST_ROW_GAP);
        (band + gap * (1.0 + stretch.lift * (stretch.across - 1.0))).floor()
    }
}

/// Puts a node that is alone in the first or last row, and has one edge, in line with its neighbour.
fn align_tips(x: &mut [f64], rows: &[Vec<usize>], edges: &[Edge]) {
    for row in [rows.first(), rows.last()].into_iter().flatten() {
        let [tip] = row[..] else { continue };
        let mut own = edges.iter().filter(|edge| edge.from == tip || edge.to == tip);
        if let (Some(edge), None) = (own.next(), own.next()) {
            x[tip] = x[edge.from + edge.to - tip];
        }
    }
}

/// The gap that gives each winning move a track of its own, in the row where the most of them go through each gap.
fn for_winning_moves(row: &[usize], edges: &[Edge]) -> f64 {
    let members = rank::members(row);
    let mut change = vec![0.0; members.len() + 1];
    for edge in edges.iter().filter(|edge| edge.winning && edge.span(row) > 1) {
        change[row[edge.from].min(row[edge.to]) + 1] += 1.0;
        change[row[edge.from].max(row[edge.to])] -= 1.0;
    }
    let passing = change.iter().scan(0.0, |passing, change| {
        *passing += change;
        Some(*passing)
    });
    let longest = members.iter().map(Vec::len).max().unwrap_or(0);
    // A short row has room at its sides.
    let long_rows = passing.zip(&members).filter(|(_, nodes)| 2 * nodes.len() > longest);
    long_rows
        .map(|(passing, nodes)| TRACK * passing / (nodes.len() + 1) as f64)
        .fold(0.0, f64::max)
        .min(MOST_TRACKS)
}
