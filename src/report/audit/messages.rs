//! An audit's errors and warnings, each at its place.

use super::proof_text;
use super::reasons::trail;
use crate::analysis::audit::claims::Evidence;
use crate::analysis::audit::finding::Finding;
use crate::analysis::audit::run::Audit;
use crate::analysis::audit::strategies::Fault;
use crate::analysis::audit::trial::{Trial, Witness};
use crate::base::diag::Diagnostic;
use crate::base::words::{Control, Phrase};
use crate::phrase;
use crate::report::words::inline;

/// The most findings of one kind that get a message.
const SHOWN: usize = 10;
/// A claim that fails everywhere in more cases than this is likely to be the wrong way round.
const FEW_CASES: usize = 3;

impl Audit<'_> {
    /// Each error, and then each warning. Of many of one kind, the first few stand for the rest.
    pub fn messages(&self) -> Vec<Diagnostic> {
        let mut messages = Vec::from_iter(self.not_icg());
        messages.extend(self.claims.iter().filter_map(|claim| self.claim_failure(claim)));
        messages.extend(self.strategies.iter().filter_map(|strategy| self.strategy_failure(strategy)));
        let of_claims = self.claims.iter().map(of_claims_proof);
        for message in of_claims.chain(self.strategies.iter().map(of_strategys_proof)).flatten() {
            messages.extend((!messages.contains(&message)).then_some(message));
        }
        for kind in self.findings.chunk_by(|a, b| a.code() == b.code()) {
            messages.extend(kind.iter().take(SHOWN).map(|finding| finding.diagnostic()));
            let more = kind.iter().map(Finding::count).sum::<usize>().saturating_sub(SHOWN);
            if let Some(last) = messages.pop_if(|_| more > 0) {
                messages.push(last.note(phrase!(
                    "and {more} more of this kind; see {json}",
                    more,
                    json = Control::Json
                )));
            }
        }
        messages
    }

    pub(super) fn claim_failure(&self, claim: &Trial<Evidence>) -> Option<Diagnostic> {
        let witness = claim.witness.as_ref()?;
        let fails = claim.among.fails_in(claim.failures, claim.checked);
        let cause = phrase!("the claim \"{name}\" {fails}", name = inline(&claim.name), fails);
        let error = self.with_witness(witness.why.claim.error(cause), witness, witness.why.reasons());
        let is_reversed = claim.failures == claim.checked && claim.checked > FEW_CASES;
        let hint =
            is_reversed.then(|| phrase!("its opposite holds in every one: are `win` and `lose` swapped?"));
        Some(hint.into_iter().fold(error, Diagnostic::hint))
    }

    pub(super) fn strategy_failure(&self, strategy: &Trial<Fault>) -> Option<Diagnostic> {
        let witness = strategy.witness.as_ref()?;
        let fails = strategy.among.fails_in(strategy.failures, strategy.checked);
        let cause = phrase!("the strategy \"{name}\" {fails}", name = inline(&strategy.name), fails);
        Some(self.with_witness(strategy.span.error(cause), witness, witness.why.reasons()))
    }

    pub(super) fn not_icg(&self) -> Option<Diagnostic> {
        (self.options.require_icg && !self.icg.holds()).then(|| {
            let error = Diagnostic::error(phrase!(
                "{name} is not an impartial combinatorial game, as {option} asks",
                name = inline(&self.subject.model.spec.name),
                option = Control::RequireIcg,
            ));
            self.icg.breaches(&self.subject).into_iter().flatten().fold(error, Diagnostic::note)
        })
    }

    fn with_witness<Why>(
        &self,
        error: Diagnostic,
        witness: &Witness<Why>,
        reasons: Vec<Phrase>,
    ) -> Diagnostic {
        let state = inline(&self.subject.cases.state(witness.case).to_string());
        let simplest = phrase!("the simplest is {state}", state);
        let error = error.note(reasons.into_iter().fold(simplest, Phrase::above));
        match witness.path[..] {
            [only] if self.subject.cases.facts_without_count(only).at_start => {
                error.note(phrase!("it is the start"))
            }
            [_] => error,
            _ => error.note(phrase!(
                "reached by {way}",
                way = trail(&witness.path, |case| self.subject.cases.label(case))
            )),
        }
    }
}

pub(super) fn of_claims_proof(claim: &Trial<Evidence>) -> Option<Diagnostic> {
    proof_text::message(claim, phrase!("the claim \"{name}\"", name = inline(&claim.name)))
}

pub(super) fn of_strategys_proof(strategy: &Trial<Fault>) -> Option<Diagnostic> {
    proof_text::message(strategy, phrase!("the strategy \"{name}\"", name = inline(&strategy.name)))
}
