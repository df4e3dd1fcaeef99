//! Runs a solution on one input, and compares its words with ours.

use super::answer::Judge;
use super::solution::{Ending, Reply, Solution};
use super::test::Test;
use super::write;
use crate::base::clock::check_host;
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::shorten;
use crate::phrase;

/// The characters of an input that an error shows.
const SHOWN: usize = 200;

pub(super) enum Examined {
    Passed,
    /// A game of the input met this limit, so the solution was not run.
    Skipped(Diagnostic),
    Failed(Failed),
}

pub(super) struct Failed {
    pub tests: Vec<Test>,
    /// One for each test.
    pub expected: Vec<String>,
    pub reply: Reply,
}

pub(super) struct Examiner<'e> {
    pub judge: &'e Judge,
    pub solution: &'e mut dyn Solution,
    pub ignores_case: bool,
}

impl Examiner<'_> {
    pub fn examine(&mut self, tests: Vec<Test>) -> Result<Examined> {
        let (judge, input) = (self.judge, write::input(&self.judge.problem, &tests));
        let (family, games) = (judge.family(), judge.games(tests.iter().map(|test| &test.values[..])));
        let answers = family.each(&games, |game| judge.output(game));
        let expected = answers.collect::<Result<Vec<String>>>().map_err(|error| {
            let words = Vec::from_iter(input.split_whitespace()).join(" ");
            error.note(phrase!("for the input `{input}`", input = shorten(&words, SHOWN)))
        });
        check_host(&*judge.search.world)?;
        let expected = match expected {
            Err(limit) if limit.is_limit() => return Ok(Examined::Skipped(limit)),
            expected => expected?,
        };
        let reply = self.solution.run(&input)?;
        let is_right =
            reply.ending == Ending::Done && self.first_difference(&expected, &reply.output).is_none();
        Ok(if is_right { Examined::Passed } else { Examined::Failed(Failed { tests, expected, reply }) })
    }

    /// The index of the first test whose words are not those printed. Words that are left over count for the last.
    pub fn first_difference(&self, expected: &[String], printed: &str) -> Option<usize> {
        let mut words = printed.split_whitespace();
        let is_same = |ours: &str, theirs: &str| {
            ours == theirs || (self.ignores_case && ours.eq_ignore_ascii_case(theirs))
        };
        let differs = |answer: &String| {
            !answer.split_whitespace().all(|ours| words.next().is_some_and(|theirs| is_same(ours, theirs)))
        };
        expected.iter().position(differs).or_else(|| words.next().map(|_| expected.len() - 1))
    }
}
