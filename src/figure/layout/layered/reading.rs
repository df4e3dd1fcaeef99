//! Among placements that read equally well, prefers the one whose nodes come in the order of the rules.

use std::collections::{BTreeMap, HashMap};

use crate::figure::diagram::Network;
use crate::figure::layout::placement::Placement;

/// Takes the mirror image, if that has the first moves more nearly in the order of the rules.
pub fn mirror_if_backward(placement: &mut Placement, rows: &[Vec<usize>]) {
    let first = rows.iter().find(|row| row.len() > 1).map_or(&[][..], Vec::as_slice);
    let x = |v: usize| placement.nodes[v].min.x;
    let pairs = first.iter().flat_map(|&a| first.iter().filter(move |&&b| a < b).map(move |&b| (a, b)));
    if pairs.map(|(a, b)| (x(b) - x(a)).signum()).sum::<f64>() < 0.0 {
        placement.mirror();
    }
}

/// What twins share, so that they can trade places and change no line.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    level: i64,
    width: i64,
    height: i64,
    successors: Vec<usize>,
    predecessors: Vec<usize>,
}

/// Sorts from left to right each set of twins: nodes of one row and size, with the same neighbours.
/// Lists of numbers go by size, so that `0,3` is left of `3,0` in every row.
pub fn sort_twins(placement: &mut Placement, network: &Network) {
    let Placement { nodes, curves } = placement;
    let edges = &network.edges;
    let mut likenesses = vec![Likeness::default(); nodes.len()];
    for edge in edges {
        likenesses[edge.from].successors.push(edge.to);
        likenesses[edge.to].predecessors.push(edge.from);
    }
    let mut twins = BTreeMap::<Likeness, Vec<usize>>::new();
    for (v, mut own) in likenesses.into_iter().enumerate() {
        own.level = nodes[v].centre().y.round() as i64;
        own.width = nodes[v].size().x.round() as i64;
        own.height = nodes[v].size().y.round() as i64;
        own.successors.sort_unstable();
        own.predecessors.sort_unstable();
        twins.entry(own).or_default().push(v);
    }
    let numbers = |&v: &usize| {
        network.nodes[v].label.plain().split(',').map(|n| n.parse().ok()).collect::<Option<Vec<i64>>>()
    };
    // Node `v` takes the place of `stand_in[v]`.
    let mut stand_in = vec![0; nodes.len()];
    for mut set in twins.into_values() {
        set.sort_by_key(numbers);
        let mut across = set.clone();
        across.sort_by(|&a, &b| nodes[a].min.x.total_cmp(&nodes[b].min.x));
        set.iter().zip(across).for_each(|(&v, other)| stand_in[v] = other);
    }
    let drawn: HashMap<_, _> = edges.iter().map(|edge| (edge.from, edge.to)).zip(curves.drain(..)).collect();
    *curves = edges.iter().map(|edge| drawn[&(stand_in[edge.from], stand_in[edge.to])].clone()).collect();
    *nodes = stand_in.iter().map(|&other| nodes[other]).collect();
}
