//! Follows a page of the manual in an empty folder.
//!
//! A block fenced as `yaml my.yaml` is written to that file. A `console` block holds `$ …` lines, each
//! followed by its output, in which a line `...` stands for any lines and a last line `[exit N]` gives the status.

use std::process::Command;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::support::Sandbox;

/// Each fenced block's words after the fence, and its text.
fn blocks(page: &str) -> Vec<(String, String)> {
    let (mut blocks, mut inside) = (Vec::<(String, String)>::new(), false);
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                blocks.push((info.to_string(), String::new()));
                inside = true;
            }
            Event::Text(text) if inside => blocks.last_mut().unwrap().1.push_str(&text),
            Event::End(TagEnd::CodeBlock) => inside = false,
            _ => {}
        }
    }
    blocks
}

/// The words of a command, with quotes taken off.
fn words(command: &str) -> Vec<String> {
    let word = regex::Regex::new(r#"(?:'[^']*'|"[^"]*"|[^\s'"])+"#).unwrap();
    let quoted = regex::Regex::new(r#"'([^']*)'|"([^"]*)""#).unwrap();
    word.find_iter(command).map(|found| quoted.replace_all(found.as_str(), "$1$2").into_owned()).collect()
}

fn matches(wanted: &[&str], got: &[&str]) -> bool {
    match wanted.split_first() {
        None => got.is_empty(),
        Some((line, rest)) if line.trim() == "..." => {
            (0..=got.len()).any(|skipped| matches(rest, &got[skipped..]))
        }
        Some((line, rest)) => got.first() == Some(line) && matches(rest, &got[1..]),
    }
}

/// What the command printed, unless that is what the page shows.
fn run(sandbox: &Sandbox, command: &str, shown: &str) -> Option<String> {
    let words = words(command);
    let mut args: Vec<&str> = words.iter().map(String::as_str).collect();
    let program = args.remove(0);
    if program != "gamegraph" {
        let status = Command::new(program).args(&args).current_dir(sandbox.path("")).status().unwrap();
        return (!status.success()).then(|| status.to_string());
    }
    let mut redirected = |sign| args.iter().position(|&arg| arg == sign).map(|at| args.split_off(at)[1]);
    let file = redirected(">");
    let input = redirected("<").map(|file| sandbox.read(file));
    let mut run = sandbox.pipe(&args, &input.unwrap_or_default());
    if let Some(file) = file {
        sandbox.write(file, std::mem::take(&mut run.stdout));
    }
    let got = format!(
        "{}{}{}",
        run.stdout,
        run.stderr,
        if run.status == 0 { String::new() } else { format!("[exit {}]", run.status) }
    );
    let got = got.replace(std::path::MAIN_SEPARATOR, "/");
    let lines =
        |text| str::lines(text).map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>();
    let same_status = (run.status != 0) == shown.contains("[exit ");
    (!same_status || !matches(&lines(shown), &lines(&got))).then(|| got.clone())
}

/// Writes the files of a page and runs its commands. For each command, what it printed if the page shows otherwise.
pub fn follow(sandbox: &Sandbox, page: &str) -> Vec<Option<String>> {
    let mut results = Vec::new();
    for (info, text) in blocks(page) {
        match info.split_whitespace().collect::<Vec<_>>()[..] {
            ["console"] => {
                for example in format!("\n{text}").split("\n$ ").skip(1) {
                    let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                    results.push(run(sandbox, command, shown).map(|got| format!("$ {command}\n{got}")));
                }
            }
            [language, file] if language != "gamegraph" => _ = sandbox.write(file, text),
            _ => {}
        }
    }
    results
}
