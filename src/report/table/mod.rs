//! Solved values by one or two coordinates, and their period; or the positions in which something holds.

mod column;
mod json;
mod notes;
mod printout;
mod write;

pub use crate::analysis::table::{Axis, Cell, Combination, Layout, Period, Request, Sweep, Table};
pub use write::Format;
