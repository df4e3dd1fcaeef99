//! A table as rows of text with notes under them, ready for any format.

use std::ops::Range;

use crate::analysis::table::cells::{Axis, Line, Table};
use crate::base::limits::SHOWN_VALUE_CHARACTERS;
use crate::base::words::{Lang, printable, width};
use crate::expr::Value;
use crate::game::{Outcome, Quantity, Reading, Terms};
use crate::phrase;

/// The most columns of values in one block of a table with one coordinate.
const COLUMNS: usize = 20;
/// The same, where that keeps a table in one block.
const COLUMNS_IF_WHOLE: usize = 30;
/// With no period to go by, blocks are a multiple of this long.
const ROUND: usize = 10;
/// The characters that such a block may take across, where its values are wide.
const LINE: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub lang: Lang,
    pub terms: Terms,
    /// For another program: whole words, and a row for each value of a single coordinate.
    pub as_data: bool,
    /// Values have the signs that books use.
    pub is_typeset: bool,
    /// The names of the coordinates stand in a note, and not in the corner.
    pub has_bare_corner: bool,
    /// How many digits numbers have, if they are written in base 2.
    pub bits: Option<usize>,
}

pub(super) struct Field {
    /// On one line, with no control codes.
    pub text: String,
    pub is_number: bool,
}

/// A table of its own, whose first row and first column are headings. A field is made only when it is asked for.
pub(super) struct Block<'t> {
    table: &'t Table,
    style: Style,
    /// The indices on the axis `x` that it holds.
    xs: Range<usize>,
}

pub(super) struct Printout<'t> {
    pub blocks: Vec<Block<'t>>,
    /// What the letters mean.
    pub legend: Option<String>,
    /// A sentence for each period, and for each name that is not in the corner.
    pub remarks: Vec<String>,
}

fn words(text: &str) -> Field {
    Field { text: printable(&text.replace('\n', " ")), is_number: false }
}

impl Style {
    fn heading(self, line: Line<'_>) -> String {
        match line {
            Line::Quantity(quantity) if !self.as_data => quantity.wording().heading.say(self.lang),
            _ => line.name().to_owned(),
        }
    }

    fn number(self, number: i64) -> Field {
        let sign = if number < 0 { "-" } else { "" };
        let in_binary = |bits: usize| format!("{sign}{:0bits$b}", number.unsigned_abs());
        Field { text: self.bits.map_or_else(|| number.to_string(), in_binary), is_number: true }
    }

    fn value(self, value: &Value) -> Field {
        match value {
            Value::Int(number) => self.number(*number),
            Value::List(items) if self.bits.is_some() && matches!(items.first(), Some(Value::Int(_))) => {
                words(&Vec::from_iter(items.iter().map(|item| self.value(item).text)).join(","))
            }
            _ => words(&value.brief()),
        }
    }
}

impl Block<'_> {
    /// With one coordinate, lists and data run down where people's tables run across.
    fn runs_down(&self) -> bool {
        self.table.is_list || (self.style.as_data && self.table.y.is_none())
    }

    /// Whether a field is of a position that loses, in a table that tells outcomes.
    pub fn is_loss(&self, row: usize, column: usize) -> bool {
        let (across, down) = if self.runs_down() { (row, column) } else { (column, row) };
        let down = if self.is_grid() { down.checked_sub(1) } else { (down > 0).then_some(0) };
        let cell = across.checked_sub(1).zip(down).and_then(|(x, y)| self.table.cell(self.xs.start + x, y));
        self.table.shown.contains(&Quantity::Outcome)
            && cell.is_some_and(|cell| cell.facts.outcome == Outcome::Lose)
    }

    pub fn is_grid(&self) -> bool {
        self.table.y.is_some()
    }

    fn height(&self) -> usize {
        1 + self.table.y.as_ref().map_or(self.table.lines().count(), |y| y.values.len())
    }

    pub fn columns(&self) -> usize {
        if self.runs_down() { self.height() } else { 1 + self.xs.len() }
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Field>> {
        let count = if self.runs_down() { 1 + self.xs.len() } else { self.height() };
        (0..count).map(move |row| {
            (0..self.columns()).map(move |column| {
                if self.runs_down() { self.field(row, column) } else { self.field(column, row) }
            })
        })
    }

    /// How many columns of values fit a line of text.
    fn fitting_a_line(&self) -> usize {
        let mut heading = 0;
        let mut widest = 0;
        for mut row in self.rows() {
            heading = row.next().map_or(0, |field| width(&field.text)).max(heading);
            widest = row.map(|field| width(&field.text)).fold(widest, usize::max);
        }
        (LINE.saturating_sub(heading) / (widest + 1)).max(1)
    }

    fn field(&self, across: usize, down: usize) -> Field {
        let Table { x, y, .. } = self.table;
        let line = |index: usize| self.table.lines().nth(index).expect("a row for each line");
        let column = across.checked_sub(1).map(|index| self.xs.start + index);
        match (column, down.checked_sub(1), y) {
            (None, None, _) if self.style.has_bare_corner => words(""),
            (None, None, _) => words(&self.table.corner()),
            (Some(column), None, _) => self.style.value(&x.values[column]),
            (None, Some(row), None) => words(&self.style.heading(line(row))),
            (None, Some(row), Some(Axis { values, .. })) => self.style.value(&values[row]),
            (Some(column), Some(row), None) => self.shown(column, 0, line(row)),
            (Some(column), Some(row), Some(_)) if self.table.lines().count() == 1 => {
                self.shown(column, row, line(0))
            }
            (Some(column), Some(row), Some(_)) => words(
                Vec::from_iter(self.table.lines().map(|line| self.shown(column, row, line).text))
                    .join(" ")
                    .trim(),
            ),
        }
    }

    fn shown(&self, column: usize, row: usize, line: Line<'_>) -> Field {
        match line {
            Line::Quantity(quantity) => self.reading(column, row, quantity),
            Line::Extra(extra) => match &extra.values[row * self.table.x.values.len() + column] {
                Some(value) => self.style.value(value),
                None => words(if self.table.is_unknown(column, row) { "?" } else { "" }),
            },
        }
    }

    /// A position that never comes up is blank, and a value that does not exist is a dash.
    fn reading(&self, column: usize, row: usize, quantity: Quantity) -> Field {
        let Style { lang, terms, as_data, is_typeset, .. } = self.style;
        match self.table.cell(column, row).map(|cell| quantity.of(&cell.facts)) {
            Some(Some(Reading::Outcome(outcome))) if as_data => {
                Field { text: outcome.as_str().to_owned(), is_number: false }
            }
            Some(Some(Reading::Outcome(outcome))) => words(&terms.letter(outcome).say(lang)),
            Some(Some(Reading::Number(number))) => self.style.number(number),
            Some(Some(Reading::Value(value))) => Field {
                text: match as_data {
                    true => value.to_string(),
                    false if is_typeset => value.in_symbols(SHOWN_VALUE_CHARACTERS),
                    false => value.in_ascii(SHOWN_VALUE_CHARACTERS),
                },
                is_number: true,
            },
            Some(Some(Reading::Class(class))) => words(&class.to_string()),
            Some(Some(other)) => Field { text: other.brief(usize::MAX), is_number: true },
            Some(None) if !as_data => words("-"),
            None if self.table.is_unknown(column, row) => words("?"),
            _ => words(""),
        }
    }
}

impl Table {
    /// With `fitting`, a block has at most as many columns of values as that gives for the whole table.
    pub(super) fn printout(
        &self,
        style: Style,
        fitting: Option<&dyn Fn(&Block<'_>) -> usize>,
    ) -> Printout<'_> {
        let count = self.x.values.len();
        let whole = Block { table: self, style, xs: 0..count };
        let across = match (fitting.map(|fitting| fitting(&whole)), &self.y) {
            _ if self.is_list => count.max(1),
            (Some(fits), Some(_)) => count.div_ceil(count.div_ceil(fits)),
            (Some(fits), None) => self.block_width(fits),
            (None, None) if !style.as_data => self.block_width(whole.fitting_a_line()),
            (None, _) => count,
        };
        let block = |first: usize| Block { xs: first..count.min(first + across), ..whole };
        let mut remarks = if style.as_data { Vec::new() } else { self.remarks() };
        if style.has_bare_corner {
            remarks.extend(
                self.y.iter().map(|y| phrase!("The rows are by {name}.", name = words(&y.name).text)),
            );
            remarks.push(phrase!("The columns are by {name}.", name = words(&self.x.name).text));
        }
        Printout {
            blocks: (0..count.max(1)).step_by(across).map(block).collect(),
            legend: self.legend().map(|legend| legend.say(style.lang)),
            remarks: remarks.iter().map(|remark| remark.say(style.lang)).collect(),
        }
    }

    /// The binary digits of its largest number.
    pub(super) fn bits(&self) -> usize {
        let of_axes = self.y.iter().chain([&self.x]).flat_map(|axis| &axis.values);
        let values = of_axes.chain(self.extras.iter().flat_map(|extra| extra.values.iter().flatten()));
        let items = values.flat_map(|value| value.as_list().unwrap_or(std::slice::from_ref(value)));
        let facts = self.cells.iter().flatten().map(|cell| &cell.facts);
        let readings = facts.flat_map(|facts| self.shown.iter().filter_map(|quantity| quantity.of(facts)));
        let numbers = readings
            .filter_map(|reading| if let Reading::Number(number) = reading { Some(number) } else { None });
        let all =
            items.filter_map(Value::as_int).chain(numbers).fold(1, |all, number| all | number.unsigned_abs());
        all.ilog2() as usize + 1
    }

    pub(super) fn corner(&self) -> String {
        self.y.iter().map(|y| format!("{} \\ ", y.name)).chain([self.x.name.clone()]).collect()
    }

    /// One coordinate runs across, in blocks that are a whole number of periods long where one fits.
    fn block_width(&self, fits: usize) -> usize {
        let count = self.x.values.len();
        let period =
            self.lines().filter_map(|line| self.telling_period(line)).map(|period| period.length).max();
        match period.filter(|&period| period <= fits) {
            _ if count <= fits.min(COLUMNS_IF_WHOLE) => count,
            Some(period) => period * (fits.min(COLUMNS) / period).max(1),
            None if fits >= ROUND => fits.min(COLUMNS) / ROUND * ROUND,
            None => fits,
        }
    }
}
