//! Tries a formula on the whole sample, and weighs it against the chance that it fits by luck.

use super::index::Index;
use super::sample::{Sample, Target};
use super::term::{Head, Term};
use super::vocabulary::{Reads, Vocabulary};

/// The bits by which what a formula explains must pass its cost. Luck gives that about once in a thousand.
const MARGIN: f64 = 10.0;
/// There are at most about four times as many formulas with each unit of weight, from the weight of `x == 1` on.
const BITS_PER_WEIGHT: f64 = 2.0;
const FREE_WEIGHT: u32 = 5;
/// That just one position loses is little information, and still a pattern if it stays so as the game grows. So where
/// there are several instances, each row counts for a bit, up to this many. Only very short formulas gain by it.
const PERSISTENCE: usize = 22;
/// What an `if` adds to the weight. Each binary digit of its bound costs two bits more.
const EXCEPTION_WEIGHT: u32 = 4;
/// Nobody would call a heavier formula a pattern.
const HEAVIEST: u32 = 34;
/// A formula may be this much heavier than the best, and still be kept in case that fails outside the sample.
const SPARE_WEIGHT: u32 = 2;
/// The most formulas that are kept, and the most rows that one round of the search works out.
const KEPT: usize = 8;
const ROWS_PER_ROUND: usize = 1_000_000;
/// The most rows of one round that are noted for having refuted a formula.
const MISFITS_PER_ROUND: usize = 8;

/// A formula that fits too well for luck.
pub(super) struct Fit {
    pub term: Term,
    /// It holds for the sizes above this.
    pub bound: Option<i32>,
    /// With that of its `if`.
    pub weight: u32,
}

pub(super) struct Judge<'a> {
    pub target: Target,
    pub sample: &'a Sample,
    vocabulary: &'a Vocabulary,
    /// The value to explain in each row.
    pub wanted: Vec<i32>,
    /// The lightest first.
    pub fits: Vec<Fit>,
    /// Large rows in which formulas failed that had fitted the probe.
    pub misfits: Vec<usize>,
    /// What no formula can pass and be believed.
    heaviest: u32,
    rows_left: usize,
}

impl<'a> Judge<'a> {
    /// `None` if some row has no value to explain.
    pub fn new(target: Target, sample: &'a Sample, vocabulary: &'a Vocabulary) -> Option<Self> {
        let wanted = sample.rows.iter().map(|row| row.wanted(target)).collect::<Option<_>>()?;
        let mut judge = Self {
            target,
            sample,
            vocabulary,
            wanted,
            fits: Vec::new(),
            misfits: Vec::new(),
            heaviest: 0,
            rows_left: 0,
        };
        let spare = judge.evidence(Reads::MAX, sample.rows.len()) - MARGIN;
        if spare >= 0.0 {
            judge.heaviest = HEAVIEST.min(FREE_WEIGHT + (spare / BITS_PER_WEIGHT) as u32);
        }
        Some(judge)
    }

    pub fn start_round(&mut self) {
        self.rows_left = ROWS_PER_ROUND;
        self.misfits.clear();
    }

    /// The weight of the best formula, or else the most that one could have.
    pub fn weight_to_beat(&self) -> u32 {
        self.fits.first().map_or(self.heaviest, |best| best.weight)
    }

    /// Whether a formula of this weight is worth offering.
    pub fn wants(&self, weight: u32) -> bool {
        self.rows_left > 0 && weight <= self.heaviest.min(self.weight_to_beat() + SPARE_WEIGHT)
    }

    pub fn offer(&mut self, term: Term) {
        self.offer_with(term, 0.0);
    }

    /// `table_bits` is what the entries of its table cost, which its weight leaves out.
    pub fn offer_with(&mut self, term: Term, table_bits: f64) {
        if !self.wants(term.weight) {
            return;
        }
        let rows = &self.sample.rows;
        let fitting = rows
            .iter()
            .zip(&self.wanted)
            .take_while(|&(row, &wanted)| term.value(&row.inputs) == wanted)
            .count();
        self.rows_left = self.rows_left.saturating_sub(fitting + 1);
        if fitting < self.sample.large {
            if self.misfits.len() < MISFITS_PER_ROUND && !self.misfits.contains(&fitting) {
                self.misfits.push(fitting);
            }
            return;
        }
        let bound = rows.get(fitting).map(|row| row.size);
        let weight = term.weight + bound.map_or(0, |_| EXCEPTION_WEIGHT);
        let bound_bits = bound.map_or(0.0, |bound| 2.0 * (f64::from(bound.unsigned_abs()) + 1.0).log2());
        let cost = BITS_PER_WEIGHT * f64::from(weight.saturating_sub(FREE_WEIGHT)) + bound_bits + table_bits;
        let kept = rows.partition_point(|row| Some(row.size) > bound);
        if self.wants(weight) && self.evidence(self.reads(&term), kept) >= cost + MARGIN {
            let place = self.fits.partition_point(|fit| fit.weight <= weight);
            self.fits.insert(place, Fit { term, bound, weight });
            self.fits.truncate(KEPT);
        }
    }

    /// The bits that a formula explains in the first rows. Those that differ only in what it does not read count once.
    fn evidence(&self, reads: Reads, rows: usize) -> f64 {
        let mut seen = Index::with_room(rows);
        let distinct = (0..rows).filter(|&row| seen.is_new(self.sample.rows[row].identity(reads)));
        let explained = information(&Vec::from_iter(distinct.map(|row| self.wanted[row])));
        if self.sample.spans_instances { explained.max(rows.min(PERSISTENCE) as f64) } else { explained }
    }

    fn reads(&self, term: &Term) -> Reads {
        let own = match term.head {
            Head::Atom(atom) => self.vocabulary.atoms[atom].reads,
            Head::Fold(_, list) => self.vocabulary.lists[list].reads,
            _ => 0,
        };
        term.args.iter().fold(own, |reads, arg| reads | self.reads(arg))
    }
}

/// The bits that it takes to say which place has which value, given how many have each.
pub(super) fn information(values: &[i32]) -> f64 {
    let mut firsts = Index::with_room(values.len());
    let mut counts = vec![0; values.len()];
    let mut bits = 0.0;
    for (place, &value) in values.iter().enumerate() {
        let first = firsts.insert(value as u64, place).unwrap_or(place);
        counts[first] += 1;
        bits += ((place + 1) as f64 / f64::from(counts[first])).log2();
    }
    bits
}
