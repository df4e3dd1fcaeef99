//! Places the vertices of the little graph that stands in each node. Lengths are in edges.

use std::collections::VecDeque;

use super::layered::rank;
use super::spread::{Wish, spread};
use super::tidy::{Habit, tidy};
use crate::figure::geometry::{DOWN, LEFT, Point, RIGHT, Rect, UP, point, square, steps_cross};

/// The layouts that are tried for a graph that hangs from nothing, and the rounds in which each relaxes.
const STARTS: usize = 6;
const ROUNDS: usize = 80;
/// Keeps a first layout out of one straight line, which relaxing could not leave.
const NUDGE: f64 = 0.13;
/// The stress that is worth avoiding a crossing.
const CROSSING: f64 = 1.0;
/// Two vertices stand at least this far apart, though for that the graph grows no more than this many times.
const LEAST_APART: f64 = 0.9;
const MOST_GROWTH: f64 = 2.5;

/// An edge this near to a third vertex bends round it.
const CLEARANCE: f64 = 0.3;
/// How far out the handles are of such an edge, and of each further edge between the same vertices.
const DETOUR: f64 = 0.65;
const BOW: f64 = 0.5;
/// The handles of a loop, and how much larger each further one is.
const LOOP_HANDLE: Point = point(0.75, 1.05);
const LOOP_GROWTH: f64 = 0.45;

/// What a graph is drawn from.
pub enum Anchor {
    /// It grows up from these vertices.
    Ground(Vec<usize>),
    /// It hangs from this one.
    Root(usize),
    Free,
}

pub fn place(count: usize, edges: &[[usize; 2]], anchor: &Anchor) -> Vec<Point> {
    let mut neighbours = vec![Vec::new(); count];
    for &[a, b] in edges.iter().filter(|[a, b]| a != b) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    for own in &mut neighbours {
        own.sort_unstable();
        own.dedup();
    }
    match anchor {
        Anchor::Ground(feet) => in_rows(&neighbours, feet).into_iter().map(|p| point(p.x, -p.y)).collect(),
        Anchor::Root(root) => in_rows(&neighbours, &[*root]),
        Anchor::Free => free(&neighbours, edges),
    }
}

/// Each vertex in the row of its distance from `tops`, as in a tidy tree. One with several parents goes between them.
fn in_rows(neighbours: &[Vec<usize>], tops: &[usize]) -> Vec<Point> {
    let count = neighbours.len();
    // One more vertex, in row 0, holds the trees together.
    let mut row = vec![0; count + 1];
    let mut children = vec![Vec::new(); count + 1];
    for seeds in std::iter::once(tops.to_vec()).chain((0..count).map(|v| vec![v])) {
        let mut queue = VecDeque::from_iter(seeds.into_iter().filter(|&v| row[v] == 0));
        queue.iter().for_each(|&v| row[v] = 1);
        children[count].extend(&queue);
        while let Some(v) = queue.pop_front() {
            children[v] = neighbours[v].iter().copied().filter(|&w| row[w] == 0).collect();
            children[v].iter().for_each(|&w| row[w] = row[v] + 1);
            queue.extend(&children[v]);
        }
    }
    let tree = tidy(&vec![Point::default(); count + 1], &row, &children, Habit::even(1.0));
    let mut x = tree.clone();
    for mut members in rank::members(&row).into_iter().skip(2) {
        members.sort_by(|&a, &b| tree[a].total_cmp(&tree[b]));
        let wish = |&v: &usize| {
            let parents = Vec::from_iter(neighbours[v].iter().copied().filter(|&w| row[w] + 1 == row[v]));
            let centre = match parents[..] {
                [only] => x[only] + tree[v] - tree[only],
                _ => parents.iter().map(|&w| x[w]).sum::<f64>() / parents.len() as f64,
            };
            Wish { centre, weight: 1.0, width: 1.0 }
        };
        let placed = spread(members.iter().map(wish));
        members.iter().zip(placed).for_each(|(&v, at)| x[v] = at);
    }
    (0..count).map(|v| point(x[v], row[v] as f64)).collect()
}

/// Stress majorization: each two vertices want to be as far apart as the path between them is long. O(vertices²).
fn free(neighbours: &[Vec<usize>], edges: &[[usize; 2]]) -> Vec<Point> {
    let count = neighbours.len();
    let apart: Vec<Vec<f64>> = (0..count).map(|v| distances(neighbours, v)).collect();
    let others = |v: usize| (0..count).filter(move |&w| w != v);
    let relaxed = |start: usize| {
        let mut at = in_rows(neighbours, &[start]);
        at.iter_mut().step_by(2).for_each(|p| *p = *p + square(NUDGE));
        for v in (0..ROUNDS).flat_map(|_| 0..count).filter(|_| count > 1) {
            let weight = |w: usize| 1.0 / (apart[v][w] * apart[v][w]);
            let pull = |w: usize| (at[w] + (at[v] - at[w]).unit() * apart[v][w]) * weight(w);
            at[v] = others(v).map(pull).fold(Point::default(), |sum, p| sum + p)
                * (1.0 / others(v).map(weight).sum::<f64>());
        }
        at
    };
    let cost = |at: &Vec<Point>| {
        let strain = |v: usize, w: usize| (at[v] - at[w]).length() / apart[v][w] - 1.0;
        let stress: f64 = (0..count).flat_map(|v| (0..v).map(move |w| strain(v, w) * strain(v, w))).sum();
        let cross = |a: &[usize; 2], b: &[usize; 2]| {
            !a.iter().any(|v| b.contains(v)) && steps_cross(a.map(|v| at[v]), b.map(|v| at[v]))
        };
        let crossings: usize =
            edges.iter().enumerate().map(|(i, a)| edges[..i].iter().filter(|b| cross(a, b)).count()).sum();
        stress + CROSSING * crossings as f64
    };
    let tried = (0..count).step_by(count.div_ceil(STARTS).max(1)).map(relaxed).map(|at| (cost(&at), at));
    let (_, at) = tried.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let nearest = (0..count).flat_map(|v| (0..v).map(move |w| [v, w])).map(|[v, w]| (at[v] - at[w]).length());
    let growth = (LEAST_APART / nearest.fold(LEAST_APART, f64::min)).min(MOST_GROWTH);
    lying_flat(at.into_iter().map(|p| p * growth).collect())
}

/// The length of the shortest path to each vertex. One that no path reaches is just beyond the farthest.
fn distances(neighbours: &[Vec<usize>], from: usize) -> Vec<f64> {
    let mut found = vec![None; neighbours.len()];
    found[from] = Some(0.0);
    let mut queue = VecDeque::from([(from, 0.0)]);
    while let Some((v, distance)) = queue.pop_front() {
        for &w in &neighbours[v] {
            if found[w].is_none() {
                found[w] = Some(distance + 1.0);
                queue.push_back((w, distance + 1.0));
            }
        }
    }
    let beyond = (neighbours.len() as f64).sqrt() + 1.0;
    found.into_iter().map(|distance| distance.unwrap_or(beyond)).collect()
}

/// Turned to be as low as it can with two vertices level, and with the first vertex toward the left.
fn lying_flat(at: Vec<Point>) -> Vec<Point> {
    let turned = |along: Point| Vec::from_iter(at.iter().map(|p| point(p.dot(along), p.dot(along.normal()))));
    let height = |at: &Vec<Point>| Rect::spanning(at.iter().copied()).size().y;
    let ways = at.iter().enumerate().flat_map(|(v, &a)| at[..v].iter().map(move |&b| (a - b).unit()));
    let Some(flat) = ways.map(turned).min_by(|a, b| height(a).total_cmp(&height(b))) else { return at };
    let side = if flat[0].x > Rect::spanning(flat.iter().copied()).centre().x { -1.0 } else { 1.0 };
    flat.into_iter().map(|p| point(side * p.x, p.y)).collect()
}

/// The curve of an edge that is number `index` of `twins` between its ends, in a graph of `edges` whose vertices are `at`.
pub fn course(
    at: &[Point],
    edges: &[[usize; 2]],
    ends: [usize; 2],
    index: usize,
    twins: usize,
    is_on_ground: bool,
) -> [Point; 4] {
    let [from, to] = ends.map(|v| at[v]);
    if ends[0] == ends[1] {
        let handle = LOOP_HANDLE * (1.0 + LOOP_GROWTH * index as f64);
        let neighbours = edges
            .iter()
            .filter(|other| other.contains(&ends[0]) && other[0] != other[1])
            .map(|[a, b]| (at[a + b - ends[0]] - from).unit());
        let nearness = |way: &Point| neighbours.clone().map(|toward| toward.dot(*way)).fold(-1.0, f64::max);
        let ways = [UP, RIGHT, LEFT, DOWN, (UP + RIGHT).unit(), (UP + LEFT).unit()];
        let way = ways.into_iter().min_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or(UP);
        return [
            from,
            from + way * handle.y - way.normal() * handle.x,
            from + way * handle.y + way.normal() * handle.x,
            to,
        ];
    }
    // The side is that of the pair of vertices, whichever way an edge runs between them.
    let along = (at[ends[0].max(ends[1])] - at[ends[0].min(ends[1])]).unit();
    let side = if along.normal().y > 0.0 { along.normal() * -1.0 } else { along.normal() };
    let is_in_the_way = |&p: &Point| {
        p != from && p != to && (from - p).dot(to - p) < 0.0 && (p - from).dot(side).abs() < CLEARANCE
    };
    let bow = match is_on_ground || at.iter().any(is_in_the_way) {
        true => DETOUR + BOW * index as f64,
        false => BOW * (index as f64 - (twins - 1) as f64 / 2.0),
    };
    [from, from.toward(to, 1.0 / 3.0) + side * bow, from.toward(to, 2.0 / 3.0) + side * bow, to]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_a_regular_polygon() {
        let at = place(6, &Vec::from_iter((0..6).map(|v| [v, (v + 1) % 6])), &Anchor::Free);
        let middle = Rect::spanning(at.iter().copied()).centre();
        assert!(
            at.iter().all(|&p| ((p - middle).length() - (at[0] - middle).length()).abs() < 0.02),
            "{at:?}"
        );
    }

    #[test]
    fn a_roof_stands_over_the_middle_of_its_walls() {
        let at = place(5, &[[0, 2], [1, 3], [2, 3], [2, 4], [3, 4]], &Anchor::Ground(vec![0, 1]));
        assert_eq!([at[0].x, at[1].x, 2.0 * at[4].x], [at[2].x, at[3].x, at[2].x + at[3].x]);
        assert!(at[4].y < at[2].y && at[2].y < at[0].y);
    }
}
