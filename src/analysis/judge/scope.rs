//! The names that the sizes and ranges of one test see: the spec's own, and those read so far.

use std::sync::Arc;

use crate::base::diag::Result;
use crate::base::random::Random;
use crate::base::words::shorten;
use crate::expr::{Expr, Globals, Kind, Runtime, Value};
use crate::phrase;
use crate::spec::judge::{Bounds, Field};
use crate::spec::{Spec, usage};

/// The characters of a value that an error shows.
const SHOWN: usize = 60;

/// Whole numbers, with both ends in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interval {
    pub least: i64,
    pub most: i64,
}

impl Interval {
    pub fn only(number: i64) -> Self {
        Self { least: number, most: number }
    }

    /// The indices of so many things.
    pub fn below(count: usize) -> Self {
        Self { least: 0, most: count as i64 - 1 }
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    /// The steps from one end to the other.
    pub fn width(self) -> u64 {
        self.most.abs_diff(self.least)
    }

    pub fn clamp(self, number: i64) -> i64 {
        number.min(self.most).max(self.least)
    }

    /// The number that is nearest 0.
    pub fn simplest(self) -> i64 {
        self.clamp(0)
    }

    /// The part that is at most `reach` from the simplest.
    pub fn within(self, reach: u64) -> Self {
        let simplest = self.simplest();
        Self {
            least: self.clamp(simplest.saturating_sub_unsigned(reach)),
            most: self.clamp(simplest.saturating_add_unsigned(reach)),
        }
    }

    /// Any of its numbers, each as likely.
    pub fn draw(self, random: &mut Random) -> i64 {
        self.least.wrapping_add_unsigned(random.up_to(self.width()))
    }

    /// The least that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    /// The number after this one, and the first after the last.
    pub fn after(self, number: i64) -> i64 {
        if number < self.most { number + 1 } else { self.least }
    }
}

pub(super) struct Scope<'s> {
    spec: &'s Spec,
    fields: &'s [Field],
    /// Those of the first fields.
    pub values: Vec<Value>,
}

impl<'s> Scope<'s> {
    pub fn new(spec: &'s Spec, fields: &'s [Field]) -> Self {
        Self { spec, fields, values: Vec::new() }
    }

    /// That of a whole test.
    pub fn of(spec: &'s Spec, fields: &'s [Field], values: &[Value]) -> Self {
        Self { spec, fields, values: values.to_vec() }
    }

    fn read(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.fields.iter().map(|field| &field.name).zip(&self.values)
    }

    fn globals(&self) -> Result<Globals> {
        let params = self.spec.params.iter().map(|(name, param)| (name, &param.value));
        let constants =
            Vec::from_iter(params.chain(self.read()).map(|(name, value)| (name.clone(), value.clone())));
        let state = usage::state(self.spec).iter().map(|variable| variable.name.clone()).collect();
        Globals::new(constants, self.spec.defines.clone(), state, Arc::new(Runtime::default()))
    }

    pub fn holds(&self, expr: &Expr) -> Result<bool> {
        self.globals()?.holds(expr)
    }

    pub fn number(&self, expr: &Expr) -> Result<i64> {
        let value = match &expr.kind {
            Kind::Literal(value) => value.clone(),
            Kind::Name(name) if let Some((_, value)) = self.read().find(|(own, _)| *own == name) => {
                value.clone()
            }
            _ => self.globals()?.constant(expr)?,
        };
        value.as_int().ok_or_else(|| {
            let error = expr.span.error(phrase!("a size, or an end of a range, is a whole number"));
            error.note(phrase!("this is {value}", value = shorten(&value.to_string(), SHOWN)))
        })
    }

    pub fn interval(&self, bounds: &Bounds) -> Result<Interval> {
        let least = self.number(&bounds.least)?;
        Ok(Interval { least, most: bounds.most.as_ref().map_or(Ok(least), |most| self.number(most))? })
    }
}
