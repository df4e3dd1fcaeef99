//! Pseudo-random numbers that are the same on every run.

/// Knuth's linear congruential generator for MMIX.
const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
const INCREMENT: u64 = 1_442_695_040_888_963_407;
/// The low bits of such a generator repeat too soon to use.
const WEAK_BITS: u32 = 33;
/// The values that a share can have.
const SHARES: usize = 1000;
/// A large number is put together from pieces, with bits to spare so that its remainder is even.
const PIECE_BITS: u32 = 24;
const PIECES: usize = 4;

#[derive(Default)]
pub struct Random {
    pub state: u64,
}

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        (self.state >> WEAK_BITS) as usize % limit
    }

    /// A number from 0 to `most`, which may be as large as a word holds.
    pub fn up_to(&mut self, most: u64) -> u64 {
        let pieces =
            (0..PIECES).fold(0u128, |bits, _| bits << PIECE_BITS | self.below(1 << PIECE_BITS) as u128);
        (pieces % (u128::from(most) + 1)) as u64
    }

    /// A number from 0 up to 1.
    pub fn share(&mut self) -> f64 {
        self.below(SHARES) as f64 / SHARES as f64
    }

    /// True one time in `count`.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
