//! Decides what a figure shows: a solved game and its settings in, a `Diagram` out.

mod advice;
mod captions;
mod cells;
mod change;
mod coloring;
mod content;
mod defaults;
mod drawing;
mod extensive;
mod graphs;
mod label;
mod line;
mod minimax;
mod options;
mod orient;
mod pointing;
mod points;
pub mod portraits;
mod position;
mod positions;
mod replay;
mod seen;
mod select;
mod spots;
mod strategy;
mod tiles;
pub mod touches;
mod unfolded;
mod viewer;
mod walls;
mod xor;

pub use advice::{advise, cell_view};
pub use defaults::{blue_player, complete};
pub use minimax::steps_through_tree;
pub use viewer::{check, diagram, excerpt, of_solved, review, steps_on_grid};
