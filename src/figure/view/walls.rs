//! Runs `walls` on the coordinates of each cell, whether or not a position falls there.

use crate::analysis::table::Axis;
use crate::base::diag::Result;
use crate::base::limits::DRAWN_CELLS;
use crate::compile::Model;
use crate::expr::{Clause, Expr, Kind, Pattern, Value, is_name};
use crate::phrase;

/// The values that a figure has along an axis, each with its index in the table. Where there are walls, a row
/// that has no position is still drawn.
pub fn along(axis: &Axis, has_walls: bool) -> Vec<(Value, Option<usize>)> {
    let numbers: Option<Vec<i64>> = axis.values.iter().map(Value::as_int).collect();
    match numbers.as_deref() {
        Some(numbers @ [first, .., last])
            if has_walls && numbers.is_sorted() && first.abs_diff(*last) < DRAWN_CELLS as u64 =>
        {
            (*first..=*last).map(|number| (Value::Int(number), numbers.binary_search(&number).ok())).collect()
        }
        _ => axis.values.iter().cloned().zip((0..).map(Some)).collect(),
    }
}

/// Whether each cell is a wall, row by row. The condition sees `x` and `y`, and an axis by its own name too.
pub fn find(
    model: &Model,
    condition: &Expr,
    x: (&Axis, Vec<Value>),
    y: Option<(&Axis, Vec<Value>)>,
) -> Result<Vec<bool>> {
    let span = &condition.span;
    let own_names =
        Vec::from_iter([x.0].into_iter().chain(y.as_ref().map(|y| y.0)).map(|axis| axis.name.as_str()));
    let clause = |letter: &str, (axis, values): (&Axis, Vec<Value>)| {
        let names = [
            Some(letter).filter(|letter| !own_names.contains(letter)),
            Some(axis.name.as_str()).filter(|name| is_name(name)),
        ];
        let names = Vec::from_iter(names.into_iter().flatten().map(|name| Pattern::Name(name.to_owned())));
        let copies = values.into_iter().map(|value| Value::list(vec![value; names.len()]));
        let source = Expr::literal(Value::list(copies), span);
        Clause::For(Pattern::List(names, span.clone()), source)
    };
    let clauses = y.map(|y| clause("y", y)).into_iter().chain([clause("x", x)]).collect();
    let is_open = Expr::new(Kind::Not(Box::new(condition.clone())), span.clone());
    let all = model.constant(&Expr::new(Kind::Comprehension(Box::new(is_open), clauses), span.clone()));
    let all = all.map_err(|error| {
        error.hint(phrase!("a wall has no position: `walls` sees the parameters, and a cell's `x` and `y`"))
    })?;
    Ok(all.as_list().unwrap_or_default().iter().map(|is_open| !is_open.is_truthy()).collect())
}
