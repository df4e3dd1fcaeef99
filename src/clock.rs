//! Says when a job must stop: its time is up, or its host asks.

use std::sync::Arc;
use std::time::Duration;

use crate::diag::{Diagnostic, Result};
use crate::phrase;
use crate::words::Control;
use crate::world::{Timer, World};

/// It starts when it is made.
pub struct Clock {
    world: Arc<dyn World>,
    timeout: Duration,
    timer: Option<Timer>,
}

impl Clock {
    pub fn new(world: Arc<dyn World>, timeout: Option<Duration>) -> Result<Self> {
        let no_timer = || {
            Diagnostic::error(phrase!("a timeout was asked for, and there is no clock here to keep it by"))
                .hint(phrase!("leave the timeout out, or give the `World` a `timer`"))
        };
        let timer = timeout.map(|timeout| world.timer(timeout).ok_or_else(no_timer)).transpose()?;
        Ok(Self { world, timeout: timeout.unwrap_or_default(), timer })
    }

    /// Fails if the time is up, or the host asks to stop.
    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.timer.as_ref().is_some_and(|is_up| is_up()) {
            return Err(self.too_long());
        }
        check_host(&*self.world)
    }

    /// A check for a loop whose rounds are too short to pay for one each.
    pub fn now_and_then(&self) -> impl FnMut() -> Result<()> {
        let mut rounds = 0u8;
        move || {
            rounds = rounds.wrapping_add(1);
            if rounds == 0 { self.check() } else { Ok(()) }
        }
    }

    #[cold]
    fn too_long(&self) -> Diagnostic {
        Diagnostic::limit(phrase!(
            "the work took more than {seconds} s",
            seconds = self.timeout.as_secs_f64().to_string()
        ))
        .hint(phrase!(
            "raise {limit}, or use a smaller size with {parameter}",
            limit = Control::Timeout,
            parameter = Control::Parameter
        ))
    }
}

/// Fails if the host asks to stop. It serves where there is no job yet.
#[inline]
pub fn check_host(world: &dyn World) -> Result<()> {
    if world.should_stop() {
        Err(Diagnostic::limit(phrase!("the work was stopped, so there is no outcome")))
    } else {
        Ok(())
    }
}
