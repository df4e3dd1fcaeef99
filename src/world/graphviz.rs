//! Runs the installed Graphviz.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::limits::GRAPHVIZ_TIME;
use crate::phrase;

/// The layout of a graph, in Graphviz's `plain` format.
pub fn plain(graph: &str) -> io::Result<String> {
    run(Command::new("dot").arg("-Tplain"), graph.to_owned(), GRAPHVIZ_TIME)
}

fn run(command: &mut Command, input: String, limit: Duration) -> io::Result<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdin = child.stdin.take().expect("piped");
    let mut stdout = child.stdout.take().expect("piped");
    let (done, finished) = mpsc::channel();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    std::thread::spawn(move || {
        let mut output = String::new();
        done.send(stdout.read_to_string(&mut output).map(|_| output))
    });
    let Ok(output) = finished.recv_timeout(limit) else {
        let _ = child.kill();
        let _ = child.wait();
        return Err(io::Error::new(
            ErrorKind::TimedOut,
            phrase!("it did not finish in {seconds} s", seconds = limit.as_secs()),
        ));
    };
    if child.wait()?.success() { output } else { Err(io::Error::other(phrase!("it failed on this graph"))) }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_hangs_is_stopped() {
        let error = run(Command::new("sleep").arg("600"), String::new(), Duration::ZERO).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TimedOut);
    }
}
