//! What is known of the values of positions, in a table that several threads share and that forgets cheap entries.
//!
//! An entry holds its whole key, so it is never taken for that of another position. Its head is a sequence lock: a
//! reader keeps what it has read only if the head is the same afterwards.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use crate::game::Key;
use crate::solve::graph::reading::prefetch;
use crate::solve::graph::store::hash;

/// The slots in which one position may be.
const BUCKET: usize = 4;
const FIRST_SLOTS: usize = 1 << 12;

/// From its lowest bit, a head has a count of writes, the logarithm of the entry's work, whose turn it is, and a part of
/// its hash. The count is odd during a write. A slot that was never used has 0.
const COUNT_BITS: u32 = 18;
const WORK_BITS: u32 = 6;
const TURN_SHIFT: u32 = COUNT_BITS + WORK_BITS;
const HASH_SHIFT: u32 = TURN_SHIFT + 1;

/// A body has the two bounds, and then the key. Zeros fill the rest: a key says where it ends, so they make no other.
const KEY_AT: usize = 2;

/// The least and the most that a position can be worth to the player who is to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub low: i64,
    pub high: i64,
}

impl Bounds {
    /// Each end can be negated.
    pub const ANY: Bounds = Bounds { low: -i64::MAX, high: i64::MAX };

    pub fn exactly(value: i64) -> Self {
        Bounds { low: value, high: value }
    }

    /// What a search for `goal` shows by giving `value`.
    pub fn shown_by(value: i64, goal: i64) -> Self {
        if value >= goal { Bounds { low: value, ..Self::ANY } } else { Bounds { high: value, ..Self::ANY } }
    }

    /// What a search for `goal` may give, if these bounds settle it.
    #[inline]
    pub fn settle(self, goal: i64) -> Option<i64> {
        (self.low >= goal).then_some(self.low).or((self.high < goal).then_some(self.high))
    }

    pub fn and(self, other: Bounds) -> Self {
        Bounds { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

/// What is known of a position in which no ending holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub bounds: Bounds,
    pub second_player: bool,
}

pub(super) struct Table {
    heads: Vec<AtomicU64>,
    bodies: Vec<AtomicU64>,
    /// The words of the longest key that fits.
    width: usize,
    /// The most bytes that it may take.
    room: usize,
}

fn work_in(head: u64) -> u64 {
    (head >> COUNT_BITS) % (1 << WORK_BITS)
}

impl Table {
    pub fn new(width: usize, room: usize) -> Self {
        let mut table = Self { heads: Vec::new(), bodies: Vec::new(), width, room };
        let fitting = (room / table.slot_bytes()).clamp(BUCKET, FIRST_SLOTS);
        table.resize(1 << fitting.ilog2());
        table
    }

    fn slot_bytes(&self) -> usize {
        (1 + KEY_AT + self.width) * size_of::<u64>()
    }

    pub fn slots(&self) -> usize {
        self.heads.len()
    }

    pub fn bytes(&self) -> usize {
        self.slots() * self.slot_bytes()
    }

    fn resize(&mut self, slots: usize) {
        for (words, each) in [(&mut self.heads, 1), (&mut self.bodies, KEY_AT + self.width)] {
            words.reserve_exact(slots * each - words.len());
            words.resize_with(slots * each, AtomicU64::default);
        }
    }

    /// Starts afresh if keys of this many words do not fit.
    pub fn widen(&mut self, width: usize) {
        if width > self.width {
            *self = Self::new(width.max(self.width + self.width / 4), self.room);
        }
    }

    /// Takes twice the slots, if there is room. An entry stays, or moves to the same place in the new half.
    pub fn double(&mut self) {
        let half = self.slots();
        if self.bytes() > self.room / 2 {
            return;
        }
        self.resize(2 * half);
        for slot in 0..half {
            if self.bucket(self.heads[slot].load(Relaxed)).start >= half {
                self.heads.swap(slot, half + slot);
                for (from, to) in self.body(slot).iter().zip(self.body(half + slot)) {
                    to.store(from.load(Relaxed), Relaxed);
                }
            }
        }
    }

    /// The slots for a hash, or for a head.
    #[inline]
    fn bucket(&self, hash: u64) -> Range<usize> {
        let first = ((hash >> HASH_SHIFT) as usize).wrapping_mul(BUCKET) & (self.slots() - 1);
        first..first + BUCKET
    }

    #[inline]
    fn body(&self, slot: usize) -> &[AtomicU64] {
        &self.bodies[slot * (KEY_AT + self.width)..][..KEY_AT + self.width]
    }

    /// Prepares for a lookup that will come soon.
    #[inline]
    pub fn expect(&self, hash: u64) {
        prefetch(&self.heads, self.bucket(hash).start);
    }

    /// The bounds in a slot, if it has this key.
    #[inline]
    fn read(&self, slot: usize, key: &Key) -> Option<Bounds> {
        let (bounds, own) = self.body(slot).split_at(KEY_AT);
        let is_same = key.len() <= own.len()
            && own.iter().enumerate().all(|(at, word)| word.load(Relaxed) == *key.get(at).unwrap_or(&0));
        is_same.then(|| Bounds { low: bounds[0].load(Relaxed) as i64, high: bounds[1].load(Relaxed) as i64 })
    }

    #[inline]
    pub fn get(&self, key: &Key, hash: u64) -> Option<Entry> {
        for slot in self.bucket(hash) {
            let head = self.heads[slot].load(Acquire);
            if (head ^ hash) >> HASH_SHIFT == 0
                && head != 0
                && head.is_multiple_of(2)
                && let Some(bounds) = self.read(slot, key)
            {
                fence(Acquire);
                if self.heads[slot].load(Relaxed) == head {
                    return Some(Entry { bounds, second_player: head >> TURN_SHIFT & 1 == 1 });
                }
            }
        }
        None
    }

    /// What a search of a position for `goal` may give, if its entry settles that.
    #[inline]
    pub fn settle(&self, key: &Key, goal: i64) -> Option<i64> {
        self.get(key, hash(key))?.bounds.settle(goal)
    }

    /// Adds what it took `work` visits to find, in place of the cheapest entry if need be. Gives whether one was lost.
    #[inline]
    pub fn add(&self, key: &Key, hash: u64, Entry { bounds, second_player }: Entry, work: u64) -> bool {
        let heads = self.bucket(hash).map(|slot| (slot, self.heads[slot].load(Relaxed)));
        let worth = |head: u64| if (head ^ hash) >> HASH_SHIFT == 0 { 0 } else { 1 + work_in(head) };
        let (slot, old) = heads.min_by_key(|&(_, head)| worth(head)).expect("a bucket has slots");
        if key.len() > self.width
            || !old.is_multiple_of(2)
            || self.heads[slot].compare_exchange(old, old + 1, Acquire, Relaxed).is_err()
        {
            return false;
        }
        fence(Release);
        let earlier = if old != 0 && worth(old) == 0 { self.read(slot, key) } else { None };
        let Bounds { low, high } = earlier.map_or(bounds, |earlier| earlier.and(bounds));
        let body = self.body(slot);
        body[0].store(low as u64, Relaxed);
        body[1].store(high as u64, Relaxed);
        for (at, word) in body[KEY_AT..].iter().enumerate() {
            word.store(*key.get(at).unwrap_or(&0), Relaxed);
        }
        let work = u64::from(1 + work.max(1).ilog2()).max(earlier.map_or(0, |_| work_in(old)));
        let count = old.wrapping_add(2) % (1 << COUNT_BITS);
        let high = hash >> HASH_SHIFT << HASH_SHIFT | u64::from(second_player) << TURN_SHIFT;
        self.heads[slot].store(high | work << COUNT_BITS | count, Release);
        old != 0 && earlier.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(low: i64, high: i64) -> Entry {
        Entry { bounds: Bounds { low, high }, second_player: low % 2 == 1 }
    }

    fn exactly(value: u64) -> Entry {
        entry(value as i64, value as i64)
    }

    #[test]
    fn keys_with_one_hash_are_never_taken_for_each_other() {
        let table = Table::new(2, usize::MAX);
        for hash in [0, u64::MAX] {
            assert_eq!(table.get(&[0], hash), None);
            table.add(&[1, 2], hash, exactly(5), 1);
            assert_eq!(table.get(&[1, 2], hash), Some(exactly(5)));
            for other in [&[1][..], &[1, 3], &[2, 2], &[1, 2, 3]] {
                assert_eq!(table.get(other, hash), None);
            }
            table.add(&[1, 3], hash, entry(7, 20), 1);
            table.add(&[1, 3], hash, entry(1, 8), 1);
            assert_eq!(table.get(&[1, 3], hash), Some(entry(7, 8)));
        }
    }

    #[test]
    fn it_grows_only_within_its_room_and_keeps_its_entries() {
        let mut table = Table::new(1, 1 << 20);
        (0..100).for_each(|n| _ = table.add(&[n], hash(&[n]), exactly(n), 1));
        (0..20).for_each(|_| table.double());
        assert_eq!(table.bytes(), 1 << 20);
        assert!((0..100).all(|n| table.get(&[n], hash(&[n])) == Some(exactly(n))));
    }

    #[test]
    fn threads_that_fight_over_a_slot_read_only_whole_entries() {
        let table = Table::new(3, 0);
        let fight = |n: u64| {
            for _ in 0..100_000 {
                table.add(&[n; 3], 0, exactly(n), 1);
                assert!([None, Some(exactly(3 - n))].contains(&table.get(&[3 - n; 3], 0)));
            }
        };
        std::thread::scope(|scope| {
            scope.spawn(|| fight(1));
            fight(2);
        });
    }
}
