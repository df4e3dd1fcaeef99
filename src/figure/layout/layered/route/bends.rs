//! Chooses the bend of each edge: of those that miss every node, the least bent, crossed and crowded.

use super::course::{CLEARANCE, Course, Descent};
use super::gaps::Gaps;
use crate::base::clock::CheckStop;
use crate::base::diag::Result;
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::layout::costs::bends as cost;
use crate::figure::layout::layered::field::Field;

/// Up to this many edges, each is routed a second time, knowing where all the others go.
const REROUTED_EDGES: usize = 80;
/// Past this many, each takes the first bend that is clear, of this many, and ignores the others.
const CAREFUL_EDGES: usize = 400;
const HASTY_OPTIONS: usize = 48;
/// Past this many, only winning edges look for a way round, unless there are no more nodes than this.
const AVOIDING_EDGES: usize = 1500;
const AVOIDED_NODES: usize = 50;
/// Up to this many nodes, a winning edge always gets through, if only from gap to gap.
const THREADED_NODES: usize = 150;
/// The pairs of edges that one choice may compare.
const COMPARISONS: usize = 900;

/// How far the handles of a bent edge go to the side.
const BENDS: [f64; 13] = [9.0, 18.0, 28.0, 39.0, 51.0, 65.0, 81.0, 100.0, 122.0, 148.0, 180.0, 220.0, 270.0];
/// The same for each of two edges that make a lens.
const LENS_BEND: f64 = 15.0;
/// And for each row, of an edge that passes under nodes.
const BOW_A_ROW: f64 = 8.0;
/// A sideways shift bends a shallow edge less than a steep one, so it is multiplied, by up to this.
const MOST_SLANT: f64 = 3.0;
/// An edge that would go further than this outside the nodes goes between them.
const MOST_SWING: f64 = 70.0;
/// An edge that passes a node closer than this grazes it.
const AMPLE_CLEARANCE: f64 = 2.2 * CLEARANCE;

/// Where no usual bend is clear, this many rings of a fine grid of bends are tried, with less clearance.
const SQUEEZE_RINGS: i32 = 12;
const SQUEEZE_CLEARANCE: f64 = 2.0;
/// The step of that grid, and what each row that the edge goes down adds to it.
const SQUEEZE_STEP: f64 = 5.0;
const SQUEEZE_STEP_A_ROW: f64 = 2.0;

/// Heights in each row's pitch at which edges are compared.
const LEVELS: usize = 4;
/// The direction in which an edge leaves a node is taken over this share of the band, or at most of the edge.
const LEAVING_BANDS: f64 = 0.7;
const MOST_LEAVING: f64 = 0.25;
/// How far outside a node the ends of two edges are compared.
const END_DISTANCE: f64 = 8.0;

/// How a bend is shared between the handles.
struct Shape {
    upper: f64,
    lower: f64,
    cost: f64,
}

const SHAPES: [Shape; 6] = [
    Shape { upper: 1.0, lower: 1.0, cost: 0.0 },
    Shape { upper: 1.3, lower: 0.4, cost: cost::LEANING },
    Shape { upper: 0.4, lower: 1.3, cost: cost::LEANING },
    Shape { upper: 1.3, lower: 0.0, cost: cost::HOOKED },
    Shape { upper: 0.0, lower: 1.3, cost: cost::HOOKED },
    Shape { upper: 1.0, lower: -1.0, cost: cost::WAVY },
];

struct Choice {
    course: Course,
    cost: f64,
}

/// What other edges need to know of a course to keep away from it.
#[derive(Default)]
struct Trace {
    winning: bool,
    first_level: usize,
    /// At each level from that one down.
    x: Vec<f64>,
    top: End,
    bottom: End,
}

/// A node, and the direction in which an edge leaves it.
#[derive(Default)]
struct End {
    node: usize,
    way: Point,
}

struct Router<'a> {
    field: &'a Field,
    /// The nodes, widened by their loops.
    obstacles: &'a [Rect],
    middle: f64,
}

/// A curve for each of `descents`, from its top down, in a figure of this many `edges` in all.
pub fn route(
    field: &Field,
    obstacles: &[Rect],
    descents: &[Descent],
    edges: usize,
    middle: f64,
    check_stop: CheckStop<'_>,
) -> Result<Vec<Curve>> {
    let router = Router { field, obstacles, middle };
    let nodes = field.nodes.len();
    let careful = edges <= CAREFUL_EDGES;
    let mut traces: Vec<Trace> = descents.iter().map(|_| Trace::default()).collect();
    let mut curves = Vec::new();
    for _ in 0..if edges <= REROUTED_EDGES { 2 } else { 1 } {
        let mut gaps = Gaps::new(field, obstacles);
        curves.clear();
        for (i, descent) in descents.iter().enumerate() {
            check_stop()?;
            let plain = router.plain(descent);
            let chosen = if descent.is_paired() && router.is_clear(&plain, CLEARANCE) {
                // Bending one of a pair would make their lens lopsided.
                Some(plain)
            } else if careful {
                traces[i] = Trace::default();
                router.best(descent, &traces).or_else(|| router.squeezed(plain))
            } else if descent.winning || edges <= AVOIDING_EDGES || nodes <= AVOIDED_NODES {
                let mut courses = router.choices(descent).take(HASTY_OPTIONS).map(|choice| choice.course);
                courses.find(|course| router.is_clear(course, CLEARANCE))
            } else {
                Some(plain)
            };
            curves.push(match chosen {
                Some(course) if descent.winning && nodes <= THREADED_NODES => gaps.note(&course),
                Some(course) => course.curve(field),
                None if careful || (descent.winning && nodes <= THREADED_NODES) => gaps.thread(descent),
                None => router.bowed(descent).curve(field),
            });
            if careful {
                traces[i] = router.trace(&chosen.unwrap_or(plain), descent.winning);
            }
        }
    }
    Ok(curves)
}

impl Router<'_> {
    fn is_clear(&self, course: &Course, margin: f64) -> bool {
        course.is_clear(self.field, self.obstacles, margin) && !self.balloons(course)
    }

    /// Whether it swings far outside all the nodes of the rows that it joins.
    fn balloons(&self, course: &Course) -> bool {
        let rows = &self.field.rows[self.field.row[course.top]..=self.field.row[course.bottom]];
        let outermost = rows.iter().flat_map(|row| [row.first(), row.last()]).flatten();
        let Rect { min, max } = Rect::enclosing(outermost.map(|&v| self.obstacles[v])).grown(MOST_SWING);
        [1.0 / 3.0, 0.5, 2.0 / 3.0].into_iter().any(|t| !(min.x..max.x).contains(&course.at(t)))
    }

    fn length(&self, descent: &Descent) -> f64 {
        (self.field.centre(descent.bottom) - self.field.centre(descent.top)).length()
    }

    fn slant(&self, descent: &Descent) -> f64 {
        let height = self.field.centre(descent.bottom).y - self.field.centre(descent.top).y;
        (self.length(descent) / height).min(MOST_SLANT)
    }

    /// The course that an edge takes with nothing in its way.
    fn plain(&self, descent: &Descent) -> Course {
        let bow = descent.lens * LENS_BEND * self.slant(descent);
        Course::straight(self.field, descent.top, descent.bottom).bent(bow, bow)
    }

    /// For an edge that has no way round the nodes. It is bent by its length, so as not to lie along a shorter one.
    fn bowed(&self, descent: &Descent) -> Course {
        let bow = BOW_A_ROW
            * (self.field.row[descent.bottom] - self.field.row[descent.top]) as f64
            * self.outward(descent);
        self.plain(descent).bent(bow, bow)
    }

    fn outward(&self, descent: &Descent) -> f64 {
        let is_left =
            self.field.centre(descent.top).x + self.field.centre(descent.bottom).x < 2.0 * self.middle;
        if is_left { -1.0 } else { 1.0 }
    }

    /// Courses with what their bend costs, gentlest first.
    fn choices(&self, descent: &Descent) -> impl Iterator<Item = Choice> + use<> {
        let plain = self.plain(descent);
        let length = self.length(descent);
        let slant = self.slant(descent);
        let outward = self.outward(descent);
        let both_ways = move |bend: f64, shape: &Shape| {
            let cost = cost::BENDING
                + shape.cost
                + bend / length * cost::PER_SHARE
                + bend * bend * slant / cost::SQUARE_PER_CROSSING;
            [outward, -outward].map(|side| {
                let course = plain.bent(side * shape.upper * bend * slant, side * shape.lower * bend * slant);
                Choice { course, cost }
            })
        };
        let bent = BENDS
            .into_iter()
            .flat_map(move |bend| SHAPES.iter().flat_map(move |shape| both_ways(bend, shape)));
        std::iter::once(Choice { course: plain, cost: 0.0 }).chain(bent)
    }

    fn best(&self, descent: &Descent, others: &[Trace]) -> Option<Course> {
        let mut best: Option<Choice> = None;
        let mut compared = 0;
        for Choice { course, cost: for_bend } in self.choices(descent) {
            let lowest = best.as_ref().map_or(f64::MAX, |best| best.cost);
            if for_bend >= lowest || !self.is_clear(&course, CLEARANCE) {
                continue;
            }
            let trace = self.trace(&course, descent.winning);
            let grazing = if self.is_clear(&course, AMPLE_CLEARANCE) { 0.0 } else { cost::GRAZING };
            let friction: f64 = others.iter().map(|other| self.friction(&trace, other)).sum();
            let cost = for_bend + grazing + friction;
            if cost < lowest {
                best = Some(Choice { course, cost });
            }
            compared += others.len();
            if compared > COMPARISONS {
                break;
            }
        }
        best.map(|best| best.course)
    }

    /// The gentlest course on a fine grid of bends that gets through at all.
    fn squeezed(&self, plain: Course) -> Option<Course> {
        let rows = self.field.row[plain.bottom] - self.field.row[plain.top];
        let step = SQUEEZE_STEP + SQUEEZE_STEP_A_ROW * rows as f64;
        let ring = |k: i32| (-k..k).flat_map(move |i| [(k, i + 1), (-k, i), (i, k), (i + 1, -k)]);
        let bent = |(upper, lower): (i32, i32)| plain.bent(step * f64::from(upper), step * f64::from(lower));
        (1..=SQUEEZE_RINGS).flat_map(ring).map(bent).find(|course| self.is_clear(course, SQUEEZE_CLEARANCE))
    }

    fn trace(&self, course: &Course, winning: bool) -> Trace {
        let (first, last) = (self.field.row[course.top], self.field.row[course.bottom]);
        let levels = (last - first) * LEVELS;
        let height = (last - first) as f64 * self.field.pitch;
        let leaving = (LEAVING_BANDS * self.field.band / height).min(MOST_LEAVING);
        let way = |end: f64, near: f64| point(course.at(near) - course.at(end), (near - end) * height).unit();
        Trace {
            winning,
            first_level: first * LEVELS,
            x: (0..=levels).map(|level| course.at(level as f64 / levels as f64)).collect(),
            top: End { node: course.top, way: way(0.0, leaving) },
            bottom: End { node: course.bottom, way: way(1.0, 1.0 - leaving) },
        }
    }

    /// What it costs a reader that two edges cross, run close together, or meet a node at one spot.
    fn friction(&self, a: &Trace, b: &Trace) -> f64 {
        let from = a.first_level.max(b.first_level);
        let to = (a.first_level + a.x.len()).min(b.first_level + b.x.len());
        if to <= from + 1 {
            return 0.0;
        }
        let mut total = 0.0;
        let mut before = 0.0;
        for (p, q) in a.x[from - a.first_level..].iter().zip(&b.x[from - b.first_level..]) {
            let apart = p - q;
            if apart * before < 0.0 {
                total += if a.winning && b.winning { cost::WINNING_CROSSING } else { cost::CROSSING };
            }
            if apart.abs() < cost::CLOSE && before != 0.0 && (apart - before).abs() < cost::PARALLEL {
                total += cost::CLOSENESS * (cost::CLOSE - apart.abs());
            }
            if apart != 0.0 {
                before = apart;
            }
        }
        total
            + cost::CROWDED_TOP * self.lack_of_room(&a.top, &b.top)
            + cost::CROWDED_BOTTOM * self.lack_of_room(&a.bottom, &b.bottom)
    }

    fn lack_of_room(&self, a: &End, b: &End) -> f64 {
        if a.node != b.node {
            return 0.0;
        }
        let apart = (a.way - b.way).length() * (self.field.band / 2.0 + END_DISTANCE);
        (cost::END_ROOM - apart).max(0.0)
    }
}
