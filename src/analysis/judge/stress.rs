//! Runs a solution on input after input, until it fails.

use super::answer::Judge;
use super::draw::Drawer;
use super::examiner::{Examined, Examiner, Failed};
use super::generated::{Generated, Generator};
use super::inputs::{Inputs, Listed, Sampled};
use super::reach::Coverage;
use super::report::{Failure, Report};
use super::shrink::shrink;
use super::solution::{Solution, Stage};
use super::test::bulk;
use super::write;
use crate::base::diag::Result;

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

impl Judge {
    /// Draws inputs from the ranges, small ones first, and compares the solution's words with ours. The first
    /// failure is shrunk. An input whose game meets a limit is skipped and counted. None is run twice.
    pub fn stress(&self, plan: &Plan, solution: &mut dyn Solution) -> Result<Report> {
        let mut drawer = Drawer::new(self, plan.seed, plan.cases);
        let Some(mut all) = Listed::new(self, &mut drawer, plan.cases)? else {
            return self.run(plan, &mut Sampled::new(self, drawer, plan.cases), solution);
        };
        let report = self.run(plan, &mut all, solution)?;
        let is_whole = report.skipped == 0 && report.failure.is_none();
        Ok(Report { all_tests: is_whole.then_some(all.count), ..report })
    }

    /// The same, with the inputs of a generator.
    pub fn stress_generated(
        &self,
        plan: &Plan,
        generator: Generator,
        solution: &mut dyn Solution,
    ) -> Result<Report> {
        self.run(plan, &mut Generated::new(self, generator, plan.seed, plan.cases), solution)
    }

    /// An answer that may be right does not end the search for one that is surely wrong.
    fn run(&self, plan: &Plan, inputs: &mut dyn Inputs, solution: &mut dyn Solution) -> Result<Report> {
        let mut examiner = Examiner::new(self, solution, plan.ignore_case);
        let (mut coverage, mut report) =
            (Coverage::new(self), Report { seed: plan.seed, ..Report::default() });
        let mut found: Option<(usize, Failed)> = None;
        for done in 0..plan.cases {
            examiner.solution.progress(Stage::Testing { done, skipped: report.skipped });
            let Some(tests) = inputs.next(&examiner.tried, &coverage)? else { break };
            if examiner.tried.contains(&tests) {
                report.repeated += 1;
                continue;
            }
            let examined = examiner.examine(&tests)?;
            if let Examined::Skipped(limit) = examined {
                report.skipped += 1;
                report.limit.get_or_insert(limit);
                inputs.set_back();
                continue;
            }
            report.cases += 1;
            tests.iter().for_each(|test| coverage.add(test));
            let Examined::Failed(failed) = examined else { continue };
            let is_sure = !failed.wrong.may_be_right;
            if is_sure || found.as_ref().is_none_or(|(_, other)| bulk(&failed.tests) < bulk(&other.tests)) {
                found = Some((done + 1, failed));
            }
            if is_sure {
                break;
            }
        }
        if let Some((case, failed)) = found {
            let smallest = shrink(&mut examiner, failed, inputs)?;
            report.failure = Some(failure(&examiner, case, smallest));
        }
        Ok(Report { reached: coverage.reached(), ..report })
    }
}

fn failure(
    examiner: &Examiner<'_>,
    case: usize,
    Failed { tests, expected, reply, wrong }: Failed,
) -> Failure {
    let judge = examiner.judge;
    Failure {
        case,
        input: write::input(&judge.problem, &tests),
        expected: expected.iter().map(|answer| format!("{answer}\n")).collect(),
        is_one_of_many: judge.problem.accept.is_some(),
        may_be_right: wrong.may_be_right,
        refusal: wrong.refusal,
        reply,
        tests: tests.len(),
        test: wrong.test + 1,
        explanation: examiner.is_of_start.then(|| judge.explain(&tests[wrong.test].values).ok()).flatten(),
    }
}
