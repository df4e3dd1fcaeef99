//! Every sentence in the code is a phrase, every phrase has its Chinese, and the holes agree.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use regex::Regex;

use crate::source::{Crate, string};

fn holes(sentence: &str) -> BTreeSet<String> {
    let hole = Regex::new(r"\{([a-z_]+)\}").unwrap();
    hole.captures_iter(sentence).map(|found| found[1].to_owned()).collect()
}

/// The holes that must be filled: all but the plural's.
fn named_holes(english: &str) -> BTreeSet<String> {
    holes(english).into_iter().filter(|hole| hole != "s").collect()
}

/// The English and the Chinese of each line of the catalogue.
fn catalogue() -> Vec<[String; 2]> {
    let library = Crate::library();
    let parts = library.0.iter().filter(|(name, _)| name.join("::").starts_with("base::words::chinese::"));
    let tokens = Vec::from_iter(parts.flat_map(|(_, module)| module.tokens()));
    Vec::from_iter(tokens.iter().filter_map(string)).as_chunks().0.to_vec()
}

/// The English of each `phrase!`, and the holes that it fills.
fn phrases() -> Vec<(String, BTreeSet<String>)> {
    let mut found = Vec::new();
    for module in Crate::library().0.values().chain(Crate::binary().0.values()) {
        for three in module.tokens().windows(3) {
            let [TokenTree::Ident(name), TokenTree::Punct(_), TokenTree::Group(call)] = three else {
                continue;
            };
            let inside = Vec::from_iter(call.stream());
            if let Some(english) = inside.first().and_then(string).filter(|_| name == "phrase") {
                let after_comma = inside.windows(2).filter(|pair| pair[0].to_string() == ",");
                found.push((english, after_comma.map(|pair| pair[1].to_string()).collect()));
            }
        }
    }
    found
}

#[test]
fn each_phrase_fills_just_the_holes_that_it_has() {
    let phrases = phrases();
    assert!(phrases.len() > 200);
    for (english, filled) in phrases {
        assert_eq!(named_holes(&english), filled, "{english}");
    }
}

#[test]
fn the_catalogue_has_each_phrase_once_and_no_other() {
    let mut counts: BTreeMap<String, usize> =
        phrases().into_iter().map(|(english, _)| (english, 0)).collect();
    for [english, _] in catalogue() {
        *counts.get_mut(&english).unwrap_or_else(|| panic!("nothing says {english:?}")) += 1;
    }
    counts.retain(|_, count| *count != 1);
    assert_eq!(counts, BTreeMap::new());
}

#[test]
fn the_chinese_has_the_holes_of_the_english() {
    for [english, chinese] in catalogue() {
        assert_eq!(holes(&chinese), named_holes(&english), "{english}");
    }
}

#[test]
fn a_term_has_one_translation() {
    let terms = [
        ("winning move", "制胜走法"),
        ("grundy value", "SG 值"),
        ("best play", "最优对局"),
        ("single part", "子游戏"),
    ];
    for (term, translation) in terms {
        let uses = Vec::from_iter(
            catalogue().into_iter().filter(|[english, _]| english.to_lowercase().contains(term)),
        );
        assert!(uses.len() > 1 && uses.iter().all(|[_, chinese]| chinese.contains(translation)), "{uses:?}");
    }
}

/// The readers know some Chinese, such as the headers of edge lists, but nothing else says any.
#[test]
fn no_chinese_sentence_stands_outside_the_catalogue() {
    let han = Regex::new(r"[\u{4e00}-\u{9fff}]").unwrap();
    for (name, module) in Crate::library().0.iter().chain(&Crate::binary().0) {
        let has_chinese = module.tokens().iter().filter_map(string).any(|text| han.is_match(&text));
        assert!(
            !has_chinese
                || ["base::words::chinese", "spec::graph", "spec::players"]
                    .iter()
                    .any(|place| name.join("::").starts_with(place)),
            "{name:?}"
        );
    }
}

/// Modules whose words are not said to a user, or are in English only.
const NOT_MESSAGES: [&str; 9] = [
    // The catalogue itself.
    "base::words::chinese",
    // They write other languages: DOT, SVG, HTML, TeX and the expression language.
    "figure::export::dot",
    "figure::export::html",
    "figure::export::lettering",
    "figure::export::tikz",
    "analysis::suggest",
    "base::tex",
    // The descriptions in the JSON Schema.
    "api::schema",
    "figure::settings::rows",
];

/// Calls whose text is a phrase already, stands in for the name of a file, or is only for programmers.
const NOT_PLAIN_TEXT: [&str; 7] =
    ["phrase", "detached", "expect", "panic", "unreachable", "assert", "debug_assert"];

/// Calls that put their text in a diagnostic.
const SAYING: [&str; 7] = ["error", "warning", "limit", "remark", "note", "hint", "also"];

/// Adds each string that reads as English: three words in a row, of which one may be code or a hole, or inside
/// one of `SAYING` a single word.
fn plain_english(stream: TokenStream, is_said: bool, found: &mut Vec<String>) {
    static CODE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"`[^`]*`|\{[^}]*\}").unwrap());
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[a-z]{2}").unwrap());
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\b([A-Za-z]+ [a-z·]+ [a-z]+|[a-z]+ [a-z]+ ·)([ ,;:.]|$)|· [a-z]+ [a-z]+").unwrap()
    });
    let mut before = String::new();
    for token in stream {
        match &token {
            TokenTree::Group(_) if before == "#" || NOT_PLAIN_TEXT.contains(&&*before) => {}
            TokenTree::Group(group) => {
                let is_call = group.delimiter() == Delimiter::Parenthesis;
                let is_said = is_call && (SAYING.contains(&&*before) || (is_said && before == "format"));
                plain_english(group.stream(), is_said, found);
            }
            TokenTree::Punct(sign) if sign.as_char() == '!' => continue,
            _ => {
                let is_compared = before == "=";
                let english = if is_said && !is_compared { &WORD } else { &WORDS };
                found.extend(string(&token).filter(|text| english.is_match(&CODE.replace_all(text, "·"))));
            }
        }
        before = if matches!(token, TokenTree::Group(_)) { String::new() } else { token.to_string() };
    }
}

#[test]
fn no_english_sentence_stands_outside_a_phrase() {
    let mut strays = Vec::new();
    for (name, module) in Crate::library().0.iter().chain(&Crate::binary().0) {
        let name = name.join("::");
        if NOT_MESSAGES.iter().any(|exempt| name.starts_with(exempt)) {
            continue;
        }
        let mut found = Vec::new();
        module.items.iter().for_each(|item| plain_english(item.to_token_stream(), false, &mut found));
        strays.extend(found.iter().map(|text| format!("{name}: {text:?}")));
    }
    assert!(strays.is_empty(), "{}", strays.join("\n"));
}

#[test]
fn plain_english_is_found_wherever_it_hides() {
    let code = r#"
        const MEND: &str = "take it away";
        span.error(format!("unknown `{key}`")).also(first, "here").hint(phrase!("rename one of them"));
        span.error(format!("`{key}`")).note(node.get("label").expect("it has a label"));
    "#;
    let mut found = Vec::new();
    plain_english(code.parse().unwrap(), false, &mut found);
    assert_eq!(found, ["take it away", "unknown `{key}`", "here"]);
}
