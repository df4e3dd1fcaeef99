//! The views that draw cells: `strip` and `grid`.

use super::coloring::{Colorist, Key};
use super::{graphs, label, walls};
use crate::analysis::table;
use crate::analysis::table::{Period, Request, Sweep, Table, tabulate};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{DRAWN_CELLS, LABEL_CHARACTERS};
use crate::base::words::{Control, Phrase, shorten};
use crate::compile::Model;
use crate::expr::{Expr, Value, is_name};
use crate::figure::diagram::{
    self, Axis, Body, Cell, Diagram, Direction, Network, Node, Sample, Shows, Steps, Strip,
};
use crate::figure::settings::{Coloring, Settings, Title, View};
use crate::figure::text::Rich;
use crate::game::{Quantity, Structure};
use crate::phrase;
use crate::solve::{Instance, Method, Solved};
use crate::spec::{Owner, usage};

/// The most cells that fit across a page, and the same where numbers widen them.
const ROW_CELLS: usize = 20;
const WIDE_ROW_CELLS: usize = 17;
/// The most cells in a row of a grid that gets a letter in each, where its colours alone would not do.
const LETTERED_ROW: usize = 24;
/// With no period, a strip of up to this many cells is folded into rows of this many.
const SHORT_STRIP: usize = 120;
const SHORT_ROW: usize = 10;
/// A strip is no tower while it has at most this many more rows than columns.
const EXTRA_ROWS: usize = 2;
/// A period up to this long is still worth a row of its own.
const LONGEST_FOLD: usize = 40;

/// Given the `whole` graph, it is the steps of the induction on a grid.
pub fn diagram(
    instance: &Instance,
    whole: Option<&Solved>,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    let model = &instance.model;
    let header = model.structure.header();
    let mut settings = settings.clone();
    let is_left_to_us =
        settings.shows_the_usual() && settings.label.is_none() && settings.color == Coloring::Outcome;
    // The outcome of a part says nothing of a position that has others too.
    let tells_grundy =
        is_left_to_us && matches!(model.structure, Structure::Bag { .. }) && header.may_have_grundy_values();
    settings.show.extend(tells_grundy.then_some(Quantity::Grundy));
    let settings = &mut settings;
    let colored = if settings.is_of_boards(header) { Quantity::Class } else { settings.color.quantity() };
    let mut request = Request {
        only_shown: true,
        x: settings.x.clone(),
        y: settings.y.clone().filter(|_| settings.view == View::Grid),
        filter: settings.filter.clone(),
        sweeps: Diagnostic::all(settings.sweep.iter().map(|entry| Sweep::read(entry, model)))?,
        show: settings.shown(header).into_iter().chain([colored]).collect(),
        method: if whole.is_some() { Method::WholeGraph } else { Method::Quickest },
        label: label::template(&settings.label, settings),
        aside: label::template(&settings.aside, settings),
        highlight: settings.highlight.clone(),
        ..Request::default()
    };
    request.notes_states = match &request.sweeps[..] {
        [] => request.is_of_boards(),
        sweeps => only_moves_the_start(sweeps, model),
    };
    let table = tabulate(instance, &request).map_err(|error| settings.blame("view", error))?;
    let has_walls = settings.walls.is_some();
    let columns = walls::along(&table.x, has_walls);
    let rows = table.y.as_ref().map_or(vec![(Value::Int(0), Some(0))], |y| walls::along(y, has_walls));
    check(&table, columns.len() * rows.len(), settings)?;
    let is_unexplained = !settings.legend || settings.colors().grey || settings.is_given("terms");
    if is_left_to_us
        && is_unexplained
        && table.y.is_some()
        && columns.len() <= LETTERED_ROW
        && settings.shown(header).is_empty()
    {
        settings.show.insert(Quantity::Outcome);
    }
    let settings = &*settings;
    let values_of = |places: &[Place]| Vec::from_iter(places.iter().map(|(value, _)| value.clone()));
    let walls = match &settings.walls {
        Some(walls) => walls::find(
            model,
            &walls.expr,
            (&table.x, values_of(&columns)),
            table.y.as_ref().map(|y| (y, values_of(&rows))),
        )?,
        None => Vec::new(),
    };

    let indices = |places: &[Place]| Vec::from_iter(places.iter().filter_map(|(_, index)| *index));
    let across = indices(&columns);
    let cells = indices(&rows).into_iter().flat_map(|row| across.iter().map(move |&column| (column, row)));
    let values = cells.filter_map(|(column, row)| table.cell(column, row)).map(|cell| cell.facts.clone());
    let colorist = Colorist::new(settings, header, Some(model), values, warnings)?;
    warnings.extend(table.limit().cloned());
    warnings.extend(skipped_number(model, &table, settings));
    let mut notes =
        Vec::from_iter(table.limit().map(|_| phrase!("? marks a game that met a limit").sentence()));
    let mut view = Cells { model, table: &table, columns, rows, walls, settings, colorist };
    let body = match &table.y {
        Some(y) if let Some(solved) = whole => Body::Steps(steps(view.grid(y)?, solved, settings)?),
        Some(y) => Body::Table(view.grid(y)?),
        None => Body::Strip(view.strip(&mut notes)?),
    };
    let nodes = body.nodes();
    let has_start = settings.start && nodes.iter().any(|node| node.start);
    let keys = [
        has_start.then(|| Key { sample: Sample::Start, text: phrase!("start") }),
        view.walls.contains(&true).then(|| Key { sample: Sample::Wall, text: phrase!("wall") }),
    ];
    let summary = phrase!("A table of {positions} position{s}.", positions = nodes.len());
    let mut keys = Vec::from_iter(keys.into_iter().flatten());
    if let Body::Steps(steps) = &body {
        keys.extend(graphs::keys_of_steps(&steps.network, &view.colorist.theme));
    }
    view.colorist.diagram(body, keys, notes, vec![summary])
}

/// A strip closes its gaps, so one that counts by ones may skip a number unseen. Says so, unless the spec chose the cells.
fn skipped_number(model: &Model, table: &Table, settings: &Settings) -> Option<Diagnostic> {
    let Settings { x, filter, walls, sweep, .. } = settings;
    let is_chosen = [x, filter, walls].iter().any(|own| own.is_some())
        || !sweep.is_empty()
        || !model.spec.canonical.is_empty()
        || model.spec.cover.lists().iter().any(|list| !list.is_empty());
    if is_chosen || table.y.is_some() {
        return None;
    }
    let numbers = table.x.values.iter().map(Value::as_int).collect::<Option<Vec<_>>>()?;
    let is_step = |[a, b]: &&[i64; 2]| a.abs_diff(*b) == 1;
    numbers.array_windows().find(is_step)?;
    let skipped = numbers.array_windows().find(|pair| !is_step(pair))?[0] + 1;
    let remark =
        phrase!("play never reaches {name} = {skipped}, so it has no cell", name = &table.x.name, skipped);
    Some(Diagnostic::remark(remark).hint(phrase!("to draw such positions too, list them under `cover`")))
}

/// Whether each game of a sweep has the rules of this one, and starts at one state.
fn only_moves_the_start(sweeps: &[Sweep], model: &Model) -> bool {
    let in_play = usage::in_play(&model.spec);
    matches!(model.structure, Structure::Whole(_) | Structure::Bag { tokens: None, .. })
        && sweeps.iter().all(|sweep| !in_play.contains(sweep.name()))
}

fn steps(table: diagram::Table, solved: &Solved, settings: &Settings) -> Result<Steps> {
    let network = Network { nodes: table.nodes().cloned().collect(), ..Network::default() };
    let positions =
        Vec::from_iter(network.nodes.iter().filter_map(|node| node.shows.as_ref()?.position(solved)));
    let frames = graphs::frames(solved, &positions, &network, settings)?;
    Ok(Steps { network, frames, alone: None, table: Some(table.into()) })
}

fn check(table: &Table, count: usize, settings: &Settings) -> Result<()> {
    let error = match (settings.view, &table.y) {
        (View::Strip, Some(y)) => Diagnostic::error(phrase!(
            "a strip has one coordinate, and here there are two: `{x}` and `{y}`",
            x = &table.x.name,
            y = &y.name
        ))
        .hint(phrase!("use `view: grid`, or give `x` and fix the other with `where`")),
        (View::Grid, None) => Diagnostic::error(phrase!(
            "a grid has two coordinates, and here there is only `{x}`",
            x = &table.x.name
        ))
        .hint(phrase!("use `view: strip`, or give `y`, or `sweep` two parameters")),
        _ if count > DRAWN_CELLS => {
            Diagnostic::limit(phrase!("a figure of more than {most} cells", most = DRAWN_CELLS)).hint(
                phrase!(
                    "narrow it with `where`, use a smaller size with {parameter}, or print it with {table}",
                    parameter = Control::Parameter,
                    table = Control::Table
                ),
            )
        }
        _ => return Ok(()),
    };
    Err(settings.blame("view", error))
}

fn tick(value: &Value) -> String {
    shorten(&value.brief(), LABEL_CHARACTERS)
}

/// A value along an axis of the figure, and its index in the table if it has one.
type Place = (Value, Option<usize>);

struct Cells<'a> {
    model: &'a Model,
    table: &'a Table,
    columns: Vec<Place>,
    rows: Vec<Place>,
    /// For each cell, row by row; or none.
    walls: Vec<bool>,
    settings: &'a Settings,
    colorist: Colorist<'a>,
}

impl Cells<'_> {
    /// The cell in a column and a row of the figure.
    fn cell(&mut self, across: usize, down: usize) -> Result<Cell> {
        let Cells { table, settings, .. } = *self;
        let id = down * self.columns.len() + across;
        if self.walls.get(id) == Some(&true) {
            return Ok(Cell::Wall);
        }
        let ((x, Some(column)), &(_, Some(row))) = (&self.columns[across], &self.rows[down]) else {
            return Ok(Cell::Empty);
        };
        let x = if table.y.is_none() { tick(x) } else { String::new() };
        if table.is_unknown(*column, row) {
            return Ok(Cell::Node(self.colorist.unknown(id, format!("{x}?").into()).into()));
        }
        let Some(cell) = table.cell(*column, row) else { return Ok(Cell::Empty) };
        let annotation = table.annotation(*column, row);
        let mut node = Node {
            shows: annotation.state.map(Shows::State).or(cell.case.map(Shows::Case)),
            highlight: annotation.is_highlighted,
            aside: settings.text("aside", &shorten(annotation.aside.trim(), LABEL_CHARACTERS))?,
            ..self.colorist.node(id, &cell.facts, cell.turn.map(Owner::Player))
        };
        if table.y.is_some() {
            node.values = if self.colorist.is_solved() {
                self.colorist.values(&cell.facts, false).into()
            } else {
                Rich::default()
            };
        }
        match annotation.label {
            Some(label) => {
                node.label = settings.text("label", &shorten(&label, LABEL_CHARACTERS))?;
                node.caption = if settings.axes && !self.is_x_in_labels() {
                    settings.text("x", &x)?
                } else {
                    Rich::default()
                };
            }
            None if table.y.is_some() => node.label = std::mem::take(&mut node.values),
            None => node.label = settings.text("x", &x)?,
        }
        Ok(Cell::Node(node.into()))
    }

    /// Whether the labels of a strip already say what its captions would.
    fn is_x_in_labels(&self) -> bool {
        let is_x = |hole: &Expr| hole.span.text().trim() == self.table.x.name;
        self.settings.label.as_ref().is_some_and(|label| label.expr.children().into_iter().any(is_x))
    }

    /// An axis is never named by source code.
    fn title(&self, axis: &table::Axis, title: &Title) -> String {
        match title {
            Title::Text(text) => text.clone(),
            Title::Name if self.settings.axes && is_name(&axis.name) => {
                self.model.spec.axis_title(&axis.name)
            }
            Title::Name | Title::Hidden => String::new(),
        }
    }

    fn grid(&mut self, y: &table::Axis) -> Result<diagram::Table> {
        let settings = self.settings;
        self.colorist.use_tiles();
        let mut rows = Vec::new();
        for down in 0..self.rows.len() {
            rows.push((0..self.columns.len()).map(|across| self.cell(across, down)).collect::<Result<_>>()?);
        }
        let axis = |key: &str, title: String, places: &[Place]| -> Result<Axis> {
            let ticks =
                places.iter().filter(|_| settings.axes).map(|(value, _)| settings.text("math", &tick(value)));
            Ok(Axis { name: settings.text(key, &title)?, ticks: ticks.collect::<Result<_>>()? })
        };
        let columns = axis("x_title", self.title(&self.table.x, &settings.x_title), &self.columns)?;
        let mut side = axis("y_title", self.title(y, &settings.y_title), &self.rows)?;
        let upward = settings.direction != Direction::Down;
        if upward {
            rows.reverse();
            side.ticks.reverse();
        }
        Ok(diagram::Table { rows, columns, side, upward, tiled: true })
    }

    fn strip(&mut self, notes: &mut Vec<Phrase>) -> Result<Strip> {
        let Cells { table, settings, .. } = *self;
        let count = self.columns.len();
        let quantity = self.colorist.main_quantity();
        let period = table
            .period(quantity)
            .filter(|_| !settings.is_bare)
            .filter(|period| (2..=LONGEST_FOLD).contains(&period.length) && count == table.x.values.len());
        let is_told = self.colorist.is_solved();
        notes.extend(period.filter(|_| is_told).map(|period| period_note(&table.x.values, period, quantity)));
        let numbers: Option<Vec<i64>> = self.columns.iter().map(|(value, _)| value.as_int()).collect();
        let counting =
            numbers.filter(|numbers| numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])));
        let title = self.title(&table.x, &settings.x_title);
        let remainders = |Period { length, .. }| -> Result<diagram::Period> {
            let name = if settings.x_title == Title::Hidden {
                String::new()
            } else {
                format!("{title} mod {length}")
            };
            let is_headed = is_told && settings.axes && settings.label.is_none();
            Ok(diagram::Period {
                length,
                name: is_headed.then(|| settings.text("x_title", name.trim())).transpose()?,
            })
        };
        let most = if self.colorist.numbers() > 0 { WIDE_ROW_CELLS } else { ROW_CELLS };
        Ok(Strip {
            cells: (0..count).map(|across| self.cell(across, 0)).collect::<Result<_>>()?,
            name: settings.text("x_title", &title)?,
            first: counting.map(|numbers| numbers[0]),
            period: period.map(remainders).transpose()?,
            wrap: Some(settings.wrap.map_or_else(|| fold(count, period, most), usize::from)),
            is_fixed: settings.wrap.is_some(),
            is_alone: false,
        })
    }
}

fn period_note(xs: &[Value], Period { length, start, .. }: Period, quantity: Quantity) -> Phrase {
    let step = xs[length]
        .as_int()
        .zip(xs[0].as_int())
        .map_or(length as u64, |(later, earlier)| later.abs_diff(earlier));
    let values = quantity.wording().values;
    match start {
        0 => phrase!("The {values} shown have period {step}.", values, step),
        _ => phrase!(
            "The {values} shown have period {step}, from {from} on.",
            values,
            step,
            from = tick(&xs[start])
        ),
    }
}

/// The cells in a row: the period, or as many periods as keep the strip from being a tower.
fn fold(count: usize, period: Option<Period>, most: usize) -> usize {
    let Some(Period { length, .. }) = period else {
        return if count <= most || count > SHORT_STRIP { ROW_CELLS } else { SHORT_ROW };
    };
    let mut width = length;
    while width + length <= most && count.div_ceil(width) > width + EXTRA_ROWS {
        width += length;
    }
    width
}
