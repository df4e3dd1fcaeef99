//! What a [`Solution`](super::Solution) asks of a solver.

use super::position::Position;
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::parts::Composite;
use crate::solve::solved::Solved;

/// A solver says what is true of positions. Their moves come from the rules, so it need store none; and it may work a
/// position out only when it is asked about.
pub(in crate::solve) trait Solver: Send + Sync {
    fn start(&self) -> Position<'_>;

    /// All but the count of winning moves. `None` for a position that it does not know.
    fn facts(&self, position: &Position<'_>, search: &Search) -> Result<Option<Facts>>;

    fn count_winning_moves(&self, position: &Position<'_>, search: &Search) -> Result<u32>;

    /// All the facts of a node of the graph that it keeps: the whole game's, or that of its single parts.
    fn facts_of_node(&self, node: u32) -> Facts;

    /// A number that each move of best play lowers by one, where not every move that keeps the outcome gets anywhere.
    fn depth(&self, _position: &Position<'_>) -> Option<u32> {
        None
    }

    fn size(&self) -> Size;

    fn counts(&self) -> Counts;

    /// A position whose facts do not follow from those after its moves. There should never be one.
    fn first_unsound(&self, search: &Search) -> Result<Option<State>>;

    /// What the positions are made of, in a game with parts.
    fn composite(&self) -> Option<&Composite>;

    /// The whole graph, if it keeps that.
    fn solved(&self) -> Option<&Solved> {
        None
    }
}

/// How many positions and moves were solved. By parts, those of single parts.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub positions: usize,
    pub moves: usize,
}

impl Size {
    pub(super) fn of_parts(composite: &Composite) -> Self {
        let tables = || composite.tables.iter();
        let options = tables().flat_map(|table| table.graph.nodes().map(|part| table.options(part).count()));
        Size { positions: tables().map(|table| table.graph.position_count()).sum(), moves: options.sum() }
    }
}

/// How many positions have each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Those that the player to move wins.
    pub win: usize,
    /// Those that the player to move loses.
    pub lose: usize,
    /// The rest.
    pub draw: usize,
}

impl Counts {
    pub(super) fn of(outcomes: impl Iterator<Item = Outcome>) -> Self {
        let mut counts = [0; Outcome::ALL.len()];
        outcomes.for_each(|outcome| counts[outcome as usize] += 1);
        let count = |outcome: Outcome| counts[outcome as usize];
        Counts { win: count(Outcome::Win), lose: count(Outcome::Lose), draw: count(Outcome::Draw) }
    }
}
