//! What a check ranges over, in words.

use crate::analysis::audit::among::Among;
use crate::base::words::Phrase;
use crate::phrase;

impl Among {
    /// Such as `3 positions`.
    pub fn count(self, count: usize) -> Phrase {
        match self {
            Among::Positions => phrase!("{count} position{s}", count),
            Among::SingleParts => phrase!("{count} single part{s}", count),
            Among::WinningPositions => phrase!("{count} winning position{s}", count),
            Among::UnmergedPositions => phrase!("{count} unmerged position{s}", count),
        }
    }

    pub fn noun(self) -> Phrase {
        match self {
            Among::Positions | Among::UnmergedPositions => phrase!("position"),
            Among::SingleParts => phrase!("single part"),
            Among::WinningPositions => phrase!("winning position"),
        }
    }

    pub fn checked_on(self, count: usize) -> Phrase {
        phrase!("checked on {cases}", cases = self.count(count))
    }

    pub fn fails_in(self, failures: usize, checked: usize) -> Phrase {
        phrase!("fails in {failures} of {cases}", failures, cases = self.count(checked))
    }
}
