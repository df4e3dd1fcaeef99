//! Games played for points, against a plain recursion; and minimax trees, against a plain alpha-beta.

use std::collections::BTreeSet;

use gamegraph::{Format, Game, Limits, Score, Spec};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{Sandbox, graph_json, seeded, solve_builtin, solve_yaml};
use crate::svg::{Svg, draw, draw_yaml};

/// A move goes this far down, scores so much for each of two players, and may keep the turn.
type Arc = (usize, [i64; 2], bool);

/// A token that moves down a row of nodes, with what each player gets where it cannot.
#[derive(Clone, Debug)]
struct Descent {
    arcs: Vec<Vec<Arc>>,
    last: [i64; 2],
}

impl Descent {
    fn legal(&self, node: usize) -> impl Iterator<Item = &Arc> {
        self.arcs[node].iter().filter(move |arc| arc.0 <= node)
    }

    /// The points of the first player and of the second.
    fn totals(&self, node: usize, turn: usize) -> [i64; 2] {
        let by_move = |&(down, gain, again): &Arc| {
            let later = self.totals(node - down, if again { turn } else { 1 - turn });
            [gain[0] + later[0], gain[1] + later[1]]
        };
        self.legal(node)
            .map(by_move)
            .max_by_key(|points| (points[turn] - points[1 - turn], points[turn]))
            .unwrap_or(self.last)
    }

    fn yaml(&self) -> String {
        let spec = json!({
            "players": ["A", "B"],
            "params": {"arcs": Vec::from_iter((0..self.arcs.len()).map(|node| Vec::from_iter(self.legal(node))))},
            "state": {"node": self.arcs.len() - 1},
            "moves": [{"for": "down, gain, keeps in arcs[node]", "set": {"node": "node - down"},
                "score": {"A": "gain[0]", "B": "gain[1]"}, "again": "keeps"}],
            "end": [{"if": "not arcs[node]", "score": {"A": self.last[0], "B": self.last[1]}}],
        });
        spec.to_string()
    }
}

fn descents() -> impl Strategy<Value = Descent> {
    let points = || [-3..4_i64, -3..4_i64];
    (vec(vec((1..4_usize, points(), prop::bool::weighted(0.2)), 0..5), 2..9), points())
        .prop_map(|(arcs, last)| Descent { arcs, last })
}

#[derive(Clone, Debug)]
enum Tree {
    Leaf(i64),
    Node(Vec<Tree>),
}

impl Tree {
    fn yaml(&self) -> String {
        match self {
            Tree::Leaf(value) => value.to_string(),
            Tree::Node(children) => {
                format!("[{}]", Vec::from_iter(children.iter().map(Tree::yaml)).join(", "))
            }
        }
    }

    /// The way to each node, row by row, which is how a figure numbers them.
    fn paths(&self) -> Vec<Vec<usize>> {
        let mut all = vec![(self, Vec::new())];
        for at in 0.. {
            let Some((tree, path)) = all.get(at).cloned() else { break };
            if let Tree::Node(children) = tree {
                all.extend(
                    children.iter().enumerate().map(|(index, child)| (child, [&path[..], &[index]].concat())),
                );
            }
        }
        all.into_iter().map(|(_, path)| path).collect()
    }

    /// As in the textbooks. `seen` gets each node that is visited, and what it returns.
    fn alpha_beta(
        &self,
        path: Vec<usize>,
        mut alpha: i64,
        mut beta: i64,
        seen: &mut Vec<(Vec<usize>, i64)>,
    ) -> i64 {
        let is_max = path.len().is_multiple_of(2);
        let mut best = if is_max { i64::MIN } else { i64::MAX };
        match self {
            Tree::Leaf(value) => best = *value,
            Tree::Node(children) => {
                for (index, child) in children.iter().enumerate() {
                    let value = child.alpha_beta([&path[..], &[index]].concat(), alpha, beta, seen);
                    best = if is_max { best.max(value) } else { best.min(value) };
                    if is_max {
                        alpha = alpha.max(best)
                    } else {
                        beta = beta.min(best)
                    }
                    if alpha >= beta {
                        break;
                    }
                }
            }
        }
        seen.push((path, best));
        best
    }

    fn at(&self, path: &[usize]) -> &Tree {
        match (self, path) {
            (Tree::Node(children), [first, rest @ ..]) => children[*first].at(rest),
            _ => self,
        }
    }

    fn minimax(&self, is_max: bool) -> i64 {
        let Tree::Node(children) = self else { return self.alpha_beta(Vec::new(), 0, 0, &mut Vec::new()) };
        children
            .iter()
            .map(|child| child.minimax(!is_max))
            .reduce(if is_max { i64::max } else { i64::min })
            .unwrap()
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    let below = (-4..5_i64)
        .prop_map(Tree::Leaf)
        .prop_recursive(4, 200, 3, |inner| vec(inner, 1..4).prop_map(Tree::Node));
    vec(below, 1..4).prop_map(Tree::Node)
}

fn rendered(yaml: &str, settings: &[&str]) -> Svg {
    let figure =
        gamegraph::render(&Spec::from_yaml(yaml).unwrap(), Format::Svg, settings, &Limits::default())
            .unwrap();
    Svg::parse(&String::from_utf8(figure.bytes).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn margins_and_best_moves_are_those_of_a_plain_recursion(game in descents()) {
        let graph = graph_json(&game.yaml());
        let place = |node: &serde_json::Value| (node["state"]["node"].as_u64().unwrap() as usize, usize::from(node["state"]["turn"] == "B"));
        for node in graph["nodes"].as_array().unwrap() {
            let (at, turn) = place(node);
            let points = game.totals(at, turn);
            let margin = points[turn] - points[1 - turn];
            prop_assert_eq!((&node["margin"], &node["points"]), (&json!(margin), &json!(points[turn])));
            prop_assert_eq!(&node["outcome"], ["lose", "draw", "win"][(margin.signum() + 1) as usize]);
            prop_assert!(node["remoteness"].is_null() && node["grundy"].is_null());
        }
        for edge in graph["edges"].as_array().unwrap() {
            let [(from, turn), (to, next)] = ["from", "to"].map(|end| place(&graph["nodes"][edge[end].as_u64().unwrap() as usize]));
            let lead = |points: [i64; 2]| points[turn] - points[1 - turn];
            let moves = game.legal(from).filter(|arc| arc.0 == from - to && arc.2 == (turn == next));
            let margin = moves.map(|arc| lead(arc.1)).max().unwrap() + lead(game.totals(to, next));
            prop_assert_eq!((&edge["best"], &edge["winning"]), (&json!(margin == lead(game.totals(from, turn))), &json!(margin > 0)));
        }
    }

    #[test]
    fn the_cuts_and_bounds_are_those_of_a_plain_alpha_beta(tree in trees()) {
        let mut seen = Vec::new();
        tree.alpha_beta(Vec::new(), i64::MIN, i64::MAX, &mut seen);
        let svg = rendered(&format!("tree: {}", tree.yaml()), &["prune=alpha-beta"]);
        for (index, path) in tree.paths().iter().enumerate() {
            let node = &svg.nodes[&format!("n{index}")];
            let returned = seen.iter().find(|(own, _)| own == path).map(|(_, value)| *value);
            prop_assert_eq!(node.class.contains("pruned"), returned.is_none());
            let Some(returned) = returned else { continue };
            let truth = tree.at(path).minimax(path.len().is_multiple_of(2));
            let (sign, number) = node.texts[0].split_once(' ').unwrap_or(("", &node.texts[0]));
            prop_assert_eq!(number, returned.to_string());
            let is_true = match sign { "≤" => truth <= returned, "≥" => truth >= returned, _ => truth == returned };
            prop_assert!(is_true, "{:?}", node.texts);
        }
    }
}

/// Russell and Norvig's tree, and their stages of alpha-beta on it.
#[test]
fn the_textbook_tree_has_its_values_its_rows_and_a_frame_for_each_leaf_that_is_read() {
    let whole = draw("minimax");
    assert_eq!(["n0", "n1", "n2", "n3"].map(|id| whole.nodes[id].texts.concat()), ["3", "3", "2", "2"]);
    assert!(["MAX", "MIN"].iter().all(|row| whole.texts.contains(&row.to_string())));
    assert_eq!(whole.source.matches(" best\"").count(), 2);
    let steps = draw("minimax prune=alpha-beta view=steps");
    let root = |frame: usize| steps.nodes.get(&format!("s{frame}-n0")).map(|node| node.texts.concat());
    assert_eq!(Vec::from_iter((1..9).filter_map(root)), ["", "", "≥ 3", "≥ 3", "≥ 3", "≥ 3", "3"]);
    assert_eq!(steps.nodes["s5-n3"].texts, ["≤ 14"]);
}

#[test]
fn an_exercise_has_the_leaves_and_the_layout_of_its_answer_and_no_value() {
    let [exercise, answer] = ["minimax color=none prune=alpha-beta", "minimax prune=alpha-beta"].map(draw);
    assert!(
        exercise.nodes["n0"].texts.is_empty()
            && !exercise.source.contains("pruned")
            && !exercise.source.contains(" best")
    );
    assert_eq!(exercise.nodes["n5"].texts, ["12"]);
    assert!(exercise.nodes.iter().all(|(id, node)| node.at == answer.nodes[id].at));
}

/// Of 4 5 1, taking the 4 leaves 5 1, from which the opponent takes the 5: 4 + 1 - 5 = 0.
#[test]
fn the_tree_of_any_game_counts_what_was_scored_on_the_way() {
    let svg = draw("either-end -pa=[4,5,1] view=tree");
    let leaves = (7..15).map(|id| svg.nodes[&format!("n{id}")].texts.concat());
    assert_eq!(Vec::from_iter(leaves), ["0", "0", "8", "8", "2", "2", "0", "0"]);
    assert_eq!(svg.nodes["n0"].texts, ["0"]);
}

#[test]
fn a_dot_tree_is_scored_by_its_labels_and_a_map_names_a_tree() {
    let sandbox = Sandbox::new();
    sandbox.write("t.dot", "digraph { r -> {a b}; a -> {p q}; b -> {u v}; p [label=5] q [label=\"−2\"] u [label=\"+4\"] v [label=7] }");
    sandbox.write("t.yaml", "graph: t.dot\nscores: labels");
    let run = sandbox.run(&["solve", "t.yaml", "--json"]).exits(0);
    assert_eq!((&run.json()["start"]["margin"], &*run.stderr), (&json!(4), ""));
    assert!(sandbox.run(&["solve", "t.dot"]).stderr.contains("scores: labels"));
    assert!(
        sandbox
            .run(&["explain", "t.yaml", "--at", "node=a"])
            .exits(0)
            .stdout
            .contains("MIN is to move and wins")
    );
    let named = draw_yaml("tree: {top: {left: [1, 2], A: [{x: 3}, 4]}}\nplayers: [Ann, Bo]");
    assert!(
        ["top", "left", "A", "x", "Ann", "Bo"].iter().all(|name| named.texts.contains(&name.to_string()))
    );
}

#[test]
fn of_two_moves_to_one_position_only_the_better_is_named() {
    let graph =
        graph_json("state: {n: 1}\nmoves: [{for: 'k in [2, 5, 3]', if: n > 0, set: {n: 0}, score: k}]");
    assert_eq!(
        graph["edges"],
        json!([{"from": 0, "to": 1, "label": "k=5", "winning": true, "score": 5, "best": true}])
    );
}

/// The interval recurrence, on a row long enough that the search uses every thread.
#[test]
fn a_long_row_has_the_margin_of_the_usual_table() {
    let row = Vec::from_iter((0..300_i64).map(|i| (i * i * 37 + 11) % 101 - 30));
    let mut margins = vec![0; row.len() + 1];
    for length in 1..=row.len() {
        margins = (0..=row.len() - length)
            .map(|l| (row[l] - margins[l + 1]).max(row[l + length - 1] - margins[l]))
            .collect();
    }
    let score = solve_builtin("either-end", &[("a", format!("{row:?}"))]).score(0).unwrap();
    assert_eq!((score.margin(), score.own + score.other), (margins[0], row.iter().sum()));
}

/// Taking the larger end fails on 1 100 2 1: the 1 on the left lays the 100 open.
#[test]
fn a_strategy_must_keep_the_margin_also_where_it_loses() {
    let spec = "use: either-end\nparams: {a: [1, 100, 2, 1]}\nstrategies:\n  Greedy:\n    - {if: 'a[l] >= a[r - 1]', set: {l: l + 1}}\n    - {if: 'a[l] < a[r - 1]', set: {r: r - 1}}";
    let report = Sandbox::new().pipe(&["audit", "-", "--json"], spec).exits(1).json();
    let strategy = &report["strategies"][0];
    assert_eq!(
        (&strategy["checked"], &strategy["counterexample"]["state"]),
        (&json!(10), &json!({"l": 0, "r": 4}))
    );
    assert_eq!((&report["icg"]["holds"], &report["icg"]["no_scores"]), (&json!(false), &json!(false)));
}

#[test]
fn a_canonical_that_changes_a_margin_is_caught_though_the_winner_stays() {
    let spec = "state: {n: 5}\nmoves: [{if: n > 0, set: {n: 0}, score: n}]\ncanonical: {n: 'min(n, 3)'}";
    let report = Sandbox::new().pipe(&["audit", "-", "--json"], spec).exits(1).json();
    assert_eq!(report["findings"][0]["code"], "canonical-changes-outcome");
}

#[test]
fn a_spec_keeps_its_own_names() {
    let spec = "params: {margin: 7, value: 2}\ndefine: {game(x): x + 1}\nstate: {points: 3, mean: 0}\nmoves: [{if: points > 0, set: {points: points - 1}}]\n\
                claims: {a: margin == 7 and value == 2 and game(mean) == 1 and lose == (points % 2 == 0)}";
    Sandbox::new().pipe(&["audit", "-", "--strict"], spec).exits(0);
    assert_eq!(solve_yaml(spec).score(0), None);
}

struct Ends([i64; 4]);

impl Game for Ends {
    type Position = (usize, usize);

    fn start(&self) -> (usize, usize) {
        (0, self.0.len())
    }

    fn moves(&self, &(l, r): &(usize, usize)) -> Vec<(usize, usize)> {
        if r - l > 1 { vec![(l + 1, r), (l, r - 1)] } else { Vec::new() }
    }

    fn describe(&self, &(l, r): &(usize, usize)) -> String {
        format!("{:?}", &self.0[l..r])
    }

    fn has_scores(&self) -> bool {
        true
    }

    fn score(&self, from: &(usize, usize), to: &(usize, usize)) -> Score {
        Score::own(self.0[if to.0 > from.0 { from.0 } else { to.1 }])
    }

    fn final_score(&self, &(last, _): &(usize, usize)) -> Score {
        Score::own(self.0[last])
    }
}

/// AtCoder Educational DP Contest L, the first sample.
#[test]
fn a_game_in_rust_is_played_for_points_and_drawn() {
    let (solved, positions) = gamegraph::solve_game(Ends([10, 80, 90, 30]), &Limits::default()).unwrap();
    assert_eq!(solved.score(0), Some(Score { own: 110, other: 100 }));
    assert_eq!(BTreeSet::from_iter(solved.best_moves(0).map(|to| positions[to as usize])), [(0, 3)].into());
    let figure = gamegraph::render_solved(&solved, Format::Svg, &["prune=alpha-beta"]).unwrap();
    assert_eq!(Svg::parse(&String::from_utf8(figure.bytes).unwrap()).nodes["n0"].texts, ["10"]);
}

#[test]
fn min_may_be_at_the_root() {
    let spec = "tree: [[3, 5], [2, 9]]\nplayers: [MIN, MAX]";
    // The least of the greatest is 5, which MIN loses by.
    assert_eq!(Sandbox::new().pipe(&["solve", "-", "--json"], spec).exits(0).json()["start"]["margin"], -5);
    let figure = Sandbox::new().pipe(&["render", "-", "-f", "svg", "-o", "-"], spec).exits(0).stdout;
    assert!(
        ["The value is 5.", "MAX takes the greatest", ">9<"].iter().all(|text| figure.contains(text)),
        "{figure}"
    );
}

#[test]
fn slips_in_points_and_values_name_their_mend() {
    let heap = "players: [L, R]\nstate: {n: 1}\nmoves: {by: R, if: n > 0, set: {n: n - 1}}\n";
    for (spec, mend) in [
        ("graph: {A: [B], B: [3, 3, 5]}\nscores: labels".to_owned(), "here twice"),
        ("tree: [[3 12 8], [2, 4]]".to_owned(), "put a comma"),
        ("state: {n: 1}\nmoves: {if: n > 0, set: {n: 0, score: 1}}".to_owned(), "beside `set`"),
        (format!("{heap}claims: {{c: value == 1/2}}"), "game('1/2')"),
        (format!("{heap}claims: {{c: value == game(1|0)}}"), "game('{1|0}')"),
        (format!("{heap}claims: {{c: outcome_class != 'Left'}}"), "names no outcome class"),
        ("sum: [{use: cutcake}, {use: cutcake, players: [Right, Left]}]".to_owned(), "in one order"),
    ] {
        let said = Sandbox::new().pipe(&["audit", "-"], &spec).stderr;
        assert!(said.contains(mend), "{spec}\n{said}");
    }
    // Right's rule is what makes the value, though Left is stuck at the start.
    Sandbox::new().pipe(&["audit", "-", "--strict"], &format!("{heap}claims: {{c: value == -n}}")).exits(0);
}
