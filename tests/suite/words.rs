//! Every phrase in the code has its Chinese, and the holes agree.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;
use regex::Regex;

use crate::source::{Crate, string};

fn holes(sentence: &str) -> BTreeSet<String> {
    let hole = Regex::new(r"\{([^}]*)\}").unwrap();
    hole.captures_iter(sentence).map(|found| found[1].to_owned()).collect()
}

/// The holes that must be filled: all but the plural's.
fn named_holes(english: &str) -> BTreeSet<String> {
    holes(english).into_iter().filter(|hole| hole != "s").collect()
}

/// The English and the Chinese of each line of the catalogue.
fn catalogue() -> Vec<[String; 2]> {
    let library = Crate::library();
    let parts = library.0.iter().filter(|(name, _)| name.join("::").starts_with("words::chinese::"));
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
                || ["words::chinese", "spec::graph"].iter().any(|place| name.join("::").starts_with(place)),
            "{name:?}"
        );
    }
}
