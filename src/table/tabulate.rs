//! Solves a game, and puts each position in its cell.

use super::asides::{Aside, Asker};
use super::cells::{Cell, Table};
use super::coordinates::{Coordinate, Room};
use super::request::Request;
use super::{sweep, theorems};
use crate::compile::Model;
use crate::diag::{Diagnostic, Result};
use crate::explore::Search;
use crate::expr::{self, Code, Expr, Value};
use crate::game::{Quantity, Rules, State, Structure, Terms};
use crate::limits::DRAWN_CELLS;
use crate::phrase;
use crate::solve::{Cases, Method};
use crate::words::{Control, printable};

/// The table for people. Unless asked for, Grundy values are left out where they cannot be shown.
pub(crate) fn with_defaults(
    model: &Model,
    request: &Request,
    terms: Terms,
    search: &Search,
) -> Result<Table> {
    let request = &Request { proves: true, ..request.clone() };
    let showing =
        |show: &[Quantity]| tabulate(model, &Request { show: show.to_vec(), ..request.clone() }, search);
    if request.show.iter().any(|quantity| quantity.is_of_board()) {
        model.structure.header().no_value.clone().map_or(Ok(()), Err)?;
    }
    let table = match request.show.is_empty() {
        false => tabulate(model, request, search)?,
        true if model.structure.header().players.is_some()
            && !matches!(model.structure, Structure::Whole(_)) =>
        {
            showing(&[Quantity::Value])?
        }
        true if model.spec.scored_at().is_some() => match showing(&[Quantity::Margin, Quantity::Points]) {
            Ok(table) if table.y.is_none() => table,
            Err(error) if !error.is_limit() => showing(&[Quantity::Margin])?,
            table => Table { shown: vec![Quantity::Margin], ..table? },
        },
        true => match showing(&[Quantity::Outcome, Quantity::Grundy]) {
            Ok(table) if table.y.is_none() && table.has(Quantity::Grundy) => table,
            Err(error) if !error.is_limit() => showing(&[Quantity::Outcome])?,
            table => Table { shown: vec![Quantity::Outcome], ..table? },
        },
    };
    let has_scores = model.spec.scored_at().is_some();
    // A table of draws alone shows that none has a remoteness.
    let is_lacking =
        |quantity: Quantity| !table.has(quantity) && (has_scores || quantity != Quantity::Remoteness);
    if let Some(&lacking) = request.show.iter().find(|&&quantity| is_lacking(quantity)) {
        let what = if lacking == Quantity::Grundy {
            phrase!("a Grundy value")
        } else {
            format!("`{}`", lacking.name()).into()
        };
        let error = Diagnostic::error(phrase!("no position in the table has {what}", what))
            .note(model.why_no(lacking));
        let [outcome, other] =
            ["outcome", if has_scores { "margin" } else { "remoteness" }].map(Control::Show);
        return Err(error.hint(phrase!("ask for {outcome} or {other} instead", outcome, other)));
    }
    Ok(Table {
        terms,
        players: model.structure.header().players.clone().map(|names| names.map(|name| printable(&name))),
        ..table
    })
}

/// The table of just what was asked for.
pub(crate) fn tabulate(model: &Model, request: &Request, search: &Search) -> Result<Table> {
    let expressions = || [request.x(), request.y(), request.filter()].into_iter().flatten();
    let is_asked = |quantity: &Quantity| {
        request.show.contains(quantity)
            || request.expressions().any(|expr| expr.free_names().contains(&quantity.name()))
    };
    let needs_whole_graph =
        Quantity::ALL.iter().any(|quantity| quantity.needs_whole_graph() && is_asked(quantity));
    let method = if needs_whole_graph { Method::WholeGraph } else { request.method };
    let table = if request.sweeps.is_empty() {
        let solve = if request.is_of_boards() { Cases::of_boards } else { Cases::new };
        let cases = solve(&model.structure, method, search)?;
        request.needs_values(model).then(|| cases.appraise(search)).transpose()?;
        let mut table = of_cases(model, request, &cases, search)?;
        if request.proves {
            table.proved = theorems::proved(&table, model, &cases, search)?;
        }
        table
    } else if let Some(expr) = expressions().next() {
        let error =
            expr.span.error(phrase!("a sweep solves only the start, so it takes no `x`, `y` or `where`"));
        return Err(error.hint(phrase!("take away this, or the sweep")));
    } else {
        sweep::table(model, request, method, search)?
    };
    Ok(Table { shown: request.show.clone(), ..table })
}

fn of_cases(model: &Model, request: &Request, cases: &Cases, search: &Search) -> Result<Table> {
    let defaults =
        if request.x().is_some() { Vec::new() } else { default_axes(model, &cases.state(0), request.y())? };
    let axes: Vec<&Expr> = request.x().into_iter().chain(&defaults).chain(request.y()).collect();
    let queries = axes.iter().map(|axis| model.query(axis)).collect::<Result<Vec<_>>>()?;
    let filter = request.filter().map(|filter| model.condition(filter)).transpose()?;
    let mut filter = filter.as_ref().map(|filter| filter.runner());
    let mut coordinates =
        Vec::from_iter(queries.iter().map(|query| (query.runner(), Coordinate::new(&query.ty))));
    let mut room = Room::beside(cases, search);
    let mut kept = Vec::new();
    for case in 0..cases.len() {
        let (key, facts) = (cases.key(case), cases.facts(case));
        if filter.as_mut().map_or(Ok(true), |filter| filter.holds(key, &facts))? {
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
    room.take_cells(Table::size(&x, y.as_ref())?)?;
    let mut table = Table::empty(x, y)?;
    // A figure refuses a table that is any larger.
    let asker = Asker::new(model, request)?.filter(|_| table.cells.len() <= DRAWN_CELLS);
    table.asides = vec![Aside::default(); if asker.is_some() { table.cells.len() } else { 0 }];
    for (index, &case) in kept.iter().enumerate() {
        search.check_stop()?;
        let row = rows.as_ref().map_or(0, |rows| rows[index] as usize);
        let facts = cases.facts(case);
        let own = || Cell { facts: facts.clone(), turn: turn(model, || cases.state(case)), case: Some(case) };
        let place = row * table.x.values.len() + columns[index] as usize;
        if let Some(asker) = &asker {
            asker.add(&mut table.asides[place], cases.key(case), &facts)?;
        }
        let cell = table.cells[place].get_or_insert_with(own);
        let mut compared =
            [Quantity::Outcome].iter().filter(|_| !request.is_of_boards()).chain(&request.show);
        if compared.any(|quantity| quantity.of(&cell.facts) != quantity.of(&facts)) {
            return Err(clash(model, &cases.state(cell.case.unwrap_or(case)), &cases.state(case), axes[0]));
        }
    }
    Ok(table)
}

fn turn(model: &Model, state: impl FnOnce() -> State) -> Option<u8> {
    let names = model.game.header().turns.as_ref()?;
    Some(u8::from(state().variables().last()?.1 != Value::text(&names[0])))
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
    names
        .iter()
        .map(|name| expr::parse(&Code::detached("the default coordinate", name), &mut Vec::new()))
        .collect()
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
