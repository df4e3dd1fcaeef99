//! The inputs that a generator of the user's own prints.

use std::collections::HashSet;
use std::ops::Range;

use super::answer::Judge;
use super::inputs::Inputs;
use super::reach::Coverage;
use super::read::{self, ReadTest};
use super::test::{Test, bulk};
use crate::base::clock::check_host;
use crate::base::diag::{Diagnostic, Result, Source};
use crate::phrase;

/// Seeds wrap round here, as a generator is likely to read its seed as an `int`.
const SEEDS: u64 = 1 << 30;

/// Gives a problem's input for a seed. An error ends the search.
pub type Generator = Box<dyn FnMut(u64) -> Result<String>>;

pub(super) struct Generated<'j> {
    judge: &'j Judge,
    generator: Generator,
    seeds: Range<u64>,
}

impl<'j> Generated<'j> {
    /// The seeds of the first run are 1 to `cases`, and each other run has as many of its own.
    pub fn new(judge: &'j Judge, generator: Generator, run: u64, cases: usize) -> Self {
        let first = 1 + run.wrapping_sub(1).wrapping_mul(cases as u64) % SEEDS;
        Self { judge, generator, seeds: first..first.saturating_add(cases as u64) }
    }

    fn input(&mut self) -> Result<Option<Vec<Test>>> {
        let Some(seed) = self.seeds.next() else { return Ok(None) };
        check_host(&*self.judge.search.world)?;
        let text = (self.generator)(seed)?;
        let source = Source::new("<generator>", text.trim_start_matches('\u{feff}'));
        let given = match source.text.trim() {
            "" => Ok(Vec::new()),
            _ => read::tests(&self.judge.spec, &self.judge.problem, &source),
        };
        let no_test = || {
            Diagnostic::error(phrase!("the generator printed no test"))
                .hint(phrase!("let it print one input on standard output, and take out any `freopen`"))
        };
        let given = given.and_then(|given| if given.is_empty() { Err(no_test()) } else { Ok(given) });
        let given = given.map_err(|error| error.note(phrase!("the generator's seed was {seed}", seed)))?;
        Ok(Some(given.into_iter().map(test).collect()))
    }
}

fn test(ReadTest { span, values }: ReadTest) -> Test {
    let words = || span.text().split_whitespace();
    let weight = |word: &str| u128::from(word.parse().map_or(word.len() as u64, i64::unsigned_abs));
    Test {
        size: words().count(),
        weight: words().map(weight).sum(),
        fields: Vec::new(),
        values,
        text: format!("{}\n", span.text()),
    }
}

impl Inputs for Generated<'_> {
    fn next(&mut self, _: &HashSet<Vec<Test>>, _: &Coverage<'_>) -> Result<Option<Vec<Test>>> {
        self.input()
    }

    /// Only the generator knows what makes a test legal, so none is changed: the seeds that are left are tried.
    fn smaller(&mut self, failure: &[Test]) -> Result<Option<Vec<Test>>> {
        loop {
            match self.input()? {
                Some(input) if bulk(&input) >= bulk(failure) => {}
                input => return Ok(input),
            }
        }
    }
}
