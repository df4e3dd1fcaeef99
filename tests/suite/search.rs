//! The search from the start, against the whole graph and against published results.

use gamegraph::report::Summary;
use gamegraph::{Builtin, Job, Limits, Method, Outcome, Spec};
use proptest::prelude::*;
use serde_json::json;

use crate::random_rules::{Kind, games};
use crate::support::{Sandbox, project, seeded};

/// It leaves the table from 16 to 64 entries.
const TINY_MEMORY: usize = 4 << 10;

fn search(spec: &Spec, grundy: bool, limits: &Limits) -> Result<Summary, gamegraph::Diagnostic> {
    Job::new(spec.clone(), limits)?.summary(Method::StartOnly { grundy }, 0)
}

/// Gives how many searches settled it by themselves: with a whole table and a tiny one, and for its Grundy value too.
fn compare(spec: &Spec) -> usize {
    let whole = Job::new(spec.clone(), &Limits::default()).unwrap().summary(Method::Quickest, 0).unwrap();
    let mut tiny = Limits::default();
    (tiny.memory, tiny.positions) = (TINY_MEMORY, 200_000);
    let mut settled = 0;
    for grundy in [false, true].into_iter().filter(|grundy| !grundy || whole.facts.grundy.is_some()) {
        let cramped = search(spec, grundy, &tiny).inspect_err(|error| assert!(error.is_limit(), "{error}"));
        for found in [search(spec, grundy, &Limits::default()).unwrap()].into_iter().chain(cramped) {
            let about = format!("{}, {found:?}", spec.name());
            assert_eq!(
                (found.facts.outcome, found.facts.margin()),
                (whole.facts.outcome, whole.facts.margin()),
                "{about}"
            );
            assert!(!grundy || found.facts.grundy == whole.facts.grundy, "{about}");
            let first = |own: &Summary| {
                let moves = if whole.facts.margin().is_some() { &own.best_moves } else { &own.winning_moves };
                moves.first().map(|step| step.to.clone())
            };
            assert_eq!(first(&found).is_some(), first(&whole).is_some(), "{about}");
            // Of two moves to one place, the whole graph lists the better where the first stands.
            let is_listed = |to| whole.best_moves.iter().any(|step| step.to == to);
            assert!(first(&found) == first(&whole) || first(&found).is_some_and(is_listed), "{about}");
            settled += usize::from(found.is_start_only);
        }
    }
    settled
}

#[test]
fn it_agrees_with_the_whole_graph_on_the_catalogue() {
    let counts = Vec::from_iter(Builtin::ALL.iter().map(|game| compare(&Spec::builtin(game.name).unwrap())));
    assert!(counts.iter().filter(|&&count| count >= 2).count() > Builtin::ALL.len() / 2, "{counts:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_settles_random_games_as_the_whole_graph_does((kind, spec) in games(false)) {
        let settled = compare(&Spec::from_yaml(&spec.to_string()).unwrap());
        let least = if kind == Kind::Impartial { 4 } else { 2 };
        prop_assert!(settled >= least);
    }

    #[test]
    fn cycles_never_make_it_wrong((_, spec) in games(true)) {
        compare(&Spec::from_yaml(&spec.to_string()).unwrap());
    }

    #[test]
    fn the_move_from_a_draw_keeps_it((kind, spec) in games(false)) {
        let spec = Spec::from_yaml(&spec.to_string()).unwrap();
        let (found, solved) = (search(&spec, false, &Limits::default()).unwrap(), gamegraph::solve(&spec, &Limits::default()).unwrap());
        if kind != Kind::Scores && found.facts.outcome == Outcome::Draw {
            let drawn = solved.graph().successors(0).iter().find(|&&to| solved.outcome(to) == Outcome::Draw);
            prop_assert_eq!(found.best_moves.first().map(|step| step.to.clone()), drawn.map(|&to| solved.graph().state(to)));
        }
    }
}

/// Tromp's table of Connect Four; Irving, Donkers and Uiterwijk's of Kalah; OEIS A344227.
#[test]
fn published_results_come_out_alike_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    sandbox.write("queens.yaml", std::fs::read(project("benches/speed/queens.yaml")).unwrap());
    for (game, field, wanted) in [
        ("connect-four -p width=5 -p height=4", "outcome", json!("draw")),
        ("kalah -p pits=5 -p seeds=3", "margin", json!(8)),
        ("queens.yaml -p n=9 --grundy", "grundy", json!(1)),
        ("queens.yaml -p n=7 --grundy", "grundy", json!(2)),
    ] {
        let [one, many] = ["--jobs 1", "--jobs 5 --max-memory 4"].map(|limits| {
            sandbox.line(&format!("solve {game} --start-only --json {limits}")).exits(0).json()
        });
        assert_eq!(one, many);
        assert_eq!((&one["method"], &one["start"][field]), (&json!("search"), &wanted));
        assert!(["positions", "moves", "counts"].iter().all(|unknown| one[unknown].is_null()));
        assert_eq!(one["best_moves"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_line_of_three_million_moves_needs_no_stack() {
    let chain = Spec::from_yaml("state: {k: 3000001}\nmoves: [{if: k > 0, set: {k: k - 1}}]").unwrap();
    let found = search(&chain, false, &Limits::default()).unwrap();
    assert_eq!((found.is_start_only, found.facts.outcome), (true, Outcome::Win));
}

#[test]
fn it_stops_at_the_limits_that_are_given() {
    let (sandbox, game) = (Sandbox::new(), "solve connect-four -p width=8 -p height=8");
    let timed = sandbox.line(&format!("{game} --start-only --timeout 0.3")).exits(3);
    assert!(timed.stderr.contains("more than 0.3 s"), "{timed:?}");
    let counted = sandbox.line(&format!("{game} --start-only --max-positions 1000")).exits(3);
    assert!(counted.stderr.contains("gave up too: more than 1,000 positions"), "{counted:?}");
    assert!(!counted.stderr.contains("--start-only"));
    assert!(sandbox.line(&format!("{game} --max-positions 1000")).exits(3).stderr.contains("--start-only"));
}

#[test]
fn a_cycle_that_neither_way_can_settle_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "ring.yaml",
        "state: {a: 0, b: 0}\nmoves: [{set: {a: (a + 1) % 5}}, {set: {b: (b + 1) % 99999}}]",
    );
    assert!(
        sandbox.line("solve ring.yaml --start-only --max-positions 5000").exits(3).stderr.contains("cycle")
    );
    assert_eq!(
        sandbox.line("solve ring.yaml --start-only --json").exits(0).json()["start"]["outcome"],
        "draw"
    );
}

#[test]
fn a_game_with_players_is_not_asked_for_a_grundy_value() {
    let refused = Sandbox::new().line("solve hexapawn --start-only --grundy").exits(2);
    assert!(refused.stderr.contains("a game with `players` has no Grundy values"));
}

/// Kalah (4, 3) has over four million positions.
#[test]
fn judges_sweeps_and_claims_search_where_they_read_no_more() {
    let sandbox = Sandbox::new();
    let spec = |output: &str| {
        format!(
            "use: kalah\nparams: {{pits: 4, seeds: 3}}\njudge: {{input: {{seeds: 1..3}}, output: '{{{output}}}'}}\n\
             claims: {{Known: {{if: at_start, holds: {output} == 6}}}}"
        )
    };
    sandbox.write("margin.yaml", spec("margin")).write("points.yaml", spec("points"));
    let limit = "--max-positions 100000";
    let judge = |spec| sandbox.pipe(&["judge", spec, "--max-positions", "100000"], "3");
    assert_eq!(judge("margin.yaml").exits(0).stdout, "8\n");
    judge("points.yaml").exits(3);
    let sweep = sandbox.line(&format!("table margin.yaml -p seeds=1..3 -f json {limit}")).exits(0);
    assert_eq!(sweep.json()["rows"]["margin"], json!([[2, 6, 8]]));
    let audit = sandbox.line(&format!("audit margin.yaml --json {limit}")).exits(1).json();
    assert_eq!((&audit["method"], &audit["icg"]), (&json!("search"), &json!(null)));
    let claim = audit["claims"].as_array().unwrap().iter().find(|claim| claim["name"] == "Known").unwrap();
    assert!(claim["counterexample"]["reason"].as_str().unwrap().contains("its margin is 8"), "{claim}");
    sandbox.line(&format!("audit points.yaml {limit}")).exits(3);
    sandbox.line(&format!("audit margin.yaml --require-icg {limit}")).exits(3);
}
