//! Parameters that take several values in turn, and the games that come of them.

use std::fmt;

use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::SWEEP_GAMES;
use crate::compile::Model;
use crate::expr::Value;
use crate::phrase;
use crate::solve::Params;
use crate::spec::{Argument, Entry, Spec};

/// A parameter, and one value or more to give it in turn.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub(super) name: String,
    pub(super) span: Span,
    pub(super) values: Vec<Value>,
}

/// One value for each of some sweeps.
#[derive(Clone, Debug)]
pub struct Combination<'s> {
    sweeps: &'s [Sweep],
    pub(super) values: Vec<Value>,
}

impl Combination<'_> {
    /// Gives the parameters these values.
    pub fn apply(&self, spec: &mut Spec) -> Result<()> {
        let mut pairs = self.sweeps.iter().zip(&self.values);
        pairs.try_for_each(|(sweep, value)| {
            spec.set_value(&sweep.name, value.clone()).map_err(|error| error.at(&sweep.span))
        })
    }

    /// Each parameter's name and value.
    pub fn params(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.sweeps.iter().map(Sweep::name).zip(&self.values)
    }

    /// Adds to an error the game in which it happened.
    pub fn blame(&self, error: Diagnostic) -> Diagnostic {
        error.note(phrase!("in the sweep, with {values}", values = self.to_string()))
    }
}

impl Params for Combination<'_> {
    fn apply(&self, spec: &mut Spec) -> Result<()> {
        Combination::apply(self, spec)
    }

    fn blame(&self, error: Diagnostic) -> Diagnostic {
        Combination::blame(self, error)
    }
}

/// `n = 2, m = 3`.
impl fmt::Display for Combination<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &Vec::from_iter(self.params().map(|(name, value)| format!("{name} = {value}"))).join(", "),
        )
    }
}

fn too_many(span: &Span) -> Diagnostic {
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

    /// Takes each `name=value` for a parameter. One value replaces the spec's own, and a range becomes a sweep.
    pub fn of_arguments(spec: &mut Spec, arguments: &[Argument]) -> Result<Vec<Self>> {
        let mut sweeps = Vec::new();
        for argument in arguments {
            match Self::of_argument(argument)? {
                Some(sweep) => {
                    spec.set_value(&sweep.name, sweep.values[0].clone())
                        .map_err(|error| error.at(&sweep.span))?;
                    sweeps.push(sweep);
                }
                None => spec.set_argument(argument)?,
            }
        }
        Ok(sweeps)
    }

    /// Every way to choose a value of each, with the first changing fastest.
    pub fn combinations(sweeps: &[Sweep]) -> Result<Vec<Combination<'_>>> {
        let mut all = vec![Vec::new()];
        for (index, sweep) in sweeps.iter().enumerate() {
            if sweeps[..index].iter().any(|earlier| earlier.name == sweep.name) {
                let error = sweep.span.error(phrase!("`{name}` is swept twice", name = &sweep.name));
                return Err(error.hint(phrase!("give it one range")));
            }
            if all.len().saturating_mul(sweep.values.len()) > SWEEP_GAMES {
                return Err(too_many(&sweeps[0].span));
            }
            let with = |value: &Value| {
                Vec::from_iter(all.iter().map(|before| [before, std::slice::from_ref(value)].concat()))
            };
            all = sweep.values.iter().flat_map(with).collect();
        }
        Ok(all.into_iter().map(|values| Combination { sweeps, values }).collect())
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
    pub(crate) fn read(entry: &Entry, model: &Model) -> Result<Self> {
        if let Some(sweep) = Self::of_range(entry)? {
            return Ok(sweep);
        }
        match model.constant(&entry.filled()?.expression()?)? {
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
