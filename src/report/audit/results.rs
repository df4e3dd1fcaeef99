//! An audit's results as data, with whole states in place of the numbers of cases.

use crate::analysis::audit::claims::Evidence;
use crate::analysis::audit::finding::Finding;
use crate::analysis::audit::run::Audit;
use crate::analysis::audit::trial::{Trial, Witness};
use crate::analysis::prove::Proof;
use crate::analysis::suggest::Suggestion;
use crate::base::words::Phrase;
use crate::expr::Value;
use crate::game::State;

/// How one claim or strategy fared.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// Its name in the spec.
    pub name: String,
    /// Whether it is a claim whose `when` is false.
    pub skipped: bool,
    /// How many positions, or single parts, it was checked on.
    pub checked: usize,
    /// In how many of them it fails.
    pub failures: usize,
    /// The simplest of those.
    pub counterexample: Option<Counterexample>,
    /// What is known of it at every size, if that was asked.
    pub proof: Option<Proof>,
}

/// A position in which a claim or a strategy fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The position.
    pub state: State,
    /// A shortest way to it from a root, with both ends.
    pub path: Vec<State>,
    /// The pieces of a claim that decided it, as they are written, and their values.
    pub values: Vec<(String, Value)>,
    /// Why it fails there.
    pub reasons: Vec<Phrase>,
}

/// A witness against each condition of an impartial combinatorial game that does not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Icg {
    /// A position that is not the same for both players.
    pub partisan: Option<State>,
    /// Positions that each have a move to the next, and the last to the first.
    pub cycle: Option<Vec<State>>,
    /// A drawn position.
    pub draw: Option<State>,
    /// Whether it is played for points, and not for the last move.
    pub has_scores: bool,
}

impl Icg {
    /// Whether the game is one.
    pub fn holds(&self) -> bool {
        self.partisan.is_none() && self.cycle.is_none() && self.draw.is_none() && !self.has_scores
    }
}

impl Audit<'_> {
    /// Whether the game was too large, so that a search solved just its start. Only its claims were then checked.
    pub fn is_start_only(&self) -> bool {
        self.subject.is_start_only()
    }

    /// Whether the game is an impartial combinatorial game. It says nothing [if only the start was solved](Self::is_start_only).
    pub fn icg(&self) -> Icg {
        let state = |node: u32| self.subject.cases.solution.graph().map(|graph| graph.state(node));
        Icg {
            partisan: self.icg.bias.as_ref().map(|bias| bias.state.clone()),
            cycle: self
                .icg
                .cycle
                .as_ref()
                .and_then(|cycle| cycle.nodes.iter().map(|&node| state(node)).collect()),
            draw: self.icg.draw.and_then(state),
            has_scores: self.icg.has_scores,
        }
    }

    /// The spec's claims, in order.
    pub fn claims(&self) -> Vec<Check> {
        let example = |witness: &Witness<Evidence>| {
            let values =
                witness.why.values.iter().map(|seen| (seen.span.text().to_owned(), seen.value.clone()));
            Counterexample { values: values.collect(), ..self.counterexample(witness, witness.why.reasons()) }
        };
        self.claims.iter().map(|claim| check(claim, example)).collect()
    }

    /// The spec's strategies, in order.
    pub fn strategies(&self) -> Vec<Check> {
        let checked = self.strategies.iter();
        checked
            .map(|strategy| check(strategy, |witness| self.counterexample(witness, witness.why.reasons())))
            .collect()
    }

    /// All else that is wrong or odd, the errors first.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The formulas that were found, or `None` if none were looked for.
    pub fn suggestions(&self) -> Option<&[Suggestion]> {
        self.suggestions.as_deref()
    }

    fn counterexample<Why>(&self, witness: &Witness<Why>, reasons: Vec<Phrase>) -> Counterexample {
        let state = |&case: &u32| self.subject.cases.state(case);
        let path = witness.path.iter().map(state).collect();
        Counterexample { state: state(&witness.case), path, values: Vec::new(), reasons }
    }
}

fn check<Why>(trial: &Trial<Why>, example: impl Fn(&Witness<Why>) -> Counterexample) -> Check {
    Check {
        name: trial.name.clone(),
        skipped: trial.skipped.is_some(),
        checked: trial.checked,
        failures: trial.failures,
        counterexample: trial.witness.as_ref().map(example),
        proof: trial.proof.clone(),
    }
}
