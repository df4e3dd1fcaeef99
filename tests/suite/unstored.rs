//! Games that are solved without their moves, against the same games with them and against plain loops.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Engine, Sandbox, project};

/// Its 10,201 positions fit in 4 MiB, and its 1.3 million moves do not.
const QUEEN: &str = "
params: {n: 100}
state: {a: n, b: n}
moves:
  - {for: ['x, y in [(1, 0), (0, 1), (1, 1), (1, 0)]', 'k in range(1, min(a if x else n, b if y else n) + 1)'],
     set: {a: a - x * k, b: b - y * k}MORE}
";

#[test]
fn every_kind_of_game_gives_the_same_answers_without_its_moves() {
    let sandbox = Sandbox::new();
    for (in_rule, rest) in [
        ("", ""),
        ("", "play: misere"),
        ("", "end: [{if: a == 7 and b < 9, result: draw}, {if: a + b == 3, result: win}]"),
        (", again: k % 7 == 3", "players: [A, B]"),
        (
            ", again: k == 2, score: (a * k + b) % 11 - x * k",
            "players: [A, B]\nend: [{if: a + b < 4, score: a - b}]",
        ),
    ] {
        let size = if rest.contains("players") { "n: 80" } else { "n: 100" };
        let rules = QUEEN.replace("MORE", in_rule).replace("n: 100", size);
        sandbox
            .write("game.yaml", format!("{rules}{rest}\nclaims: {{Few: a + b < 150 or winning_moves != 1}}"));
        for command in
            ["solve", "table --count winning_moves==1", "table --where a==60 --list win", "explain --at a=99"]
        {
            let [kept, not] = ["", " --max-memory 4"]
                .map(|limit| sandbox.line(&format!("{command} game.yaml{limit}")).exits(0));
            assert_eq!(kept.stdout, not.stdout, "{command}, {rest}");
        }
        let [kept, not] = ["", " --max-memory 4"]
            .map(|limit| sandbox.line(&format!("audit game.yaml --json{limit}")).json());
        for field in ["/moves", "/findings", "/icg/impartial", "/icg/no_draws", "/claims/0/failures"] {
            assert_eq!(kept.pointer(field).unwrap(), not.pointer(field).unwrap(), "{field}, {rest}");
        }
        sandbox.line("render game.yaml --max-memory 4 -f json -o -").exits(3);
    }
}

#[test]
fn what_needs_the_moves_says_that_they_do_not_fit() {
    let sandbox = Sandbox::new();
    let rules = QUEEN.replace("MORE", "");
    sandbox.write("loop.yaml", format!("{rules}  - {{if: a + b == 9, set: {{a: n}}}}"));
    assert!(sandbox.line("solve loop.yaml --max-memory 4").exits(3).stderr.contains("cycle"));
    sandbox.write("plan.yaml", format!("{rules}strategies: {{Last: [{{if: a == b, set: {{a: 0, b: 0}}}}]}}"));
    assert!(sandbox.line("audit plan.yaml --max-memory 4").exits(3).stderr.contains("4 MiB"));
    let given = sandbox.line("solve plan.yaml --max-memory 4 --max-moves 1000000").exits(3);
    assert!(given.stderr.contains("more than 1,000,000 moves"), "{given:?}");
}

/// The Grundy values of the heaps up to `last`, and how many distinct moves they have.
fn by_hand(last: usize, moves: impl Fn(usize) -> Vec<[usize; 2]>) -> (Vec<usize>, usize) {
    let (mut values, mut is_live, mut count) = (Vec::<usize>::new(), Vec::new(), 0);
    for heap in 0..=last {
        let moves = moves(heap);
        let seen: HashSet<usize> = moves.iter().map(|&[a, b]| values[a] ^ values[b]).collect();
        let live = |&[a, b]: &[usize; 2]| [a, b].map(|part| if is_live[part] { part } else { 0 });
        count += moves.iter().map(live).map(|[a, b]| (a.min(b), a.max(b))).collect::<HashSet<_>>().len();
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
        is_live.push(!moves.is_empty());
    }
    (values, count)
}

#[test]
fn parts_with_millions_of_moves_have_the_values_of_a_plain_loop() {
    const LAST: usize = 2_400;
    let check = |rules: &str, moves: &dyn Fn(usize) -> Vec<[usize; 2]>| {
        let (values, count) = by_hand(LAST, moves);
        for sandbox in Engine::BOTH.map(Sandbox::on) {
            let state = format!("state: {{h: {LAST}}}\ncover: {{h: range({LAST} + 1)}}");
            sandbox.write("game.yaml", format!("{state}\nmoves: {rules}"));
            let table = sandbox.line("table game.yaml --show grundy -f json").exits(0).json();
            assert_eq!(table["rows"]["grundy"], json!([values]), "{rules}");
            assert_eq!(sandbox.line("solve game.yaml --json").exits(0).json()["moves"], count, "{rules}");
        }
    };
    check("[{for: 'a in range(1, (h + 1) // 2)', split: [a, h - a]}]", &|h| {
        (1..h.div_ceil(2)).map(|a| [a, h - a]).collect()
    });
    check("[{for: ['t in [1, 2]', 'a in range(h - t + 1)'], split: [h - t - a, a]}]", &|h| {
        [1, 2].into_iter().flat_map(|t| (t..=h).map(move |end| [end - t, h - end])).collect()
    });
    check("[{for: 'a in range(h // 3)', split: [2 * a, h - 3 * a - 1]}]", &|h| {
        (0..h / 3).map(|a| [2 * a, h - 3 * a - 1]).collect()
    });
    check("[{for: 'a in range(h - 1)', if: a % 3, split: [a, h - 2 - a]}]", &|h| {
        (0..h.saturating_sub(1)).filter(|a| a % 3 > 0).map(|a| [a, h - 2 - a]).collect()
    });
}

/// Flammenkamp's table of octal games; OEIS A071464.
#[test]
fn the_period_of_the_octal_game_127_is_proved() {
    let sandbox = Sandbox::new();
    sandbox.write("octal.yaml", std::fs::read(project("benches/speed/octal-127.yaml")).unwrap());
    let table: Value = sandbox.line("table octal.yaml -p n=94000 --show grundy -f json").exits(0).json();
    assert_eq!(table["periods"]["grundy"], json!({"period": 4, "from": 46_578, "proved": true}));
}

#[test]
fn a_limit_blames_only_a_variable_that_play_goes_on_raising() {
    let sandbox = Sandbox::new();
    for (rules, is_blamed) in [
        ("state: {x: 0}\nmoves: [{for: i in range(40), if: not x >> i & 1, set: {x: x | 1 << i}}]", false),
        (
            "state: {x: 10 ** 6}\ncover: {x: range(2000, 10 ** 4)}\nmoves: [{if: x > 0, set: {x: x // 2}}]",
            false,
        ),
        ("state: {x: 0, y: 10 ** 5}\nmoves: [{for: i in range(y), set: {x: i, y: 0}}]", false),
        ("state: {x: 0}\nmoves: [{for: 'i in [1, 5]', set: {x: x + i}}]", true),
        ("state: {x: 1}\nmoves: [{for: 'i in [0, 1]', set: {x: 2 * x + i}}]", true),
    ] {
        sandbox.write("game.yaml", rules);
        let stopped = sandbox.line("solve game.yaml --max-positions 5000").exits(3);
        assert_eq!(stopped.stderr.contains("`x` kept growing"), is_blamed, "{rules}\n{stopped:?}");
    }
}
