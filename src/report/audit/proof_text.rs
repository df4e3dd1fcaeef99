//! What came of a proof, in words.

use super::argument::Told;
use crate::analysis::audit::proofs::limit;
use crate::analysis::audit::run::Audit;
use crate::analysis::audit::trial::Trial;
use crate::analysis::prove::{Proof, Verdict};
use crate::base::diag::Diagnostic;
use crate::base::words::{Phrase, Voice};
use crate::phrase;
use crate::report::outline::{Block, INDENT};
use crate::report::words::{inline, inline_phrase, meaning};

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

/// The argument from which a reader learns most, if anything was proved.
pub(super) fn outline(audit: &Audit<'_>, voice: Voice) -> Vec<Block> {
    let claims = audit.claims.iter().map(|claim| (&claim.name, &claim.proof));
    let all = claims.chain(audit.strategies.iter().map(|strategy| (&strategy.name, &strategy.proof)));
    let arguments = all.filter_map(|(name, proof)| Some((name, proof.as_ref()?.argument.as_ref()?)));
    let Some((name, argument)) = arguments.min_by_key(|(_, argument)| argument.rank()) else {
        return Vec::new();
    };
    let Told { opening, steps, closing } = argument.told(&audit.subject.model.spec);
    let line =
        |mark: String, text: Phrase| Block::Item { indent: INDENT, mark, kind: None, text: text.say(voice) };
    let mut blocks = vec![Block::heading(phrase!("Proof of \"{name}\":", name = inline(name)), voice)];
    blocks.extend(opening.map(|text| line(String::new(), text)));
    for (step, number) in steps.into_iter().zip(1..) {
        let mark = format!("{number}. ");
        let example =
            step.example.map(|example| line(" ".repeat(mark.len()), phrase!("Example: {example}", example)));
        blocks.extend([line(mark, step.text)].into_iter().chain(example));
    }
    blocks.extend(closing.map(|text| line(String::new(), text)));
    blocks
}

/// An error for what is false only beyond the positions that were solved, or a note on why it is open.
pub(super) fn message<Why>(trial: &Trial<Why>, what: Phrase) -> Option<Diagnostic> {
    let proof = trial.proof.as_ref().filter(|proof| trial.failures == 0 && limit(proof).is_none())?;
    match &proof.verdict {
        Verdict::Proved { .. } => None,
        Verdict::Open(reason) => Some(reason.clone().into_note(phrase!("not proved"))),
        Verdict::Refuted { counterexample, outcome, grundy } => {
            let there = match *grundy {
                Some(value) => phrase!("the Grundy value there is {value}", value),
                None => meaning(*outcome),
            };
            let error = trial.span.error(phrase!(
                "{what} is false at {state}",
                what,
                state = inline(&counterexample.to_string())
            ));
            let first =
                proof.scope.iter().map(|scope| phrase!("it is the first such position among {scope}", scope));
            let error = first.fold(error.note(there), Diagnostic::note);
            Some(error.hint(phrase!(
                "if no size of the game comes to that position, leave it out with `domain`, which must give every bound, even `>= 0`"
            )))
        }
    }
}
