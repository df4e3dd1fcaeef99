//! Lists tests from the lightest up, and keeps one of those that hold in the same rows of the probe.

use rustc_hash::FxHashMap;

use super::bank::Bank;
use super::hashes::ranked;
use super::operators::{Binary, Unary, residue_weight};
use super::probe::{Mask, Ordered, Probe, rows_with};
use super::term::{Head, Term};
use super::vocabulary::Vocabulary;

/// So many of the lightest tests are also joined in pairs, by `and` and by `or`.
const JOINED: usize = 100;
/// So many of the lightest entries are tested for each residue, up to this modulus.
const DIVIDED: usize = 100;
const MODULUS: i32 = 4;

#[derive(Clone, Copy)]
enum Recipe {
    Atom(usize),
    NotAtom(usize),
    /// Of two entries of the bank.
    Comparison(Binary, usize, usize),
    /// An entry leaves this residue.
    Residue {
        of: usize,
        modulus: i32,
        residue: i32,
    },
    /// Of two tests.
    Logic(Binary, usize, usize),
}

#[derive(Clone, Copy)]
pub(super) struct Test {
    recipe: Recipe,
    pub weight: u32,
    pub holds: Mask,
}

pub(super) struct Conditions<'a> {
    bank: &'a Bank,
    /// In the order in which they were made.
    tests: Vec<Test>,
    /// The number of the test that holds in just these rows.
    seen: FxHashMap<u64, usize>,
}

impl<'a> Conditions<'a> {
    pub fn new(bank: &'a Bank, vocabulary: &Vocabulary, probe: &Probe<'_>) -> Self {
        let pairs = bank.entries.len();
        let mut this = Self { bank, tests: Vec::new(), seen: FxHashMap::default() };
        for (id, atom) in vocabulary.atoms.iter().enumerate().filter(|(_, atom)| atom.is_test) {
            let holds = rows_with(&probe.rows.map(|row| row.inputs.atoms[id]), 1);
            this.add(Recipe::Atom(id), atom.weight, holds);
            this.add(Recipe::NotAtom(id), atom.weight + Unary::Not.weight(), !holds);
        }
        this.divide();
        this.compare(pairs);
        let lightest = this.by_weight();
        for (place, &right) in lightest.iter().enumerate().take(JOINED) {
            for &left in &lightest[..place] {
                let (a, b) = (this.tests[left], this.tests[right]);
                for (operator, holds) in [(Binary::And, a.holds & b.holds), (Binary::Or, a.holds | b.holds)] {
                    this.add(
                        Recipe::Logic(operator, left, right),
                        a.weight + b.weight + operator.weight(),
                        holds,
                    );
                }
            }
        }
        this
    }

    /// The numbers of the tests, the lightest first.
    pub fn by_weight(&self) -> Vec<usize> {
        ranked(self.tests.iter().map(|test| test.weight as i32))
    }

    pub fn get(&self, id: usize) -> Test {
        self.tests[id]
    }

    /// The test that holds in just these rows.
    pub fn holding(&self, rows: Mask) -> Option<usize> {
        self.seen.get(&rows).copied()
    }

    pub fn term(&self, id: usize) -> Term {
        let Test { recipe, weight, .. } = self.tests[id];
        match recipe {
            Recipe::Atom(atom) => Term::leaf(Head::Atom(atom), weight),
            Recipe::NotAtom(atom) => {
                Term::unary(Unary::Not, Term::leaf(Head::Atom(atom), weight - Unary::Not.weight()))
            }
            Recipe::Comparison(relation, a, b) => {
                Term::binary(relation, self.bank.term(a), self.bank.term(b))
            }
            Recipe::Residue { of, modulus, residue } => {
                let rest = Term::binary(Binary::Mod, self.bank.term(of), Term::number(modulus));
                Term { weight, ..Term::binary(Binary::Eq, rest, Term::number(residue)) }
            }
            Recipe::Logic(operator, a, b) => Term::binary(operator, self.term(a), self.term(b)),
        }
    }

    fn divide(&mut self) {
        for (of, entry) in self.bank.entries.iter().enumerate().take(DIVIDED) {
            for modulus in 2..=MODULUS {
                let residues = entry.column.map(|n| Binary::Mod.of(n, modulus));
                let weight = entry.weight + residue_weight(modulus);
                for residue in 0..modulus {
                    self.add(Recipe::Residue { of, modulus, residue }, weight, rows_with(&residues, residue));
                }
            }
        }
    }

    /// Compares the lightest pairs of entries, in every way.
    fn compare(&mut self, mut pairs: usize) -> Option<()> {
        let bank = self.bank;
        for both in 2..=2 * bank.entries.last()?.weight {
            for right_weight in 1..=both / 2 {
                for right in bank.of_weight(right_weight) {
                    for left in bank.of_weight(both - right_weight).filter(|&left| left > right) {
                        pairs = pairs.checked_sub(1)?;
                        let order = Ordered::of(&bank.entries[left].column, &bank.entries[right].column);
                        for (relation, holds) in relations(order) {
                            self.add(
                                Recipe::Comparison(relation, left, right),
                                both + relation.weight(),
                                holds,
                            );
                        }
                    }
                }
            }
        }
        Some(())
    }

    fn add(&mut self, recipe: Recipe, weight: u32, holds: Mask) {
        if holds == 0 || holds == Mask::MAX {
            return;
        }
        let test = Test { recipe, weight, holds };
        let number = *self.seen.entry(holds).or_insert(self.tests.len());
        match self.tests.get_mut(number) {
            None => self.tests.push(test),
            Some(earlier) if weight < earlier.weight => *earlier = test,
            Some(_) => {}
        }
    }
}

/// Each relation between two columns, with the rows in which it holds.
pub(super) fn relations(order: Ordered) -> [(Binary, Mask); 6] {
    [
        (Binary::Eq, order.equal()),
        (Binary::Ne, !order.equal()),
        (Binary::Lt, order.below),
        (Binary::Gt, order.above),
        (Binary::Le, !order.above),
        (Binary::Ge, !order.below),
    ]
}
