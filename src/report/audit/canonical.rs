//! Checks that `canonical` only merges equal positions, by solving the game again without it.

use super::finding::Finding;
use super::problem::Problem;
use super::subject::Subject;
use crate::compile::Model;
use crate::diag::{Result, Span};
use crate::expr::{Keys, Machine, Program};
use crate::game::{Key, Rules, Structure};
use crate::limits::{SIDE_MOVES, SIDE_POSITIONS};
use crate::solve::{Cases, Method};
use crate::words::Phrase;

/// How far one `canonical` was checked.
pub(super) struct Merging {
    pub holds: bool,
    /// The positions of the game without it whose outcomes were compared.
    pub checked: usize,
    /// Why those are not all of them, if they are not.
    pub cut_short: Option<Shortfall>,
}

pub(super) enum Shortfall {
    TooLarge,
    /// The rules lean on it, and without it they stop with this message.
    RulesFail(Phrase),
}

pub(super) fn check(subject: &Subject<'_>, findings: &mut Vec<Finding>) -> Result<Vec<Merging>> {
    let mut mergings = Vec::new();
    for game in subject.model.games() {
        let Some(span) = game.spec.canonical.first().map(|first| &first.value.span) else { continue };
        mergings.push(if std::ptr::eq(game, subject.model) {
            check_game(subject, span, false, findings)?
        } else {
            let cases = Cases::new(&game.structure, Method::Quickest, subject.search)?;
            check_game(&Subject::new(game, cases, subject.search), span, true, findings)?
        });
    }
    Ok(mergings)
}

fn check_game(
    subject: &Subject<'_>,
    span: &Span,
    in_sum: bool,
    findings: &mut Vec<Finding>,
) -> Result<Merging> {
    let (model, cases, before) = (subject.model, &subject.cases, findings.len());
    let form = model.game.canonical_form()?;
    let tools = || (Machine::new(&form), Keys::default());
    let unsettled = subject.filter(cases.len(), tools, |(machine, keys), case| {
        keys.truncate(0);
        machine
            .run(cases.key(case), &[], keys)
            .map_err(|error| model.game.in_position(error, cases.key(case)))?;
        Ok(keys.get(0) != cases.key(case))
    })?;
    if let Some(case) = subject.simplest(&unsettled) {
        let to = model.game.state(&forms(&form, [cases.key(case)])?[0]).to_string();
        findings.push(Finding::at(span, Problem::Unsettled { from: cases.state(case).to_string(), to }));
    }
    let plain = model.unmerged();
    // Parts add up, so for them a changed Grundy value changes the outcome of some position.
    let adds_up = in_sum || cases.bag().is_some();
    let (mut checked, mut cut_short) = (0, Some(Shortfall::TooLarge));
    for (attempt, roots) in attempts(subject).enumerate() {
        let compared = plain.as_ref().map_err(Clone::clone).and_then(|plain| {
            let structure = roots.map_or(plain.structure.clone(), |roots| plain.structure.with_roots(roots));
            compare(subject, plain, &structure, &form, adds_up)
        });
        subject.search.check_stop()?;
        match compared {
            Ok((count, problem)) => {
                findings.extend(problem.map(|problem| Finding::at(span, problem)));
                checked = count;
                cut_short = cut_short.filter(|_| attempt > 0 || cases.len() as usize > SIDE_POSITIONS);
                break;
            }
            Err(error) if error.is_limit() => {}
            Err(error) => {
                cut_short = Some(Shortfall::RulesFail(error.cause().clone()));
                break;
            }
        }
    }
    Ok(Merging { holds: findings.len() == before, checked, cut_short })
}

/// The roots to solve from: the game's own if it may fit, and then ever fewer of the positions nearest its end.
fn attempts<'s>(subject: &'s Subject<'_>) -> impl Iterator<Item = Option<Vec<Vec<u64>>>> + 's {
    let count = subject.cases.len() as usize;
    let sizes = [10, 100, 1_000, 10_000].map(|share| SIDE_POSITIONS / share);
    let endgames = sizes.into_iter().filter(move |&size| size < count && subject.is_acyclic()).map(|size| {
        let (mut cases, depths): (Vec<u32>, _) = ((0..subject.cases.len()).collect(), subject.depths());
        cases.select_nth_unstable_by_key(size, |&case| (depths[case as usize], case));
        cases[..size].sort_unstable();
        Some(cases[..size].iter().map(|&case| subject.cases.key(case).to_vec()).collect())
    });
    (count <= SIDE_POSITIONS).then_some(None).into_iter().chain(endgames)
}

/// How many positions `structure` has with no merging, and the simplest that differs from its canonical form.
fn compare(
    subject: &Subject<'_>,
    plain: &Model,
    structure: &Structure,
    form: &Program,
    adds_up: bool,
) -> Result<(usize, Option<Problem>)> {
    let search = subject.search.within(SIDE_POSITIONS, SIDE_MOVES);
    let unmerged = Subject::new(plain, Cases::new(structure, Method::Quickest, &search)?, &search);
    let cases = &unmerged.cases;
    let forms = forms(form, (0..cases.len()).map(|case| cases.key(case)))?;
    let find =
        |merged: &Cases| -> Option<Vec<u32>> { forms.iter().map(|key| merged.graph()?.find(key)).collect() };
    // A form need not come up in the merged game, which is then solved again from all of them.
    let again = match find(&subject.cases) {
        Some(_) => None,
        None => {
            Some(Cases::new(&subject.model.structure.with_roots(forms.clone()), Method::Quickest, &search)?)
        }
    };
    let merged = again.as_ref().unwrap_or(&subject.cases);
    // Values must be kept too, if anything has read them.
    if subject.cases.facts(0).value.is_some() {
        [cases, merged].into_iter().try_for_each(|own| own.appraise(&search))?;
    }
    let twins = find(merged).unwrap_or_default();
    let both = |case: u32| [cases.facts(case), merged.facts(twins[case as usize])];
    let changed = unmerged.filter(
        twins.len() as u32,
        || (),
        |(), case| {
            let [before, after] = both(case);
            Ok(before.outcome != after.outcome
                || before.score != after.score
                || before.value != after.value
                || (adds_up && before.grundy != after.grundy))
        },
    )?;
    // Where a position is its own form, the fault lies further on, in one that is not.
    let moved: Vec<u32> =
        changed.iter().copied().filter(|&case| cases.key(case) != forms[case as usize]).collect();
    let problem =
        unmerged.simplest(if moved.is_empty() { &changed } else { &moved }).map(|case| Problem::Unsound {
            states: [cases.key(case), &forms[case as usize]].map(|key| plain.game.state(key).to_string()),
            facts: both(case).into(),
        });
    Ok((twins.len(), problem))
}

fn forms<'k>(form: &Program, keys: impl IntoIterator<Item = &'k Key>) -> Result<Vec<Vec<u64>>> {
    let (mut machine, mut out) = (Machine::new(form), Keys::default());
    keys.into_iter().try_for_each(|key| machine.run(key, &[], &mut out).map(drop))?;
    Ok(out.iter().map(<[u64]>::to_vec).collect())
}
