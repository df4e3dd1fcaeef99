//! Backward induction in exact fractions, for a game with payoffs, chance or fractions. O(positions + moves).

use std::collections::HashSet;
use std::sync::Arc;

use super::acyclic::{OnCycle, backwards};
use super::graph::GameGraph;
use super::marks::Mark;
use crate::base::clock::Clock;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::FRACTION_BITS;
use crate::game::{Mover, Outcome, Payoffs, Scoring};
use crate::phrase;
use crate::spec::Owner;
use crate::values::Fraction;

type Points = Arc<[Fraction; 2]>;

struct Induction<'g> {
    graph: &'g GameGraph,
    scoring: &'g Arc<Scoring>,
    mover: Box<dyn Mover + 'g>,
    /// Most leaves are like many others, and share their numbers.
    leaves: HashSet<Points>,
    known: Vec<Option<Payoffs>>,
}

/// The marks, each with the node's longest play in place of its remoteness, and the payoffs of each node.
pub(super) fn solve(
    graph: &GameGraph,
    scoring: &Arc<Scoring>,
    clock: &Clock,
) -> Result<(Vec<Mark>, Vec<Payoffs>)> {
    let known = vec![None; graph.position_count()];
    let mut induction =
        Induction { graph, scoring, mover: graph.rules.mover(), leaves: HashSet::new(), known };
    let mut failure = None;
    let marks = backwards(graph, clock, |marks, node| {
        let moves = graph.successors(node);
        if let Some(unsolved) = moves.iter().position(|&to| !marks[to as usize].is_solved()) {
            return Err(unsolved);
        }
        let longest = moves.iter().map(|&to| marks[to as usize].remoteness() + 1).max().unwrap_or(0);
        // The pass cannot be stopped, so after an error it only marks the rest as solved.
        let mut outcome = Outcome::Draw;
        if failure.is_none() {
            match induction.decide(node) {
                Ok(own) => outcome = own.outcome_of(&own.aim()),
                Err(error) => failure = Some(error),
            }
        }
        Ok(Mark::new(outcome, longest))
    })?;
    match (marks, failure) {
        (_, Some(error)) => Err(error),
        (Ok(marks), None) => Ok((marks, induction.known.into_iter().flatten().collect())),
        (Err(OnCycle(node)), None) => Err(graph.blame(
            node,
            Diagnostic::error(phrase!("a game with payoffs, chance or fractions cannot have a cycle"))
                .hint(phrase!("it is solved from its end backwards: end it after so many moves, or rule out the move back")),
        )),
    }
}

impl Induction<'_> {
    fn points(&self, node: u32) -> &Points {
        &self.known[node as usize].as_ref().expect("a node is solved after its successors").points
    }

    fn decide(&mut self, node: u32) -> Result<&Payoffs> {
        let graph = self.graph;
        let is_chance = self.scoring.has_chance && graph.owner(node) == Some(Owner::Chance);
        let second_player = graph.status[node as usize].second_player;
        let points = match graph.successors(node) {
            [] => self.at_end(node)?,
            _ if is_chance => self.expected(node)?,
            moves => self.best(moves, second_player.into()),
        };
        let payoffs = Payoffs { points, scoring: self.scoring.clone(), second_player, is_chance };
        Ok(self.known[node as usize].insert(payoffs))
    }

    fn at_end(&mut self, node: u32) -> Result<Points> {
        let points = match self.mover.final_payoffs(self.graph.key(node))? {
            Some(points) => points,
            None if self.scoring.is_selfish => {
                let error =
                    Diagnostic::error(phrase!("a position has no move, and no ending gives it payoffs"));
                return Err(self
                    .graph
                    .blame(node, error.hint(phrase!("add an ending for it, with a `payoff`"))));
            }
            None => Default::default(),
        };
        let points = self.leaves.get(&points).cloned().unwrap_or_else(|| Arc::new(points));
        self.leaves.insert(points.clone());
        Ok(points)
    }

    /// Of equally good moves the first counts. For a margin, more points come before that.
    fn best(&self, moves: &[u32], player: usize) -> Points {
        let options = moves.iter().rev().map(|&to| self.points(to));
        let best = options.max_by_key(|points| (self.scoring.aim(points, player), &points[player]));
        best.expect("there is a move").clone()
    }

    fn expected(&self, node: u32) -> Result<Points> {
        let lots = Vec::from_iter(self.graph.odds(node).zip(self.graph.successors(node)));
        let mean = |player: usize| lots.iter().map(|&(odds, &to)| odds * &self.points(to)[player]).sum();
        let points: [Fraction; 2] = [0, 1].map(mean);
        if points.iter().all(|own| own.bits() <= FRACTION_BITS) {
            return Ok(Arc::new(points));
        }
        let error =
            Diagnostic::limit(phrase!("an expected value takes more than {most} bits", most = FRACTION_BITS));
        Err(self
            .graph
            .blame(node, error.hint(phrase!("use fewer moves of chance in a row, or rounder probabilities"))))
    }
}
