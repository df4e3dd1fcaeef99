//! What the hosts of notes ask for, and games that a host has listed.

use std::collections::HashSet;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use gamegraph::World;
use gamegraph::api::{Host, Request};
use serde_json::{Value, json};

const SAVED: &str = "---\ntitle: x\n---\n\n> ```gamegraph\n> use: rules\n> figure: {veiw: strip}\n> ```\n";

struct Site;

impl World for Site {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        match path.to_str().map(|path| path.replace('\\', "/")).as_deref() {
            Some("posts/a.md") => Ok(Box::new(SAVED.as_bytes())),
            Some("posts/rules.yaml") => Ok(Box::new("use: bash".as_bytes())),
            _ => Err(ErrorKind::NotFound.into()),
        }
    }
}

impl Host for Site {
    fn world(&self) -> Arc<dyn World> {
        Arc::new(Site)
    }
}

fn ask(request: Value) -> Value {
    json!(serde_json::from_value::<Request>(request).unwrap().run(&mut Site))
}

fn pieces(text: &str, each: Value) -> Value {
    ask(json!({"command": {"markdown": {"text": text, "file": "posts/a.md", "each": each}}}))["result"].take()
}

#[test]
fn a_mistake_is_at_its_line_in_the_file_though_the_host_has_only_the_block() {
    let place = |text: &str| pieces(text, json!({}))[1]["errors"][0]["place"].take();
    let known = place("~~~gamegraph\nuse: rules\nfigure: {veiw: strip}\n~~~");
    assert_eq!(
        (&known["file"], &known["line"], &known["column"]),
        (&json!("posts/a.md"), &json!(7), &json!(12))
    );
    let unknown = place("~~~gamegraph\nuse: rules\nfigure: {vuew: strip}\n~~~");
    assert_eq!((&unknown["file"], &unknown["line"]), (&json!("<posts/a.md>"), &json!(3)));
}

#[test]
fn the_text_between_blocks_is_kept_and_equal_blocks_have_other_ids() {
    let block = "```gamegraph\nname: '{{ <x> }}'\nuse: rules\nparams: {n: 2}\nfigures: {again: {}}\n```";
    let pieces = pieces(&format!("a\n\n{block}\nb\n{block}\n"), json!({}));
    assert_eq!([&pieces[0], &pieces[2], &pieces[4]], ["a\n\n", "\nb\n", "\n"]);
    let html = String::from_iter([1, 3].map(|at| pieces[at]["result"]["html"].as_str().unwrap()));
    let ids: HashSet<_> = html.split(r#" id=""#).skip(1).map(|rest| rest.split('"').next()).collect();
    assert_eq!(ids.len(), 2 * 2 * 3);
    assert!(
        html.contains("light-dark(") && !["\n", "{", "<x>", "<style"].iter().any(|sign| html.contains(sign))
    );
}

#[test]
fn a_default_gives_way_to_the_blocks_own_setting() {
    let svg = |figure: &str| {
        let each = json!({"format": "svg", "defaults": ["lang=zh", "width=8cm"]});
        let figure = &pieces(&format!("```gamegraph\nuse: bash\nfigure: {figure}\n```"), each)[1]["result"]["figures"]
            [0];
        let svg = roxmltree::Document::parse(figure["files"][0].as_str().unwrap()).unwrap();
        let points: f64 =
            svg.root_element().attribute("width").unwrap().trim_end_matches("pt").parse().unwrap();
        (figure["titles"][0].as_str().unwrap().to_owned(), points < 8.01 / 2.54 * 72.0)
    };
    assert_eq!(svg("{view: graph}"), ("巴什博弈".to_owned(), true));
    assert_eq!(svg("{lang: en, style: slide}"), ("Bash game".to_owned(), false));
}

#[test]
fn a_listed_game_is_solved_and_a_broken_list_is_refused() {
    let solve = |positions: Value, moves: Value| {
        ask(json!({"command": {"solve": {}}, "spec": {"listed": {"positions": positions, "moves": moves}}}))
    };
    let heap = solve(json!([[2], [1], []]), json!([[1, 2], [2], []]));
    assert_eq!(heap["result"]["start"]["grundy"], 2);
    assert_eq!(heap["result"]["winning_moves"][0]["to"], json!({"position": []}));
    for (positions, moves) in [
        (json!([]), json!([])),
        (json!([1]), json!([[1]])),
        (json!([1, 2]), json!([[]])),
        (json!([1, 1]), json!([[1], []])),
        (json!([1, "a"]), json!([[1], []])),
        (json!([0.5]), json!([[]])),
    ] {
        assert!(solve(positions.clone(), moves)["errors"].is_array(), "{positions}");
    }
}

#[test]
fn one_word_is_the_name_of_a_game_or_of_a_file() {
    let solve = |text: &str| ask(json!({"command": {"solve": {}}, "spec": {"text": text}}));
    assert_eq!(solve("posts/rules.yaml")["result"]["start"]["outcome"], "lose");
    assert!(solve("nimm")["errors"][0]["text"].as_str().unwrap().contains("`nim`"));
}
