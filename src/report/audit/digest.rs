//! What a survey keeps of one audit, once its game is dropped.

use super::messages::{of_claims_proof, of_strategys_proof};
use super::results::{Check, Icg};
use crate::analysis::audit::among::Among;
use crate::analysis::audit::finding::Finding;
use crate::analysis::audit::run::Audit;
use crate::base::diag::Diagnostic;
use crate::base::words::Phrase;
use crate::solve::Size;

pub(super) struct Digest {
    pub claims: Vec<Entry>,
    pub strategies: Vec<Entry>,
    /// `None` if only the start was searched.
    pub size: Option<Size>,
    pub by_parts: bool,
    pub breach: Option<Breach>,
    pub limit: Option<Diagnostic>,
    pub findings: Vec<Finding>,
}

/// How one claim or strategy fared.
pub(super) struct Entry {
    pub check: Check,
    pub among: Among,
    pub error: Option<Diagnostic>,
}

/// Why it is not an impartial combinatorial game.
pub(super) struct Breach {
    pub icg: Icg,
    pub reasons: Vec<Phrase>,
    pub error: Option<Diagnostic>,
}

impl Digest {
    pub fn of(audit: Audit<'_>) -> Self {
        let claims = audit.claims().into_iter().zip(&audit.claims).map(|(check, trial)| Entry {
            check,
            among: trial.among,
            error: audit.claim_failure(trial).or_else(|| of_claims_proof(trial)),
        });
        let strategies = audit.strategies().into_iter().zip(&audit.strategies).map(|(check, trial)| Entry {
            check,
            among: trial.among,
            error: audit.strategy_failure(trial).or_else(|| of_strategys_proof(trial)),
        });
        let breach = || Breach { icg: audit.icg(), reasons: audit.icg_breaches(), error: audit.not_icg() };
        Digest {
            claims: claims.collect(),
            strategies: strategies.collect(),
            size: audit.subject.cases.solution.size(),
            by_parts: audit.subject.cases.solution.is_by_parts(),
            breach: (!audit.icg.holds()).then(breach),
            limit: audit.limit().cloned(),
            findings: audit.findings,
        }
    }
}
