//! Runs the built program in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use gamegraph::{Format, Job, Limits, Solved, Spec, World};
use serde_json::Value;

/// A path in the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What runs the rules. Where there is no machine code, both are the interpreter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    MachineCode,
    Interpreter,
}

impl Engine {
    pub const BOTH: [Engine; 2] = [Engine::MachineCode, Engine::Interpreter];
}

impl World for Engine {
    fn allows_machine_code(&self) -> bool {
        *self == Engine::MachineCode
    }
}

pub struct Sandbox {
    folder: tempfile::TempDir,
    engine: Engine,
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self::on(Engine::MachineCode)
    }

    pub fn on(engine: Engine) -> Self {
        Self { folder: tempfile::tempdir().unwrap(), engine }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A published post, without the paragraph that holds its checksum.
    pub fn read_post(&self, name: &str) -> String {
        let checksum = regex::Regex::new(r"(\r?\n){2}\[//\]: # \(crc32:\w{8}\)\r?\n$").unwrap();
        let post = self.read(name);
        post[..checksum.find(&post).unwrap().start()].to_owned()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gamegraph"));
        command.args(args).current_dir(self.folder.path()).env("NO_COLOR", "1");
        command.env("GAMEGRAPH_INTERPRET", if self.engine == Engine::Interpreter { "1" } else { "" });
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.pipe(args, "")
    }

    /// The same for arguments that have no spaces in them.
    pub fn line(&self, line: &str) -> Run {
        self.run(&Vec::from_iter(line.split(' ')))
    }

    /// Runs with this text as standard input.
    pub fn pipe(&self, args: &[&str], input: &str) -> Run {
        let mut child = self
            .command(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// The whole solved graph, on which both engines must agree.
#[track_caller]
pub fn graph_json(yaml: &str) -> Value {
    let [first, second] = Engine::BOTH.map(|engine| {
        let job =
            Job::in_world(Arc::new(engine), Spec::from_yaml(yaml).unwrap(), &Limits::default()).unwrap();
        serde_json::from_slice::<Value>(&job.figure(Default::default()).write(Format::Json).unwrap()).unwrap()
    });
    assert_eq!(first, second);
    first
}

/// Solves a spec, after checking that both engines agree on it.
#[track_caller]
pub fn solve_yaml(yaml: &str) -> Solved {
    graph_json(yaml);
    gamegraph::solve(&Spec::from_yaml(yaml).unwrap(), &Limits::default()).unwrap()
}

/// A built-in game with some parameters replaced.
#[track_caller]
pub fn solve_builtin(name: &str, params: &[(&str, String)]) -> Solved {
    let mut spec = Spec::builtin(name).unwrap();
    params.iter().for_each(|(name, value)| spec.set_param(name, value).unwrap());
    gamegraph::solve(&spec, &Limits::default()).unwrap()
}

/// The same random cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
