//! Finds the canonical form of a game from the values of its options.

use super::class::Side;
use super::dyadic::{Bound, Dyadic};
use super::simple::Simple;
use super::store::{Id, Sides};
use super::work::{Step, Work};
use crate::base::diag::Result;

impl Work<'_> {
    /// The value of the game in which Left and Right have these options.
    pub fn value_of(&mut self, sides: &[Vec<Id>; 2]) -> Result<Id> {
        self.finish(|work| work.canonical(sides.clone()))
    }

    pub(super) fn canonical(&mut self, sides: Sides) -> Step<Id> {
        if let Some(simple) = self.by_mex(&sides) {
            return Ok(self.store.simple(simple));
        }
        let [low, high] = [self.bound(&sides, Side::Left)?, self.bound(&sides, Side::Right)?];
        if let Some(number) = Dyadic::simplest(low, high) {
            return Ok(self.store.simple(Simple::number(number)));
        }
        let [left, right] = sides;
        let sides = [self.undominated(left, Side::Left)?, self.undominated(right, Side::Right)?];
        let draft = self.store.with_options(sides.clone());
        if let Some(&known) = self.store.reduced.get(&draft) {
            return Ok(known);
        }
        let [left, right] = sides;
        let sides = [self.unreversed(left, Side::Left, draft)?, self.unreversed(right, Side::Right, draft)?];
        let id = match self.by_mex(&sides).or_else(|| self.with_ups(&sides)) {
            Some(simple) => self.store.simple(simple),
            None => self.store.with_options(sides),
        };
        self.store.reduced.insert(draft, id);
        Ok(id)
    }

    fn simple_options(&self, options: &[Id]) -> Option<Vec<&Simple>> {
        options.iter().map(|&option| self.store.as_simple(option)).collect()
    }

    /// Where all the options are one number plus nimbers, and both sides first miss the same one. O(options).
    fn by_mex(&self, sides: &Sides) -> Option<Simple> {
        let base = self.store.as_simple(*sides[0].first()?)?;
        let mex = |options: &Vec<Id>| {
            let mut has = vec![false; options.len() + 1];
            for &option in options {
                let own =
                    self.store.as_simple(option).filter(|own| own.ups == 0 && own.number == base.number)?;
                has.get_mut(own.star as usize).into_iter().for_each(|has| *has = true);
            }
            has.iter().position(|&has| !has).filter(|_| !options.is_empty())
        };
        let star = mex(&sides[0]).filter(|&star| Some(star) == mex(&sides[1]) && star > 0)?;
        Some(base.with(0, star as u32))
    }

    fn with_ups(&self, [left, right]: &Sides) -> Option<Simple> {
        Simple::with_ups(&self.simple_options(left)?, &self.simple_options(right)?)
    }

    /// The end of the numbers that a side has no option as good as. The game is the simplest number within both ends.
    fn bound(&mut self, sides: &Sides, side: Side) -> Step<Option<Bound>> {
        let options = &sides[side as usize];
        let Some(at) = self.store.best_stop(options, side).cloned() else { return Ok(None) };
        let number = self.store.simple(Simple::number(at.clone()));
        let as_good =
            self.find(options.iter().copied(), |work, option| work.is_no_better(side, number, option))?;
        Ok(Some(Bound { at, is_in: as_good.is_none() }))
    }

    /// Drops each option that a side likes no better than another.
    fn undominated(&mut self, options: Vec<Id>, side: Side) -> Step<Vec<Id>> {
        let mut kept: Vec<Id> = Vec::new();
        for option in options {
            if self
                .find(kept.iter().copied(), |work, other| work.is_no_better(side, option, other))?
                .is_some()
            {
                continue;
            }
            for other in std::mem::replace(&mut kept, vec![option]) {
                if !self.is_no_better(side, other, option)? {
                    kept.push(other);
                }
            }
        }
        Ok(kept)
    }

    /// The opponent's reply to an option that leaves a side no better off than in the `game` itself.
    pub(super) fn reversing(&mut self, option: Id, side: Side, game: Id) -> Step<Option<Id>> {
        let replies = self.options(option, side.other())?;
        self.find(replies, |work, reply| work.is_no_better(side, reply, game))
    }

    /// Puts in place of each reversible option the side's own options after the reply.
    fn unreversed(&mut self, mut options: Vec<Id>, side: Side, game: Id) -> Step<Vec<Id>> {
        let mut seen = std::collections::HashSet::new();
        let mut kept = Vec::new();
        while let Some(option) = options.pop() {
            if seen.insert(option) {
                match self.reversing(option, side, game)? {
                    Some(reply) => options.extend(self.options(reply, side)?),
                    None => kept.push(option),
                }
            }
        }
        self.undominated(kept, side)
    }
}
