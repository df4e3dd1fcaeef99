//! The trait that a host implements.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// Says whether its time is up. It is asked often, so it must be quick.
pub type Timer = Box<dyn Fn() -> bool + Send + Sync>;

/// What the library may ask of its host: files, fonts, Graphviz, and whether to stop.
///
/// Each method has a default that offers nothing, so a host writes only those that it has an answer for.
/// [`System`](crate::System) is the world of an ordinary program.
pub trait World: Send + Sync {
    /// Opens a spec, a graph file or some notes.
    fn open(&self, _path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Err(ErrorKind::NotFound.into())
    }

    /// The one name of the file at `path`, the same for every path to it, or `None` if there is no such file.
    fn find(&self, path: &Path) -> Option<PathBuf> {
        self.open(path).is_ok().then(|| path.to_owned())
    }

    /// The encoding of the files that are not UTF-8 and have no byte order mark, as a label of the WHATWG Encoding
    /// Standard, such as `gbk`. With none, such a file is an error.
    fn encoding(&self) -> Option<&str> {
        None
    }

    /// The bytes that a spec and its graph may take once they are read, as [`Limits::memory`](crate::Limits::memory) is
    /// for a search. With none, it is the default of that.
    fn memory(&self) -> Option<usize> {
        None
    }

    /// Font files to look in for characters that the built-in font lacks. Only PNG and PDF ask.
    fn fonts(&self, _characters: &[char]) -> Vec<Arc<[u8]>> {
        Vec::new()
    }

    /// What `dot -Tplain` prints for a graph, which holds none of the user's text. Only `layout: dot` asks.
    fn graphviz(&self, _graph: &str) -> io::Result<String> {
        Err(ErrorKind::Unsupported.into())
    }

    /// The same, for a host that can end Graphviz as soon as `should_stop` says so.
    fn graphviz_until(&self, graph: &str, _should_stop: &dyn Fn() -> bool) -> io::Result<String> {
        self.graphviz(graph)
    }

    /// Whether to give up the work, which then ends as at a limit. It is asked often and from any thread, while files
    /// are read, games solved and figures written, so it must be quick.
    fn should_stop(&self) -> bool {
        false
    }

    /// Starts the clock for [`Limits::timeout`](crate::Limits::timeout). With no clock, a timeout is an error.
    fn timer(&self, _timeout: Duration) -> Option<Timer> {
        None
    }

    /// Whether rules may be translated to machine code, in a build that can. It changes only the speed.
    fn allows_machine_code(&self) -> bool {
        true
    }
}

/// A world that offers nothing.
pub struct Nothing;

impl World for Nothing {}
