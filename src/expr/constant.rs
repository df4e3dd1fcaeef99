//! Works out an expression that reads only parameters and definitions.

use super::build::{Builder, Globals};
use super::run::Machine;
use super::syntax::Expr;
use super::val::Val;
use super::value::Value;
use crate::base::diag::Result;

impl Globals {
    pub fn constant(&self, expr: &Expr) -> Result<Value> {
        self.evaluate(&|b| b.value(expr))
    }

    pub fn holds(&self, expr: &Expr) -> Result<bool> {
        Ok(self.evaluate(&|b| b.truth(expr))?.is_truthy())
    }

    fn evaluate(&self, build: &dyn Fn(&mut Builder<'_>) -> Result<Val>) -> Result<Value> {
        let mut b = Builder::new(self);
        let val = build(&mut b)?;
        b.record(0, vec![val]);
        let program = b.finish();
        let mut machine = Machine::new(&program);
        machine.run_once()?;
        Ok(machine.records.remove(0).values.remove(0))
    }
}
