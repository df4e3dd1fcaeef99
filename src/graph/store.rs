//! Every position once: keys in one arena, behind a table of 32-bit ids.

use super::dense::{Dense, MOST_WORDS};
use crate::expr::Keys;
use crate::game::Key;

/// The id of a key that was not found.
pub const ABSENT: u32 = u32::MAX;
/// How many lookups ahead a slot is fetched. Its key is fetched half as many ahead.
const AHEAD: usize = 48;

/// One more than an id, or 0. So a new table is all zeros, and the parts that stay empty take no memory.
type Slot = u32;

#[inline(always)]
fn id_in(slots: &[Slot], index: usize) -> u32 {
    if index < slots.len() { slots[index].wrapping_sub(1) } else { ABSENT }
}

/// The keys that a hash table of so many slots may hold. A probe that meets another key costs a wrong guess of a
/// branch, so a small table is kept emptier.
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
    let mut at = 0;
    while at < a.len().min(b.len()) && a[at] == b[at] {
        at += 1;
    }
    at == a.len() && at == b.len()
}

/// One of `keys`, whose words these are. `WORDS` is the length of them all, or else 0.
#[inline(always)]
fn key_at<'k, const WORDS: usize>(keys: &'k Keys, words: &'k [u64], index: usize) -> &'k Key {
    if WORDS == 0 { keys.get(index) } else { &words[index * WORDS..][..WORDS] }
}

/// Asks for an item to be brought into the cache. The index need not be in range.
#[inline]
#[allow(unsafe_code)]
fn prefetch<T>(items: &[T], index: usize) {
    // SAFETY: every x86-64 has SSE, and a prefetch reads and writes nothing.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    let _ = (items, index);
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

    #[inline]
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
    fn hashed_home(&self, key: &Key) -> u64 {
        hash(key) >> self.shift
    }

    /// Prepares for a lookup that will come soon.
    #[inline]
    pub fn expect(&self, key: &Key) {
        if self.dense.is_none() {
            prefetch(&self.slots, self.home(key));
        }
    }

    /// The slot that holds a key or else the one where it would go, and what is in that slot. `WORDS` is the
    /// stride and the key's length, where the caller knows them, or else 0.
    #[inline(always)]
    fn probe<const WORDS: usize>(&self, key: &Key, mut slot: usize) -> (usize, u32) {
        loop {
            let id = id_in(&self.slots, slot);
            if id == ABSENT || self.dense.is_some() {
                return (slot, id);
            }
            let other = if WORDS == 0 { self.key(id) } else { &self.words[id as usize * WORDS..][..WORDS] };
            if are_equal(other, key) {
                return (slot, id);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    /// The id of a key, or [`ABSENT`].
    #[inline]
    pub fn find(&self, key: &Key) -> u32 {
        self.probe::<0>(key, self.home(key)).1
    }

    /// Sets `ids` to the id of each key, or [`ABSENT`]. `homes` is scratch space.
    pub fn find_all(&self, keys: &Keys, homes: &mut Vec<u64>, ids: &mut Vec<u32>) {
        homes.clear();
        ids.clear();
        match (&self.dense, self.stride) {
            (Some(dense), stride) => {
                if stride == 1 && keys.all_have(1) {
                    dense.number_all(keys.words(), homes)
                } else {
                    homes.extend(keys.iter().map(|key| dense.number(key)))
                }
                let slots = &self.slots[..];
                ids.extend(homes.iter().map(|&slot| id_in(slots, slot as usize)));
            }
            (None, 1) if keys.all_have(1) => self.find_hashed::<1>(keys, homes, ids),
            (None, 2) if keys.all_have(2) => self.find_hashed::<2>(keys, homes, ids),
            (None, _) => self.find_hashed::<0>(keys, homes, ids),
        }
    }

    #[inline(never)]
    #[expect(clippy::needless_range_loop, reason = "with no LTO, `zip` is a call for each key")]
    fn find_hashed<const WORDS: usize>(&self, keys: &Keys, homes: &mut Vec<u64>, ids: &mut Vec<u32>) {
        let words = keys.words();
        homes.resize(keys.len() + AHEAD, 0);
        ids.resize(keys.len(), ABSENT);
        let (homes, ids) = (&mut homes[..], &mut ids[..]);
        for index in 0..ids.len() {
            homes[index] = self.hashed_home(key_at::<WORDS>(keys, words, index));
        }
        for index in 0..ids.len() {
            prefetch(&self.slots, homes[index + AHEAD] as usize);
            let soon = id_in(&self.slots, homes[index + AHEAD / 2] as usize) as usize;
            if self.stride == 0 {
                prefetch(&self.ends, soon)
            } else {
                prefetch(&self.words, soon.wrapping_mul(self.stride))
            }
            ids[index] = self.probe::<WORDS>(key_at::<WORDS>(keys, words, index), homes[index] as usize).1;
        }
    }

    /// The id of a key, which is added if it is new.
    #[inline]
    pub fn intern(&mut self, key: &Key) -> u32 {
        let (slot, id) = self.probe::<0>(key, self.home(key));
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
