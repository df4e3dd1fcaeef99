//! Reads the values back out of a [packed](super::pack) key.

use super::Heap;
use super::pack::{EIGHT_BYTES, FOUR_BYTES, TWO_BYTES, WIDE};
use crate::base::diag::Result;
use crate::expr::{Type, Value};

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
            // A copy of the reader stays in registers.
            let mut reader = Reader(self.0);
            for item in heap.items_mut(list) {
                *item = reader.scalar();
            }
            self.0 = reader.0;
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
