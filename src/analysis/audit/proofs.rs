//! Has claims, strategies and suggestions settled for every size.

use super::canonical::Merging;
use super::claims::Evidence;
use super::strategies::Fault;
use super::subject::Subject;
use super::trial::Trial;
use crate::analysis::prove::{Proof, Prover, Statement, Verdict};
use crate::base::diag::Diagnostic;
use crate::phrase;

/// Gives each trial that was not skipped its proof.
pub(crate) fn add(
    subject: &Subject<'_>,
    mergings: &[Merging],
    claims: &mut [Trial<Evidence>],
    strategies: &mut [Trial<Fault>],
) {
    if let Some(Merging { review, .. }) = mergings.iter().find(|merging| merging.review.fault.is_some()) {
        let reason = review.merge.span.error(phrase!("`canonical` changes the game"));
        let open = Proof { verdict: Verdict::Open(reason), scope: None };
        claims
            .iter_mut()
            .filter(|trial| trial.skipped.is_none())
            .for_each(|trial| trial.proof = Some(open.clone()));
        return strategies.iter_mut().for_each(|trial| trial.proof = Some(open.clone()));
    }
    let model = subject.model;
    let checked = claims.iter_mut().zip(&model.spec.claims).filter(|(trial, _)| trial.skipped.is_none());
    let (trials, statements): (Vec<_>, Vec<_>) = checked
        .map(|(trial, claim)| (trial, Statement { condition: claim.condition.as_ref(), holds: &claim.holds }))
        .unzip();
    if trials.is_empty() && strategies.is_empty() {
        return;
    }
    let mut prover = Prover::new(model, &subject.cases, statements, &subject.search);
    for (index, trial) in trials.into_iter().enumerate() {
        trial.proof = Some(reconciled(prover.statement(index), trial, subject));
    }
    for (index, trial) in strategies.iter_mut().enumerate() {
        trial.proof = Some(reconciled(prover.strategy(model, index), trial, subject));
    }
}

/// What fails in a position that was solved is refuted, whatever the automata made of it.
fn reconciled<Why>(proof: Proof, trial: &Trial<Why>, subject: &Subject<'_>) -> Proof {
    let Some(witness) = trial.witness.as_ref().filter(|_| !proof.is_refuted()) else { return proof };
    let facts = subject.cases.facts_without_count(witness.case);
    let counterexample = subject.cases.state(witness.case);
    Proof {
        verdict: Verdict::Refuted {
            counterexample,
            outcome: facts.outcome,
            grundy: facts.grundy.map(i128::from),
        },
        ..proof
    }
}

/// The limit that left a proof open, if one did.
pub(crate) fn limit(proof: &Proof) -> Option<&Diagnostic> {
    match &proof.verdict {
        Verdict::Open(reason) if reason.is_limit() => Some(reason),
        _ => None,
    }
}
