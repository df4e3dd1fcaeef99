//! Compares each position of a game without its `canonical` with its form in the game that has it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::partly::{Former, sparing};
use super::walk::{Walk, walk};
use crate::base::diag::Result;
use crate::base::limits::{SIDE_MOVES, SIDE_POSITIONS, STATE_CHARACTERS};
use crate::base::words::shorten;
use crate::game::{Change, Comparison, Facts, Merge, Shortfall, State, Structure};
use crate::solve::Search;
use crate::solve::graph::store::Store;
use crate::solve::solution::Cases;
use crate::solve::solvers::{Method, Solvers};

/// It is made once, within a count of work, and fails only if the job must stop.
pub(super) fn comparison<'m>(
    merge: &'m Arc<Merge>,
    of_values: bool,
    search: &Search,
) -> Result<&'m Comparison> {
    let kept = if of_values { &merge.compared_with_values } else { &merge.compared };
    if let Some(known) = kept.get() {
        return Ok(known);
    }
    let comparer = Comparer { merge, of_values, search: search.within(SIDE_POSITIONS, SIDE_MOVES) };
    let found = merge.unmerged.clone().and_then(|unmerged| match comparer.compare(&unmerged) {
        Err(error) if error.is_limit() => comparer.in_part(&unmerged),
        whole => whole,
    });
    search.check_stop()?;
    let found = found.unwrap_or_else(|error| {
        let shortfall =
            if error.is_limit() { Shortfall::TooLarge } else { Shortfall::RulesFail(error.cause().clone()) };
        Comparison { shortfall: Some(shortfall), ..Comparison::default() }
    });
    Ok(kept.get_or_init(|| found))
}

struct Comparer<'a> {
    merge: &'a Arc<Merge>,
    of_values: bool,
    search: Search,
}

impl Comparer<'_> {
    /// If the merge is right, it changes nothing to leave some positions out of it. Where even the merged game is too
    /// large, only positions near the end are compared.
    fn in_part(&self, unmerged: &Structure) -> Result<Comparison> {
        let Walk { visited, finished } = walk(&**unmerged.games()[0], &self.search)?;
        let positions = visited.len();
        let found = match self.compare(&sparing(self.merge, visited)?) {
            Err(error) if error.is_limit() && !finished.is_empty() => {
                self.compare(&unmerged.with_roots(finished))?
            }
            found => found.map(|found| Comparison {
                positions: if found.shortfall.is_some() { 0 } else { positions },
                ..found
            })?,
        };
        Ok(Comparison { shortfall: found.shortfall.clone().or(Some(Shortfall::TooLarge)), ..found })
    }

    fn merged_goes_below_zero(&self) -> Result<bool> {
        let merged = sparing(self.merge, Store::new())?;
        let rules = merged.games()[0];
        let visited = walk(&**rules, &self.search)?.visited;
        Ok((0..visited.len() as u32).any(|node| is_below_zero(&rules.state(visited.key(node)))))
    }

    fn solve(&self, structure: &Structure) -> Result<Cases> {
        let solve = if self.of_values { Solvers::unchecked_boards } else { Solvers::unchecked_cases };
        solve(&Solvers::new(structure.clone()), Method::Quickest, &self.search)
    }

    fn compare(&self, unmerged: &Structure) -> Result<Comparison> {
        let before = self.solve(unmerged)?;
        let all = || 0..before.len();
        let forms = Former::new(self.merge, &Store::new()).all(all().map(|case| before.key(case)))?;
        let after = self.solve(&sparing(self.merge, Store::new())?.with_roots(forms.clone()))?;
        let twins = Vec::from_iter(
            forms
                .iter()
                .map(|form| after.graph().and_then(|graph| graph.find(form)).expect("each form is a root")),
        );
        let both =
            |case: u32| [before.facts_without_count(case), after.facts_without_count(twins[case as usize])];
        let (mut answers, mut grundy_values, mut changes_remoteness) = (Vec::new(), Vec::new(), false);
        for case in all() {
            let [own, form] = both(case);
            answers.extend((answer(&own) != answer(&form)).then_some(case));
            grundy_values.extend((own.grundy != form.grundy).then_some(case));
            changes_remoteness |= own.remoteness != form.remoteness;
        }
        if !answers.is_empty()
            && let Some(case) = all().find(|&case| is_below_zero(&after.state(twins[case as usize])))
            && !self.merged_goes_below_zero()?
        {
            let position = shorten(&before.state(case).to_string(), STATE_CHARACTERS);
            return Ok(Comparison {
                shortfall: Some(Shortfall::BelowZero(position)),
                ..Comparison::default()
            });
        }
        // Where a position is its own form, the fault lies further on, in one that is not.
        let is_own_form = |case: u32| before.key(case) == forms[case as usize];
        let simplest = |changed: Vec<u32>| {
            let rank = |&case: &u32| {
                (is_own_form(case), before.facts_without_count(case).remoteness, before.state(case))
            };
            let case = changed.into_iter().min_by_key(rank)?;
            let states =
                [before.state(case), after.state(twins[case as usize])].map(|state| state.to_string());
            Some(Change { states, facts: both(case).into() })
        };
        let has_other_moves = |case: u32| {
            options(&before, case, |to| twins[to as usize]) != options(&after, twins[case as usize], |to| to)
        };
        Ok(Comparison {
            positions: twins.len(),
            shortfall: None,
            changed_answer: simplest(answers),
            changed_grundy: simplest(grundy_values),
            changes_remoteness,
            changes_moves: all().any(has_other_moves),
            has_cycle: before.solution.solved().is_some_and(|solved| !solved.acyclic),
        })
    }
}

fn is_below_zero(state: &State) -> bool {
    state.variables().iter().any(|(_, value)| value.below_zero() > 0)
}

/// What may never change.
fn answer(facts: &Facts) -> impl PartialEq {
    (facts.outcome, facts.score, &facts.payoffs, &facts.value)
}

/// What each move from a case leaves, with each position or part renamed.
fn options(cases: &Cases, case: u32, rename: impl Fn(u32) -> u32) -> BTreeSet<Remainder> {
    let Some(table) = cases.bag() else {
        return cases
            .graph()
            .iter()
            .flat_map(|graph| graph.successors(case))
            .map(|&to| Remainder::One(rename(to)))
            .collect();
    };
    let renamed = |parts: &[u32]| {
        let mut parts = Vec::from_iter(parts.iter().map(|&part| rename(part)));
        parts.sort_unstable();
        Remainder::Parts(parts)
    };
    table.options(case).map(renamed).collect()
}

/// What one move leaves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Remainder {
    One(u32),
    Parts(Vec<u32>),
}
