//! The one program that is running for us. It and all that it starts end with it, or with us.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

type Slot = MutexGuard<'static, Option<Box<dyn ChildWrapper>>>;

static RUNNING: Mutex<Option<Box<dyn ChildWrapper>>> = Mutex::new(None);

fn slot() -> Slot {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The program is ended when this is dropped.
pub struct Child(());

impl Child {
    pub fn spawn(mut command: Command) -> io::Result<(Child, ChildStdout, ChildStderr)> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut slot = slot();
        let child = slot.insert(command.spawn()?);
        Ok((Child(()), child.stdout().take().expect("piped"), child.stderr().take().expect("piped")))
    }

    /// `None` while it runs.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        slot().as_mut().map_or(Ok(None), |child| child.try_wait())
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        drop(end());
    }
}

/// Ends the program, if there is one. No other starts while the result is held.
pub fn end() -> Slot {
    let mut slot = slot();
    if let Some(mut child) = slot.take() {
        // It fails where nothing was left to end.
        child.kill().ok();
    }
    slot
}
