//! Checks a game, and what its spec says about it. The result is an [`Audit`], which is data until it is worded.

mod against;
mod among;
mod boards;
mod canonical;
mod checklist;
mod claims;
mod colours;
mod digest;
mod finding;
mod icg;
mod item;
mod json;
mod labels;
mod lint;
mod marks;
mod messages;
mod picture;
mod problem;
mod proofs;
mod reasons;
mod results;
mod run;
mod strategies;
mod subject;
mod suggest;
mod survey;
mod survey_text;
mod trial;

pub use crate::prove::{Proof, Verdict};
pub use against::is_drawing;
pub use finding::Finding;
pub use picture::Picture;
pub use results::{Check, Counterexample, Icg};
pub use run::{Audit, Options};
pub use suggest::{Backing, Suggestion};
pub use survey::Survey;
