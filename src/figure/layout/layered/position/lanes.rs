//! Gives a draft its x coordinates: one for each node, and a waypoint in each row that a link passes.
//!
//! Links act as thin rods that want to be straight and short, and each row keeps its order and its gaps.
//! That is a convex quadratic program, solved by accelerated projected gradient steps.

use crate::figure::geometry::{Point, point};
use crate::figure::layout::costs::lanes as cost;
use crate::figure::layout::layered::order::Draft;
use crate::figure::layout::spread::{Wish, spread};

/// The room between two lanes, and the width of a lane that holds a move each way.
const LANE_GAP: f64 = 13.0;
const TWO_WAY_WIDTH: f64 = 12.0;
/// The room between two nodes that an arrow joins.
const ARROW_GAP: f64 = 40.0;
/// The gap between rows is chosen later. This one stands in for it, to tell how steep a link is.
const USUAL_RISE: f64 = 46.0;
/// A link that slants more than this needs no more room for it.
const MOST_SLOPE: f64 = 2.0;
/// A graph with more links than this for each node is dense.
const DENSE_LINKS_A_NODE: usize = 2;

/// The gradient steps for each stage.
const FIRST_STEPS: usize = 50;
const TIP_STEPS: usize = 40;
const STRAIGHTENING_STEPS: usize = 50;
const UPRIGHT_STEPS: usize = 100;
const COLUMN_STEPS: usize = 20;
const CENTRING_STEPS: usize = 30;
const SMOOTHING_STEPS: usize = 40;
/// A link balloons if it swings this far out. It is then made more supple, up to this many times.
const MOST_SWING: f64 = 45.0;
const SLACKENINGS: usize = 5;
/// The room that lanes need depends on their slopes, so a stage that moves them much is run again.
const ROUNDS: usize = 2;
/// One in this many of the nodes that are not yet in a column are fixed at a time.
const FIXED_ONE_IN: usize = 3;
/// Nesterov's momentum is `step / (step + MOMENTUM_LAG)`.
const MOMENTUM_LAG: usize = 3;
/// How a bend pulls each of its three points, and the sum of each one's row in the Hessian.
const BEND_PULLS: [f64; 3] = [-1.0, 2.0, -1.0];
const BEND_SCALES: [f64; 3] = [4.0, 8.0, 4.0];

/// A link. Its *vertices* are nodes and waypoints, which are numbered together, the nodes first.
#[derive(Clone)]
struct Rod {
    /// Top to bottom.
    vertices: Vec<usize>,
    /// The weights of a slant and of a bend.
    tension: f64,
    stiffness: f64,
    /// The weight of a bend before the link is straightened.
    own_stiffness: f64,
}

/// Where a node is pulled to, and how hard.
#[derive(Clone, Copy)]
struct Anchor {
    x: f64,
    weight: f64,
}

#[derive(Clone)]
pub struct Lanes {
    /// The size of each vertex.
    sizes: Vec<Point>,
    /// The vertices of each row, left to right.
    rows: Vec<Vec<usize>>,
    rods: Vec<Rod>,
    /// One for each node.
    anchors: Vec<Anchor>,
    margins: Vec<f64>,
    gap: f64,
    x: Vec<f64>,
}

impl Lanes {
    /// Leaves `gap` between neighbouring nodes, and each node's `margins` between it and a lane.
    /// `stiffness` is the weight of a bend.
    pub fn new(draft: &Draft, sizes: &[Point], margins: &[f64], gap: f64, stiffness: f64) -> Lanes {
        let nodes = sizes.len();
        let mut sizes = sizes.to_vec();
        let mut rods = Vec::new();
        for (l, link) in draft.links.iter().enumerate() {
            let ends = draft.ends(l);
            let first = sizes.len();
            let width = if link.two_way { TWO_WAY_WIDTH } else { 0.0 };
            sizes.extend(draft.covers(draft.lane(l)).map(|_| point(width, 0.0)));
            let vertices = [ends.up].into_iter().chain(first..sizes.len()).chain([ends.down]).collect();
            rods.push(Rod { vertices, tension: 1.0, stiffness, own_stiffness: stiffness });
        }
        let vertex = |block: usize, r: usize| match block.checked_sub(nodes) {
            Some(l) => rods[l].vertices[r + 1 - draft.covers(block).start],
            None => block,
        };
        let rows =
            (0..draft.rows()).map(|r| draft.in_row(r).map(|block| vertex(block, r)).collect()).collect();
        let anchors = vec![Anchor { x: 0.0, weight: cost::CENTRING }; nodes];
        let x = vec![0.0; sizes.len()];
        let mut lanes = Lanes { sizes, rows, rods, anchors, margins: margins.to_vec(), gap, x };
        if lanes.rods.len() > DENSE_LINKS_A_NODE * nodes {
            lanes.stiffen_the_inside();
        }
        lanes.relax(FIRST_STEPS);
        lanes.centre_the_tips();
        lanes.relax(TIP_STEPS);
        for _ in 0..ROUNDS {
            lanes.straighten();
            lanes.relax(STRAIGHTENING_STEPS);
        }
        lanes
    }

    fn is_node(&self, vertex: usize) -> bool {
        vertex < self.anchors.len()
    }

    /// Round the outside of a dense graph, straight links would pull nodes far out and leave the middle cramped.
    fn stiffen_the_inside(&mut self) {
        let is_waypoint = |v: &&usize| !self.is_node(**v);
        let mut outside: Vec<usize> = Vec::new();
        for row in &self.rows {
            outside.extend(row.iter().take_while(is_waypoint));
            outside.extend(row.iter().rev().take_while(is_waypoint));
        }
        for rod in &mut self.rods {
            let waypoints = &rod.vertices[1..rod.vertices.len() - 1];
            let is_outside = waypoints.iter().all(|v| outside.contains(v));
            rod.own_stiffness =
                if is_outside { cost::SUPPLE } else { cost::INSIDE_DENSE * rod.own_stiffness };
            rod.stiffness = rod.own_stiffness;
        }
    }

    /// Pulls to the middle the nodes of the single file that a figure starts or ends with.
    fn centre_the_tips(&mut self) {
        let left = self.nodes().into_iter().fold(f64::MAX, f64::min);
        let right = self.nodes().into_iter().fold(f64::MIN, f64::max);
        let alone = |row: &&Vec<usize>| row.len() == 1;
        for row in self.rows.iter().take_while(alone).chain(self.rows.iter().rev().take_while(alone)) {
            let links = self.rods.iter().filter(|rod| rod.vertices.contains(&row[0])).count();
            let weight = cost::CENTRING + cost::TIP_CENTRING * links as f64;
            self.anchors[row[0]] = Anchor { x: (left + right) / 2.0, weight };
        }
    }

    /// Stiffens the links that are nearly straight, to make them quite so.
    fn straighten(&mut self) {
        let x = &self.x;
        for rod in &mut self.rods {
            let bends = rod.vertices.array_windows().map(|&[a, b, c]| (x[c] - 2.0 * x[b] + x[a]).abs());
            let bend: f64 = bends.sum();
            rod.stiffness =
                rod.own_stiffness * (cost::BENT + cost::STRAIGHTENING / (bend + cost::SLIGHT_BEND));
        }
    }

    /// Makes the links that are nearly vertical quite so.
    pub fn upright(mut self) -> Lanes {
        for _ in 0..ROUNDS {
            self.straighten();
            for rod in &mut self.rods {
                let slant: f64 =
                    rod.vertices.array_windows().map(|&[a, b]| (self.x[b] - self.x[a]).abs()).sum();
                rod.tension = if slant < cost::NEARLY_UPRIGHT { cost::UPRIGHT } else { 1.0 };
            }
            self.relax(UPRIGHT_STEPS);
        }
        self
    }

    /// Moves the nodes into columns half a pitch apart.
    pub fn in_columns(mut self) -> Lanes {
        let nodes = self.nodes();
        let unit = self.pitch() / 2.0;
        let off = |x: f64| (x / unit - (x / unit).round()).abs();
        let misfit = |shift: &f64| nodes.iter().map(|x| off(x - shift)).sum::<f64>();
        let shift = nodes.iter().copied().min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(0.0);
        self.x.iter_mut().for_each(|x| *x -= shift);
        self.anchors.iter_mut().for_each(|anchor| anchor.x -= shift);
        // The nodes nearest to a column are fixed first, and the others settle round them.
        let mut loose: Vec<usize> = (0..nodes.len()).collect();
        while !loose.is_empty() {
            loose.sort_by(|&a, &b| off(self.x[b]).total_cmp(&off(self.x[a])));
            for v in loose.split_off(loose.len() - loose.len().div_ceil(FIXED_ONE_IN)) {
                self.anchors[v] = Anchor { x: (self.x[v] / unit).round() * unit, weight: cost::FIXED };
            }
            self.relax(COLUMN_STEPS);
        }
        self.snap_to_anchors();
        self
    }

    /// Leaves the nodes where they are, and lets the links curve evenly round them. A stiff link swings wide, so those
    /// that would balloon are made more supple until they do not.
    pub fn smoothed(mut self) -> Lanes {
        self.anchors = self.nodes().into_iter().map(|x| Anchor { x, weight: cost::PINNED }).collect();
        for rod in &mut self.rods {
            rod.tension = 1.0;
            rod.stiffness = cost::SMOOTHING;
        }
        for _ in 0..SLACKENINGS {
            self.relax(SMOOTHING_STEPS);
            let ballooning = self.ballooning();
            if ballooning.is_empty() {
                break;
            }
            ballooning.into_iter().for_each(|link| self.rods[link].stiffness *= cost::SLACKENING);
        }
        self.snap_to_anchors();
        self
    }

    /// The links that go far outside their own ends, and all that they pass in any row.
    fn ballooning(&self) -> Vec<usize> {
        let mut beside = vec![[None; 2]; self.x.len()];
        for &[a, b] in self.rows.iter().flat_map(|row| row.array_windows()) {
            beside[a][1] = Some(b);
            beside[b][0] = Some(a);
        }
        let balloons = |rod: &Rod, side: f64, inner: usize| {
            let out = |v: usize| side * self.x[v] + self.sizes[v].x / 2.0;
            let [first, ref waypoints @ .., last] = rod.vertices[..] else { return false };
            let passed = waypoints
                .iter()
                .filter_map(|&v| beside[v][inner])
                .chain([first, last])
                .map(out)
                .fold(f64::MIN, f64::max);
            waypoints.iter().any(|&v| out(v) > passed + MOST_SWING)
        };
        (0..self.rods.len())
            .filter(|&link| balloons(&self.rods[link], 1.0, 0) || balloons(&self.rods[link], -1.0, 1))
            .collect()
    }

    /// Centres the nodes of every row, a pitch apart where the lanes between them allow.
    pub fn centred(mut self) -> Lanes {
        let pitch = self.pitch();
        for r in 0..self.rows.len() {
            let own: Vec<usize> = self.rows[r].iter().copied().filter(|&v| self.is_node(v)).collect();
            for (i, &v) in own.iter().enumerate() {
                let x = pitch * (i as f64 - (own.len() - 1) as f64 / 2.0);
                self.anchors[v] = Anchor { x, weight: cost::FIXED };
            }
        }
        (0..ROUNDS).for_each(|_| self.relax(CENTRING_STEPS));
        self
    }

    fn snap_to_anchors(&mut self) {
        self.x.iter_mut().zip(&self.anchors).for_each(|(x, anchor)| *x = anchor.x);
    }

    fn pitch(&self) -> f64 {
        Point::largest(&self.sizes).x + self.gap
    }

    /// The x of each node.
    pub fn nodes(&self) -> Vec<f64> {
        self.x[..self.anchors.len()].to_vec()
    }

    /// A link's x in every row from its top to its bottom.
    pub fn course(&self, link: usize) -> Vec<f64> {
        self.rods[link].vertices.iter().map(|&v| self.x[v]).collect()
    }

    /// For each vertex, how far it lies from the first of its row when the row is packed.
    fn packed(&self) -> Vec<f64> {
        let band = Point::largest(&self.sizes).y;
        let mut slope = vec![0.0; self.x.len()];
        for &[above, v, below] in self.rods.iter().flat_map(|rod| rod.vertices.array_windows()) {
            slope[v] = ((self.x[below] - self.x[above]).abs() / (2.0 * (band + USUAL_RISE))).min(MOST_SLOPE);
        }
        let joined = |a, b| self.rods.iter().any(|rod| rod.vertices == [a, b] || rod.vertices == [b, a]);
        let mut packed = vec![0.0; self.x.len()];
        for &[a, b] in self.rows.iter().flat_map(|row| row.array_windows()) {
            let slope = slope[a].max(slope[b]);
            let room = match (self.is_node(a), self.is_node(b)) {
                (false, false) => LANE_GAP * (1.0 + slope * slope).sqrt(),
                (true, true) if joined(a, b) => self.gap.max(ARROW_GAP),
                (true, true) => self.gap,
                _ => (self.margins[a.min(b)] + 0.5 * slope * band).max(self.gap / 2.0),
            };
            packed[b] = packed[a] + (self.sizes[a].x + self.sizes[b].x) / 2.0 + room;
        }
        packed
    }

    /// For each vertex, the sum of its row in the Hessian, which makes a safe length for its steps.
    fn scales(&self) -> Vec<f64> {
        let mut scale = vec![0.0; self.x.len()];
        self.anchors.iter().zip(&mut scale).for_each(|(anchor, scale)| *scale = anchor.weight);
        for rod in &self.rods {
            rod.vertices.windows(2).flatten().for_each(|&v| scale[v] += 2.0 * rod.tension);
            for bend in rod.vertices.windows(BEND_SCALES.len()) {
                bend.iter().zip(BEND_SCALES).for_each(|(&v, share)| scale[v] += share * rod.stiffness);
            }
        }
        scale
    }

    /// Sets `pull` to the force on each vertex, were they at `x`.
    fn pull(&self, x: &[f64], pull: &mut [f64]) {
        pull.fill(0.0);
        self.anchors.iter().enumerate().for_each(|(v, anchor)| pull[v] = anchor.weight * (anchor.x - x[v]));
        for rod in &self.rods {
            for &[a, b] in rod.vertices.array_windows() {
                let slant = rod.tension * (x[b] - x[a]);
                pull[a] += slant;
                pull[b] -= slant;
            }
            for three @ &[a, b, c] in rod.vertices.array_windows() {
                let bend = rod.stiffness * (x[a] - 2.0 * x[b] + x[c]);
                three.iter().zip(BEND_PULLS).for_each(|(&v, share)| pull[v] += share * bend);
            }
        }
    }

    /// Gradient steps with momentum, after each of which the rows get back their gaps.
    fn relax(&mut self, steps: usize) {
        let packed = self.packed();
        let scale = self.scales();
        let mut ahead = self.x.clone();
        let mut pull = vec![0.0; self.x.len()];
        for step in 0..steps {
            self.pull(&ahead, &mut pull);
            let momentum = step as f64 / (step + MOMENTUM_LAG) as f64;
            for row in &self.rows {
                let placed = spread(row.iter().map(|&v| Wish {
                    centre: ahead[v] + pull[v] / scale[v] - packed[v],
                    weight: scale[v],
                    width: 0.0,
                }));
                for (&v, at) in row.iter().zip(placed) {
                    let x = at + packed[v];
                    ahead[v] = x + momentum * (x - self.x[v]);
                    self.x[v] = x;
                }
            }
        }
    }
}
