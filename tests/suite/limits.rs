//! Each limit ends the run with status 3, no outcome, and what to do next.

use crate::support::{Engine, Sandbox};

#[track_caller]
fn assert_limit(spec: &str, flags: &[&str], words: &[&str]) {
    for engine in Engine::BOTH {
        let run =
            Sandbox::on(engine).write("a.yaml", spec).run(&[&["solve", "a.yaml"], flags].concat()).exits(3);
        assert!(
            run.stdout.is_empty()
                && run.stderr.contains("help:")
                && words.iter().all(|word| run.stderr.contains(word)),
            "{}",
            run.stderr
        );
    }
}

const ENDLESS: &str = "state: {small: 0, far: 0}\nmoves: [{set: {small: 1 - small, far: far + 1}}]";

#[test]
fn an_endless_game_names_the_variable_that_kept_growing() {
    assert_limit(ENDLESS, &["--max-positions", "1e4"], &["10,000 positions", "`far` kept growing"]);
    assert_limit(ENDLESS, &["--max-moves", "5,000"], &["5,000 moves", "--max-moves"]);
    assert_limit(ENDLESS, &["--max-memory", "1"], &["1 MiB", "--max-memory"]);
    assert_limit(ENDLESS, &["--timeout", "0.01", "--max-positions", "5e8"], &["--timeout"]);
    assert_limit(
        "state: {xs: [0]}\nmoves: [{set: {xs: 'xs + [0] * 1000'}}]",
        &[],
        &["KiB", "`xs` kept growing"],
    );
    assert!(
        !Sandbox::new().pipe(&["solve", "-", "--max-positions", "999"], ENDLESS).stderr.contains("`small`")
    );
}

#[test]
fn a_game_that_just_fits_is_solved() {
    let sandbox = Sandbox::new();
    sandbox.run(&["solve", "bash", "--max-positions", "13", "--max-moves", "33"]).exits(0);
    sandbox.run(&["solve", "bash", "--max-positions", "12"]).exits(3);
    sandbox.run(&["solve", "bash", "--max-moves", "32"]).exits(3);
}

#[test]
fn input_is_bounded() {
    let state = |expression: String| format!("state:\n  n: {expression:?}\nmoves: []");
    assert_limit(&"# comment\n".repeat(3_400_000), &[], &["32 MiB"]);
    assert_limit(&format!("params: {}", "[".repeat(100_000)), &[], &["nested"]);
    assert_limit(&format!("params:\n  {}", "- ".repeat(100_000)), &[], &["nested"]);
    for (open, close) in
        [("(", ")"), ("-", ""), ("not ", ""), ("1 + ", ""), ("2 ** ", ""), ("1 if 1 else ", ""), ("", "[0]")]
    {
        assert_limit(&state(format!("{}1{}", open.repeat(50_000), close.repeat(50_000))), &[], &["nested"]);
    }
    let aliases: String = (0..30).map(|i| format!("  a{}: &a{} [*a{i}, *a{i}]\n", i + 1, i + 1)).collect();
    assert_limit(&format!("params:\n  a0: &a0 [0]\n{aliases}"), &[], &["aliases"]);
    let doubling: String = (0..40).map(|i| format!("  f{}(k): f{i}(k) + f{i}(k)\n", i + 1)).collect();
    assert_limit(
        &format!("define:\n  f0(k): k\n{doubling}state: {{n: 1}}\nmoves: [{{set: {{n: f40(n)}}}}]"),
        &[],
        &["terms"],
    );
}

#[test]
fn a_chain_of_use_is_bounded() {
    let sandbox = Sandbox::new();
    (0..30).for_each(|i| _ = sandbox.write(&format!("{i}.yaml"), format!("use: {}.yaml", i + 1)));
    assert!(sandbox.run(&["solve", "0.yaml"]).exits(3).stderr.contains("16 deep"));
    (0..15).for_each(|i| {
        _ = sandbox.write(&format!("{i}.yaml"), format!("sum: [{0}.yaml, {0}.yaml, {0}.yaml]", i + 1))
    });
    assert!(
        sandbox
            .write("15.yaml", "state: {n: 1}\nmoves: []")
            .run(&["solve", "1.yaml"])
            .exits(3)
            .stderr
            .contains("1,000 times")
    );
}

#[test]
fn the_work_in_one_position_is_bounded() {
    let rule = |test: &str| format!("state: {{n: 30}}\nmoves: [{{if: {test:?}, set: {{n: 0}}}}]");
    assert_limit(&rule("'ab' * 10 ** 9 * n"), &[], &["10,000,000 items"]);
    assert_limit(&rule("permutations(range(n))"), &[], &["limit"]);
    assert_limit(&rule("str([[[n] * 9999] * 9999] * 9999)"), &[], &["items"]);
    assert_limit(&rule("[[[n] * 9999] * 9999] * 9999 == [[[n] * 9999] * 9999] * 9999"), &[], &["steps"]);
    assert_limit(
        "state: {n: 0}\ncover: {n: range(10 ** 12)}\nmoves: []",
        &["--max-memory", "64"],
        &["cover"],
    );
}

#[test]
fn the_threads_change_no_byte() {
    let sandbox = Sandbox::new();
    let failing =
        "use: nim\nparams: {start: [9, 9, 9, 9]}\nend: [{if: 1 // (sum(heaps) - 3) > 5, result: lose}]";
    sandbox.write("failing.yaml", failing);
    for args in [
        &["render", "nim", "-p", "start=[7,7,7,7]", "-f", "json", "-o", "-"][..],
        &["solve", "kayles", "-p", "n=24", "--expand"],
        &["solve", "failing.yaml"],
    ] {
        let outputs = ["1", "2", "5"]
            .map(|jobs| sandbox.run(&[args, &["--jobs", jobs]].concat()))
            .map(|run| (run.stdout, run.stderr));
        assert!(
            outputs[0] != Default::default() && outputs[0] == outputs[1] && outputs[0] == outputs[2],
            "{args:?}"
        );
    }
}

#[test]
fn a_variable_that_is_bounded_is_not_said_to_grow() {
    let walk = "state: {at: 0, path: 1}\nmoves: [{for: 'step in [1, 2]', set: {at: (at + step) % 9, path: 2 * path + step}}]";
    let stderr = Sandbox::new().pipe(&["solve", "-", "--max-positions", "1e5"], walk).exits(3).stderr;
    assert!(stderr.contains("`path` kept growing") && !stderr.contains("`at`"), "{stderr}");
}

/// None of these would end by itself within a minute.
#[test]
fn the_timeout_holds_inside_one_position() {
    let slow = "sum(is_prime(10 ** 18 + k) for k in range(n))";
    let rule = format!("state: {{n: 9 * 10 ** 7}}\nmoves: [{{if: '{slow} < 0', set: {{n: 0}}}}]");
    let still = "state: {n: 9 * 10 ** 7}\nmoves: []";
    let cases = [
        ("solve", rule),
        ("solve", format!("params: {{n: 90000000}}\nstate: {{k: '{slow}'}}\nmoves: []")),
        ("audit", format!("{still}\nclaims: {{slow: '{slow} > 0'}}")),
        ("render", format!("{still}\nfigure: {{label: '{{{slow}}}'}}")),
    ];
    for engine in Engine::BOTH {
        for (command, spec) in &cases {
            let run = Sandbox::on(engine).pipe(&[command, "-", "--timeout", "0.05"], spec).exits(3);
            assert!(run.stderr.contains("--timeout"), "{}", run.stderr);
        }
    }
}

#[test]
fn a_limit_in_one_cell_of_a_sweep_keeps_the_others() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["table", "bash", "-p", "n=3..5", "--max-positions", "5", "-f", "csv"]).exits(3);
    assert_eq!(run.stdout, "n,outcome,grundy\n3,win,3\n4,lose,0\n5,?,?\n");
    assert!(run.stderr.contains("n = 5") && run.stderr.contains("1 of the 3 games"), "{}", run.stderr);
    let spec = "use: bash\nfigures: {sweep: {view: grid, sweep: {n: 3..5, m: 2..3}}}";
    let run =
        sandbox.pipe(&["render", "-", "--figure", "sweep", "-o", "-", "--max-positions", "5"], spec).exits(3);
    assert_eq!(run.stdout.matches(">?<").count(), 2);
}

#[test]
fn a_table_is_held_to_the_limit_on_memory() {
    let run = |command| Sandbox::new().run(&[command, "bash", "-p", "n=100000", "--max-memory", "12"]);
    run("solve").exits(0);
    assert!(run("table").exits(3).stderr.contains("--max-memory"));
}

#[test]
fn a_graph_file_with_too_many_edges_is_refused() {
    let group = Vec::from_iter((0..1500).map(|node| node.to_string())).join(" ");
    let sandbox = Sandbox::new();
    sandbox
        .write("a.dot", format!("digraph {{ {{{group}}} -> {{{group}}} }}"))
        .write("a.txt", "a b\n".repeat(2_000_002));
    for file in ["a.dot", "a.txt"] {
        assert!(sandbox.run(&["solve", file]).exits(3).stderr.contains("2,000,000 edges"));
    }
    let long_name = format!("digraph {{ {{{group}}} -> {} }}", "n".repeat(30_000));
    assert!(sandbox.pipe(&["solve", "-"], &long_name).exits(3).stderr.contains("shorter names"));
}

#[test]
fn a_graph_file_is_held_to_the_limit_on_memory() {
    let group = |letter: char| String::from_iter((0..700).map(|node| format!("{letter}{node} ")));
    let sandbox = Sandbox::new();
    sandbox.write("a.dot", format!("digraph {{ {{{}}} -> {{{}}} }}", group('a'), group('b')));
    sandbox.write("a.txt", String::from_iter((0..200_000).map(|node| format!("{node} -> {}\n", node + 1))));
    for file in ["a.dot", "a.txt"] {
        assert!(sandbox.run(&["solve", file, "--max-memory", "32"]).exits(3).stderr.contains("--max-memory"));
    }
}

/// Each game of the ranges is over at once, and all of them together would take minutes.
#[test]
fn the_timeout_holds_over_all_the_games_of_an_audit() {
    let run = Sandbox::new()
        .run(&["audit", "bash", "-p", "n=1..9000", "-p", "m=1..2", "--timeout", "0.5"])
        .exits(3);
    assert!(run.stderr.contains("--timeout") && run.stdout.contains("Not checked"), "{run:?}");
}

#[test]
fn a_flag_past_its_cap_is_an_error() {
    for flag in ["--max-positions", "--max-moves", "--max-memory", "--threads"] {
        let run = Sandbox::new().run(&["solve", "bash", flag, "99999999999999999"]).exits(2);
        assert!(run.stderr.contains(flag), "{run:?}");
    }
}
