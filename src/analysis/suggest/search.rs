//! Looks for the lightest formulas that fit a sample, in rounds with more and more expressions.

use super::bank::Bank;
use super::conditions::Conditions;
use super::leaves::leaves;
use super::operators::Binary;
use super::pieces::Pieces;
use super::probe::Probe;
use super::sample::{Sample, Target};
use super::selector::{Fit, Selector};
use super::spelling::{Binding, spell};
use super::term::{Head, Term};
use super::vocabulary::Vocabulary;
use super::{matches, periods};
use crate::base::diag::Result;
use crate::base::limits::SUGGEST_TERMS;
use crate::game::Outcome;
use crate::solve::Search;

/// The entries of the bank in each round. A round that is no larger than the last is for a better probe.
const ROUNDS: [usize; 5] = [1_000, 1_000, 6_000, 6_000, SUGGEST_TERMS];
/// A formula that is only this much heavier than what the bank has in full is not likely to be bettered.
const NEAR: u32 = 5;
/// That of `lose` or `win` alone.
const CONSTANT_WEIGHT: u32 = 3;

/// Nobody would call a heavier formula a pattern.
pub(super) const HEAVIEST: u32 = 28;

pub(super) struct Formula {
    pub target: Target,
    pub holds: String,
    pub weight: u32,
}

/// For each target in turn, the formulas up to its weight that fit too well for luck, the lightest first.
pub(super) fn formulas(
    sample: &Sample,
    vocabulary: &Vocabulary,
    targets: &[(Target, u32)],
    search: &Search,
) -> Result<Vec<Formula>> {
    let mut selectors: Vec<Selector<'_>> = targets
        .iter()
        .filter_map(|&(target, heaviest)| Selector::new(target, sample, vocabulary, heaviest))
        .collect();
    let mut misfits = Vec::new();
    let mut has_new_misfits = false;
    let mut last_room = 0;
    let mut complete = 0;
    for room in ROUNDS {
        let is_open = |selector: &Selector<'_>| {
            selector.weight_to_beat() > complete + if selector.fits.is_empty() { 0 } else { NEAR }
        };
        if (room == last_room && !has_new_misfits) || !selectors.iter().any(is_open) {
            continue;
        }
        search.check_stop()?;
        let probe = Probe::new(sample, &misfits);
        let bank = Bank::new(leaves(vocabulary, &probe, room), room, vocabulary);
        let conditions = Conditions::new(&bank, vocabulary, &probe);
        has_new_misfits = false;
        for selector in selectors.iter_mut().filter(|selector| is_open(selector)) {
            search.check_stop()?;
            round(&bank, &conditions, &probe, vocabulary, selector);
            has_new_misfits |= !selector.misfits.is_empty();
            misfits.append(&mut selector.misfits);
        }
        last_room = room;
        complete = bank.complete;
    }
    if let [losses, values] = &mut selectors[..]
        && values.target == Target::Grundy
        && let Some(fit) = values.fits.first()
    {
        losses.start_round();
        let mut is_zero = Term::binary(Binary::Eq, fit.term.clone(), Term::number(0));
        // Whoever has read a fold once would rather see it again than another.
        if matches!(fit.term.head, Head::Fold(..)) {
            is_zero.weight = fit.term.weight;
        }
        losses.offer(is_zero);
    }
    Ok(selectors.iter().flat_map(|selector| written(selector, vocabulary)).collect())
}

/// Offers the selector formulas of every shape. Of two with one weight, it prefers the earlier.
fn round(
    bank: &Bank,
    conditions: &Conditions<'_>,
    probe: &Probe<'_>,
    vocabulary: &Vocabulary,
    selector: &mut Selector<'_>,
) {
    let wanted = probe.wanted(selector.target);
    let pieces = Pieces::new(bank, conditions, selector.target, &wanted);
    selector.start_round();
    selector.offer(Term::leaf(Head::Number(wanted[0]), CONSTANT_WEIGHT));
    selector.misfits.clear();
    pieces.rivals(selector);
    periods::tables(bank, &wanted, selector);
    pieces.alone(selector);
    match selector.target {
        Target::Grundy | Target::Margin => {
            matches::sums(bank, &wanted, selector);
            matches::last_steps(bank, &wanted, vocabulary, selector);
        }
        Target::Lose => {
            matches::equations(bank, &wanted, selector);
            matches::inequalities(bank, &wanted, selector);
        }
    }
    pieces.together(vocabulary, selector);
    if selector.target == Target::Lose {
        matches::agreements(conditions, &wanted, selector);
    }
}

fn written(selector: &Selector<'_>, vocabulary: &Vocabulary) -> Vec<Formula> {
    let has_draws = selector.sample.rows.iter().any(|row| row.outcome == Outcome::Draw);
    let mut formulas = Vec::new();
    for Fit { term, exceptions, weight } in &selector.fits {
        let (spelled, key) = (|least| spell(term, vocabulary, least), &vocabulary.key);
        let name = if selector.target == Target::Margin { "margin" } else { "grundy" };
        let holds = match (selector.target, term.head, exceptions.is_empty()) {
            (Target::Lose, Head::Number(0), true) => if has_draws { "not lose" } else { "win" }.to_owned(),
            (Target::Lose, Head::Number(_), true) => "lose".to_owned(),
            (Target::Lose, _, true) => format!("lose == {}", spelled(Binding::Closed)),
            (Target::Lose, head, false) => {
                let test = (!matches!(head, Head::Number(_))).then(|| spelled(Binding::Comparison));
                format!("lose == ({})", exceptions.with_test(key, test))
            }
            (_, _, true) => format!("{name} == {}", spelled(Binding::Bits)),
            (_, _, false) => format!("{name} == ({})", exceptions.with_number(key, &spelled(Binding::Logic))),
        };
        formulas.push(Formula { target: selector.target, holds, weight: *weight });
    }
    formulas
}
