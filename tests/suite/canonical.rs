//! No command gives an answer that `canonical` has changed.

use gamegraph::{Limits, Spec};
use proptest::collection::btree_set;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Sandbox, graph_json, seeded};

/// The heaps have different rules, so that sorting them changes the game: from 0, 1 there is no move.
const UNLIKE_HEAPS: &str = "params: {start: [0, 1]}
state: {h: start}
canonical: {h: 'sorted(h, reverse=True)'}
moves:
  - {if: 'h[0] > 0', set: {'h[0]': 'h[0] - 1'}}
  - {if: 'h[1] > 1', set: {'h[1]': 'h[1] - 2'}}
judge: {input: {'start[2]': 0..3}, output: '{win}'}";

fn heap(start: u32, takes: &str, merged: &str) -> String {
    format!(
        "state: {{x: {start}}}\nmoves: [{{for: 'k in {takes}', if: k <= x, set: {{x: x - k}}}}]\ncanonical: {{x: '{merged}'}}"
    )
}

fn solve(spec: &str) -> Value {
    Sandbox::new().pipe(&["solve", "-", "--json"], spec).exits(0).json()
}

#[test]
fn every_command_refuses_a_merge_that_changes_an_outcome() {
    let sandbox = Sandbox::new();
    sandbox.write("a.yaml", UNLIKE_HEAPS).write("sum.yaml", "sum: [a.yaml, bash]");
    sandbox.write("a.md", format!("```gamegraph\n{UNLIKE_HEAPS}\n```"));
    for command in [
        "solve a.yaml",
        "solve a.yaml --json",
        "solve sum.yaml",
        "table a.yaml",
        "explain a.yaml",
        "render a.yaml",
        "render a.md",
        "judge a.yaml",
        "stress a.yaml -- echo False",
    ] {
        let run = sandbox
            .pipe(&Vec::from_iter(command.split(' ')), if command.starts_with("judge") { "0 1" } else { "" });
        assert!(run.status == 2 && run.stderr.contains("`canonical`"), "{command}: {run:?}");
    }
    assert!(!sandbox.path("out").exists());
    assert!(gamegraph::solve(&Spec::from_yaml(UNLIKE_HEAPS).unwrap(), &Limits::default()).is_err());
}

/// One heap of Nim is worth its size. In Bash's game the winner needs 2 * (13 // 4) + 1 moves.
#[test]
fn a_number_that_the_merge_changes_is_not_given() {
    let capped = heap(3, "range(1, 4)", "min(x, 1)");
    assert_eq!(
        [&solve(&capped)["start"]["outcome"], &solve(&capped)["start"]["grundy"]],
        [&json!("win"), &Value::Null]
    );
    let wrapped = solve(&heap(13, "[1, 2, 3]", "x % 4"));
    assert_eq!([&wrapped["start"]["grundy"], &wrapped["start"]["remoteness"]], [&json!(1), &Value::Null]);
    let run = Sandbox::new().pipe(&["audit", "-"], &format!("{capped}\nclaims: {{Small: grundy <= 1}}"));
    assert!(run.status != 0 && !run.stdout.contains("passed"), "{run:?}");
}

/// Both games end, so `∞` would be as wrong as the remoteness of the merged game.
#[test]
fn a_figure_shows_no_remoteness_that_the_merge_changes() {
    let merged = "state: {a: 3}, moves: [{if: a > 0, set: {a: a - 1}}], canonical: {a: a % 2}";
    let other = "state: {b: 2}, moves: [{by: L, if: b > 0, set: {b: b - 1}}]";
    let sum = format!("sum: [{{players: [L, R], {merged}}}, {{players: [L, R], {other}}}]");
    for (spec, view) in [(format!("{{{merged}}}"), "view=graph"), (sum, "view=options")] {
        let args = ["render", "-", "-o", "-", "--set", "show=remoteness", "--set", view];
        let run = Sandbox::new().pipe(&args, &spec).exits(0);
        assert!(!run.stdout.contains(">r=") && !run.stdout.contains('∞'), "{}", run.stdout);
        assert!(run.stderr.contains("so the figure shows none"), "{}", run.stderr);
    }
}

#[test]
fn a_check_that_a_limit_cuts_short_says_so() {
    let spec = "use: nim-sorted\nparams: {start: [4, 5, 6, 7]}";
    let run = |most| Sandbox::new().pipe(&["solve", "-", "--json", "--max-positions", most], spec).exits(0);
    assert!(run("400").stderr.contains("`canonical`") && run("4000").stderr.is_empty());
    assert_eq!(run("400").json()["canonical"]["complete"], false);
}

#[test]
fn a_proof_covers_the_merge_or_is_open() {
    let verdict = |spec: &str| {
        let report = Sandbox::new().pipe(&["audit", "-", "--prove", "--json"], spec).json();
        report["claims"][0]["proof"]["verdict"].clone()
    };
    // The claim is false at 100, where one more stone may be taken.
    let late = heap(12, "range(1, 4 if x < 100 else 5)", "x if x < 100 else x % 4");
    assert_ne!(verdict(&format!("{late}\nclaims: {{Fours: lose == (x % 4 == 0)}}")), "proved");
    let sorted = "state: {a: 2, b: 3}\ncanonical: {a: 'min(a, b)', b: 'max(a, b)'}
moves: [{for: k in range(a), set: {a: k}}, {for: k in range(b), set: {b: k}}]
claims: {Equal heaps lose: lose == (a == b)}";
    assert_eq!(verdict(sorted), "proved");
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The game with no `canonical` is the reference.
    #[test]
    fn what_is_said_of_the_start_is_true_of_the_game_without_the_merge(
        takes in btree_set(1..6_u32, 1..4), start in 0..30_u32, from in 0..12_u32, period in 1..9_u32, is_misere: bool,
    ) {
        let merged = format!("x if x < {from} else {from} + (x - {from}) % {period}");
        let spec = |merged: &str| heap(start, &format!("{:?}", Vec::from_iter(&takes)), merged) + if is_misere { "\nplay: misere" } else { "" };
        let truth = &graph_json(&spec("x"))["nodes"][0];
        let job = gamegraph::Job::new(Spec::from_yaml(&spec(&merged)).unwrap(), &Limits::default()).unwrap();
        if let Ok(json) = job.figure(Default::default()).write(gamegraph::Format::Json) {
            let said = &serde_json::from_slice::<Value>(&json).unwrap()["nodes"][0];
            prop_assert_eq!(&said["outcome"], &truth["outcome"]);
            for number in ["grundy", "remoteness"] {
                prop_assert!(said[number].is_null() || said[number] == truth[number], "{}", number);
            }
        }
    }
}
