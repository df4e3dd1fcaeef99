//! `audit`: claims, strategies, the conditions of an impartial game, and batches.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, project};

/// Audits a spec that is given as text.
pub fn audit(yaml: &str, flags: &[&str]) -> Run {
    Sandbox::new().write("game.yaml", yaml).run(&[&["audit", "game.yaml"], flags].concat())
}

fn report(yaml: &str, status: i32) -> Value {
    audit(yaml, &["--json"]).exits(status).json()
}

fn lines(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const TAKE_THE_XOR: &str = "
use: nim
params: {start: [7, 7, 7]}
strategies:
  take:
    for: j, heap in enumerate(heaps)
    let: {take: heap ^ xor(heaps)}
    if: take < heap
    set:
      heaps[j]: heap - take
";

const BACKWARDS: &str = "
use: bash
claims:
  backwards: {if: stones > 0, holds: lose == ((m + 1) % stones == 0)}
";

#[test]
fn every_built_in_game_passes_strictly_but_the_one_with_loose_nodes() {
    let run =
        Sandbox::new().run(&["audit", project("specs").to_str().unwrap(), "--strict", "--json"]).exits(1);
    let reports = lines(&run);
    assert!(reports.len() >= 60);
    for report in reports {
        assert_eq!(report["ok"], !report["spec"].as_str().unwrap().ends_with("loopy.yaml"), "{report}");
        assert!(report["claims"].as_array().unwrap().iter().any(|claim| claim["checked"] != 0), "{report}");
    }
}

#[test]
fn every_published_result_holds() {
    let folder = project("tests/data/published");
    let reports = lines(&Sandbox::new().run(&["audit", folder.to_str().unwrap(), "--json"]).exits(0));
    assert_eq!(reports.len(), folder.read_dir().unwrap().count());
    for claim in reports.iter().flat_map(|report| report["claims"].as_array().unwrap()) {
        assert!(claim["checked"] != 0 && claim["failures"] == 0, "{claim}");
    }
}

#[test]
fn the_built_in_claims_hold_at_larger_sizes() {
    let text = std::fs::read_to_string(project("tests/data/larger.yaml")).unwrap();
    for entry in serde_yaml::from_str::<Vec<Value>>(&text).unwrap() {
        let params =
            entry["params"].as_object().unwrap().iter().map(|(name, value)| format!("-p{name}={value}"));
        let params: Vec<String> = params.collect();
        let mut args = vec!["audit", entry["game"].as_str().unwrap(), "--json"];
        args.extend(params.iter().map(String::as_str));
        let report = Sandbox::new().run(&args).exits(0).json();
        assert!(report["claims"].as_array().unwrap().iter().any(|claim| claim["checked"] != 0), "{report}");
    }
}

#[test]
fn taking_the_xor_fails_where_bouton_says_it_must() {
    let (mut winning, mut failing) = (0, 0);
    for heaps in (0..512).map(|n| [n / 64, n / 8 % 8, n % 8]) {
        let total = heaps[0] ^ heaps[1] ^ heaps[2];
        winning += i32::from(total != 0);
        failing += i32::from(heaps.iter().any(|&heap| heap ^ total < heap && heap != 2 * (heap ^ total)));
    }
    assert_eq!((winning, failing), (448, 412));
    let strategy = &report(TAKE_THE_XOR, 1)["strategies"][0];
    assert_eq!((&strategy["checked"], &strategy["failures"]), (&json!(winning), &json!(failing)));
    let example = &strategy["counterexample"];
    assert_eq!(example["state"], json!({"heaps": [0, 0, 1]}));
    // Each of the three heaps must change, so no path is shorter.
    let path = example["path"].as_array().unwrap();
    assert_eq!((path.len(), &path[0], &path[3]), (4, &json!({"heaps": [7, 7, 7]}), &example["state"]));
    report(&TAKE_THE_XOR.replace("heap - take", "take"), 0);
}

#[test]
fn a_strategy_fails_by_no_move_an_illegal_one_or_a_losing_one() {
    for (rule, reason) in [
        ("{if: stones < 0, set: {stones: 0}}", "proposes no move"),
        ("{set: {stones: 0}}", "the rules do not allow"),
        ("{set: {stones: stones - 1}}", "lets the opponent win"),
    ] {
        let report = report(&format!("use: bash\nstrategies:\n  s: {rule}"), 1);
        assert!(
            report["strategies"][0]["counterexample"]["reason"].as_str().unwrap().contains(reason),
            "{report}"
        );
    }
}

#[test]
fn a_failed_claim_shows_its_line_both_sides_and_a_path() {
    // Of 1 to 12, the divisors of 4 and its multiples differ in 1, 2, 8 and 12.
    let text = audit(BACKWARDS, &[]).exits(1).stdout;
    for piece in [
        "fails in 4 of 12 positions",
        "game.yaml:4:",
        "stones = 1\n",
        "`lose` is false",
        "`(m + 1) % stones` is 0",
        "12 -> ",
    ] {
        assert!(text.contains(piece), "{piece} in {text}");
    }
    let text = audit(&BACKWARDS.replace("(m + 1) % stones", "stones % (m + 1)"), &[]).exits(0).stdout;
    assert!(text.contains("checked on 12 positions") && !text.contains("prove"), "{text}");
}

#[test]
fn the_simplest_has_the_shortest_longest_play_or_with_cycles_is_nearest_a_root() {
    let simplest = |graph: &str| {
        let yaml = format!("graph: {graph}\nclaims:\n  c: node not in ['a', 'y', 'z']");
        report(&yaml, 1)["claims"][0]["counterexample"]["state"]["node"].clone()
    };
    assert_eq!(simplest("{s: [a, z, y], a: [b, e], b: [e], z: [e], y: [e]}"), "y");
    let ring = "state: {n: 5}\nmoves:\n  - set: {n: (n + 1) % 8}\nclaims:\n  c: n not in [0, 7]";
    assert_eq!(report(ring, 1)["claims"][0]["counterexample"]["state"], json!({"n": 7}));
}

#[test]
fn the_item_that_breaks_an_all_is_named() {
    let text = audit("use: nim\nclaims:\n  c: all(heap < 3 for heap in heaps)", &[]).exits(1).stdout;
    assert!(text.contains("`heap < 3` is false for heap = 3"), "{text}");
}

#[test]
fn a_claim_whose_when_is_false_is_skipped() {
    let yaml = "use: bash\nclaims:\n  c: {when: m == 5, holds: win}";
    assert_eq!(report(yaml, 0)["claims"][0]["skipped"], true);
    assert!(audit(yaml, &["--strict"]).exits(0).stdout.contains("only when `m == 5`"));
    audit(yaml, &["-p", "m=5"]).exits(1);
}

#[test]
fn reading_a_null_fact_is_bad_input() {
    let run = audit("use: bash-misere\nclaims:\n  c: grundy >= 0", &[]).exits(2);
    assert!(run.stderr.contains("misère"), "{run:?}");
    let yaml = "use: kayles\nclaims:\n  c: remoteness <= pins";
    assert!(audit(yaml, &[]).exits(2).stderr.contains("--expand"));
    audit(yaml, &["--expand"]).exits(0);
}

#[test]
fn a_sum_is_solved_by_parts_only_if_its_claims_ask_for_the_start_alone() {
    let sum = "sum:\n  - {use: bash, params: {n: 2}}\n  - {use: bash, params: {n: 3}}\nclaims:\n  c: ";
    assert_eq!(report(&format!("{sum}{{if: at_start, holds: grundy == 1}}"), 0)["method"], "parts");
    let whole = report(&format!("{sum}win"), 1);
    assert_eq!((&whole["claims"][0]["checked"], &whole["claims"][0]["failures"]), (&json!(12), &json!(3)));
}

#[test]
fn each_condition_of_an_impartial_game_fails_alone_with_a_witness() {
    let icg = |yaml: &str| {
        let icg = report(yaml, 0)["icg"].clone();
        audit(yaml, &["--require-icg"]).exits(i32::from(icg["holds"] == false));
        let holds = ["impartial", "acyclic", "no_draws"].map(|name| icg[name] == true);
        (holds, icg)
    };
    assert_eq!(icg("graph: {a: [b, c], b: [d], c: [d]}").0, [true; 3]);
    let (holds, cyclic) = icg("graph: {a: [b, e], b: [c, e], c: [d, e], d: [a, b, e]}");
    assert_eq!(
        (holds, &cyclic["cycle"]),
        ([true, false, true], &json!([{"node": "b"}, {"node": "c"}, {"node": "d"}]))
    );
    let (holds, drawn) = icg("use: bash\nend:\n  - {if: stones == 0, result: draw}");
    assert_eq!((holds, &drawn["draw"]), ([true, true, false], &json!({"stones": 0})));

    let players = |rules: &str| format!("players: [A, B]\nstate: {{n: 4}}\nmoves:\n{rules}");
    let rule = |by: &str, take: i32| format!("  - {{by: {by}, if: n >= {take}, set: {{n: n - {take}}}}}\n");
    assert_eq!(icg(&players(&(rule("A", 1) + &rule("B", 1)))).0, [true; 3]);
    assert_eq!(icg(&players(&(rule("A", 1) + &rule("B", 2)))).0, [false, true, true]);
    let ending = players(&(rule("A", 1) + &rule("B", 1))) + "end:\n  - {if: n == 0, result: A}";
    assert_eq!(icg(&ending).0, [false, true, true]);
}

#[test]
fn a_long_ring_is_found_whole() {
    let ring = "state: {n: 0}\nmoves:\n  - set: {n: (n + 1) % 50000}";
    assert!(audit(ring, &[]).exits(0).stdout.contains("after 50,000 moves: 0 -> 1 -> 2 -> …"));
}

#[test]
fn a_batch_goes_on_past_a_bad_spec_and_exits_with_the_highest() {
    let sandbox = Sandbox::new();
    sandbox.write("n/a.yaml", BACKWARDS).write("n/b.yaml", "state: [").write("n/deep/c.yml", "use: nim");
    let oks: Vec<Value> = lines(&sandbox.run(&["audit", "n", "--json"]).exits(2))
        .iter()
        .map(|line| line["ok"].clone())
        .collect();
    assert_eq!(oks, [false, false, true]);
    assert!(sandbox.run(&["audit", "n"]).exits(2).stdout.ends_with("1 of 3 specs passed.\n"));
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    let on = |jobs| audit(TAKE_THE_XOR, &["--json", "-p", "start=[15,15,15]", "-j", jobs]).exits(1).stdout;
    assert_eq!(on("1"), on("4"));
}

#[test]
fn the_report_follows_the_language_of_the_spec_or_of_the_flag() {
    let chinese = format!("{BACKWARDS}figure: {{lang: zh}}");
    assert!(audit(&chinese, &[]).stdout.contains("最简单的反例：stones = 1"));
    assert!(audit(BACKWARDS, &["--lang", "zh"]).stdout.contains("错误: 断言"));
    assert!(audit(&chinese, &["--lang", "en"]).stdout.contains("the simplest is"));
}

#[test]
fn a_counterexample_is_drawn_with_its_successors() {
    // A row of 4 pins is the first whose value is not its length, and its moves leave 3, 2, 1 + 2 and 1 + 1.
    for (yaml, nodes) in [
        ("use: bash\nclaims:\n  a: true\n  b: stones != 5", 4),
        ("use: kayles\nclaims:\n  a: true\n  b: grundy == pins", 5),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("g.yaml", yaml).run(&["audit", "g.yaml", "-o", "out"]).exits(1);
        assert_eq!(sandbox.read("out/g.claim-2.svg").matches("class=\"node ").count(), nodes);
        assert!(!sandbox.path("out/g.claim-1.svg").exists());
    }
}

#[test]
fn a_claim_of_a_sum_with_a_further_condition_gets_the_whole_graph() {
    let heap = "{use: nim, params: {start: [1]}}";
    let claim = "{if: at_start and lose, holds: remoteness == 2}";
    let sandbox = Sandbox::new();
    sandbox.write("two.yaml", format!("sum: [{heap}, {heap}]\nclaims: {{Short: {claim}}}"));
    assert_eq!(sandbox.run(&["audit", "two.yaml", "--json"]).exits(0).json()["claims"][0]["checked"], 1);
}

#[test]
fn the_folder_for_counterexamples_is_not_named_like_a_picture() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe(&["audit", "-", "-o", "x.png"], "use: bash\nclaims: {All win: win}").exits(2);
    assert!(run.stderr.contains("`-o out`") && !sandbox.path("x.png").exists(), "{}", run.stderr);
}
