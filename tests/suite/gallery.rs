//! Keeps `out/` equal to what `specs/` draws, and its index equal to what it holds.
//!
//! `make` redraws the figures, and `UPDATE_GALLERY=1 cargo test gallery` rewrites the index.

use std::fs;
use std::path::Path;

use crate::support::{Sandbox, project};

/// The folders of `specs/` in the index's order.
const FAMILIES: [&str; 10] =
    ["one-heap", "heaps", "graphs", "boards", "splitting", "coins", "cycles", "points", "trees", "values"];

fn heading(family: &str) -> String {
    gamegraph::Builtin::heading(family).unwrap().to_string()
}

/// The names in a folder, by stem, so that a main figure comes before the named ones.
fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort_by_key(|name| {
        (name.split('.').next().map(str::to_owned), name.matches('.').count(), name.clone())
    });
    names
}

fn index() -> String {
    let mut page =
        "# Gallery\n\nThe figures of every game in [`specs/`](../specs), as `gamegraph render specs -o out` \
                    draws them. [Figures](../docs/figures.md) explains the views and their settings.\n\n"
            .to_owned();
    let links = FAMILIES
        .map(heading)
        .map(|heading| format!("[{heading}](#{})", heading.to_lowercase().replace(' ', "-")));
    page += &(links.join(" · ") + "\n");
    for family in FAMILIES {
        let heading = heading(family);
        page += &format!("\n## {heading}\n\n| game | figure |\n| --- | --- |\n");
        for file in names(&project("out").join(family)) {
            let Some(figure) = file.strip_suffix(".svg") else { continue };
            let (stem, name) = figure.split_once('.').unwrap_or((figure, ""));
            let source = format!("specs/{family}/{stem}.yaml");
            let spec: serde_yaml::Value = match fs::read_to_string(project(&source)) {
                Ok(text) => serde_yaml::from_str(&text).unwrap(),
                Err(_) => panic!("out/{family}/{file} has no spec"),
            };
            let text = |key: &str| spec[key].as_str().unwrap().trim().replace('|', "\\|");
            let about = if name.is_empty() { text("about") } else { format!("The figure `{name}`.") };
            page += &format!(
                "| **{title}**<br>{about}<br>[{stem}.yaml](../{source}) · [DOT]({family}/{figure}.dot) \
                 | ![{title}]({family}/{file}) |\n",
                title = text("name"),
            );
        }
    }
    page
}

#[test]
fn the_figures_are_those_of_the_specs() {
    let (sandbox, specs) = (Sandbox::new(), project("specs"));
    let run = sandbox.run(&["render", specs.to_str().unwrap(), "-o", "out"]).exits(0);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    let mut families = FAMILIES;
    families.sort_unstable();
    assert_eq!(names(&sandbox.path("out")), families, "each folder of specs/ needs a place here");
    for family in families {
        let (fresh, kept) = (sandbox.path("out").join(family), project("out").join(family));
        assert_eq!(names(&kept), names(&fresh), "run `make`, and delete what no spec draws");
        for name in names(&fresh) {
            let same = fs::read(fresh.join(&name)).unwrap() == fs::read(kept.join(&name)).unwrap();
            assert!(same, "out/{family}/{name} is stale: run `make`");
        }
    }
}

#[test]
fn the_index_lists_every_figure() {
    let (path, page) = (project("out/README.md"), index());
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        fs::write(&path, &page).unwrap();
    }
    let current = fs::read_to_string(path).is_ok_and(|kept| kept == page);
    assert!(current, "out/README.md is stale: run `UPDATE_GALLERY=1 cargo test gallery`");
}
