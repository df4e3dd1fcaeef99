//! Seeded random damage to specs, expressions, DOT and edge lists gives an answer or a message, never a panic.
//! The targets in `.fuzz/` do the same for longer.

use gamegraph::{Limits, Spec};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Sandbox, project, seeded};

const PIECES: [&str; 44] = [
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ": ",
    ":",
    "\n",
    "  ",
    "- ",
    "'",
    "\"",
    "#",
    "*",
    "&a ",
    "*a",
    "\\",
    "\t",
    "：",
    "石",
    "\u{a0}",
    " if ",
    " else ",
    " for x in ",
    " in ",
    " and ",
    " not ",
    "-",
    "**",
    "//",
    "0",
    "99999999999",
    "[]",
    "''",
    "n",
    "xs",
    ".",
    "->",
    ";",
    "<",
    "=",
    "|",
];

/// Each edit cuts a few characters at some place, and puts a piece there.
fn damaged(texts: Vec<String>) -> impl Strategy<Value = String> {
    (select(texts), vec((any::<Index>(), 0..4usize, select(&PIECES[..])), 1..4)).prop_map(|(text, edits)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, cut, piece) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..(at + cut).min(chars.len()), piece.chars());
        }
        chars.into_iter().collect()
    })
}

fn answer_or_message(spec: Result<Spec, gamegraph::Diagnostic>) {
    let mut limits = Limits::default();
    (limits.positions, limits.memory) = (200, 1 << 20);
    match spec.and_then(|spec| gamegraph::solve(&spec, &limits)) {
        Ok(solved) => assert!(solved.graph().position_count() > 0),
        Err(error) => assert!(error.to_string().starts_with("error: ")),
    }
}

fn data(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn specs(text in damaged(["heaps/nim", "boards/toads-and-frogs", "splitting/kayles", "graphs/dag"].map(|name| data(&format!("specs/{name}.yaml"))).into())) {
        answer_or_message(Spec::from_yaml(&text));
    }

    #[test]
    fn expressions(text in damaged(data("tests/data/expressions.txt").lines().filter_map(|line| Some(line.split_once(" => ")?.0.to_owned())).collect())) {
        let state = "{a: 7, b: -5, xs: [3, 0, 8], s: text, rows: [text, text], grid: [[1, 2], [3, 4]], n: []}";
        let rule = serde_json::json!({"if": "not n", "set": {"n": format!("[{text}]")}});
        answer_or_message(Spec::from_yaml(&format!("params: {{text: ab, table: {{a: [1]}}}}\nstate: {state}\nmoves: [{rule}]")));
    }

    #[test]
    fn graph_files(dot: bool, text in damaged(vec!["digraph { a -> {b \"c\"} [label=<x>]; subgraph s { 1.5 } -> a:n }".into(), "from,to\n3 2\n1 -> 2\n\"a b\";c # d".into()])) {
        let (sandbox, name) = (Sandbox::new(), if dot { "a.dot" } else { "a.txt" });
        answer_or_message(Spec::load(sandbox.write(name, text).path(name)));
    }
}
