//! What to tabulate.

use super::sweep::Sweep;
use crate::base::diag::Result;
use crate::compile::Model;
use crate::expr::{Expr, Expression};
use crate::game::Quantity;
use crate::solve::{Method, Need};
use crate::spec::{Argument, Spec};

/// What is made of the positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A cell for each, at its coordinates.
    #[default]
    Cells,
    /// A row for each in which the condition holds, in order: its coordinates, or else its variables.
    List,
    /// How many such there are, in all or at each coordinate.
    Count,
}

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
    /// What they hold after that. With any of these, they hold nothing by default.
    pub also_show: Vec<Expression>,
    /// Whether it is cells, a list or a count.
    pub layout: Layout,
    /// What a position must meet to be listed or counted.
    pub condition: Option<Expression>,
    /// Whether numbers are written in base 2.
    pub binary: bool,
    /// How to solve the game.
    pub method: Method,
    /// What a figure writes in each cell and beside it, and the condition for one to stand out.
    pub(crate) label: Option<Expression>,
    pub(crate) aside: Option<Expression>,
    pub(crate) highlight: Option<Expression>,
    /// Whether to ask if its periods are proved.
    pub(crate) proves: bool,
    /// Whether to list the positions, where no coordinates are given and the state gives none that will do.
    pub(crate) may_list: bool,
    /// Whether a cell need have only the facts that are shown or read, which may take far less work.
    pub(crate) only_shown: bool,
    /// Whether to note the state of each cell.
    pub(crate) notes_states: bool,
}

impl Request {
    /// Takes each `name=value` for a parameter. One value replaces the spec's own, and a range becomes a sweep.
    pub fn set_params(&mut self, spec: &mut Spec, arguments: &[Argument]) -> Result<()> {
        self.sweeps.extend(Sweep::of_arguments(spec, arguments)?);
        Ok(())
    }

    /// Adds quantities and expressions to show, with commas between them. `origin` is what messages call the place
    /// where they were typed.
    pub fn add_shown(&mut self, origin: &str, text: &str) -> Result<()> {
        for item in items(text).into_iter().map(str::trim) {
            match Quantity::ALL.iter().find(|quantity| quantity.name().eq_ignore_ascii_case(item)) {
                Some(&quantity) => self.show.push(quantity),
                None => self.also_show.push(Expression::parse(origin, item)?),
            }
        }
        Ok(())
    }

    /// Whether all that it shows is the same whoever is to move, so that a cell is a board.
    pub(crate) fn is_of_boards(&self) -> bool {
        !self.show.is_empty()
            && self.show.iter().all(|quantity| quantity.is_of_board())
            && self.condition.is_none()
    }

    /// Every expression in it.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let single =
            [&self.x, &self.y, &self.filter, &self.condition, &self.label, &self.aside, &self.highlight];
        single.into_iter().flatten().chain(&self.also_show)
    }

    pub(super) fn counts_moves(&self) -> bool {
        !self.only_shown || self.expressions().any(|own| own.expr.free_names().contains(&"winning_moves"))
    }

    /// What the cell of a sweep must know.
    pub(super) fn need(&self, model: &Model) -> Need {
        let header = model.structure.header();
        let is_lacking =
            |quantity: &&Quantity| **quantity == Quantity::Grundy && !header.may_have_grundy_values();
        let shown = self.show.iter().filter(|own| !is_lacking(own)).map(|&quantity| Need::of(quantity));
        let read = self.expressions().map(|own| Need::of_query(model, &own.expr));
        shown.chain(read).chain((!self.only_shown).then_some(Need::All)).max().unwrap_or(Need::Outcome)
    }

    pub(super) fn needs_values(&self, model: &Model) -> bool {
        self.show.iter().any(|quantity| quantity.is_of_board())
            || self.expressions().any(|own| model.reads_values(&own.expr))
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

/// The pieces between the commas that are in no brackets or quotes.
fn items(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut quote = None;
    let is_divider = |c: char| {
        match c {
            _ if quote.is_some() => quote = quote.filter(|&open| open != c),
            '\'' | '"' => quote = Some(c),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && quote.is_none()
    };
    text.split(is_divider).collect()
}
