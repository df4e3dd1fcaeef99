//! Numbers keys by the few bits in which they differ, so that a table needs no hashing and no comparing, and
//! positions that are alike lie close together.

use crate::game::Key;

/// Longer keys seldom differ in few enough bits.
pub const MOST_WORDS: usize = 4;
/// Stands for the number of a key that differs in other bits.
const NO_NUMBER: u32 = u32::MAX;

/// Neighbouring bits of a key that go into its number.
struct Run {
    word: usize,
    /// How far right they move, as a rotation.
    rotation: u32,
    /// Where they end up.
    mask: u64,
}

/// One number for each key that equals a given one outside some bits.
pub struct Dense {
    /// For each word, the bits that all keys share, and their values.
    fixed: Vec<(u64, u64)>,
    runs: Vec<Run>,
    pub bits: u32,
}

impl Dense {
    /// For keys that are like `sample` but for the bits of `varying`. `None` if those are more than `most`.
    pub fn new(sample: &Key, varying: &[u64], most: u32) -> Option<Self> {
        let mut this = Self { fixed: Vec::new(), runs: Vec::new(), bits: 0 };
        for (word, (&own, &varying)) in sample.iter().zip(varying).enumerate() {
            // A byte is a small number, whose lower bits will vary sooner or later too.
            let mut left = u64::from_le_bytes(
                varying.to_le_bytes().map(|byte| u8::MAX.unbounded_shr(byte.leading_zeros())),
            );
            this.fixed.push((!left, own & !left));
            while left != 0 {
                let (start, width) = (left.trailing_zeros(), (left >> left.trailing_zeros()).trailing_ones());
                if this.bits + width > most {
                    return None;
                }
                let ones = (1 << width) - 1;
                this.runs.push(Run {
                    word,
                    rotation: start.wrapping_sub(this.bits) % 64,
                    mask: ones << this.bits,
                });
                (left, this.bits) = (left & !(ones << start), this.bits + width);
            }
        }
        Some(this)
    }

    /// The number of a key, or [`NO_NUMBER`].
    #[inline(always)]
    pub fn number(&self, key: &Key) -> u32 {
        if key.len() != self.fixed.len() {
            return NO_NUMBER;
        }
        let mut number = 0;
        for (word, &(mask, value)) in self.fixed.iter().enumerate() {
            number |= if key[word] & mask == value { 0 } else { NO_NUMBER.into() };
        }
        for run in &self.runs {
            number |= key[run.word].rotate_right(run.rotation) & run.mask;
        }
        number as u32
    }

    /// [`Dense::number`] of keys of one word each, a run at a time so that it compiles to vector code.
    #[inline]
    pub fn number_all(&self, keys: &[u64], numbers: &mut [u32]) {
        let (mask, value) = self.fixed[0];
        let numbers = &mut numbers[..keys.len()];
        for at in 0..keys.len() {
            let differences = keys[at] & mask ^ value;
            let folded = (differences | differences >> u32::BITS) as u32;
            numbers[at] = if folded == 0 { 0 } else { NO_NUMBER };
        }
        for run in &self.runs {
            for at in 0..keys.len() {
                // In the first word, bits only move right.
                numbers[at] |= (keys[at] >> run.rotation) as u32 & run.mask as u32;
            }
        }
    }
}
