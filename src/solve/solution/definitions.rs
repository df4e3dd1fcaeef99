//! What a node's marks must be, given those of its successors.
//!
//! This shares no code with the solvers. Marks that agree with their successors' everywhere are the true ones,
//! even with cycles, because remoteness must fall along each win and each loss.

use crate::game::{Outcome, Payoffs};
use crate::solve::graph::GameGraph;
use crate::values::{Fraction, Score};

type Mark = (Outcome, Option<u32>);

/// The outcome and remoteness that a node must have, given those of its successors.
pub(super) fn due_mark(graph: &GameGraph, node: u32, moves: &[u32], mark: impl Fn(u32) -> Mark) -> Mark {
    if moves.is_empty() {
        let stuck = if graph.rules.header().misere { Outcome::Win } else { Outcome::Lose };
        let outcome = graph.status[node as usize].ending.unwrap_or(stuck);
        return (outcome, (outcome != Outcome::Draw).then_some(0));
    }
    let (mut quickest_win, mut slowest_loss, mut can_draw) = (u32::MAX, 0, false);
    for &to in moves {
        match mark(to) {
            (_, None) => can_draw = true,
            (outcome, Some(left)) if (outcome == Outcome::Win) == graph.keeps_turn(node, to) => {
                quickest_win = quickest_win.min(left)
            }
            (_, Some(left)) => slowest_loss = slowest_loss.max(left),
        }
    }
    match quickest_win {
        u32::MAX if can_draw => match graph.rules.header().endless {
            Some(winner) if winner == graph.mover(node) => (Outcome::Win, None),
            Some(_) => (Outcome::Lose, None),
            None => (Outcome::Draw, None),
        },
        u32::MAX => (Outcome::Lose, Some(slowest_loss + 1)),
        _ => (Outcome::Win, Some(quickest_win + 1)),
    }
}

/// Whether the points at a node are those of the best of its moves, each with its gain; or with no move, `at_end`.
pub(super) fn are_points_due(
    graph: &GameGraph,
    node: u32,
    moves: impl Iterator<Item = (u32, Score)>,
    at_end: Score,
    points: impl Fn(u32) -> Score,
) -> bool {
    let wide = |score: Score| [score.own, score.other].map(i128::from);
    let by_move = |(to, gain): (u32, Score)| {
        let (own, gain, later) = (usize::from(!graph.keeps_turn(node, to)), wide(gain), wide(points(to)));
        [gain[0] + later[own], gain[1] + later[1 - own]]
    };
    moves.map(by_move).max_by_key(|&[own, other]| (own - other, own)).unwrap_or(wide(at_end))
        == wide(points(node))
}

/// Whether the payoffs of a node that has moves follow from those after them: at chance they are the mean, and else
/// those of a move that no other beats.
pub(super) fn are_due<'p>(graph: &GameGraph, node: u32, payoffs: impl Fn(u32) -> &'p Payoffs) -> bool {
    let (own, mover) = (payoffs(node), graph.mover(node));
    let after = || graph.successors(node).iter().map(|&to| payoffs(to).both());
    if own.is_chance {
        let mean =
            |player: usize| after().zip(graph.odds(node)).map(|(both, odds)| &both[player] * odds).sum();
        return *own.both() == [0, 1].map(mean);
    }
    let beats = |both: &[Fraction; 2]| match own.scoring.is_selfish {
        true => both[mover] > own.both()[mover],
        false => &both[mover] + &own.both()[1 - mover] > &own.both()[mover] + &both[1 - mover],
    };
    after().any(|both| both == own.both()) && !after().any(beats)
}

/// Smith's rule: the mex of the finite values, if each successor with none has a move back to that value.
pub(super) fn due_grundy(
    graph: &GameGraph,
    node: u32,
    grundy: impl Fn(u32) -> Option<u32>,
    seen: &mut Vec<bool>,
) -> Option<u32> {
    let (moves, mut finite) = (graph.successors(node), 0);
    let value = mex(moves.iter().filter_map(|&to| grundy(to)).inspect(|_| finite += 1), moves.len(), seen);
    let reverses = |&to: &u32| graph.successors(to).iter().any(|&back| grundy(back) == Some(value));
    (finite == moves.len() || moves.iter().filter(|&&to| grundy(to).is_none()).all(reverses)).then_some(value)
}

/// The least number that is missing from at most `room` values.
pub(super) fn mex(values: impl Iterator<Item = u32>, room: usize, seen: &mut Vec<bool>) -> u32 {
    seen.clear();
    seen.resize(room + 1, false);
    values.for_each(|value| seen[room.min(value as usize)] = true);
    seen[..room].iter().take_while(|&&seen| seen).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Limits, Solved, Spec};

    fn solved(yaml: &str) -> Solved {
        crate::solve(&Spec::from_yaml(yaml).unwrap(), &Limits::default()).unwrap()
    }

    #[test]
    fn a_cycle_of_wins_and_losses_that_lean_on_each_other_is_caught() {
        let solved = solved("graph: {a: [b], b: [a]}");
        let forged = |node: u32| [(Outcome::Win, Some(1)), (Outcome::Lose, Some(0))][node as usize];
        assert_eq!(due_mark(&solved.graph, 0, &[1], forged), forged(0));
        assert_ne!(due_mark(&solved.graph, 1, &[0], forged), forged(1));
        assert_eq!(due_mark(&solved.graph, 1, &[0], |_| (Outcome::Draw, None)), (Outcome::Draw, None));
    }

    #[test]
    fn points_that_are_not_those_of_the_best_move_are_caught() {
        let solved = solved("tree: [4, 7]");
        let are_due = |points: [[i64; 2]; 3]| {
            let points = points.map(|[own, other]| Score { own, other });
            let moves = [1, 2].into_iter().map(|to| (to, Score::default()));
            are_points_due(&solved.graph, 0, moves, Score::default(), |node| points[node as usize])
        };
        assert!(are_due([[7, 0], [0, 4], [0, 7]]) && are_due([[4, 0], [0, 4], [0, 1]]));
        assert!(!are_due([[7, 0], [0, 4], [0, 1]]));
    }

    #[test]
    fn payoffs_that_are_not_those_of_the_best_move_or_the_mean_are_caught() {
        for yaml in ["tree: [(4, 9), (7, 0)]", "tree: [4, 7]\nlevels: [chance]"] {
            let solved = solved(yaml);
            let own = |node: u32| solved.payoffs(node).unwrap();
            let forged = Payoffs { points: own(1).points.clone(), ..own(0).clone() };
            assert!(are_due(&solved.graph, 0, own));
            assert!(!are_due(&solved.graph, 0, |node| if node == 0 { &forged } else { own(node) }));
        }
    }

    #[test]
    fn a_grundy_value_that_is_not_the_mex_is_caught() {
        let solved = solved("graph: {a: [b, c], b: [c], c: []}");
        let due = |values: [u32; 3]| {
            due_grundy(&solved.graph, 0, |node| Some(values[node as usize]), &mut Vec::new())
        };
        assert_eq!(due([2, 1, 0]), Some(2));
        assert_eq!(due([2, 7, 0]), Some(1));
    }
}
