//! Gathers the values of one coordinate, within the limit on memory.

use indexmap::IndexSet;

use super::cells::{Axis, Cell};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Control;
use crate::expr::{Type, Value};
use crate::phrase;
use crate::solve::{Cases, Search};

/// The bytes for a value of an axis while they are gathered and sorted, and for each item or character in it.
const VALUE_BYTES: usize = 64;
const ITEM_BYTES: usize = size_of::<Value>();
/// The bytes for a case whose coordinate is a number: that, a copy to sort, and its place.
const NUMBER_BYTES: usize = 20;
/// The bytes for a cell, with its place on an axis and its text.
const CELL_BYTES: usize = size_of::<Option<Cell>>() + ITEM_BYTES + 32;

/// The memory that the graph has left for a table.
pub(super) struct Room {
    left: usize,
    limit: usize,
}

impl Room {
    pub fn beside(cases: &Cases, search: &Search) -> Self {
        let limit = search.limits.memory;
        Self { left: limit.saturating_sub(cases.graph().map_or(0, Search::bytes)), limit }
    }

    pub fn take_cells(&mut self, count: usize) -> Result<()> {
        self.take(count.saturating_mul(CELL_BYTES))
    }

    pub fn take_values(&mut self, values: &[Value]) -> Result<()> {
        self.take(values.iter().map(|value| VALUE_BYTES + value.size() * ITEM_BYTES).sum())
    }

    fn take(&mut self, bytes: usize) -> Result<()> {
        self.left = self.left.checked_sub(bytes).ok_or_else(|| {
            Diagnostic::limit(phrase!(
                "the table and its game need more than {most} MiB",
                most = self.limit >> 20
            ))
            .hint(phrase!(
                "narrow it with `where`, use a smaller size, or raise {limit}",
                limit = Control::MaxMemory
            ))
        })?;
        Ok(())
    }
}

/// A value for each case that was added.
pub(super) enum Coordinate {
    Numbers(Vec<i64>),
    /// Each once, and for each case the index of its own.
    Values(IndexSet<Value>, Vec<u32>),
}

impl Coordinate {
    pub fn new(ty: &Type) -> Self {
        if *ty == Type::Int { Self::Numbers(Vec::new()) } else { Self::Values(IndexSet::new(), Vec::new()) }
    }

    pub fn add(&mut self, value: Value, room: &mut Room) -> Result<()> {
        match self {
            Self::Numbers(numbers) => {
                numbers.extend(value.as_int());
                room.take(NUMBER_BYTES)
            }
            Self::Values(values, places) => {
                let bytes = VALUE_BYTES + value.size() * ITEM_BYTES;
                let (index, is_new) = values.insert_full(value);
                places.push(index as u32);
                room.take(size_of::<u32>() + if is_new { bytes } else { 0 })
            }
        }
    }

    /// The axis, and for each case that was added its index there.
    pub fn sorted(self, name: String) -> (Axis, Vec<u32>) {
        match self {
            Self::Numbers(numbers) => {
                let mut distinct = numbers.clone();
                distinct.sort_unstable();
                distinct.dedup();
                let places = numbers
                    .iter()
                    .map(|number| distinct.partition_point(|other| other < number) as u32)
                    .collect();
                (Axis { name, values: distinct.into_iter().map(Value::Int).collect() }, places)
            }
            Self::Values(values, mut places) => {
                let mut values = Vec::from_iter(values.into_iter().zip(0u32..));
                values.sort_unstable();
                let mut ranks = vec![0; values.len()];
                values.iter().zip(0..).for_each(|((_, index), rank)| ranks[*index as usize] = rank);
                places.iter_mut().for_each(|place| *place = ranks[*place as usize]);
                (Axis { name, values: values.into_iter().map(|(value, _)| value).collect() }, places)
            }
        }
    }
}
