//! Numbers keys by the few bits in which they differ, so that a table needs no hashing and no comparing, and
//! positions that are alike lie close together.

use crate::game::Key;

/// Longer keys seldom differ in few enough bits.
pub const MOST_WORDS: usize = 4;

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

    /// The number of a key, or `u64::MAX` if it has none.
    #[inline(always)]
    pub fn number(&self, key: &Key) -> u64 {
        if key.len() != self.fixed.len() {
            return u64::MAX;
        }
        let mut number = 0;
        for (word, &(mask, value)) in self.fixed.iter().enumerate() {
            number |= if key[word] & mask == value { 0 } else { u64::MAX };
        }
        for run in &self.runs {
            number |= key[run.word].rotate_right(run.rotation) & run.mask;
        }
        number
    }

    /// [`Dense::number`] of keys of one word each, a run at a time so that it compiles to vector code.
    pub fn number_all(&self, keys: &[u64], numbers: &mut Vec<u64>) {
        let (mask, value) = self.fixed[0];
        numbers.extend(keys.iter().map(|key| if key & mask == value { 0 } else { u64::MAX }));
        for run in &self.runs {
            // In the first word, bits only move right.
            numbers.iter_mut().zip(keys).for_each(|(number, key)| *number |= key >> run.rotation & run.mask);
        }
    }
}
