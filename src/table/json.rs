//! A table as one JSON object.

use serde_json::{Map, Value, json};

use super::cells::{Axis, Table};
use crate::game::{Quantity, Reading};

impl Table {
    /// Its axes, a row or more of each quantity that it shows, and their periods.
    pub fn to_json(&self) -> Value {
        let axis = |axis: &Axis| json!({"name": axis.name, "values": axis.values.iter().map(|value| value.to_json()).collect::<Value>()});
        let each = |of: &dyn Fn(Quantity) -> Value| {
            Map::from_iter(self.shown.iter().map(|&own| (own.name().to_owned(), of(own))))
        };
        json!({
            "x": axis(&self.x),
            "y": self.y.as_ref().map(axis),
            "rows": each(&|quantity| self.rows(quantity)),
            "periods": each(&|quantity| self.period_json(quantity)),
        })
    }

    fn rows(&self, quantity: Quantity) -> Value {
        let reading = |reading| match reading {
            Reading::Outcome(outcome) => Value::from(outcome.as_str()),
            Reading::Number(number) => number.into(),
            Reading::Value(value) => value.to_string().into(),
            Reading::Class(class) => class.to_string().into(),
        };
        let rows = self.cells.chunks(self.x.values.len().max(1));
        rows.map(|row| {
            row.iter().map(|cell| quantity.of(&cell.as_ref()?.facts).map(reading)).collect::<Value>()
        })
        .collect()
    }

    fn period_json(&self, quantity: Quantity) -> Value {
        let x = |index: usize| self.x.values[index].as_int().unwrap_or(0);
        let period = self.telling_period(quantity);
        period.map(|own| json!({"period": x(own.length).abs_diff(x(0)), "from": x(own.start), "proved": own.is_proved})).into()
    }
}
