//! Refuses a post that cannot be made, or that would take the place of something the user wrote.

use std::path::Path;

use crate::inputs::NOTES_EXTENSIONS;
use crate::paths::{self, has_extension};
use crate::render::args::Args;
use crate::render::destination::Destination;
use crate::render::plan::Task;
use crate::{Result, outputs};
use gamegraph::{Diagnostic, Format, Notes, System, phrase};

pub fn check_flags(args: &Args, destination: &Destination, post: &Path) -> Result<()> {
    let example = phrase!("write, for example, `gamegraph render notes.md --publish post.md`");
    let [notes] = &args.specs[..] else {
        let count = args.specs.len();
        let error = phrase!("--publish takes one Markdown file, and here there are {count} inputs", count);
        return Err(Diagnostic::error(error).hint(phrase!("run it once for each post")));
    };
    if !has_extension(notes, NOTES_EXTENSIONS) || notes.is_dir() {
        let name = notes.display().to_string();
        let error = phrase!("--publish takes a whole Markdown file, and {name} is not one", name);
        return Err(Diagnostic::error(error).hint(example));
    }
    if !has_extension(post, NOTES_EXTENSIONS) || post.is_dir() {
        let name = post.display().to_string();
        let error = phrase!("the post is a Markdown file, and {name} is not the name of one", name);
        return Err(Diagnostic::error(error).hint(example));
    }
    match destination {
        Destination::Folder(formats) if matches!(formats[..], [Format::Svg | Format::Png]) => Ok(()),
        Destination::Folder(_) => {
            Err(Diagnostic::error(phrase!("a post shows its figures in one format of image"))
                .hint(phrase!("give `-f svg` or `-f png`")))
        }
        _ => Err(Diagnostic::error(phrase!("with --publish, -o names the folder of the images"))
            .hint(phrase!("name a folder, or leave -o out to have them beside the post"))),
    }
}

pub fn check_post(post: &Path, notes: &Path, tasks: &[Task]) -> Result<()> {
    let mut read = tasks.iter().flat_map(|task| &task.read).map(AsRef::as_ref).chain([notes]);
    let has_blocks = || Notes::load_in(&System, post).is_ok_and(|other| !other.blocks().is_empty());
    let name = post.display().to_string();
    let error = if read.any(|input| outputs::would_replace(post, input)) {
        phrase!("the post would write over {name}, which is an input", name)
    } else if post.is_file() && has_blocks() {
        phrase!("the post would write over {name}, which has `gamegraph` blocks of its own", name)
    } else {
        return Ok(());
    };
    Err(Diagnostic::error(error).hint(phrase!("give --publish another name or folder")))
}

/// Hexo, Jekyll and Hugo serve a post from another address than its file's, unless it is a bundle of Hugo's.
pub fn unreachable_images(args: &Args, post: &Path) -> Option<Diagnostic> {
    let is_bundle = post.file_stem().is_some_and(|stem| stem.to_string_lossy().contains("index"));
    let is_of_site = |folder: &Path| {
        let has_config = || {
            ["hugo.toml", "hugo.yaml", "config.toml"].iter().any(|file| folder.with_file_name(file).is_file())
        };
        folder.ends_with("_posts") || (folder.ends_with("content") && !is_bundle && has_config())
    };
    let warning =
        Diagnostic::warning(phrase!("a blog moves its posts, so links that start from this one will break"));
    let hint = phrase!(
        "add `--link-prefix /images/`, with `-o source/images` for Hexo or `-o static/images` for Hugo"
    );
    (args.link_prefix.is_none() && paths::real(post).ancestors().any(is_of_site)).then(|| warning.hint(hint))
}
