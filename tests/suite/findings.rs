//! Each finding of `audit`, in a spec that has it and in the nearest one that does not.

use crate::audit::audit;
use crate::support::{Run, Sandbox};

/// The code of each finding in a report.
pub fn codes(run: &Run) -> Vec<String> {
    let report = run.json();
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["code"].as_str().unwrap().to_owned())
        .collect()
}

/// The spec has just this finding, and none once `slip` is replaced by `mend`.
#[track_caller]
fn provoked(code: &str, is_error: bool, yaml: &str, slip: &str, mend: &str) {
    assert_eq!(codes(&audit(yaml, &["--json"]).exits(i32::from(is_error))), [code]);
    for lang in ["en", "zh"] {
        assert!(audit(yaml, &["--strict", "--lang", lang]).exits(1).stdout.contains("--> game.yaml:"));
    }
    assert!(yaml.contains(slip));
    assert_eq!(codes(&audit(&yaml.replace(slip, mend), &["--json", "--strict"]).exits(0)), [""; 0]);
}

const HEAP: &str = "state: {n: 5}\nmoves:\n  - {if: n > 0, set: {n: n - 1}}\n";

#[test]
fn a_claim_that_applies_nowhere() {
    provoked(
        "claim-never-applies",
        true,
        "use: bash\nclaims:\n  c: {if: stones == 13, holds: win}",
        "13",
        "11",
    );
}

#[test]
fn a_rule_that_never_fires() {
    provoked("rule-never-fires", false, &format!("{HEAP}  - {{if: n > 9, set: {{n: 0}}}}"), "9", "4");
}

#[test]
fn an_ending_that_never_fires() {
    provoked("ending-never-fires", false, &format!("{HEAP}end:\n  - {{if: n == 9, result: win}}"), "9", "2");
    let graph = "graph: {a: [b]}\nend:\n  - {if: len(node) == 2, result: win}";
    provoked("ending-never-fires", false, graph, "len(node) == 2", "node == 'b'");
}

#[test]
fn a_move_that_changes_nothing() {
    let yaml = "state: {n: 5}\nmoves:\n  - for: k in range(0, n + 1)\n    set: {n: n - k}";
    provoked("move-changes-nothing", false, yaml, "(0,", "(1,");
    provoked("move-changes-nothing", false, "graph: {a: [a, b]}", "a, b", "b");
}

#[test]
fn an_unused_parameter_or_definition() {
    provoked("unused-parameter", false, &format!("params: {{size: 5}}\n{HEAP}"), "{n: 5}", "{n: size}");
    provoked(
        "unused-definition",
        false,
        &format!("define: {{rest: n - 1}}\n{HEAP}"),
        "{n: n - 1}",
        "{n: rest}",
    );
    let in_figure = format!("params: {{unit: kg}}\n{HEAP}figure:\n  label: a {{n}}");
    provoked("unused-parameter", false, &in_figure, "a {n}", "a {n} {unit}");
}

#[test]
fn a_loop_variable_of_the_same_name_is_no_use_of_a_parameter() {
    let yaml = "params: {k: 1}\nstate: {n: 5}\nmoves:\n  - for: k in [1]\n    if: n > 0\n    set: {n: n - k}";
    provoked("unused-parameter", false, yaml, "in [1]", "in [k]");
}

#[test]
fn what_comes_through_use_is_never_unused() {
    // Only the claims of Wythoff's game read its `gap`, and claims are not inherited.
    provoked("unused-definition", false, "use: wythoff\ndefine: {own: a}", "define: {own: a}", "");
}

#[test]
fn a_node_that_the_start_cannot_reach() {
    provoked("unreachable-node", false, "graph: {a: [b], c: [a]}\nstart: a", "start: a", "start: c");
    provoked("unreachable-node", false, "graph: {a: [b], c: [b]}\nstart: [a, b]", "[a, b]", "[a, c]");
    audit(&format!("{HEAP}cover: {{n: [9]}}"), &["--strict"]).exits(0);
}

#[test]
fn a_canonical_that_changes_an_outcome() {
    // The steps of a staircase are not interchangeable, as the heaps of Nim are.
    let yaml = "use: staircase-nim\ncanonical:\n  steps: sorted(steps)";
    let run = audit(&format!("{yaml}\nparams: {{start: [0, 1]}}"), &["--json"]).exits(1);
    assert!(codes(&run).contains(&"canonical-changes-outcome".to_owned()), "{run:?}");
    // In the Bash game only the remainder by 4 matters.
    let capped = "use: bash\ncanonical:\n  stones: stones if stones < 9 else 6 + (stones - 6) % 3";
    provoked("canonical-changes-outcome", true, capped, "6 + (stones - 6) % 3", "5 + (stones - 5) % 4");
}

#[test]
fn a_canonical_that_changes_the_value_of_a_part() {
    // Rows of 4 and of 1 are both worth 1 in Kayles. A row of 2 wins as well, and is worth 2.
    let yaml = "use: kayles\ncanonical:\n  pins: 2 if pins == 4 else pins";
    provoked("canonical-changes-outcome", true, yaml, "2 if", "1 if");
}

#[test]
fn a_canonical_that_is_not_idempotent() {
    provoked(
        "canonical-not-idempotent",
        true,
        "use: nim\ncanonical:\n  heaps: reversed(heaps)",
        "reversed",
        "sorted",
    );
}

#[test]
fn a_canonical_is_checked_on_every_unmerged_position_or_says_that_it_was_not() {
    let merging = |flags: &[&str]| {
        audit("use: nim-sorted", &[&["--json"], flags].concat()).exits(0).json()["canonical"][0].clone()
    };
    let whole = merging(&[]);
    assert!(whole["complete"] == true && whole["checked"] == 4 * 5 * 6, "{whole}");
    let partial = merging(&["-p", "start=[9,9,9,9]", "--max-positions", "5000"]);
    assert!(partial["complete"] == false && partial["checked"] != 0, "{partial}");
}

#[test]
fn a_node_whose_class_says_the_wrong_outcome_and_whose_file_is_not_quoted() {
    let sandbox = Sandbox::new();
    sandbox.write("g.yaml", "graph: g.dot").write("g.dot", "digraph { a [class=lose, secret=1]; a -> b }");
    assert_eq!(codes(&sandbox.run(&["audit", "g.dot", "--json"]).exits(1)), ["wrong-mark"]);
    assert!(sandbox.run(&["audit", "g.dot"]).stdout.contains("secret"));
    let named = sandbox.run(&["audit", "g.yaml"]).exits(1).stdout;
    assert!(named.contains("g.dot:1:") && !named.contains("secret"), "{named}");
    sandbox.write("g.dot", "digraph { a [class=win]; a -> b }").run(&["audit", "g.dot", "--strict"]).exits(0);
}

#[test]
fn a_definition_is_used_where_an_argument_of_its_name_is_passed_to_it() {
    let spec = "define: {'size(x)': x + 1, 'f(size)': size(size)}\nstate: {n: 3}\nmoves: [{if: n >= f(0), add: {n: -1}}]";
    assert_eq!(codes(&audit(spec, &["--json"]).exits(0)), [""; 0]);
}
