//! The partial order of games.

use super::class::Side;
use super::store::Id;
use super::work::{Step, Work};
use crate::base::diag::Result;

impl Work<'_> {
    /// Whether `g <= h`.
    pub fn is_at_most(&mut self, g: Id, h: Id) -> Result<bool> {
        self.finish(|work| work.at_most(g, h))
    }

    /// Whether a side likes `h` at least as well as `g`.
    pub(super) fn is_no_better(&mut self, side: Side, g: Id, h: Id) -> Step<bool> {
        if side == Side::Left { self.at_most(g, h) } else { self.at_most(h, g) }
    }

    pub(super) fn at_most(&mut self, g: Id, h: Id) -> Step<bool> {
        self.tick()?;
        let store = &*self.store;
        if let Some((g, h)) = store.as_simple(g).zip(store.as_simple(h)) {
            return Ok(g.is_at_most(h));
        }
        if g == h || store.stop(g, Side::Left) < store.stop(h, Side::Right) {
            return Ok(true);
        }
        if Side::BOTH.into_iter().any(|side| store.stop(g, side) > store.stop(h, side)) {
            return Ok(false);
        }
        match store.order.get(&[g, h]) {
            Some(&known) => Ok(known),
            None => self.descend([g, h], |work, [g, h]| {
                let holds =
                    !work.has_move_past(Side::Left, g, h)? && !work.has_move_past(Side::Right, h, g)?;
                work.store.order.insert([g, h], holds);
                Ok(holds)
            }),
        }
    }

    /// Whether a side has a move in `game` to something that it likes at least as well as `mark`. Beside a game that is no
    /// number, nobody need move in a number.
    fn has_move_past(&mut self, side: Side, game: Id, mark: Id) -> Step<bool> {
        let options = if self.store.is_number(game) { Vec::new() } else { self.options(game, side)? };
        Ok(self.find(options, |work, option| work.is_no_better(side, mark, option))?.is_some())
    }

    /// The first that passes a test.
    pub(super) fn find(
        &mut self,
        forms: impl IntoIterator<Item = Id>,
        test: impl Fn(&mut Self, Id) -> Step<bool>,
    ) -> Step<Option<Id>> {
        for form in forms {
            if test(self, form)? {
                return Ok(Some(form));
            }
        }
        Ok(None)
    }
}
