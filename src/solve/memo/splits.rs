//! The Grundy value of a part, from the xor of the parts that each of its moves leaves.

use crate::expr::Run;
use crate::game::Key;
use crate::solve::graph::finder::Finder;
use crate::solve::graph::store::Store;
use crate::solve::graph::{GameGraph, SEPARATOR};
use crate::solve::marks::{Mark, Mex, NO_GRUNDY};

/// The moves of a run whose values are worked out together, in the nearest cache.
const BLOCK: usize = 1_024;
const SMALL_KEYS: u64 = 1 << 22;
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
    /// The value of each solved part whose key is one small word, by that word. The key of a heap is its size, so a run
    /// reads these in order.
    small: Vec<u32>,
}

#[inline(always)]
fn value(marks: &[Mark], part: u32) -> u32 {
    marks.get(part as usize).map_or(NO_GRUNDY, |mark| mark.grundy)
}

impl Splits {
    pub fn remember(&mut self, key: &Key, grundy: u32) {
        if let &[word @ ..SMALL_KEYS] = key {
            self.small.resize(self.small.len().max(word as usize + 1), NO_GRUNDY);
            self.small[word as usize] = grundy;
        }
    }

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
            let (mut sums, count) = ([0; BLOCK], BLOCK.min(run.rounds - done));
            let sums = &mut sums[..count];
            for &(first, step) in &run.keys {
                let key = |round: usize| first.wrapping_add(step.wrapping_mul((done + round) as u64));
                let ends = [0, count - 1].map(key);
                let span = ends[0].min(ends[1]).min(SMALL_KEYS) as usize
                    ..=ends[0].max(ends[1]).min(SMALL_KEYS) as usize;
                match (self.small.get(span), step as i64) {
                    (Some(values), 1) => xor_into(sums, |round| values[..count][round]),
                    (Some(values), -1) => xor_into(sums, |round| values[..count][count - 1 - round]),
                    (Some(_), _) => xor_into(sums, |round| self.small[key(round) as usize]),
                    (None, _) => xor_into(sums, |round| value(marks, store.find(&[key(round)]))),
                }?;
            }
            self.mex.add_all(sums);
        }
        Some(())
    }
}

/// `None` if one of the values is of an unsolved part.
#[inline(always)]
fn xor_into(sums: &mut [u32], value: impl Fn(usize) -> u32) -> Option<()> {
    let mut all = 0;
    #[expect(clippy::needless_range_loop, reason = "only this compiles to vector code with no LTO")]
    for round in 0..sums.len() {
        let value = value(round);
        sums[round] ^= value;
        all |= value;
    }
    (all & UNSOLVED == 0).then_some(())
}
