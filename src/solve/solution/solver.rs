//! What a [`Solution`](super::Solution) asks of a solver.

use super::position::Position;
use crate::base::diag::Result;
use crate::game::{Facts, Key, Outcome, State};
use crate::solve::explore::Search;
use crate::solve::graph::GameGraph;
use crate::solve::parts::Composite;
use crate::solve::solved::Solved;

/// A solver says what is true of positions. Their moves come from the rules, so it need store none; and it may work a
/// position out only when it is asked about.
pub(in crate::solve) trait Solver: Send + Sync {
    /// What JSON calls it.
    fn name(&self) -> &'static str;

    fn start(&self) -> Position<'_>;

    /// All but the count of winning moves. `None` for a position that it does not know.
    fn facts(&self, position: &Position<'_>, search: &Search) -> Result<Option<Facts>>;

    /// 0 where it cannot tell.
    fn count_winning_moves(&self, _position: &Position<'_>, _search: &Search) -> Result<u32> {
        Ok(0)
    }

    /// The same two for a node of the graph that it keeps: the whole game's, or that of its single parts.
    fn facts_of_node(&self, node: u32) -> Facts;

    fn count_at_node(&self, _node: u32) -> Result<u32> {
        Ok(0)
    }

    /// A number that each move of best play lowers by one, where not every move that keeps the outcome gets anywhere.
    fn depth(&self, _position: &Position<'_>) -> Option<u32> {
        None
    }

    /// `None`, as the counts are, where it does not know every position.
    fn size(&self) -> Option<Size> {
        None
    }

    fn counts(&self) -> Option<Counts> {
        None
    }

    /// A position whose facts do not follow from those after its moves. There should never be one.
    fn first_unsound(&self, _search: &Search) -> Result<Option<State>> {
        Ok(None)
    }

    /// What the positions are made of, in a game with parts.
    fn composite(&self) -> Option<&Composite> {
        None
    }

    /// Every position of the whole game, if it keeps them.
    fn graph(&self) -> Option<&GameGraph> {
        None
    }

    /// The same, if it keeps their moves too.
    fn solved(&self) -> Option<&Solved> {
        None
    }

    /// The facts of the position, or of the single part, that has this key.
    fn facts_of_key(&self, key: &Key, search: &Search) -> Result<Option<Facts>> {
        let Some((whole, table)) = self.composite().and_then(|whole| Some((whole, whole.bag()?))) else {
            return Ok(self.graph().and_then(|graph| graph.find(key)).map(|node| self.facts_of_node(node)));
        };
        let alone = table.graph.find(key).map(|node| Position::Parts(whole, whole.alone(node)));
        alone.map_or(Ok(None), |alone| self.facts(&alone, search))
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
        Size {
            positions: tables().map(|table| table.graph.position_count()).sum(),
            moves: tables().map(|table| table.move_count).sum(),
        }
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
