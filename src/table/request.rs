//! What to tabulate.

use crate::compile::Model;
use crate::diag::{Diagnostic, Result, Span};
use crate::expr::{Expr, Expression, Value};
use crate::game::Quantity;
use crate::limits::SWEEP_GAMES;
use crate::phrase;
use crate::solve::Method;
use crate::spec::{Argument, Entry, Spec};

/// What to tabulate. By default, it is the positions by the state's one or two numbers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// The coordinate that runs across. With this alone, the table has one row.
    pub x: Option<Expression>,
    /// The coordinate that runs down.
    pub y: Option<Expression>,
    /// The condition for a position to be in the table.
    pub filter: Option<Expression>,
    /// One or two parameters, to solve the start for each value of. They take the place of `x` and `y`.
    pub sweeps: Vec<Sweep>,
    /// What the cells hold. By default it is the outcome, and with one coordinate the Grundy value too.
    pub show: Vec<Quantity>,
    /// How to solve the game.
    pub method: Method,
    /// What a figure writes in each cell, and the condition for one to stand out.
    pub(crate) label: Option<Expression>,
    pub(crate) highlight: Option<Expression>,
    /// Whether to ask if its periods are proved.
    pub(crate) proves: bool,
}

impl Request {
    /// Takes each `name=value` for a parameter. One value replaces the spec's own, and a range becomes a sweep.
    pub fn set_params(&mut self, spec: &mut Spec, arguments: &[Argument]) -> Result<()> {
        for argument in arguments {
            match Sweep::of_argument(argument)? {
                Some(sweep) => {
                    spec.set_value(&sweep.name, sweep.values[0].clone())
                        .map_err(|error| error.at(argument.name_span()))?;
                    self.sweeps.push(sweep);
                }
                None => spec.set_argument(argument)?,
            }
        }
        Ok(())
    }

    /// Whether all that it shows is the same whoever is to move, so that a cell is a board.
    pub(crate) fn is_of_boards(&self) -> bool {
        !self.show.is_empty() && self.show.iter().all(|quantity| quantity.is_of_board())
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &Expr> {
        [&self.x, &self.y, &self.filter, &self.label, &self.highlight]
            .into_iter()
            .flatten()
            .map(|own| &own.expr)
    }

    pub(super) fn needs_values(&self, model: &Model) -> bool {
        self.show.iter().any(|quantity| quantity.is_of_board())
            || self.expressions().any(|expr| model.reads_values(expr))
    }

    pub(super) fn x(&self) -> Option<&Expr> {
        self.x.as_ref().map(|x| &x.expr)
    }

    pub(super) fn y(&self) -> Option<&Expr> {
        self.y.as_ref().map(|y| &y.expr)
    }

    pub(super) fn filter(&self) -> Option<&Expr> {
        self.filter.as_ref().map(|filter| &filter.expr)
    }
}

/// A parameter, and one value or more to give it in turn.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub(super) name: String,
    pub(super) span: Span,
    pub(super) values: Vec<Value>,
}

pub(super) fn too_many(span: &Span) -> Diagnostic {
    Diagnostic::limit(phrase!("a sweep of more than {most} games", most = SWEEP_GAMES))
        .at(span)
        .hint(phrase!("solve the largest game once, and tabulate its positions with `x` and `y`"))
}

impl Sweep {
    /// Fails if there are no values.
    pub fn new(name: &str, values: impl IntoIterator<Item = Value>) -> Result<Self> {
        let span = Span::whole("<sweep>", name);
        let values: Vec<Value> = values.into_iter().take(SWEEP_GAMES + 1).collect();
        if values.is_empty() {
            return Err(span.error(phrase!("a sweep needs a list of values")));
        }
        Ok(Self { name: name.to_owned(), span, values })
    }

    /// Reads `n=1..30`, with both ends in. `None` if the value is not of that form.
    pub fn of_argument(argument: &Argument) -> Result<Option<Self>> {
        Self::of_range(&argument.entry)
    }

    /// The parameter.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its values, never none.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// Reads `name: 1..30`, with both ends in. `None` if the value is not of that form.
    fn of_range(entry: &Entry) -> Result<Option<Self>> {
        let ends = entry.value.text().ok().and_then(|text| text.split_once(".."));
        let number = |text: &str| text.trim().trim_start_matches('=').parse::<i64>().ok();
        let Some((from, to)) = ends.and_then(|(from, to)| number(from).zip(number(to))) else {
            return Ok(None);
        };
        if from > to {
            return Err(entry.value.span.error(phrase!("this range is empty")).hint(phrase!(
                "write `{to}..{from}`",
                to,
                from
            )));
        }
        if to.abs_diff(from) >= SWEEP_GAMES as u64 {
            return Err(too_many(&entry.value.span));
        }
        Ok(Some(Self {
            name: entry.key.clone(),
            span: entry.key_span.clone(),
            values: (from..=to).map(Value::Int).collect(),
        }))
    }

    /// Reads `name: 1..30`, or `name: expression` that gives a list.
    pub(crate) fn read(entry: &Entry, model: &Model, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        if let Some(sweep) = Self::of_range(entry)? {
            return Ok(sweep);
        }
        match model.constant(&entry.filled()?.expression(warnings)?)? {
            Value::List(values) if !values.is_empty() => {
                Ok(Self { name: entry.key.clone(), span: entry.key_span.clone(), values: values.to_vec() })
            }
            _ => Err(entry
                .value
                .span
                .error(phrase!("a sweep needs a list of values"))
                .hint(phrase!("write a range, as in `1..30`, or a list"))),
        }
    }
}
