//! Carries one call of the script to the library.

use std::io::Read;
use std::sync::Arc;

use gamegraph::World;
use gamegraph::api::{Host, Request, Response};
use gamegraph::words::{Control, Lang, Voice};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::world::Script;

/// A script's numbers are exact up to here.
const SAFE_INTEGER: f64 = ((1u64 << 53) - 1) as f64;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Call {
    request: Request,
    input: Option<String>,
    #[serde(default)]
    has_fields: bool,
}

struct Caller {
    has_fields: bool,
    input: Option<String>,
}

impl Host for Caller {
    fn world(&self) -> Arc<dyn World> {
        Arc::new(Script)
    }

    fn voice(&self, lang: Lang) -> Voice {
        match lang {
            _ if !self.has_fields => lang.into(),
            Lang::Zh => {
                Voice::new(lang, |control| (control == Control::Parameter).then(|| "参数输入框".into()))
            }
            _ => Voice::new(lang, |control| {
                (control == Control::Parameter).then(|| "a parameter's field".into())
            }),
        }
    }

    fn input(&mut self) -> Option<(&str, Box<dyn Read + '_>)> {
        Some(("input", Box::new(self.input.as_ref()?.as_bytes())))
    }
}

pub fn answer(call: &[u8]) -> Value {
    let response = match serde_json::from_slice(call) {
        Ok(Call { request, input, has_fields }) => request.run(&mut Caller { input, has_fields }),
        Err(error) => Response::misuse(&error.to_string()),
    };
    exact(json!(response))
}

/// Turns each number that a script would round into text.
fn exact(value: Value) -> Value {
    match value {
        Value::Number(number) if number.as_f64().is_some_and(|size| size.abs() > SAFE_INTEGER) => {
            number.to_string().into()
        }
        Value::Array(items) => items.into_iter().map(exact).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, exact(field))).collect(),
        other => other,
    }
}
