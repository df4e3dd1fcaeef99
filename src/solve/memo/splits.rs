//! The Grundy value of a part, from the xor of the parts that each of its moves leaves.

use crate::expr::Run;
use crate::solve::graph::finder::Finder;
use crate::solve::graph::store::Store;
use crate::solve::graph::{GameGraph, SEPARATOR};
use crate::solve::marks::{Mark, Mex, NO_GRUNDY};

/// The moves of a run whose values are worked out together, in the nearest cache.
const BLOCK: usize = 1_024;
/// Only [`NO_GRUNDY`] has this bit.
const UNSOLVED: u32 = 1 << 31;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub grundy: u32,
    pub moves: usize,
    /// The parts that they leave, and a separator for each.
    pub targets: usize,
}

#[derive(Default)]
pub(super) struct Splits {
    mex: Mex,
}

#[inline(always)]
fn value(marks: &[Mark], part: u32) -> u32 {
    marks.get(part as usize).map_or(NO_GRUNDY, |mark| mark.grundy)
}

impl Splits {
    /// `None` if some part is unsolved.
    pub fn one_by_one(&mut self, targets: &[u32], marks: &[Mark]) -> Option<Tally> {
        self.mex.start(targets.len());
        let moves = self.add(targets, marks)?;
        Some(Tally { grundy: self.mex.finish(), moves, targets: targets.len() })
    }

    /// The same, where the rules need not write out the keys of a loop that goes on evenly. `None` also after an error, which
    /// the caller meets again.
    pub fn at_once(
        &mut self,
        node: u32,
        finder: &mut Finder<'_>,
        graph: &GameGraph,
        marks: &[Mark],
    ) -> Option<Tally> {
        finder.keys.runs = Some(Vec::new());
        let found = finder.find(&graph.store, node);
        let runs = finder.keys.runs.take().unwrap_or_default();
        found.ok()?;
        let in_runs: usize = runs.iter().map(|run| run.rounds).sum();
        let targets: usize = runs.iter().map(|run| run.rounds * (run.keys.len() + 1)).sum();
        self.mex.start(finder.targets.len() + in_runs);
        let moves = in_runs + self.add(&finder.targets, marks)?;
        runs.iter().try_for_each(|run| self.add_run(run, &graph.store, marks))?;
        Some(Tally { grundy: self.mex.finish(), moves, targets: targets + finder.targets.len() })
    }

    /// Gives how many moves they are.
    fn add(&mut self, targets: &[u32], marks: &[Mark]) -> Option<usize> {
        let (mut sum, mut all, mut moves) = (0, 0, 0);
        for &to in targets {
            if to == SEPARATOR {
                self.mex.add(std::mem::take(&mut sum));
                moves += 1;
            } else {
                sum ^= value(marks, to);
                all |= value(marks, to);
            }
        }
        (all & UNSOLVED == 0).then_some(moves)
    }

    fn add_run(&mut self, run: &Run, store: &Store, marks: &[Mark]) -> Option<()> {
        for done in (0..run.rounds).step_by(BLOCK) {
            let (mut sums, mut all) = ([0; BLOCK], 0);
            let sums = &mut sums[..BLOCK.min(run.rounds - done)];
            for &(first, step) in &run.keys {
                let first = first.wrapping_add(step.wrapping_mul(done as u64));
                store.find_evenly(first, step, sums, |sum, part| {
                    let value = value(marks, part);
                    *sum ^= value;
                    all |= value;
                });
            }
            (all & UNSOLVED == 0).then(|| self.mex.add_all(sums))?;
        }
        Some(())
    }
}
