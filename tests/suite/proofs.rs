//! `audit --prove`, and proved periods. What a proof says is held against games that are solved at a larger size.

use gamegraph::report::audit::{Options, Proof, Verdict};
use gamegraph::{Builtin, Job, Limits, Spec, State};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Sandbox, project, seeded};

pub fn job(spec: &str) -> Job {
    Job::new(Spec::from_yaml(spec).unwrap(), &Limits::default()).unwrap()
}

/// Those of the claims, and then those of the strategies.
pub fn proofs(job: &Job) -> Vec<Proof> {
    let mut options = Options::default();
    options.prove = true;
    let audit = job.audit(options, None).unwrap();
    audit.claims().into_iter().chain(audit.strategies()).filter_map(|check| check.proof).collect()
}

/// The last proof of a spec, as JSON.
pub fn proof(spec: &str) -> Value {
    proofs(&job(spec)).pop().unwrap().to_json(gamegraph::words::Lang::En)
}

fn numbers(state: &State) -> Vec<i64> {
    state.variables().iter().filter_map(|(_, value)| value.as_int()).collect()
}

/// Games that take from one heap, with one more move from a single large heap.
#[derive(Clone, Debug)]
struct Heap {
    takes: Vec<usize>,
    late: Option<[usize; 2]>,
    is_misere: bool,
}

impl Heap {
    /// Whether each heap loses, by the definition.
    fn losses(&self, count: usize) -> Vec<bool> {
        let mut loses: Vec<bool> = Vec::new();
        for heap in 0..count {
            let late = self.late.filter(|[from, _]| *from == heap).map(|[_, to]| to);
            let moves =
                Vec::from_iter(self.takes.iter().filter_map(|&take| heap.checked_sub(take)).chain(late));
            loses.push(if moves.is_empty() { !self.is_misere } else { moves.iter().all(|&to| !loses[to]) });
        }
        loses
    }

    fn spec(&self, claim: &str) -> String {
        let late = self.late.map(|[from, to]| format!("  - {{if: n == {from}, set: {{n: {to}}}}}\n"));
        let play = if self.is_misere { "misere" } else { "normal" };
        let rule = format!("{{for: 'k in {:?}', if: k <= n, set: {{n: n - k}}}}", self.takes);
        format!(
            "state: {{n: 9}}\ncover: {{n: range(9)}}\nplay: {play}\nmoves:\n  - {rule}\n{}claims: {{c: '{claim}'}}",
            late.unwrap_or_default()
        )
    }
}

/// Expressions of `a` and `b` that are in reach.
fn expressions() -> impl Strategy<Value = String> {
    let constant =
        || (-7..8_i64).prop_filter("a divisor", |&own| own != 0).prop_map(|own| format!("({own})"));
    prop_oneof![Just("a".to_owned()), Just("b".to_owned()), constant()].prop_recursive(
        3,
        10,
        3,
        move |inner| {
            let forms = [
                "(X + Y)",
                "(X - Y)",
                "(X & Y)",
                "(X | Y)",
                "(X ^ Y)",
                "(X * C)",
                "(X // C)",
                "(X % C)",
                "(X >> 1)",
                "(X << 2)",
                "(-X)",
                "(~X)",
                "abs(X)",
                "min(X, Y)",
                "max([X, Y, C])",
                "(X if X < Y else C)",
                "(X or Y)",
                "(X and Y)",
                "int(C <= X < Y)",
                "[X, Y, C][Y % 6 - 3]",
                "sorted([X, Y, C])[1]",
                "xor([X, Y, X])",
                "divmod(X, C)[1]",
                "sum(k for k in [X, Y] if k > 0)",
                "max([k for k in [X, Y] if k % 2], default=C)",
                "[X, Y, X].count(Y)",
                "int(any(k % 3 == 1 for k in range(X, Y)))",
                "int(C in range(X, Y, -2))",
                "int(X.bit_count() <= 1)",
                "(2 ** X.bit_length())",
                "lowbit(X)",
                "highbit(X)",
                "((X > Y) * X)",
                "int((X, C) == (Y, C))",
                "len([k for k, _ in zip(range(X), [1, 2])])",
            ];
            (prop::sample::select(forms.to_vec()), inner.clone(), inner, constant()).prop_map(
                |(form, x, y, constant)| form.replace('X', &x).replace('Y', &y).replace('C', &constant),
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The claim is the period of the game without its late rule, perhaps spoiled at one heap.
    #[test]
    fn the_first_heap_at_which_a_claim_fails_is_found(
        takes in btree_set(1..7_usize, 1..4),
        late in prop::option::of([40..300_usize, 0..40]),
        spoiled in prop::option::of(40..300_usize),
        is_misere in any::<bool>(),
    ) {
        const FAR: usize = 2_000;
        const SETTLED: usize = 40;
        let game = Heap { takes: takes.into_iter().collect(), late, is_misere };
        let plain = Heap { late: None, ..game.clone() }.losses(FAR);
        let period = (1..).find(|period| (SETTLED..FAR - period).all(|heap| plain[heap] == plain[heap + period])).unwrap();
        let is_claimed = |heap: usize| plain[heap] != (Some(heap) == spoiled);
        let table = Vec::from_iter((0..SETTLED + period).filter(|&heap| plain[heap]));
        let spoiler = spoiled.map_or("False".to_owned(), |heap| format!("(n == {heap})"));
        let claim = format!("lose == ((min(n, {SETTLED} + (n - {SETTLED}) % {period}) in {table:?}) != {spoiler})");
        let first = game.losses(FAR).into_iter().enumerate().position(|(heap, loses)| loses != is_claimed(heap));
        match &proofs(&job(&game.spec(&claim)))[0].verdict {
            Verdict::Proved { .. } => prop_assert_eq!(first, None),
            Verdict::Refuted { counterexample, .. } => prop_assert_eq!(first, Some(numbers(counterexample)[0] as usize)),
            other => prop_assert!(false, "{:?}", other),
        }
    }

    /// A pair of heaps, with or without players, endings, draws and a second move in a row.
    #[test]
    fn no_verdict_is_contradicted_by_a_larger_game(
        moves in vec([0..3_i64, -1..3], 1..4),
        ending in prop::sample::select(vec!["", "win", "lose", "draw"]),
        players in prop::sample::select(vec!["", "by: A", "again: x == 3"]),
        claim in prop::sample::select(vec!["lose == (x % 2 == 0)", "win or x % 2 == 0", "not draw or x < 9", "win or x + y != 13", "lose or y < 17 or x > 0"]),
    ) {
        const SIDE: i64 = 40;
        let rule = |(index, [dx, dy]): (usize, &[i64; 2])| {
            let more = if index == 0 && !players.is_empty() { format!(", {players}") } else { String::new() };
            format!("  - {{if: x >= {dx} and y >= {dy}, set: {{x: x - {dx}, y: y - ({dy})}}{more}}}\n")
        };
        let rules: String = moves.iter().filter(|[dx, dy]| *dx > 0 || *dy > 0).chain([&[1, 0]]).enumerate().map(rule).collect();
        let end = if ending.is_empty() { String::new() } else { format!("end: {{if: x == 5 and y < 9, result: {ending}}}\n") };
        let (names, turns) = if players.is_empty() { ("", "") } else { ("players: [A, B]\n", ", turn: [A, B]") };
        let spec = |side: i64, claim: &str| {
            format!("{names}state: {{x: 0, y: 0}}\ncover: {{x: range({side}), y: range({side}){turns}}}\n{end}moves:\n{rules}claims: {{c: '{claim}'}}")
        };
        let failures = |claim: &str| job(&spec(SIDE, claim)).audit(Options::default(), None).unwrap().claims()[0].failures;
        match &proofs(&job(&spec(2, claim)))[0].verdict {
            Verdict::Proved { .. } => prop_assert_eq!(failures(claim), 0),
            Verdict::Refuted { counterexample, .. } => {
                let tests = counterexample.variables().iter().map(|(name, value)| format!("{name} != {}", value.to_string().replace('\'', "")));
                prop_assert_eq!(failures(&format!("({claim}) or {}", Vec::from_iter(tests).join(" or "))), 1);
            }
            Verdict::Open(reason) => prop_assert!(reason.message().contains("no pattern was found"), "{}", reason),
            _ => unreachable!(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    /// The proof sees one solved position, and the audit beside it all of the domain.
    #[test]
    fn an_expression_means_in_a_proof_what_it_means_in_the_rules(expression in expressions(), avoided in -4..9_i64) {
        let claim = format!("{expression} != {avoided}");
        let spec = |cover: &str, claim: &str| {
            format!("state: {{a: 0, b: 0}}\nmoves: {{if: a > 9, set: {{a: 0}}}}\ndomain: -9 <= a <= 9 and -9 <= b <= 9\n{cover}\nclaims: {{c: '{claim}'}}")
        };
        let whole = job(&spec("cover: {a: 'range(-9, 10)', b: 'range(-9, 10)'}", &claim));
        let holds = whole.audit(Options::default(), None).unwrap().claims()[0].failures == 0;
        for proof in [proofs(&job(&spec("", &claim))), proofs(&whole)].concat() {
            prop_assert!(if holds { proof.is_proved() } else { proof.is_refuted() }, "{:?}", proof);
        }
    }
}

const BASH: &str = "state: {n: 20}\nmoves:\n  - {for: 'k in [1, 2, 3]', if: k <= n, set: {n: n - k}}\n";
const MULTIPLES: &str = "claims: {c: lose == (n % 4 == 0)}";

#[test]
fn what_is_false_only_at_a_large_size_is_refuted_there() {
    for (spec, counterexample) in [
        (format!("{BASH}claims: {{c: lose == (n % 4 == 0 and n != 2**40)}}"), json!({"n": 1_i64 << 40})),
        (format!("{BASH}  - {{if: n == 5004, set: {{n: 5000}}}}\n{MULTIPLES}"), json!({"n": 5004})),
        (format!("{BASH}end: {{if: n == 10**9, result: win}}\n{MULTIPLES}"), json!({"n": 1_000_000_000})),
        (
            format!(
                "{BASH}{MULTIPLES}\nstrategies: {{s: {{set: {{n: n - n % 4 - (4 if n > 999 else 0)}}}}}}"
            ),
            json!({"n": 1001}),
        ),
        (
            format!("{BASH}{MULTIPLES}\nstrategies: {{s: {{if: n != 777, set: {{n: n - n % 4}}}}}}"),
            json!({"n": 777}),
        ),
        (
            format!("{BASH}{MULTIPLES}\nstrategies: {{s: {{set: {{n: n - (n % 4 if n < 70 else 1)}}}}}}"),
            json!({"n": 70}),
        ),
        ("use: nim\nclaims: {c: grundy == xor(heaps) % 2**30}".to_owned(), json!({"heaps": [0, 0, 1 << 30]})),
        (
            "state: {n: 3}\nmoves: {if: n > -5, set: {n: n - 1}}\ndomain: n <= 3\nclaims: {c: n > -100}"
                .to_owned(),
            json!({"n": -100}),
        ),
        ("use: laskers-nim\nclaims: {c: lose == (heap % 1024 == 0)}".to_owned(), json!({"heap": 1024})),
    ] {
        assert_eq!(proof(&spec)["counterexample"], counterexample, "{spec}");
    }
}

/// Each claim holds of the positions that are solved, and is false at n = 2001.
#[test]
fn a_key_is_not_overlooked_beside_another_keyword() {
    for claim in [
        "max([n, 1000], default=0, key=lambda x: x % 2000) == max(n, 1000)",
        "sorted([n, 1000], reverse=True, key=lambda x: x % 2000)[0] == max(n, 1000)",
    ] {
        let rules = "state: {n: 10}\nmoves: [{if: n > 0, set: {n: n - 1}}]";
        assert_eq!(proof(&format!("{rules}\nclaims: {{c: '{claim}'}}"))["verdict"], "open", "{claim}");
    }
}

/// Each claim holds with m = 3, and not with m = 4.
#[test]
fn a_variable_does_not_hide_a_function_that_reads_a_parameter() {
    let head = "params: {m: 3}\nstate: {s: 20}\ndefine: {'size(x)': x + m, 'f(size)': size(size)}";
    for rest in [
        "moves: [{for: 'k in range(1, m + 1)', if: k <= s, add: {s: -k}}]\nclaims: {c: f(1) == 4}",
        "moves: [{for: 'size in [1]', if: size(size) <= s, add: {s: -size(size)}}]\nclaims: {c: lose == (s // 4 % 2 == 0)}",
    ] {
        let proof = proof(&format!("{head}\n{rest}"));
        assert!(
            proof["verdict"] == "proved" && proof["scope"].as_str().unwrap().contains("m = 3"),
            "{proof}"
        );
    }
}

/// The keys of `w` equal the set, though they are in another order. So the claim is false from s = 1001.
#[test]
fn the_keys_of_a_map_are_not_compared_in_order() {
    let spec =
        "params: {w: {2: 1, 1: 1}, v: {1: 1, 3: 1}}\nstate: {s: 20}\nmoves: [{if: s > 0, add: {s: -1}}]
claims: {c: '(w.keys() if s > 1000 else v.keys()) != set([1, 2])'}";
    assert_eq!(proof(spec)["verdict"], "open");
}

#[test]
fn what_cannot_be_settled_is_open_and_says_why() {
    for (spec, reason) in [
        (
            format!("{BASH}  - {{if: n > 5000 and n % 4 == 0, set: {{n: n + 1}}}}\n{MULTIPLES}"),
            "could not be shown to end",
        ),
        (format!("{BASH}  - {{if: n == 99, set: {{n: -1}}}}\n{MULTIPLES}"), "from n = 99 to n = -1"),
        (
            format!("{BASH}  - {{if: n > 99 and is_prime(n), set: {{n: 0}}}}\n{MULTIPLES}"),
            "line 4 of <yaml>: `is_prime(n)` is out of reach",
        ),
        (
            format!("{BASH}  - {{if: 'n > 99 and [1, 2][n]', set: {{n: 0}}}}\n{MULTIPLES}"),
            "may have no value at n = ",
        ),
        (format!("{BASH}domain: n < 15\n{MULTIPLES}"), "n = 20, which is outside"),
        (format!("{BASH}domain: n != 100\n{MULTIPLES}"), "to n = 100, which is outside"),
        (format!("{BASH}claims: {{c: {{if: n < 0, holds: lose}}}}"), "no position of the scope"),
        (format!("{BASH}claims: {{c: 'n < 50 or len([n] * 64 * 64 * 64 * 64 * 64) > 0'}}"), "out of reach"),
        (
            format!(
                "{BASH}define: {{'d(x)': x + x, 'e(x)': d(d(d(d(d(d(d(x)))))))}}\nclaims: {{c: n <= 50 or e(e(e(e(n * 2**50 * 2**50)))) == 0}}"
            ),
            "do not fit in 64 bits",
        ),
        (format!("{BASH}claims: {{c: remoteness <= n}}"), "`remoteness` is out of reach"),
        (format!("{BASH}claims: {{c: {{if: at_start, holds: lose}}}}"), "about this size alone"),
        (
            format!("{BASH}end: {{if: n == 99, result: win}}\nclaims: {{c: grundy == n % 4}}"),
            "needs Grundy values",
        ),
        (format!("{BASH}claims: {{c: n % 1000003 < 99}}"), "grow too large"),
        ("use: nim-sorted\nclaims: {c: grundy == xor(heaps)}".to_owned(), "lists of one length"),
        ("use: tic-tac-toe\nclaims: {c: win or lose or draw}".to_owned(), "a state of numbers"),
    ] {
        let proof = proof(&spec);
        assert!(
            proof["verdict"] == "open" && proof["reason"].as_str().unwrap().contains(reason),
            "{spec}\n{proof}"
        );
    }
}

/// Its Grundy values follow no period, so the table of guesses can only grow.
#[test]
fn the_search_for_a_guess_gives_up() {
    let spec = "state: {x: 10}
moves: [{for: ['a in range(x)', 'b in range(x + 1)'], if: 'a + b == x and b in (1, x // 3, x // 2)', set: {x: a}}]
claims: {Small: grundy <= 3}";
    assert_ne!(proof(spec)["verdict"], "refuted");
}

#[test]
fn the_scope_says_what_was_proved() {
    let counting = "params: {goal: 21}\nstate: {total: 0}\nmoves: {for: 'k in [1, 2]', if: total + k <= goal, set: {total: total + k}}\n";
    let partisan = "players: [L, R]\nstate: {n: 5}\nmoves: [{by: L, if: n > 0, set: {n: n - 1}}, {by: R, if: n > 1, set: {n: n - 2}}]\n";
    for (spec, scope, measure) in [
        ("use: bash\nclaims: {c: {if: stones % 8 == 1, holds: win}}".to_owned(), "any stones >= 0, with m = 3", "stones"),
        ("use: nim\nclaims: {c: lose == (xor(heaps) == 0)}".to_owned(), "any number of heaps", "sum(heaps)"),
        ("use: empty-and-divide\nclaims: {c: lose == (a & b & 1 == 1)}".to_owned(), "any a >= 1 and any b >= 1", "a + b"),
        (
            format!("{counting}domain: 0 <= total <= goal\nclaims: {{c: lose == (total % 3 == 0)}}"),
            "any total where 0 <= total <= goal, with goal = 21",
            "-total",
        ),
        // Each round takes three stones, and Right cannot move on one.
        (format!("{partisan}claims: {{c: {{if: turn == L, holds: lose == (n % 3 == 0)}}}}"), "any n >= 0 and either player to move", "n"),
        (
            "use: nim\ncanonical: {heaps: sorted(heaps)}\nclaims: {c: 'lose == (heaps[0] ^ heaps[1] == heaps[2])'}".to_owned(),
            "any 3 heaps, in canonical form",
            "sum(heaps)",
        ),
    ] {
        let proof = proof(&spec);
        assert_eq!([&proof["verdict"], &proof["scope"], &proof["measure"]], ["proved", scope, measure], "{proof}");
    }
}

/// The page of games has a tick on each game whose claims and strategies are all proved, and a half for some.
#[test]
fn the_catalogue_is_proved_as_far_as_its_page_says() {
    let page = std::fs::read_to_string(project("docs/games.md")).unwrap();
    for game in Builtin::ALL {
        let proofs = proofs(&Job::new(Spec::builtin(game.name).unwrap(), &Limits::default()).unwrap());
        assert!(!proofs.iter().any(Proof::is_refuted), "{}: {proofs:?}", game.name);
        let mark = match proofs.iter().filter(|proof| proof.is_proved()).count() {
            0 => "",
            count if count == proofs.len() => " ✓",
            _ => " ½",
        };
        let is_listed =
            [",", " |"].iter().any(|end| page.contains(&format!("/{}.yaml){mark}{end}", game.name)));
        assert!(is_listed, "{}{mark}", game.name);
    }
}

#[test]
fn a_refutation_fails_the_audit_and_a_timeout_is_a_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("rare.yaml", format!("{BASH}claims: {{c: lose == (n % 4 == 0 and n != 2**40)}}"));
    sandbox.run(&["audit", "rare.yaml"]).exits(0);
    assert!(
        sandbox
            .run(&["audit", "rare.yaml", "--prove"])
            .exits(1)
            .stdout
            .contains("false at n = 1099511627776")
    );
    sandbox
        .pipe(
            &["audit", "-", "--prove"],
            &format!("{BASH}claims: {{c: {{if: n > 50, holds: lose == (n % 4 == 0)}}}}"),
        )
        .exits(0);
    sandbox.run(&["audit", "wythoff", "--prove", "--strict"]).exits(0);
    let heaps = format!("start={:?}", [0; 60]);
    let stopped = sandbox
        .run(&["audit", "nim-misere", "-p", &heaps, "--prove", "--json", "--timeout", "0.3"])
        .exits(3)
        .json();
    assert_eq!(stopped["strategies"][0]["proof"]["verdict"], "open");
}

#[test]
fn a_suggestion_is_proved() {
    let audit = Sandbox::new().run(&["audit", "subtraction", "--suggest", "--json"]).exits(0).json();
    assert_eq!([0, 1].map(|index| &audit["suggestions"][index]["proof"]["verdict"]), ["proved"; 2]);
}

#[test]
fn a_period_is_proved_only_where_a_theorem_covers_it() {
    let periods = |spec: &str| {
        Sandbox::new().pipe(&["table", "-", "-f", "json"], spec).exits(0).json()["periods"].take()
    };
    let kayles = |hits: &str| {
        format!(
            "state: {{n: 300}}\nmoves: {{for: ['k in {hits}', left in range(n - k + 1)], split: '[left, n - k - left]'}}"
        )
    };
    // The periods of Kayles and Dawson's chess are those of Guy and Smith.
    for (spec, period, from, proved) in [
        (kayles("[1, 2]"), 12, 71, true),
        (kayles("([1, 2] if n < 1000 else [1])"), 12, 71, false),
        ("use: dawsons-chess\nparams: {n: 300}".to_owned(), 34, 52, true),
        ("use: octal-game\nparams: {n: 300, code: '0.77'}".to_owned(), 12, 71, true),
        (BASH.to_owned(), 4, 0, true),
        (format!("{BASH}  - {{if: n == 5004, set: {{n: 5000}}}}"), 4, 0, false),
        (format!("{BASH}end: {{if: n == 5001, result: lose}}"), 4, 0, false),
        // The table is too short to show what a take of 40 does.
        (BASH.replace("3]", "3, 40]"), 4, 0, false),
    ] {
        assert_eq!(
            periods(&spec)["grundy"],
            json!({"period": period, "from": from, "proved": proved}),
            "{spec}"
        );
    }
    assert_eq!(periods(&kayles("[1, 2]"))["outcome"], json!({"period": 1, "from": 1, "proved": true}));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_proved_period_of_an_octal_game_goes_on(digits in vec(0..8_u8, 1..4), size in 8..70_i64) {
        let code = String::from_iter(digits.iter().map(u8::to_string));
        let table = |size| job(&format!("use: octal-game\nparams: {{n: {size}, code: '0.{code}'}}")).table(&Default::default()).unwrap().to_json();
        let (small, large) = (table(size), table(400));
        for (quantity, period) in small["periods"].as_object().unwrap().iter().filter(|(_, period)| period["proved"] == true) {
            let [length, from] = ["period", "from"].map(|field| period[field].as_u64().unwrap() as usize);
            let row = large["rows"][quantity][0].as_array().unwrap();
            prop_assert_eq!(&row[from..row.len() - length], &row[from + length..]);
        }
    }
}
