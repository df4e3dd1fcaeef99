//! The whole graph as a solver.

use super::definitions::{are_due, are_points_due, due_grundy, due_mark};
use super::position::Position;
use super::solver::{Counts, Size, Solver};
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::graph::GameGraph;
use crate::solve::parts::Composite;
use crate::solve::solved::Solved;

impl Solved {
    pub(crate) fn position(&self, node: u32) -> Position<'_> {
        let key = self.graph.key(node);
        match &self.composite {
            Some(composite) => Position::Parts(composite, composite.parts(key)),
            None => Position::Whole(&*self.graph.rules, key.to_vec()),
        }
    }

    fn node(&self, position: &Position<'_>) -> Option<u32> {
        match position {
            Position::Whole(_, key) => self.graph.find(key),
            Position::Parts(composite, parts) => self.graph.find(&composite.key(parts).ok()?),
        }
    }
}

impl Solver for Solved {
    fn name(&self) -> &'static str {
        "graph"
    }

    fn start(&self) -> Position<'_> {
        self.position(0)
    }

    fn facts(&self, position: &Position<'_>, _: &Search) -> Result<Option<Facts>> {
        Ok(self.node(position).map(|node| self.facts_without_count(node)))
    }

    fn count_winning_moves(&self, position: &Position<'_>, _: &Search) -> Result<u32> {
        self.node(position).map_or(Ok(0), |node| self.count_at_node(node))
    }

    fn facts_of_node(&self, node: u32) -> Facts {
        self.facts_without_count(node)
    }

    fn count_at_node(&self, node: u32) -> Result<u32> {
        Ok(self.winning_moves(node).count() as u32)
    }

    fn depth(&self, position: &Position<'_>) -> Option<u32> {
        Solved::depth(self, self.node(position)?)
    }

    fn size(&self) -> Option<Size> {
        Some(Size { positions: self.graph.position_count(), moves: self.graph.move_count() })
    }

    fn counts(&self) -> Option<Counts> {
        Some(Counts::of(self.graph.nodes().map(|node| self.outcome(node))))
    }

    fn first_unsound(&self, search: &Search) -> Result<Option<State>> {
        let graph = &self.graph;
        let points = |node| self.score(node).unwrap_or_default();
        let mark = |node| (self.outcome(node), self.depth(node));
        let has_grundy = graph.rules.header().may_have_grundy_values()
            && graph.status.iter().all(|status| matches!(status.ending, None | Some(Outcome::Lose)));
        let wrong = search.filter(graph.nodes().end, Vec::new, |seen, node| {
            if self.payoffs(node).is_some() {
                let payoffs = |node| self.payoffs(node).expect("every node has them");
                return Ok(!graph.successors(node).is_empty() && !are_due(graph, node, payoffs));
            }
            if self.has_scores() {
                let moves = graph.successors(node).iter().copied().zip(graph.gains(node));
                return Ok(!are_points_due(graph, node, moves, graph.final_score(node), points));
            }
            let grundy = has_grundy.then(|| due_grundy(graph, node, |node| self.grundy(node), seen));
            Ok(due_mark(graph, node, graph.successors(node), mark) != mark(node)
                || grundy.flatten() != self.grundy(node))
        })?;
        Ok(wrong.first().map(|&node| graph.state(node)))
    }

    fn composite(&self) -> Option<&Composite> {
        self.composite.as_deref()
    }

    fn graph(&self) -> Option<&GameGraph> {
        Some(&self.graph)
    }

    fn solved(&self) -> Option<&Solved> {
        Some(self)
    }
}
