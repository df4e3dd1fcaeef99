//! Finds the moves of one position that lead to the same node.

use crate::graph::in_groups;
use crate::graph::store::ABSENT;

/// A set of nodes, which its user empties by removing what it inserted.
#[derive(Default)]
pub(super) struct Seen(Vec<u64>);

/// What some targets have among them.
pub(super) struct Survey {
    pub has_repeats: bool,
    pub has_absent: bool,
}

impl Seen {
    pub fn cover(&mut self, nodes: usize) {
        if self.0.len() * 64 < nodes {
            self.0.resize(nodes / 32 + 1, 0);
        }
    }

    /// False if the node was there already.
    #[inline]
    pub fn insert(&mut self, node: u32) -> bool {
        let (word, bit) = (&mut self.0[node as usize / 64], 1 << (node % 64));
        let fresh = *word & bit == 0;
        *word |= bit;
        fresh
    }

    #[inline(always)]
    pub fn remove_all(&mut self, nodes: &[u32]) {
        let words = &mut self.0[..];
        in_groups(
            nodes,
            |node| node as usize / 64,
            |index| {
                if let Some(word) = words.get_mut(index) {
                    *word = 0;
                }
            },
        );
    }

    /// A target that is no node is no repeat.
    #[inline(always)]
    pub fn survey(&mut self, targets: &[u32]) -> Survey {
        let words = &mut self.0[..];
        let (mut repeats, mut has_absent) = (0, false);
        in_groups(
            targets,
            |node| node,
            |node| match words.get_mut(node as usize / 64) {
                Some(word) => {
                    repeats |= *word >> (node % 64);
                    *word |= 1 << (node % 64);
                }
                None => has_absent |= node == ABSENT,
            },
        );
        self.remove_all(targets);
        Survey { has_repeats: repeats & 1 == 1, has_absent }
    }

    /// Moves the first of each node to the front, with all that are absent, and gives how many those are.
    pub fn drop_repeats(&mut self, targets: &mut [u32]) -> usize {
        let mut kept = 0;
        for index in 0..targets.len() {
            let node = targets[index];
            if node == ABSENT || self.insert(node) {
                targets[kept] = node;
                kept += 1;
            }
        }
        self.remove_all(&targets[..kept]);
        kept
    }
}
