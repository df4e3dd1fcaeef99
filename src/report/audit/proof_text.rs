//! What came of a proof, in words.

use crate::analysis::audit::proofs::limit;
use crate::analysis::audit::trial::Trial;
use crate::analysis::prove::{Proof, Verdict};
use crate::base::diag::Diagnostic;
use crate::base::words::Phrase;
use crate::game::Outcome;
use crate::phrase;
use crate::report::words::{inline, inline_phrase};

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
