//! A table as data.

use super::period;
use super::period::Period;
use super::queries::Annotation;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::TABLE_CELLS;
use crate::expr::Value;
use crate::game::{Facts, Quantity, Terms};
use crate::phrase;

/// One coordinate of a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Axis {
    /// The expression or the parameter.
    pub name: String,
    /// Those that some cell has: in increasing order, or a sweep's own.
    pub values: Vec<Value>,
}

/// The positions that have the same coordinates, and agree on what the table shows.
#[derive(Clone, Debug)]
pub struct Cell {
    /// Those of the first of them.
    pub facts: Facts,
    /// Which of the players is to move, in a game that has them.
    pub(crate) turn: Option<u8>,
    /// The first of the game's cases that falls here. A sweep has none.
    pub(crate) case: Option<u32>,
}

/// The values of an expression, or counts.
#[derive(Clone, Debug)]
pub(crate) struct Extra {
    pub name: String,
    /// One for each cell.
    pub values: Vec<Option<Value>>,
}

/// One thing that a table shows of each cell.
#[derive(Clone, Copy)]
pub(crate) enum Line<'t> {
    Quantity(Quantity),
    Extra(&'t Extra),
}

impl<'t> Line<'t> {
    pub fn name(self) -> &'t str {
        match self {
            Line::Quantity(quantity) => quantity.name(),
            Line::Extra(extra) => &extra.name,
        }
    }
}

/// Solved values by one or two coordinates.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) x: Axis,
    pub(crate) y: Option<Axis>,
    /// Row by row.
    pub(crate) cells: Vec<Option<Cell>>,
    /// The indices of the cells of a sweep whose games met a limit, in order, and the first such limit.
    pub(crate) unknown: Vec<usize>,
    pub(crate) limit: Option<Diagnostic>,
    /// For each cell, if a figure asked for them; else none.
    pub(crate) annotations: Vec<Annotation>,
    pub(crate) shown: Vec<Quantity>,
    pub(crate) extras: Vec<Extra>,
    /// How many of those come before the quantities.
    pub(crate) leading: usize,
    /// Whether it has a row for each value of `x`, which may then repeat.
    pub(crate) is_list: bool,
    pub(crate) binary: bool,
    pub(crate) terms: Terms,
    /// Those whose period is proved.
    pub(crate) proved: Vec<Quantity>,
    pub(crate) players: Option<[String; 2]>,
}

impl Table {
    /// How many cells these axes make, unless they are too many.
    pub(crate) fn size(x: &Axis, y: Option<&Axis>) -> Result<usize> {
        let count = x.values.len().saturating_mul(y.map_or(1, |y| y.values.len()));
        if count > TABLE_CELLS {
            return Err(Diagnostic::limit(phrase!("a table of more than {most} cells", most = TABLE_CELLS))
                .hint(phrase!("narrow it with `where`, or use a smaller size")));
        }
        Ok(count)
    }

    pub(crate) fn of_axes(x: Axis, y: Option<Axis>, cells: Vec<Option<Cell>>) -> Self {
        Self {
            x,
            y,
            cells,
            extras: Vec::new(),
            leading: 0,
            is_list: false,
            binary: false,
            unknown: Vec::new(),
            limit: None,
            annotations: Vec::new(),
            shown: Vec::new(),
            terms: Terms::default(),
            proved: Vec::new(),
            players: None,
        }
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let (before, after) = self.extras.split_at(self.leading);
        let quantities = self.shown.iter().copied().map(Line::Quantity);
        before.iter().map(Line::Extra).chain(quantities).chain(after.iter().map(Line::Extra))
    }

    /// What the expression with this text, or `count`, gives for the cell at these indices of the axes.
    pub fn value(&self, name: &str, column: usize, row: usize) -> Option<&Value> {
        let extra = self.extras.iter().find(|extra| extra.name == name)?;
        extra.values.chunks(self.x.values.len().max(1)).nth(row)?.get(column)?.as_ref()
    }

    /// The coordinate that runs across.
    pub fn x(&self) -> &Axis {
        &self.x
    }

    /// The coordinate that runs down, if there are two.
    pub fn y(&self) -> Option<&Axis> {
        self.y.as_ref()
    }

    /// What it shows of each cell.
    pub fn shown(&self) -> &[Quantity] {
        &self.shown
    }

    /// The cell at these indices of the axes, if some position falls there. `row` is 0 in a table with no `y`.
    pub fn cell(&self, column: usize, row: usize) -> Option<&Cell> {
        let width = self.x.values.len();
        self.cells.chunks(width.max(1)).nth(row)?.get(column)?.as_ref()
    }

    pub(crate) fn annotation(&self, column: usize, row: usize) -> Annotation {
        self.annotations.get(row * self.x.values.len() + column).cloned().unwrap_or_default()
    }

    /// Whether this cell of a sweep is empty because its game met a limit.
    pub fn is_unknown(&self, column: usize, row: usize) -> bool {
        self.unknown.binary_search(&(row * self.x.values.len() + column)).is_ok()
    }

    /// The first limit that a game of a sweep met. The other cells are as sure as ever.
    pub fn limit(&self) -> Option<&Diagnostic> {
        self.limit.as_ref()
    }

    /// Whether any cell has this quantity.
    pub(crate) fn has(&self, quantity: Quantity) -> bool {
        self.cells.iter().flatten().any(|cell| quantity.is_known(&cell.facts))
    }

    /// The period of a table with one row, whose `x` goes up in equal steps. It counts cells, not units of `x`.
    ///
    /// Play often skips a few positions just below the start. So the period is sought before the first gap, if
    /// that is past the middle, and the cells after it must only agree.
    pub fn period(&self, quantity: Quantity) -> Option<Period> {
        let readings = Vec::from_iter(self.cells.iter().map(|cell| quantity.of(&cell.as_ref()?.facts)));
        Some(Period { is_proved: self.proved.contains(&quantity), ..self.period_of(&readings)? })
    }

    /// The same for these values, one for each cell.
    pub(crate) fn period_of<T: PartialEq>(&self, values: &[Option<T>]) -> Option<Period> {
        if self.is_list || self.y.is_some() || !self.unknown.is_empty() {
            return None;
        }
        let count = self.x.values.len();
        let x = |index: usize| self.x.values.get(index)?.as_int().map(i128::from);
        let step = Some(x(1)? - x(0)?).filter(|&step| step != 0)?;
        let even = (0..count)
            .take_while(|&index| x(index) == x(0).map(|first| first + step * index as i128))
            .count();
        let period = period::period(&values[..even])?;
        let agrees = |index: usize| {
            let Some(past) = x(index).zip(x(period.start)).map(|(own, first)| own - first) else {
                return false;
            };
            let phase = (past / step).rem_euclid(period.length as i128) as usize;
            past % step == 0 && values[index] == values[period.start + phase]
        };
        (2 * even > count && (even..count).all(agrees) && values.last()?.is_some()).then_some(period)
    }
}
