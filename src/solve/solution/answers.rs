//! The start, the facts of a position, and its moves, labelled and judged.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::position::{LegalMove, Part, Position};
use super::solver::{Counts, Size, Solver};
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::graph::{GameGraph, Labels};
use crate::solve::judged::{Judged, Stakes};
use crate::solve::parts::{Composite, EqualParts};
use crate::solve::solved::Solved;

pub(crate) struct Solution {
    pub(super) solver: Arc<dyn Solver>,
    search: Search,
    pub start_facts: Facts,
}

pub(crate) struct JudgedMove<'s> {
    pub label: String,
    pub step: Judged<Position<'s>>,
    /// Those of where it leads, without the count of winning moves.
    pub after: Facts,
}

pub(crate) struct Addend<'s> {
    pub part: Part<'s>,
    pub grundy: u32,
}

impl Solution {
    pub(in crate::solve) fn new(solver: Arc<dyn Solver>, search: &Search) -> Result<Self> {
        let start_facts = counted(&*solver, &solver.start(), search)?.expect("a solver knows the start");
        Ok(Self { solver, search: search.clone(), start_facts: Facts { at_start: true, ..start_facts } })
    }

    pub fn start(&self) -> Position<'_> {
        self.solver.start()
    }

    /// `None` for a position that was not solved.
    pub fn facts(&self, position: &Position<'_>) -> Result<Option<Facts>> {
        counted(&*self.solver, position, &self.search)
    }

    /// The same, for a reader that does not look at `winning_moves`.
    pub fn facts_without_count(&self, position: &Position<'_>) -> Result<Option<Facts>> {
        self.solver.facts(position, &self.search)
    }

    /// The moves to positions that were solved, in the order of the rules. Those to one position are one, with the
    /// best score among them, and the label of each that has it.
    pub fn moves<'s>(&self, from: &Position<'s>) -> Result<Vec<JudgedMove<'s>>> {
        let (mut gains, mut labels) = (IndexMap::new(), Labels::default());
        for LegalMove { label, gain, to } in from.moves(EqualParts::Once)? {
            let entry = gains.entry(to);
            labels.add((entry.index(), gain), label);
            let best = entry.or_insert(gain);
            if gain.beats(*best) {
                *best = gain;
            }
        }
        let merged = |(index, (to, gain))| LegalMove { label: labels.take(&(index, gain)), gain, to };
        self.judged(from, gains.into_iter().enumerate().map(merged))
    }

    /// The same, with each move that the rules give by itself.
    pub fn moves_with_repeats<'s>(&self, from: &Position<'s>) -> Result<Vec<JudgedMove<'s>>> {
        self.judged(from, from.moves(EqualParts::Each)?)
    }

    fn judged<'s>(
        &self,
        from: &Position<'_>,
        moves: impl IntoIterator<Item = LegalMove<'s>>,
    ) -> Result<Vec<JudgedMove<'s>>> {
        let (own, mover) = (self.facts_without_count(from)?, from.mover());
        let mut judged = Vec::new();
        for LegalMove { label, gain, to } in moves {
            let Some(after) = self.facts_without_count(&to)? else { continue };
            let keeps_turn = mover.is_some() && to.mover() == mover;
            let stakes = own.as_ref().and_then(|before| Stakes::between(before, gain, &after));
            let step = Judged::new(to, keeps_turn, after.outcome, stakes);
            judged.push(JudgedMove { label, step, after });
        }
        Ok(judged)
    }

    /// The quickest win, the slowest loss, or a move that keeps a draw or the points: the first, if there are several.
    pub fn best_move<'s>(&self, from: &Position<'s>) -> Result<Option<JudgedMove<'s>>> {
        let Some(own) = self.facts_without_count(from)? else { return Ok(None) };
        let depth = self.solver.depth(from);
        let is_best = |JudgedMove { step, .. }: &JudgedMove<'_>| {
            step.keeps(own.outcome, own.score) && self.solver.depth(&step.to).map(|left| left + 1) == depth
        };
        Ok(self.moves(from)?.into_iter().find(is_best))
    }

    /// At most `most` moves of best play from the start. A line that comes back to a position ends there.
    pub fn best_line(&self, most: usize) -> Result<Vec<JudgedMove<'_>>> {
        let (mut line, mut seen, mut here) = (Vec::new(), HashSet::new(), self.start());
        while line.len() < most
            && seen.insert(here.clone())
            && let Some(best) = self.best_move(&here)?
        {
            here = best.step.to.clone();
            line.push(best);
        }
        Ok(line)
    }

    /// Whether the facts of a position come from those of its parts, each solved alone.
    pub fn is_by_parts(&self) -> bool {
        self.composite().is_some() && self.solved().is_none()
    }

    /// The parts of a position, where its Grundy value is the xor of theirs.
    pub fn addends<'s>(&self, position: &Position<'s>) -> Result<Vec<Addend<'s>>> {
        let adds_up = self.is_by_parts() && self.start_facts.grundy.is_some();
        let parts = if adds_up { position.parts() } else { Vec::new() };
        parts.into_iter().filter_map(|part| self.addend(part).transpose()).collect()
    }

    pub fn addend<'s>(&self, part: Part<'s>) -> Result<Option<Addend<'s>>> {
        Ok(self
            .facts_without_count(&part.alone())?
            .and_then(|facts| Some(Addend { part, grundy: facts.grundy? })))
    }

    /// Every part that some position may have.
    pub fn single_parts(&self) -> impl Iterator<Item = Part<'_>> {
        self.composite().into_iter().flat_map(|composite| {
            let tables = composite.tables.iter().enumerate();
            tables.flat_map(move |(table, own)| own.parts().map(move |id| Part { composite, table, id }))
        })
    }

    /// What JSON calls the solver.
    pub fn method(&self) -> &'static str {
        self.solver.name()
    }

    /// `None`, as the counts are, where only the start was searched.
    pub fn size(&self) -> Option<Size> {
        self.solver.size()
    }

    pub fn counts(&self) -> Option<Counts> {
        self.solver.counts()
    }

    /// Checks the solver against the definitions, and gives a position in which it breaks one.
    pub fn first_unsound(&self) -> Result<Option<State>> {
        self.solver.first_unsound(&self.search)
    }

    /// What the positions are made of, in a game with parts.
    #[inline]
    pub fn composite(&self) -> Option<&Composite> {
        self.solver.composite()
    }

    /// Every position of the whole game, where they were found. Their moves need not be stored.
    #[inline]
    pub fn graph(&self) -> Option<&GameGraph> {
        self.solver.graph()
    }

    /// The outcome at a node of that graph.
    pub fn outcome(&self, node: u32) -> Outcome {
        self.solver.facts_of_node(node).outcome
    }

    /// Fails, with the limit that it would meet, if the moves of the whole game were too many to store.
    pub fn require_moves(&self) -> Result<()> {
        let forgetful = self.graph().filter(|graph| !graph.keeps_moves()).zip(self.size());
        forgetful.map_or(Ok(()), |(graph, size)| Err(self.search.too_large(graph, size.moves)))
    }

    /// The whole graph with its stored moves, where it was built.
    #[inline]
    pub fn solved(&self) -> Option<&Solved> {
        self.solver.solved()
    }
}

fn counted(solver: &dyn Solver, position: &Position<'_>, search: &Search) -> Result<Option<Facts>> {
    let Some(facts) = solver.facts(position, search)? else { return Ok(None) };
    Ok(Some(Facts { winning_moves: solver.count_winning_moves(position, search)?, ..facts }))
}
