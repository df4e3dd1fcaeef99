//! Specs as people type them on a first try give the game that was meant, or an error that says why not.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Engine, Sandbox, graph_json, seeded, solve_yaml};

fn start(yaml: &str) -> Value {
    graph_json(yaml)["nodes"][0]["state"].clone()
}

/// The error of a spec that gets no answer, or nothing for one that gets an answer and no message.
fn refusal(yaml: &str) -> String {
    let [first, second] = Engine::BOTH.map(|engine| {
        let run = Sandbox::on(engine).pipe(&["solve", "-"], yaml);
        assert_eq!(
            (run.status, run.stdout.is_empty()),
            if run.stderr.is_empty() { (0, false) } else { (2, true) },
            "{run:?}"
        );
        run.stderr
    });
    assert_eq!(first, second);
    first
}

#[test]
fn brackets_need_no_quotes_wherever_they_stand() {
    let params = "params: {h: [4, 5, 6], s: 'a,b'}";
    for (typed, value) in [
        ("[0] * 3", json!([0, 0, 0])),
        ("[h[0], 1]", json!([4, 1])),
        ("[x for x in range(3) if h[x] > 4]", json!([1, 2])),
        ("[a + b for a, b in zip(h, h[1:])]", json!([9, 11])),
        ("[[0] * 2, [h[-1]]]", json!([[0, 0], [6]])),
        ("[*h[:1], *h[2:]]", json!([4, 6])),
        ("[1, 2][h[0] % 2] + max(h[1], 2)", json!(6)),
        ("h[1 : 2]", json!([5])),
        ("{6, 1} & set(h)", json!([6])),
        ("{2, 1}", json!([1, 2])),
        ("{(1, 2), (1, 0)}", json!([[1, 0], [1, 2]])),
        ("[c == ',' for c in s]", json!([false, true, false])),
        ("[s[1] in '[]#: ']", json!([false])),
        ("[h[0],  # first\n    h[1]] + [0]", json!([4, 5, 0])),
    ] {
        for state in [format!("state:\n  v: {typed}  # [note"), format!("state: {{w: 0, v: {typed}, u: 0}}")]
        {
            assert_eq!(start(&format!("{params}\n{state}\nmoves: []"))["v"], value, "{state}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// JSON has every expression in quotes, and so needs none of this reading.
    #[test]
    fn an_unquoted_expression_is_the_quoted_one(typed in number()) {
        let rest = json!({"params": {"h": [1, 2, 3]}, "state": {"v": typed}, "moves": []});
        let wanted = start(&rest.to_string());
        for state in [format!("state:\n  v: {typed}"), format!("state: {{v: {typed}}}")] {
            prop_assert_eq!(&start(&format!("params: {{h: [1, 2, 3]}}\n{state}\nmoves: []")), &wanted);
        }
    }
}

fn number() -> impl Strategy<Value = String> {
    let forms = [
        "h[(A) % 3]",
        "[A, B][1]",
        "max(A, B)",
        "len({A, B})",
        "sum([A] * 2)",
        "[x for x in h[1:] + [A]][-1]",
        "A - B",
    ];
    (0..9u8).prop_map(|n| n.to_string()).prop_recursive(3, 12, 2, move |inner| {
        (proptest::sample::select(forms.to_vec()), inner.clone(), inner)
            .prop_map(|(form, a, b)| form.replace('A', &a).replace('B', &b))
    })
}

#[test]
fn a_list_under_if_is_conditions_and_a_comprehension_asks_for_items() {
    let rule = |test: &str| {
        format!("state: {{h: [1, 2]}}\nmoves: [{{for: i, x in enumerate(h), if: {test}, set: {{h[i]: 0}}}}]")
    };
    assert_eq!(solve_yaml(&rule("[h[i] > 0, x == 2]")).graph().position_count(), 2);
    assert_eq!(solve_yaml(&rule("[y for y in h if y > 1 and h[i]]")).graph().position_count(), 4);
}

#[test]
fn a_set_is_still_one_after_a_stay_in_the_state() {
    for empty in ["set()", "{}", "[]"] {
        let spec = format!(
            "state: {{a: {empty}, b: {empty}}}\nmoves: [{{for: k in range(3), if: k not in a, set: {{a: a | {{k}}, b: {{2}}}}}}]\n\
             end: [{{if: b and b <= a, result: win}}]"
        );
        let graph = graph_json(&spec);
        let ends = graph["nodes"].as_array().unwrap().iter().filter(|node| node["remoteness"] == 0);
        assert_eq!(
            Value::from_iter(ends.map(|node| node["state"]["a"].clone())),
            json!([[2], [0, 2], [1, 2], [0, 1, 2]])
        );
    }
}

#[test]
fn add_comes_after_set_and_counts_twice() {
    let spec = "state: {a: [1, 0], n: 0}\nmoves:\n- if: n == 0\n  let: {i: 1, j: -1}\n  set: {n: 5}\n  add: {n: 2, a[i]: 1, a[j]: a[0]}";
    assert_eq!(graph_json(spec)["nodes"][1]["state"], json!({"a": [1, 2], "n": 7}));
}

#[test]
fn an_update_that_would_be_lost_is_refused_and_no_other_is() {
    let spec = |first: &str, set: &str| {
        format!(
            "state: {{a: [2, 0]}}\nmoves:\n- for: [j in range({first}, 2)]\n  let: {{i: 0, old: 'a[i]'}}\n  if: 0 < a[i] < 3 and a[1] < 3\n  set: {set}"
        )
    };
    for set in ["{'a[i]': 'a[i] - 1', 'a[j]': 'a[j] + 1'}", "{'a[i]': old - 1, 'a[j - 2]': 'a[j-2] + 1'}"] {
        assert!(refusal(&spec("0", set)).contains("`add`"), "{set}");
        assert_eq!(refusal(&spec("1", set)), "");
    }
    assert_eq!(refusal(&spec("0", "{'a[i]': 'a[j]', 'a[j]': 'a[i]'}")), "");
}

#[test]
fn a_player_who_is_not_one_is_refused() {
    let spec = |test: &str| {
        format!(
            "params: {{most: {{left: 1, R: 2}}, strong: []}}\nplayers: [Left, R]\ndefine: {{me: turn}}\nstate: {{n: 1}}\nmoves: [{{if: \"n and {test}\", set: {{n: 0}}}}]"
        )
    };
    for test in [
        "turn == 'left'",
        "'r' != other",
        "turn in ['R', 'L']",
        "turn in ['a', 'b', 'c', 'd', 'e']",
        "me == 'left'",
        "most.get(turn, 0)",
    ] {
        assert!(refusal(&spec(test)).contains("`Left` and `R`"), "{test}");
    }
    for test in ["turn == 'Left'", "turn in 'LR'", "turn[0] == 'L'", "turn in [Left, R]", "turn in strong"] {
        assert_eq!(refusal(&spec(test)), "", "{test}");
    }
}

#[test]
fn a_flag_takes_no_text() {
    let run = |value: &str| {
        Sandbox::new().pipe(&["solve", "-", "-p", value], "params: {flag: true}\nstate: {f: flag}\nmoves: []")
    };
    for value in ["flag=no", "flag=off", "flag=否"] {
        assert!(run(value).exits(2).stderr.contains("flag=false"));
    }
    assert!(refusal("params: {flag: no}\nstate: {n: 1 if flag else 2}\nmoves: []").contains("`false`"));
    assert!(run("flag=False").exits(0).stdout.contains("f = False"));
}

#[test]
fn wide_spaces_in_text_stay() {
    for typed in [
        "\"黑,\u{3000}白\"",
        "黑,\u{3000}白",
        "'黑:\u{3000}]'",
        "黑-\u{3000}白",
        "|-\n    黑\n    \u{3000}白",
    ] {
        let state =
            start(&format!("params:\n\u{3000}row:\u{3000}{typed}\nstate: {{c:\u{3000}'row[2]'}}\nmoves: []"));
        assert_eq!(state["c"], "\u{3000}", "{typed}");
    }
}

/// The Grundy value of a heap in Bash's game is its size modulo m + 1.
#[test]
fn parts_start_a_game_whose_rules_do_not_split() {
    for heaps in [vec![], vec![0], vec![6], vec![5, 10, 1000], vec![7, 7]] {
        let spec = format!("use: bash\nparams: {{n: 5000, heaps: {heaps:?}}}\nparts: heaps");
        let answer = Sandbox::new().pipe(&["solve", "-", "--json"], &spec).exits(0).json();
        assert_eq!(answer["start"]["grundy"], heaps.iter().fold(0, |sum, heap| sum ^ (heap % 4)));
        assert!(heaps.iter().max().is_none_or(|most| answer["positions"] == most + 1));
    }
    let misere = "state: {a: 0, b: 0}\nparts: [(1, 0), (0, 1), (1, 0)]\nplay: misere\nmoves: [{if: a + b, set: {a: 0, b: 0}}]";
    assert_eq!(graph_json(misere)["nodes"][0]["outcome"], "lose");
}

#[test]
fn a_claim_about_the_start_is_checked_on_all_of_its_parts_together() {
    // Each heap of one stone wins, and the two together lose.
    for (claim, status) in [
        ("{if: at_start, holds: win}", 1),
        ("not at_start or win", 1),
        ("{if: at_start, holds: lose}", 0),
        ("{if: at_start, holds: stones == 1}", 2),
    ] {
        let spec = format!("use: bash\nparts: [1, 1]\nclaims: {{first: {claim}}}");
        Sandbox::new().pipe(&["audit", "-"], &spec).exits(status);
    }
}

#[test]
fn a_value_that_would_change_nothing_is_refused() {
    for (spec, says) in [
        ("use: nim\nparams: {heaps: [1, 2]}", "write `start`"),
        ("use: bash\nparams: {N: 5}", "did you mean `n`?"),
        ("sum: [{use: bash, params: {M: 2}}, kayles]", "did you mean `m`?"),
        ("sum: [bash, kayles]\nparams: {n: 2}", "its own `params`"),
    ] {
        assert!(refusal(spec).contains(says), "{spec}");
    }
    assert_eq!(refusal("use: bash\nparams: {least: 4}\nclaims: {c: stones < least or win or lose}"), "");
    let run = Sandbox::new().pipe(&["solve", "-", "-p", "n=4"], "params: {n: 3}\nstate: {x: 3}\nmoves: []");
    assert!(run.exits(2).stderr.contains("nothing reads the parameter `n`"));
    let run = Sandbox::new().pipe(&["solve", "-", "-p", "n=4"], "use: kayles\nparts: [3, 5]");
    assert!(run.exits(2).stderr.contains("starts from `parts`"));
}

#[test]
fn a_set_is_never_compared_as_a_list() {
    let spec = |test: &str| {
        format!("params: {{goal: [2, 1]}}\ndefine: {{got: '{{1, 2}}'}}\nstate: {{v: '{test}'}}\nmoves: []")
    };
    for test in ["got == goal", "goal != got", "(got, 0) == (goal, 0)", "got in [goal]", "got <= goal"] {
        assert!(refusal(&spec(test)).contains("set("), "{test}");
    }
    assert_ne!(refusal(&spec("({1, 4}, 0) < ({2, 3}, 0)")), "");
    assert_eq!(start(&spec("got == set(goal)"))["v"], true);
    assert_eq!(start(&spec("list(got) == goal"))["v"], false);
}

#[test]
fn a_sign_from_another_language_is_refused() {
    let spec = |value: &str| format!("state: {{n: 5}}\nmoves: [{{set: {{n: {value}}}}}]");
    for (value, says) in [("n^2 % 3", "`**`"), ("2^n % 3", "`**`"), ("--n", "n - 1"), ("++n", "n + 1")] {
        assert!(refusal(&spec(value)).contains(says), "{value}");
    }
    for value in ["n^1", "n ^ 2", "-(-n)"] {
        assert_eq!(refusal(&spec(value)), "", "{value}");
    }
}

#[test]
fn a_name_that_a_claim_could_read_in_two_ways_is_refused() {
    let spec = "state: {draw: 2}\nmoves: [{if: draw > 0, set: {draw: draw - 1}}]";
    Sandbox::new().pipe(&["audit", "-", "--strict"], spec).exits(0);
    let run = Sandbox::new().pipe(&["audit", "-"], &format!("{spec}\nclaims: {{c: not draw}}")).exits(2);
    assert!(run.stderr.contains("`draw`") && run.stderr.contains("<stdin>:3:"), "{run:?}");
}
