//! Something that an audit found beside a failed claim or strategy.

use super::problem::Problem;
use crate::base::diag::{Diagnostic, Span};
use crate::base::limits::FINDINGS;

/// An error or a warning about the spec, other than a claim or strategy that fails.
pub struct Finding {
    pub(super) problem: Problem,
    pub(super) span: Option<Span>,
    /// How many more of its kind there are that are not listed.
    pub more: usize,
}

impl Finding {
    pub(super) fn new(problem: Problem) -> Self {
        Self { problem, span: None, more: 0 }
    }

    pub(super) fn at(span: &Span, problem: Problem) -> Self {
        Self { span: Some(span.clone()), ..Self::new(problem) }
    }

    /// The first of many findings of one kind, the last of which counts the rest.
    pub(super) fn capped(findings: impl IntoIterator<Item = Finding>) -> Vec<Finding> {
        let mut findings = findings.into_iter().fuse();
        let mut listed: Vec<Finding> = findings.by_ref().take(FINDINGS).collect();
        if let Some(last) = listed.last_mut() {
            last.more = findings.count();
        }
        listed
    }

    /// The name of its kind, such as `rule-never-fires`.
    pub fn code(&self) -> &'static str {
        self.problem.code()
    }

    /// How grave it is, its place, its cause and how to mend it.
    pub fn diagnostic(&self) -> Diagnostic {
        let cause = self.problem.cause();
        let shown =
            if self.problem.is_error() { Diagnostic::error(cause) } else { Diagnostic::warning(cause) };
        let shown = self.span.iter().fold(shown, Diagnostic::at);
        self.problem.hint().into_iter().fold(shown, Diagnostic::hint)
    }
}
