//! Runs every example in the README and the manual, page by page, in an empty folder.
//!
//! `UPDATE_GALLERY=1 cargo test docs -- --include-ignored` redraws the pictures that those examples make.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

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
        let sandbox = Sandbox::new();
        let results = follow(&sandbox, &fs::read_to_string(&page).unwrap());
        commands += results.len();
        let found = results.into_iter().flatten().chain(stale_pictures(&page, &sandbox));
        failures.extend(found.map(|failure| format!("{}: {failure}", page.display())));
    }
    assert!(commands > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

/// Each SVG that a page shows from `images/` must be the one that its own commands wrote into `out/`.
fn stale_pictures(page: &Path, sandbox: &Sandbox) -> Vec<String> {
    let mut stale = Vec::new();
    for link in links(page).into_iter().filter(|link| link.contains("images/") && link.ends_with(".svg")) {
        let drawn = sandbox.read(&format!("out/{}", link.rsplit('/').next().unwrap()));
        let kept = page.with_file_name(&link);
        if std::env::var_os("UPDATE_GALLERY").is_some() {
            fs::write(&kept, &drawn).unwrap();
        }
        if fs::read_to_string(kept).unwrap() != drawn {
            stale.push(format!("{link} is stale"));
        }
    }
    stale
}

fn links(page: &Path) -> Vec<String> {
    let link = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url.to_string()),
        _ => None,
    };
    Parser::new(&fs::read_to_string(page).unwrap()).filter_map(link).collect()
}

/// The name that GitHub gives each heading of a page.
fn anchors(page: &Path) -> Vec<String> {
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -".contains(*letter);
    let anchor = |heading: &str| String::from_iter(heading.chars().filter(is_kept)).trim().replace(' ', "-");
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    for page in pages() {
        for link in links(&page).into_iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let leads =
                target.exists() && (anchor.is_empty() || anchors(&target).contains(&anchor.to_owned()));
            assert!(leads, "{}: {link}", page.display());
        }
    }
}

#[test]
fn a_chinese_page_has_the_paragraphs_and_links_of_its_english() {
    let outline = |page: &Path| {
        let end = |event| match event {
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => None,
            Event::End(tag) => Some(tag),
            _ => None,
        };
        Vec::from_iter(
            Parser::new_ext(&fs::read_to_string(page).unwrap(), Options::ENABLE_TABLES).filter_map(end),
        )
    };
    let twins = Vec::from_iter(pages().into_iter().filter_map(|chinese| {
        let english = PathBuf::from(format!("{}.md", chinese.to_str()?.strip_suffix(".zh.md")?));
        Some((english, chinese))
    }));
    assert!(!twins.is_empty());
    for (english, chinese) in twins {
        assert_eq!(outline(&english), outline(&chinese), "{}", chinese.display());
    }
}
