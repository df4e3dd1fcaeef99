//! Runs a whole process, and measures its time and peak memory.

#![allow(unsafe_code)]

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

pub struct Run {
    pub seconds: f64,
    /// 0 where the system does not say.
    pub mebibytes: f64,
    pub stdout: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).expect("the program prints JSON")
    }
}

pub fn once(command: &mut Command) -> Run {
    run(0, command.stdout(Stdio::piped()))
}

/// Runs a command that must give this exit status. Its output is dropped: to hold a large one would raise the peak
/// memory of each later child, which starts with its parent's.
pub fn ending_with(status: i32, command: &mut Command) -> Run {
    run(status, command.stdout(Stdio::null()))
}

fn run(status: i32, command: &mut Command) -> Run {
    let began = Instant::now();
    let spawned = command.stderr(Stdio::null()).spawn();
    let mut child = spawned.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let mut stdout = String::new();
    if let Some(mut pipe) = child.stdout.take() {
        pipe.read_to_string(&mut stdout).expect("the program prints text");
    }
    let mebibytes = wait(child, status).unwrap_or_else(|| panic!("{command:?} failed"));
    Run { seconds: began.elapsed().as_secs_f64(), mebibytes, stdout }
}

/// The quickest of some runs.
pub fn best(runs: impl IntoIterator<Item = Run>) -> Run {
    runs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("there is a run")
}

/// The peak memory of a child that ends as wanted.
#[cfg(unix)]
fn wait(child: Child, wanted: i32) -> Option<f64> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers are valid for the call.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage);
        usage
    };
    let unit = if cfg!(target_os = "macos") { 1024.0 * 1024.0 } else { 1024.0 };
    (libc::WIFEXITED(status) && libc::WEXITSTATUS(status) == wanted).then_some(usage.ru_maxrss as f64 / unit)
}

#[cfg(not(unix))]
fn wait(mut child: Child, wanted: i32) -> Option<f64> {
    (child.wait().ok()?.code() == Some(wanted)).then_some(0.0)
}
