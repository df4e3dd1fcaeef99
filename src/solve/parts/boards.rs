//! The same rules, with each board solved for both players, whether or not play ever gives it to them.

use std::sync::Arc;

use crate::base::diag::{Diagnostic, Result};
use crate::expr::Keys;
use crate::game::{Header, Key, Move, Mover, Rules, State, Status};
use crate::phrase;

/// Wherever the rules write a position, these write its board twice: with the first player to move, and with the
/// second. So in their graph the two are nodes 2i and 2i + 1, and a move leads to both.
pub(super) struct Boards(pub Arc<dyn Rules>);

impl Boards {
    /// Each of these positions with both turns. An empty key, which sets groups apart, stays as it is.
    pub fn pair(mover: &mut dyn Mover, positions: &Keys, out: &mut Keys) -> Result<()> {
        positions
            .iter()
            .try_for_each(|key| if key.is_empty() { out.push(key) } else { mover.both_turns(key, out) })
    }
}

impl Rules for Boards {
    fn header(&self) -> &Header {
        self.0.header()
    }

    fn roots(&self, out: &mut Keys) -> Result<()> {
        let mut roots = Keys::default();
        self.0.roots(&mut roots)?;
        Self::pair(&mut *self.0.mover(), &roots, out)
    }

    fn mover(&self) -> Box<dyn Mover + '_> {
        Box::new(BoardMover { mover: self.0.mover(), splits: self.header().splits, moves: Keys::default() })
    }

    fn state(&self, key: &Key) -> State {
        self.0.state(key)
    }

    fn watches_clock(&self) -> bool {
        self.0.watches_clock()
    }

    fn brief(&self, key: &Key) -> String {
        self.0.brief(key)
    }
}

struct BoardMover<'r> {
    mover: Box<dyn Mover + 'r>,
    splits: bool,
    moves: Keys,
}

impl Mover for BoardMover<'_> {
    fn expand(&mut self, key: &Key, out: &mut Keys) -> Result<Status> {
        self.moves.truncate(0);
        let first = out.len();
        let in_any_order = |error: Diagnostic| {
            error.note(phrase!("a value lets either player move on any board, even twice running"))
        };
        let status = self.mover.expand(key, &mut self.moves).map_err(in_any_order)?;
        Boards::pair(&mut *self.mover, &self.moves, out)?;
        // A spec that does these is refused before the search. A game written in Rust shows them only here.
        let keeps_turn = |(index, key)| out.get(first + 2 * index + usize::from(status.second_player)) == key;
        if status.ending.is_some() || (!self.splits && self.moves.iter().enumerate().any(keeps_turn)) {
            return Err(Diagnostic::error(phrase!(
                "a game with players has no value if it has an ending, or a player moves again"
            )));
        }
        Ok(status)
    }

    fn labelled(&mut self, key: &Key) -> Result<Vec<Move>> {
        self.mover.labelled(key)
    }

    fn both_turns(&mut self, key: &Key, out: &mut Keys) -> Result<()> {
        self.mover.both_turns(key, out)
    }

    fn steps(&self) -> usize {
        self.mover.steps()
    }

    fn applied(&self) -> Vec<bool> {
        self.mover.applied()
    }
}
