//! The Grundy values of single parts as a solver.

use super::definitions::mex;
use super::position::Position;
use super::solver::{Counts, Size, Solver};
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::graph::finder::each_move;
use crate::solve::parts::{ByParts, Composite};

impl Solver for ByParts {
    fn name(&self) -> &'static str {
        "parts"
    }

    fn start(&self) -> Position<'_> {
        Position::Parts(&self.composite, self.composite.start.clone())
    }

    fn facts(&self, position: &Position<'_>, _: &Search) -> Result<Option<Facts>> {
        Ok(position.as_parts().map(|parts| self.facts_without_count(parts)))
    }

    fn count_winning_moves(&self, position: &Position<'_>, _: &Search) -> Result<u32> {
        position.as_parts().map_or(Ok(0), |parts| self.winning_moves(parts))
    }

    fn facts_of_node(&self, node: u32) -> Facts {
        self.facts_without_count(&self.composite.alone(node))
    }

    fn count_at_node(&self, node: u32) -> Result<u32> {
        self.winning_moves(&self.composite.alone(node))
    }

    fn size(&self) -> Option<Size> {
        Some(Size::of_parts(&self.composite))
    }

    fn counts(&self) -> Option<Counts> {
        Some(Counts::of(self.grundy.iter().flatten().copied().map(Outcome::of_grundy)))
    }

    fn first_unsound(&self, search: &Search) -> Result<Option<State>> {
        for (table, values) in self.composite.tables.iter().zip(&self.grundy) {
            let (graph, splits) = (&table.graph, table.graph.rules.header().splits);
            let wrong = search.filter(
                graph.nodes().end,
                || (graph.reader(), Vec::new()),
                |(reader, seen), part| {
                    let sum = |parts: &[u32]| parts.iter().fold(0, |sum, &part| sum ^ values[part as usize]);
                    let targets = reader.successors(part)?;
                    Ok(mex(each_move(targets, splits).map(sum), targets.len(), seen) != values[part as usize])
                },
            )?;
            if let Some(&part) = wrong.first() {
                return Ok(Some(table.graph.state(part)));
            }
        }
        Ok(None)
    }

    fn composite(&self) -> Option<&Composite> {
        Some(&self.composite)
    }
}
