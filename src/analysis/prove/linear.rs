//! A weighted sum of the numbers on some tracks.

use std::collections::BTreeMap;

use super::automaton::{Track, Values, beyond_64_bits};
use crate::base::diag::Result;

/// The most that a product may be, so that no sum of them overflows.
const LARGEST: i128 = 1 << 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Linear {
    /// None is 0.
    pub weights: BTreeMap<Track, i128>,
    pub constant: i128,
}

impl From<i128> for Linear {
    fn from(constant: i128) -> Self {
        Linear { weights: BTreeMap::new(), constant }
    }
}

impl Linear {
    pub fn on(track: Track) -> Self {
        Self::weighing([(track, 1)])
    }

    pub fn weighing(weights: impl IntoIterator<Item = (Track, i128)>) -> Self {
        Linear { weights: weights.into_iter().filter(|&(_, weight)| weight != 0).collect(), constant: 0 }
    }

    pub fn as_constant(&self) -> Option<i128> {
        self.weights.is_empty().then_some(self.constant)
    }

    pub fn as_track(&self) -> Option<Track> {
        self.weights.keys().next().copied().filter(|&track| *self == Linear::on(track))
    }

    pub fn plus(&self, other: &Linear) -> Linear {
        let mut weights = self.weights.clone();
        other.weights.iter().for_each(|(&track, weight)| *weights.entry(track).or_insert(0) += weight);
        Linear { constant: self.constant + other.constant, ..Self::weighing(weights) }
    }

    pub fn minus(&self, other: &Linear) -> Linear {
        self.plus(&other.negated())
    }

    pub fn negated(&self) -> Linear {
        Linear {
            constant: -self.constant,
            ..Self::weighing(self.weights.iter().map(|(&track, weight)| (track, -weight)))
        }
    }

    /// Fails if a weight passes the bound.
    pub fn times(&self, factor: i128) -> Result<Linear> {
        let scaled = |number: i128| {
            number.checked_mul(factor).filter(|product| product.abs() <= LARGEST).ok_or_else(beyond_64_bits)
        };
        let weights = self.weights.iter().map(|(&track, &weight)| Ok((track, scaled(weight)?)));
        Ok(Linear {
            constant: scaled(self.constant)?,
            ..Self::weighing(weights.collect::<Result<Vec<_>>>()?)
        })
    }

    pub fn at(&self, values: &Values) -> i128 {
        self.constant + self.weights.iter().map(|(&track, weight)| weight * values.on(track)).sum::<i128>()
    }
}
