//! The text of a built-in game's spec in another language, for a user to start from.

use std::borrow::Cow;
use std::ops::Range;

use super::Builtin;
use super::dictionary::Subject;
use super::yaml::{self, Entry, Excerpt, Node, Shape, quoted};
use crate::base::words::Lang;
use crate::base::world::Nothing;

/// Text in place of a range of the English.
struct Edit {
    range: Range<usize>,
    text: String,
}

impl Builtin {
    /// Its spec in a language. The Chinese has `lang: zh`, and keeps every name that an expression may use.
    pub fn text_in(&self, lang: Lang) -> Cow<'static, str> {
        match lang {
            Lang::En => self.text.into(),
            Lang::Zh => self.chinese_text().into(),
        }
    }

    fn chinese_text(&self) -> String {
        let source = self.source(None);
        let root =
            yaml::parse(Excerpt::whole(&source), &Nothing, &mut Vec::new()).expect("a built-in game is YAML");
        let mut edits = vec![lang_setting(&root, self.text.len())];
        translations(&root, &mut edits);
        edits.sort_by_key(|edit| edit.range.start);
        let mut text = self.text.to_owned();
        edits.iter().rev().for_each(|edit| text.replace_range(edit.range.clone(), &edit.text));
        text.lines().map(|line| with_chinese_comment(line) + "\n").collect()
    }
}

fn entries(node: &Node) -> &[Entry] {
    node.entries("").unwrap_or_default()
}

/// Puts `lang: zh` first under `figure`, or adds a `figure` at the `end`.
fn lang_setting(root: &Node, end: usize) -> Edit {
    let figure = entries(root).iter().find(|entry| entry.key == "figure").map(|entry| &entry.value);
    let (at, text) = match figure.and_then(|figure| Some((figure.is_flow(), entries(figure).first()?))) {
        Some((true, first)) => (first.key_span.range().start, "lang: zh, "),
        Some((false, first)) => (first.key_span.range().start, "lang: zh\n  "),
        None => (end, "figure: {lang: zh}\n"),
    };
    Edit { range: at..at, text: text.to_owned() }
}

fn translations(node: &Node, edits: &mut Vec<Edit>) {
    if let Shape::List(items) = &node.shape {
        items.iter().for_each(|item| translations(item, edits));
    }
    for entry in entries(node) {
        match entry.key.as_str() {
            "name" | "about" | "label" => edits.extend(of_value(entry)),
            "claims" | "strategies" => edits.extend(entries(&entry.value).iter().filter_map(of_key)),
            _ => translations(&entry.value, edits),
        }
    }
}

fn of_key(entry: &Entry) -> Option<Edit> {
    Some(Edit { range: entry.key_span.range(), text: quoted(Subject::Texts.chinese(&entry.key)?) })
}

/// It starts at the colon, so as to take the `>` of folded text with it.
fn of_value(Entry { key_span, value, .. }: &Entry) -> Option<Edit> {
    let chinese = Subject::Texts.chinese(value.text().ok()?.trim())?;
    let end = value.span.range().start + value.span.text().trim_end().len();
    Some(Edit { range: key_span.range().end..end, text: format!(": {}", quoted(chinese)) })
}

fn with_chinese_comment(line: &str) -> String {
    let translated = |(code, comment)| Some(format!("{code}# {}", Subject::Texts.chinese(comment)?));
    line.split_once("# ").and_then(translated).unwrap_or_else(|| line.to_owned())
}
