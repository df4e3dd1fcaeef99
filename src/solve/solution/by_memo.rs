//! Every position, without its moves, as a solver.

use std::collections::HashSet;

use super::definitions::{are_points_due, due_mark, mex};
use super::position::Position;
use super::solver::{Counts, Size, Solver};
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::graph::GameGraph;
use crate::solve::graph::finder::Finder;
use crate::solve::judged::{Judged, Stakes};
use crate::solve::memo::Memo;

impl Solver for Memo {
    fn name(&self) -> &'static str {
        "graph"
    }

    fn start(&self) -> Position<'_> {
        Position::Whole(&*self.graph.rules, self.graph.key(0).to_vec())
    }

    fn facts(&self, position: &Position<'_>, _: &Search) -> Result<Option<Facts>> {
        Ok(position.node_in(&self.graph).map(|node| self.facts_of_node(node)))
    }

    fn count_winning_moves(&self, position: &Position<'_>, _: &Search) -> Result<u32> {
        position.node_in(&self.graph).map_or(Ok(0), |node| self.count_at_node(node))
    }

    /// As in a graph, one position with no Grundy value leaves all without.
    fn facts_of_node(&self, node: u32) -> Facts {
        let facts = Memo::facts(self, node);
        Facts { grundy: facts.grundy.filter(|_| !self.lacks_grundy), at_start: node == 0, ..facts }
    }

    fn count_at_node(&self, node: u32) -> Result<u32> {
        let (graph, mut finder) = (&self.graph, Finder::new(&*self.graph.rules));
        finder.find(&graph.store, node)?;
        let wins = |&(index, &to): &(usize, &u32)| {
            let score = |node: u32| self.scores.get(node as usize).copied();
            let stakes = score(node).zip(score(to)).map(|(before, after)| Stakes::Scores {
                before,
                gain: finder.keys.gains[index],
                after,
            });
            let after = self.marks[to as usize].outcome();
            Judged::new(to, graph.keeps_turn(node, to), after, stakes).result == Outcome::Win
        };
        let winning: HashSet<u32> =
            finder.targets.iter().enumerate().filter(wins).map(|(_, &to)| to).collect();
        Ok(winning.len() as u32)
    }

    fn depth(&self, position: &Position<'_>) -> Option<u32> {
        Memo::depth(self, position.node_in(&self.graph)?)
    }

    fn size(&self) -> Option<Size> {
        Some(Size { positions: self.graph.position_count(), moves: self.moves })
    }

    fn counts(&self) -> Option<Counts> {
        Some(Counts::of(self.marks.iter().map(|mark| mark.outcome())))
    }

    fn first_unsound(&self, search: &Search) -> Result<Option<State>> {
        let graph = &self.graph;
        let points = |node: u32| self.scores[node as usize];
        let mark = |node: u32| (self.marks[node as usize].outcome(), Memo::depth(self, node));
        let grundy = |node: u32| self.marks[node as usize].grundy;
        let tools = || (Finder::new(&*graph.rules), Vec::new());
        let wrong = search.filter(graph.nodes().end, tools, |(finder, seen), node| {
            finder.find(&graph.store, node)?;
            let (moves, gains) = (&finder.targets[..], &finder.keys.gains);
            if !self.scores.is_empty() {
                let moves = moves.iter().copied().zip(gains.iter().copied());
                return Ok(!are_points_due(
                    graph,
                    node,
                    moves,
                    gains.last().copied().unwrap_or_default(),
                    points,
                ));
            }
            let mut due_grundy = || mex(moves.iter().map(|&to| grundy(to)), moves.len(), seen);
            Ok(due_mark(graph, node, moves, mark) != mark(node)
                || (!self.lacks_grundy && due_grundy() != grundy(node)))
        })?;
        Ok(wrong.first().map(|&node| graph.state(node)))
    }

    fn graph(&self) -> Option<&GameGraph> {
        Some(&self.graph)
    }
}
