//! Packs values into keys: short runs of words that are equal exactly when the values are.
//!
//! A number from 0 to 252 takes one byte. Any other takes a marker byte and then 2, 4 or 8 bytes. A list or
//! a text is its length and its items; a tuple is its items alone. Zeros fill the last word.
//!
//! A number that is a whole state variable takes 4 bytes whatever its size, so that its bits stay in one place
//! and the graph can index by them. One that does not fit takes [`WIDE`] and then 8 bytes.

use super::Heap;
use crate::diag::{Diagnostic, Result};
use crate::expr::{Type, Value};
use crate::limits::POSITION_WORDS;
use crate::phrase;
use crate::score::Score;
use crate::words::Control;

pub(super) const TWO_BYTES: u8 = 253;
pub(super) const FOUR_BYTES: u8 = 254;
const EIGHT_BYTES: u8 = 255;
pub(super) const WIDE: i32 = i32::MIN;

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
            room: (bytes / 12).min(1 << 31),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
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

    pub fn iter(&self) -> impl Iterator<Item = &[u64]> + Clone {
        self.ends[..=self.len].windows(2).map(|ends| &self.words[ends[0] as usize..ends[1] as usize])
    }

    /// Whether every key has this many words.
    pub fn all_have(&self, words: usize) -> bool {
        self.ends[..=self.len].windows(2).fold(true, |all, ends| all & (ends[1] - ends[0] == words as u32))
    }

    /// Keeps the first `len` keys, and drops any half-written one.
    pub fn truncate(&mut self, len: usize) {
        (self.len, self.at) = (len, self.ends[len] as usize * 8);
        self.gains.truncate(len);
    }

    #[inline]
    pub fn push(&mut self, key: &[u64]) -> Result<()> {
        self.put(bytemuck::cast_slice(key))?;
        self.end_key()
    }

    /// Ends the key being written.
    #[inline]
    pub fn seal(&mut self) -> Result<()> {
        let filling = if self.open_bytes() == 0 { 8 } else { self.at.wrapping_neg() % 8 };
        self.put(&[0; 8][..filling])?;
        self.end_key()
    }

    #[inline]
    fn open_bytes(&self) -> usize {
        self.at - self.ends[self.len] as usize * 8
    }

    #[inline]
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

    #[inline]
    fn put(&mut self, bytes: &[u8]) -> Result<()> {
        let end = self.at + bytes.len();
        // The slack lets machine code write a whole word at any byte.
        if end + 16 > self.words.len() * 8 {
            self.words.resize(self.grown(end / 8)?, 0);
        }
        bytemuck::cast_slice_mut(&mut self.words)[self.at..end].copy_from_slice(bytes);
        self.at = end;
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

    #[inline]
    pub(super) fn put_fixed(&mut self, n: i64) -> Result<()> {
        match i32::try_from(n) {
            Ok(WIDE) | Err(_) => self.put(&WIDE.to_le_bytes()).and_then(|()| self.put(&n.to_le_bytes())),
            Ok(n) => self.put(&n.to_le_bytes()),
        }
    }

    #[inline]
    pub fn put_scalar(&mut self, n: i64) -> Result<()> {
        let [a, b, c, d, e, f, g, h] = n.to_le_bytes();
        match n {
            0..253 => self.put(&[a]),
            -0x8000..0x8000 => self.put(&[TWO_BYTES, a, b]),
            -0x8000_0000..0x8000_0000 => self.put(&[FOUR_BYTES, a, b, c, d]),
            _ => self.put(&[EIGHT_BYTES, a, b, c, d, e, f, g, h]),
        }
    }
}

#[cold]
fn too_large() -> Diagnostic {
    Diagnostic::limit(phrase!("one position takes more than {most} KiB", most = POSITION_WORDS / 128))
        .hint(phrase!(
            "a list, a text or the number of parts keeps growing, or is very large: bound it with an `if`, or move fixed data to `params`"
        ))
}

/// Reads a key from its start.
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    pub fn new(key: &'a [u64]) -> Self {
        Self(bytemuck::cast_slice(key))
    }

    #[inline]
    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (bytes, rest) = self.0.split_first_chunk().expect("a key is read by the types that wrote it");
        self.0 = rest;
        *bytes
    }

    #[inline]
    pub fn scalar(&mut self) -> i64 {
        match self.take() {
            [small @ ..TWO_BYTES] => small.into(),
            [TWO_BYTES] => i16::from_le_bytes(self.take()).into(),
            [FOUR_BYTES] => i32::from_le_bytes(self.take()).into(),
            [EIGHT_BYTES] => i64::from_le_bytes(self.take()),
        }
    }

    #[inline]
    fn fixed(&mut self) -> i64 {
        match i32::from_le_bytes(self.take()) {
            WIDE => i64::from_le_bytes(self.take()),
            n => n.into(),
        }
    }

    /// Reads a whole state variable.
    #[inline]
    pub fn variable(&mut self, heap: &mut Heap, ty: &Type) -> Result<i64> {
        if matches!(ty, Type::Int) { Ok(self.fixed()) } else { self.value(heap, ty) }
    }

    #[inline]
    fn value(&mut self, heap: &mut Heap, ty: &Type) -> Result<i64> {
        if ty.is_scalar() { Ok(self.scalar()) } else { self.list(heap, ty) }
    }

    fn list(&mut self, heap: &mut Heap, ty: &Type) -> Result<i64> {
        let len = if let Type::Tuple(items) = ty { items.len() } else { self.scalar() as usize };
        let list = heap.alloc(len)?;
        if ty.is_flat() {
            heap.items_mut(list).fill_with(|| self.scalar());
            return Ok(list);
        }
        for i in 0..len {
            heap.words[list as usize + 1 + i] = self.value(heap, ty.part(i))?;
        }
        Ok(list)
    }

    fn copy_out(&mut self, ty: &Type) -> Value {
        match ty {
            Type::Bool => Value::Bool(self.scalar() != 0),
            Type::Text => {
                let text: String =
                    (0..self.scalar()).filter_map(|_| char::from_u32(self.scalar() as u32)).collect();
                Value::text(&text)
            }
            Type::List(item, _) => Value::list((0..self.scalar()).map(|_| self.copy_out(item))),
            Type::Tuple(items) => Value::list(items.iter().map(|item| self.copy_out(item))),
            _ => Value::Int(self.scalar()),
        }
    }
}

/// The values of a key.
pub fn unpack(key: &[u64], types: &[Type]) -> Vec<Value> {
    let mut reader = Reader::new(key);
    types
        .iter()
        .map(|ty| if *ty == Type::Int { Value::Int(reader.fixed()) } else { reader.copy_out(ty) })
        .collect()
}
