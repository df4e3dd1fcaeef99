//! Solves a game played for points: each player makes the margin greatest. O(positions + moves).

use super::acyclic::{OnCycle, backwards};
use super::graph::GameGraph;
use super::marks::Mark;
use crate::base::clock::Clock;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::STATE_CHARACTERS;
use crate::base::words::shorten;
use crate::game::Outcome;
use crate::phrase;
use crate::values::Score;

pub(super) struct Totals {
    /// Each has the node's longest play in place of its remoteness.
    pub marks: Vec<Mark>,
    /// What each player gains from each node on.
    pub scores: Vec<Score>,
}

pub(super) fn solve(graph: &GameGraph, clock: &Clock) -> Result<Totals> {
    let mut scores = vec![Score::default(); graph.position_count()];
    let mut overflowing = None;
    let marks = backwards(graph, clock, |marks, node| {
        let mut best: Option<Score> = None;
        let mut longest = 0;
        for (index, (&to, gain)) in graph.successors(node).iter().zip(graph.gains(node)).enumerate() {
            if !marks[to as usize].is_solved() {
                return Err(index);
            }
            longest = longest.max(marks[to as usize].remoteness() + 1);
            match by_move(gain, graph.keeps_turn(node, to), scores[to as usize]) {
                Some(total) if best.is_none_or(|best| total.beats(best)) => best = Some(total),
                Some(_) => {}
                None => overflowing = Some(node),
            }
        }
        let total = best.or_else(|| graph.final_score(node).plus(Score::default())).unwrap_or_else(|| {
            overflowing = Some(node);
            Score::default()
        });
        scores[node as usize] = total;
        Ok(Mark::new(Outcome::of_score(total), longest))
    })?;
    let position = |node| shorten(&graph.state(node).to_string(), STATE_CHARACTERS);
    let error = match (marks, overflowing) {
        (Ok(marks), None) => return Ok(Totals { marks, scores }),
        (Err(OnCycle(node)), _) => Diagnostic::error(phrase!(
            "a game played for points cannot have a cycle, as endless play has no total"
        ))
        .note(phrase!("play can come back to the position {position}", position = position(node)))
        .hint(phrase!(
            "count the moves in the state, and end the game after so many; or rule out the move back"
        )),
        (_, Some(node)) => return Err(overflow(graph, node)),
    };
    Err(graph.rules.header().blame(error))
}

pub(super) fn overflow(graph: &GameGraph, node: u32) -> Diagnostic {
    let position = shorten(&graph.state(node).to_string(), STATE_CHARACTERS);
    let error = Diagnostic::error(phrase!("overflow: the points do not fit in 64 bits"))
        .note(phrase!("from the position {position}", position))
        .hint(phrase!("use smaller scores"));
    graph.rules.header().blame(error)
}

/// All that each player gains by a move and by best play after it, as its maker sees it. `None` if that overflows.
#[inline]
pub(super) fn by_move(gain: Score, keeps_turn: bool, later: Score) -> Option<Score> {
    gain.plus(if keeps_turn { later } else { later.swapped() })
}

/// The points at the start if each player made their own greatest, in a game in which only the endings score. Between
/// equal points the margin decides.
pub(super) fn as_payoffs(graph: &GameGraph, clock: &Clock) -> Result<Score> {
    let mut scores = vec![Score::default(); graph.position_count()];
    backwards(graph, clock, |marks, node| {
        let moves = graph.successors(node);
        if let Some(unsolved) = moves.iter().position(|&to| !marks[to as usize].is_solved()) {
            return Err(unsolved);
        }
        let after = |&to: &u32| by_move(Score::default(), graph.keeps_turn(node, to), scores[to as usize]);
        let best = moves.iter().filter_map(after).max_by_key(|score| (score.own, score.margin()));
        scores[node as usize] = best.unwrap_or_else(|| graph.final_score(node));
        Ok(Mark::new(Outcome::Draw, 0))
    })
    .map(|_| scores[0])
}
