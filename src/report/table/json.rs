//! A table as one JSON object.

use serde_json::{Map, Value, json};

use crate::analysis::table::cells::{Axis, Line, Table};
use crate::game::Reading;

impl Table {
    /// Its axes, a row or more of each quantity that it shows, and their periods.
    pub fn to_json(&self) -> Value {
        let axis = |axis: &Axis| json!({"name": axis.name, "values": axis.values.iter().map(|value| value.to_json()).collect::<Value>()});
        let each = |of: &dyn Fn(Line<'_>) -> Value| {
            Map::from_iter(self.lines().map(|line| (line.name().to_owned(), of(line))))
        };
        json!({
            "x": axis(&self.x),
            "y": self.y.as_ref().map(axis),
            "rows": each(&|line| self.rows(line)),
            "periods": each(&|line| self.period_json(line)),
        })
    }

    fn rows(&self, line: Line<'_>) -> Value {
        let value = |place: usize| match line {
            Line::Quantity(quantity) => {
                quantity.of(&self.cells[place].as_ref()?.facts).map(Reading::into_json)
            }
            Line::Extra(extra) => extra.values[place].as_ref().map(|value| value.to_json()),
        };
        let width = self.x.values.len();
        let row = |row: usize| (row * width..(row + 1) * width).map(value).collect::<Value>();
        (0..self.y.as_ref().map_or(1, |y| y.values.len())).map(row).collect()
    }

    fn period_json(&self, line: Line<'_>) -> Value {
        let x = |index: usize| self.x.values[index].as_int().unwrap_or(0);
        let period = self.telling_period(line);
        period.map(|own| json!({"period": x(own.length).abs_diff(x(0)), "from": x(own.start), "proved": own.is_proved})).into()
    }
}
