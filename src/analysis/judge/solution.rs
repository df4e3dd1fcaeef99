//! The program under test, which the host runs.

use std::time::Duration;

use crate::base::diag::Result;
use crate::base::words::Phrase;

/// Something that answers a problem's input.
pub trait Solution {
    /// Runs it once. An error says that it could not be run at all, and ends the search.
    fn run(&mut self, input: &str) -> Result<Reply>;

    /// Hears how far the search has come.
    fn progress(&mut self, _stage: Stage) {}
}

/// What a solution did with one input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reply {
    /// What it printed.
    pub output: String,
    /// What it wrote to standard error.
    pub errors: String,
    /// How it ended.
    pub ending: Ending,
}

impl Reply {
    /// That of a solution which printed this, and ended well.
    pub fn new(output: impl Into<String>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, and well.
    #[default]
    Done,
    /// With this exit status or signal.
    Crash(Phrase),
    /// It was stopped after so long.
    TimeOut(Duration),
    /// It was stopped after printing so many bytes.
    Flood(usize),
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// No input has failed yet.
    Testing {
        /// The inputs so far, with those that were skipped.
        done: usize,
        /// Those whose games met a limit.
        skipped: usize,
    },
    /// One has, and smaller ones are being tried.
    Shrinking {
        /// The numbers, letters and words of the smallest so far.
        size: usize,
    },
}
