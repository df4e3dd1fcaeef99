//! Counts the crossings in our figures of fewer than 20 nodes, and in `dot`'s drawing of our DOT.
//!
//! `cargo test --test external crossings -- --ignored --nocapture` prints the tallies.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::figures::{dot_files, parse_svg, run};
use crate::support::{Sandbox, project};

type Point = (f64, f64);

/// The groups of an SVG that have `class` first.
fn groups<'a>(svg: &'a roxmltree::Document, class: &str) -> Vec<roxmltree::Node<'a, 'a>> {
    let is_one =
        |node: &roxmltree::Node| node.attribute("class").and_then(|all| all.split(' ').next()) == Some(class);
    svg.descendants().filter(is_one).collect()
}

/// An edge's chain of cubics as short steps, with one more for its arrowhead.
fn steps(edge: roxmltree::Node) -> Vec<Point> {
    let path = edge.descendants().find_map(|element| element.attribute("d")).unwrap();
    let numbers: Vec<f64> = path.split(['M', 'C', ' ', ',']).filter_map(|word| word.parse().ok()).collect();
    let mut line = vec![(numbers[0], numbers[1])];
    for piece in numbers.windows(8).step_by(6) {
        line.extend((1..=9).map(|i| {
            let (t, s) = (f64::from(i) / 9.0, f64::from(9 - i) / 9.0);
            let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
            let along = |axis: usize| (0..4).map(|k| weights[k] * piece[2 * k + axis]).sum();
            (along(0), along(1))
        }));
    }
    let (a, b) = (line[line.len() - 2], line[line.len() - 1]);
    let head = 6.0 / (b.0 - a.0).hypot(b.1 - a.1);
    line.push((b.0 + head * (b.0 - a.0), b.1 + head * (b.1 - a.1)));
    line
}

fn crossings(svg: &str) -> usize {
    let svg = parse_svg(svg);
    let lines: Vec<Vec<Point>> = groups(&svg, "edge").into_iter().map(steps).collect();
    let side =
        |s: &[Point], p: Point| (s[1].0 - s[0].0) * (p.1 - s[0].1) > (s[1].1 - s[0].1) * (p.0 - s[0].0);
    let cross = |s: &[Point], t: &[Point]| side(s, t[0]) != side(s, t[1]) && side(t, s[0]) != side(t, s[1]);
    let between = |a: &[Point], b: &[Point]| -> usize {
        a.windows(2).map(|s| b.windows(2).filter(|t| cross(s, t)).count()).sum()
    };
    (0..lines.len())
        .flat_map(|i| (0..i).map(move |j| (i, j)))
        .map(|(i, j)| between(&lines[i], &lines[j]))
        .sum()
}

/// Whether a figure is a small graph in rows. On a line, arcs are sorted by outcome, whatever they cross.
fn is_compared(svg: &str) -> bool {
    let svg = parse_svg(svg);
    let nodes = groups(&svg, "node");
    let height = |node: &roxmltree::Node| {
        node.descendants()
            .find(|part| part.has_tag_name("text"))
            .and_then(|text| text.attribute("y").map(str::to_owned))
    };
    let on_line = nodes.iter().all(|node| height(node).is_some() && height(node) == height(&nodes[0]));
    nodes.len() < 20 && !on_line && !groups(&svg, "edge").is_empty()
}

/// Draws the specs in `folder`. Gives how many figures were compared, and those where ours has more crossings.
fn worse_than_dot(sandbox: &Sandbox, folder: &Path) -> (usize, Vec<PathBuf>) {
    sandbox.run(&["render", folder.to_str().unwrap(), "-o", "out"]).exits(0);
    let mut counts = Vec::new();
    for file in dot_files(&sandbox.path("out")) {
        let ours = fs::read_to_string(file.with_extension("svg")).unwrap();
        if is_compared(&ours) {
            let theirs = run(sandbox, "dot", &["-Tsvg", file.to_str().unwrap()]);
            counts.push((crossings(&ours), crossings(&theirs), file));
        }
    }
    let (ours, theirs) = counts.iter().fold((0, 0), |sums, count| (sums.0 + count.0, sums.1 + count.1));
    let (compared, fewer) = (counts.len(), counts.iter().filter(|count| count.0 < count.1).count());
    let worse: Vec<PathBuf> =
        counts.into_iter().filter(|count| count.0 > count.1).map(|count| count.2).collect();
    println!("{compared} figures: fewer in {fewer}, more in {}; {ours} crossings to {theirs}", worse.len());
    (compared, worse)
}

#[test]
fn the_count_is_that_of_a_drawing_worked_by_hand() {
    let edge = |path: &str| format!("<g class='edge'><path d='{path}'/></g>");
    // A wave about the x axis from 0 to 90, the axis up to 200, and an upright at 150.
    let paths = ["M0,-5C30,90 60,-90 90,6", "M-9,0C0,0 9,0 200,0", "M150,-9C150,0 150,5 150,20"];
    assert_eq!(crossings(&format!("<svg>{}</svg>", paths.map(edge).concat())), 3 + 1);
}

#[test]
#[ignore = "needs Graphviz; run make test-external"]
fn no_small_figure_of_the_catalogue_has_more_crossings_than_dot() {
    let (compared, worse) = worse_than_dot(&Sandbox::new(), &project("specs"));
    assert!(compared >= 35 && worse.is_empty(), "{worse:?} of {compared}");
}

/// Draws 200 graphs in which node 0 reaches all the others, or with `several_roots` often does not.
fn random_graphs_are_seldom_worse(several_roots: bool) {
    let (sandbox, mut random) = (Sandbox::new(), TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    for case in 0..200 {
        let (count, cyclic) = (5 + below(15), case % 3 == 0);
        let attached = |v: usize| {
            let is_root = several_roots && (2..count - 1).contains(&v) && below(4) == 0;
            if is_root { (v, v + 1 + below(count - 1 - v)) } else { (below(v), v) }
        };
        let mut pairs: Vec<_> = (1..count).map(attached).collect();
        for _ in 0..=below(count) {
            let (a, b) = (below(count), below(count));
            pairs.extend(if cyclic { Some((a, b)) } else { (a != b).then_some((a.min(b), a.max(b))) });
        }
        pairs.sort_unstable();
        pairs.dedup();
        let moves = |v: usize| pairs.iter().filter(|pair| pair.0 == v).map(|pair| pair.1).collect::<Vec<_>>();
        let graph: String = (0..count).map(|v| format!("  {v}: {:?}\n", moves(v))).collect();
        sandbox.write(&format!("random/{case}.yaml"), format!("graph:\n{graph}start: 0\n"));
    }
    let (compared, worse) = worse_than_dot(&sandbox, &sandbox.path("random"));
    // Both layouts are heuristics, and `dot` differs between its versions.
    assert!(compared >= 190 && worse.len() <= 3, "{worse:?} of {compared}");
}

#[test]
#[ignore = "needs Graphviz; run make test-external"]
fn small_random_graphs_seldom_have_more_crossings_than_dot() {
    random_graphs_are_seldom_worse(false);
}

#[test]
#[ignore = "needs Graphviz; run make test-external"]
fn graphs_with_several_roots_seldom_have_more_crossings_than_dot() {
    random_graphs_are_seldom_worse(true);
}
