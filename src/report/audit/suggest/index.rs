//! One hash table and one sort for all of the search, which keeps the WebAssembly module small.

/// Numbers by their hashes. Two things with one 64-bit hash are taken to be the same.
pub(super) struct Index {
    slots: Vec<Option<Slot>>,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u64,
    id: u32,
}

impl Index {
    /// It takes no more than `room` entries.
    pub fn with_room(room: usize) -> Self {
        Self { slots: vec![None; (2 * room + 1).next_power_of_two()] }
    }

    fn place(&self, hash: u64) -> usize {
        let mut at = mix(hash, 0) as usize & (self.slots.len() - 1);
        while self.slots[at].is_some_and(|slot| slot.hash != hash) {
            at = (at + 1) & (self.slots.len() - 1);
        }
        at
    }

    pub fn get(&self, hash: u64) -> Option<usize> {
        self.slots[self.place(hash)].map(|slot| slot.id as usize)
    }

    /// Gives the number that the hash has already, if any, and then changes nothing.
    pub fn insert(&mut self, hash: u64, id: usize) -> Option<usize> {
        let at = self.place(hash);
        let earlier = self.slots[at].map(|slot| slot.id as usize);
        self.slots[at].get_or_insert(Slot { hash, id: id as u32 });
        earlier
    }

    /// Whether this is the first time that the hash is seen.
    pub fn is_new(&mut self, hash: u64) -> bool {
        self.insert(hash, 0).is_none()
    }
}

/// Adds a word to a hash. It also scatters a count, where a seeded random number is wanted.
#[inline]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = (hash ^ word).wrapping_add(GOLDEN_RATIO).wrapping_mul(GOLDEN_RATIO);
    product ^ (product >> 32)
}

pub(super) fn hash(values: &[i32]) -> u64 {
    values.iter().fold(0, |hash, &value| mix(hash, u64::from(value as u32)))
}

/// The places of the keys, from that of the least. Equal keys keep their order.
pub(super) fn ranked(keys: impl Iterator<Item = i32>) -> Vec<usize> {
    let packed = |(place, key): (usize, i32)| i64::from(key) << 32 | place as i64;
    let mut keys: Vec<i64> = keys.enumerate().map(packed).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize).collect()
}

/// The numbers below `count`, in an order that looks random.
pub(super) fn scattered(count: usize) -> Vec<usize> {
    ranked((0..count as u64).map(|place| mix(mix(0, place), 0) as i32))
}
