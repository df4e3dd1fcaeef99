//! The values of partisan games: against the ordinary solver, against published ones, and through each command.

use gamegraph::{Game, GameValue, Job, Limits, Method, Outcome, OutcomeClass, Spec};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Sandbox, seeded};
use crate::svg::draw;

/// For each node, how far down Left may move a token, and how far Right may.
#[derive(Clone, Debug)]
struct Board(Vec<[Vec<usize>; 2]>);

impl Board {
    fn moves(&self, node: usize, turn: usize) -> Vec<usize> {
        self.0[node][turn].iter().filter_map(|&down| node.checked_sub(down)).collect()
    }

    fn negative(&self) -> Board {
        Board(self.0.iter().cloned().map(|[left, right]| [right, left]).collect())
    }

    fn spec(&self) -> Value {
        let arcs = |turn| Vec::from_iter((0..self.0.len()).map(|node| self.moves(node, turn)));
        json!({
            "players": ["L", "R"],
            "params": {"lefts": arcs(0), "rights": arcs(1)},
            "state": {"node": self.0.len() - 1},
            "moves": [{"by": "L", "for": "to in lefts[node]", "set": {"node": "to"}},
                      {"by": "R", "for": "to in rights[node]", "set": {"node": "to"}}],
        })
    }
}

impl Game for Board {
    type Position = (usize, usize);

    fn start(&self) -> (usize, usize) {
        (self.0.len() - 1, 0)
    }

    fn other_roots(&self) -> Vec<(usize, usize)> {
        (0..self.0.len()).flat_map(|node| [(node, 0), (node, 1)]).collect()
    }

    fn moves(&self, &(node, turn): &(usize, usize)) -> Vec<(usize, usize)> {
        self.moves(node, turn).into_iter().map(|to| (to, 1 - turn)).collect()
    }

    fn describe(&self, position: &(usize, usize)) -> String {
        position.0.to_string()
    }

    fn players(&self) -> Option<[String; 2]> {
        Some(["L", "R"].map(String::from))
    }

    fn turn(&self, position: &(usize, usize)) -> usize {
        position.1
    }

    fn with_turn(&self, &(node, _): &(usize, usize), turn: usize) -> Option<(usize, usize)> {
        Some((node, turn))
    }
}

fn boards() -> impl Strategy<Value = Board> {
    vec([vec(1..5_usize, 0..4), vec(1..5_usize, 0..4)], 1..9).prop_map(Board)
}

fn job(spec: &Value) -> Job {
    Job::new(Spec::from_yaml(&spec.to_string()).unwrap(), &Limits::default()).unwrap()
}

fn sum(games: &[Value]) -> Job {
    job(&json!({"sum": games}))
}

fn run(line: &str) -> String {
    Sandbox::new().run(&Vec::from_iter(line.split(' '))).exits(0).stdout
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_class_agrees_with_the_ordinary_solver_for_either_first_player(board in boards()) {
        let (solved, positions) = gamegraph::solve_game(board.clone(), &Limits::default()).unwrap();
        let values = solved.values(&Limits::default()).unwrap();
        for (node, (value, &(_, turn))) in values.iter().zip(&positions).enumerate() {
            let wins = [OutcomeClass::Next, [OutcomeClass::Left, OutcomeClass::Right][turn]].contains(&value.class());
            prop_assert_eq!(solved.outcome(node as u32) == Outcome::Win, wins);
        }
        prop_assert_eq!(&job(&board.spec()).value().unwrap(), &values[0]);
    }

    #[test]
    fn a_game_and_its_negative_cancel_and_sums_commute(g in boards(), h in boards(), heap in 0..4_u32) {
        let nim = json!({"use": "nim", "params": {"start": [heap]}});
        prop_assert_eq!(sum(&[g.spec(), nim.clone(), g.negative().spec()]).value().unwrap(), GameValue::nimber(heap));
        prop_assert_eq!(sum(&[g.spec(), h.spec(), nim.clone()]).value().unwrap(), sum(&[nim, h.spec(), g.spec()]).value().unwrap());
    }

    #[test]
    fn adding_values_gives_the_winning_moves_of_the_whole_graph(g in boards(), h in boards(), heap in 0..3_u32) {
        let all = sum(&[g.spec(), json!({"use": "nim", "params": {"start": [heap]}}), h.spec()]);
        let [by_parts, whole] = [Method::Quickest, Method::WholeGraph].map(|method| all.summary(method, 0).unwrap());
        prop_assert!(by_parts.by_parts && !whole.by_parts);
        prop_assert_eq!((by_parts.facts.outcome, by_parts.facts.winning_moves), (whole.facts.outcome, whole.facts.winning_moves));
        prop_assert_eq!(&by_parts.to_json()["winning_moves"], &whole.to_json()["winning_moves"]);
    }
}

/// The tests of CGSuite have these.
#[test]
fn domineering_has_its_published_values() {
    let start = |size: &str| {
        serde_json::from_str::<Value>(&run(&format!("solve domineering {size} --value --json"))).unwrap()["start"].take()
    };
    let small = start("-pheight=2");
    assert_eq!(
        ["value", "temperature", "mean", "class"].map(|field| small[field].clone()),
        ["{2|-1/2}", "5/4", "3/4", "N"]
    );
    let large = "use: domineering\nparams: {height: 4, width: 4}\nclaims: {a: {if: at_start, holds: \"value == game('+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}')\"}}";
    Sandbox::new().pipe(&["audit", "-"], large).exits(0);
    assert!(!run("solve domineering --json").contains("temperature"));
}

#[test]
fn an_impartial_position_is_worth_its_nimber() {
    assert!(run("solve nim -pstart=[3,4] --value").contains("Its value is *7, with temperature 0"));
    assert!(run("table bash -pn=4 --show value -f csv").ends_with("0,0\n1,*\n2,*2\n3,*3\n4,0\n"));
}

/// Berlekamp's rule: blue, and then reds, is 1 - 1/2 - 1/4 and so on.
#[test]
fn numbers_have_any_size_and_long_games_need_no_stack() {
    let stalk = json!({"players": ["B", "R"], "state": {"s": "'B' + 'R' * 128"},
        "moves": [{"for": "i, colour in enumerate(s)", "if": "colour == turn", "set": {"s": "s[:i]"}}]});
    assert_eq!(job(&stalk).value().unwrap().to_string(), "1/340282366920938463463374607431768211456");
    let countdown = json!({"players": ["L", "R"], "state": {"n": 200_000}, "moves": [{"by": "R", "if": "n > 0", "set": {"n": "n - 1"}}]});
    assert_eq!(job(&countdown).value().unwrap().to_integer(), Some(-200_000));
}

#[test]
fn values_stop_at_the_limits() {
    let hot = "sum:\n".to_owned()
        + &Vec::from_iter((3..12).map(|n| format!("  - {{use: snort, params: {{n: {}}}}}", n.min(9))))
            .join("\n");
    for (limit, said) in [
        ("--max-memory=4", "memory"),
        ("--timeout=0.3", "took more than"),
        ("--max-positions=20", "positions"),
    ] {
        let stopped = Sandbox::new().pipe(&["solve", "-", limit], &hot).exits(3);
        assert!(stopped.stderr.contains(said) && stopped.stdout.is_empty(), "{stopped:?}");
    }
}

#[test]
fn a_game_with_no_value_says_why() {
    for (game, why) in [
        ("tic-tac-toe", "`end`"),
        ("nim-misere", "misère"),
        ("kalah", "points"),
        ("mu-torere", "cycle"),
        ("loopy", "cycle"),
    ] {
        let refused = Sandbox::new().run(&["solve", game, "--value"]).exits(2);
        assert!(
            refused.stderr.lines().take(8).any(|line| line.contains(why) && !line.contains(" | ")),
            "{refused:?}"
        );
    }
}

/// Up is not above star, but two ups are; and a switch is confused with all between its stops.
#[test]
fn expressions_add_and_compare_values() {
    let truths = [
        "not (game('^') > game('*') or game('^') <= game('*'))",
        "2 * game('^') > game('*') != 0 < game('^') < game('1/1024')",
        "not (game('+-1') >= 0 or game('+-1') < 1) and -2 < game('+-1') < 2",
        "sum(game('*' + str(n)) for n in [1, 2, 3]) == 0",
        "game('1/2') + game('1/2') - 1 == game(0) and int(game('{3|}')) == 4",
        "value in [7, 8, 9, 10, value] and value - value == 0",
        "str(-game('{2|-1/2}')) == '{1/2|-2}' and outcome_class in 'LRNP'",
    ];
    let claims: serde_json::Map<_, _> =
        truths.iter().map(|truth| (truth.to_string(), json!(truth))).collect();
    Sandbox::new().pipe(&["audit", "-"], &json!({"use": "col", "claims": claims}).to_string()).exits(0);
}

/// In {1,0,-1 | 0} the 1 dominates. In {* | *} each star reverses through 0.
#[test]
fn an_explanation_says_what_becomes_of_each_option() {
    let explained =
        |board: Board| Sandbox::new().pipe(&["explain", "-"], &board.spec().to_string()).exits(0).stdout;
    let text = explained(Board(vec![
        [vec![], vec![]],
        [vec![1], vec![]],
        [vec![], vec![2]],
        [vec![1, 2, 3], vec![3]],
    ]));
    assert!(text.matches("dominated by 1").count() == 2 && text.contains("What is left is {1|0}."), "{text}");
    let text = explained(Board(vec![[vec![], vec![]], [vec![1], vec![1]], [vec![1], vec![1]]]));
    assert!(
        text.matches("reversed through 0, and dropped").count() == 2 && text.contains("What is left is {|}."),
        "{text}"
    );
}

#[test]
fn parts_are_explained_for_either_player() {
    let text = run("explain cutcake --at parts=[[3,1],[1,2]] --at turn=Right");
    assert!(text.contains("Right is to move and loses") && text.contains("-1 + 2 = 1"), "{text}");
    let ruling = run("explain cutcake --at parts=[[3,1],[1,2]] --at turn=Right --to parts=[[3,1]]");
    assert!(ruling.contains("is legal, and it loses"), "{ruling}");
    let report: Value = serde_json::from_str(&run("audit cutcake --json")).unwrap();
    assert_eq!((&report["method"], &report["icg"]["impartial"]), (&json!("parts"), &json!(false)));
}

/// With steps of 1 for Left alone, a heap of n is n. Alternate play would stop after one move.
#[test]
fn a_table_of_values_has_every_board_and_a_sweep_each_start() {
    let spec = "players: [L, R]\nparams: {k: 3}\nstate: {n: k}\nmoves: [{by: L, if: n > 0, set: {n: n - 1}}]";
    let table = |more: &[&str]| {
        Sandbox::new()
            .pipe(&[&["table", "-", "--show", "value,class", "-f", "csv"], more].concat(), spec)
            .exits(0)
            .stdout
    };
    assert_eq!(table(&[]), "n,value,class\n0,0,P\n1,1,L\n2,2,L\n3,3,L\n");
    assert_eq!(table(&["-p", "k=0..1"]), "k,value,class\n0,0,P\n1,1,L\n");
}

#[test]
fn lefts_options_go_down_to_the_left_and_rights_to_the_right() {
    let svg = draw("domineering -pheight=2 -pwidth=2 view=options");
    let across = |id: &str| svg.nodes[id].at.0;
    assert_eq!(
        ["n0", "n1", "n2", "n3", "n4"].map(|id| svg.nodes[id].texts.concat()),
        ["±1", "1", "1", "-1", "-1"]
    );
    assert!(across("n1") < across("n2") && across("n2") < across("n0") && across("n0") < across("n3"));
    // Only Left can move after Left, and only Right after Right.
    assert!(across("n5") < across("n1") && across("n8") > across("n4"));
    assert!(svg.says("whoever starts wins"));
}
