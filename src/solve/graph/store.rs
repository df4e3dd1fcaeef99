//! Every position once: keys in one arena, behind a table of 32-bit ids.

use super::dense::{Dense, MOST_WORDS};
use super::reading::prefetch;
use crate::expr::Keys;
use crate::game::Key;

/// The id of a key that was not found.
pub const ABSENT: u32 = u32::MAX;
/// In the graph of a game that splits, this ends the list of the parts that one move leaves.
pub const SEPARATOR: u32 = u32::MAX - 1;
/// How many lookups ahead a slot is fetched.
const AHEAD: usize = 48;
/// Keys are looked up so many at a time: what they touch stays in the nearest cache, and a byte numbers them.
const BLOCK: usize = 256;

/// One more than an id, or 0. So a new table is all zeros, and the parts that stay empty take no memory.
type Slot = u32;

#[inline(always)]
fn id_in(slots: &[Slot], index: usize) -> u32 {
    if index < slots.len() { slots[index].wrapping_sub(1) } else { ABSENT }
}

/// The keys that a hash table of so many slots may hold. A probe that meets another key costs two more reads,
/// so a small table is kept emptier.
fn capacity_of(slots: usize) -> usize {
    const LARGE: usize = 1 << 22;
    if slots < LARGE { slots / 8 * 3 } else { slots / 2 }
}

pub struct Store {
    words: Vec<u64>,
    /// The words in each key for as long as all have the same length, and after that 0.
    stride: usize,
    /// Where each key ends, after a leading 0. Empty while there is a stride.
    ends: Vec<u32>,
    len: usize,
    /// With `dense`, a slot for each number. Without, open addressing, at most half full.
    slots: Vec<Slot>,
    dense: Option<Dense>,
    /// The bits of a hash that do not choose the slot.
    shift: u32,
    /// The table is built again when there are more keys than this.
    capacity: usize,
}

#[inline(always)]
pub fn hash(words: &[impl Copy + Into<u64>]) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash: u64 = 0;
    for &word in words {
        let mixed = (hash.rotate_left(29) ^ word.into()).wrapping_mul(GOLDEN);
        hash = (mixed ^ mixed >> 32).wrapping_mul(GOLDEN);
    }
    hash
}

/// Keys are a few words, for which a loop beats the call that `==` makes.
#[inline(always)]
fn are_equal(a: &Key, b: &Key) -> bool {
    let mut differences = (a.len() ^ b.len()) as u64;
    for at in 0..a.len().min(b.len()) {
        differences |= a[at] ^ b[at];
    }
    differences == 0
}

/// One of `keys`, whose words these are. `WORDS` is the length of them all, or else 0.
#[inline(always)]
fn key_at<'k, const WORDS: usize>(keys: &'k Keys, words: &'k [u64], index: usize) -> &'k Key {
    if WORDS == 0 { keys.get(index) } else { &words[index * WORDS..][..WORDS] }
}

impl Store {
    pub fn new() -> Self {
        let (words, ends, slots) = (Vec::new(), Vec::new(), vec![0; 64]);
        Self { words, stride: 1, ends, len: 0, slots, dense: None, shift: 58, capacity: 16 }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn key_bytes(&self) -> usize {
        self.words.len() * 8
    }

    #[inline(always)]
    pub fn key(&self, id: u32) -> &Key {
        let id = id as usize;
        match self.stride {
            0 => &self.words[self.ends[id] as usize..self.ends[id + 1] as usize],
            stride => &self.words[id * stride..][..stride],
        }
    }

    /// The first slot to try for a key. With `dense` it is the only one, and may be out of range.
    #[inline]
    fn home(&self, key: &Key) -> usize {
        match &self.dense {
            Some(dense) => dense.number(key) as usize,
            None => self.hashed_home(key) as usize,
        }
    }

    #[inline(always)]
    fn hashed_home(&self, key: &Key) -> u32 {
        (hash(key) >> self.shift) as u32
    }

    /// Prepares for a lookup that will come soon.
    #[inline]
    pub fn expect(&self, key: &Key) {
        if self.dense.is_none() {
            prefetch(&self.slots, self.home(key));
        }
    }

    /// The same, for a key whose slot is known. If the table has been rebuilt since, this only fails to help.
    #[inline]
    pub fn expect_at(&self, home: u32) {
        prefetch(&self.slots, home as usize);
    }

    /// The slot that holds a key or else the one where it would go, and what is in that slot.
    #[inline(always)]
    fn probe(&self, key: &Key) -> (usize, u32) {
        let mut slot = self.home(key);
        loop {
            let id = id_in(&self.slots, slot);
            if id == ABSENT || self.dense.is_some() {
                return (slot, id);
            }
            if are_equal(self.key(id), key) {
                return (slot, id);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    /// The id of a key, or [`ABSENT`].
    #[inline]
    pub fn find(&self, key: &Key) -> u32 {
        self.probe(key).1
    }

    /// Sets `ids` to the id of each key, or [`ABSENT`], and `homes` to a slot where it is or would go.
    pub fn find_all(&self, keys: &Keys, homes: &mut Vec<u32>, ids: &mut Vec<u32>) {
        homes.resize(keys.len(), 0);
        ids.resize(keys.len(), 0);
        let width = if matches!(self.stride, 1 | 2) && keys.all_have(self.stride) { self.stride } else { 0 };
        for first in (0..keys.len()).step_by(BLOCK) {
            let block = first..keys.len().min(first + BLOCK);
            let (homes, ids) = (&mut homes[block.clone()], &mut ids[block.clone()]);
            match (&self.dense, width) {
                (Some(dense), 1) => {
                    dense.number_all(&keys.words()[block], homes);
                    self.read_slots(homes, ids);
                }
                (Some(dense), _) => {
                    for (at, home) in homes.iter_mut().enumerate() {
                        *home = dense.number(keys.get(first + at));
                    }
                    self.read_slots(homes, ids);
                }
                (None, 1) => self.find_hashed::<1>(keys, first, homes, ids),
                (None, 2) => self.find_hashed::<2>(keys, first, homes, ids),
                (None, _) => self.find_hashed::<0>(keys, first, homes, ids),
            }
        }
    }

    /// The same for the keys of moves. In a game that `splits`, each empty one is a [`SEPARATOR`].
    pub fn find_targets(&self, keys: &Keys, splits: bool, homes: &mut Vec<u32>, ids: &mut Vec<u32>) {
        self.find_all(keys, homes, ids);
        if splits {
            for (id, key) in ids.iter_mut().zip(keys.iter()) {
                *id = if key.is_empty() { SEPARATOR } else { *id };
            }
        }
    }

    #[inline(always)]
    fn read_slots(&self, homes: &[u32], ids: &mut [u32]) {
        let slots = &self.slots[..];
        for at in 0..ids.len().min(homes.len()) {
            ids[at] = id_in(slots, homes[at] as usize);
        }
    }

    /// Looks up a block of keys, from `first` on. `WORDS` is the length of all keys, or 0 if that is not known.
    ///
    /// Each round tries one slot for every key that is still sought, with no branch on what it finds there, so that
    /// many reads are under way at once.
    #[inline(never)]
    fn find_hashed<const WORDS: usize>(&self, keys: &Keys, first: usize, homes: &mut [u32], ids: &mut [u32]) {
        let (words, stored, slots) = (keys.words(), &self.words[..], &self.slots[..]);
        let ids = &mut ids[..homes.len()];
        let mut sought = [0; BLOCK];
        let mut count = homes.len().min(BLOCK);
        for index in 0..count {
            homes[index] = self.hashed_home(key_at::<WORDS>(keys, words, first + index));
            prefetch(slots, homes[index] as usize);
            sought[index] = index as u8;
        }
        while count > 0 {
            let mut taken = 0;
            for at in 0..count {
                let index = sought[at];
                let id = id_in(slots, homes[usize::from(index)] as usize);
                ids[usize::from(index)] = id;
                sought[taken] = index;
                taken += usize::from(id != ABSENT);
                match (WORDS, self.stride) {
                    (0, 0) => prefetch(&self.ends, id as usize),
                    (0, stride) | (stride, _) => prefetch(stored, (id as usize).wrapping_mul(stride)),
                }
            }
            count = 0;
            for at in 0..taken {
                let index = usize::from(sought[at]);
                let id = ids[index];
                let other = if WORDS == 0 { self.key(id) } else { &stored[id as usize * WORDS..][..WORDS] };
                let differs = !are_equal(other, key_at::<WORDS>(keys, words, first + index));
                homes[index] = (homes[index] + u32::from(differs)) & (slots.len() - 1) as u32;
                sought[count] = index as u8;
                count += usize::from(differs);
            }
        }
    }

    /// The id of a key, which is added if it is new.
    #[inline]
    pub fn intern(&mut self, key: &Key) -> u32 {
        let (slot, id) = self.probe(key);
        if id != ABSENT {
            return id;
        }
        if self.len == 0 {
            self.stride = key.len();
        } else if self.stride != 0 && self.stride != key.len() {
            self.ends = (0..=self.len).map(|id| (id * self.stride) as u32).collect();
            self.stride = 0;
        }
        self.words.extend_from_slice(key);
        if self.stride == 0 {
            self.ends.push(self.words.len() as u32);
        }
        self.len += 1;
        match self.slots.get_mut(slot).filter(|_| self.len <= self.capacity) {
            Some(slot) => *slot = self.len as Slot,
            None => self.rebuild(),
        }
        self.len as u32 - 1
    }

    /// A dense table, if it would be no larger than a hash table, or is small in any case.
    fn dense_table(&self, hashed_slots: usize) -> Option<Dense> {
        if !(1..=MOST_WORDS).contains(&self.stride) {
            return None;
        }
        let (first, mut varying) = (self.key(0), [0; MOST_WORDS]);
        for key in self.words.chunks_exact(self.stride) {
            (0..self.stride).for_each(|word| varying[word] |= key[word] ^ first[word]);
        }
        Dense::new(first, &varying, hashed_slots.max((self.len * 64).min(1 << 23)).ilog2())
    }

    /// Each time, a hash table doubles or a dense one takes in a bit more, so it is O(1) a key in all.
    #[cold]
    fn rebuild(&mut self) {
        let mut size = (self.len * 2 + 1).next_power_of_two();
        if capacity_of(size) < self.len {
            size *= 2;
        }
        self.slots = Vec::new();
        self.dense = self.dense_table(size);
        self.slots = vec![0; self.dense.as_ref().map_or(size, |dense| 1 << dense.bits)];
        self.shift = 64 - size.ilog2();
        self.capacity = if self.dense.is_some() { usize::MAX } else { capacity_of(size) };
        for id in 0..self.len as u32 {
            if (id as usize) + AHEAD < self.len {
                self.expect(self.key(id + AHEAD as u32));
            }
            let mut slot = self.home(self.key(id));
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (size - 1);
            }
            self.slots[slot] = id + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stores the first half of some distinct keys, and looks them all up together.
    fn check(key: impl Fn(u64) -> Vec<u64>, is_dense: bool) {
        const STORED: u32 = 3 * BLOCK as u32 + 7;
        let (mut store, mut keys) = (Store::new(), Keys::default());
        for n in 0..2 * STORED {
            keys.push(&key(n.into())).unwrap();
            if n < STORED {
                store.intern(&key(n.into()));
            }
        }
        assert_eq!(store.dense.is_some(), is_dense);
        let mut ids = Vec::new();
        store.find_all(&keys, &mut Vec::new(), &mut ids);
        let expected: Vec<u32> = (0..2 * STORED).map(|n| if n < STORED { n } else { ABSENT }).collect();
        assert_eq!(ids, expected);
    }

    #[test]
    fn keys_of_every_shape_are_found_in_the_order_that_they_were_added() {
        let scattered = |n: u64| n.wrapping_mul(0x0123_4567_89ab_cdef);
        check(|n| vec![n], true);
        check(|n| vec![n << 40], true);
        check(|n| vec![n % 16, n / 16], true);
        check(|n| vec![scattered(n)], false);
        check(|n| vec![7, scattered(n)], false);
        check(|n| vec![7, scattered(n), 7], false);
        check(|n| vec![n / 3; n as usize % 3 + 1], false);
    }
}
