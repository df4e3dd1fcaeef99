//! Notes the figures in the output folder whose spec is gone. They are the user's to delete.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::batch::Batch;
use super::destination::Destination;
use super::plan::{self, Task};
use crate::console;
use crate::paths::{self, has_extension};
use gamegraph::{Format, phrase};

pub fn note(batch: &Batch<'_>, tasks: &[Task]) {
    let (args, has_folder) = (batch.args, batch.args.has_folder());
    // Figures are known without their extension, as those in formats not asked for today are no orphans.
    let stem = |path: &Path| paths::identity(&args.out().join(path));
    let (mut known, mut unread, mut notes) = (HashSet::new(), Vec::new(), HashSet::new());
    let mut framed = HashSet::new();
    for task in tasks {
        let Some(input) = &task.input else { continue };
        let own = stem(&input.stem);
        match &task.order {
            Ok(order) => {
                known.extend(order.spec.figure_names().map(|name| format!("{own}.{}", name.to_lowercase())));
                framed.extend(
                    order
                        .files
                        .iter()
                        .filter(|file| file.has_frames)
                        .map(|file| paths::identity(&file.path.with_extension(""))),
                );
            }
            Err(_) => unread.push(format!("{own}.")),
        }
        known.insert(own);
        let whole_file =
            input.block().map(|(path, _)| path).filter(|path| args.specs.iter().any(|spec| spec == path));
        notes.extend(whole_file.and_then(Path::file_stem).map(|name| format!("{}.", stem(Path::new(name)))));
    }
    if !matches!(batch.destination, Destination::Folder(_)) || (!has_folder && notes.is_empty()) {
        return;
    }
    let (sources, index) = (plan::sources(tasks), batch.index());
    for path in figures(args.out(), has_folder) {
        let name = paths::identity(&path.with_extension(""));
        let starts = |prefix: &String| name.starts_with(prefix);
        let is_frame = plan::without_frame(&path)
            .is_some_and(|whole| framed.contains(&paths::identity(&whole.with_extension(""))));
        // A folder answers for all of the output folder, and a Markdown file only for what bears its name.
        if (has_folder || notes.iter().any(starts))
            && !(known.contains(&name) || is_frame || unread.iter().any(starts))
            && !(path == index || sources.contains(&paths::identity(&path)))
        {
            console::status(&phrase!(
                "orphan: {path} (no spec makes it; it is left as it is)",
                path = path.display().to_string()
            ));
        }
    }
}

/// The files that could be figures, in order. Hidden ones and links are not ours.
fn figures(root: &Path, in_depth: bool) -> Vec<PathBuf> {
    let (mut found, mut folders) = (Vec::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            match entry.file_type() {
                _ if entry.file_name().to_string_lossy().starts_with('.') => {}
                Ok(kind) if kind.is_dir() && in_depth => folders.push(entry.path()),
                Ok(kind) if kind.is_file() => found.push(entry.path()),
                _ => {}
            }
        }
    }
    found.retain(|path| has_extension(path, Format::ALL.iter().map(|format| format.name())));
    found.sort();
    found
}
