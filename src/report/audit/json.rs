//! An audit as one JSON object.

use serde_json::{Value, json};

use super::results::{Check, Icg};
use crate::analysis::audit::canonical::Merging;
use crate::analysis::audit::finding::Finding;
use crate::analysis::audit::run::Audit;
use crate::analysis::prove::{Proof, Verdict};
use crate::analysis::suggest::{Backing, Suggestion};
use crate::base::diag::Span;
use crate::base::words::Voice;
use crate::game::State;
use crate::phrase;

impl Audit<'_> {
    /// With the fields that the manual lists. `spec` is what the host calls the spec. Only messages, reasons and
    /// the names of suggestions depend on the voice.
    pub fn to_json(&self, spec: &str, voice: impl Into<Voice>) -> Value {
        let voice = voice.into();
        let size = self.subject.cases.solution.size();
        let own = &self.subject.model.spec;
        let named = |one: &Suggestion| suggestion(one, &one.name(own, voice.lang()), voice);
        json!({
            "spec": spec,
            "name": own.name,
            "ok": self.ok(),
            "params": own.params().map(|(name, value)| (name, value.to_json())).collect::<Value>(),
            "method": self.subject.cases.solution.method(),
            "positions": size.map(|size| size.positions),
            "moves": size.map(|size| size.moves),
            "icg": size.map(|_| icg(&self.icg())),
            "claims": self.claims().iter().map(|one| claim(one, voice)).collect::<Value>(),
            "strategies": self.strategies().iter().map(|one| check(one, voice)).collect::<Value>(),
            "canonical": self.mergings.iter().map(merging).collect::<Value>(),
            "findings": self.findings.iter().map(|one| finding(one, voice)).collect::<Value>(),
            "suggestions_complete": self.suggestions.as_ref().map(|_| self.suggestions_limit.is_none()),
            "suggestions": self.suggestions().map(|found| found.iter().map(named).collect::<Value>()),
        })
    }
}

fn states(states: &[State]) -> Value {
    states.iter().map(State::to_json).collect()
}

pub(super) fn icg(icg: &Icg) -> Value {
    json!({
        "holds": icg.holds(),
        "impartial": icg.partisan.is_none(),
        "acyclic": icg.cycle.is_none(),
        "no_draws": icg.draw.is_none(),
        "no_scores": !icg.has_scores,
        "partisan": icg.partisan.as_ref().map(State::to_json),
        "cycle": icg.cycle.as_deref().map(states),
        "draw": icg.draw.as_ref().map(State::to_json),
    })
}

pub(super) fn check(check: &Check, voice: Voice) -> Value {
    let counterexample = check.counterexample.as_ref().map(|example| {
        let reasons: Vec<String> = example.reasons.iter().map(|reason| reason.say(voice)).collect();
        json!({"state": example.state.to_json(), "path": states(&example.path), "reason": reasons.join("; ")})
    });
    let mut json = json!({"name": check.name, "checked": check.checked, "failures": check.failures, "counterexample": counterexample});
    if let Some(proof) = &check.proof {
        json["proof"] = proof.to_json(voice);
    }
    json
}

pub(super) fn claim(claim: &Check, voice: Voice) -> Value {
    let mut json = check(claim, voice);
    json["skipped"] = claim.skipped.into();
    if let Some(example) = &claim.counterexample {
        json["counterexample"]["values"] =
            example.values.iter().map(|(piece, value)| (piece, value.to_json())).collect();
    }
    json
}

fn merging(merging: &Merging) -> Value {
    json!({"holds": merging.holds, "checked": merging.review.positions, "complete": merging.review.shortfall.is_none()})
}

pub(super) fn finding(finding: &Finding, voice: Voice) -> Value {
    json!({
        "code": finding.code(),
        "severity": if finding.kind.is_error() { "error" } else { "warning" },
        "message": finding.kind.cause().say(voice),
        "file": finding.span.as_ref().map(Span::file),
        "line": finding.span.as_ref().map(Span::line),
        "more": finding.more,
    })
}

fn suggestion(suggestion: &Suggestion, name: &str, voice: Voice) -> Value {
    let other = |other: &Backing| json!({"params": other.params, "checked": other.checked});
    json!({
        "name": name,
        "if": suggestion.condition,
        "holds": suggestion.holds,
        "guess": suggestion.is_guess(),
        "checked": suggestion.checked,
        "fails_with": suggestion.fails_with,
        "proof": suggestion.proof.as_ref().map(|proof| proof.to_json(voice)),
        "others": suggestion.others.iter().map(other).collect::<Value>(),
        "other_games": suggestion.other_games,
    })
}

impl Proof {
    /// As it is in an audit's JSON.
    pub fn to_json(&self, voice: impl Into<Voice>) -> Value {
        let voice = voice.into();
        let scope = self.scope.as_ref().map(|scope| scope.say(voice));
        let mut json = json!({
            "verdict": null,
            "scope": scope,
            "free": self.free,
            "any_length": self.any_length,
            "move": self.argument.as_ref().and_then(|argument| argument.winning_move()).map(|rule| rule.say(voice)),
            "counterexample": null,
            "reason": null,
        });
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
