//! The solved game under audit: how to go through its cases on all cores, and which of some is the simplest.

use std::collections::VecDeque;
use std::sync::OnceLock;

use crate::base::diag::Result;
use crate::base::parallel;
use crate::compile::Model;
use crate::report::words::NamedMove;
use crate::solve::graph::{GameGraph, SEPARATOR};
use crate::solve::{Cases, Search};

const UNSEEN: u32 = u32::MAX;
/// A scan is cut into this many runs, as far as their lengths allow.
const RUNS: u32 = 64;
const SHORTEST_RUN: u32 = 64;
const LONGEST_RUN: u32 = 16_384;

pub(super) struct Subject<'m> {
    pub model: &'m Model,
    pub cases: Cases,
    pub search: &'m Search,
    /// Worked out only when something has failed.
    depths: OnceLock<Vec<u32>>,
}

impl<'m> Subject<'m> {
    pub fn new(model: &'m Model, cases: Cases, search: &'m Search) -> Self {
        Self { model, cases, search, depths: OnceLock::new() }
    }

    /// Whether no position can come back. A game is solved by parts only if so.
    pub fn is_acyclic(&self) -> bool {
        self.cases.solved().is_none_or(|solved| solved.acyclic)
    }

    /// The graph of each of [`Model::games`] by itself.
    pub fn graphs(&self) -> Vec<&GameGraph> {
        match self.cases.analysis.composite() {
            Some(composite) => composite.tables.iter().map(|table| &table.graph).collect(),
            None => self.cases.graph().into_iter().collect(),
        }
    }

    /// The case in a few characters.
    pub fn label(&self, case: u32) -> String {
        match (self.cases.graph(), self.cases.analysis.composite()) {
            (Some(graph), _) => graph.label(case),
            (None, composite) => composite.map(|sum| sum.brief_of(&sum.start)).unwrap_or_default(),
        }
    }

    /// The move from one node of the whole graph to another.
    pub fn step(&self, from: u32, to: u32) -> Result<NamedMove> {
        let Some(graph) = self.cases.solved().map(|solved| &solved.graph) else {
            return Ok(Default::default());
        };
        let mut labels = graph.labeller().labels(from)?.into_iter().zip(graph.successors(from));
        let label = labels.find(|&(_, &end)| end == to).map(|(label, _)| label).unwrap_or_default();
        Ok(NamedMove { label, to: graph.label(to) })
    }

    pub fn path_to(&self, case: u32) -> Vec<u32> {
        self.cases
            .graph()
            .filter(|_| self.cases.whole_start() != Some(case))
            .map_or(vec![case], |graph| graph.path_to(case))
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

    /// For each case, its longest play, or with cycles its distance from a root.
    pub fn depths(&self) -> &[u32] {
        self.depths.get_or_init(|| match self.cases.graph() {
            Some(graph) if self.is_acyclic() => longest_plays(graph),
            Some(graph) => distances(graph),
            None => vec![0],
        })
    }

    /// Visits the numbers below `count` on all cores, in runs. Each run has a `Tally` of its own, and they come
    /// back in order, so that neither they nor the first error depend on the threads.
    pub fn scan<Tools, Tally: Default + Send>(
        &self,
        count: u32,
        tools: impl Fn() -> Tools + Sync + Send,
        visit: impl Fn(&mut Tools, &mut Tally, u32) -> Result<()> + Sync + Send,
    ) -> Result<Vec<Tally>> {
        let length = (count / RUNS).clamp(SHORTEST_RUN, LONGEST_RUN);
        let search = self.search;
        let firsts: Vec<u32> = (0..count).step_by(length as usize).collect();
        let tallies = parallel::map_with(&firsts, 1, tools, |tools, &first| {
            let mut tally = Tally::default();
            for case in first..count.min(first + length) {
                search.check_stop()?;
                visit(tools, &mut tally, case)?;
            }
            Ok(tally)
        });
        tallies.into_iter().collect()
    }

    /// The numbers below `count` that pass a test, in order.
    pub fn filter<Tools>(
        &self,
        count: u32,
        tools: impl Fn() -> Tools + Sync + Send,
        test: impl Fn(&mut Tools, u32) -> Result<bool> + Sync + Send,
    ) -> Result<Vec<u32>> {
        let runs = self.scan(count, tools, |tools, found: &mut Vec<u32>, case| {
            found.extend(test(tools, case)?.then_some(case));
            Ok(())
        });
        Ok(runs?.concat())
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
                let parts = parts.iter().filter(|&&part| part != SEPARATOR);
                parts.fold(1, |sum: u32, &part| sum.saturating_add(longest[part as usize])).min(UNSEEN - 1)
            };
            let plays = moves.split_inclusive(|&to| !splits || to == SEPARATOR).map(play);
            longest[node as usize] = plays.max().unwrap_or(0);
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
