//! Where the values to check come from: a claim, or a solved table. A wrong one does no harm, as each is checked.

use super::automaton::Automaton;
use super::induction::Induction;
use super::linear::Linear;
use super::relations::Relations;
use super::shape::Kind;
use crate::base::diag::Result;
use crate::base::limits::{GUESS_MOVES, SIDE_POSITIONS};
use crate::solve::{Method, Search, Solvers};

/// The solved positions that may fill the gaps that a claim leaves.
const FILLERS: usize = 20_000;
/// A table for a guess has about 2 to the power of one of these rows.
pub const TABLE_DIGITS: [u32; 3] = [8, 11, 14];

/// The value that a claim forces, wherever it forces one. `allowed` is between a position and each value that would
/// make it true there. The rest are taken from the solved game, and with any left over there is no candidate.
pub fn of_claim(induction: &Induction<'_>, kind: Kind, allowed: &Automaton) -> Result<Option<Automaton>> {
    let game = &induction.game;
    let Relations { algebra, shape, cases, .. } = game;
    let (own, other) = (shape.value(0), shape.result());
    let another = allowed.moved(|track| if track == own { other } else { track });
    let forced = allowed.and_not(
        &another.and_not(&algebra.equal(&Linear::on(own), &Linear::on(other))?)?.for_some(&[other])?,
    )?;
    let gaps = induction.scope.positions.and_not(&forced.for_some(&[own])?)?;
    let mut known = Vec::new();
    for case in (0..cases.len()).rev().take(if gaps.is_empty() { 0 } else { FILLERS }) {
        let numbers = game.numbers(case)?;
        if gaps.accepts(&shape.values(&numbers, 0)) {
            known.extend(
                kind.of(&cases.facts_without_count(case)).map(|value| [numbers, vec![value]].concat()),
            );
        }
    }
    let candidate =
        forced.or(&Automaton::of_points(&algebra.effort, &[shape.here(), vec![own]].concat(), known)?)?;
    Ok(allowed.and_not(&candidate.for_some(&[own])?)?.is_empty().then_some(candidate))
}

/// Solves every position whose numbers are small, and guesses how the table goes on. `None` if that is too much.
pub fn guess(
    induction: &Induction<'_>,
    kind: Kind,
    table_digits: u32,
    search: &Search,
) -> Result<Option<Automaton>> {
    let Relations { algebra, shape, model, .. } = &induction.game;
    let flags = shape.slots.iter().filter(|slot| slot.is_flag).count() as u32;
    let digits =
        table_digits.checked_sub(flags).map_or(0, |left| left / (shape.slots.len() as u32 - flags).max(1));
    if digits == 0 {
        return Ok(None);
    }
    let mut rows = vec![Vec::new()];
    for slot in &shape.slots {
        let numbers = 0..if slot.is_flag { 2 } else { 1 << digits };
        rows = rows
            .iter()
            .flat_map(|row| numbers.clone().map(move |number| [&row[..], &[number]].concat()))
            .collect();
    }
    rows.retain(|row| induction.scope.positions.accepts(&shape.values(row, 0)));
    if rows.is_empty() {
        return Ok(None);
    }
    let states = rows
        .iter()
        .map(|row| shape.state(&shape.values(row, 0), &shape.here()))
        .collect::<Result<Vec<_>>>()?;
    let roots = model.game.keys_of(&states, &model.spec.span)?;
    let solvers = Solvers::new(model.structure.with_roots(roots.clone()));
    let solved = solvers.cases(Method::Quickest, &search.within(SIDE_POSITIONS, GUESS_MOVES));
    search.check_stop()?;
    let Ok(cases) = solved else { return Ok(None) };
    let with_value = |(row, key): (Vec<i64>, &Vec<u64>)| {
        let value = kind.of(&cases.facts_without_count(cases.graph()?.find(key)?))?;
        Some([row, vec![value]].concat())
    };
    let table = rows.into_iter().zip(&roots).filter_map(with_value).collect();
    Automaton::guessed(&algebra.effort, &[shape.here(), vec![shape.value(0)]].concat(), table, digits)
}
