//! Why one position wins or loses, and why a move from it is allowed or not. An [`Explanation`] is data until
//! it is worded.

mod appraisal;
mod explanation;
mod listing;
mod margins;
mod options;
mod position;
mod reasons;
mod ruling;
mod text;

pub(crate) use appraisal::Valuing;
pub use explanation::{Choice, Explanation, Part};
pub use ruling::Ruling;
