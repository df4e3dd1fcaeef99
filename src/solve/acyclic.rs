//! Solves a graph with no cycle, depth first, with no reverse edges. O(positions + moves).

use super::marks::{Mark, Mex};
use crate::clock::Clock;
use crate::diag;
use crate::game::Outcome;
use crate::graph::{GameGraph, in_groups};

/// A node from which play can come back to it.
pub(crate) struct OnCycle(pub u32);

pub(super) type Marks = Result<Vec<Mark>, OnCycle>;

/// The mark of each node, in a game that is won by the last move or by an ending.
pub(super) fn solve(graph: &GameGraph, with_grundy: bool, clock: &Clock) -> diag::Result<Marks> {
    let has_players = graph.rules.header().players.is_some();
    let mut mex = Mex::default();
    backwards(graph, clock, |marks, node| match graph.successors(node) {
        [] if with_grundy => Ok(Mark::new(Outcome::Lose, 0).with_grundy(0)),
        [] => Ok(Mark::at_end(graph, node)),
        moves if with_grundy => by_mex(marks, moves, &mut mex),
        moves => by_outcomes(marks, moves, |to| has_players && graph.keeps_turn(node, to)),
    })
}

/// Marks each node after its successors. `decide` gives a node's mark, or else the index of a move to an unsolved one.
#[inline]
pub(super) fn backwards(
    graph: &GameGraph,
    clock: &Clock,
    mut decide: impl FnMut(&[Mark], u32) -> Result<Mark, usize>,
) -> diag::Result<Marks> {
    let mut check_stop = clock.now_and_then();
    let mut marks = vec![Mark::UNSEEN; graph.position_count()];
    let mut path = Vec::<(u32, u32)>::new();
    // The order is breadth first, so going backwards mostly finds a node's successors solved, in one pass. The
    // roots of a `cover` mostly count up while moves lead down, and then it is the other way round.
    let (count, middle) = (graph.nodes().end, graph.nodes().end / 2);
    let forwards = graph.successors(middle).iter().all(|&to| to < middle);
    for root in (1..=count).map(|step| if forwards && step < count { step } else { count - step }) {
        if marks[root as usize].is_solved() {
            continue;
        }
        check_stop()?;
        match decide(&marks, root) {
            Ok(mark) => marks[root as usize] = mark,
            Err(first_unsolved) => path.push((root, first_unsolved as u32)),
        }
        while let Some((node, solved)) = path.pop() {
            check_stop()?;
            let rest = &graph.successors(node)[solved as usize..];
            let Some(at) = rest.iter().position(|&to| !marks[to as usize].is_solved()) else {
                let Ok(mark) = decide(&marks, node) else { return Ok(Err(OnCycle(node))) };
                marks[node as usize] = mark;
                continue;
            };
            marks[node as usize] = Mark::OPEN;
            let next = rest[at];
            if marks[next as usize] == Mark::OPEN {
                return Ok(Err(OnCycle(next)));
            }
            path.push((node, solved + at as u32 + 1));
            match decide(&marks, next) {
                Ok(mark) => marks[next as usize] = mark,
                Err(first_unsolved) => path.push((next, first_unsolved as u32)),
            }
        }
    }
    Ok(Ok(marks))
}

/// The mark of an impartial position in normal play, or else the index of a move to an unsolved one.
#[inline]
fn by_mex(marks: &[Mark], moves: &[u32], mex: &mut Mex) -> Result<Mark, usize> {
    let (mut quickest, mut longest) = (u32::MAX, 0);
    let mut note = |mark: Mark| {
        quickest = quickest.min(if mark.grundy == 0 { mark.remoteness() } else { u32::MAX });
        longest = longest.max(mark.remoteness());
        mark.grundy
    };
    // A mex is at most the number of moves, so for a few of them the set fits in a word.
    let grundy = if moves.len() < u64::BITS as usize {
        let mut values = 0;
        for (index, &to) in moves.iter().enumerate() {
            let mark = marks[to as usize];
            if !mark.is_solved() {
                return Err(index);
            }
            values |= 1_u64.unbounded_shl(note(mark));
        }
        values.trailing_ones()
    } else {
        if let Some(index) = moves.iter().position(|&to| !marks[to as usize].is_solved()) {
            return Err(index);
        }
        mex.start(moves.len());
        in_groups(moves, |to| marks[to as usize], |mark| mex.add(note(mark)));
        mex.finish()
    };
    Ok(if grundy == 0 {
        Mark::new(Outcome::Lose, longest + 1)
    } else {
        Mark::new(Outcome::Win, quickest + 1)
    }
    .with_grundy(grundy))
}

/// The mark of any position, or else the index of a move to an unsolved one.
#[inline]
fn by_outcomes(marks: &[Mark], moves: &[u32], keeps_turn: impl Fn(u32) -> bool) -> Result<Mark, usize> {
    let (mut quickest, mut longest, mut can_draw) = (u32::MAX, 0, false);
    for (index, &to) in moves.iter().enumerate() {
        let mark = marks[to as usize];
        if !mark.is_solved() {
            return Err(index);
        }
        let wins = mark.outcome() == if keeps_turn(to) { Outcome::Win } else { Outcome::Lose };
        quickest = quickest.min(if wins { mark.remoteness() } else { u32::MAX });
        longest = longest.max(mark.remoteness());
        can_draw |= mark.outcome() == Outcome::Draw;
    }
    Ok(match quickest {
        u32::MAX if can_draw => Mark::new(Outcome::Draw, 0),
        u32::MAX => Mark::new(Outcome::Lose, longest + 1),
        _ => Mark::new(Outcome::Win, quickest + 1),
    })
}
