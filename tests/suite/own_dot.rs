//! A DOT file that we wrote reads back to the outcomes that it shows, or is refused.

use std::collections::BTreeMap;
use std::fs;

use regex::Regex;

use crate::support::{Sandbox, project};

/// Whether the file was read. If it was, each position that it marks has that outcome.
#[track_caller]
fn reads_back(name: &str, dot: &str) -> bool {
    let run = Sandbox::new().write("a.dot", dot).run(&["table", "a.dot", "-f", "csv"]);
    if run.status != 0 {
        assert!(run.status == 2 && run.stderr.contains("help:"), "{name}: {run:?}");
        return false;
    }
    let marked = Regex::new(r#"(?m)^\s*(\w+)\[.*class="(win|lose|draw)\b"#).unwrap();
    let shown: BTreeMap<&str, &str> =
        BTreeMap::from_iter(marked.captures_iter(dot).map(|found| found.extract::<2>().1.into()));
    let rows = Vec::from_iter(run.stdout.lines().skip(1).map(|row| Vec::from_iter(row.split(','))));
    assert!(!rows.is_empty() && shown.is_empty() == name.contains("exercise"), "{name}");
    for row in rows {
        assert!(shown.is_empty() || shown[row[0]] == row[1], "{name}: {}", row[0]);
    }
    true
}

#[test]
fn no_figure_of_the_catalogue_reads_back_to_other_outcomes() {
    let folders =
        fs::read_dir(project("out")).unwrap().filter_map(|entry| fs::read_dir(entry.unwrap().path()).ok());
    let files = folders.flatten().map(|entry| entry.unwrap().path());
    let dots = files.filter(|path| path.extension().is_some_and(|ending| ending == "dot"));
    let read =
        dots.filter(|path| reads_back(&path.display().to_string(), &fs::read_to_string(path).unwrap()));
    assert!(read.count() > 40);
}

#[test]
fn the_endings_of_a_game_are_read_from_its_leaves() {
    let drawn = "state: {n: 4}\nmoves: [{for: 'k in [1, 2]', set: {n: n - k}}]\n\
                 end: [{if: n == 0, result: draw}, {if: n < 0, result: win}]";
    for spec in ["use: bash-misere", "use: nim\nplay: misere", drawn] {
        let dot = Sandbox::new()
            .pipe(&["render", "-", "-f", "dot", "-o", "-", "--set", "view=graph"], spec)
            .exits(0)
            .stdout;
        assert!(reads_back(spec, &dot), "{spec}");
    }
}

#[test]
fn a_figure_whose_moves_do_not_give_its_marks_is_refused() {
    let dot = Sandbox::new().run(&["render", "bash", "-f", "dot", "-o", "-"]).exits(0).stdout;
    assert!(reads_back("bash", &dot));
    assert!(!reads_back("edited", &dot.replacen("class=\"lose\"", "class=\"win\"", 1)));
}
