//! What a host calls: a [`Job`] for one game, and shortcuts for the commonest jobs.

mod job;
mod schema;
mod shortcuts;

pub use job::Job;
pub use schema::schema;
pub use shortcuts::{Rendered, render, render_solved, solve, solve_game, solve_game_in};
