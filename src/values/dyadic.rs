//! Fractions of any size whose denominator is a power of two: the numbers that finite games are worth.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg, Sub};

use num_bigint::{BigInt, Sign};

/// `numerator / 2^exponent`, in lowest terms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    numerator: BigInt,
    exponent: u64,
}

/// One end of an interval.
#[derive(Clone)]
pub struct Bound {
    pub at: Dyadic,
    pub is_in: bool,
}

impl Dyadic {
    pub fn new(numerator: impl Into<BigInt>, exponent: u64) -> Self {
        let numerator = numerator.into();
        if exponent == 0 {
            return Self { numerator, exponent };
        }
        let spare = numerator.trailing_zeros().unwrap_or(exponent).min(exponent);
        Self { numerator: numerator >> spare, exponent: exponent - spare }
    }

    pub fn sign(&self) -> Ordering {
        self.numerator.sign().cmp(&Sign::NoSign)
    }

    pub fn is_integer(&self) -> bool {
        self.exponent == 0
    }

    pub fn to_integer(&self) -> Option<i64> {
        i64::try_from(&self.numerator).ok().filter(|_| self.is_integer())
    }

    /// 1 over its denominator.
    pub fn step(&self) -> Self {
        Self::new(1, self.exponent)
    }

    pub fn half(&self) -> Self {
        Self::new(self.numerator.clone(), self.exponent + 1)
    }

    pub fn bytes(&self) -> usize {
        self.numerator.bits() as usize / 8
    }

    /// Words that differ for different numbers, and are the same on every machine.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        [self.sign() as u64, self.exponent].into_iter().chain(self.numerator.iter_u64_digits())
    }

    /// Its numerator over a denominator that is at least its own.
    fn over(&self, exponent: u64) -> BigInt {
        &self.numerator << (exponent - self.exponent)
    }

    /// The simplest number between two bounds, if there is any: the integer nearest 0, or else the one with the
    /// least denominator.
    pub fn simplest(low: Option<Bound>, high: Option<Bound>) -> Option<Dyadic> {
        let admits = |x: &Dyadic| {
            low.as_ref().is_none_or(|low| low.at < *x || (low.is_in && low.at == *x))
                && high.as_ref().is_none_or(|high| *x < high.at || (high.is_in && high.at == *x))
        };
        if admits(&Dyadic::default()) {
            return Some(Dyadic::default());
        }
        let finest = low.iter().chain(&high).map(|bound| bound.at.exponent).max()? + 1;
        let nearest_zero = |exponent: u64| match (&low, &high) {
            (Some(low), _) if low.at.sign().is_ge() => Some(low.least_past(exponent)),
            (_, Some(high)) => Some(-&Bound { at: -&high.at, is_in: high.is_in }.least_past(exponent)),
            _ => None,
        };
        let (mut too_coarse, mut enough) = (0, finest);
        while too_coarse < enough {
            let middle = too_coarse.midpoint(enough);
            if admits(&nearest_zero(middle)?) { enough = middle } else { too_coarse = middle + 1 }
        }
        nearest_zero(enough).filter(admits)
    }
}

impl Bound {
    /// The least multiple of 2^-exponent that it admits as a lower bound.
    fn least_past(&self, exponent: u64) -> Dyadic {
        let common = exponent.max(self.at.exponent);
        let floor = self.at.over(common) >> (common - exponent);
        let is_itself = self.is_in && exponent >= self.at.exponent;
        Dyadic::new(floor + u8::from(!is_itself), exponent)
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        Self::new(integer, 0)
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.exponent.cmp(&other.exponent) {
            Ordering::Equal => self.numerator.cmp(&other.numerator),
            Ordering::Less => self.over(other.exponent).cmp(&other.numerator),
            Ordering::Greater => self.numerator.cmp(&other.over(self.exponent)),
        }
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: &Dyadic) -> Dyadic {
        let exponent = self.exponent.max(other.exponent);
        Dyadic::new(self.over(exponent) + other.over(exponent), exponent)
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { numerator: -&self.numerator, exponent: self.exponent }
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: &Dyadic) -> Dyadic {
        self.add(&other.neg())
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, BigInt::from(1) << self.exponent),
        }
    }
}
