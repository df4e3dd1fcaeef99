//! Has claims, strategies and suggestions settled for every size, and words what came of it.

use super::canonical::Merging;
use super::claims::Evidence;
use super::strategies::Fault;
use super::subject::Subject;
use super::trial::Trial;
use crate::base::diag::Diagnostic;
use crate::base::words::Phrase;
use crate::game::Outcome;
use crate::phrase;
use crate::prove::{Proof, Prover, Statement, Verdict};
use crate::report::words::{inline, inline_phrase};

/// Gives each trial that was not skipped its proof.
pub(super) fn add(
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
    let facts = subject.cases.facts(witness.case);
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
pub(super) fn limit(proof: &Proof) -> Option<&Diagnostic> {
    match &proof.verdict {
        Verdict::Open(reason) if reason.is_limit() => Some(reason),
        _ => None,
    }
}

/// How it came out, after `checked` has told of the positions that were solved.
pub(super) fn summary(proof: &Proof, checked: Phrase) -> Phrase {
    match (&proof.verdict, &proof.scope) {
        (Verdict::Proved { .. }, Some(scope)) => phrase!("proved for {scope}", scope = inline_phrase(scope)),
        (Verdict::Refuted { counterexample, .. }, _) => {
            phrase!("{checked}, but false at {state}", checked, state = inline(&counterexample.to_string()))
        }
        _ => phrase!("{checked}, and not proved", checked),
    }
}

/// The steps of the argument, which all the proofs of one game share.
pub(super) fn argument(proof: &Proof, has_parts: bool) -> Option<[Phrase; 3]> {
    let Verdict::Proved { measure } = &proof.verdict else { return None };
    let measure = inline(measure);
    let ends = match has_parts {
        _ if measure.is_empty() => phrase!("play ends, as there is no move"),
        true => phrase!("play ends, as each part that a move leaves has a lower `{measure}`", measure),
        false => phrase!("play ends, as every move lowers `{measure}`", measure),
    };
    Some([
        phrase!("the start is among those positions, and no move leaves them"),
        ends,
        phrase!(
            "so by induction, values that follow in each of them from those after its moves are the true ones"
        ),
    ])
}

/// An error for what is false only beyond the positions that were solved, or a note on why it is open.
pub(super) fn message<Why>(trial: &Trial<Why>, what: Phrase) -> Option<Diagnostic> {
    let proof = trial.proof.as_ref().filter(|proof| trial.failures == 0 && limit(proof).is_none())?;
    match &proof.verdict {
        Verdict::Proved { .. } => None,
        Verdict::Open(reason) => Some(reason.clone().into_note(phrase!("not proved"))),
        Verdict::Refuted { counterexample, outcome, grundy } => {
            let there = match (grundy, outcome) {
                (Some(value), _) => phrase!("the Grundy value there is {value}", value = *value),
                (None, Outcome::Win) => phrase!("the player to move wins"),
                (None, Outcome::Lose) => phrase!("the player to move loses"),
                (None, Outcome::Draw) => phrase!("a draw"),
            };
            let error = trial.span.error(phrase!(
                "{what} is false at {state}",
                what,
                state = inline(&counterexample.to_string())
            ));
            let first =
                proof.scope.iter().map(|scope| phrase!("it is the first such position among {scope}", scope));
            let error = first.fold(error.note(there), Diagnostic::note);
            Some(
                error.hint(phrase!(
                    "if no size of the game comes to that position, leave it out with `domain`"
                )),
            )
        }
    }
}
