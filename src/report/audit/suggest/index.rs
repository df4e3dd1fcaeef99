//! One hash table and one sort for all of the search, which keeps the WebAssembly module small.

/// Numbers by their hashes. Two things with one 64-bit hash are taken to be the same.
pub(super) struct Index {
    hashes: Vec<u64>,
    /// One more than each number, and 0 in a free place.
    ids: Vec<u32>,
}

impl Index {
    /// It takes no more than `room` entries.
    pub fn with_room(room: usize) -> Self {
        let places = (room + room / 2 + 1).next_power_of_two();
        Self { hashes: vec![0; places], ids: vec![0; places] }
    }

    fn place(&self, hash: u64) -> usize {
        let last = self.ids.len() - 1;
        let mut at = mix(hash, 0) as usize & last;
        while self.ids[at] != 0 && self.hashes[at] != hash {
            at = (at + 1) & last;
        }
        at
    }

    pub fn get(&self, hash: u64) -> Option<usize> {
        (self.ids[self.place(hash)] as usize).checked_sub(1)
    }

    /// Gives the number that the hash has already, if any, and then changes nothing.
    pub fn insert(&mut self, hash: u64, id: usize) -> Option<usize> {
        let at = self.place(hash);
        let earlier = (self.ids[at] as usize).checked_sub(1);
        if earlier.is_none() {
            self.hashes[at] = hash;
            self.ids[at] = id as u32 + 1;
        }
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
    let word = |pair: &[i32]| u64::from(pair[0] as u32) << 32 | u64::from(pair[pair.len() - 1] as u32);
    values.chunks(2).map(word).fold(0, mix)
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
