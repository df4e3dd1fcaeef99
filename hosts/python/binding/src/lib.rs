//! The library as `gamegraph._native`: a request in JSON goes in, and a response in JSON comes out.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gamegraph::api::{Host, Request};
use gamegraph::words::{Control, Lang, Voice};
use gamegraph::{System, Timer, World};
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;

/// How often Python is asked whether Ctrl-C was pressed.
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// The machine, until it is told to stop.
#[derive(Default)]
struct Interruptible {
    is_stopped: AtomicBool,
}

impl World for Interruptible {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        System.open(path)
    }

    fn find(&self, path: &Path) -> Option<PathBuf> {
        System.find(path)
    }

    fn fonts(&self, characters: &[char]) -> Vec<Arc<[u8]>> {
        System.fonts(characters)
    }

    fn graphviz_until(&self, graph: &str, should_stop: &dyn Fn() -> bool) -> io::Result<String> {
        System.graphviz_until(graph, should_stop)
    }

    fn should_stop(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    fn timer(&self, timeout: Duration) -> Option<Timer> {
        System.timer(timeout)
    }

    fn allows_machine_code(&self) -> bool {
        System.allows_machine_code()
    }
}

struct Caller(Arc<Interruptible>);

impl Host for Caller {
    fn world(&self) -> Arc<dyn World> {
        self.0.clone()
    }

    fn voice(&self, lang: Lang) -> Voice {
        Voice::new(lang, keyword)
    }
}

/// What the functions of the package call the things that hints speak of.
fn keyword(control: Control) -> Option<String> {
    let name = match control {
        Control::Setting { key, value } => return Some(format!("`set={{\"{key}\": \"{value}\"}}`")),
        Control::Coordinate(expression) => return Some(format!("`x=\"{expression}\"`")),
        Control::Show(quantity) => return Some(format!("`show=[\"{quantity}\"]`")),
        Control::Parameter => "params",
        Control::MaxPositions => "max_positions",
        Control::MaxMoves => "max_moves",
        Control::MaxMemory => "max_memory",
        Control::Timeout => "timeout",
        Control::Expand => "expand=True",
        Control::StartOnly => "start_only=True",
        Control::Strict => "strict=True",
        Control::RequireIcg => "require_icg=True",
        Control::Using => "using",
        Control::Table => "gamegraph.table",
        _ => return None,
    };
    Some(format!("`{name}`"))
}

/// The work has a thread of its own, as only Python's main thread hears of a signal.
#[pyfunction]
fn run(python: Python<'_>, request: &str) -> PyResult<String> {
    let request: Request =
        serde_json::from_str(request).map_err(|error| PyTypeError::new_err(error.to_string()))?;
    let world = Arc::new(Interruptible::default());
    let mut caller = Caller(world.clone());
    // One pool for all calls would have no threads left in a process that `multiprocessing` has forked.
    let pool = rayon::ThreadPoolBuilder::new()
        .build()
        .map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().spawn(move || {
        sender.send(pool.install(|| serde_json::json!(request.run(&mut caller)).to_string())).ok();
    })?;
    python.detach(move || {
        loop {
            match receiver.recv_timeout(LOOK_EVERY) {
                Ok(response) => return Ok(response),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("gamegraph has crashed"));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Err(signal) = Python::attach(|python| python.check_signals()) {
                world.is_stopped.store(true, Relaxed);
                worker.join().ok();
                return Err(signal);
            }
        }
    })
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(run, module)?)
}
