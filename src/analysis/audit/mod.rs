//! Checks a game, and what its spec says about it.
//!
//! Each check is a file that adds its data to an [`Audit`](run::Audit), which `report::audit` words. `run` calls them in
//! turn. A check goes through the cases in fixed runs on all cores, and the runs are joined in order, so a report does
//! not depend on the threads. What picks the simplest counterexample, in `subject`, is worked out only after something
//! has failed.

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
