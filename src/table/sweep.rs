//! Solves the start for each value of one or two parameters.

use super::asides::{Aside, Asker};
use super::cells::{Axis, Cell, Table};
use super::request::{Request, Sweep, too_many};
use crate::compile::Model;
use crate::diag::Result;
use crate::explore::Search;
use crate::expr::Keys;
use crate::game::{Facts, Rules};
use crate::limits::SWEEP_GAMES;
use crate::parallel;
use crate::phrase;
use crate::solve::{Analysis, Method, value_of_start};
use crate::spec::{Cover, Spec};

pub(super) fn table(model: &Model, request: &Request, method: Method, search: &Search) -> Result<Table> {
    let sweeps = &request.sweeps[..];
    if let Some(third) = sweeps.get(2) {
        return Err(third
            .span
            .error(phrase!("a table has at most two coordinates"))
            .hint(phrase!("give this parameter one value")));
    }
    if let [first, second] = sweeps
        && first.name == second.name
    {
        return Err(second
            .span
            .error(phrase!("`{name}` is swept twice", name = &second.name))
            .hint(phrase!("give it one range")));
    }
    let count = sweeps.iter().fold(1, |count: usize, sweep| count.saturating_mul(sweep.values.len()));
    if count > SWEEP_GAMES {
        return Err(too_many(&sweeps[0].span));
    }
    let axis = |sweep: &Sweep| Axis { name: sweep.name.clone(), values: sweep.values.clone() };
    let (table, width) = (Table::empty(axis(&sweeps[0]), sweeps.get(1).map(axis))?, sweeps[0].values.len());
    let solve = |index: usize| -> Result<_> {
        search.check_stop()?;
        // Only the start is wanted.
        let mut spec = Spec { cover: Cover::Roots(Vec::new()), ..model.spec.rules_only() };
        let mut values = Vec::new();
        for (sweep, at) in sweeps.iter().zip([index % width, index / width]) {
            spec.set_value(&sweep.name, sweep.values[at].clone()).map_err(|error| error.at(&sweep.span))?;
            values.push(format!("{} = {}", sweep.name, sweep.values[at]));
        }
        let solved = model.variant(spec).and_then(|model| solve_start(&model, request, method, search));
        solved
            .map(Some)
            .map_err(|error| error.note(phrase!("in the sweep, with {values}", values = values.join(", "))))
    };
    // A few at a time, so that an error stops the rest and is always the first in order.
    let mut cells = Vec::new();
    let mut unknown = Vec::new();
    let mut limit = None;
    for some in Vec::from_iter(0..count).chunks(parallel::threads()) {
        for cell in parallel::map(some, 1, |&index| solve(index)) {
            cells.push(match cell {
                Err(error) if error.is_limit() => {
                    limit.get_or_insert(error);
                    unknown.push(cells.len());
                    None
                }
                cell => cell?,
            });
        }
    }
    let asides = cells
        .iter_mut()
        .map(|solved| solved.as_mut().map(|(_, aside)| std::mem::take(aside)).unwrap_or_default())
        .collect();
    let cells = cells.into_iter().map(|solved| solved.map(|(cell, _)| cell)).collect();
    match limit {
        Some(limit) if unknown.len() == count => Err(limit),
        _ => {
            let limit = limit.map(|limit| {
                limit.note(phrase!(
                    "`?` stands for {unknown} of the {count} game{s}",
                    unknown = unknown.len(),
                    count
                ))
            });
            Ok(Table { cells, asides, unknown, limit, ..table })
        }
    }
}

fn solve_start(model: &Model, request: &Request, method: Method, search: &Search) -> Result<(Cell, Aside)> {
    let header = model.structure.header();
    let has_value = request.needs_values(model) && header.players.is_some() && header.no_value.is_none();
    let value = has_value.then(|| value_of_start(&model.structure, search)).transpose()?;
    let facts = Facts { at_start: false, value, ..Analysis::new(&model.structure, method, search)?.start() };
    let mut aside = Aside::default();
    if let Some(asker) = Asker::new(model, request)? {
        let mut roots = Keys::default();
        model.game.roots(&mut roots)?;
        asker.add(&mut aside, roots.get(0), &facts)?;
    }
    Ok((Cell { case: None, facts, turn: header.players.as_ref().map(|_| 0) }, aside))
}
