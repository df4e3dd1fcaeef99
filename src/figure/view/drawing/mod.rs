//! `drawing`: each position as a little graph.

mod contents;
mod whole;

pub use contents::{Contents, Queries};
pub use whole::pictures;
