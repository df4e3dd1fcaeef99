//! Refuses a node that came about by how something was typed: a word for "no move", or another spelling of a name.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::drawn::DrawnGraph;
use crate::base::diag::Result;
use crate::base::words::Phrase;
use crate::phrase;

/// What people and spreadsheets put where there is no move.
const NOTHING: [&str; 13] = ["-", "—", "–", "/", "~", "无", "none", "null", "nil", "nan", "n/a", "na", "[]"];

/// How a kind of file says what was meant.
pub struct Mends<'a> {
    /// Whether a node is written in a way that leaves no doubt, and what that way is.
    pub is_certain: &'a dyn Fn(usize) -> bool,
    pub for_a_node: Phrase,
    pub for_no_move: Phrase,
}

pub fn check(graph: &DrawnGraph, mends: Mends<'_>) -> Result<()> {
    let error = if let Some(node) = no_move(graph, mends.is_certain) {
        let error = graph.nodes[node]
            .span
            .error(phrase!("this may be a move to a node, or may say that there is no move"));
        error.hint(mends.for_no_move)
    } else if let Some([node, other]) = twins(graph, mends.is_certain) {
        let error = graph.nodes[node]
            .span
            .error(phrase!("a node here differs from another only in letter case or in how it is typed"));
        error
            .also(&graph.nodes[other].span, phrase!("the other one"))
            .hint(phrase!("if they are one node, spell them alike"))
    } else {
        return Ok(());
    };
    Err(error.hint(mends.for_a_node))
}

/// A leaf with such a name, unless some node has it among other moves.
fn no_move(graph: &DrawnGraph, is_certain: &dyn Fn(usize) -> bool) -> Option<usize> {
    let says_nothing = |node: usize| NOTHING.iter().any(|word| word.eq_ignore_ascii_case(graph.name(node)));
    let is_among_others = |node: usize| {
        let has = |from: &&super::drawn::DrawnNode| from.edges.iter().any(|edge| edge.to == node);
        graph.nodes.values().filter(has).any(|from| from.edges.iter().any(|edge| edge.to != node))
    };
    (0..graph.nodes.len()).find(|&node| {
        graph.nodes[node].edges.is_empty()
            && says_nothing(node)
            && !is_certain(node)
            && !is_among_others(node)
    })
}

/// Two such as `a` and `A`, `1` and `1.0`, `(0, 1)` and `(0,1)`, `2` and `２`, where the first lacks what the other has:
/// moves, or a way in. Names that are told apart on purpose seldom break a graph in that way.
fn twins(graph: &DrawnGraph, is_certain: &dyn Fn(usize) -> bool) -> Option<[usize; 2]> {
    let mut is_entered = vec![false; graph.nodes.len()];
    *is_entered.first_mut()? = true;
    graph.nodes.values().flat_map(|node| &node.edges).for_each(|edge| is_entered[edge.to] = true);
    let has_moves = |node: usize| !graph.nodes[node].edges.is_empty();
    let leads_to = |from: usize, to: usize| graph.nodes[from].edges.iter().any(|edge| edge.to == to);
    let is_slip = |&[node, other]: &[usize; 2]| {
        let is_lacking = (!has_moves(node) && has_moves(other)) || (!is_entered[node] && is_entered[other]);
        is_lacking && !is_certain(node) && !leads_to(other, node) && !leads_to(node, other)
    };
    let mut first_of = HashMap::new();
    let is_plain = |name: &str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    (0..graph.nodes.len()).filter(|&node| !is_plain(graph.name(node))).find_map(|node| {
        let plain = plain(graph.name(node));
        let other = graph.nodes.get_index_of(&plain).filter(|&other| other != node);
        let other = other.unwrap_or_else(|| *first_of.entry(plain).or_insert(node));
        [[node, other], [other, node]].into_iter().find(is_slip)
    })
}

fn plain(name: &str) -> String {
    let plain = String::from_iter(name.nfkc()).to_lowercase().replace(", ", ",");
    plain.strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok()).map_or(plain.clone(), str::to_owned)
}
