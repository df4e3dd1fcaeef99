//! An audit's errors and warnings, each at its place.

use super::proofs;
use super::reasons::{Among, trail};
use super::run::Audit;
use super::trial::Witness;
use crate::diag::Diagnostic;
use crate::phrase;
use crate::report::words::inline;
use crate::words::{Control, Phrase};

/// The most findings of one kind that get a message.
const SHOWN: usize = 10;
/// A claim that fails everywhere in more cases than this is likely to be the wrong way round.
const FEW_CASES: usize = 3;

impl Audit<'_> {
    /// Each error, and then each warning. Of many of one kind, the first few stand for the rest.
    pub fn messages(&self) -> Vec<Diagnostic> {
        let mut messages = Vec::from_iter(self.not_icg());
        for claim in &self.claims {
            let Some(witness) = &claim.witness else { continue };
            let fails = Among::cases(&self.subject).fails_in(claim.failures, claim.checked);
            let cause = phrase!("the claim \"{name}\" {fails}", name = inline(&claim.name), fails);
            let mut error = self.with_witness(witness.why.claim.error(cause), witness, witness.why.reasons());
            if claim.failures == claim.checked && claim.checked > FEW_CASES {
                error = error.hint(phrase!("its opposite holds in every one: are `win` and `lose` swapped?"));
            }
            messages.push(error);
        }
        for strategy in &self.strategies {
            let Some(witness) = &strategy.witness else { continue };
            let fails = Among::strategies(&self.subject).fails_in(strategy.failures, strategy.checked);
            let cause = phrase!("the strategy \"{name}\" {fails}", name = inline(&strategy.name), fails);
            messages.push(self.with_witness(strategy.span.error(cause), witness, witness.why.reasons()));
        }
        let of_claims = self
            .claims
            .iter()
            .map(|own| proofs::message(own, phrase!("the claim \"{name}\"", name = inline(&own.name))));
        let of_strategies = self
            .strategies
            .iter()
            .map(|own| proofs::message(own, phrase!("the strategy \"{name}\"", name = inline(&own.name))));
        for message in of_claims.chain(of_strategies).flatten() {
            messages.extend((!messages.contains(&message)).then_some(message));
        }
        for kind in self.findings.chunk_by(|a, b| a.code() == b.code()) {
            messages.extend(kind.iter().take(SHOWN).map(|finding| finding.diagnostic()));
            let more = kind.iter().map(|finding| 1 + finding.more).sum::<usize>().saturating_sub(SHOWN);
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

    fn not_icg(&self) -> Option<Diagnostic> {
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
            [0] => error.note(phrase!("it is the start")),
            [_] => error,
            _ => error.note(phrase!(
                "reached by {way}",
                way = trail(&witness.path, |case| self.subject.label(case))
            )),
        }
    }
}
