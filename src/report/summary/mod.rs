//! Who wins, and how.

mod data;
mod json;
mod text;

pub use data::{Step, Summary};
