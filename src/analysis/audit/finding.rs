//! Something that an audit found beside a failed claim or strategy.

use super::kind::FindingKind;
use crate::base::diag::Span;
use crate::base::limits::FINDINGS;

/// An error or a warning about the spec, other than a claim or strategy that fails.
pub struct Finding {
    pub(crate) kind: FindingKind,
    pub(crate) span: Option<Span>,
    /// How many more of its kind there are that are not listed.
    pub more: usize,
}

impl Finding {
    pub(crate) fn new(kind: FindingKind) -> Self {
        Self { kind, span: None, more: 0 }
    }

    pub(crate) fn at(span: &Span, kind: FindingKind) -> Self {
        Self { span: Some(span.clone()), ..Self::new(kind) }
    }

    /// The first of many findings of one kind, the last of which counts the rest.
    pub(crate) fn capped(findings: impl IntoIterator<Item = Finding>) -> Vec<Finding> {
        let mut findings = findings.into_iter().fuse();
        let mut listed: Vec<Finding> = findings.by_ref().take(FINDINGS).collect();
        if let Some(last) = listed.last_mut() {
            last.more = findings.count();
        }
        listed
    }

    /// How many findings it stands for, with those that are not listed.
    pub(crate) fn count(&self) -> usize {
        1 + self.more
    }

    /// The name of its kind, such as `rule-never-fires`.
    pub fn code(&self) -> &'static str {
        self.kind.code()
    }
}
