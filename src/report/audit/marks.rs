//! Checks marks against the definitions: the solver's own, and those that a DOT file gives its nodes.
//!
//! This shares no code with the solver. Marks that agree with their successors' everywhere are the true ones,
//! even with cycles, because remoteness must fall along each win and each loss.

use super::finding::Finding;
use super::problem::Problem;
use super::subject::Subject;
use crate::base::diag::Result;
use crate::game::Outcome;
use crate::solve::Analysis;
use crate::solve::graph::GameGraph;
use crate::spec::{Body, Leaves};
use crate::values::Score;

type Mark = (Outcome, Option<u32>);

/// A mark of the solver's that breaks a definition. There should never be one.
pub(super) fn of_solver(subject: &Subject<'_>) -> Result<Option<Finding>> {
    let finding = |graph: &GameGraph, wrong: Vec<u32>| {
        Some(Finding::new(Problem::SolverMark(graph.state(*wrong.first()?).to_string())))
    };
    match &subject.cases.analysis {
        Analysis::Graph(solved) if solved.has_scores() => {
            let graph = &solved.graph;
            let points =
                |node| solved.score(node).map_or([0; 2], |score| [score.own, score.other].map(i128::from));
            let is_wrong = |(): &mut (), node| Ok(due_points(graph, node, points) != points(node));
            Ok(finding(graph, subject.filter(graph.nodes().end, || (), is_wrong)?))
        }
        Analysis::Graph(solved) => {
            let graph = &solved.graph;
            let mark = |node| (solved.outcome(node), solved.depth(node));
            let header = graph.rules.header();
            let has_grundy = header.may_have_grundy_values()
                && graph.status.iter().all(|status| matches!(status.ending, None | Some(Outcome::Lose)));
            let wrong = subject.filter(graph.nodes().end, Vec::new, |seen, node| {
                let grundy = has_grundy.then(|| due_grundy(graph, node, |node| solved.grundy(node), seen));
                Ok(due_mark(graph, node, mark) != mark(node) || grundy.flatten() != solved.grundy(node))
            })?;
            Ok(finding(graph, wrong))
        }
        Analysis::Parts(by_parts) => {
            for (table, values) in by_parts.composite.tables.iter().zip(&by_parts.grundy) {
                let wrong = subject.filter(table.graph.nodes().end, Vec::new, |seen, part| {
                    let sum = |parts: &[u32]| parts.iter().fold(0, |sum, &part| sum ^ values[part as usize]);
                    let room = table.graph.successors(part).len();
                    Ok(mex(table.options(part).map(sum), room, seen) != values[part as usize])
                })?;
                if let Some(finding) = finding(&table.graph, wrong) {
                    return Ok(Some(finding));
                }
            }
            Ok(None)
        }
        // A canonical form has the class of the game: a player wins by starting just if some move wins.
        Analysis::Values(by_values, _) => {
            for (index, table) in by_values.composite.tables.iter().enumerate() {
                let is_wrong = |(): &mut (), node| {
                    let facts = by_values.facts_of_node(index, node);
                    Ok((facts.outcome == Outcome::Win) != (facts.winning_moves > 0))
                };
                if let Some(finding) =
                    finding(&table.graph, subject.filter(table.graph.nodes().end, || (), is_wrong)?)
                {
                    return Ok(Some(finding));
                }
            }
            Ok(None)
        }
    }
}

/// The outcome and remoteness that a node must have, given those of its successors.
fn due_mark(graph: &GameGraph, node: u32, mark: impl Fn(u32) -> Mark) -> Mark {
    if graph.successors(node).is_empty() {
        let stuck = if graph.rules.header().misere { Outcome::Win } else { Outcome::Lose };
        let outcome = graph.status[node as usize].ending.unwrap_or(stuck);
        return (outcome, (outcome != Outcome::Draw).then_some(0));
    }
    let (mut quickest_win, mut slowest_loss, mut can_draw) = (u32::MAX, 0, false);
    for &to in graph.successors(node) {
        match mark(to) {
            (_, None) => can_draw = true,
            (outcome, Some(left)) if (outcome == Outcome::Win) == graph.keeps_turn(node, to) => {
                quickest_win = quickest_win.min(left)
            }
            (_, Some(left)) => slowest_loss = slowest_loss.max(left),
        }
    }
    match quickest_win {
        u32::MAX if can_draw => (Outcome::Draw, None),
        u32::MAX => (Outcome::Lose, Some(slowest_loss + 1)),
        _ => (Outcome::Win, Some(quickest_win + 1)),
    }
}

/// The points that the player to move must have at a node, and the other, given those at its successors.
fn due_points(graph: &GameGraph, node: u32, points: impl Fn(u32) -> [i128; 2]) -> [i128; 2] {
    let by_move = |(&to, gain): (&u32, Score)| {
        let own = usize::from(!graph.keeps_turn(node, to));
        [i128::from(gain.own) + points(to)[own], i128::from(gain.other) + points(to)[1 - own]]
    };
    let moves = graph.successors(node).iter().zip(graph.gains(node)).map(by_move);
    let at_end = || [graph.final_score(node).own, graph.final_score(node).other].map(i128::from);
    moves.max_by_key(|&[own, other]| (own - other, own)).unwrap_or_else(at_end)
}

/// Smith's rule: the mex of the finite values, if each successor with none has a move back to that value.
fn due_grundy(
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
fn mex(values: impl Iterator<Item = u32>, room: usize, seen: &mut Vec<bool>) -> u32 {
    seen.clear();
    seen.resize(room + 1, false);
    values.for_each(|value| seen[room.min(value as usize)] = true);
    seen[..room].iter().take_while(|&&seen| seen).count() as u32
}

/// Each node of a `graph` whose `class` says another outcome than its arrows give it. With none to report, it fails if
/// the leaves are in doubt.
pub(super) fn of_drawing(subject: &Subject<'_>) -> Result<Vec<Finding>> {
    let wrong = wrong_marks(subject);
    let mut doubts = subject.model.games().into_iter().filter_map(|game| match &game.spec.leaves {
        Leaves::InDoubt(error) if wrong.is_empty() => Some(error.clone()),
        _ => None,
    });
    doubts.next().map_or(Ok(()), Err).map(|()| wrong)
}

fn wrong_marks(subject: &Subject<'_>) -> Vec<Finding> {
    let Body::Graph { graph, .. } = &subject.model.spec.body else { return Vec::new() };
    if graph.nodes.values().all(|node| node.class.is_none()) {
        return Vec::new();
    }
    let wrong = (0..subject.cases.len()).filter_map(|case| {
        let name = subject.cases.state(case).variables().first()?.1.to_text();
        let (node, outcome) = (graph.nodes.get(&name)?, subject.cases.facts(case).outcome);
        let marked = marked(node.class.as_deref()).filter(|&marked| marked != outcome)?;
        Some(Finding::at(&node.span, Problem::WrongMark { node: subject.label(case), marked, outcome }))
    });
    Finding::capped(wrong)
}

/// The outcome that a DOT `class` says.
pub(super) fn marked(class: Option<&str>) -> Option<Outcome> {
    [Outcome::Win, Outcome::Lose, Outcome::Draw].into_iter().find(|outcome| Some(outcome.as_str()) == class)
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
        assert_eq!(due_mark(&solved.graph, 0, forged), forged(0));
        assert_ne!(due_mark(&solved.graph, 1, forged), forged(1));
        assert_eq!(due_mark(&solved.graph, 1, |_| (Outcome::Draw, None)), (Outcome::Draw, None));
    }

    #[test]
    fn points_that_are_not_those_of_the_best_move_are_caught() {
        let solved = solved("tree: [4, 7]");
        let due = |points: [[i128; 2]; 3]| due_points(&solved.graph, 0, |node| points[node as usize]);
        assert_eq!(due([[7, 0], [0, 4], [0, 7]]), [7, 0]);
        assert_eq!(due([[7, 0], [0, 4], [0, 1]]), [4, 0]);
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
