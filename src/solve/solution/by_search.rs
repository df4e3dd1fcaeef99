//! A search from the start as a solver.

use super::position::Position;
use super::solver::Solver;
use crate::base::diag::Result;
use crate::game::Facts;
use crate::solve::explore::Search;
use crate::solve::start::Searched;

impl Solver for Searched {
    fn name(&self) -> &'static str {
        "search"
    }

    fn start(&self) -> Position<'_> {
        Position::Whole(&*self.rules, self.known[0].key.clone())
    }

    fn facts(&self, position: &Position<'_>, _: &Search) -> Result<Option<Facts>> {
        let Position::Whole(_, key) = position else { return Ok(None) };
        Ok(self.known.iter().find(|known| known.key == *key).map(|known| known.facts.clone()))
    }

    fn facts_of_node(&self, node: u32) -> Facts {
        self.known[node as usize].facts.clone()
    }
}
