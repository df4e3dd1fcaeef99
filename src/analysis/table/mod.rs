//! Solved values by one or two coordinates, and their period; or the positions in which something holds.

pub mod cells;
mod coordinates;
mod grid;
mod list;
pub mod period;
mod queries;
mod request;
mod starts;
mod sweep;
mod tabulate;
mod theorems;

pub use cells::{Axis, Cell, Table};
pub use period::Period;
pub use request::{Layout, Request};
pub use sweep::{Combination, Sweep};
pub(crate) use tabulate::{tabulate, with_defaults};
