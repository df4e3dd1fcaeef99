//! Games whose positions are made of independent parts.
//!
//! Such a game is explored one part at a time, into a [`PartTable`]. [`ByParts`] takes the xor of the parts'
//! Grundy values. Where that is not sound, or a whole graph is wanted, [`Composite`] plays the tables side by
//! side as a game of its own.
//!
//! In a game with players, the table holds each board twice, once for each turn. [`ByValues`] goes through it
//! from the end of the game backwards.

mod boards;
mod by_parts;
mod by_values;
mod composite;
mod part_table;

pub(crate) use by_parts::ByParts;
pub(crate) use by_values::ByValues;
pub(crate) use composite::{Composite, EqualParts, Parts};
pub(crate) use part_table::PartTable;
