//! What came of testing a solution.

use super::solution::Reply;
use crate::analysis::explain::Explanation;
use crate::base::diag::Diagnostic;

/// What came of testing a solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The inputs that it was run on, up to the first that failed.
    pub cases: usize,
    /// How many of them differ.
    pub different: usize,
    /// The inputs that it was not run on, as their games met a limit.
    pub skipped: usize,
    /// The first such limit.
    pub limit: Option<Diagnostic>,
    /// What the inputs were drawn by.
    pub seed: u64,
    /// The smallest failure that was found.
    pub failure: Option<Failure>,
}

/// An input on which a solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The input.
    pub input: String,
    /// What the rules give for it.
    pub expected: String,
    /// What the solution did.
    pub reply: Reply,
    /// How many tests the input has.
    pub tests: usize,
    /// The first of them that was not answered right, from 1.
    pub test: usize,
    /// Why the start of that test wins or loses, unless working that out met a limit.
    pub explanation: Option<Explanation>,
}
