//! Games whose positions are made of independent parts.

mod boards;
mod by_parts;
mod by_values;
mod composite;
mod part_table;

pub(crate) use by_parts::ByParts;
pub(crate) use by_values::ByValues;
pub(crate) use composite::{Composite, EqualParts, Parts};
pub(crate) use part_table::PartTable;
