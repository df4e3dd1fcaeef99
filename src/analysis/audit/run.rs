//! Runs every check.

use super::against::{Against, DrawingCheck, is_drawing};
use super::canonical::Merging;
use super::claims::Evidence;
use super::finding::Finding;
use super::icg::Conditions;
use super::kind::FindingKind;
use super::strategies::Fault;
use super::subject::Subject;
use super::trial::Trial;
use super::{against, canonical, claims, lint, marks, proofs, strategies};
use crate::analysis::prove::Proof;
use crate::analysis::suggest;
use crate::analysis::suggest::Suggestion;
use crate::base::diag::{Diagnostic, Result};
use crate::compile::Model;
use crate::expr::{Expr, Expression, Kind};
use crate::game::Structure;
use crate::phrase;
use crate::solve::{self, Instance, Method, Need};
use crate::spec::Claim;

/// What an audit asks beyond the spec's own claims.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How to solve the game.
    pub method: Method,
    /// Warnings fail too.
    pub strict: bool,
    /// A game that is not an impartial combinatorial game fails.
    pub require_icg: bool,
    /// Look for formulas to claim.
    pub suggest: bool,
    /// What a drawing leaves out is no error.
    pub partial: bool,
    /// Settle claims and strategies for every size.
    pub prove: bool,
}

/// All that an audit found.
pub struct Audit<'m> {
    pub(crate) subject: Subject<'m>,
    pub(crate) options: Options,
    pub(crate) icg: Conditions,
    pub(crate) claims: Vec<Trial<Evidence>>,
    pub(crate) strategies: Vec<Trial<Fault>>,
    /// How far each `canonical` was checked.
    pub(crate) mergings: Vec<Merging>,
    pub(crate) comparison: Option<DrawingCheck>,
    pub(crate) suggestions: Option<Vec<Suggestion>>,
    /// What cut the search for suggestions short.
    pub(crate) suggestions_limit: Option<Diagnostic>,
    pub(crate) findings: Vec<Finding>,
}

impl<'m> Audit<'m> {
    /// Of `model` and `against`, one is a drawing to compare with the other's rules.
    pub(crate) fn new(
        instance: &'m Instance,
        against: Option<&Against<'_>>,
        options: Options,
        terms: &[Expression],
    ) -> Result<Self> {
        let model = &instance.model;
        let leads = suggest::leads(model, terms)?;
        let asks_more =
            against.is_some() || !leads.is_empty() || options.suggest || options.prove || options.require_icg;
        let subject =
            Subject::new(instance, method(model, options), need_of_start(model).filter(|_| !asks_more))?;
        let mut findings = Vec::new();
        let mut claims = claims::check(&subject, &mut findings)?;
        let mut strategies = strategies::check(&subject)?;
        let mergings = canonical::check(&subject, &mut findings)?;
        let unsound = subject.cases.solution.first_unsound()?;
        findings.extend(unsound.map(|state| Finding::new(FindingKind::SolverMark(state.to_string()))));
        let comparison = against
            .map(|other| against::compare(&subject, other, options.partial, &mut findings))
            .transpose()?;
        // The rules decide a drawing's marks and roots, and its arrows alone may not: think of misère play.
        match against.map(|against| against.other).filter(|other| is_drawing(&model.spec, &other.spec)) {
            Some(rules) => solve::check(&rules.structure, false, &instance.search)?,
            None => {
                findings.extend(marks::of_drawing(&subject)?);
                findings.extend(lint::unreachable(model));
            }
        }
        findings.extend(lint::check(&subject)?);
        findings.sort_by_key(|finding| !finding.kind.is_error());
        let icg = Conditions::new(&subject)?;
        if options.prove {
            proofs::add(&subject, &mergings, &mut claims, &mut strategies);
            // A claim about larger positions alone is no slip if it was settled for them.
            let is_settled = |name: &str| claims.iter().any(|claim| claim.name == name && claim.is_settled());
            findings.retain(
                |finding| !matches!(&finding.kind, FindingKind::ClaimNowhere(name) if is_settled(name)),
            );
        }
        let mut suggestions = (options.suggest || !leads.is_empty()).then(Vec::new);
        let is_meant = mergings.iter().all(|merging| merging.review.fault.is_none());
        let searched = match &mut suggestions {
            Some(found) if is_meant => suggest::suggest(instance, &subject.cases, &leads, found),
            _ => Ok(()),
        };
        let suggestions_limit = match searched {
            Ok(()) => None,
            Err(limit) if limit.is_limit() => {
                Some(limit.note(phrase!("the audit is whole: only the search for formulas was cut short")))
            }
            Err(error) => return Err(error),
        };
        Ok(Self {
            subject,
            options,
            icg,
            claims,
            strategies,
            mergings,
            comparison,
            suggestions,
            suggestions_limit,
            findings,
        })
    }

    /// The limit that cut a proof, or the search for suggestions, short. Every check was still made.
    pub fn limit(&self) -> Option<&Diagnostic> {
        self.proofs().find_map(proofs::limit).or(self.suggestions_limit.as_ref())
    }

    pub(crate) fn proofs(&self) -> impl Iterator<Item = &Proof> {
        let of_claims = self.claims.iter().flat_map(|claim| &claim.proof);
        of_claims.chain(self.strategies.iter().flat_map(|strategy| &strategy.proof))
    }

    /// Whether the audit passes.
    pub fn ok(&self) -> bool {
        self.errors() == 0 && !(self.options.strict && self.warnings() > 0)
    }

    /// How many checks failed.
    pub fn errors(&self) -> usize {
        let failed = self.claims.iter().filter(|claim| claim.fails()).count()
            + self.strategies.iter().filter(|strategy| strategy.fails()).count();
        failed + self.count(true) + usize::from(self.options.require_icg && !self.icg.holds())
    }

    /// How many things are allowed, and are most often slips.
    pub fn warnings(&self) -> usize {
        self.count(false)
    }

    fn count(&self, errors: bool) -> usize {
        let findings = self.findings.iter().filter(|finding| finding.kind.is_error() == errors);
        findings.map(Finding::count).sum()
    }
}

/// The claims of a `sum` range over whole positions, so they need its whole graph unless they ask only for the start.
fn method(model: &Model, options: Options) -> Method {
    let only_at_start = model.spec.claims.iter().all(|claim| claim.condition.as_ref().is_some_and(is_start));
    if matches!(model.structure, Structure::Sum { .. }) && !only_at_start {
        Method::WholeGraph
    } else {
        options.method
    }
}

fn is_start(test: &Expr) -> bool {
    test.is_name("at_start")
}

fn is_at_start(claim: &Claim) -> bool {
    claim.condition.as_ref().is_some_and(|test| match &test.kind {
        Kind::Logic(true, tests) => tests.iter().any(is_start),
        _ => is_start(test),
    })
}

/// What the claims that apply read, if there are some, and the spec states nothing about any other position.
fn need_of_start(model: &Model) -> Option<Need> {
    let applies =
        |claim: &&Claim| claim.when.as_ref().is_none_or(|when| model.holds_of_params(when).unwrap_or(true));
    let claims = model.spec.claims.iter().filter(applies);
    let tests = claims.clone().flat_map(|claim| claim.condition.iter().chain([&claim.holds]));
    let need = tests.map(|test| Need::of_query(model, test)).max();
    need.filter(|_| model.spec.strategies.is_empty() && claims.into_iter().all(is_at_start))
}
