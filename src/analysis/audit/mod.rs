//! Checks a game, and what its spec says about it. Each check adds its data to an [`Audit`](run::Audit).

pub mod against;
pub mod among;
mod boards;
pub mod canonical;
pub mod claims;
pub mod colours;
pub mod finding;
pub mod icg;
pub mod kind;
pub mod labels;
mod lint;
mod marks;
pub mod proofs;
pub mod run;
pub mod strategies;
pub mod subject;
pub mod trial;
