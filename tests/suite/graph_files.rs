//! Each file in `tests/data/graphs.txt` gives the graph that it shows, or the message that says why not.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::{Run, Sandbox, project};

/// The start, and then each move in order of its text, with its label if it has one of its own.
fn moves(run: &Run) -> String {
    let graph = run.json();
    let shown = |node: &serde_json::Value| {
        graph["nodes"][node.as_u64().unwrap() as usize]["label"].as_str().unwrap().replace('\n', "¶")
    };
    let edges = graph["edges"].as_array().unwrap().iter().map(|edge| {
        let label = Some(edge["label"].as_str().unwrap())
            .filter(|label| !label.is_empty() && !label.starts_with("to "));
        format!(
            "{} ▸ {}{}",
            shown(&edge["from"]),
            shown(&edge["to"]),
            label.map_or(String::new(), |label| format!(" «{label}»"))
        )
    });
    Vec::from_iter([shown(&0.into())].into_iter().chain(BTreeSet::from_iter(edges))).join(" ¦ ")
}

#[test]
fn each_file_is_read_as_it_was_meant_or_refused() {
    let cases = std::fs::read_to_string(project("tests/data/graphs.txt")).unwrap();
    let sandbox = Sandbox::new();
    let mut failures = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let (head, text) = case.split_once('\n').unwrap();
        let [name, wanted, pattern] = Vec::from_iter(head.split(" ‖ "))[..] else { panic!("{head}") };
        let run = sandbox.write(name, format!("{text}\n")).run(&["render", name, "-f", "json", "-o", "-"]);
        let line = Regex::new(&format!("--> {name}:(\\d+)")).unwrap().captures(&run.stderr);
        let got = match (run.status, line) {
            (0, _) => moves(&run),
            (2, Some(line)) => format!("line {}", &line[1]),
            (status, _) => format!("status {status}"),
        };
        let is_said = if pattern == "-" {
            run.stderr.is_empty()
        } else {
            Regex::new(pattern).unwrap().is_match(&run.stderr)
        };
        if got != wanted || !is_said {
            failures.push(format!("{head}\ngot {got}\n{}", run.stderr));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_dot_file_is_read_in_the_charset_that_it_names() {
    for (charset, bytes, name) in [("latin1", &b"caf\xe9"[..], "café"), ("Big-5", b"\xb3\xd3", "勝")] {
        let file = [format!("digraph {{ charset=\"{charset}\"; \"").as_bytes(), bytes, b"\" -> b }"].concat();
        let run = Sandbox::new().write("a.dot", file).run(&["solve", "a.dot", "--json"]).exits(0);
        assert_eq!(run.json()["start"]["state"]["node"], name);
    }
}

#[test]
fn a_figure_shows_the_labels_that_a_file_has_unless_told_otherwise() {
    let draw = |flags: &[&str]| {
        Sandbox::new()
            .pipe(&[&["render", "-", "-o", "-"], flags].concat(), "digraph { a -> b [label=left]; a -> c }")
            .stdout
    };
    assert!(draw(&[]).contains(">left<") && !draw(&[]).contains(">to c<"));
    assert!(!draw(&["--set", "show=grundy"]).contains(">left<"));
}

/// The only way to avoid a loss is the draw: a move to `win` leaves the opponent to move there.
#[test]
fn the_endings_that_a_hint_gives_cover_every_leaf() {
    let sandbox = Sandbox::new();
    let stderr = sandbox.write("a.txt", "A -> win\nA -> draw").run(&["solve", "a.txt"]).exits(2).stderr;
    let end = &Regex::new("`(end: .*)`").unwrap().captures(&stderr).unwrap()[1];
    let run = sandbox.write("a.yaml", format!("graph: a.txt\n{end}")).run(&["solve", "a.yaml", "--json"]);
    assert_eq!(run.exits(0).json()["start"]["outcome"], "draw");
}
