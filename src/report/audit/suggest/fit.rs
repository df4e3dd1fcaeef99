//! Fits formulas to a sample of positions, and weighs each against the chance that it fits by luck.

use std::collections::{BTreeMap, HashMap};

use super::parse;
use super::terms::{Term, Vocabulary, operand};
use crate::compile::Model;
use crate::diag::Result;
use crate::expr::Keys;
use crate::game::{Facts, Key, Outcome, Rules};
use crate::report::audit::subject::Subject;

/// The most cases of one instance that formulas are fitted to.
const ROWS: usize = 4_000;
/// The bits by which what a formula explains must pass its cost. Luck gives that about once in a thousand.
const MARGIN: f64 = 10.0;
/// The longest period that is tried.
const MODULUS: i64 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Lose,
    Grundy,
}

pub(super) struct Formula {
    /// Leaves out the small exceptions.
    pub condition: Option<String>,
    pub holds: String,
    cost: f64,
}

/// Positions, with the value of each term in each. A term that fails in any of them has no column.
pub(super) struct Sample {
    facts: Vec<Facts>,
    sizes: Vec<i64>,
    numbers: Vec<Option<Vec<i64>>>,
    tests: Vec<Option<Vec<i64>>>,
}

type Rows<'a> = (&'a Model, Vec<(&'a Key, Facts)>);

fn column(text: &str, groups: &[Rows<'_>]) -> Option<Vec<i64>> {
    let (expr, mut values) = (parse(text).ok()?, Vec::new());
    for (model, rows) in groups {
        let query = model.query(&expr).ok()?;
        let mut runner = query.runner();
        for (key, facts) in rows {
            values.push(runner.value(key, facts).ok()?.as_int()?);
        }
    }
    Some(values)
}

impl Sample {
    /// Every case, or of many the smallest and a scattering of the rest.
    pub fn of_cases(subject: &Subject<'_>, vocabulary: &Vocabulary) -> Result<Self> {
        let (cases, size) = (&subject.cases, subject.model.query(&parse(&vocabulary.size)?)?);
        let (mut chosen, mut size, any): (Vec<u32>, _, _) =
            ((0..cases.len()).collect(), size.runner(), cases.facts(0));
        if chosen.len() > ROWS {
            chosen.sort_by_cached_key(|&case| {
                size.value(cases.key(case), &any).ok().and_then(|size| size.as_int())
            });
            chosen[ROWS / 2..].sort_by_key(|case| case.wrapping_mul(0x9e37_79b9));
            chosen.truncate(ROWS);
        }
        let rows = chosen.into_iter().map(|case| (cases.key(case), cases.facts(case))).collect();
        Ok(Self::new(&[(subject.model, rows)], vocabulary))
    }

    /// The start of each of several instances, for terms that read only parameters.
    pub fn of_starts<'a>(
        starts: impl Iterator<Item = (&'a Model, Facts)>,
        vocabulary: &Vocabulary,
    ) -> Result<Self> {
        let (starts, mut keys): (Vec<_>, _) = (starts.collect(), Vec::new());
        for (model, _) in &starts {
            let mut roots = Keys::default();
            model.game.roots(&mut roots)?;
            keys.push(roots.get(0).to_vec());
        }
        let groups: Vec<Rows<'_>> = starts
            .iter()
            .zip(&keys)
            .map(|(start, key)| (start.0, vec![(&key[..], start.1.clone())]))
            .collect();
        Ok(Self::new(&groups, vocabulary))
    }

    fn new(groups: &[Rows<'_>], vocabulary: &Vocabulary) -> Self {
        let columns = |terms: &[Term]| terms.iter().map(|term| column(&term.text, groups)).collect();
        let facts: Vec<Facts> = groups.iter().flat_map(|group| &group.1).map(|row| row.1.clone()).collect();
        let sizes = column(&vocabulary.size, groups).unwrap_or_else(|| vec![0; facts.len()]);
        Self { facts, sizes, numbers: columns(&vocabulary.numbers), tests: columns(&vocabulary.tests) }
    }
}

/// The bits that it takes to say which position has which value, given how many have each.
fn information(values: impl Iterator<Item = i64>) -> f64 {
    let (mut counts, mut bits) = (HashMap::new(), 0.0);
    for (seen, value) in values.enumerate() {
        let count = counts.entry(value).and_modify(|count| *count += 1).or_insert(1);
        bits += ((seen + 1) as f64 / f64::from(*count)).log2();
    }
    bits
}

struct Fitter<'a> {
    target: Target,
    /// The value to explain in each row: a Grundy value, or 1 for a loss and else 0.
    values: Vec<i64>,
    sizes: &'a [i64],
    size: &'a str,
    /// The rows, the largest first.
    order: Vec<usize>,
    found: Vec<Formula>,
}

/// The formulas that fit the sample too well for luck, the simplest first.
pub(super) fn formulas(sample: &Sample, vocabulary: &Vocabulary, target: Target) -> Vec<Formula> {
    let value = |facts: &Facts| match target {
        Target::Lose => Some(i64::from(facts.outcome == Outcome::Lose)),
        Target::Grundy => facts.grundy.map(i64::from),
    };
    let Some(values) = sample.facts.iter().map(value).collect::<Option<Vec<_>>>() else { return Vec::new() };
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by_key(|&row| std::cmp::Reverse(sample.sizes[row]));
    let mut fitter =
        Fitter { target, values, sizes: &sample.sizes, size: &vocabulary.size, order, found: Vec::new() };
    for (term, column) in vocabulary.numbers.iter().zip(&sample.numbers) {
        let Some(column) = column else { continue };
        fitter.plain(term, column);
        let literals =
            (2..=MODULUS).map(|k| (Term { text: k.to_string(), cost: 1.5 + (k as f64).log2() }, k));
        for (modulus, k) in vocabulary.moduli.iter().cloned().chain(literals) {
            fitter.periodic(term, column, &modulus, k);
        }
    }
    for (term, column) in vocabulary.tests.iter().zip(&sample.tests).filter(|_| target == Target::Lose) {
        let Some(column) = column else { continue };
        fitter.exact(format!("lose == {}", operand(&term.text)), term.cost, |row| column[row]);
        fitter.exact(format!("lose != {}", operand(&term.text)), term.cost + 2.0, |row| 1 - column[row]);
    }
    fitter.found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    fitter.found
}

impl Fitter<'_> {
    /// The term itself as the Grundy value, or one value of it as the losses.
    fn plain(&mut self, term: &Term, column: &[i64]) {
        match self.target {
            Target::Grundy => self.exact(format!("grundy == {}", term.text), term.cost, |row| column[row]),
            Target::Lose => {
                for value in [0, 1] {
                    let holds = format!(
                        "lose == ({} == {value})",
                        if term.text.contains(" ^ ") { operand(&term.text) } else { term.text.clone() }
                    );
                    self.exact(holds, term.cost + 1.0 + value as f64, |row| i64::from(column[row] == value));
                }
            }
        }
    }

    fn exact(&mut self, holds: String, cost: f64, predict: impl Fn(usize) -> i64) {
        let fitting = self.order.iter().take_while(|&&row| predict(row) == self.values[row]).count();
        if let Some(kept) = self.kept(fitting) {
            self.offer(holds, cost, kept);
        }
    }

    /// A value for each residue of the term.
    fn periodic(&mut self, term: &Term, column: &[i64], modulus: &Term, k: i64) {
        let mut table = BTreeMap::new();
        let agrees = |&&row: &&usize| {
            *table.entry(column[row].rem_euclid(k)).or_insert(self.values[row]) == self.values[row]
        };
        let fitting = self.order.iter().take_while(agrees).count();
        let Some(kept) = self.kept(fitting) else { return };
        // Rows with one value of the term say nothing more about its period than one of them does.
        let by_term: BTreeMap<i64, i64> =
            self.order[..kept].iter().map(|&row| (column[row], self.values[row])).collect();
        if table.len() as i64 != k || (by_term.len() as i64) < 3 * k {
            return;
        }
        let (residue, table): (_, Vec<i64>) =
            (format!("{} % {}", operand(&term.text), modulus.text), table.into_values().collect());
        let losing: Vec<usize> = (0..table.len()).filter(|&residue| table[residue] == 1).collect();
        let (holds, cost) = match (self.target, &losing[..]) {
            (Target::Lose, [only]) => {
                (format!("lose == ({residue} == {only})"), 1.0 + 2.0 * (*only as f64 + 1.0).log2())
            }
            (Target::Lose, _) => (format!("lose == ({residue} in {losing:?})"), 2.0 + k as f64),
            _ if table.iter().copied().eq(0..k) => (format!("grundy == {residue}"), 1.0),
            _ => (
                format!("grundy == {table:?}[{residue}]"),
                2.0 + k as f64 + information(table.iter().copied()),
            ),
        };
        if information(by_term.into_values()) >= modulus.cost + cost {
            self.offer(holds, term.cost + modulus.cost + cost, kept);
        }
    }

    /// Given how many of the largest rows fit, how many are larger than every exception. The exceptions must
    /// lie within the smallest quarter of the rows.
    fn kept(&self, fitting: usize) -> Option<usize> {
        let bound = self.order.get(fitting).map(|&row| self.sizes[row]);
        let kept = self.order.partition_point(|&row| Some(self.sizes[row]) > bound);
        (4 * kept >= 3 * self.order.len()).then_some(kept)
    }

    fn offer(&mut self, holds: String, cost: f64, kept: usize) {
        let bound = self.order.get(kept).map(|&row| self.sizes[row]);
        let cost = cost + bound.map_or(0.0, |bound| 6.0 + 2.0 * (bound.unsigned_abs() as f64 + 1.0).log2());
        if information(self.order[..kept].iter().map(|&row| self.values[row])) >= cost + MARGIN {
            self.found.push(Formula {
                condition: bound.map(|bound| format!("{} > {bound}", self.size)),
                holds,
                cost,
            });
        }
    }
}
