//! Says when a job must stop: its time is up, its host asks, or what it reads would not fit in memory.

use std::sync::Arc;
use std::time::Duration;

use super::diag::{Diagnostic, Result, Span};
use super::limits::Limits;
use super::words::Control;
use super::world::{Timer, World};
use crate::phrase;

/// Fails if the work must stop.
pub type CheckStop<'a> = &'a dyn Fn() -> Result<()>;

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

/// Fails if what has been read as far as `span` would take more than the host allows.
pub fn check_memory(world: &dyn World, bytes: usize, span: &Span) -> Result<()> {
    let allowed = world.memory().unwrap_or(Limits::default().memory);
    if bytes <= allowed {
        return Ok(());
    }
    let error = Diagnostic::limit(phrase!(
        "all that is listed here needs more than {most} MiB",
        most = allowed >> 20
    ));
    Err(error
        .at(span)
        .hint(phrase!("raise {limit}, or write rules that make the positions", limit = Control::MaxMemory)))
}
