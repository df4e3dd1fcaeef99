//! Hashes of values, and seeded orders of places.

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
    let mut keys = Vec::from_iter(keys.zip(0..));
    keys.sort_unstable();
    keys.into_iter().map(|(_, place)| place).collect()
}

/// The numbers below `count`, in an order that looks random.
pub(super) fn scattered(count: usize) -> Vec<usize> {
    ranked((0..count as u64).map(|place| mix(mix(0, place), 0) as i32))
}
