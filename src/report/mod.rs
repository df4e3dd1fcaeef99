//! What can be said of a solved game: data first, and then its wording.

pub mod audit;
pub mod explain;
mod summary;
mod words;

pub use crate::solve::Counts;
pub use summary::{Step, Summary};
