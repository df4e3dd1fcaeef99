//! The solved game under audit, and which of some cases is the simplest.

use std::collections::VecDeque;
use std::sync::OnceLock;

use crate::analysis::named_move::NamedMove;
use crate::base::diag::Result;
use crate::compile::Model;
use crate::solve::graph::finder::each_move;
use crate::solve::graph::{GameGraph, SEPARATOR};
use crate::solve::{Cases, Instance, Method, Need, Search};

const UNSEEN: u32 = u32::MAX;

pub(crate) struct Subject<'m> {
    pub instance: &'m Instance,
    pub model: &'m Model,
    pub cases: Cases,
    /// It solves what the instance's own refuses, as that is for the audit to report.
    pub search: Search,
    /// Worked out only when something has failed.
    depths: OnceLock<Vec<u32>>,
}

impl<'m> Subject<'m> {
    /// With `of_start`, the start alone will do for a game that is too large, if that much is known of it.
    pub fn new(instance: &'m Instance, method: Method, of_start: Option<Need>) -> Result<Self> {
        let search = instance.search.trusting(true);
        let cases = match (instance.solvers.cases(method, &search), of_start) {
            // Its `canonical` is then checked as for any other command.
            (Err(error), Some(need)) => instance.solvers.start_after(error, need, &instance.search)?,
            (cases, _) => cases?,
        };
        Ok(Self { instance, model: &instance.model, cases, search, depths: OnceLock::new() })
    }

    /// Whether only the start was searched, so that nothing but its claims can be checked.
    pub fn is_start_only(&self) -> bool {
        self.cases.solution.size().is_none()
    }

    /// Whether no position can come back. A game is solved by parts, or without its moves, only if so.
    pub fn is_acyclic(&self) -> bool {
        self.cases.solution.solved().is_none_or(|solved| solved.acyclic)
    }

    /// The graph of each of [`Model::games`] by itself.
    pub fn graphs(&self) -> Vec<&GameGraph> {
        match self.cases.solution.composite() {
            Some(composite) => composite.tables.iter().map(|table| &table.graph).collect(),
            None => self.cases.graph().into_iter().collect(),
        }
    }

    /// The first move of best play from a case.
    pub fn best_move(&self, case: u32) -> Result<Option<NamedMove>> {
        let best = self.cases.solution.best_move(&self.cases.position(case))?;
        Ok(best.map(|best| NamedMove { to: best.step.to.label(), label: best.label }))
    }

    pub fn path_to(&self, case: u32) -> Result<Vec<u32>> {
        self.cases
            .graph()
            .filter(|_| self.cases.whole_start() != Some(case))
            .map_or(Ok(vec![case]), |graph| graph.path_to(case))
    }

    /// The one with the shortest longest play, or with cycles the one nearest a root; then the smallest state.
    pub fn simplest(&self, cases: &[u32]) -> Option<u32> {
        if cases.len() < 2 {
            return cases.first().copied();
        }
        let depths = self.depths();
        let least = cases.iter().map(|&case| depths[case as usize]).min()?;
        let nearest = cases.iter().copied().filter(|&case| depths[case as usize] == least);
        nearest.min_by_key(|&case| self.cases.state(case))
    }

    /// For each case, its longest play, or with cycles its distance from a root. Where the moves are not kept, 0.
    pub fn depths(&self) -> &[u32] {
        self.depths.get_or_init(|| match self.cases.graph().filter(|graph| graph.keeps_moves()) {
            Some(graph) if self.is_acyclic() => longest_plays(graph),
            Some(graph) => distances(graph),
            None => vec![0; self.cases.len() as usize],
        })
    }
}

/// In a graph with no cycle. After a split, the plays of the parts add up.
fn longest_plays(graph: &GameGraph) -> Vec<u32> {
    let splits = graph.rules.header().splits;
    let (mut longest, mut path) = (vec![UNSEEN; graph.position_count()], Vec::new());
    for root in graph.nodes().rev() {
        path.extend((longest[root as usize] == UNSEEN).then_some((root, 0)));
        while let Some((node, done)) = path.pop() {
            let moves = graph.successors(node);
            if let Some(at) =
                moves[done..].iter().position(|&to| to != SEPARATOR && longest[to as usize] == UNSEEN)
            {
                path.extend([(node, done + at + 1), (moves[done + at], 0)]);
                continue;
            }
            let play = |parts: &[u32]| {
                parts
                    .iter()
                    .fold(1, |sum: u32, &part| sum.saturating_add(longest[part as usize]))
                    .min(UNSEEN - 1)
            };
            longest[node as usize] = each_move(moves, splits).map(play).max().unwrap_or(0);
        }
    }
    longest
}

fn distances(graph: &GameGraph) -> Vec<u32> {
    let mut distances = vec![UNSEEN; graph.position_count()];
    distances[..graph.roots].fill(0);
    let mut queue: VecDeque<u32> = (0..graph.roots as u32).collect();
    while let Some(node) = queue.pop_front() {
        for &to in graph.successors(node).iter().filter(|&&to| to != SEPARATOR) {
            if distances[to as usize] == UNSEEN {
                distances[to as usize] = distances[node as usize] + 1;
                queue.push_back(to);
            }
        }
    }
    distances
}
