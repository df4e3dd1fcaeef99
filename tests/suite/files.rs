//! Files as people and their editors save them give the clean file's result, or a message that names the cause.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251};
use serde_json::json;

use crate::support::Sandbox;

const BASH: &str = "params: {n: 12, m: 3}\nstate: {stones: n}\nmoves:\n  - for: take in range(1, min(m, stones) + 1)\n    set: {stones: stones - take}\n";

#[track_caller]
fn assert_counts(name: &str, content: impl AsRef<[u8]>, positions: usize, moves: usize) {
    let run = Sandbox::new().write(name, content).run(&["solve", name, "--json"]);
    assert_eq!(run.status, 0, "{name}: {}", run.stderr);
    let answer = run.json();
    assert_eq!(
        [&answer["positions"], &answer["moves"], &answer["start"]["outcome"]],
        [&json!(positions), &json!(moves), &json!("lose")],
        "{name}"
    );
}

#[track_caller]
fn assert_refused(name: &str, content: impl AsRef<[u8]>, line: usize, cause: &str) {
    let stderr = Sandbox::new().write(name, content).run(&["solve", name]).exits(2).stderr;
    assert!(stderr.contains(&format!("{name}:{line}:")) && stderr.contains(cause), "{stderr}");
}

#[test]
fn a_spec_reads_the_same_however_it_is_saved() {
    let chinese = BASH.replace("stones", "石子");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let variants: Vec<(&str, Vec<u8>)> = vec![
        ("bom.yaml", format!("\u{feff}{BASH}").into()),
        ("crlf.yaml", BASH.replace('\n', "\r\n").into()),
        ("cr.yaml", BASH.replace('\n', "\r").into()),
        ("le.yaml", utf16(&format!("\u{feff}{chinese}"), u16::to_le_bytes)),
        ("be.yaml", utf16(&format!("\u{feff}{chinese}"), u16::to_be_bytes)),
        ("markers.yml", format!("# notes\n---\n{BASH}...\n").into()),
        ("笔记 一/巴什 博弈.YAML", chinese.clone().into()),
        ("fenced.yaml", format!("```yaml\n{BASH}```\n").into()),
        ("notepad.yaml.txt", BASH.into()),
        ("trailing.yaml", BASH.replace('\n', " \t\u{a0}\n").into()),
        ("nbsp.yaml", BASH.replace(' ', "\u{a0}").into()),
        ("ideographic.yaml", BASH.replace("  ", "\u{3000}").into()),
        ("capitals.yaml", (BASH.replace("moves", "Moves").replace("set", "SET") + "Play: Normal").into()),
        (
            "bracket.yaml",
            BASH.replace("{n: 12, m: 3}", "\n  n: 12\n  m: 3\n  more: [\n    1, # one\n  2\n  ]").into(),
        ),
        ("merge.yaml", BASH.replace("{n: 12, m: 3}", "{<<: &size {n: 12, m: 9}, m: 3, copy: *size}").into()),
        (
            "flow.yaml",
            BASH.replace(
                "take in range(1, min(m, stones) + 1)",
                "[_, take in enumerate(range(1, min(m, stones) + 1))]",
            )
            .into(),
        ),
    ];
    variants.into_iter().for_each(|(name, content)| assert_counts(name, content, 13, 33));
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    for (encoding, name) in
        [(GBK, "甲"), (BIG5, "勝"), (EUC_KR, "시작"), (WINDOWS_1251, "старт"), (SHIFT_JIS, "はじめ")]
    {
        let sandbox = Sandbox::new();
        sandbox
            .write("a.csv", encoding.encode(&format!("from,to\n{name},b\n")).0)
            .write("a.yaml", "graph: a.csv");
        for file in ["a.csv", "a.yaml"] {
            let refused = sandbox.run(&["solve", file]).exits(2).stderr;
            assert!(refused.contains("a.csv:2") && refused.contains("--encoding gbk"), "{refused}");
            let read = sandbox.run(&["solve", file, "--json", "--encoding", encoding.name()]).exits(0);
            assert_eq!(read.json()["start"]["state"]["node"], name);
        }
    }
    assert_refused("no-bom.yaml", Vec::from_iter(BASH.encode_utf16().flat_map(u16::to_le_bytes)), 1, "UTF-8");
    Sandbox::new().run(&["solve", "bash", "--encoding", "klingon"]).exits(2);
    assert_refused("latin.yaml", [BASH.as_bytes(), b"play: mis\xe8re\n"].concat(), 6, "UTF-8");
}

#[test]
fn an_edge_list_reads_the_same_however_it_is_written() {
    let edges = "A B\nA C\nB D\nC D\nB C\n";
    let with = |separator| edges.replace(' ', separator);
    let variants = [
        ("plain.txt", edges.to_owned()),
        ("tabs.tsv", with("\t")),
        ("arrows.txt", "A -> B -> D\nA → C\n\nC->D;  # last\nB --> C".to_owned()),
        ("header.csv", format!("From,To\n{}", with(","))),
        ("title.csv", format!("My game,\n,\n起点,终点\n{}", with(", "))),
        ("excel.csv", format!("\u{feff}sep=;\r\n{};\r\n", with(";").replace('\n', ";;\r\n"))),
        ("quoted.csv", edges.replace(' ', ",").replace('A', "\"1, 2\"")),
        ("wide.csv", with("，")),
        ("columns.csv", "note,To,From\n,B,A\nx,C,A\n,D,B\n,D,C\n,C,B".to_owned()),
        ("swapped.csv", "to;from\nB;A\nC;A\nD;B\nD;C\nC;B".to_owned()),
        ("fenced.txt", format!("```\n{edges}```\n")),
        ("bars.txt", format!("-----\n{}", with(" | "))),
        ("heaps.txt", edges.replace('A', "1,2").replace('B', "0,2")),
        ("contest.txt", "4 5\n1 2\n1 3\n2 4\n3 4\n2 3".to_owned()),
        ("like-numbers.yaml", "graph:\n  011: [11, no]\n  11: [1e3, no]\n  no: 1e3\n  1e3:\n".to_owned()),
    ];
    variants.into_iter().for_each(|(name, content)| assert_counts(name, content, 4, 5));
}

#[test]
fn an_edge_list_is_never_guessed_at() {
    assert_refused("zero.txt", "3 2\n0 1\n1 2", 1, "3 -> 2");
    assert_refused("title.txt", "My graph\n1 2\n2 3", 1, "title");
    assert_refused("header.csv", "u,v\n1,2\n2,3", 1, "header");
    assert_refused("weights.txt", "A B\nB C 4", 2, "weights");
    assert_refused("lone.txt", "A B\nC", 2, "two");
    assert_refused("backwards.txt", "A <- B", 1, "left");
    assert_refused("fan.txt", "A -> B, C", 1, "own line");
}

#[test]
fn dot_is_read_as_graphviz_reads_it() {
    let variants = [
        "// mine\nstrict digraph G { 甲 -> {乙 \"丙\"}; 乙 -> 丙 -> 丁 [color=red]\n乙 -> 丁 }",
        "# 1\nDiGraph \"a b\" { rankdir=LR; node [shape=box] a:n -> b:p:s, c /* x */ subgraph s { b; c } -> d; b -> c; b -> c }",
        "digraph { 012 -> 12 -> -1.5; 012 -> \"a\" + \"b\" [label=<<b>x</b>>][w=1; v=2,]; 12 -> ab -> -1.5 }",
        "digraph { {a} -> {b -> c} -> \"d\\\"\"; s [style=invis]; s -> a; graph [label=\"}\"] }",
    ];
    variants.into_iter().for_each(|content| assert_counts("a.dot", content, 4, 5));
    assert_refused("a.gv", "graph { a -- b }", 1, "digraph");
    assert_refused("a.dot", "digraph {\n a -> b\n a -> }", 3, "a name");
}

#[test]
fn a_graph_file_is_found_beside_its_spec() {
    let sandbox = Sandbox::new();
    sandbox
        .write("games/data/edges.txt", "A B\nB C")
        .write("games/two.yaml", "graph: data/edges.txt\nstart: [B, B]");
    assert_eq!(
        sandbox.run(&["solve", "games/two.yaml", "--json"]).exits(0).json()["start"]["outcome"],
        "lose"
    );
}

#[test]
fn standard_input_may_be_a_spec_or_a_graph() {
    for text in ["graph: {A: [B]}", "A B", "digraph { A -> B }"] {
        assert_eq!(
            Sandbox::new().pipe(&["solve", "-", "--json"], text).exits(0).json()["winning_moves"][0]["to"],
            json!({"node": "B"})
        );
    }
}

#[test]
fn our_own_dot_reads_back_to_the_same_outcomes() {
    let sandbox = Sandbox::new();
    for game in ["bash", "nim", "chomp", "kayles", "dag", "loopy", "wythoff"] {
        let whole = ["--set", "view=graph", "--set", "depth=99", "--set", "edges=all"];
        sandbox.run(&[&["render", game, "-o", "drawn.dot"], &whole[..]].concat()).exits(0);
        let outcomes = |spec: &str, id: &dyn Fn(&serde_json::Value) -> String| {
            let graph = sandbox.run(&["render", spec, "-f", "json", "-o", "-"]).exits(0).json();
            let nodes =
                graph["nodes"].as_array().unwrap().iter().map(|node| (id(node), node["outcome"].to_string()));
            (
                id(&graph["nodes"][0]),
                nodes.collect::<std::collections::BTreeMap<_, _>>(),
                graph["edges"].as_array().unwrap().len(),
            )
        };
        let read_back = outcomes("drawn.dot", &|node| node["state"]["node"].as_str().unwrap().to_owned());
        assert_eq!(read_back, outcomes(game, &|node| format!("n{}", node["id"])), "{game}");
    }
}
