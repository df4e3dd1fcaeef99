//! Turns a [`Diagram`](super::diagram::Diagram) into a [`Scene`](super::scene::Scene): sizes its nodes, has them laid
//! out, and draws every shape and word, in the way that best fits its box.

mod axes;
mod board;
mod cells;
#[cfg(test)]
pub mod faults;
mod fit;
mod graph;
mod heaps;
mod legend;
mod marks;
mod minimax;
mod network;
mod node;
mod outline;
mod page;
mod painter;
mod pictures;
mod planner;
mod steps;
#[cfg(test)]
mod tests;
mod xor;

pub use fit::{paint, paint_as};
pub use outline::{corner, distance};
pub use painter::{Packing, Painter};
pub use pictures::{alone, area};
pub use planner::{Painting, Plan};
