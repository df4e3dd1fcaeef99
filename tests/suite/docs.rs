//! Runs every example in the README and the manual, page by page, in an empty folder.

use std::fs;
use std::path::PathBuf;

use pulldown_cmark::{Event, Parser, Tag};

use crate::manual::follow;
use crate::support::{Sandbox, project};

fn pages() -> Vec<PathBuf> {
    let files = ["", "docs"]
        .into_iter()
        .flat_map(|folder| project(folder).read_dir().unwrap())
        .map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

fn needs_compiler(page: &PathBuf) -> bool {
    fs::read_to_string(page).unwrap().contains("\n$ g++ ")
}

#[test]
fn every_example_prints_what_its_page_shows() {
    follow_all(pages().into_iter().filter(|page| !needs_compiler(page)));
}

#[test]
#[ignore = "needs g++"]
fn so_does_every_example_with_a_solution_to_compile() {
    follow_all(pages().into_iter().filter(needs_compiler));
}

fn follow_all(pages: impl Iterator<Item = PathBuf>) {
    let (mut failures, mut commands) = (Vec::new(), 0);
    for page in pages {
        let results = follow(&Sandbox::new(), &fs::read_to_string(&page).unwrap());
        commands += results.len();
        failures
            .extend(results.into_iter().flatten().map(|failure| format!("{}: {failure}", page.display())));
    }
    assert!(commands > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for event in Parser::new(&fs::read_to_string(&page).unwrap()) {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
                let path = dest_url.split('#').next().unwrap();
                assert!(
                    path.contains("://") || page.parent().unwrap().join(path).exists(),
                    "{}: {dest_url}",
                    page.display()
                );
            }
        }
    }
}
