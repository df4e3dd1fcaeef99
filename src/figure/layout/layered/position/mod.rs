//! Turns rows and orders into coordinates: as a tree, on a grid, or in lanes.

mod coordinates;
mod lanes;
mod tree;

pub use coordinates::{Rows, Sketch};
