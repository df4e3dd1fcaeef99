//! How a command ends.

use crate::console;
use gamegraph::Diagnostic;
use gamegraph::api::Answer;

/// A batch ends with the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    Limit = 3,
}

impl Exit {
    /// The status of an answer. If a limit left a part of it out, that is printed.
    pub fn of(answer: &Answer) -> Self {
        answer.limit().map_or(if answer.passed() { Self::Done } else { Self::CheckFailed }, Self::report)
    }

    /// Prints an error, and gives its status.
    pub fn report(error: &Diagnostic) -> Self {
        console::show(error);
        if error.is_limit() { Self::Limit } else { Self::BadInput }
    }
}
