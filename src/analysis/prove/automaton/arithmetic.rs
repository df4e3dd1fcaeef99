//! The two relations that all others are built from: a linear one, and one that goes digit by digit.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Id, Numbering, Track};
use super::effort::Effort;
use super::machine::Automaton;
use crate::base::diag::Result;

/// What is asked of a sum.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Zero,
    AtMostZero,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Digitwise {
    And,
    Or,
    Xor,
}

impl Digitwise {
    pub fn of(self, a: i128, b: i128) -> i128 {
        match self {
            Digitwise::And => a & b,
            Digitwise::Or => a | b,
            Digitwise::Xor => a ^ b,
        }
    }

    /// What it gives for no operands.
    pub fn identity(self) -> i128 {
        if self == Digitwise::And { -1 } else { 0 }
    }
}

impl Automaton {
    /// Whether `constant + Σ weight × track` has this sign. It has about `Σ |weight| + log |constant|` states.
    pub fn linear(
        effort: &Rc<Effort>,
        weights: &BTreeMap<Track, i128>,
        constant: i128,
        sign: Sign,
    ) -> Result<Self> {
        let mut sum = Sum {
            effort,
            weights: Vec::from_iter(weights.iter().map(|(&track, &weight)| (track, weight))),
            sign,
            carries: Numbering::from_iter([Some(constant)]),
            done: FxHashMap::default(),
            diagram: Diagram::default(),
        };
        let mut roots = Vec::new();
        while let Some(&carry) = sum.carries.get_index(roots.len()) {
            sum.done.clear();
            roots.push(match carry {
                Some(carry) => sum.add(carry, 0, 0)?,
                None => sum.diagram.leaf(roots.len(), false),
            });
        }
        Self::minimal(sum.diagram, &roots, effort)
    }

    /// Whether `result` is that operation on `operands`, which are in order, and all below it.
    pub fn digitwise(
        effort: &Rc<Effort>,
        operation: Digitwise,
        operands: &[Track],
        result: Track,
    ) -> Result<Self> {
        assert!(operands.iter().chain([&result]).is_sorted_by(|a, b| a < b), "tracks are in order");
        let mut diagram = Diagram::default();
        let (right, wrong) = (diagram.leaf(0, true), diagram.leaf(1, false));
        let digit = |a: usize, b: usize| (operation.of(a as i128, b as i128) & 1) as usize;
        let mut done = FxHashMap::default();
        // The digits that the operands before each one may have given.
        let mut possible = vec![vec![(operation.identity() & 1) as usize]];
        possible.extend(operands.iter().map(|_| vec![0, 1]));
        for (index, so_far) in possible.iter().enumerate().rev() {
            for &own in so_far {
                let node = match operands.get(index) {
                    Some(&track) => diagram.fork(
                        track,
                        done[&(index + 1, digit(own, 0))],
                        done[&(index + 1, digit(own, 1))],
                    ),
                    None if own == 0 => diagram.fork(result, right, wrong),
                    None => diagram.fork(result, wrong, right),
                };
                done.insert((index, own), node);
            }
        }
        Self::minimal(diagram, &[done[&(0, possible[0][0])], wrong], effort)
    }
}

struct Sum<'e> {
    effort: &'e Effort,
    weights: Vec<(Track, i128)>,
    sign: Sign,
    /// The constant that is left for the digits to come. `None` is an equation that has failed.
    carries: Numbering<Option<i128>>,
    done: FxHashMap<(usize, i128), Id>,
    diagram: Diagram,
}

impl Sum<'_> {
    /// The rest of a letter, whose first `index` digits weigh `weight`.
    fn add(&mut self, carry: i128, index: usize, weight: i128) -> Result<Id> {
        if let Some(&known) = self.done.get(&(index, weight)) {
            return Ok(known);
        }
        self.effort.allow(self.carries.len(), self.diagram.len())?;
        let id = match self.weights.get(index).copied() {
            Some((track, own)) => {
                let zero = self.add(carry, index + 1, weight)?;
                let one = self.add(carry, index + 1, weight + own)?;
                self.diagram.fork(track, zero, one)
            }
            None => {
                // As a sign, a digit counts against the sum.
                let (as_digits, as_signs) = (carry + weight, carry - weight);
                let (next, accepts) = match self.sign {
                    Sign::Zero => ((as_digits % 2 == 0).then_some(as_digits / 2), as_signs == 0),
                    Sign::AtMostZero => (Some((as_digits + 1).div_euclid(2)), as_signs <= 0),
                };
                self.diagram.leaf(self.carries.insert_full(next).0, accepts)
            }
        };
        self.done.insert((index, weight), id);
        Ok(id)
    }
}
