//! Draws tests at random: small ones first, and then as large as the ranges and the limits allow.

use super::answer::Judge;
use super::build::{Misfit, RowSource};
use super::scope::Interval;
use super::test::{Frame, Rows, Test};
use crate::base::diag::Result;
use crate::base::limits::{DRAWN_ITEMS, DRAWS};
use crate::base::random::Random;
use crate::phrase;

/// The reach grows by at least this share with each input, and by this much.
const LEAST_GROWTH: f64 = 0.02;
const STEP: f64 = 0.1;
/// Growing by this much for each bit of the widest range, over all the cases, it covers that range halfway: 2 ln 2.
const GROWTH_PER_BIT: f64 = 1.39;
/// What is left of the reach after a test that was too large.
const SETBACK: f64 = 0.75;
/// The reach doubles after so many draws in a row that did not fit.
const PATIENCE: usize = 50;
/// One test in so many keeps to a lower reach, so that small numbers still come up.
const MODEST: usize = 2;
/// One number in so many is an end of its range, and one in so many repeats an earlier one. Bugs live there.
const AT_END: usize = 8;
const REPEATED: usize = 6;

pub(super) struct Drawer {
    pub random: Random,
    /// How far a number may be from the simplest of its range.
    reach: f64,
    /// That of the test in hand.
    own_reach: u64,
    /// The widest range so far.
    widest: u64,
    cases: usize,
}

impl Drawer {
    /// For a run of so many cases.
    pub fn new(seed: u64, cases: usize) -> Self {
        let mut random = Random { state: seed };
        // Near seeds would otherwise start alike.
        random.state = random.up_to(u64::MAX);
        Self { random, reach: 1.0, own_reach: 0, widest: 0, cases }
    }

    pub fn grow(&mut self) {
        let bits = f64::from(u64::BITS - self.widest.leading_zeros());
        let growth = (bits * GROWTH_PER_BIT / self.cases as f64).max(LEAST_GROWTH);
        self.reach = (self.reach * (1.0 + growth) + STEP).min(self.widest.max(1) as f64);
    }

    pub fn set_back(&mut self) {
        self.reach = (self.reach * SETBACK).max(1.0);
    }

    /// Fails if the spec is wrong, or if no draw fits it.
    pub fn test(&mut self, judge: &Judge) -> Result<Test> {
        let mut reach = self.reach as u64;
        let mut misfit = Misfit::TooLarge;
        for draw in 1..=DRAWS {
            let halvings = match self.random.one_in(MODEST) {
                true => self.random.below(reach.max(1).ilog2() as usize + 1),
                false => 0,
            };
            self.own_reach = reach >> halvings;
            match judge.build(self, DRAWN_ITEMS) {
                Ok(test) => return Ok(test),
                Err(Misfit::Error(error)) => return Err(error),
                Err(Misfit::TooLarge) => reach = reach.div_ceil(2),
                Err(unfit) if draw % PATIENCE == 0 => {
                    misfit = unfit;
                    reach = reach.saturating_mul(2).min(self.widest);
                }
                Err(unfit) => misfit = unfit,
            }
        }
        let error = match misfit {
            Misfit::Unfit(span, why) => {
                span.error(phrase!("none of {draws} tests that were drawn fits", draws = DRAWS).then(why))
            }
            _ => judge
                .problem
                .span
                .error(phrase!("every test would have more than {most} items", most = DRAWN_ITEMS)),
        };
        Err(error.hint(phrase!("choose ranges from which small tests can be drawn")))
    }

    fn number(&mut self, range: Interval, earlier: &[i64]) -> i64 {
        self.widest = self.widest.max(range.width());
        let near = range.within(self.own_reach);
        if self.random.one_in(AT_END) {
            self.random.pick(&[near.least, near.most])
        } else if !earlier.is_empty() && self.random.one_in(REPEATED) {
            range.clamp(self.random.pick(earlier))
        } else {
            near.least.wrapping_add_unsigned(self.random.up_to(near.width()))
        }
    }
}

impl RowSource for Drawer {
    fn rows(&mut self, _: usize, frame: &Frame) -> Rows {
        let mut earlier = Vec::new();
        let row = |_| {
            let first = earlier.len();
            for column in 0..self.number(frame.length, &[]) as usize {
                earlier.push(self.number(frame.range(column), &earlier));
            }
            earlier[first..].to_vec()
        };
        (0..frame.rows).map(row).collect()
    }
}
