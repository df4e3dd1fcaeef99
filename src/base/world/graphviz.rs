//! Runs the installed Graphviz.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::base::limits::GRAPHVIZ_TIME;
use crate::phrase;

/// The wait between two looks at whether to stop.
const PATIENCE: Duration = Duration::from_millis(20);

/// The layout of a graph, in Graphviz's `plain` format.
pub fn plain(graph: &str, should_stop: &dyn Fn() -> bool) -> io::Result<String> {
    run(Command::new("dot").arg("-Tplain"), graph.to_owned(), GRAPHVIZ_TIME, should_stop)
}

fn run(
    command: &mut Command,
    input: String,
    limit: Duration,
    should_stop: &dyn Fn() -> bool,
) -> io::Result<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdin = child.stdin.take().expect("piped");
    let mut stdout = child.stdout.take().expect("piped");
    let (done, finished) = mpsc::channel();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    std::thread::spawn(move || {
        let mut output = String::new();
        done.send(stdout.read_to_string(&mut output).map(|_| output))
    });
    let began = Instant::now();
    let mut waits = std::iter::repeat(PATIENCE).take_while(|_| began.elapsed() < limit && !should_stop());
    let Some(output) = waits.find_map(|wait| finished.recv_timeout(wait).ok()) else {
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
        for (limit, should_stop) in [(Duration::ZERO, false), (Duration::MAX, true)] {
            let error =
                run(Command::new("sleep").arg("600"), String::new(), limit, &|| should_stop).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::TimedOut);
        }
    }
}
