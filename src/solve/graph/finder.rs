//! Works out the moves of one position from the rules, for a graph that does not keep them.

use super::seen::Seen;
use super::store::{ABSENT, SEPARATOR, Store};
use crate::base::diag::Result;
use crate::expr::Keys;
use crate::game::{Header, Mover, Rules, Status};

pub(crate) struct Finder<'r> {
    header: &'r Header,
    pub mover: Box<dyn Mover + 'r>,
    /// Where each move leads and what it scores, or what an ending scores.
    pub keys: Keys,
    homes: Vec<u32>,
    /// The node of each of `keys`, or [`ABSENT`].
    pub targets: Vec<u32>,
    seen: Seen,
}

impl<'r> Finder<'r> {
    pub fn new(rules: &'r dyn Rules) -> Self {
        let (keys, homes, targets, seen) = Default::default();
        Self { header: rules.header(), mover: rules.mover(), keys, homes, targets, seen }
    }

    pub fn find(&mut self, store: &Store, node: u32) -> Result<Status> {
        self.keys.truncate(0);
        let status = self.mover.expand(store.key(node), &mut self.keys)?;
        store.find_targets(&self.keys, self.header.splits, &mut self.homes, &mut self.targets);
        Ok(status)
    }

    /// Gives the positions that are new their nodes.
    pub fn add_new(&mut self, store: &mut Store) {
        if self.targets.contains(&ABSENT) {
            for (index, node) in self.targets.iter_mut().enumerate().filter(|(_, node)| **node == ABSENT) {
                *node = store.intern(self.keys.get(index));
            }
        }
    }

    /// The targets as a graph would keep them: each once, unless the game splits. They no longer match the keys.
    pub fn distinct(&mut self, store: &Store) -> &[u32] {
        if !self.header.splits {
            self.seen.cover(store.len());
            let count = self.seen.drop_repeats(&mut self.targets);
            self.targets.truncate(count);
        }
        &self.targets
    }
}

/// The moves in a run of targets, each as the parts that it leaves.
pub(crate) fn each_move(targets: &[u32], splits: bool) -> impl Iterator<Item = &[u32]> + Clone {
    let moves = targets.split_inclusive(move |&to| !splits || to == SEPARATOR);
    moves.map(move |parts| &parts[..parts.len() - usize::from(splits)])
}
