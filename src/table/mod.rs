//! Solved values by one or two coordinates, and their period; or the positions in which something holds.

mod asides;
mod cells;
mod column;
mod coordinates;
mod grid;
mod json;
mod list;
mod notes;
mod period;
mod printout;
mod request;
mod starts;
mod sweep;
mod tabulate;
mod theorems;
mod write;

pub use cells::{Axis, Cell, Table};
pub use period::Period;
pub use request::{Layout, Request};
pub use sweep::{Combination, Sweep};
pub(crate) use tabulate::{tabulate, with_defaults};
pub use write::Format;
