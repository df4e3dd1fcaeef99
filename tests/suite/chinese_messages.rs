//! The mistakes in `tests/data` are told in Chinese throughout: cause, notes and hints.

use std::path::Path;

use gamegraph::words::Lang;
use gamegraph::{Diagnostic, Job, Limits, Method, Spec};
use regex::Regex;

use crate::support::{Sandbox, project};

/// The warnings about a file, or the errors that it ends in.
fn messages(path: &Path) -> Vec<Diagnostic> {
    let mut limits = Limits::default();
    limits.positions = 200_000;
    let solve = |job: Job| {
        job.summary(Method::default(), 0)?;
        Ok([job.spec().warnings(), &job.warnings()].concat())
    };
    let said = Spec::load(path).and_then(|spec| Job::new(spec, &limits)).and_then(solve);
    said.unwrap_or_else(|errors| errors.split().collect())
}

/// Each line of a message that has no Chinese, or has English words outside code and quotes.
fn english_lines(message: &Diagnostic) -> Vec<String> {
    let han = Regex::new(r"\p{Han}").unwrap();
    let quoted = Regex::new(r#"`[^`]*`|".*"|'.*'"#).unwrap();
    let words = Regex::new(r"\b[a-z]{2,} [a-z]{2,}\b").unwrap();
    let is_english = |line: &String| {
        let prose = quoted.replace_all(line, "·").replace("(os error", "");
        !han.is_match(&prose) || words.is_match(&prose)
    };
    let phrases = [message.cause()].into_iter().chain(message.notes()).chain(message.hints());
    phrases.map(|phrase| phrase.say(Lang::Zh)).filter(is_english).collect()
}

fn check_cases(data: &str, file_name: fn(&str) -> String) {
    let cases = std::fs::read_to_string(project(data)).unwrap();
    let sandbox = Sandbox::new();
    let mut said = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let (head, text) = case.split_once('\n').unwrap_or((case, ""));
        let file = file_name(head.split(' ').next().unwrap());
        said.extend(messages(&sandbox.write(&file, format!("{text}\n")).path(&file)));
    }
    assert!(said.len() > 30);
    let english = Vec::from_iter(said.iter().flat_map(english_lines));
    assert!(english.is_empty(), "{}", english.join("\n"));
}

#[test]
fn mistakes_in_specs_are_told_in_chinese() {
    check_cases("tests/data/mistakes.txt", |name| format!("{name}.yaml"));
}

#[test]
fn mistakes_in_graph_files_are_told_in_chinese() {
    check_cases("tests/data/graphs.txt", str::to_owned);
}

#[test]
fn the_pieces_of_a_message_make_one_chinese_sentence() {
    for (change, lines) in [
        ("{n: [n]}", ["错误: `n` 是整数，而这里是整数的列表", "建议: 变量的类型由初值决定"]),
        ("{n: 1 // (n - 5)}", ["说明: 位于第 1 条规则", "说明: 当前局面：n = 5"]),
        ("{n: abs(n}", ["错误: 表达式提前结束，缺少 `)`", "建议: 请补上它"]),
        ("{n: '[n][1000 + n]'}", ["错误: 下标 1005 越界：只有 1 项", "建议: 下标从 0 开始"]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.yaml", format!("state: {{n: 5}}\nmoves:\n  - set: {change}\n"));
        let text = messages(&sandbox.path("a.yaml"))[0].to_text(Lang::Zh);
        assert!(lines.iter().all(|line| text.contains(line)), "{text}");
    }
}
