//! Makes a figure for its box: tries tighter gaps, turning and folding, and shrinks the type only as far as it must.
//!
//! A *plan* is one way to paint a diagram. It has a *packing*, which is its paddings and gaps, and a *form*, which says
//! whether its network is turned or folded. Plans are painted one after another, the plainest first, and the one that is
//! worth most is kept. Its worth is the size of its type, less a share for each tightening, turn or fold.

use super::painter::Packing;
use super::planner::{Painting, Plan, Planner, Setting};
use crate::base::clock::CheckStop;
use crate::base::diag::Result;
use crate::base::world::World;
use crate::figure::diagram::{Body, Diagram, Network, Steps};
use crate::figure::geometry::{Point, point};
use crate::figure::layout::{Arranger, Wrap, with_stand_ins};
use crate::figure::length::{Length, PIXEL};
use crate::figure::setup::{LEAST_TYPE, Setup, WEB_TYPE};
use crate::figure::text::LABEL_SIZE;

/// What is left of a plan's worth, which is the size of its type, for each way in which it departs from the usual.
const TIGHT: f64 = 0.88;
const FLAT: f64 = 0.7;
const TURNED: f64 = 0.93;
const FOLDED_LINE: f64 = 0.8;
const STAGGERED: f64 = 0.65;
const FOLDED_ROWS: f64 = 0.55;
const REWRAPPED: f64 = 0.95;
/// The same for a strip that is cut within its period.
const PERIOD_CUT: f64 = 0.7;
/// The same for each move label that is left out, and each crossing's worth of fault in the others.
const LOST_LABEL: f64 = 0.5;
const LABEL_FAULT: f64 = 0.01;
/// The same for each width of the box that the figure takes in height, where nothing bounds that.
const PER_HEIGHT: f64 = 0.25;
/// Type that can be read, or that has the size asked for, is worth more than any of those.
const WELL_SIZED: f64 = 10.0;

/// A side that nothing bounds is planned as this many points: a column, and a page.
const OPEN_ROOM: Point = point(560.0, 600.0);
/// Plans are made for type of the wanted size, the least size, and at these shares of the way between.
const SIZES_TRIED: [f64; 3] = [0.0, 0.5, 1.0];
/// The plans that are tried are this over the square of a figure's bulk, but never fewer than the next.
const EFFORT: usize = 80_000;
const FEWEST_PLANS: usize = 2;
/// A move adds 1 to the bulk, and one with a label this much, as labels are placed at several spacings.
const LABELLED_BULK: usize = 3;
/// So does each run of this many nodes or cells that are drawn.
const NODES_A_BULK: usize = 20;
/// A way that gives less than this share of the least size is not tried for other sizes.
const HOPELESS: f64 = 0.8;
/// Sizes that differ by less than this many points are the same.
const HAIR: f64 = 0.005;

/// It fails only by `layout: dot`, or by `check_stop`.
pub fn paint(diagram: &Diagram, world: &dyn World, check_stop: CheckStop<'_>) -> Result<Painting> {
    with_planner(diagram, world, check_stop, |planner| {
        let setup = &diagram.setup;
        let free = Plan { packing: &Packing::FREE, room: None, setting: Setting::USUAL, unit: None };
        if !setup.is_measured() {
            return planner.paint(free);
        }
        if setup.font_size.is_none() && setup.usual_type == WEB_TYPE {
            let painting = planner.paint(Plan { unit: Some(PIXEL), ..free })?;
            if largest_type(setup, painting.scene.size) >= WEB_TYPE {
                return Ok(painting);
            }
        }
        fittest(planner, check_stop)
    })
}

/// Paints a diagram as one like it was painted, so that they share a layout.
pub fn paint_as(
    diagram: &Diagram,
    plan: Plan,
    world: &dyn World,
    check_stop: CheckStop<'_>,
) -> Result<Painting> {
    with_planner(diagram, world, check_stop, |planner| planner.paint(plan))
}

fn with_planner(
    diagram: &Diagram,
    world: &dyn World,
    check_stop: CheckStop<'_>,
    work: impl FnOnce(&Planner<'_>) -> Result<Painting>,
) -> Result<Painting> {
    match &diagram.body {
        Body::Network(network) | Body::Steps(Steps { network, table: None, .. }) => {
            let network = &*with_stand_ins(network);
            let islands = Arranger::islands(network);
            work(&Planner { diagram, arranger: Some(Arranger::new(network, &islands, world, check_stop)) })
        }
        _ => work(&Planner { diagram, arranger: None }),
    }
}

struct Way {
    merit: f64,
    packing: &'static Packing,
    setting: Setting,
}

struct Best {
    worth: f64,
    painting: Painting,
}

fn fittest(planner: &Planner<'_>, check_stop: CheckStop<'_>) -> Result<Painting> {
    let Diagram { setup, body, .. } = planner.diagram;
    let wanted = setup.wanted_type();
    let allowed = (EFFORT / bulk(body).pow(2)).max(FEWEST_PLANS);
    let settings = planner.settings();
    let mut sizes = SIZES_TRIED.map(|share| wanted + share * (LEAST_TYPE.min(wanted) - wanted)).to_vec();
    sizes.dedup();
    let mut packings = vec![&Packing::SNUG, &Packing::TIGHT, &Packing::FLAT];
    // A large figure needs every saving, so the roomier plans are the ones to go.
    if allowed < sizes.len() * packings.len() * 2 {
        sizes.drain(..sizes.len() - 1);
    }
    if allowed < packings.len() * 2 {
        packings = vec![&Packing::TIGHT];
    }
    let way = |packing, setting| Way { merit: merit(packing, setting, body), packing, setting };
    let mut ways = Vec::from_iter(
        packings.iter().flat_map(|&packing| settings.iter().map(move |&setting| way(packing, setting))),
    );
    ways.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    let mut tried = 0;
    let mut best: Option<Best> = None;
    for Way { merit, packing, setting } in ways {
        for &size in &sizes {
            if tried == allowed
                || best.as_ref().is_some_and(|best| best.worth >= merit * worth_of_type(setup, wanted))
            {
                break;
            }
            tried += 1;
            check_stop()?;
            let room = side_lengths(setup, OPEN_ROOM) * (LABEL_SIZE / size);
            let mut painting = planner.paint(Plan { packing, room: Some(room), setting, unit: None })?;
            let reached = largest_type(setup, painting.scene.size).min(wanted);
            painting.plan.unit = Some(reached / LABEL_SIZE);
            painting.scene.unit = painting.plan.unit;
            let worth = merit * worth_of_type(setup, reached) * worth_of_rest(setup, &painting);
            if best.as_ref().is_none_or(|best| worth > best.worth) {
                best = Some(Best { worth, painting });
            }
            if reached + HAIR >= size || reached < HOPELESS * LEAST_TYPE {
                break;
            }
        }
    }
    Ok(best.expect("there is always a plan").painting)
}

fn bulk(body: &Body) -> usize {
    let of_moves = |network: &Network| {
        network.edges.iter().map(|edge| if edge.label.is_empty() { 1 } else { LABELLED_BULK }).sum()
    };
    let moves: usize = match body {
        Body::Network(network) | Body::Steps(Steps { network, .. }) => of_moves(network),
        _ => 0,
    };
    1 + moves + body.nodes().len() / NODES_A_BULK
}

/// The box in points, with `open` for a side that it does not have.
fn side_lengths(setup: &Setup, open: Point) -> Point {
    point(setup.width.map_or(open.x, Length::points), setup.height.map_or(open.y, Length::points))
}

/// The points that labels have when a figure of this size just fills the box.
fn largest_type(setup: &Setup, size: Point) -> f64 {
    let sides = side_lengths(setup, point(f64::INFINITY, f64::INFINITY));
    LABEL_SIZE * (sides.x / size.x).min(sides.y / size.y)
}

fn merit(packing: &Packing, setting: Setting, body: &Body) -> f64 {
    let for_packing = match *packing {
        Packing::TIGHT => TIGHT,
        Packing::FLAT => FLAT,
        _ => 1.0,
    };
    let for_turning = if setting.form.is_turned { TURNED } else { 1.0 };
    let for_wrap = match setting.form.wrap {
        Wrap::None => 1.0,
        Wrap::Lines(_) => FOLDED_LINE,
        Wrap::Staggered(_) => STAGGERED,
        Wrap::Bands(_) => FOLDED_ROWS,
    };
    let for_columns = match (setting.columns, body) {
        (None, _) => 1.0,
        (Some(columns), Body::Strip(strip))
            if strip.period.as_ref().is_some_and(|period| columns < period.length) =>
        {
            PERIOD_CUT
        }
        (Some(_), _) => REWRAPPED,
    };
    for_packing * for_turning * for_wrap * for_columns
}

fn worth_of_type(setup: &Setup, points: f64) -> f64 {
    let bonus = |size: f64| if points + HAIR >= size { WELL_SIZED } else { 1.0 };
    points * bonus(LEAST_TYPE) * setup.font_size.map_or(1.0, |size| bonus(size.points()))
}

/// The share of its worth that a painting keeps, for its labels and for the room that it takes on an open side.
fn worth_of_rest(setup: &Setup, painting: &Painting) -> f64 {
    let size = painting.scene.printed_size();
    let sides = side_lengths(setup, OPEN_ROOM);
    let for_height = if setup.height.is_some() { 0.0 } else { PER_HEIGHT * size.y / sides.x };
    let past_a_page = (size.x / sides.x).max(size.y / sides.y).max(1.0);
    let for_labels = LOST_LABEL * painting.lost_labels as f64 + LABEL_FAULT * painting.faults;
    1.0 / ((1.0 + for_height + for_labels) * past_a_page)
}
