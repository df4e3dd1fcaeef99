//! The values of single boards as a solver.

use super::position::Position;
use super::solver::{Counts, Size, Solver};
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::parts::{ByValues, Composite};

impl Solver for ByValues {
    fn name(&self) -> &'static str {
        "parts"
    }

    fn start(&self) -> Position<'_> {
        Position::Parts(&self.composite, self.composite.start.clone())
    }

    fn facts(&self, position: &Position<'_>, search: &Search) -> Result<Option<Facts>> {
        position.as_parts().map(|parts| self.facts_without_count(parts, search)).transpose()
    }

    fn count_winning_moves(&self, position: &Position<'_>, search: &Search) -> Result<u32> {
        position.as_parts().map_or(Ok(0), |parts| self.winning_moves(parts, search))
    }

    fn facts_of_node(&self, node: u32) -> Facts {
        self.facts_alone(0, node)
    }

    fn count_at_node(&self, node: u32) -> Result<u32> {
        Ok(self.facts_alone(0, node).winning_moves)
    }

    fn size(&self) -> Option<Size> {
        Some(Size::of_parts(&self.composite))
    }

    fn counts(&self) -> Option<Counts> {
        let tables = self.composite.tables.iter().enumerate();
        let nodes = tables.flat_map(|(index, table)| table.graph.nodes().map(move |node| (index, node)));
        Some(Counts::of(nodes.map(|(table, node)| self.facts_alone(table, node).outcome)))
    }

    /// A canonical form has the class of the game: a player wins by starting just if some move wins.
    fn first_unsound(&self, search: &Search) -> Result<Option<State>> {
        for (index, table) in self.composite.tables.iter().enumerate() {
            let is_wrong = |(): &mut (), node| {
                let facts = self.facts_alone(index, node);
                Ok((facts.outcome == Outcome::Win) != (facts.winning_moves > 0))
            };
            if let Some(&node) = search.filter(table.graph.nodes().end, || (), is_wrong)?.first() {
                return Ok(Some(table.graph.state(node)));
            }
        }
        Ok(None)
    }

    fn composite(&self) -> Option<&Composite> {
        Some(&self.composite)
    }
}
