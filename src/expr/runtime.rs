//! What all the programs of one job share while they run.

use std::sync::{Arc, Weak};

use crate::base::clock::Clock;
use crate::base::diag::Result;
use crate::base::world::World;
use crate::values::{Values, Work};

/// How programs are run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    #[default]
    Interpreter,
    /// Where this build can make it, and else the interpreter.
    MachineCode,
}

/// The runs of a program that cost about as much as making machine code of it.
const WARM_UP: u32 = 500;

#[derive(Clone, Default)]
pub struct Runtime {
    #[cfg_attr(not(all(feature = "jit", target_arch = "x86_64")), expect(dead_code))]
    pub(super) engine: Engine,
    /// How many times a machine interprets a program before it uses that engine.
    pub(super) warm_up: u32,
    /// A solved game outlives its job, and still runs its rules for their labels.
    clock: Weak<Clock>,
    pub values: Values,
}

impl Runtime {
    pub fn new(engine: Engine, clock: Weak<Clock>) -> Self {
        Self { engine, warm_up: 0, clock, values: Values::default() }
    }

    /// One with the fastest engine that the world allows.
    pub fn in_world(world: &dyn World, clock: &Arc<Clock>) -> Self {
        let engine = if world.allows_machine_code() { Engine::MachineCode } else { Engine::Interpreter };
        Self::new(engine, Arc::downgrade(clock))
    }

    /// The same for one of many games, most of which end before machine code would pay. Making it also stalls the
    /// other threads, as it changes their pages.
    pub fn for_one_of_many(&self) -> Self {
        Self { warm_up: WARM_UP, ..self.clone() }
    }

    pub fn check_stop(&self) -> Result<()> {
        self.clock.upgrade().map_or(Ok(()), |clock| clock.check())
    }

    pub fn work_on_values<T>(&self, work: impl FnOnce(&mut Work<'_>) -> Result<T>) -> Result<T> {
        self.values.work(&|| self.check_stop(), work)
    }
}
