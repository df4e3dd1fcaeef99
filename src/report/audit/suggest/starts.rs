//! The start of the game at many small values of its parameters.

use super::index::mix;
use super::instances::{self, Attempt, Change, Instance, Workshop, natural};
use super::sample::Game;
use super::vocabulary::Named;
use crate::diag::Result;
use crate::explore::Search;
use crate::expr::Value;
use crate::spec::{Cover, Spec};

/// How far one parameter runs, and each of two and of three.
const RANGES: [i64; 3] = [60, 18, 7];
/// With a list among them, so many starts are drawn, whose lengths and numbers grow up to these.
const DRAWS: u64 = 300;
const LONGEST: u64 = 5;
const LARGEST: u64 = 8;
/// The listing ends when this many games have been too large.
const TOO_LARGE: usize = 3;

/// The sets of parameters to range over, the most general first: all of them, and then the sizes alone.
pub(super) fn axes(spec: &Spec) -> Vec<Vec<Named>> {
    let spec = &of_start(spec);
    let named = |name: &String| Named { name: name.clone(), value: spec.params[name].value.clone() };
    let can_range = |named: &Named| match named.value.as_list() {
        Some(items) => !items.is_empty() && items.iter().all(|item| natural(item).is_some()),
        None => natural(&named.value).is_some(),
    };
    let sizes: Vec<Named> = instances::sizes(spec).into_iter().map(named).filter(can_range).collect();
    let all: Vec<Named> =
        sizes.iter().cloned().chain(instances::of_rules(spec).into_iter().map(named)).collect();
    let fewer = if sizes.is_empty() { all.iter().take(1).cloned().collect() } else { sizes };
    let mut axes = if fewer.len() < all.len() { vec![all, fewer] } else { vec![all] };
    axes.retain(|axes| (1..=RANGES.len()).contains(&axes.len()));
    axes
}

fn of_start(spec: &Spec) -> Spec {
    Spec { cover: Cover::Roots(Vec::new()), ..spec.clone() }
}

/// From the smallest, for as long as the work allows.
pub(super) fn solved(own: Game<'_>, axes: &[Named], search: &Search) -> Result<Vec<Instance>> {
    let spec = of_start(&own.model.spec);
    let has_list = axes.iter().any(|axis| axis.value.as_list().is_some());
    let mut workshop = Workshop::new(own, search);
    let mut starts = Vec::new();
    let mut too_large = 0;
    for values in if has_list { drawn(axes) } else { grid(axes.len()) } {
        let changes = axes.iter().zip(values).map(|(axis, value)| Change { name: axis.name.clone(), value });
        match workshop.solve(&spec, &Vec::from_iter(changes))? {
            Attempt::Solved(start) => starts.push(*start),
            Attempt::TooLarge => too_large += 1,
            Attempt::Invalid => {}
        }
        if too_large == TOO_LARGE.min(axes.len() + usize::from(has_list)) {
            break;
        }
    }
    Ok(starts)
}

/// Every choice of numbers from 1 up, in the order of their greatest.
fn grid(axes: usize) -> Vec<Vec<Value>> {
    let mut points = Vec::new();
    for greatest in 1..=RANGES[axes - 1] {
        for code in 0..greatest.pow(axes as u32) {
            let numbers = (0..axes as u32).map(|axis| 1 + code / greatest.pow(axis) % greatest);
            if numbers.clone().any(|n| n == greatest) {
                points.push(numbers.map(Value::Int).collect());
            }
        }
    }
    points
}

fn drawn(axes: &[Named]) -> Vec<Vec<Value>> {
    let mut seed = 0;
    let mut points = Vec::new();
    for draw in 0..DRAWS {
        let mut up_to = |last: u64| {
            seed = mix(seed, draw);
            1 + seed % (last / 2 + 1 + draw * (last - last / 2) / DRAWS)
        };
        let mut value = |axis: &Named| match axis.value {
            Value::List(_) => Value::list((0..up_to(LONGEST)).map(|_| Value::Int(up_to(LARGEST) as i64))),
            _ => Value::Int(up_to(LARGEST) as i64),
        };
        let point: Vec<Value> = axes.iter().map(&mut value).collect();
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}

/// The least and the greatest value of each parameter, as `n = 1..60`.
pub(super) fn describe(axes: &[Named], starts: &[Game<'_>]) -> String {
    let range = |Named { name, value }: &Named| {
        let size = |start: &Game<'_>| match &start.model.spec.params[name].value {
            Value::List(items) => Some(items.len() as i64),
            number => number.as_int(),
        };
        let least = starts.iter().filter_map(size).min();
        let most = starts.iter().filter_map(size).max();
        let is_list = value.as_list().is_some();
        let measured = if is_list { format!("len({name})") } else { name.clone() };
        format!("{measured} = {}..{}", least.unwrap_or(0), most.unwrap_or(0))
    };
    Vec::from_iter(axes.iter().map(range)).join(", ")
}
