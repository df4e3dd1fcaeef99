//! The built-in games in Chinese: the dictionary is whole, and it changes only words.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use gamegraph::figure::Settings;
use gamegraph::words::Lang;
use gamegraph::{Builtin, Format, Job, Limits, Method, Spec};
use regex::Regex;
use serde_yaml::Value;

use crate::support::{Sandbox, project};

fn dictionary(section: &str) -> BTreeMap<String, String> {
    let text = fs::read_to_string(project("src/spec/chinese.yaml")).unwrap();
    serde_yaml::from_value(serde_yaml::from_str::<Value>(&text).unwrap()[section].clone()).unwrap()
}

fn specs() -> impl Iterator<Item = Value> {
    Builtin::ALL.iter().map(|game| serde_yaml::from_str(game.text).unwrap())
}

fn keys(map: &Value) -> impl Iterator<Item = &Value> {
    map.as_mapping().into_iter().flat_map(|map| map.keys())
}

fn strings<'a>(values: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    values.into_iter().filter_map(Value::as_str).map(|text| text.trim().to_owned()).collect()
}

/// All the text for people in a spec, wherever it stands.
fn prose(value: &Value) -> Vec<String> {
    let of_entry = |(key, value): (&Value, &Value)| match key.as_str().unwrap_or_default() {
        "name" | "about" | "label" | "title" | "caption" | "x_title" | "y_title" => strings([value]),
        "claims" | "strategies" => [strings(keys(value)), prose(value)].concat(),
        _ => prose(value),
    };
    match value {
        Value::Mapping(map) => map.iter().flat_map(of_entry).collect(),
        Value::Sequence(items) => items.iter().flat_map(prose).collect(),
        _ => Vec::new(),
    }
}

/// Each hole of a label, with any word in it blanked.
fn holes(label: &str) -> BTreeSet<String> {
    let (hole, word) = (Regex::new(r"\{[^}]*\}").unwrap(), Regex::new(r"' ?\w+ ?'").unwrap());
    hole.find_iter(label).map(|found| word.replace_all(found.as_str(), "''").into_owned()).collect()
}

fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c))
}

#[test]
fn the_dictionary_has_every_text_and_no_other() {
    let outside_holes = Regex::new(r"(^|\})[^{]*[A-Za-wyz]").unwrap();
    let inside_holes = Regex::new(r"' ?[a-z]{2,} ?'").unwrap();
    let mut texts = BTreeSet::from_iter(specs().flat_map(|spec| prose(&spec)));
    texts.retain(|text| outside_holes.is_match(text) || inside_holes.is_match(text));
    let lines = Builtin::ALL.iter().flat_map(|game| game.text.lines().skip(1));
    texts.extend(lines.filter_map(|line| Some(line.split_once("# ")?.1.to_owned())));
    let known = BTreeSet::from_iter(dictionary("texts").into_keys());
    assert_eq!(Vec::from_iter(texts.difference(&known)), [""; 0], "these lack their Chinese");
    assert_eq!(Vec::from_iter(known.difference(&texts)), [""; 0], "no game says these");
    for (english, chinese) in dictionary("texts") {
        assert!(has_chinese(&chinese), "{english}");
        assert_eq!(holes(&chinese), holes(&english));
    }
}

#[test]
fn the_dictionary_has_every_player_and_no_axis_that_a_game_lacks() {
    let mut players = BTreeSet::from_iter(
        specs().flat_map(|spec| strings(spec["players"].as_sequence().into_iter().flatten())),
    );
    players.retain(|name| name.len() > 1);
    assert_eq!(BTreeSet::from_iter(dictionary("players").into_keys()), players);
    let names = specs().flat_map(|spec| strings(keys(&spec["state"]).chain(keys(&spec["params"]))));
    let names = BTreeSet::from_iter(names);
    assert_eq!(dictionary("axes").into_keys().find(|axis| !names.contains(axis)), None);
}

/// What a game's reports say, as data.
#[derive(Debug, PartialEq)]
struct Answers {
    summary: serde_json::Value,
    checked: Vec<usize>,
    is_ok: bool,
}

/// Its answers, and apart from them its words.
fn answers(spec: Spec) -> (Answers, Vec<String>) {
    assert_eq!(spec.warnings(), []);
    let job = Job::new(spec, &Limits::default()).unwrap();
    let mut summary = job.summary(Method::Quickest, 0).unwrap().to_json();
    let audit = job.audit(Default::default(), None).unwrap();
    let mut words = vec![summary["name"].take().to_string(), job.spec().about().unwrap().to_owned()];
    words.extend(audit.claims().iter().map(|claim| claim.name.clone()));
    for step in summary.as_object_mut().unwrap().values_mut().filter_map(|list| list.as_array_mut()).flatten()
    {
        words.extend(step.get_mut("label").map(|label| label.take().to_string()));
    }
    let checked = audit.claims().iter().map(|claim| claim.checked).collect();
    (Answers { summary, checked, is_ok: audit.ok() }, words)
}

#[test]
fn each_game_and_its_chinese_text_solve_and_audit_as_the_english_does() {
    for game in Builtin::ALL {
        let spec = Spec::builtin(game.name).unwrap();
        let (english, english_words) = answers(spec.clone());
        let (chinese, words) = answers(spec.in_lang(Lang::Zh));
        let text = game.text_in(Lang::Zh);
        let (copied, copied_words) = answers(Spec::from_yaml(&text).unwrap());
        assert_eq!([&chinese, &copied], [&english; 2], "{}", game.name);
        assert_eq!(words, copied_words);
        assert!(has_chinese(&words[0]) && !has_chinese(&english_words.concat()), "{words:?}");
        let stays_english = |text: &String| dictionary("texts").contains_key(text);
        assert_eq!(prose(&serde_yaml::from_str(&text).unwrap()).into_iter().find(stays_english), None);
        assert_eq!(game.text_in(Lang::En), game.text);
    }
}

/// The texts of a figure, from the command line.
fn figure(sandbox: &Sandbox, args: &[&str]) -> Vec<String> {
    let svg = sandbox.run(&[&["render", "-o", "-"], args].concat()).exits(0).stdout;
    texts_of(&svg)
}

fn texts_of(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let text =
        |node: roxmltree::Node| node.descendants().filter(|n| n.is_text()).filter_map(|n| n.text()).collect();
    document.descendants().filter(|node| node.has_tag_name("text")).map(text).collect()
}

#[test]
fn no_figure_of_a_built_in_game_has_a_word_of_english() {
    let word = Regex::new(r"\b([a-z]{2,}|Left|Right|Blue|Red|White|Black|Mouse|Cat|South|North)\b").unwrap();
    for game in Builtin::ALL {
        let job = Job::new(Spec::builtin(game.name).unwrap(), &Limits::default()).unwrap();
        for name in [None].into_iter().chain(job.spec().figure_names().map(Some)) {
            let mut settings = Settings::of(job.spec(), name).unwrap();
            settings.lang = Lang::Zh;
            let svg = String::from_utf8(job.figure(settings).write(Format::Svg).unwrap()).unwrap();
            let texts = texts_of(&svg).join("\n");
            let english = word.find_iter(&texts).find(|word| !["mod", "xor"].contains(&word.as_str()));
            assert_eq!(english, None, "{} {name:?}", game.name);
        }
    }
}

#[test]
fn each_way_to_ask_gives_the_same_figure() {
    let sandbox = Sandbox::new();
    let spec = "name: Mine\nuse: bash\nparams: {n: 2}\n";
    sandbox.write("plain.yaml", format!("{spec}figure: {{show: moves}}\nfigures: {{zh: {{lang: zh}}}}"));
    sandbox.write("own.yaml", format!("{spec}figure: {{show: moves, lang: zh}}"));
    sandbox.write("notes.md", format!("```gamegraph\n{}\n```", sandbox.read("own.yaml")));
    let chinese = figure(&sandbox, &["own.yaml"]);
    assert!(chinese.contains(&"取 2".to_owned()) && chinese.contains(&"Mine".to_owned()), "{chinese:?}");
    for flags in [["--lang", "zh"], ["--set", "lang=zh"], ["--figure", "zh"]] {
        assert_eq!(figure(&sandbox, &[&["plain.yaml"][..], &flags].concat()), chinese);
    }
    assert_eq!(figure(&sandbox, &["notes.md"]), chinese);
    let english = figure(&sandbox, &["plain.yaml"]);
    assert!(english.contains(&"take 2".to_owned()));
    assert_eq!(figure(&sandbox, &["own.yaml", "--lang", "en"]), english);
}

#[test]
fn what_the_user_wrote_stays_even_in_the_words_of_a_built_in_game() {
    let sandbox = Sandbox::new();
    sandbox.write("copy.yaml", format!("# Mine\n{}", Builtin::named("partisan-subtraction").unwrap().text));
    let solved = sandbox.run(&["solve", "copy.yaml", "--lang", "zh"]).exits(0).stdout;
    assert!(
        ["Partisan subtraction", "（Left）", "take 1"].iter().all(|text| solved.contains(text)),
        "{solved}"
    );
    assert!(figure(&sandbox, &["copy.yaml", "--lang", "zh"]).iter().any(|text| text.contains("stones")));
}

#[test]
fn players_keep_their_names_in_expressions_and_data() {
    let sandbox = Sandbox::new();
    let claim = "claims: {Mine: \"turn in ['Left', 'Right'] and turn != other\"}";
    sandbox.write("mine.yaml", format!("use: domineering\n{claim}\nfigure: {{lang: zh}}"));
    sandbox.run(&["audit", "mine.yaml"]).exits(0);
    assert!(sandbox.run(&["solve", "mine.yaml"]).stdout.contains("先手（左方）"));
    for game in ["domineering", "cutcake"] {
        let solved = sandbox.run(&["solve", game, "--json", "--lang", "zh"]).json();
        assert_eq!(solved["start"]["state"]["turn"], "Left");
        let explained = sandbox.run(&["explain", game, "--at", "turn=Right", "--lang", "zh"]).exits(0);
        assert!(explained.stdout.contains("轮到右方"), "{}", explained.stdout);
    }
}

#[test]
fn a_drawing_in_either_language_is_audited_in_the_other() {
    let sandbox = Sandbox::new();
    for game in ["cat-and-mouse", "fibonacci-nim"] {
        for [drawn, audited] in [["zh", "en"], ["en", "zh"]] {
            sandbox.run(&["render", game, "-o", "x.dot", "--set", "view=graph", "--lang", drawn]).exits(0);
            let audit = sandbox.run(&["audit", "x.dot", "--against", game, "--lang", audited, "--json"]);
            audit.exits(0);
        }
    }
}

#[test]
fn the_catalogue_is_listed_and_copied_in_chinese() {
    let sandbox = Sandbox::new();
    let list = sandbox.run(&["list", "--lang", "zh"]).exits(0).stdout;
    let mut lines = list.lines().filter(|line| !line.is_empty());
    assert!(list.contains("威佐夫博弈") && lines.all(has_chinese), "{list}");
    sandbox.write("my.yaml", sandbox.run(&["new", "nim", "--lang", "zh"]).exits(0).stdout);
    assert!(sandbox.run(&["solve", "my.yaml"]).stdout.contains("先手必败"));
}
