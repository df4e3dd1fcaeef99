//! Looks for a formula for the losing positions, and one for the Grundy values.
//!
//! Formulas are fitted to a larger instance of the game, where there is one. One is kept only if the values that it
//! explains hold far more information than it takes to write, and it then holds on every position of both.

mod fit;
mod instances;
mod terms;

use fit::{Formula, Sample, Target};
use instances::Instance;
use terms::Vocabulary;

use super::claims;
use super::subject::Subject;
use crate::compile::Model;
use crate::diag::Result;
use crate::expr::{self, Code, Expr};
use crate::phrase;
use crate::prove::{Proof, Prover, Statement};
use crate::spec::{Spec, quoted};
use crate::words::Lang;

/// The most formulas for one target that are checked on every position, the simplest first.
const CHECKED: usize = 8;

/// A claim that was found to hold.
#[derive(Clone, Debug)]
pub struct Suggestion {
    target: Target,
    /// Its `if`, which leaves out the small exceptions.
    pub condition: Option<String>,
    /// Its `holds`.
    pub holds: String,
    /// How many positions of the game itself back it.
    pub checked: usize,
    /// The other sizes of the game that back it.
    pub others: Vec<Backing>,
    /// What is known of it at every size, unless it is about the start alone.
    pub proof: Option<Proof>,
}

/// The game with other parameters, in which a suggestion holds too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Backing {
    /// Those that differ, as `n = 25, m = 4`.
    pub params: String,
    /// How many positions it was checked on there.
    pub checked: usize,
}

impl Suggestion {
    /// A name that none of the spec's claims has.
    pub(super) fn name(&self, spec: &Spec, lang: Lang) -> String {
        let base = match self.target {
            Target::Lose => phrase!("The losing positions").say(lang),
            Target::Grundy => phrase!("The Grundy values").say(lang),
        };
        let mut names = [base.clone()].into_iter().chain((2..).map(|number| format!("{base} {number}")));
        names.find(|name| spec.claims.iter().all(|claim| claim.name != *name)).unwrap_or_default()
    }

    /// The lines to paste under `claims`, without their indentation.
    pub(super) fn yaml(&self, spec: &Spec, lang: Lang) -> Vec<String> {
        let (name, holds) = (self.name(spec, lang), quoted(&self.holds));
        match &self.condition {
            Some(condition) => {
                vec![format!("{name}:"), format!("  if: {}", quoted(condition)), format!("  holds: {holds}")]
            }
            None => vec![format!("{name}: {holds}")],
        }
    }
}

fn parse(text: &str) -> Result<Expr> {
    expr::parse(&Code::detached("a suggestion", text), &mut Vec::new())
}

/// Adds to `found` as it goes, so that a limit loses nothing.
pub(super) fn suggest(subject: &Subject<'_>, found: &mut Vec<Suggestion>) -> Result<()> {
    if let Some(vocabulary) = Vocabulary::of_state(subject) {
        let larger = instances::larger(subject)?;
        let solved = larger.as_ref().map(|larger| larger.solve(subject)).transpose()?.flatten();
        let others: Vec<(String, Subject<'_>)> = larger.iter().map(Instance::describe).zip(solved).collect();
        // A position that both instances have must count only once as evidence.
        let sample = Sample::of_cases(others.first().map_or(subject, |larger| &larger.1), &vocabulary)?;
        for target in [Target::Lose, Target::Grundy] {
            let formulas = fit::formulas(&sample, &vocabulary, target);
            found.extend(first_that_holds(subject, &others, target, formulas)?);
        }
    }
    if found.is_empty() {
        found.extend(of_starts(subject)?);
    }
    // A term that was stopped looks like one that fails.
    subject.search.check_stop()
}

fn first_that_holds(
    subject: &Subject<'_>,
    others: &[(String, Subject<'_>)],
    target: Target,
    formulas: Vec<Formula>,
) -> Result<Option<Suggestion>> {
    'formulas: for Formula { condition, holds, .. } in formulas.into_iter().take(CHECKED) {
        let (test, claim) = (condition.as_deref().map(parse).transpose()?, parse(&holds)?);
        let backing = |subject: &Subject<'_>| backing(subject, test.as_ref(), &claim);
        let Some(checked) = backing(subject)?.filter(|&count| count > 0) else { continue };
        let mut backers = Vec::new();
        for (name, other) in others {
            let Some(count) = backing(other)? else { continue 'formulas };
            backers.push(Backing { params: name.clone(), checked: count });
        }
        // A formula that names a parameter must not do so by coincidence.
        for varied in instances::varied(subject.model, others.first().map(|other| other.1.model), &claim) {
            let Some(other) = varied.solve(subject)? else { continue 'formulas };
            let Some(count) = backing(&other)? else { continue 'formulas };
            backers.push(Backing { params: varied.describe(), checked: count });
        }
        let statement = Statement { condition: test.as_ref(), holds: &claim };
        let proof = Prover::new(subject.model, &subject.cases, vec![statement], subject.search).statement(0);
        return Ok(Some(Suggestion {
            target,
            condition,
            holds,
            checked,
            others: backers,
            proof: Some(proof),
        }));
    }
    Ok(None)
}

/// How many cases a claim was checked on, if it holds on them all.
fn backing(subject: &Subject<'_>, condition: Option<&Expr>, holds: &Expr) -> Result<Option<usize>> {
    let tally = claims::tally(subject, &[(condition, holds)]).ok().and_then(|mut tallies| tallies.pop());
    subject.search.check_stop()?;
    Ok(tally.filter(|tally| tally.failed.is_empty()).map(|tally| tally.checked))
}

/// Where no formula fits every position, one may still say for which sizes the start loses.
fn of_starts(subject: &Subject<'_>) -> Result<Option<Suggestion>> {
    let Some((name, starts)) = instances::starts(subject)? else { return Ok(None) };
    let vocabulary = Vocabulary::of_parameter(&name);
    let (at_start, models) = (parse("at_start")?, || {
        starts.iter().map(|start| -> (&Model, _) { (&start.0.model, start.1.clone()) })
    });
    let sample = Sample::of_starts(models(), &vocabulary)?;
    for Formula { condition, holds, .. } in
        fit::formulas(&sample, &vocabulary, Target::Lose).into_iter().take(CHECKED)
    {
        // The sample is all of the starts, so only the game's own is left to check.
        let test = condition.as_deref().map(parse).transpose()?;
        let applies =
            |model: &Model| test.as_ref().is_none_or(|test| model.holds_of_params(test).unwrap_or(false));
        if applies(subject.model) && backing(subject, Some(&at_start), &parse(&holds)?)?.is_some() {
            let sizes: Vec<_> = models()
                .filter(|start| applies(start.0))
                .map(|start| &start.0.spec.params[&name].value)
                .collect();
            let range = sizes.first().zip(sizes.last()).map(|(first, last)| Backing {
                params: format!("{name} = {first}..{last}"),
                checked: sizes.len(),
            });
            let condition =
                Some(condition.map_or("at_start".to_owned(), |bound| format!("at_start and {bound}")));
            return Ok(Some(Suggestion {
                target: Target::Lose,
                condition,
                holds,
                checked: 1,
                others: Vec::from_iter(range),
                proof: None,
            }));
        }
    }
    Ok(None)
}
