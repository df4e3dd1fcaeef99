//! What all the programs of one job share while they run.

use std::sync::{Mutex, PoisonError, Weak};

use crate::base::clock::Clock;
use crate::base::diag::{Diagnostic, Result};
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
    warnings: Mutex<Vec<Diagnostic>>,
    pub values: Values,
}

impl Runtime {
    pub fn new(engine: Engine, clock: Weak<Clock>) -> Self {
        Self { engine, clock, warnings: Mutex::default(), values: Values::default() }
    }

    pub fn check_stop(&self) -> Result<()> {
        self.clock.upgrade().map_or(Ok(()), |clock| clock.check())
    }

    pub fn work_on_values<T>(&self, work: impl FnOnce(&mut Work<'_>) -> Result<T>) -> Result<T> {
        self.values.work(&|| self.check_stop(), work)
    }

    pub fn warn(&self, warning: Diagnostic) {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        if warnings.iter().all(|earlier| *earlier != warning) {
            warnings.push(warning);
        }
    }

    /// Each once, in the order of the file, whichever thread met it first.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner).clone();
        warnings.sort_by_key(|warning| {
            (
                warning.span().map(|span| (span.file().to_owned(), span.range().start)),
                warning.message().to_owned(),
            )
        });
        warnings
    }
}
