//! The world of a script: the files that it has, and its clock.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gamegraph::{Timer, World};

#[expect(unsafe_code, reason = "an import has no safe spelling")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// `performance.now()`.
    safe fn milliseconds() -> f64;
    /// The size of the file whose path is here, which is negative if there is none.
    safe fn open(path: *const u8, length: usize) -> isize;
    /// Puts the file that was opened last here.
    unsafe fn copy(file: *mut u8);
}

pub struct Script;

impl World for Script {
    #[expect(unsafe_code, reason = "the script writes the file into our memory")]
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let path = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
        let size = usize::try_from(open(path.as_ptr(), path.len())).map_err(|_| ErrorKind::NotFound)?;
        let mut file = vec![0; size];
        // SAFETY: the buffer has the size that the script gave.
        unsafe { copy(file.as_mut_ptr()) };
        Ok(Box::new(Cursor::new(file)))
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
