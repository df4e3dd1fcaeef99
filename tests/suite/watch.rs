//! `render --watch`, driven by the lines that it prints.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::Sandbox;

/// Only so that a watcher that never answers fails the test, and does not hang it.
const GIVE_UP: Duration = Duration::from_secs(120);

struct Watcher(Child, Receiver<String>);

impl Watcher {
    fn start(sandbox: &Sandbox, spec: &str) -> Self {
        Self::with(sandbox, &[spec])
    }

    fn with(sandbox: &Sandbox, args: &[&str]) -> Self {
        let mut command = sandbox.command(&[&["render", "-f", "svg", "--watch"], args].concat());
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, receiver)) =
            (BufReader::new(child.stderr.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let watcher = Self(child, receiver);
        watcher.until("watching");
        watcher
    }

    /// What it prints before the next line with this text.
    #[track_caller]
    fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        loop {
            match self.1.recv_timeout(GIVE_UP) {
                Ok(line) if line.contains(text) => return seen,
                Ok(line) => seen += &(line + "\n"),
                Err(_) => panic!("no line has `{text}` after:\n{seen}"),
            }
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Saves as many editors do: to another file, which then takes this one's place.
fn save(sandbox: &Sandbox, name: &str, text: &str) {
    sandbox.write(".swap", text);
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    fs::rename(sandbox.path(".swap"), sandbox.path(name)).unwrap();
}

#[test]
fn it_follows_saves_and_keeps_the_last_good_figure() {
    let sandbox = Sandbox::new();
    let watcher = Watcher::start(sandbox.write("a.yaml", "use: bash"), "a.yaml");
    save(&sandbox, "a.yaml", "name: Second\nuse: bash");
    watcher.until("a.yaml ->");
    save(&sandbox, "a.yaml", "use: [");
    watcher.until("error");
    assert!(sandbox.read("out/a.svg").contains("Second"));
    sandbox.write("a.yaml", "name: Third\nuse: bash");
    watcher.until("a.yaml ->");
    assert!(sandbox.read("out/a.svg").contains("Third"));
}

#[test]
fn it_follows_use_and_graph_even_to_a_folder_that_is_not_there_yet() {
    let sandbox = Sandbox::new();
    sandbox.write("own/a.yaml", "use: ../base/b.yaml").write("base/b.yaml", "graph: ../later/on/edges.txt");
    let watcher = Watcher::start(&sandbox, "own/a.yaml");
    for node in ["First", "Second"] {
        save(&sandbox, "later/on/edges.txt", &format!("{node} -> End"));
        watcher.until("a.yaml ->");
        assert!(sandbox.read("out/a.svg").contains(node));
    }
    save(&sandbox, "base/b.yaml", "graph: {Third: []}");
    watcher.until("a.yaml ->");
    assert!(sandbox.read("out/a.svg").contains("Third"));
}

#[test]
fn it_finds_new_files_and_draws_only_what_changed() {
    let sandbox = Sandbox::new();
    let notes = |prose: &str, game: &str| {
        format!("{prose}\n```gamegraph\nuse: nim\n```\n```gamegraph\nuse: {game}\n```")
    };
    let watcher = Watcher::start(sandbox.write("a.yaml", "use: nim"), ".");
    save(&sandbox, "new/n.md", &notes("", "nim"));
    assert!(!watcher.until("2 specs").contains("a.yaml"));
    save(&sandbox, "new/n.md", &notes("More\n\nwords", "bash"));
    assert_eq!(watcher.until("n.md#2 ->"), "");
    assert!(sandbox.read("out/new/n.2.svg").contains(">12<"));
}

#[test]
fn it_publishes_again_when_only_the_prose_changes() {
    let (sandbox, block) = (Sandbox::new(), "```gamegraph\nuse: bash\n```");
    let watcher = Watcher::with(sandbox.write("n.md", block), &["n.md", "--publish", "p.md"]);
    save(&sandbox, "n.md", &format!("More\n\n{block}"));
    watcher.until("n.md -> p.md");
    assert_eq!(sandbox.read_post("p.md"), "More\n\n![Bash game](p.1.svg)");
}

#[test]
fn it_refuses_what_cannot_be_watched() {
    let sandbox = Sandbox::new();
    for extra in [&["-"][..], &["-o", "-"], &["--check"]] {
        let run = sandbox.run(&[&["render", "nim", "--watch"], extra].concat()).exits(2);
        assert!(run.stderr.contains("--watch"), "{}", run.stderr);
    }
}
