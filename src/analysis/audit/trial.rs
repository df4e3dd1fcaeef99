//! How one claim or strategy fared.

use super::among::Among;
use crate::analysis::prove::Proof;
use crate::base::diag::Span;

/// `Why` is what went wrong in its witness.
pub(crate) struct Trial<Why> {
    pub name: String,
    pub span: Span,
    /// The claim's `when`, if it is false.
    pub skipped: Option<Span>,
    pub among: Among,
    pub checked: usize,
    pub failures: usize,
    pub witness: Option<Witness<Why>>,
    /// What is known of it at every size, if that was asked.
    pub proof: Option<Proof>,
}

impl<Why> Trial<Why> {
    /// Whether it holds where it was checked, and no more is known.
    pub fn is_only_checked(&self) -> bool {
        self.checked > 0 && !self.fails() && !self.proof.as_ref().is_some_and(Proof::is_proved)
    }

    /// Whether it was proved or refuted for every size.
    pub fn is_settled(&self) -> bool {
        self.proof.as_ref().is_some_and(|proof| proof.is_proved() || proof.is_refuted())
    }

    pub fn fails(&self) -> bool {
        self.failures > 0 || self.proof.as_ref().is_some_and(Proof::is_refuted)
    }
}

/// The simplest case that fails.
pub(crate) struct Witness<Why> {
    pub case: u32,
    /// A shortest way there from a root, with both ends.
    pub path: Vec<u32>,
    pub why: Why,
}
