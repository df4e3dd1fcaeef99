//! Works on game values, by their ids.

use super::{Heap, fail};
use crate::base::diag::Result;
use crate::base::limits::SHOWN_VALUE_CHARACTERS;
use crate::phrase;
use crate::values::{GameValue, Id, Work};

fn id(word: i64) -> Id {
    Id(word as u32)
}

fn value(heap: &Heap, word: i64) -> GameValue {
    heap.runtime.values.value(id(word))
}

fn made(heap: &Heap, make: impl FnOnce(&mut Work<'_>) -> Result<Id>) -> Result<i64> {
    heap.runtime.work_on_values(make).map(|id| id.0.into())
}

pub fn of_integer(heap: &Heap, integer: i64) -> Result<i64> {
    made(heap, |work| work.integer(integer))
}

pub fn of_text(heap: &Heap, text: i64) -> Result<i64> {
    made(heap, |work| work.parse(&heap.string(text)))
}

pub fn to_integer(heap: &Heap, game: i64) -> Result<i64> {
    let value = value(heap, game);
    value.to_integer().map_or_else(
        || fail(phrase!("{value} is not an integer", value = value.in_ascii(SHOWN_VALUE_CHARACTERS))),
        Ok,
    )
}

pub fn at_most(heap: &Heap, a: i64, b: i64) -> Result<i64> {
    heap.runtime.work_on_values(|work| work.is_at_most(id(a), id(b))).map(i64::from)
}

pub fn plus(heap: &Heap, a: i64, b: i64) -> Result<i64> {
    made(heap, |work| work.sum([id(a), id(b)]))
}

pub fn times(heap: &Heap, game: i64, count: i64) -> Result<i64> {
    made(heap, |work| work.times(id(game), count))
}

pub fn in_symbols(heap: &mut Heap, game: i64) -> Result<i64> {
    heap.text(&value(heap, game).in_symbols(SHOWN_VALUE_CHARACTERS))
}
