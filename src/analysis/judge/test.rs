//! A test that was made up, as numbers that can be made smaller.

use super::scope::Interval;
use crate::expr::Value;
use crate::spec::judge::{Field, Items};

/// The items of one field. A letter or a word is its index among those that there are.
pub(super) type Rows = Vec<Vec<i64>>;

/// What the rows of one field must be like.
pub(super) struct Frame {
    pub rows: usize,
    pub length: Interval,
    /// One for each column. The last serves for any after it.
    pub ranges: Vec<Interval>,
}

impl Frame {
    pub fn range(&self, column: usize) -> Interval {
        self.ranges[column.min(self.ranges.len() - 1)]
    }
}

/// Its fields are in the order by which tests are compared, the smaller first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Test {
    /// How many numbers, letters and words it has.
    pub size: usize,
    /// How far they are, in all, from the simplest that they could be.
    pub weight: u128,
    /// None for a test of the user's generator, which is not to be changed.
    pub fields: Vec<Rows>,
    /// What the fields stand for.
    pub values: Vec<Value>,
    /// As a solution reads it.
    pub text: String,
}

/// What inputs are compared by: the sums over their tests.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bulk {
    pub size: usize,
    weight: u128,
}

pub(super) fn bulk(tests: &[Test]) -> Bulk {
    Bulk {
        size: tests.iter().map(|test| test.size).sum(),
        weight: tests.iter().map(|test| test.weight).sum(),
    }
}

pub(super) fn value(field: &Field, rows: &Rows) -> Value {
    let item = |row: &Vec<i64>| match &field.items {
        Items::Numbers { .. } => Value::Int(row[0]),
        Items::Words(words) => Value::text(&words[row[0] as usize]),
        Items::Letters { alphabet, .. } => {
            Value::text(&String::from_iter(row.iter().map(|&letter| alphabet[letter as usize])))
        }
        Items::Rows { .. } | Items::Counted { .. } | Items::Columns(_) | Items::Edges { .. } => {
            Value::list(row.iter().copied().map(Value::Int))
        }
    };
    if field.rows.is_some() { Value::list(rows.iter().map(item)) } else { item(&rows[0]) }
}
