//! The world of an ordinary program.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::graphviz;
use super::host::{Timer, World};

/// The machine's own files, fonts, Graphviz and clock. It is the default [`World`].
///
/// It allows no machine code if the environment variable `GAMEGRAPH_INTERPRET` is set.
#[derive(Clone, Copy, Debug, Default)]
pub struct System;

impl World for System {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        path.is_file().then(|| path.canonicalize().unwrap_or_else(|_| path.to_owned()))
    }

    #[cfg(any(feature = "png", feature = "pdf"))]
    fn fonts(&self, characters: &[char]) -> Vec<Arc<[u8]>> {
        super::fonts::installed(characters)
    }

    fn graphviz(&self, graph: &str) -> io::Result<String> {
        self.graphviz_until(graph, &|| false)
    }

    fn graphviz_until(&self, graph: &str, should_stop: &dyn Fn() -> bool) -> io::Result<String> {
        graphviz::plain(graph, should_stop)
    }

    /// A thread does the waiting, as reading the clock takes a good part of the time of a position.
    fn timer(&self, timeout: Duration) -> Option<Timer> {
        let expired = Arc::new(AtomicBool::new(timeout.is_zero()));
        let flag = expired.clone();
        let (in_use, dropped) = mpsc::channel::<()>();
        let wait = move || {
            dropped.recv_timeout(timeout).ok();
            flag.store(true, Relaxed);
        };
        std::thread::Builder::new().spawn(wait).ok()?;
        Some(Box::new(move || {
            // Dropping the timer drops this, which ends the thread.
            let _ = &in_use;
            expired.load(Relaxed)
        }))
    }

    fn allows_machine_code(&self) -> bool {
        std::env::var_os("GAMEGRAPH_INTERPRET").is_none_or(|value| value.is_empty())
    }
}
