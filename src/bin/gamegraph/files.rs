//! The machine, with its files read as the flags say: in an encoding, and within time and memory.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indexmap::IndexSet;

use gamegraph::{System, Timer, World};

/// The first bytes of a file, up to so many.
pub fn read_at_most(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// It notes each file that was asked for, whether or not it exists, so that none is written over and each can be watched.
#[derive(Default)]
pub struct Files {
    pub encoding: Option<&'static str>,
    pub memory: Option<usize>,
    /// When reading must stop. The job that is made of a spec has a clock of its own.
    pub deadline: Option<Instant>,
    pub asked: Mutex<IndexSet<PathBuf>>,
}

impl Files {
    pub fn note(&self, path: &Path) {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        Vec::from_iter(self.asked.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

impl World for Files {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.note(path);
        System.open(path)
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        self.note(path);
        System.find(path)
    }

    fn encoding(&self) -> Option<&str> {
        self.encoding
    }

    fn memory(&self) -> Option<usize> {
        self.memory
    }

    fn fonts(&self, characters: &[char]) -> Vec<Arc<[u8]>> {
        System.fonts(characters)
    }

    fn graphviz_until(&self, graph: &str, should_stop: &dyn Fn() -> bool) -> io::Result<String> {
        System.graphviz_until(graph, should_stop)
    }

    fn should_stop(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() > end)
    }

    fn timer(&self, timeout: Duration) -> Option<Timer> {
        System.timer(timeout)
    }

    fn allows_machine_code(&self) -> bool {
        System.allows_machine_code()
    }
}
