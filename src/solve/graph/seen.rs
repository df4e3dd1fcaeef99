//! Finds the moves of one position that lead to the same node.

use crate::solve::graph::reading::in_groups;
use crate::solve::graph::store::ABSENT;

/// The stamps are few enough to stay in the cache.
const MOST_STAMPS: usize = 1 << 17;

/// A set of nodes, which its user empties by removing what it inserted.
#[derive(Default)]
pub struct Seen {
    bits: Vec<u64>,
    /// By the low bits of a node, the last survey that met it.
    stamps: Vec<u16>,
    surveys: u16,
}

/// What some targets have among them.
pub struct Survey {
    /// True wherever one is repeated, and now and then where none is.
    pub may_repeat: bool,
    pub has_absent: bool,
}

impl Seen {
    pub fn cover(&mut self, nodes: usize) {
        if self.bits.len() * 64 <= nodes {
            self.bits.resize(nodes / 32 + 1, 0);
            self.stamps.resize((self.bits.len() * 64).next_power_of_two().min(MOST_STAMPS), 0);
        }
    }

    /// False if the node was there already.
    #[inline]
    pub fn insert(&mut self, node: u32) -> bool {
        let (word, bit) = (&mut self.bits[node as usize / 64], 1 << (node % 64));
        let fresh = *word & bit == 0;
        *word |= bit;
        fresh
    }

    #[inline(always)]
    pub fn remove_all(&mut self, nodes: &[u32]) {
        let words = &mut self.bits[..];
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

    /// An absent target is no repeat.
    #[inline(always)]
    pub fn survey(&mut self, targets: &[u32]) -> Survey {
        self.surveys = self.surveys.wrapping_add(1);
        let (stamp, low_bits) = (self.surveys, self.stamps.len() - 1);
        let stamps = &mut self.stamps[..=low_bits];
        let (mut may_repeat, mut has_absent) = (false, false);
        in_groups(
            targets,
            |node| node,
            |node| {
                let last = std::mem::replace(&mut stamps[node as usize & low_bits], stamp);
                if last == stamp {
                    std::hint::cold_path();
                    may_repeat |= node != ABSENT;
                }
            },
        );
        for &node in targets {
            has_absent |= node == ABSENT;
        }
        Survey { may_repeat, has_absent }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_that_share_a_stamp_are_both_kept_and_hide_no_repeat() {
        let twin = MOST_STAMPS as u32 + 5;
        let mut seen = Seen::default();
        seen.cover(2 * MOST_STAMPS);
        for _ in 0..=u16::MAX {
            assert!(seen.survey(&[5, twin, ABSENT, 5]).may_repeat);
        }
        let mut targets = [5, twin, ABSENT, 5, ABSENT];
        let kept = seen.drop_repeats(&mut targets);
        assert_eq!(targets[..kept], [5, twin, ABSENT, ABSENT]);
    }
}
