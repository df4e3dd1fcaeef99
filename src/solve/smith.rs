//! Grundy values in a graph with cycles, by Smith's rule.
//!
//! A position has the value v if it has moves to 0, …, v - 1 and none to v, and each move to a position with no
//! value yet can be answered by one to v. The values are given in turn, a round for each.
//!
//! A position takes part in at most one round more than it has moves. In a round, successors are tried before the
//! positions that lead to them, so one that has a move to v is mostly known to, and its moves are not looked at. That
//! makes it O(positions + moves) where cycles are few, and O(moves × highest value) at worst.

use super::graph::GameGraph;
use super::marks::{Mark, NO_GRUNDY};
use crate::base::clock::Clock;
use crate::base::diag::Result;

const NONE: u32 = u32::MAX;

pub(super) fn add_grundy(graph: &GameGraph, marks: &mut [Mark], clock: &Clock) -> Result<()> {
    // The positions with no value, and with a move to each value so far.
    let mut pending = successors_first(graph, clock)?;
    let blank = Notes { reaches: NO_GRUNDY, answered: 0, first_waiting: NONE, next_waiting: NONE };
    let mut round = Round { graph, notes: vec![blank; marks.len()], marks, value: 0, ready: Vec::new() };
    let mut check_stop = clock.now_and_then();
    while !pending.is_empty() {
        for &node in &pending {
            round.ready.push(node);
            while let Some(node) = round.ready.pop() {
                check_stop()?;
                round.try_to_value(node);
            }
        }
        pending.iter().for_each(|&node| round.forget(node));
        pending.retain(|&node| round.notes[node as usize].reaches == round.value);
        round.value += 1;
    }
    Ok(())
}

/// What is known of one position in a round.
#[derive(Clone, Copy)]
struct Notes {
    /// The last value that it was found to have a move to.
    reaches: u32,
    /// How many of its first moves lead to a value, or can be answered.
    answered: u32,
    /// The positions that wait for an answer to their move here are a linked list.
    first_waiting: u32,
    next_waiting: u32,
}

struct Round<'a> {
    graph: &'a GameGraph,
    marks: &'a mut [Mark],
    notes: Vec<Notes>,
    value: u32,
    /// The positions to try again.
    ready: Vec<u32>,
}

impl Round<'_> {
    fn try_to_value(&mut self, node: u32) {
        let Notes { reaches, answered, .. } = self.notes[node as usize];
        if reaches == self.value {
            return;
        }
        let rest = &self.graph.successors(node)[answered as usize..];
        let is_open = |&to: &u32| {
            self.marks[to as usize].grundy == NO_GRUNDY && self.notes[to as usize].reaches != self.value
        };
        match rest.iter().position(is_open) {
            Some(at) => {
                let next = std::mem::replace(&mut self.notes[rest[at] as usize].first_waiting, node);
                self.notes[node as usize].next_waiting = next;
                self.notes[node as usize].answered += at as u32;
            }
            None => self.give_value(node),
        }
    }

    fn give_value(&mut self, node: u32) {
        self.marks[node as usize].grundy = self.value;
        for &from in self.graph.predecessors(node) {
            let notes = &mut self.notes[from as usize];
            notes.reaches = self.value;
            let mut waiting = std::mem::replace(&mut notes.first_waiting, NONE);
            while waiting != NONE {
                self.ready.push(waiting);
                waiting = self.notes[waiting as usize].next_waiting;
            }
        }
    }

    /// Takes back what held only in this round.
    fn forget(&mut self, node: u32) {
        let answered = std::mem::take(&mut self.notes[node as usize].answered);
        if let Some(&awaited) = self.graph.successors(node).get(answered as usize) {
            self.notes[awaited as usize].first_waiting = NONE;
        }
    }
}

/// Every node, in the order that a depth-first search leaves them.
fn successors_first(graph: &GameGraph, clock: &Clock) -> Result<Vec<u32>> {
    let mut order = Vec::with_capacity(graph.position_count());
    let mut seen = vec![false; graph.position_count()];
    let mut path: Vec<(u32, u32)> = Vec::new();
    let mut check_stop = clock.now_and_then();
    for root in graph.nodes() {
        path.extend((!std::mem::replace(&mut seen[root as usize], true)).then_some((root, 0)));
        while let Some((node, done)) = path.pop() {
            check_stop()?;
            let rest = &graph.successors(node)[done as usize..];
            match rest.iter().position(|&to| !seen[to as usize]) {
                Some(at) => {
                    seen[rest[at] as usize] = true;
                    path.extend([(node, done + at as u32 + 1), (rest[at], 0)]);
                }
                None => order.push(node),
            }
        }
    }
    Ok(order)
}
