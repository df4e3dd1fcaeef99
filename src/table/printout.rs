//! A table as rows of text with notes under them, ready for any format.

use std::ops::Range;

use super::cells::{Axis, Table};
use super::period::Period;
use crate::expr::Value;
use crate::game::{Outcome, Quantity, Reading, Terms, class_meaning};
use crate::limits::SHOWN_VALUE_CHARACTERS;
use crate::phrase;
use crate::values::OutcomeClass;
use crate::words::{Lang, Phrase, printable, width};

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
    pub periods: Vec<String>,
}

fn words(text: &str) -> Field {
    Field { text: printable(&text.replace('\n', " ")), is_number: false }
}

fn coordinate(value: &Value) -> Field {
    match value {
        Value::Int(number) => Field { text: number.to_string(), is_number: true },
        _ => words(&value.brief()),
    }
}

impl Style {
    fn heading(self, quantity: Quantity) -> String {
        if self.as_data { quantity.name().to_owned() } else { quantity.wording().heading.say(self.lang) }
    }
}

impl Block<'_> {
    /// With one coordinate, data runs down where people's tables run across.
    fn runs_down(&self) -> bool {
        self.style.as_data && self.table.y.is_none()
    }

    pub fn is_grid(&self) -> bool {
        self.table.y.is_some()
    }

    fn height(&self) -> usize {
        1 + self.table.y.as_ref().map_or(self.table.shown.len(), |y| y.values.len())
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
        let Table { x, y, shown, .. } = self.table;
        let column = across.checked_sub(1).map(|index| self.xs.start + index);
        match (column, down.checked_sub(1), y) {
            (None, None, _) if self.style.has_bare_corner => words(""),
            (None, None, _) => words(&self.table.corner()),
            (Some(column), None, _) => coordinate(&x.values[column]),
            (None, Some(row), None) => words(&self.style.heading(shown[row])),
            (None, Some(row), Some(Axis { values, .. })) => coordinate(&values[row]),
            (Some(column), Some(row), None) => self.value(column, 0, shown[row]),
            (Some(column), Some(row), Some(_)) if shown.len() == 1 => self.value(column, row, shown[0]),
            (Some(column), Some(row), Some(_)) => words(
                Vec::from_iter(shown.iter().map(|&quantity| self.value(column, row, quantity).text))
                    .join(" ")
                    .trim(),
            ),
        }
    }

    /// A position that never comes up is blank, and a value that does not exist is a dash.
    fn value(&self, column: usize, row: usize, quantity: Quantity) -> Field {
        let Style { lang, terms, as_data, is_typeset, .. } = self.style;
        match self.table.cell(column, row).map(|cell| quantity.of(&cell.facts)) {
            Some(Some(Reading::Outcome(outcome))) if as_data => {
                Field { text: outcome.as_str().to_owned(), is_number: false }
            }
            Some(Some(Reading::Outcome(outcome))) => words(&terms.letter(outcome).say(lang)),
            Some(Some(Reading::Number(number))) => Field { text: number.to_string(), is_number: true },
            Some(Some(Reading::Value(value))) => Field {
                text: match as_data {
                    true => value.to_string(),
                    false if is_typeset => value.in_symbols(SHOWN_VALUE_CHARACTERS),
                    false => value.in_ascii(SHOWN_VALUE_CHARACTERS),
                },
                is_number: true,
            },
            Some(Some(Reading::Class(class))) => words(&class.to_string()),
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
            blocks: (0..count).step_by(across).map(block).collect(),
            legend: self.legend().map(|legend| legend.say(style.lang)),
            periods: remarks.iter().map(|remark| remark.say(style.lang)).collect(),
        }
    }

    pub(super) fn corner(&self) -> String {
        self.y.iter().map(|y| format!("{} \\ ", y.name)).chain([self.x.name.clone()]).collect()
    }

    /// A sentence for each period that is worth telling. Every format but CSV has them under the table.
    pub fn remarks(&self) -> Vec<Phrase> {
        let remark = |&quantity: &Quantity| Some(self.sentence(quantity, self.telling_period(quantity)?));
        self.shown.iter().filter_map(remark).collect()
    }

    /// Where losses are rare, a run of wins at the end looks like a period of 1. It is passed over if the
    /// Grundy values that lie behind it show no period.
    pub(super) fn telling_period(&self, shown: Quantity) -> Option<Period> {
        let is_chance = |period: &Period| {
            shown == Quantity::Outcome
                && period.length == 1
                && self.has(Quantity::Grundy)
                && self.period(Quantity::Grundy).is_none()
        };
        self.period(shown).filter(|period| !is_chance(period))
    }

    /// One coordinate runs across, in blocks that are a whole number of periods long where one fits.
    fn block_width(&self, fits: usize) -> usize {
        let count = self.x.values.len();
        let period = self
            .shown
            .iter()
            .filter_map(|&quantity| self.telling_period(quantity))
            .map(|period| period.length)
            .max();
        match period.filter(|&period| period <= fits) {
            _ if count <= fits.min(COLUMNS_IF_WHOLE) => count,
            Some(period) => period * (fits.min(COLUMNS) / period).max(1),
            None if fits >= ROUND => fits.min(COLUMNS) / ROUND * ROUND,
            None => fits,
        }
    }

    fn legend(&self) -> Option<Phrase> {
        let has_draw = self.cells.iter().flatten().any(|cell| cell.facts.outcome == Outcome::Draw);
        let meaning = |outcome| match outcome {
            Outcome::Win => phrase!("the player to move wins"),
            Outcome::Lose => phrase!("the player to move loses"),
            Outcome::Draw => phrase!("a draw"),
        };
        let outcomes = Outcome::ALL.into_iter().filter(|&outcome| outcome != Outcome::Draw || has_draw);
        let known = outcomes.map(|outcome| self.terms.letter(outcome).then(meaning(outcome)));
        let unknown = self.limit.as_ref().map(|_| phrase!("? marks a game that met a limit"));
        let of_outcomes = known.chain(unknown).filter(|_| self.shown.contains(&Quantity::Outcome));
        let is_shown = |&class: &OutcomeClass| {
            let mut cells = self.cells.iter().flatten();
            self.shown.contains(&Quantity::Class)
                && cells.any(|cell| Quantity::Class.of(&cell.facts) == Some(Reading::Class(class)))
        };
        let classes = OutcomeClass::ALL.into_iter().filter(is_shown);
        let of_classes = classes
            .map(|class| Phrase::from(class.to_string()).then(class_meaning(class, self.players.as_ref())));
        Phrase::paragraph(of_outcomes.chain(of_classes).map(Phrase::sentence))
    }

    /// Only a table whose `x` is numbers in equal steps has a period, and it has six of them at least.
    fn sentence(&self, quantity: Quantity, period: Period) -> Phrase {
        let xs = &self.x.values;
        let at = |index: usize| i128::from(xs[index].as_int().unwrap_or(0));
        let (values, name) = (quantity.wording().values, words(&self.x.name).text);
        let (length, from) = (at(period.length) - at(0), at(period.start));
        match period.is_proved {
            true => phrase!(
                "The {values} have period {length} from {name} = {from}, proved for every size.",
                values,
                length,
                name,
                from
            ),
            false => phrase!(
                "The {values} have period {length} from {name} = {from}, observed up to {to}.",
                values,
                length,
                name,
                from,
                to = at(xs.len() - 1)
            ),
        }
    }
}
