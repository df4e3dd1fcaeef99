//! Solves a graph with no cycle, depth first, with no reverse edges. O(positions + moves).

use std::hint::cold_path;

use super::graph::GameGraph;
use super::graph::reading::{in_groups, prefetch};
use super::marks::{Mark, Mex};
use crate::base::clock::Clock;
use crate::base::diag;
use crate::game::Outcome;

/// The moves in a line of the cache. Of more, so many are read between looks at whether all were solved.
const BLOCK: usize = 16;
/// Nodes are mostly solved last to first and their moves read first to last, which the processor cannot foresee. So
/// the moves that lie so far behind in the graph's array are fetched.
const BEHIND: usize = 1024;

/// A node from which play can come back to it.
pub(crate) struct OnCycle(pub u32);

pub(super) type Marks = Result<Vec<Mark>, OnCycle>;

/// The mark of each node, in a game that is won by the last move or by an ending.
pub(super) fn solve(graph: &GameGraph, with_grundy: bool, clock: &Clock) -> diag::Result<Marks> {
    let has_players = graph.rules.header().players.is_some();
    let mut mex = Mex::default();
    backwards(
        graph,
        clock,
        #[inline(always)]
        |marks, node| match graph.successors(node) {
            [] if with_grundy => Ok(Mark::new(Outcome::Lose, 0).with_grundy(0)),
            [] => Ok(Mark::at_end(graph, node)),
            moves if with_grundy => by_mex(marks, moves, &mut mex),
            moves => by_outcomes(marks, moves, |to| has_players && graph.keeps_turn(node, to)),
        },
    )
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

/// The mark of an impartial position in normal play, or else the index of a move to an unsolved one, or of one a little
/// before that.
#[inline(always)]
pub(super) fn by_mex(marks: &[Mark], moves: &[u32], mex: &mut Mex) -> Result<Mark, usize> {
    if moves.len() < BLOCK { by_mex_of_few(marks, moves) } else { by_mex_of_many(marks, moves, mex) }
}

/// A mex is at most the number of moves, so for a few of them the set fits in a word.
#[inline]
fn by_mex_of_few(marks: &[Mark], moves: &[u32]) -> Result<Mark, usize> {
    let (mut values, mut quickest, mut longest) = (0, u32::MAX, 0);
    for (index, &to) in moves.iter().enumerate() {
        let mark = marks[to as usize];
        if !mark.is_solved() {
            return Err(index);
        }
        values |= 1_u64.unbounded_shl(mark.grundy);
        quickest = quickest.min(if mark.grundy == 0 { mark.remoteness() } else { u32::MAX });
        longest = longest.max(mark.remoteness());
    }
    Ok(match values.trailing_ones() {
        0 => Mark::new(Outcome::Lose, longest + 1).with_grundy(0),
        grundy => Mark::new(Outcome::Win, quickest + 1).with_grundy(grundy),
    })
}

/// Of many moves, few win as a rule.
#[inline(never)]
fn by_mex_of_many(marks: &[Mark], moves: &[u32], mex: &mut Mex) -> Result<Mark, usize> {
    let (mut quickest, mut are_solved) = (u32::MAX, true);
    mex.start(moves.len());
    let mut add = mex.positive_adder();
    for first in (0..moves.len()).step_by(BLOCK) {
        prefetch(moves, first.wrapping_sub(BEHIND));
        let block = &moves[first..moves.len().min(first + BLOCK)];
        in_groups(
            block,
            |to| marks[to as usize],
            |mark| {
                if !add(mark.grundy) {
                    cold_path();
                    are_solved &= mark.is_solved();
                    quickest = quickest.min(if mark.grundy == 0 { mark.remoteness() } else { u32::MAX });
                }
            },
        );
        if !are_solved {
            return Err(first);
        }
    }
    drop(add);
    if quickest == u32::MAX {
        let longest = moves.iter().map(|&to| marks[to as usize].remoteness()).max().unwrap_or(0);
        return Ok(Mark::new(Outcome::Lose, longest + 1).with_grundy(0));
    }
    mex.add(0);
    Ok(Mark::new(Outcome::Win, quickest + 1).with_grundy(mex.finish()))
}

/// The mark of any position, or else the index of a move to an unsolved one.
#[inline]
pub(super) fn by_outcomes(
    marks: &[Mark],
    moves: &[u32],
    keeps_turn: impl Fn(u32) -> bool,
) -> Result<Mark, usize> {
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
