//! Which of a table's periods go on for ever.

use super::cells::Table;
use super::period::Period;
use crate::analysis::prove::Octal;
use crate::base::diag::Result;
use crate::compile::Model;
use crate::expr::Value;
use crate::game::Quantity;
use crate::solve::{Cases, Search};

/// `table` is of all of `cases`. Only one whose `x` is the state's one variable can have a proved period.
pub(super) fn proved(table: &Table, model: &Model, cases: &Cases, search: &Search) -> Result<Vec<Quantity>> {
    let is_by_heap = matches!(cases.state(0).variables(), [(name, _)] if **name == table.x.name);
    let Some(&Value::Int(first @ 0..)) = table.x.values.first().filter(|_| is_by_heap) else {
        return Ok(Vec::new());
    };
    // Only the heaps up to the first that is missing count.
    let count =
        table.x.values.iter().zip(first..).take_while(|(value, heap)| value.as_int() == Some(*heap)).count();
    let seen = |quantity| table.period(quantity).filter(|period| period.start + period.length < count);
    let (outcomes, grundy_values) = (seen(Quantity::Outcome), seen(Quantity::Grundy));
    if outcomes.is_none() && grundy_values.is_none() {
        return Ok(Vec::new());
    }
    let Some(octal) = Octal::of(model, cases, search)? else { return Ok(Vec::new()) };
    let heap = |index: usize| i128::from(first) + index as i128;
    let is_covered =
        |period: &Period| octal.proves(period.length as i128, heap(period.start), heap(count - 1));
    let grundy_values = grundy_values.filter(is_covered);
    // Outcomes repeat whenever Grundy values do, so a shorter period need only last for one round of those.
    let follows = |own: &Period| {
        grundy_values.is_some_and(|other| own.start.max(other.start) + other.length + own.length <= count)
    };
    let outcomes = outcomes.filter(|period| follows(period) || (!octal.splits && is_covered(period)));
    Ok(outcomes
        .map(|_| Quantity::Outcome)
        .into_iter()
        .chain(grundy_values.map(|_| Quantity::Grundy))
        .collect())
}
