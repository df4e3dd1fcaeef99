//! What came of trying to prove something.

use serde_json::{Value, json};

use crate::base::diag::Diagnostic;
use crate::base::words::{Phrase, Voice};
use crate::game::{Outcome, State};
use crate::phrase;

/// What is known of a claim or a strategy at every size.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof {
    /// Whether it holds.
    pub verdict: Verdict,
    /// The positions that it is about, in words, if they could be told.
    pub scope: Option<Phrase>,
}

/// Whether something holds in every position of a scope.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// It does.
    #[non_exhaustive]
    Proved {
        /// An expression that every move lowers, which is why play ends.
        measure: String,
    },
    /// It does not.
    #[non_exhaustive]
    Refuted {
        /// The first position in which it fails.
        counterexample: State,
        /// The outcome there.
        outcome: Outcome,
        /// The Grundy value there, if that was needed.
        grundy: Option<i128>,
    },
    /// Neither could be shown, for this reason.
    Open(Diagnostic),
}

impl Proof {
    /// Whether it holds in every position of the scope.
    pub fn is_proved(&self) -> bool {
        matches!(self.verdict, Verdict::Proved { .. })
    }

    /// Whether it has a counterexample.
    pub fn is_refuted(&self) -> bool {
        matches!(self.verdict, Verdict::Refuted { .. })
    }

    /// As it is in an audit's JSON.
    pub fn to_json(&self, voice: impl Into<Voice>) -> Value {
        let voice = voice.into();
        let scope = self.scope.as_ref().map(|scope| scope.say(voice));
        let mut json = json!({"verdict": null, "scope": scope, "counterexample": null, "reason": null});
        match &self.verdict {
            Verdict::Proved { measure } => {
                json["verdict"] = "proved".into();
                json["measure"] = measure.as_str().into();
            }
            Verdict::Refuted { counterexample, .. } => {
                json["verdict"] = "refuted".into();
                json["counterexample"] = counterexample.to_json();
            }
            Verdict::Open(reason) => {
                let placed = reason.span().map(|span| {
                    phrase!("line {line} of {file}", line = span.line() as u64, file = span.file())
                });
                json["verdict"] = "open".into();
                json["reason"] = placed
                    .map_or(reason.cause().clone(), |place| place.then(reason.cause().clone()))
                    .say(voice)
                    .into();
            }
        }
        json
    }
}
