//! `judge`: a problem's input as people paste it, and the mistakes in describing one.

use crate::support::{Run, Sandbox};

pub const NIM: &str = "use: nim
judge:
  tests: count
  input:
    n: 1..4
    start[n]: 0..5
  output: \"{'Yes' if win else 'No'}\"
";

fn judge(spec: &str, input: &str) -> Run {
    Sandbox::new().write("p.yaml", spec).pipe(&["judge", "p.yaml"], input)
}

/// A game with no moves, whose output shows what was read.
fn echo(param: &str, input: &str) -> String {
    format!("params: {{v: {param}}}\nstate: {{x: 0}}\nmoves: []\njudge:\n  input: {input}\n  output: '{{v}}'")
}

#[test]
fn a_sample_is_answered_by_boutons_theorem_however_it_is_spaced() {
    for input in ["3\n2\n1 1\n2\n9 20\n3\n1 2 3\n", "\u{feff}3\r\n2 1\t1\r\n\r\n2 9\u{a0}20 3 1 2 +3"] {
        assert_eq!(judge(NIM, input).exits(0).stdout, "No\nYes\nNo\n");
    }
}

#[test]
fn tests_end_as_the_spec_says() {
    let bash = |tests: &str| {
        format!(
            "use: bash\njudge: {{tests: {tests}, input: {{n: 1..9, m: 1..9}}, output: 'Case {{test}}: {{grundy}}'}}"
        )
    };
    assert_eq!(judge(&bash("one"), "7 4").exits(0).stdout, "Case 1: 2\n");
    assert_eq!(judge(&bash("EOF"), "7 4\n9 2\n").exits(0).stdout, "Case 1: 2\nCase 2: 0\n");
    assert_eq!(judge(&bash("until 0 0"), "0 4\n9 1\n0 0\n").exits(0).stdout, "Case 1: 0\nCase 2: 1\n");
}

#[test]
fn each_kind_of_item_is_read() {
    for (param, fields, input, shown) in [
        ("[[0]]", "{n: 1..2, m: 1..2, 'v[n][m]': 0..1}", "2 3  1 2 3 4 5 -6", "[[1, 2, 3], [4, 5, -6]]"),
        ("[[0]]", "{n: 1..2, 'v[n - 1]': {tree: n, weights: 0..1}}", "2 1 2 7", "[[1, 2, 7]]"),
        ("[[0]]", "{n: 1..2, 'v[n]': [1..2, 5..6]}", "1 8 9", "[[8, 9]]"),
        ("[0]", "{n: 0..2, 'v[2 * n]': {sorted: 1..2}}", "0", "[]"),
        ("x", "{n: 1..2, 'v[n]': {letters: 01}}", "3 011", "011"),
        ("x", "{'v[1..3]': {letters: a..c}}", "必胜态必败", "必胜态必败"),
        ("[x]", "{n: 1..2, 'v[n][2]': {letters: '.#'}}", "2 .# ##", "['.#', '##']"),
        ("x", "{v: {words: [Ann, Ben]}}", "Ben", "Ben"),
    ] {
        assert_eq!(judge(&echo(param, fields), input).exits(0).stdout.trim_end(), shown, "{fields}");
    }
}

#[test]
fn the_winning_moves_can_be_printed() {
    let spec = NIM.replace("{'Yes' if win else 'No'}", "{winning_moves}: {', '.join(winning_labels)}");
    // The xor of 3, 5 and 7 is 1, so each odd heap can lose a stone.
    assert_eq!(
        judge(&spec, "2  3 3 5 7  2 4 4").exits(0).stdout,
        "3: heap 1 to 2, heap 2 to 4, heap 3 to 6\n0:\n"
    );
}

#[test]
fn each_move_has_its_own_label_though_two_lead_to_one_position() {
    // Taking all that is left wins. Where nothing can be taken, play goes on for ever.
    let spec = "params: {x0: 2, a: [2]}
state: {x: x0}
moves:
  - for: i, k in enumerate(a)
    if: k <= x and x > 0
    set: {x: x - k}
    label: '{i}'
judge:
  tests: eof
  input: {x0: 1..9, n: 1..3, 'a[n]': 0..2}
  output: '{winning_labels} {drawing_labels}'
";
    let answers = judge(spec, "2 3 2 1 2   5 2 0 0").exits(0).stdout;
    assert_eq!(answers, "['0', '2'] []\n[] ['0', '1']\n");
}

#[test]
fn a_name_of_the_input_is_no_definition() {
    let run = judge(&format!("{NIM}define: {{n: len(start)}}\n"), "1 1 1").exits(2);
    assert!(run.stderr.contains("`n` is read, and is also a definition"), "{run:?}");
}

#[test]
fn an_input_that_does_not_fit_prints_no_answer() {
    for (input, says) in [
        ("", "the input is empty"),
        ("2\n1 1\n3\n1 2", "before item 3 of the 3 in `start`"),
        ("1\n1 1\n1 1", "goes on after 1 test"),
        ("Input\n1\n1 1", "expected a whole number for the number of tests"),
        ("1\n1 1.5", "expected a whole number"),
        ("1\n1 99999999999999999999", "overflows"),
        ("1\n-1", "is -1 here"),
        ("1\n1000000000000 1", "no list can have that"),
    ] {
        let run = judge(NIM, input).exits(2);
        assert!(run.stdout.is_empty() && run.stderr.contains(says), "{input}: {run:?}");
    }
    let run = judge(&echo("x", "{n: 1..2, 'v[n]': {letters: RB}}"), "2 R B").exits(2);
    assert!(run.stderr.contains("expected 2 letters here, not 1"), "{run:?}");
}

#[test]
fn a_test_that_is_too_large_is_a_question_mark() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .write("p.yaml", NIM)
        .pipe(&["judge", "p.yaml", "--max-positions", "50"], "3 1 1  2 99 99  1 0");
    assert_eq!(run.exits(3).stdout, "Yes\n?\nNo\n");
}

#[test]
fn a_mistake_in_the_description_is_an_error_at_its_line() {
    for (old, new, line, says) in [
        ("start[n]", "heaps[n]", 6, "write `start`, which it starts from"),
        ("start[n]", "a[n]", 6, "does not yet set `start`"),
        ("start[n]", "_a[n]", 2, "no name under `input` is a parameter"),
        ("start[n]", "start", 6, "`start[n]`"),
        ("start[n]", "start[1..4]", 6, "a list's size is one number"),
        ("start[n]", "start[n][n][n]", 6, "too many sizes"),
        ("start[n]", "start[k]", 6, "`k`"),
        ("n: 1..4", "n, m: 1..4", 5, "a line of its own"),
        ("n: 1..4", "n: 1-4", 5, "expected a range"),
        ("n: 1..4", "n: [1, 4]", 5, "expected a range"),
        ("n: 1..4", "n: 1..", 5, "expected a range"),
        ("n: 1..4", "n: 1..len(start)", 5, "`start` has not been read yet"),
        ("0..5", "{dga: n}", 6, "did you mean `dag`?"),
        ("0..5", "{letters: a-z}", 6, "write `a..z`"),
        ("0..5", "{letters: '?0-9'}", 6, "write `0..9`"),
        ("0..5", "{letters: a..Z}", 6, "`..` goes between"),
        ("count", "many", 3, "write `one`"),
        ("\"{'Yes' if win else 'No'}\"", "grundy", 7, "\"{grundy}\""),
        ("win else", "wins else", 7, "`win`"),
    ] {
        let run = judge(&NIM.replace(old, new), "1 1 1").exits(2);
        assert!(
            run.stderr.contains(says) && run.stderr.contains(&format!("p.yaml:{line}:")),
            "{new}: {}",
            run.stderr
        );
    }
}

#[test]
fn a_name_that_sets_nothing_is_refused_unless_it_says_so() {
    let spec =
        |input: &str, output: &str| format!("use: bash\njudge: {{input: {input}, output: '{{{output}}}'}}");
    for input in ["{most: 1..9, n: 1..9}", "{k: 1..9, n: k..9}"] {
        let run = judge(&spec(input, "grundy"), "1 5").exits(2);
        assert!(run.stderr.contains("does not yet set `m`") && run.stdout.is_empty(), "{run:?}");
    }
    assert_eq!(judge(&spec("{_k: 1..9, n: _k..9}", "grundy"), "1 6").exits(0).stdout, "2\n");
    assert_eq!(judge(&spec("{k: 1..9, n: 1..9}", "grundy + k"), "1 6").exits(0).stdout, "3\n");
}

#[test]
fn a_parameter_that_the_input_only_seems_to_set_is_refused() {
    for (state, input, says) in [
        ("{x: 10}", "{n: 1..9}", "no rule reads"),
        ("{x: n + len(a)}", "{N: 1..9, 'a[N]': 1..9}", "write `n`"),
    ] {
        let spec = format!(
            "params: {{n: 1, a: [1]}}\nstate: {state}\nmoves: []\njudge: {{input: {input}, output: '{{win}}'}}"
        );
        assert!(judge(&spec, "1 1").exits(2).stderr.contains(says), "{spec}");
    }
}

#[test]
fn an_answer_is_about_the_input_as_given_and_not_as_merged() {
    let spec = "params: {start: [0]}\nstate: {h: start}\ncanonical: {h: sorted(h)}
moves: [{for: [i in range(len(h)), 'k in range(h[i])'], set: {'h[i]': k}, label: '{i} to {k}'}]
judge: {input: {'start[3]': 0..5}, output: '{winning_labels[0]}; {h[0]}'}";
    assert_eq!(judge(spec, "4 1 2").exits(0).stdout, "0 to 3; 4\n");
}
