//! Where the values to check come from: a claim, or a solved table. A wrong one does no harm, as each is checked.

use super::automaton::Automaton;
use super::induction::Induction;
use super::linear::Linear;
use super::relations::Relations;
use super::shape::{Role, ValueKind};
use super::table::Table;
use crate::base::diag::Result;
use crate::base::limits::GUESS_MOVES;
use crate::solve::Search;

/// The solved positions that may fill the gaps that a claim leaves.
const FILLERS: usize = 20_000;
/// A table for a guess has about 2 to the power of one of these rows.
pub const TABLE_DIGITS: [u32; 3] = [8, 11, 14];

/// The value that a claim forces, wherever it forces one. `allowed` is between a position and each value that would
/// make it true there. The rest are taken from the solved game, and with any left over there is no candidate.
pub fn of_claim(
    induction: &Induction<'_>,
    kind: ValueKind,
    allowed: &Automaton,
) -> Result<Option<Automaton>> {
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
        let row = game.row(case)?;
        if gaps.accepts(&shape.values(&row, 0)) {
            known.extend(kind.of(&cases.facts_without_count(case)).map(|value| [row, vec![value]].concat()));
        }
    }
    let candidate =
        forced.or(&Automaton::of_points(&algebra.effort, &[shape.here(), vec![own]].concat(), known)?)?;
    Ok(allowed.and_not(&candidate.for_some(&[own])?)?.is_empty().then_some(candidate))
}

/// Solves every position whose numbers are small, and guesses how the table goes on. `None` if that is too much.
pub fn guess(
    induction: &Induction<'_>,
    kind: ValueKind,
    table_digits: u32,
    search: &Search,
) -> Result<Option<Automaton>> {
    let Relations { algebra, shape, .. } = &induction.game;
    let numbers = &shape.numbers[shape.params().count()..];
    let flags = numbers.iter().filter(|number| number.role == Role::Flag).count() as u32;
    let digits =
        table_digits.checked_sub(flags).map_or(0, |left| left / (numbers.len() as u32 - flags).max(1));
    if digits == 0 || shape.modulus.is_some() {
        return Ok(None);
    }
    let lengths = numbers.iter().map(|number| if number.role == Role::Flag { 2 } else { 1 << digits });
    let Some(table) = Table::new(induction, kind, lengths.collect(), GUESS_MOVES, search)? else {
        return Ok(None);
    };
    let points = Table::places(&table.lengths).into_iter().zip(table.cells);
    let points = points.filter_map(|(place, value)| Some([place, vec![value?]].concat()));
    Automaton::guessed(
        &algebra.effort,
        &[shape.of_state(), vec![shape.value(0)]].concat(),
        points.collect(),
        digits,
    )
}
