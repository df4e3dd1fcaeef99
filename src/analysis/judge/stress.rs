//! Runs a solution on input after input, until it fails.

use std::collections::HashSet;

use super::answer::Judge;
use super::draw::Drawer;
use super::report::{Failure, Report};
use super::shrink::shrink;
use super::simplest::Simplest;
use super::solution::{Solution, Stage};
use super::test::Test;
use super::trial::{Examined, Examiner, Failed};
use super::write;
use crate::base::diag::Result;
use crate::base::limits::DRAWN_ITEMS;
use crate::spec::judge::Tests;

/// The first of so many shares of the inputs are the simplest that there are, and the rest are drawn at random.
const SIMPLEST_SHARE: usize = 5;
/// One input in so many has several tests, to catch what is not reset between them, and then at most so many.
const SEVERAL: usize = 4;
const MOST_TESTS: usize = 4;
/// The draws in search of an input that has not been run yet.
const FRESH_DRAWS: usize = 8;

/// How to test a solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// How many inputs to try; 500 by default.
    pub cases: usize,
    /// The same seed and the same number of cases give the same inputs.
    pub seed: u64,
    /// Whether `YES` is as good as `Yes`.
    pub ignore_case: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self { cases: 500, seed: 1, ignore_case: false }
    }
}

/// Where the inputs of one run come from.
struct Inputs<'j> {
    judge: &'j Judge,
    simplest: Simplest,
    simplest_left: usize,
    drawer: Drawer,
    tried: HashSet<Vec<Test>>,
}

impl Inputs<'_> {
    /// One that has not been run yet, if it is soon found.
    fn next(&mut self) -> Result<Vec<Test>> {
        while self.simplest_left > 0
            && let Some(test) = self.simplest.next(self.judge, DRAWN_ITEMS)?
        {
            if self.tried.insert(vec![test.clone()]) {
                self.simplest_left -= 1;
                return Ok(vec![test]);
            }
        }
        let mut tests = Vec::new();
        for _ in 0..FRESH_DRAWS {
            self.drawer.grow();
            let random = &mut self.drawer.random;
            let has_several = self.judge.problem.tests != Tests::One && random.one_in(SEVERAL);
            let count = if has_several { 2 + random.below(MOST_TESTS - 1) } else { 1 };
            tests = (0..count).map(|_| self.drawer.test(self.judge)).collect::<Result<_>>()?;
            if self.tried.insert(tests.clone()) {
                break;
            }
        }
        Ok(tests)
    }
}

impl Judge {
    /// Draws inputs from the ranges, small ones first, and compares the solution's words with ours. The first
    /// failure is shrunk. An input whose game meets a limit is skipped and counted.
    pub fn stress(&self, plan: &Plan, solution: &mut dyn Solution) -> Result<Report> {
        let mut examiner = Examiner { judge: self, solution, ignores_case: plan.ignore_case };
        let mut inputs = Inputs {
            judge: self,
            simplest: Simplest::default(),
            simplest_left: plan.cases.div_ceil(SIMPLEST_SHARE),
            drawer: Drawer::new(plan.seed, plan.cases),
            tried: HashSet::new(),
        };
        let mut report =
            Report { cases: 0, different: 0, skipped: 0, seed: plan.seed, limit: None, failure: None };
        for done in 0..plan.cases {
            examiner.solution.progress(Stage::Testing { done, skipped: report.skipped });
            let known = inputs.tried.len();
            let verdict = examiner.examine(inputs.next()?)?;
            if let Examined::Skipped(limit) = verdict {
                report.skipped += 1;
                report.limit.get_or_insert(limit);
                inputs.drawer.set_back();
                continue;
            }
            report.cases += 1;
            report.different += inputs.tried.len() - known;
            if let Examined::Failed(failed) = verdict {
                let smallest = shrink(&mut examiner, failed, inputs.tried)?;
                report.failure = Some(failure(&examiner, smallest));
                break;
            }
        }
        Ok(report)
    }
}

fn failure(examiner: &Examiner<'_>, Failed { tests, expected, reply }: Failed) -> Failure {
    let wrong = examiner.first_difference(&expected, &reply.output).unwrap_or(tests.len() - 1);
    Failure {
        input: write::input(&examiner.judge.problem, &tests),
        expected: expected.iter().map(|answer| format!("{answer}\n")).collect(),
        reply,
        tests: tests.len(),
        test: wrong + 1,
        explanation: examiner.judge.explain(&tests[wrong].values).ok(),
    }
}
