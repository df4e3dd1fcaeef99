//! What all the programs of one job share while they run.

use std::sync::Weak;

use crate::base::clock::Clock;
use crate::base::diag::Result;
use crate::values::{Values, Work};

/// How programs are run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    #[default]
    Interpreter,
    /// Where this build can make it, and else the interpreter.
    MachineCode,
}

#[derive(Default)]
pub struct Runtime {
    #[cfg_attr(not(all(feature = "jit", target_arch = "x86_64")), expect(dead_code))]
    pub(super) engine: Engine,
    /// A solved game outlives its job, and still runs its rules for their labels.
    clock: Weak<Clock>,
    pub values: Values,
}

impl Runtime {
    pub fn new(engine: Engine, clock: Weak<Clock>) -> Self {
        Self { engine, clock, values: Values::default() }
    }

    pub fn check_stop(&self) -> Result<()> {
        self.clock.upgrade().map_or(Ok(()), |clock| clock.check())
    }

    pub fn work_on_values<T>(&self, work: impl FnOnce(&mut Work<'_>) -> Result<T>) -> Result<T> {
        self.values.work(&|| self.check_stop(), work)
    }
}
