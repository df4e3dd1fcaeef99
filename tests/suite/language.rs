//! What each key of a spec means.

use gamegraph::{Outcome, Solved};
use serde_json::{Value, json};

use crate::support::{Sandbox, graph_json, solve_yaml};

fn labels(solved: &Solved) -> Vec<String> {
    solved.graph().nodes().map(|node| solved.graph().label(node)).collect()
}

#[test]
fn nodes_are_the_start_then_the_roots_then_breadth_first() {
    let solved = solve_yaml(
        "state: {n: 6}\ncover: [{n: 9}, {n: 6}]\nmoves: [{if: n > 2, set: {n: n - 3}}, {if: n == 6, set: {n: 1}}]",
    );
    assert_eq!(labels(&solved), ["6", "9", "3", "1", "0"]);
}

#[test]
fn two_moves_to_one_position_are_one_edge_with_both_labels() {
    let graph = graph_json(
        "state: {n: 1}\nmoves:\n- {for: 'k in [4, 5]', if: n, set: {n: 0}}\n- {if: n, set: {n: 0}, label: 'all {n}'}",
    );
    assert_eq!(graph["edges"], json!([{"from": 0, "to": 1, "label": "k=4 / k=5 / all 1", "winning": true}]));
}

#[test]
fn a_let_is_not_worked_out_for_a_move_that_fails_its_condition() {
    let spec = "state: {n: 2}\nmoves:\n- for: d in range(3)\n  let: {q: n // d, left: q - 1}\n  if: [d > 0, q > 0]\n  set: {n: left}";
    assert_eq!(labels(&solve_yaml(spec)), ["2", "1", "0"]);
}

#[test]
fn targets_see_the_old_position() {
    let spec = "state: {xs: [1, 2], n: 0}\nmoves:\n- if: n == 0\n  set:\n    n: 1\n    xs[n]: xs[1] + 5\n    xs[-1]: xs[0]";
    assert_eq!(labels(&solve_yaml(spec))[1], "7,1 | 1");
}

#[test]
fn a_definition_sees_the_new_position_under_canonical() {
    let spec = "define: {small: 'min(a, b)', large: a + b - small}\nstate: {a: 2, b: 1}\nmoves: [{if: small > 0, set: {b: b - 2}}]\ncanonical: {a: small, b: large}";
    assert_eq!(labels(&solve_yaml(spec)), ["1,2", "0,1"]);
}

#[test]
fn a_list_that_a_definition_made_outlives_the_loop_that_first_needed_it() {
    let spec = "define: {doubled: 'list(2 * x for x in xs)'}\nstate: {xs: [1, 2], done: false}\nmoves:\n- for: i in range(3)\n  if: not done\n  set: {xs: '[i] * 3 + doubled', done: true}";
    assert_eq!(labels(&solve_yaml(spec))[1..], ["0,0,0,2,4 | true", "1,1,1,2,4 | true", "2,2,2,2,4 | true"]);
}

#[test]
fn an_empty_list_takes_its_type_from_its_uses() {
    let spec = "state: {path: [], ends: []}\nmoves:\n- if: len(path) < 2\n  set:\n    ends: list(cell[1] for cell in path)\n    path: path + [(len(path), 'x')]";
    assert_eq!(graph_json(spec)["nodes"][2]["state"], json!({"path": [[0, "x"], [1, "x"]], "ends": ["x"]}));
}

#[test]
fn numbers_of_every_size_survive_packing() {
    let values =
        [0, 252, 253, 255, 256, -1, 32_767, 32_768, -32_769, 1 << 31, -(1 << 31), i64::MAX, -i64::MAX];
    let graph = graph_json(&format!(
        "params: {{all: {values:?}}}\nstate: {{n: 0, xs: all}}\ncover: {{n: all}}\nmoves: []"
    ));
    let states: Vec<Value> =
        graph["nodes"].as_array().unwrap().iter().map(|node| node["state"].clone()).collect();
    assert_eq!(states, values.map(|n| json!({"n": n, "xs": values})));
}

#[test]
fn endings_are_tried_in_order_and_misere_leaves_them_alone() {
    let spec = "state: {n: 0}\ncover: {n: range(4)}\nmoves: []\nplay: misere\nend: [{if: n == 1, result: lose}, {if: 0 < n < 3, result: draw}]";
    let solved = solve_yaml(spec);
    assert_eq!(
        [0, 1, 2, 3].map(|node| solved.outcome(node)),
        [Outcome::Win, Outcome::Lose, Outcome::Draw, Outcome::Win]
    );
}

#[test]
fn again_keeps_the_turn() {
    let game = |again| {
        solve_yaml(&format!(
            "players: [A, B]\nstate: {{n: 2}}\nmoves: [{{if: n > 0, set: {{n: n - 1}}, again: {again}}}]"
        ))
    };
    assert_eq!((game("false").outcome(0), game("n == 2").outcome(0)), (Outcome::Lose, Outcome::Win));
    assert_eq!(labels(&game("n == 2")), ["2 (A)", "1 (A)", "0 (B)"]);
}

#[test]
fn use_merges_params_and_definitions_and_replaces_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.write("base.yaml", "name: Base\nparams: {n: 9, m: 2}\ndefine: {most: m}\nstate: {k: n}\nmoves: [{for: 't in range(1, min(most, k) + 1)', set: {k: k - t}}]\nclaims: {broken: nothing}");
    sandbox.write("sub/top.yaml", "use: ../base.yaml\nparams: {n: 8}\ndefine: {extra: 1, most: m + extra}");
    let answer = sandbox.run(&["solve", "sub/top.yaml", "--json"]).exits(0).json();
    assert_eq!(
        (&answer["name"], &answer["positions"], &answer["start"]["outcome"]),
        (&json!("top"), &json!(9), &json!("lose"))
    );
}

#[test]
fn a_spec_may_use_the_built_in_game_that_it_is_named_after() {
    let answer = Sandbox::new()
        .write("bash.yaml", "use: bash\nparams: {n: 5}")
        .run(&["solve", "bash.yaml", "--json"])
        .exits(0)
        .json();
    assert_eq!(answer["start"]["grundy"], 1);
}

#[test]
fn a_sum_keeps_its_order_and_nests_the_parts_of_a_split() {
    let spec = "sum:\n- {use: kayles, params: {n: 3}}\n- {use: nim, params: {start: [0]}}";
    let answer = Sandbox::new().pipe(&["solve", "-", "--json"], spec).exits(0).json();
    let wanted = json!({"parts": [{"parts": [{"pins": 1}, {"pins": 1}]}, {"heaps": [0]}]});
    assert_eq!((&answer["start"]["grundy"], &answer["winning_moves"][0]["to"]), (&json!(3), &wanted));
}

#[test]
fn params_convert_only_booleans_and_plain_integers() {
    let graph = graph_json(
        "params: {all: [011, no, on, '1:2', 1e3, 0x10, '7', -7, true]}\nstate: {xs: all}\nmoves: []",
    );
    assert_eq!(
        graph["nodes"][0]["state"]["xs"],
        json!(["011", "no", "on", "1:2", "1e3", "0x10", "7", -7, true])
    );
}

#[test]
fn a_parameter_can_be_replaced_and_an_unknown_one_cannot() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run(&["solve", "nim", "-p", "start=[4, 1]", "--json"]).exits(0).json()["start"]["grundy"],
        5
    );
    assert!(
        sandbox.run(&["solve", "nim", "-p", "strat=[1]"]).exits(2).stderr.contains("did you mean `start`")
    );
    let spec = "params: {row: a}\nstate: {s: row}\nmoves: []";
    assert_eq!(
        sandbox.pipe(&["solve", "-", "-p", "row=#.#", "--json"], spec).exits(0).json()["start"]["state"]["s"],
        "#.#"
    );
}

#[test]
fn every_built_in_game_is_listed_and_its_copy_solves_alike() {
    let sandbox = Sandbox::new();
    let list = sandbox.run(&["list"]).exits(0).stdout;
    let names: Vec<&str> = list
        .lines()
        .filter(|line| line.starts_with(' '))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(names.len() >= 50 && list.contains("n=12 m=3"), "{list}");
    for name in names {
        sandbox.write("my.yaml", sandbox.run(&["new", name]).exits(0).stdout);
        assert_eq!(
            sandbox.run(&["solve", "my.yaml"]).exits(0).stdout,
            sandbox.run(&["solve", name]).exits(0).stdout
        );
    }
}

/// Small numbers are looked up by their bits, and the others by a hash: this game goes from one to the other.
#[test]
fn positions_keep_their_nodes_as_their_numbers_outgrow_the_table() {
    let spec = "state: {k: 0, n: 0}\nmoves:\n- {if: k < 300, set: {k: k + 1, n: (k > 99) * (-k) ** 7}}\n- {set: {k: 0, n: 0}}\n- {set: {}}";
    let solved = solve_yaml(spec);
    assert_eq!(solved.graph().position_count(), 301);
    (1..300).for_each(|node| assert_eq!(solved.graph().successors(node), [node + 1, 0, node]));
}
