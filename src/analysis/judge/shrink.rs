//! Makes a failing input smaller for as long as it fails.
//!
//! Tests are dropped, and the rest are edited a step at a time. Other small inputs are then tried.

use super::build::Misfit;
use super::edit::Edit;
use super::examiner::{Examined, Examiner, Failed};
use super::inputs::Inputs;
use super::solution::{Ending, Stage};
use super::test::{Rows, Test, bulk};
use crate::base::diag::Result;
use crate::base::limits::{DRAWN_ITEMS, SHRINK_RUNS, SHRINK_SLOW_RUNS, SIMPLER_RUNS};

/// When a size falls, each of the first so many items and nodes is tried as the one that goes.
const CUTS: usize = 12;

/// Numbers that are nearer 0, the nearest first, by halves of the way.
fn nearer(number: i64) -> impl Iterator<Item = i64> {
    let steps = std::iter::successors(Some(number), |step| Some(step / 2)).take_while(|&step| step != 0);
    // Many answers go by parity.
    let by_two = (number.unsigned_abs() > 2).then(|| 2 * number.signum());
    steps.chain(by_two).map(move |step| number - step)
}

/// The ways to change one field of a test, each as its new rows.
fn changes(rows: &Rows) -> impl Iterator<Item = Rows> {
    let mapped = |change: &dyn Fn(i64) -> i64| -> Rows {
        rows.iter().map(|row| row.iter().copied().map(change).collect()).collect()
    };
    let mut sorted = rows.clone();
    sorted.sort_unstable();
    let at_once = [mapped(&|number| number / 2), mapped(&|number| number - number.signum()), sorted];
    let cells = || (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |column| (row, column)));
    let shorter = cells().map(|(row, column)| {
        let mut rows = rows.clone();
        rows[row].remove(column);
        rows
    });
    let lower = cells().flat_map(move |(row, column)| {
        let old = rows[row][column];
        nearer(old).flat_map(move |new| {
            let mut alone = rows.clone();
            alone[row][column] = new;
            [mapped(&|number| if number == old { new } else { number }), alone]
        })
    });
    lower.chain(shorter).chain(at_once)
}

fn edits(test: &Test) -> impl Iterator<Item = Edit> {
    let longest = test.fields.iter().flat_map(|rows| rows.iter().map(Vec::len).chain([rows.len()])).max();
    let cuts = (longest.unwrap_or(0) + 1).min(CUTS);
    test.fields.iter().enumerate().flat_map(move |(field, old)| {
        // Only a lone number can be a size.
        let cuts = if old.iter().flatten().count() == 1 { cuts } else { 0 };
        let places = move || [None].into_iter().chain((0..cuts).map(Some));
        changes(old).filter(move |rows| rows != old).flat_map(move |rows| {
            let mut fields = test.fields.clone();
            fields[field] = rows;
            let pairs = places().flat_map(move |node| places().map(move |item| (item, node)));
            pairs.map(move |(item, node)| Edit { fields: fields.clone(), item, node })
        })
    })
}

struct Shrinker<'s, 'e> {
    examiner: &'s mut Examiner<'e>,
    smallest: Failed,
    runs_left: usize,
    slow_runs_left: usize,
}

pub(super) fn shrink(examiner: &mut Examiner<'_>, failed: Failed, inputs: &mut dyn Inputs) -> Result<Failed> {
    let mut shrinker =
        Shrinker { examiner, smallest: failed, runs_left: SHRINK_RUNS, slow_runs_left: SHRINK_SLOW_RUNS };
    while shrinker.drop_a_test()? || shrinker.edit_a_test()? {}
    shrinker.runs_left = SIMPLER_RUNS;
    shrinker.try_others(inputs)?;
    Ok(shrinker.smallest)
}

impl Shrinker<'_, '_> {
    fn is_spent(&self) -> bool {
        self.runs_left == 0 || self.slow_runs_left == 0
    }

    /// Whether this input fails too, and as surely. It is then the smallest.
    fn fails(&mut self, tests: Vec<Test>) -> Result<bool> {
        if self.is_spent() || self.examiner.tried.contains(&tests) {
            return Ok(false);
        }
        self.runs_left -= 1;
        let size = bulk(&self.smallest.tests).size;
        self.examiner.solution.progress(Stage::Shrinking { size });
        let Examined::Failed(failed) = self.examiner.examine(&tests)? else { return Ok(false) };
        if failed.wrong.may_be_right && !self.smallest.wrong.may_be_right {
            return Ok(false);
        }
        self.slow_runs_left -= usize::from(matches!(failed.reply.ending, Ending::TimeOut(_)));
        self.smallest = failed;
        Ok(true)
    }

    fn drop_a_test(&mut self) -> Result<bool> {
        let tests = self.smallest.tests.clone();
        let alone = tests.iter().map(|test| vec![test.clone()]);
        let without = (0..tests.len()).map(|index| [&tests[..index], &tests[index + 1..]].concat());
        for fewer in alone.chain(without).filter(|fewer| (1..tests.len()).contains(&fewer.len())) {
            if self.fails(fewer)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn edit_a_test(&mut self) -> Result<bool> {
        let tests = self.smallest.tests.clone();
        for (index, old) in tests.iter().enumerate() {
            for mut edit in edits(old) {
                let test = match self.examiner.judge.build(&mut edit, DRAWN_ITEMS) {
                    _ if self.is_spent() => return Ok(false),
                    Ok(test) if test < *old => test,
                    Err(Misfit::Error(error)) => return Err(error),
                    _ => continue,
                };
                let mut edited = tests.clone();
                edited[index] = test;
                if self.fails(edited)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn try_others(&mut self, inputs: &mut dyn Inputs) -> Result<()> {
        while !self.is_spent()
            && let Some(smaller) = inputs.smaller(&self.smallest.tests)?
        {
            if self.fails(smaller)? {
                while self.drop_a_test()? {}
            }
        }
        Ok(())
    }
}
