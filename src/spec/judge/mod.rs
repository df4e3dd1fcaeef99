//! The key `judge`, as data.

mod items;
mod problem;

#[cfg(test)]
pub use items::ITEM_KEYS;
pub use items::{Bounds, EdgeKind, Items, Order};
#[cfg(test)]
pub use problem::JUDGE_KEYS;
pub use problem::{Field, Problem, Tests};
