//! Goes through the nodes of a graph on all cores, under a job's clock.

use super::search::Search;
use crate::base::diag::Result;
use crate::base::parallel;

/// A scan is cut into this many runs, as far as their lengths allow.
const RUNS: u32 = 64;
const SHORTEST_RUN: u32 = 64;
const LONGEST_RUN: u32 = 16_384;

impl Search {
    /// Visits the numbers below `count` on all cores, in runs. Each run has a `Tally` of its own, and they come
    /// back in order, so that neither they nor the first error depend on the threads.
    pub fn scan<Tools, Tally: Default + Send>(
        &self,
        count: u32,
        tools: impl Fn() -> Tools + Sync + Send,
        visit: impl Fn(&mut Tools, &mut Tally, u32) -> Result<()> + Sync + Send,
    ) -> Result<Vec<Tally>> {
        let length = (count / RUNS).clamp(SHORTEST_RUN, LONGEST_RUN);
        let firsts: Vec<u32> = (0..count).step_by(length as usize).collect();
        let tallies = parallel::map_with(&firsts, 1, tools, |tools, &first| {
            let mut tally = Tally::default();
            for case in first..count.min(first + length) {
                self.check_stop()?;
                visit(tools, &mut tally, case)?;
            }
            Ok(tally)
        });
        tallies.into_iter().collect()
    }

    /// The numbers below `count` that pass a test, in order.
    pub fn filter<Tools>(
        &self,
        count: u32,
        tools: impl Fn() -> Tools + Sync + Send,
        test: impl Fn(&mut Tools, u32) -> Result<bool> + Sync + Send,
    ) -> Result<Vec<u32>> {
        let runs = self.scan(count, tools, |tools, found: &mut Vec<u32>, case| {
            found.extend(test(tools, case)?.then_some(case));
            Ok(())
        });
        Ok(runs?.concat())
    }
}
