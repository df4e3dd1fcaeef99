//! The Grundy values of single parts as a solver.

use super::definitions::mex;
use super::position::Position;
use super::solver::{Counts, Size, Solver};
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::parts::{ByParts, Composite};

impl Solver for ByParts {
    fn start(&self) -> Position<'_> {
        Position::Parts(&self.composite, self.composite.start.clone())
    }

    fn facts(&self, position: &Position<'_>, _: &Search) -> Result<Option<Facts>> {
        Ok(position.as_parts().map(|parts| self.facts_without_count(parts)))
    }

    fn count_winning_moves(&self, position: &Position<'_>, _: &Search) -> Result<u32> {
        Ok(position.as_parts().map_or(0, |parts| self.winning_moves(parts)))
    }

    fn facts_of_node(&self, node: u32) -> Facts {
        let parts = self.composite.alone(node);
        Facts { winning_moves: self.winning_moves(&parts), ..self.facts_without_count(&parts) }
    }

    fn size(&self) -> Size {
        Size::of_parts(&self.composite)
    }

    fn counts(&self) -> Counts {
        Counts::of(self.grundy.iter().flatten().copied().map(Outcome::of_grundy))
    }

    fn first_unsound(&self, search: &Search) -> Result<Option<State>> {
        for (table, values) in self.composite.tables.iter().zip(&self.grundy) {
            let wrong = search.filter(table.graph.nodes().end, Vec::new, |seen, part| {
                let sum = |parts: &[u32]| parts.iter().fold(0, |sum, &part| sum ^ values[part as usize]);
                let room = table.graph.successors(part).len();
                Ok(mex(table.options(part).map(sum), room, seen) != values[part as usize])
            })?;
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
