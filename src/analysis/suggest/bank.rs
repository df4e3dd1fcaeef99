//! Lists numeric expressions from the lightest up, and keeps one of those that have the same values on the probe.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::hashes::{hash, mix, ranked};
use super::operators::{Binary, UNDEFINED, Unary};
use super::probe::{Column, LARGE, WIDTH};
use super::term::{Head, Term};
use super::vocabulary::Vocabulary;

/// How many expressions are tried, at most, for each that there is room for.
const TRIES: usize = 6;
/// No expression is built that weighs more.
const HEAVIEST: u32 = 24;

/// An expression that the bank is given, with its values.
pub(super) struct Leaf {
    pub term: Term,
    pub column: Column,
}

#[derive(Clone, Copy)]
enum Recipe {
    Leaf(usize),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
}

pub(super) struct Entry {
    recipe: Recipe,
    pub weight: u32,
    pub column: Column,
    pub is_constant: bool,
}

pub(super) struct Bank {
    leaves: Vec<Leaf>,
    /// The lightest first.
    pub entries: Vec<Entry>,
    /// Every expression up to this weight has been tried.
    pub complete: u32,
    /// The hashes of the columns. Two with one hash are taken to be the same.
    seen: FxHashSet<u64>,
    by_large_rows: FxHashMap<u64, usize>,
    room: usize,
    tries: usize,
}

impl Bank {
    /// It has all the leaves, and about `room` entries in all.
    pub fn new(leaves: Vec<Leaf>, room: usize, vocabulary: &Vocabulary) -> Self {
        let most = room + leaves.len();
        let mut waiting = ranked(leaves.iter().map(|leaf| leaf.term.weight as i32)).into_iter().peekable();
        let mut bank = Self {
            leaves,
            entries: Vec::with_capacity(most),
            complete: 0,
            seen: FxHashSet::default(),
            by_large_rows: FxHashMap::default(),
            room,
            tries: room * TRIES,
        };
        for weight in 1..=HEAVIEST {
            while let Some(leaf) = waiting.next_if(|&leaf| bank.leaves[leaf].term.weight == weight) {
                bank.add(Recipe::Leaf(leaf), weight, bank.leaves[leaf].column);
            }
            if bank.build(weight, vocabulary).is_some() {
                bank.complete = weight;
            }
        }
        bank
    }

    pub fn of_weight(&self, weight: u32) -> Range<usize> {
        let lighter_than = |weight| self.entries.partition_point(|entry| entry.weight < weight);
        lighter_than(weight)..lighter_than(weight + 1)
    }

    pub fn term(&self, id: usize) -> Term {
        match self.entries[id].recipe {
            Recipe::Leaf(leaf) => self.leaves[leaf].term.clone(),
            Recipe::Unary(operator, of) => Term::unary(operator, self.term(of)),
            Recipe::Binary(operator, left, right) => {
                Term::binary(operator, self.term(left), self.term(right))
            }
        }
    }

    /// The lightest entry with these values in the large rows.
    pub fn like(&self, column: &Column) -> Option<usize> {
        self.by_large_rows.get(&hash(&column[..LARGE])).copied()
    }

    /// Whether nobody would write this: `x + x`, `0 - x`, `1 % x`, or an operator between two numbers.
    pub fn is_clumsy(&self, operator: Binary, left: usize, right: usize) -> bool {
        let (a, b) = (&self.entries[left], &self.entries[right]);
        let is_zero = |entry: &Entry| entry.is_constant && entry.column[0] == 0;
        let has_zero = (is_zero(a) || is_zero(b)) && !matches!(operator, Binary::Min | Binary::Max);
        let is_reciprocal = a.is_constant && matches!(operator, Binary::Mod | Binary::Div);
        has_zero
            || is_reciprocal
            || (a.is_constant && b.is_constant)
            || (left == right && operator != Binary::Mul)
    }

    /// Adds the expressions of one weight. `None` if it ran out of room or of tries.
    fn build(&mut self, weight: u32, vocabulary: &Vocabulary) -> Option<()> {
        for operator in Unary::ARITHMETIC.into_iter().filter(|operator| vocabulary.is_free(operator.name())) {
            for of in self.of_weight(weight.saturating_sub(operator.weight())) {
                self.spend()?;
                self.add(
                    Recipe::Unary(operator, of),
                    weight,
                    self.entries[of].column.map(|n| operator.of(n)),
                );
            }
        }
        for operator in Binary::ARITHMETIC.into_iter().filter(|operator| vocabulary.is_free(operator.name()))
        {
            let both = weight.saturating_sub(operator.weight());
            for right_weight in 1..both {
                for right in self.of_weight(right_weight) {
                    for left in self.of_weight(both - right_weight) {
                        self.combine(operator, left, right, weight)?;
                    }
                }
            }
        }
        self.spend()
    }

    fn combine(&mut self, operator: Binary, left: usize, right: usize, weight: u32) -> Option<()> {
        let (a, b) = (&self.entries[left], &self.entries[right]);
        // A number goes on the right of an operator that commutes, and else the later entry goes on the left.
        let is_mirror = if a.is_constant == b.is_constant { left < right } else { a.is_constant };
        if (operator.commutes() && is_mirror) || self.is_clumsy(operator, left, right) {
            return Some(());
        }
        let mut column = [0; WIDTH];
        for (row, value) in column.iter_mut().enumerate() {
            *value = operator.of(a.column[row], b.column[row]);
            if *value == UNDEFINED && row < LARGE {
                return self.spend();
            }
        }
        self.spend()?;
        self.add(Recipe::Binary(operator, left, right), weight, column);
        Some(())
    }

    fn spend(&mut self) -> Option<()> {
        self.tries = self.tries.checked_sub(1)?;
        (self.entries.len() < self.room).then_some(())
    }

    fn add(&mut self, recipe: Recipe, weight: u32, column: Column) {
        let of_large = hash(&column[..LARGE]);
        let is_constant = column.iter().all(|&value| value == column[0]);
        let is_useless = column[..LARGE].contains(&UNDEFINED) || (is_constant && !self.is_number(recipe));
        if !is_useless && self.seen.insert(mix(of_large, hash(&column[LARGE..]))) {
            self.by_large_rows.entry(of_large).or_insert(self.entries.len());
            self.entries.push(Entry { recipe, weight, column, is_constant });
        }
    }

    /// Whether it is a number written out, and not one in disguise.
    fn is_number(&self, recipe: Recipe) -> bool {
        matches!(recipe, Recipe::Leaf(leaf) if matches!(self.leaves[leaf].term.head, Head::Number(_)))
    }
}
