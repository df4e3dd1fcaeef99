//! Each spec in `tests/data/mistakes.txt` gets the message that mends it.

use regex::Regex;

use crate::support::{Engine, Sandbox, project};

#[test]
fn each_mistake_gets_its_place_its_cause_and_its_mend() {
    Engine::BOTH.map(Sandbox::on).iter().for_each(check_mistakes);
}

fn check_mistakes(sandbox: &Sandbox) {
    let cases = std::fs::read_to_string(project("tests/data/mistakes.txt")).unwrap();
    let quoted_line = Regex::new(r"(?m)^\s*\d+ *\|.*$").unwrap();
    let mut failures = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let (head, text) = case.split_once('\n').unwrap_or((case, ""));
        let [name, status, place, pattern] = head.splitn(4, " | ").collect::<Vec<_>>()[..] else {
            panic!("{head}")
        };
        let file = format!("{name}.yaml");
        let run =
            sandbox.write(&file, format!("{text}\n")).run(&["solve", &file, "--max-positions", "200000"]);
        let message = quoted_line.replace_all(&run.stderr, "").replace(&file, "");
        let points = place == "-" || Regex::new(&format!(r"--> :{place}\b")).unwrap().is_match(&message);
        if run.status.to_string() != status
            || !run.stdout.is_empty()
            || !points
            || !Regex::new(pattern).unwrap().is_match(&message)
        {
            failures.push(format!("{head}\n{}{}", run.stdout, run.stderr));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn independent_errors_come_in_one_run() {
    let places = |spec: &str| {
        let run = Sandbox::new().write("a.yaml", spec).run(&["solve", "a.yaml"]).exits(2);
        Regex::new(r"--> a.yaml:(\d+)")
            .unwrap()
            .captures_iter(&run.stderr)
            .map(|found| found[1].to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        places("nmae: x\nstate: {n: 5}\nmoves:\n  - if: n && 1\n    set: {n: n / 2}\nplay: odd"),
        ["1", "4", "5", "6"]
    );
    assert_eq!(
        places("state: {n: 5}\nmoves:\n  - set: {n: a}\n  - set: {n: b}\nclaims:\n  c: lose == n"),
        ["3", "4", "6"]
    );
}

#[test]
fn an_error_in_a_used_spec_shows_both_places() {
    let sandbox = Sandbox::new();
    sandbox
        .write("base.yaml", "state: {n: 5}\nmoves: [{set: {n: nn}}]")
        .write("top.yaml", "name: Top\nuse: base");
    let stderr = sandbox.run(&["solve", "top.yaml"]).exits(2).stderr;
    assert!(stderr.contains("base.yaml:2:19") && stderr.contains("top.yaml:2:6"), "{stderr}");
}

#[test]
fn a_message_does_not_echo_a_file_that_a_spec_names() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.txt", "the password is hunter2")
        .write("b.dot", "hunter2")
        .write("c.yaml", "key: hunter2");
    sandbox.write("d.txt", "hunter2 hunter3").write("key", "hunter2").write("e.txt", b"hunter2 \xff");
    for spec in [
        "graph: a.txt",
        "graph: b.dot",
        "use: c.yaml",
        "graph: d.txt\nstart: hunter",
        "graph: key",
        "use: ./key",
        "graph: e.txt",
    ] {
        let stderr = sandbox.write("spec.yaml", spec).run(&["solve", "spec.yaml"]).exits(2).stderr;
        assert!(!stderr.contains("hunter2"), "{stderr}");
    }
}

#[test]
fn control_codes_in_a_spec_do_not_reach_the_terminal() {
    let sandbox = Sandbox::new();
    let good = "name: \"\\e[2J\\x9b\"\ngraph: {\"\\e]0;x\\a\": [\"\\e[31m\"]}";
    for (spec, args) in [
        (good, &["solve", "-"][..]),
        (good, &["solve", "-", "--json"]),
        ("\"\\e[2J\": 1", &["solve", "-"]),
        ("a: \x1b[2J", &["solve", "-"]),
    ] {
        let run = sandbox.pipe(args, spec);
        assert!(!(run.stdout + &run.stderr).contains(|c: char| c.is_control() && c != '\n'), "{spec}");
    }
}
