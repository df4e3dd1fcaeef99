//! Puts each position in the cell at its coordinates.

use super::cells::{Cell, Extra, Table};
use super::coordinates::{Coordinate, Room};
use super::list::COUNT;
use super::queries;
use super::queries::{Annotation, Annotator, heading};
use super::request::{Layout, Request};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::DRAWN_CELLS;
use crate::base::words::Control;
use crate::compile::{Model, Query};
use crate::expr::{self, Code, Expr, Value};
use crate::game::{Quantity, Rules, State};
use crate::phrase;
use crate::solve::{Cases, Search};

/// A table with no values yet, and where each of its positions goes.
struct Placed {
    table: Table,
    spots: Vec<Spot>,
    room: Room,
    /// Its first coordinate.
    x: Expr,
}

#[derive(Clone, Copy)]
struct Spot {
    case: u32,
    /// The index of its cell.
    place: u32,
}

pub(super) fn of_cases(model: &Model, request: &Request, cases: &Cases, search: &Search) -> Result<Table> {
    let placed = place(model, request, cases, search)?;
    match request.layout {
        Layout::Count => count(model, request, cases, placed),
        _ => fill(model, request, cases, search, placed),
    }
}

fn place(model: &Model, request: &Request, cases: &Cases, search: &Search) -> Result<Placed> {
    let defaults =
        if request.x().is_some() { Vec::new() } else { default_axes(model, &cases.state(0), request.y())? };
    let axes: Vec<&Expr> = request.x().into_iter().chain(&defaults).chain(request.y()).collect();
    let queries = axes.iter().map(|axis| model.query(axis)).collect::<Result<Vec<_>>>()?;
    let filter = queries::condition(model, &request.filter)?;
    let mut filter = filter.as_ref().map(Query::runner);
    let mut coordinates =
        Vec::from_iter(queries.iter().map(|query| (query.runner(), Coordinate::new(&query.ty))));
    let mut room = Room::beside(cases, search);
    let (mut kept, counts_moves) = (Vec::new(), request.counts_moves());
    for case in 0..cases.len() {
        let (key, facts) = (cases.key(case), cases.facts(case, counts_moves)?);
        if queries::passes(&mut filter, key, &facts)? {
            kept.push(case);
            coordinates
                .iter_mut()
                .try_for_each(|(runner, coordinate)| coordinate.add(runner.value(key, &facts)?, &mut room))?;
        }
    }
    if let Some(filter) = request.filter().filter(|_| kept.is_empty()) {
        let error = filter.span.error(phrase!("this holds in no position, so the table is empty"));
        return Err(error.hint(phrase!("loosen it, or add positions with `cover`")));
    }
    let names = axes.iter().map(|expr| expr.span.text().trim().to_owned());
    let mut sorted =
        coordinates.into_iter().zip(names).map(|((_, coordinate), name)| coordinate.sorted(name));
    let (x, columns) = sorted.next().expect("a table has an `x`");
    let (y, rows) = sorted.next().unzip();
    let size = Table::size(&x, y.as_ref())?;
    room.take_cells(size.saturating_mul(1 + request.also_show.len()))?;
    let row = |index: usize| rows.as_ref().map_or(0, |rows| rows[index]);
    let spot = |(index, &case)| Spot { case, place: row(index) * x.values.len() as u32 + columns[index] };
    let spots = kept.iter().enumerate().map(spot).collect();
    Ok(Placed { table: Table::of_axes(x, y, vec![None; size]), spots, room, x: axes[0].clone() })
}

fn fill(model: &Model, request: &Request, cases: &Cases, search: &Search, placed: Placed) -> Result<Table> {
    let Placed { mut table, spots, mut room, x } = placed;
    let size = table.cells.len();
    // A figure refuses a table that is any larger.
    let annotator = Annotator::new(model, request)?.filter(|_| size <= DRAWN_CELLS);
    table.annotations = vec![Annotation::default(); if annotator.is_some() { size } else { 0 }];
    let queries = queries::compile(model, &request.also_show)?;
    let mut runners = Vec::from_iter(queries.iter().map(Query::runner));
    table.extras =
        request.also_show.iter().map(|own| Extra { name: heading(own), values: vec![None; size] }).collect();
    let is_of_outcomes = !request.is_of_boards() && request.also_show.is_empty();
    let compared =
        Vec::from_iter(is_of_outcomes.then_some(&Quantity::Outcome).into_iter().chain(&request.show));
    let counts_moves = request.counts_moves();
    for Spot { case, place } in spots {
        search.check_stop()?;
        let (key, facts, place) = (cases.key(case), cases.facts(case, counts_moves)?, place as usize);
        if let Some(annotator) = &annotator {
            annotator.add(&mut table.annotations[place], key, &facts)?;
        }
        let turn = || model.game.header().mover_in(|| cases.state(case)).map(|mover| mover as u8);
        let own = || Cell { facts: facts.clone(), turn: turn(), case: Some(case) };
        let cell = table.cells[place].get_or_insert_with(own);
        let mut differs = compared.iter().any(|quantity| quantity.of(&cell.facts) != quantity.of(&facts));
        for (extra, value) in table.extras.iter_mut().zip(queries::values(&mut runners, key, &facts)?) {
            if cell.case == Some(case) && value.as_int().is_none() {
                room.take_values(std::slice::from_ref(&value))?;
            }
            differs |= *extra.values[place].get_or_insert_with(|| value.clone()) != value;
        }
        if differs {
            return Err(clash(model, &cases.state(cell.case.unwrap_or(case)), &cases.state(case), &x));
        }
    }
    Ok(table)
}

fn count(
    model: &Model,
    request: &Request,
    cases: &Cases,
    Placed { table, spots, .. }: Placed,
) -> Result<Table> {
    let condition = queries::condition(model, &request.condition)?;
    let mut condition = condition.as_ref().map(Query::runner);
    let mut counts = vec![None; table.cells.len()];
    let counts_moves = request.counts_moves();
    for Spot { case, place } in spots {
        let counts_too = queries::passes(&mut condition, cases.key(case), &cases.facts(case, counts_moves)?)?;
        *counts[place as usize].get_or_insert(0) += i64::from(counts_too);
    }
    let values = counts.into_iter().map(|count| count.map(Value::Int)).collect();
    Ok(Table { extras: vec![Extra { name: COUNT.to_owned(), values }], ..table })
}

/// The state's one or two numbers, but for the one that `y` names; or else its one variable, whatever that is.
fn default_axes(model: &Model, start: &State, y: Option<&Expr>) -> Result<Vec<Expr>> {
    let variables =
        &start.variables()[..start.variables().len().saturating_sub(model.spec.players.is_some().into())];
    let mut names: Vec<String> = variables
        .iter()
        .filter(|(_, value)| matches!(value, Value::Int(_)))
        .map(|(name, _)| name.to_string())
        .collect();
    match variables {
        [(name, Value::List(items))]
            if matches!(items[..], [Value::Int(_)] | [Value::Int(_), Value::Int(_)]) =>
        {
            names = (0..items.len()).map(|index| format!("{name}[{index}]")).collect();
        }
        [(name, Value::Text(_))] => names = vec![name.to_string()],
        _ => {}
    }
    names.retain(|name| y.is_none_or(|y| y.span.text().trim() != name));
    if names.is_empty() || names.len() + usize::from(y.is_some()) > 2 {
        let error = Diagnostic::error(phrase!(
            "the state is not one or two numbers, so a table needs its coordinates"
        ))
        .note(phrase!("the start is {start}", start = start.to_string()));
        return Err(error.hint(phrase!("give `x`, and `y` for a second coordinate, as in {example}, with `where` to fix the rest; or sweep a parameter", example = Control::Coordinate("heaps[0]"))));
    }
    names.iter().map(|name| expr::parse(&Code::detached("the default coordinate", name))).collect()
}

fn clash(model: &Model, first: &State, second: &State, x: &Expr) -> Diagnostic {
    let differs = first.variables().iter().zip(second.variables()).rfind(|(a, b)| a != b);
    let example = differs.map_or("".into(), |((name, value), _)| match &**name {
        "turn" if model.spec.players.is_some() && expr::is_name(&value.to_text()) => {
            phrase!(", as in `turn == {player}`", player = value.to_text())
        }
        _ => phrase!(", as in `{name} == {value}`", name = name.to_string(), value = value.to_string()),
    });
    x.span
        .error(phrase!("two positions with different values fall in one cell"))
        .note(phrase!(
            "they are {first}, and {second}",
            first = first.to_string(),
            second = second.to_string()
        ))
        .hint(phrase!("choose among them with `where`{example}, or add a `y`", example))
}
