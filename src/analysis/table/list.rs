//! The positions in which a condition holds, as a row for each, or as their number.

use super::cells::{Axis, Cell, Extra, Table};
use super::coordinates::Room;
use super::queries;
use super::queries::heading;
use super::request::{Layout, Request};
use crate::base::diag::Result;
use crate::compile::{Model, Query};
use crate::expr::Value;
use crate::game::State;
use crate::solve::{Cases, Search};

/// What heads a count.
pub(super) const COUNT: &str = "count";

pub(super) struct Row {
    /// What the list is in order of, and then what else it shows.
    pub values: Vec<Value>,
    pub cell: Cell,
}

pub(super) fn of_cases(model: &Model, request: &Request, cases: &Cases, search: &Search) -> Result<Table> {
    let coordinates = Vec::from_iter(request.x.iter().chain(&request.y));
    let queries = queries::compile(model, coordinates.iter().copied().chain(&request.also_show))?;
    let mut runners = Vec::from_iter(queries.iter().map(Query::runner));
    let tests = [queries::condition(model, &request.filter)?, queries::condition(model, &request.condition)?];
    let [mut filter, mut condition] = tests.each_ref().map(|test| test.as_ref().map(Query::runner));
    let mut room = Room::beside(cases, search);
    let mut rows = Vec::new();
    let (mut count, counts_moves) = (0, request.counts_moves());
    for case in 0..cases.len() {
        search.check_stop()?;
        let (key, facts) = (cases.key(case), cases.facts(case, counts_moves)?);
        if !queries::passes(&mut filter, key, &facts)? || !queries::passes(&mut condition, key, &facts)? {
            continue;
        }
        count += 1;
        if request.layout != Layout::Count {
            let state = coordinates.is_empty().then(|| cases.state(case));
            let mut values = Vec::from_iter(state.iter().flat_map(columns).map(|(_, value)| value));
            values.extend(queries::values(&mut runners, key, &facts)?);
            room.take_values(&values)?;
            room.take_cells(1)?;
            rows.push(Row { values, cell: Cell { facts, turn: None, case: Some(case) } });
        }
    }
    if request.layout == Layout::Count {
        return Ok(total(count));
    }
    let names = match coordinates[..] {
        [] => columns(&cases.state(0)).into_iter().map(|(name, _)| name).collect(),
        _ => Vec::from_iter(coordinates.into_iter().map(heading)),
    };
    Ok(of_rows(names, rows, request))
}

/// The name and the value of each variable. A `sum` has none, and is written whole.
fn columns(state: &State) -> Vec<(String, Value)> {
    match state.variables() {
        [] => vec![("position".to_owned(), Value::text(&state.to_string()))],
        variables => variables.iter().map(|(name, value)| (name.to_string(), value.clone())).collect(),
    }
}

pub(super) fn total(count: usize) -> Table {
    let x = Axis { name: COUNT.to_owned(), values: vec![Value::Int(count as i64)] };
    Table { is_list: true, ..Table::of_axes(x, None, vec![None]) }
}

/// `names` are those of the values that each row starts with. Rows that look the same are one.
pub(super) fn of_rows(names: Vec<String>, mut rows: Vec<Row>, request: &Request) -> Table {
    let shown = |row: &Row| Vec::from_iter(request.show.iter().map(|quantity| quantity.of(&row.cell.facts)));
    rows.sort_unstable_by(|a, b| (&a.values, a.cell.case).cmp(&(&b.values, b.cell.case)));
    rows.dedup_by(|a, b| a.values == b.values && shown(a) == shown(b));
    let leading = names.len() - 1;
    let mut names = names.into_iter().chain(request.also_show.iter().map(heading));
    let column = |index: usize| rows.iter().map(move |row| row.values[index].clone());
    let x = Axis { name: names.next().unwrap_or_default(), values: column(0).collect() };
    let extras = names
        .zip(1..)
        .map(|(name, index)| Extra { name, values: column(index).map(Some).collect() })
        .collect();
    let cells = rows.into_iter().map(|row| Some(row.cell)).collect();
    Table { is_list: true, extras, leading, ..Table::of_axes(x, None, cells) }
}
