//! Checks claims on every case, and gathers the values that decide a counterexample.

use super::among::Among;
use super::finding::Finding;
use super::kind::FindingKind;
use super::subject::Subject;
use super::trial::{Trial, Witness};
use crate::analysis::named_move::NamedMove;
use crate::base::diag::{Result, Span};
use crate::compile::{Model, Query};
use crate::expr::{Clause, Expr, Kind, Value};
use crate::game::{Facts, Outcome};
use crate::spec::Claim;

/// The most values that are shown for one counterexample.
const VALUES: usize = 8;

/// Why a claim is false in one case.
pub(crate) struct Evidence {
    /// The whole of what should hold.
    pub claim: Span,
    pub values: Vec<Seen>,
    pub facts: Facts,
    /// Whether the game is over there.
    pub is_end: bool,
    /// Whether only a search has solved it, which names no move.
    pub is_searched: bool,
    /// In a game played for points, it is the best move whoever wins.
    pub winning: Option<NamedMove>,
}

/// A piece of a claim, and its value.
pub(crate) struct Seen {
    pub span: Span,
    pub value: Value,
    /// For the body of an `all` or `any`, the values of the loop variables that decided it.
    pub given: Vec<(String, Value)>,
}

#[derive(Clone, Default)]
pub(crate) struct Tally {
    pub checked: usize,
    pub failed: Vec<u32>,
}

impl Tally {
    pub fn add(&mut self, other: Tally) {
        self.checked += other.checked;
        self.failed.extend(other.failed);
    }
}

pub(crate) fn check(subject: &Subject<'_>, findings: &mut Vec<Finding>) -> Result<Vec<Trial<Evidence>>> {
    let (claims, mut skipped, mut tests) = (&subject.model.spec.claims, Vec::new(), Vec::new());
    for claim in claims {
        let applies = claim.when.as_ref().map_or(Ok(true), |when| subject.model.holds_of_params(when))?;
        skipped.push(claim.when.as_ref().filter(|_| !applies).map(|when| when.span.clone()));
        tests.extend(applies.then_some((claim.condition.as_ref(), &claim.holds)));
    }
    let (mut tallies, mut checks) = (tally(subject, &tests)?.into_iter(), Vec::new());
    for (claim, skipped) in claims.iter().zip(skipped) {
        let mut tally = if skipped.is_none() { tallies.next().unwrap_or_default() } else { Tally::default() };
        let of_parts = subject.simplest(&tally.failed);
        let at_start = if skipped.is_none() { at_whole_start(subject, claim)? } else { Tally::default() };
        let among = if at_start.checked > 0 { Among::Positions } else { Among::cases(subject) };
        tally.add(at_start);
        if let Some(condition) = claim.condition.as_ref().filter(|_| skipped.is_none() && tally.checked == 0)
        {
            findings.push(Finding::at(&condition.span, FindingKind::ClaimNowhere(claim.name.clone())));
        }
        let simplest = of_parts.or(tally.failed.last().copied());
        checks.push(Trial {
            name: claim.name.clone(),
            among,
            span: claim.span.clone(),
            skipped,
            checked: tally.checked,
            failures: tally.failed.len(),
            witness: simplest.map(|case| witness(subject, claim, case)).transpose()?,
            proof: None,
        });
    }
    Ok(checks)
}

/// A claim that reads `at_start` is also checked on a start of several parts, which is none of the cases.
fn at_whole_start(subject: &Subject<'_>, claim: &Claim) -> Result<Tally> {
    let (model, cases) = (subject.model, &subject.cases);
    let mut tests = claim.condition.iter().chain([&claim.holds]);
    let Some(start) =
        cases.whole_start().filter(|_| tests.any(|test| test.free_names().contains(&"at_start")))
    else {
        return Ok(Tally::default());
    };
    let holds = |test: &Expr| {
        model.start_condition(test)?.runner().holds(cases.key(0), &cases.facts_without_count(start))
    };
    if !claim.condition.as_ref().map_or(Ok(true), holds)? {
        return Ok(Tally::default());
    }
    Ok(Tally { checked: 1, failed: Vec::from_iter((!holds(&claim.holds)?).then_some(start)) })
}

/// Runs each test, an `if` and a `holds`, on every case. They share one pass.
pub(crate) fn tally(subject: &Subject<'_>, tests: &[(Option<&Expr>, &Expr)]) -> Result<Vec<Tally>> {
    let (model, cases, mut all) = (subject.model, &subject.cases, vec![Tally::default(); tests.len()]);
    if tests.is_empty() {
        return Ok(all);
    }
    let compile = |&(condition, holds): &(Option<&Expr>, &Expr)| {
        Ok((condition.map(|test| model.condition(test)).transpose()?, model.condition(holds)?))
    };
    let queries: Vec<(Option<Query>, Query)> = tests.iter().map(compile).collect::<Result<_>>()?;
    let runners = || -> Vec<_> {
        queries
            .iter()
            .map(|(condition, holds)| (condition.as_ref().map(Query::runner), holds.runner()))
            .collect()
    };
    let exprs = || tests.iter().flat_map(|&(condition, holds)| condition.into_iter().chain([holds]));
    if exprs().any(|expr| model.reads_values(expr)) {
        cases.appraise(&subject.search)?;
    }
    let counts = exprs().flat_map(Expr::free_names).any(|name| name == "winning_moves");
    let runs = subject.search.scan(cases.len(), runners, |runners, tallies: &mut Vec<Tally>, case| {
        tallies.resize_with(runners.len(), Tally::default);
        let key = cases.key(case);
        let facts = cases.facts(case, counts)?;
        for ((condition, holds), tally) in runners.iter_mut().zip(tallies) {
            if condition.as_mut().map_or(Ok(true), |condition| condition.holds(key, &facts))? {
                tally.checked += 1;
                tally.failed.extend((!holds.holds(key, &facts)?).then_some(case));
            }
        }
        Ok(())
    })?;
    for run in runs {
        all.iter_mut().zip(run).for_each(|(sum, tally)| sum.add(tally));
    }
    Ok(all)
}

fn witness(subject: &Subject<'_>, claim: &Claim, case: u32) -> Result<Witness<Evidence>> {
    let (cases, facts) = (&subject.cases, subject.cases.facts(case, true)?);
    // A piece that the claim did not reach may well fail, and is then left out.
    let is_whole_start = cases.whole_start() == Some(case);
    let (query, key): (fn(_, &_) -> _, _) = match is_whole_start {
        true => (Model::start_query, cases.key(0)),
        false => (Model::query, cases.key(case)),
    };
    let value = |expr: &Expr| query(subject.model, expr).ok()?.runner().value(key, &facts).ok();
    let mut values = Vec::new();
    gather(&claim.holds, &value, &mut values);
    let state = cases.state(case);
    let mut known: Vec<String> = state.variables().iter().map(|(name, _)| name.to_string()).collect();
    values.retain(|seen| {
        known.push(seen.span.text().to_owned());
        !known[..known.len() - 1].contains(&known[known.len() - 1])
    });
    values.truncate(VALUES);
    let has_a_good_move = facts.outcome == Outcome::Win || facts.is_for_points();
    let winning = if has_a_good_move { subject.best_move(case)? } else { None };
    let is_end = !is_whole_start && cases.graph().is_some_and(|graph| graph.degree(case) == 0);
    let why = Evidence {
        claim: claim.holds.span.clone(),
        values,
        facts,
        is_end,
        is_searched: subject.is_start_only(),
        winning,
    };
    Ok(Witness { case, path: subject.path_to(case)?, why })
}

/// Adds the sides of a comparison, the arms of `and`, `or` and `not`, and so on down through them.
fn gather(expr: &Expr, value: &dyn Fn(&Expr) -> Option<Value>, values: &mut Vec<Seen>) {
    let inner = match &expr.kind {
        Kind::Compare(..) | Kind::Logic(..) | Kind::Not(_) => expr.children(),
        Kind::Choice(three) => {
            vec![&three[0], &three[if value(&three[0]).is_some_and(|test| test.is_truthy()) { 1 } else { 2 }]]
        }
        _ => return values.extend(deciding_item(expr, value)),
    };
    for inner in inner.into_iter().filter(|inner| !inner.free_names().is_empty()) {
        if let Some(found) = (values.len() < 2 * VALUES).then(|| value(inner)).flatten() {
            values.push(Seen { span: inner.span.clone(), value: found, given: Vec::new() });
            gather(inner, value, values);
        }
    }
}

/// The first item that makes an `all(…)` false or an `any(…)` true.
fn deciding_item(expr: &Expr, value: &dyn Fn(&Expr) -> Option<Value>) -> Option<Seen> {
    let Kind::Call(call) = &expr.kind else { return None };
    let ("all" | "any", [Expr { kind: Kind::Comprehension(item, clauses), .. }]) =
        (&*call.name, &call.args[..])
    else {
        return None;
    };
    let (made, decides) = (|kind| Expr::new(kind, expr.span.clone()), call.name == "any");
    let patterns = clauses.iter().filter_map(|clause| match clause {
        Clause::For(pattern, _) => Some(pattern.names()),
        Clause::If(_) => None,
    });
    let names: Vec<&str> = patterns.flatten().filter(|&name| name != "_").collect();
    let test = if decides { (**item).clone() } else { made(Kind::Not(item.clone())) };
    let tuple = made(Kind::List(names.iter().map(|name| Expr::name(name, &expr.span)).collect()));
    let found = value(&made(Kind::Comprehension(tuple.into(), [clauses, &[Clause::If(test)][..]].concat())))?;
    let given = names.iter().map(|name| name.to_string()).zip(found.as_list()?.first()?.as_list()?.to_vec());
    Some(Seen { span: item.span.clone(), value: Value::Bool(decides), given: given.collect() })
}
