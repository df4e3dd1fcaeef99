//! Why one position wins or loses, and why a move from it is allowed or not.

pub mod appraisal;
pub mod explanation;
mod position;
pub mod ruling;

pub(crate) use appraisal::Valuing;
pub use explanation::Explanation;
