//! The world of a script: the files that it passed, and its clock.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gamegraph::{Timer, World};

#[expect(unsafe_code, reason = "an import has no safe spelling")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// `performance.now()`.
    safe fn milliseconds() -> f64;
}

pub struct Script {
    pub files: HashMap<PathBuf, String>,
}

impl World for Script {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let text = self.files.get(path.strip_prefix(".").unwrap_or(path)).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(text.as_bytes()))
    }

    /// A call to the script costs more than a position does, so most questions are answered without one.
    fn timer(&self, timeout: Duration) -> Option<Timer> {
        const QUESTIONS_PER_LOOK: u8 = 16;
        let now = || Duration::from_secs_f64(milliseconds() / 1000.0);
        let end = now().saturating_add(timeout);
        let questions = AtomicU8::new(0);
        Some(Box::new(move || {
            let looks = questions.fetch_add(1, Relaxed).is_multiple_of(QUESTIONS_PER_LOOK);
            let is_up = looks && now() >= end;
            if is_up {
                questions.store(0, Relaxed);
            }
            is_up
        }))
    }
}
