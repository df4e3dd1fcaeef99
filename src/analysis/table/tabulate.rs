//! Solves a game, and makes of it the table that was asked for.

use super::cells::Table;
use super::request::{Layout, Request};
use super::{grid, list, starts, theorems};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::{Control, printable};
use crate::compile::Model;
use crate::game::{Quantity, Structure, Terms};
use crate::phrase;
use crate::solve::{Instance, Method, Solvers};

/// The table for people, which shows what suits the game unless the request says what to show.
pub(crate) fn with_defaults(instance: &Instance, request: &Request, terms: Terms) -> Result<Table> {
    let model = &instance.model;
    let request = &Request { proves: true, ..request.clone() };
    if request.show.iter().any(|quantity| quantity.is_of_board()) {
        model.structure.header().no_value.clone().map_or(Ok(()), Err)?;
    }
    let table = if request.show.is_empty() && request.also_show.is_empty() && request.layout == Layout::Cells
    {
        with_usual_quantities(instance, request)?
    } else {
        let table = tabulate(instance, request)?;
        require_shown(model, &table)?;
        table
    };
    Ok(Table {
        terms,
        binary: request.binary,
        players: model.structure.header().players.clone().map(|names| names.map(|name| printable(&name))),
        ..table
    })
}

/// A second quantity, such as the Grundy value, is left out where it cannot be shown.
fn with_usual_quantities(instance: &Instance, request: &Request) -> Result<Table> {
    let model = &instance.model;
    let header = model.structure.header();
    let showing = |show: &[Quantity]| tabulate(instance, &Request { show: show.to_vec(), ..request.clone() });
    if header.players.is_some() && !matches!(model.structure, Structure::Whole(_)) {
        showing(&[Quantity::Value])
    } else if model.spec.has_payoffs() {
        showing(&[Quantity::Payoffs])
    } else if request.sweeps.len() > 1 {
        // Two coordinates leave room for one quantity.
        showing(&[header.aim().unwrap_or(Quantity::Outcome)])
    } else if model.spec.scored_at().is_some() {
        match showing(&[Quantity::Margin, Quantity::Points]) {
            Ok(table) if table.y.is_none() && table.limit.is_none() => Ok(table),
            // A search from the start may find the margin where the points are out of reach.
            table if !request.sweeps.is_empty() && table.as_ref().err().is_none_or(Diagnostic::is_limit) => {
                let gaps = table.as_ref().map_or(usize::MAX, |table| table.unknown.len());
                showing(&[Quantity::Margin])
                    .ok()
                    .filter(|margins| margins.unknown.len() < gaps)
                    .map_or(table, Ok)
            }
            Err(error) if !error.is_limit() => showing(&[Quantity::Margin]),
            table => Ok(Table { shown: vec![Quantity::Margin], ..table? }),
        }
    } else {
        match showing(&[Quantity::Outcome, Quantity::Grundy]) {
            Ok(table) if table.y.is_none() && table.has(Quantity::Grundy) => Ok(table),
            Err(error) if !error.is_limit() => showing(&[Quantity::Outcome]),
            table => Ok(Table { shown: vec![Quantity::Outcome], ..table? }),
        }
    }
}

/// Fails if a table has cells, and none has some quantity that it shows.
fn require_shown(model: &Model, table: &Table) -> Result<()> {
    let has_scores = model.spec.scored_at().is_some();
    // A table of draws alone shows that none has a remoteness.
    let is_lacking =
        |&quantity: &Quantity| !table.has(quantity) && (has_scores || quantity != Quantity::Remoteness);
    let Some(lacking) = table.shown.iter().copied().find(is_lacking).filter(|_| !table.cells.is_empty())
    else {
        return Ok(());
    };
    let what = if lacking == Quantity::Grundy {
        phrase!("a Grundy value")
    } else {
        format!("`{}`", lacking.name()).into()
    };
    let error =
        Diagnostic::error(phrase!("no position in the table has {what}", what)).note(model.why_no(lacking));
    let header = model.structure.header();
    let (outcome, other) =
        (Control::Show("outcome"), Control::Show(header.aim().unwrap_or(Quantity::Remoteness).name()));
    Err(error.hint(match header.has_outcomes() {
        true => phrase!("ask for {outcome} or {other} instead", outcome, other),
        false => phrase!("ask for {other} instead", other),
    }))
}

/// The table of just what was asked for.
pub(crate) fn tabulate(instance: &Instance, request: &Request) -> Result<Table> {
    let expressions = || [request.x(), request.y(), request.filter()].into_iter().flatten();
    let is_asked = |quantity: &Quantity| {
        request.show.contains(quantity)
            || request.expressions().any(|own| own.expr.free_names().contains(&quantity.name()))
    };
    let needs_whole_graph =
        Quantity::ALL.iter().any(|quantity| quantity.needs_whole_graph() && is_asked(quantity));
    let method = if needs_whole_graph { Method::WholeGraph } else { request.method };
    let table = if request.sweeps.is_empty() {
        of_positions(instance, request, method)?
    } else if let Some(expr) = expressions().next() {
        let error =
            expr.span.error(phrase!("a sweep solves only the start, so it takes no `x`, `y` or `where`"));
        return Err(error.hint(phrase!("take away this, or the sweep")));
    } else {
        starts::table(instance, request, method)?
    };
    let shown = if request.layout == Layout::Count { Vec::new() } else { request.show.clone() };
    Ok(Table { shown, ..table })
}

/// The table of one game's positions, as against that of a sweep.
fn of_positions(instance: &Instance, request: &Request, method: Method) -> Result<Table> {
    let Instance { model, search, solvers } = instance;
    let solve = if request.is_of_boards() { Solvers::boards } else { Solvers::cases };
    let cases = solve(solvers, method, search)?;
    let of_start = request.expressions().find(|own| own.expr.free_names().contains(&"at_start"));
    if let Some(own) = of_start.filter(|_| cases.whole_start().is_some()) {
        let error = own.expr.span.error(phrase!(
            "the game starts as several parts, and a table is of single ones, so none is `at_start`"
        ));
        return Err(
            error.hint(phrase!("name the parts by their state; a claim may ask about the whole start"))
        );
    }
    request.needs_values(model).then(|| cases.appraise(search)).transpose()?;
    let has_coordinates = request.x.is_some() || request.y.is_some();
    let mut table = match request.layout {
        Layout::List => list::of_cases(model, request, &cases, search)?,
        Layout::Count if !has_coordinates => list::of_cases(model, request, &cases, search)?,
        Layout::Count | Layout::Cells => match grid::of_cases(model, request, &cases, search) {
            Err(error) if request.may_list && !has_coordinates && !error.is_limit() => {
                list::of_cases(model, request, &cases, search)?
            }
            table => table?,
        },
    };
    if request.proves && !request.show.is_empty() {
        table.proved = theorems::proved(&table, model, &cases, search)?;
    }
    Ok(table)
}
