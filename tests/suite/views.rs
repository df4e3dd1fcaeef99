//! The views and settings that make a point: trees, chosen positions, the xor, a line, and what stands out.

use std::collections::BTreeSet;

use crate::support::Sandbox;
use crate::svg::{Svg, arguments, draw, draw_yaml};

#[test]
fn a_tree_has_a_node_for_each_way_to_a_position() {
    // The ways to take 0 to 6 stones in ones and twos are the Fibonacci numbers.
    let svg = draw("bash -pn=6 -pm=2 view=tree");
    assert_eq!((svg.nodes.len(), svg.edges.len()), (1 + 1 + 2 + 3 + 5 + 8 + 13, 32));
    assert_eq!(draw("bash view=tree depth=2").nodes.len(), 1 + 3 + 9);
    let boxed = draw("nim view=tree depth=2 style=slide");
    let count =
        |along: fn(&crate::svg::Node) -> i64| BTreeSet::from_iter(boxed.nodes.values().map(along)).len();
    assert_eq!(count(|node| node.at.0).min(count(|node| node.at.1)), 3, "a box splits no row of a tree");
    let endless = "graph: {a: [b], b: [a, c]}\nfigure: {view: tree";
    assert_eq!(draw_yaml(&format!("{endless}}}")).nodes.len(), 4);
    let unrolled = draw_yaml(&format!("{endless}, depth: 4}}"));
    assert_eq!((unrolled.nodes.len(), unrolled.texts.iter().filter(|text| *text == "start").count()), (7, 1));
}

#[test]
fn positions_are_just_those_that_pass() {
    let svg = draw("nim view=positions where=lose");
    assert_eq!(svg.labels("lose"), ["0,0,0", "0,1,1", "0,2,2", "1,0,1", "1,1,0", "1,2,3"].into());
    assert_eq!((svg.nodes.len(), svg.edges.len()), (6, 0));
    // With no part left, a condition on the outcome still holds or fails.
    let has_nothing = |condition: &str| {
        draw(&format!("kayles -pn=3 board=false view=positions where={condition}")).says("∅")
    };
    assert_eq!(["lose", "win", "pins==1"].map(has_nothing), [true, false, false]);
}

/// The rows of a sum, each as its number and its bits, with the total last.
fn rows(svg: &Svg, node: &str, bits: usize) -> Vec<String> {
    let numbers =
        Vec::from_iter(svg.nodes[node].texts.iter().filter(|text| text.parse::<u64>().is_ok()).skip(bits));
    numbers
        .chunks(1 + bits)
        .map(|row| format!("{} {}", row[0], String::from_iter(row[1..].iter().map(|bit| bit.as_str()))))
        .collect()
}

#[test]
fn the_xor_is_in_binary_columns_with_the_move_that_makes_it_zero() {
    let svg = draw("nim -pstart=[13,12,8] view=xor");
    assert_eq!(rows(&svg, "n0", 4), ["13 1101", "12 1100", "8 1000", "9 1001"]);
    assert_eq!(rows(&svg, "n1", 4), ["4 0100", "12 1100", "8 1000", "0 0000"]);
    assert_eq!(draw("nim view=xor").nodes.len(), 1);
    // A token on n stones is worth n mod 4.
    let parts = draw_yaml("use: bash\nparts: [5, 7]\nfigure: {view: xor}");
    assert_eq!(rows(&parts, "n0", 2), ["1 01", "3 11", "2 10"]);
    let large = draw("nim -pstart=[100,200,300] view=xor");
    assert!(large.says("heap 3 to 172") && large.nodes["n0"].class.is_empty());
}

#[test]
fn a_xor_that_does_not_decide_the_game_is_called_out() {
    for line in ["nim-misere -pstart=[1,1] view=xor", "bash view=xor", "wythoff -pn=2 view=xor"] {
        assert!(Sandbox::new().run(&arguments(line)).exits(0).stderr.contains("does not decide"), "{line}");
    }
    assert_eq!(Sandbox::new().run(&arguments("bash -pn=10 view=xor heaps=stones%4")).exits(0).stderr, "");
}

#[test]
fn a_line_follows_the_moves_that_it_names() {
    let line = |moves: &str| {
        Sandbox::new().pipe(&arguments("-"), &format!("use: bash\nfigure: {{view: play, line: {moves}}}"))
    };
    let svg = Svg::parse(&line("[take 2, take1, 6]").exits(0).stdout);
    assert_eq!(Vec::from_iter(svg.nodes.values().map(|node| &node.texts[0])), ["12", "10", "9", "6"]);
    assert!(svg.says("3. take 3") && !svg.says("Best play"));
    assert!(line("[take 4]").exits(2).stderr.contains("`take 1`, `take 2` and `take 3`"));
    assert!(line("[take 3, take 3, take 3, take 3, take 1]").exits(2).stderr.contains("the game is over"));
    assert_eq!(draw_yaml("graph: {a: [b], b: [a]}\nfigure: {view: play, line: [b, a, b]}").nodes.len(), 4);
    assert_eq!(
        draw_yaml("use: nim\nfigure: {view: play, line: [[1, 2, 2]]}").labels("win"),
        ["1,2,2"].into()
    );
    assert!(draw("nim-sorted view=play line=['1,4,5']").says("canonical form"));
    let twice =
        Sandbox::new().pipe(&arguments("-"), "graph: {a: {b: go, c: go}}\nfigure: {view: play, line: go}");
    assert!(twice.exits(2).stderr.contains("several moves"));
}

#[test]
fn what_is_highlighted_has_the_class_in_every_view() {
    for view in ["graph", "strategy", "play", "strip", "positions"] {
        assert_eq!(
            draw(&format!("bash highlight=stones==8 view={view}")).labels("lose highlight"),
            ["8"].into(),
            "{view}"
        );
    }
    assert_eq!(
        draw("bash view=strip sweep={n:\t1..9} highlight=n==8").labels("lose highlight"),
        ["8"].into()
    );
}

#[test]
fn a_grid_has_labels_titles_and_walls_and_no_source_code() {
    let king = "params: {walls: [[1, 0], [1, 1], [1, 2]]}\nstate: {p: [0, 0]}\ncover: [{p: [2, 0]}]\nmoves: [{if: p[1] < 2, add: {p[1]: 1}}]\n\
                figure: {view: grid, label: \"{'P' if lose else 'N'}\", y_title: Row, walls: \"[x, y] in walls\"}";
    let svg = draw_yaml(king);
    assert_eq!((svg.labels("lose"), svg.labels("win"), svg.nodes.len()), (["P"].into(), ["N"].into(), 6));
    assert!(svg.says("Row") && !svg.says("p["));
    assert_eq!(
        svg.source.lines().find(|line| line.contains("class=\"walls\"")).unwrap().matches("<rect").count(),
        3
    );
    assert_eq!(draw("euclid -pn=3 axes=false show=false title=false legend=false").texts, [""; 0]);
}

#[test]
fn a_labelled_strip_still_says_which_cell_is_which() {
    let svg = draw("bash -pn=5 view=strip label={grundy}!");
    assert_eq!(svg.labels("lose"), ["0!"].into());
    assert!(
        BTreeSet::from(["0", "1", "2", "3", "4", "5"]).iter().all(|x| svg.texts.iter().any(|text| text == x))
    );
}

#[test]
fn a_figure_is_judged_by_its_crossings_and_the_hint_names_a_view_that_reads() {
    let hint = regex::Regex::new(r"`--set (\w+=\w+)` reads well").unwrap();
    for line in
        ["nim -pstart=[2,3,4]", "grundys-game -pn=14", "nim-two-heaps -pn=6 view=graph", "bash -pn=80"]
    {
        let warning = Sandbox::new().run(&arguments(line)).exits(0).stderr;
        let better = &hint.captures(&warning).unwrap_or_else(|| panic!("{line}: {warning}"))[1];
        for mended in [better, "view=auto"] {
            assert_eq!(
                Sandbox::new().run(&arguments(&format!("{line} {mended}"))).exits(0).stderr,
                "",
                "{line} {mended}"
            );
        }
    }
    // A lattice has many positions and no crossing.
    let lattice = "state: {a: 12, b: 12}\nmoves: [{if: a, add: {a: -1}}, {if: b, add: {b: -1}}]";
    assert_eq!(Sandbox::new().pipe(&arguments("-"), lattice).exits(0).stderr, "");
    assert_eq!(draw("nim-three-heaps view=auto").source, draw("nim-three-heaps").source);
}

#[test]
fn an_exercise_is_never_steered_to_a_view_that_tells_its_answer() {
    let line = "nim -pstart=[2,3,4] color=none";
    let hint = Sandbox::new().run(&arguments(line)).exits(0).stderr;
    assert!(hint.contains("help: ") && !hint.contains("strategy") && !hint.contains("view=play"), "{hint}");
    let auto = draw(&format!("{line} view=auto"));
    assert_eq!(auto.source.matches(r#"data-from="0""#).count(), 2 + 3 + 4, "the start has all its moves");

    let said = |edges: &str| {
        Sandbox::new().run(&arguments(&format!("bash -pn=6 color=none {edges}"))).exits(0).stderr
    };
    assert!(said("edges=near").contains("`--set edges=all`"));
    assert_eq!(said("edges=all"), "");
}

#[test]
fn a_strip_says_which_number_play_skips() {
    let said = |takes: &str, more: &str| {
        let rules = format!("state: {{n: 10}}\nmoves: [{{for: 'k in {takes}', if: k <= n, add: {{n: -k}}}}]");
        Sandbox::new().pipe(&arguments("- view=strip"), &format!("{rules}\n{more}")).exits(0).stderr
    };
    assert!(said("[2, 3]", "").contains("never reaches n = 9"));
    assert_eq!([said("[2, 3]", "cover: {n: range(11)}"), said("[2]", ""), said("[1, 3]", "")], ["", "", ""]);
}
