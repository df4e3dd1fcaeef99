//! Games side by side.

use super::class::{OutcomeClass, Side};
use super::simple::Simple;
use super::store::{Id, Sides};
use super::work::{Pause, Step, Work};
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;

impl Work<'_> {
    pub fn integer(&mut self, integer: i64) -> Result<Id> {
        self.finish(|work| Ok(work.store.simple(Simple::number(integer.into()))))
    }

    pub fn class(&self, id: Id) -> OutcomeClass {
        self.store.traits(id).class
    }

    pub fn negative(&self, id: Id) -> Id {
        self.store.negative(id)
    }

    pub fn sum(&mut self, terms: impl IntoIterator<Item = Id>) -> Result<Id> {
        terms.into_iter().try_fold(Id::ZERO, |total, term| self.finish(|work| work.plus(total, term)))
    }

    /// So many copies, by doubling.
    pub fn times(&mut self, id: Id, count: i64) -> Result<Id> {
        let unit = if count < 0 { self.negative(id) } else { id };
        (0..u64::BITS - count.unsigned_abs().leading_zeros()).rev().try_fold(Id::ZERO, |total, bit| {
            self.sum([total, total].into_iter().chain((count.unsigned_abs() >> bit & 1 == 1).then_some(unit)))
        })
    }

    pub(super) fn plus(&mut self, g: Id, h: Id) -> Step<Id> {
        self.tick()?;
        let pair @ [g, h] = [g.min(h), g.max(h)];
        if g == Id::ZERO {
            return Ok(h);
        }
        if let Some((g, h)) = self.store.as_simple(g).zip(self.store.as_simple(h)) {
            let too_many = || {
                Pause::Failed(Diagnostic::error(phrase!("overflow: a value has more than 2^31 ups or downs")))
            };
            let sum = g.plus(h).ok_or_else(too_many)?;
            return Ok(self.store.simple(sum));
        }
        match self.store.sums.get(&pair) {
            Some(&known) => Ok(known),
            None if g == self.negative(h) => Ok(Id::ZERO),
            None => self.descend(pair, |work, pair| {
                let sides: Sides = [work.moves_in(pair, Side::Left)?, work.moves_in(pair, Side::Right)?];
                let sum = work.canonical(sides)?;
                work.store.sums.insert(pair, sum);
                Ok(sum)
            }),
        }
    }

    /// A side's options in a sum of two. One of them is no number, so nobody need move in one that is.
    fn moves_in(&mut self, [g, h]: [Id; 2], side: Side) -> Step<Vec<Id>> {
        let mut options = Vec::new();
        for [moved, still] in [[g, h], [h, g]] {
            if !self.store.is_number(moved) {
                for option in self.options(moved, side)? {
                    options.push(self.plus(option, still)?);
                }
            }
        }
        Ok(options)
    }
}
