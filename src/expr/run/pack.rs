//! Packs values into keys: short runs of words that are equal exactly when the values are.
//!
//! A number from 0 to 252 takes one byte. Any other takes a marker byte and then 2, 4 or 8 bytes. A list or
//! a text is its length and its items; a tuple is its items alone. Zeros fill the last word.
//!
//! A number that is a whole state variable takes 4 bytes whatever its size, so that its bits stay in one place
//! and the graph can index by them. One that does not fit takes [`WIDE`] and then 8 bytes.

use std::ops::Range;

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::POSITION_WORDS;
use crate::base::words::Control;
use crate::expr::bulk::Lanes;
use crate::expr::{Listing, Type, Value};
use crate::phrase;
use crate::values::Score;

pub(super) const TWO_BYTES: u8 = 253;
pub(super) const FOUR_BYTES: u8 = 254;
pub(super) const EIGHT_BYTES: u8 = 255;
pub(super) const WIDE: i32 = i32::MIN;
/// The bytes to spare past the key being written, so that a word, or a kernel's list, can be written whole.
pub(super) const SLACK: usize = 24;

/// The numbers around a scalar whose bytes in a key differ from its own as the numbers do.
#[inline]
pub(super) fn scalar_range(n: i64) -> Range<i64> {
    match n {
        ..0 => -0x8000..0,
        0..253 => 0..253,
        253..0x8000 => 253..0x8000,
        0x8000.. => 0x8000..0x8000_0000,
    }
}

/// The same for a whole state variable.
#[inline]
pub(super) fn fixed_range(n: i64) -> Range<i64> {
    if n < 0 { i64::from(WIDE) + 1..0 } else { 0..0x8000_0000 }
}

/// Groups of keys of one word that are not written out.
pub struct Run {
    /// Each key of the first group, and what each further group adds to it.
    pub keys: Vec<(u64, u64)>,
    /// How many groups there are.
    pub rounds: usize,
}

/// A list of keys in one buffer. An empty key sets groups of keys apart.
///
/// Both vectors are longer than what they hold, so that machine code can add to them without a call.
pub struct Keys {
    pub(super) words: Vec<u64>,
    /// The bytes of `words` that are written.
    pub(super) at: usize,
    /// Where each key ends, in words, after a leading 0.
    pub(super) ends: Vec<u32>,
    pub(super) len: usize,
    /// In a game played for points, what each key's move scores. An ending adds its score, and no key.
    pub gains: Vec<Score>,
    /// A reader that does not mind the order of the groups may give this a list, to get some of them in it instead.
    pub runs: Option<Vec<Run>>,
    /// The most words that the buffer may hold.
    room: usize,
}

impl Default for Keys {
    fn default() -> Self {
        Self::with_room(256 << 20)
    }
}

impl Keys {
    /// A buffer that refuses to grow past about this many bytes.
    pub fn with_room(bytes: usize) -> Self {
        Self {
            words: Vec::new(),
            at: 0,
            ends: vec![0],
            len: 0,
            gains: Vec::new(),
            runs: None,
            room: (bytes / 12).min(1 << 31),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory that its keys and scores take.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.at + self.len * size_of::<u32>() + size_of_val(&self.gains[..])
    }

    /// The words of all the keys, one after another.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words[..self.ends[self.len] as usize]
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.words[self.ends[index] as usize..self.ends[index + 1] as usize]
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u64]> + Clone {
        self.ends[..=self.len].windows(2).map(|ends| &self.words[ends[0] as usize..ends[1] as usize])
    }

    /// Whether every key has this many words.
    pub fn all_have(&self, words: usize) -> bool {
        let (mut wanted, mut differences) = (0_u32, 0);
        for &end in &self.ends[..=self.len] {
            differences |= end ^ wanted;
            wanted = wanted.wrapping_add(words as u32);
        }
        differences == 0
    }

    /// Keeps the first `len` keys, and drops any half-written one.
    pub fn truncate(&mut self, len: usize) {
        (self.len, self.at) = (len, self.ends[len] as usize * 8);
        self.gains.truncate(len);
    }

    /// Puts a key in an earlier place. Those between the two places are lost.
    #[inline]
    pub fn move_back(&mut self, from: usize, to: usize) {
        let mut end = self.ends[to];
        for at in self.ends[from]..self.ends[from + 1] {
            self.words[end as usize] = self.words[at as usize];
            end += 1;
        }
        self.ends[to + 1] = end;
    }

    #[inline]
    pub fn push(&mut self, key: &[u64]) -> Result<()> {
        let bytes = bytemuck::cast_slice(key);
        self.spare(bytes.len())?.copy_from_slice(bytes);
        self.at += bytes.len();
        self.end_key()
    }

    /// Adds a key with one more word at its end.
    #[inline]
    pub fn push_with(&mut self, key: &[u64], last: u64) -> Result<()> {
        let bytes = bytemuck::cast_slice(key);
        self.spare(bytes.len())?.copy_from_slice(bytes);
        self.at += bytes.len();
        self.put(last, size_of::<u64>())?;
        self.end_key()
    }

    /// Ends the key being written.
    #[inline(always)]
    pub fn seal(&mut self) -> Result<()> {
        let filling = if self.open_bytes() == 0 { 8 } else { self.at.wrapping_neg() % 8 };
        self.put(0, filling)?;
        self.end_key()
    }

    /// Adds rounds of `keys` keys that go on as the last two do: each, as one long number, is the one before plus their
    /// difference.
    pub(super) fn continue_evenly(&mut self, count: usize, keys: usize) -> Result<()> {
        let (end, width) = (self.at / 8, self.at / 8 - self.ends[self.len - keys] as usize);
        if self.runs.is_some() && width + 1 == keys && self.get(self.len - 1).is_empty() {
            return self.add_run(count, width);
        }
        self.spare(count * width * 8)?;
        if self.len + count * keys >= self.ends.len() {
            self.ends.resize(self.grown(self.len + count * keys)?, 0);
        }
        let ends = &mut self.ends[self.len + 1 - keys..][..(count + 1) * keys];
        if let (1, [last, rest @ ..]) = (keys, &mut *ends) {
            let mut next_end = *last;
            for slot in rest {
                next_end += width as u32;
                *slot = next_end;
            }
        } else {
            (keys..ends.len()).for_each(|at| ends[at] = ends[at - keys] + width as u32);
        }
        let words = &mut self.words[end - 2 * width..end + count * width];
        if let (1, [before, last, rest @ ..]) = (width, &mut *words) {
            let (mut key, difference) = (*last, last.wrapping_sub(*before));
            for slot in rest {
                key = key.wrapping_add(difference);
                *slot = key;
            }
        } else {
            for first in (0..count * width).step_by(width.max(1)) {
                let mut carry = 0;
                for at in first..first + width {
                    let sum = 2 * i128::from(words[at + width]) - i128::from(words[at]) + carry;
                    (words[at + 2 * width], carry) = (sum as u64, sum >> u64::BITS);
                }
            }
        }
        self.len += count * keys;
        self.at += count * width * 8;
        Ok(())
    }

    /// The same for groups of so many keys of one word. The last is written out, so that the loop can go on from it.
    fn add_run(&mut self, count: usize, width: usize) -> Result<()> {
        let (before, last) = self.words[self.at / 8 - 2 * width..self.at / 8].split_at(width);
        let steps = before.iter().zip(last).map(|(before, &last)| (last, last.wrapping_sub(*before)));
        let keys = Vec::from_iter(steps.map(|(last, step)| (last.wrapping_add(step), step)));
        let rounds = count - 1;
        for &(first, step) in &keys {
            self.push(&[first.wrapping_add(step.wrapping_mul(rounds as u64))])?;
        }
        self.runs.get_or_insert_default().push(Run { keys, rounds });
        self.push(&[])
    }

    #[inline]
    fn open_bytes(&self) -> usize {
        self.at - self.ends[self.len] as usize * 8
    }

    #[inline(always)]
    fn end_key(&mut self) -> Result<()> {
        if self.open_bytes() > POSITION_WORDS * 8 {
            return Err(too_large());
        }
        if self.len + 1 == self.ends.len() {
            self.ends.resize(self.grown(self.len)?, 0);
        }
        self.len += 1;
        self.ends[self.len] = (self.at / 8) as u32;
        Ok(())
    }

    /// The next bytes to write.
    #[inline(always)]
    fn spare(&mut self, bytes: usize) -> Result<&mut [u8]> {
        let end = self.at + bytes;
        if end + SLACK > self.words.len() * 8 {
            self.grow(end / 8)?;
        }
        Ok(&mut bytemuck::cast_slice_mut(&mut self.words)[self.at..end])
    }

    #[inline(always)]
    fn next_bytes<const N: usize>(&mut self) -> Result<&mut [u8; N]> {
        Ok(self.spare(N)?.first_chunk_mut().expect("so many were asked for"))
    }

    #[cold]
    fn grow(&mut self, words: usize) -> Result<()> {
        self.grown(words).map(|size| self.words.resize(size, 0))
    }

    /// Adds the lowest few bytes of a word.
    #[inline(always)]
    fn put(&mut self, word: u64, bytes: usize) -> Result<()> {
        *self.next_bytes()? = word.to_le_bytes();
        self.at += bytes;
        Ok(())
    }

    /// The next size of a vector that must hold more than this many items.
    #[cold]
    fn grown(&self, needed: usize) -> Result<usize> {
        match needed {
            _ if self.open_bytes() > POSITION_WORDS * 8 => Err(too_large()),
            _ if needed > self.room => Err(Diagnostic::limit(phrase!(
                "the moves from one position, or the roots of `cover`, do not fit in memory"
            ))
            .hint(phrase!("loop over fewer values, or raise {limit}", limit = Control::MaxMemory))),
            _ => Ok(needed + needed / 8 + 64),
        }
    }

    #[inline(always)]
    pub(super) fn put_fixed(&mut self, n: i64) -> Result<()> {
        match i32::try_from(n) {
            Ok(WIDE) | Err(_) => self.put(WIDE as u64, 4).and_then(|()| self.put(n as u64, 8)),
            Ok(_) => self.put(n as u64, 4),
        }
    }

    #[inline(always)]
    pub fn put_scalar(&mut self, n: i64) -> Result<()> {
        let after = |marker: u8| (n as u64) << 8 | u64::from(marker);
        match n {
            0..253 => self.put(n as u64, 1),
            -0x8000..0x8000 => self.put(after(TWO_BYTES), 3),
            -0x8000_0000..0x8000_0000 => self.put(after(FOUR_BYTES), 5),
            _ => self.put(EIGHT_BYTES.into(), 1).and_then(|()| self.put(n as u64, 8)),
        }
    }

    #[inline(always)]
    pub(super) fn put_scalars(&mut self, items: &[i64]) -> Result<()> {
        let (bytes, mut all_small) = (self.spare(items.len())?, true);
        for (at, &item) in items.iter().enumerate() {
            bytes[at] = item as u8;
            all_small &= (item as u64) < TWO_BYTES.into();
        }
        if !all_small {
            return items.iter().try_for_each(|&item| self.put_scalar(item));
        }
        self.at += items.len();
        Ok(())
    }

    /// Adds a list that a kernel made.
    #[inline(always)]
    pub(super) fn put_lanes(&mut self, len: u8, items: Lanes) -> Result<()> {
        self.put(len.into(), 1)?;
        *self.next_bytes()? = items;
        self.at += usize::from(len);
        Ok(())
    }
}

#[cold]
fn too_large() -> Diagnostic {
    Diagnostic::limit(phrase!("one position takes more than {most} KiB", most = POSITION_WORDS / 128))
        .hint(phrase!(
            "a list, a text or the number of parts keeps growing, or is very large: bound it with an `if`, or move fixed data to `params`"
        ))
}

/// The key of some values. `Err` has the index of one that is not of its type.
pub fn pack(values: &[Value], types: &[Type]) -> Result<std::result::Result<Vec<u64>, usize>> {
    let mut keys = Keys::default();
    for (index, (value, ty)) in values.iter().zip(types).enumerate() {
        match (value, ty) {
            (Value::Int(n), Type::Int) => keys.put_fixed(*n)?,
            _ if keys.put_value(value, ty)? => {}
            _ => return Ok(Err(index)),
        }
    }
    keys.seal().map(|()| Ok(keys.get(0).to_vec()))
}

impl Keys {
    /// False if it is not of that type.
    fn put_value(&mut self, value: &Value, ty: &Type) -> Result<bool> {
        let items = match (value, ty) {
            (Value::Int(n), Type::Int) => return self.put_scalar(*n).map(|()| true),
            (Value::Bool(is_so), Type::Bool) => return self.put_scalar((*is_so).into()).map(|()| true),
            (Value::Text(text), Type::Text) => {
                self.put_scalar(text.chars().count() as i64)?;
                return text.chars().try_for_each(|letter| self.put_scalar(letter as i64)).map(|()| true);
            }
            (Value::List(items), Type::Tuple(types)) if items.len() == types.len() => {
                Vec::from_iter(items.iter())
            }
            (Value::List(items), Type::List(_, listing)) => {
                let mut items = Vec::from_iter(items.iter());
                if *listing == Listing::Set {
                    items.sort();
                    items.dedup();
                }
                self.put_scalar(items.len() as i64).map(|()| items)?
            }
            _ => return Ok(false),
        };
        let mut items = items.into_iter().enumerate();
        items.try_fold(true, |fits, (index, item)| Ok(fits && self.put_value(item, ty.part(index))?))
    }
}
