//! How much of each range the tests that were run have got through.

use super::answer::Judge;
use super::scope::{Interval, Scope};
use super::test::Test;
use crate::expr::{Expr, Kind, Value};
use crate::spec::judge::{Bounds, Field, Items, Order};

/// The column of an edge that has its weight.
const WEIGHT: usize = 2;

/// What a range under `input` bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// A single number.
    Number,
    /// The numbers of a list or of a grid.
    Items,
    /// Those in this column of each row, from 0.
    Column(usize),
    /// The length of a word or of a row.
    Length,
}

/// A range under `input`, and how much of it was run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reach {
    /// The name that it is given for.
    pub name: String,
    /// What of that it bounds.
    pub measure: Measure,
    /// As it is written.
    pub range: String,
    /// The least number that was run.
    pub least: i64,
    /// The greatest.
    pub greatest: i64,
    /// Whether they are the ends of the range.
    pub is_through: bool,
}

/// An end of a range.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct End {
    pub field: usize,
    pub measure: Measure,
    pub is_top: bool,
}

struct Gauge<'j> {
    field: usize,
    measure: Measure,
    bounds: &'j Bounds,
    seen: Option<Seen>,
}

/// The numbers that were run, and all that their ranges allowed.
#[derive(Clone, Copy)]
struct Seen {
    run: Interval,
    range: Interval,
}

pub(super) struct Coverage<'j> {
    judge: &'j Judge,
    gauges: Vec<Gauge<'j>>,
}

impl<'j> Coverage<'j> {
    pub fn new(judge: &'j Judge) -> Self {
        let of_field = |(field, own)| {
            ranges(own).into_iter().map(move |(measure, bounds)| Gauge { field, measure, bounds, seen: None })
        };
        Self { judge, gauges: judge.problem.fields.iter().enumerate().flat_map(of_field).collect() }
    }

    pub fn add(&mut self, test: &Test) {
        let fields = &self.judge.problem.fields;
        let scope = Scope::of(&self.judge.spec, fields, &test.values);
        for gauge in &mut self.gauges {
            let numbers = measured(&fields[gauge.field], &test.values[gauge.field], gauge.measure);
            let Some(run) = numbers.into_iter().map(Interval::only).reduce(Interval::hull) else { continue };
            // A generator's test need not be one in which the range makes sense.
            let range = scope.interval(gauge.bounds).ok().filter(|range| !range.is_empty()).unwrap_or(run);
            let earlier = gauge.seen.unwrap_or(Seen { run, range });
            gauge.seen = Some(Seen { run: earlier.run.hull(run), range: earlier.range.hull(range) });
        }
    }

    /// The ends that no test has come to.
    pub fn missed(&self) -> impl Iterator<Item = End> {
        self.gauges.iter().flat_map(Gauge::missed)
    }

    pub fn reached(&self) -> Vec<Reach> {
        let reach = |gauge: &Gauge<'_>| {
            let run = gauge.seen?.run;
            Some(Reach {
                name: self.judge.problem.fields[gauge.field].name.clone(),
                measure: gauge.measure,
                range: Vec::from_iter(gauge.bounds.expressions().map(written)).join(".."),
                least: run.least,
                greatest: run.most,
                is_through: gauge.missed().next().is_none(),
            })
        };
        self.gauges.iter().filter_map(reach).collect()
    }
}

impl Gauge<'_> {
    fn missed(&self) -> impl Iterator<Item = End> {
        let end = |is_top| End { field: self.field, measure: self.measure, is_top };
        self.seen.into_iter().flat_map(move |Seen { run, range }| {
            [(run.most < range.most).then(|| end(true)), (run.least > range.least).then(|| end(false))]
                .into_iter()
                .flatten()
        })
    }
}

fn written(end: &Expr) -> String {
    match &end.kind {
        Kind::Literal(value) => value.to_string(),
        _ => end.span.text().trim().to_owned(),
    }
}

/// Those whose ends say something: not the nodes of a graph, nor a length that we chose for a counted row.
fn ranges(field: &Field) -> Vec<(Measure, &Bounds)> {
    match &field.items {
        Items::Numbers { order: Order::Parents, .. } | Items::Words(_) => Vec::new(),
        Items::Numbers { range, .. } if field.rows.is_none() => vec![(Measure::Number, range)],
        Items::Numbers { range, .. }
        | Items::Rows { range, .. }
        | Items::Counted { length: None, range, .. } => {
            vec![(Measure::Items, range)]
        }
        Items::Counted { length: Some(length), range, .. } => {
            vec![(Measure::Items, range), (Measure::Length, length)]
        }
        Items::Columns(ranges) => (0..).map(Measure::Column).zip(ranges).collect(),
        Items::Letters { length, .. } => {
            Vec::from_iter(length.most.is_some().then_some((Measure::Length, length)))
        }
        Items::Edges { weights, .. } => {
            Vec::from_iter(weights.iter().map(|range| (Measure::Column(WEIGHT), range)))
        }
    }
}

fn measured(field: &Field, value: &Value, measure: Measure) -> Vec<i64> {
    let items = value.as_list().filter(|_| field.rows.is_some()).unwrap_or(std::slice::from_ref(value));
    let of_item = |item: &Value| {
        let row = item.as_list().unwrap_or(std::slice::from_ref(item));
        match (measure, item) {
            (Measure::Length, Value::Text(word)) => vec![word.chars().count() as i64],
            (Measure::Length, _) => vec![row.len() as i64],
            (Measure::Column(column), _) => Vec::from_iter(row[column].as_int()),
            _ => row.iter().filter_map(Value::as_int).collect(),
        }
    };
    items.iter().flat_map(of_item).collect()
}
