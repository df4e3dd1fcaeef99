//! Solved values by one or two coordinates, and their period.

mod asides;
mod cells;
mod column;
mod coordinates;
mod json;
mod period;
mod printout;
mod request;
mod sweep;
mod tabulate;
mod theorems;
mod write;

pub use cells::{Axis, Cell, Table};
pub use period::Period;
pub use request::{Request, Sweep};
pub(crate) use tabulate::{tabulate, with_defaults};
pub use write::Format;
