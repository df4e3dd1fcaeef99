//! Keeps the reading of a spec to `--timeout`. The job that is made of it has a clock of its own.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gamegraph::{Diagnostic, Spec, World, phrase};

use crate::Result;

struct Deadline<'w> {
    world: &'w dyn World,
    end: Instant,
}

impl World for Deadline<'_> {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.world.open(path)
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        self.world.find(path)
    }

    fn should_stop(&self) -> bool {
        Instant::now() > self.end
    }
}

pub fn read(
    world: &dyn World,
    timeout: Option<Duration>,
    load: impl FnOnce(&dyn World) -> Result<Spec>,
) -> Result<Spec> {
    let Some(end) = timeout.and_then(|timeout| Instant::now().checked_add(timeout)) else {
        return load(world);
    };
    let deadline = Deadline { world, end };
    load(&deadline).map_err(|error: Diagnostic| match error.is_limit() && deadline.should_stop() {
        true => error
            .note(phrase!("the time ran out while the spec was being read"))
            .hint(phrase!("raise --timeout")),
        false => error,
    })
}
