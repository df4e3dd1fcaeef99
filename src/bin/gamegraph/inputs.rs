//! Turns the arguments of a command into specs: files, folders, Markdown blocks, standard input and
//! built-in games.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{Files, read_at_most};
use crate::paths::has_extension;
use crate::{Result, console};
use gamegraph::words::io_reason;
use gamegraph::{Block, Builtin, Diagnostic, Limits, Notes, Spec, World, phrase};

const SPEC_EXTENSIONS: [&str; 2] = ["yaml", "yml"];
pub const NOTES_EXTENSIONS: [&str; 8] = ["md", "markdown", "mdx", "qmd", "rmd", "mdown", "mkd", "mkdn"];
/// Notes that are not read, and what opens a block of code in them.
const OTHER_NOTES: [&str; 8] = ["ipynb", "typ", "rst", "org", "adoc", "asciidoc", "txt", "text"];
const OTHER_FENCES: [&str; 7] = ["```", "```{", "~~~", "code::", "code-block::", "#+begin_src", "[source,"];

#[derive(Clone)]
enum Place {
    File(PathBuf),
    /// In this Markdown file.
    Block(PathBuf, Block),
    StandardInput,
    Builtin(&'static str),
}

/// A spec that has been found, and not yet read.
#[derive(Clone)]
pub struct Input {
    place: Place,
    /// What messages call it.
    pub name: String,
    /// Where its figures go under the output folder, without their extension.
    pub stem: PathBuf,
}

/// What some arguments name.
#[derive(Default)]
pub struct Found {
    pub inputs: Vec<Result<Input>>,
    /// A warning for each fence that names us and is not read.
    pub fences: Vec<Diagnostic>,
}

impl Input {
    fn file(path: &Path, folder: &Path) -> Self {
        let stem = folder.join(path.file_stem().unwrap_or_default());
        Self { place: Place::File(path.to_owned()), name: path.display().to_string(), stem }
    }

    /// The blocks of a Markdown file, which may have none. `fences` gets a warning for each that is not read.
    fn blocks(
        path: &Path,
        folder: &Path,
        files: &Files,
        fences: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Result<Self>>> {
        let notes = Notes::load_in(files, path)?;
        fences.extend_from_slice(notes.skipped());
        let stem = Self::file(path, folder).stem;
        Ok(Self::each_block(&notes, path, &stem))
    }

    fn each_block(notes: &Notes, path: &Path, stem: &Path) -> Vec<Result<Self>> {
        let input = |block: Block| {
            let name = format!("{}#{}", path.display(), block.name());
            let mut stem = stem.to_owned();
            stem.as_mut_os_string().push(format!(".{}", block.name()));
            Self { place: Place::Block(path.to_owned(), block), name, stem }
        };
        notes.blocks().into_iter().map(|block| block.map(input)).collect()
    }

    /// The blocks of the notes at `path`, which must have some. The names of their figures start with `stem`.
    pub fn of_notes(notes: &Notes, path: &Path, stem: &Path) -> Vec<Result<Self>> {
        let blocks = Self::each_block(notes, path, stem);
        if blocks.is_empty() { vec![Err(no_block(path))] } else { blocks }
    }

    /// The blocks of a Markdown file that was asked for by name, or the one that `notes.md#NAME` names.
    fn named_blocks(
        argument: &Path,
        files: &Files,
        fences: &mut Vec<Diagnostic>,
    ) -> Option<Vec<Result<Self>>> {
        let is_notes = |path: &Path| has_extension(path, NOTES_EXTENSIONS) && path.is_file();
        let (path, wanted) = match argument.to_str().and_then(|text| text.rsplit_once('#')) {
            Some((path, name)) if !argument.exists() => (Path::new(path), Some(name)),
            _ => (argument, None),
        };
        if !is_notes(path) {
            return None;
        }
        let mut skipped = Vec::new();
        let blocks =
            Self::blocks(path, Path::new(""), files, &mut skipped).unwrap_or_else(|error| vec![Err(error)]);
        fences.extend(skipped.into_iter().filter(|_| wanted.is_none()));
        let names: Vec<&str> = blocks
            .iter()
            .flatten()
            .filter_map(|input| input.block().map(|(_, block)| block.name()))
            .collect();

        Some(match wanted {
            _ if blocks.is_empty() => vec![Err(no_block(path))],
            Some(name) if !names.is_empty() => {
                let found = blocks.iter().flatten().zip(&names).find(|(_, other)| **other == name);
                let unknown = || {
                    Diagnostic::error(phrase!(
                        "there is no block `{name}` in {path}",
                        name,
                        path = path.display().to_string()
                    ))
                    .suggest(name, &names)
                };
                vec![found.map(|(input, _)| input.clone()).ok_or_else(unknown)]
            }
            _ => blocks,
        })
    }

    /// The Markdown file and the block, if it is one.
    pub fn block(&self) -> Option<(&Path, &Block)> {
        match &self.place {
            Place::Block(path, block) => Some((path, block)),
            _ => None,
        }
    }

    /// A file, a block of a Markdown file, `-`, or a built-in game's name.
    pub fn single(path: &Path, files: &Files) -> Result<Self> {
        let name = path.display().to_string();
        if name == "-" {
            return Ok(Self {
                place: Place::StandardInput,
                name: "<stdin>".to_owned(),
                stem: "stdin".into(),
            });
        }
        let mut fences = Vec::new();
        if let Some(mut blocks) = Self::named_blocks(path, files, &mut fences) {
            fences.iter().for_each(console::show);
            let (count, first) = (blocks.len(), blocks.swap_remove(0)?);
            if count == 1 {
                return Ok(first);
            }
            let error = phrase!("{name} has {count} blocks, and this command takes one spec", name, count);
            return Err(Diagnostic::error(error).hint(phrase!("name one, as in {block}", block = first.name)));
        }
        if path.exists() && !path.is_dir() {
            return Ok(Self::file(path, Path::new("")));
        }
        if let Ok(game) = Builtin::named(&name) {
            return Ok(Self { place: Place::Builtin(game.name), name, stem: game.name.into() });
        }
        if path.is_dir() {
            return Err(Diagnostic::error(phrase!(
                "{name} is a folder, and this command takes one spec",
                name
            ))
            .hint(phrase!("name a file in it")));
        }
        let error =
            Diagnostic::error(phrase!("there is no file {name}, and no built-in game of that name", name));
        let near = SPEC_EXTENSIONS
            .map(|extension| path.with_extension(extension))
            .into_iter()
            .find(|near| near.is_file());
        Err(error.hint(match near {
            Some(near) => phrase!("did you mean {path}?", path = near.display().to_string()),
            None => Builtin::hint(&path.file_stem().unwrap_or_default().to_string_lossy()),
        }))
    }

    /// Every spec that the arguments name, in order, with folders searched in depth but for `skipped`.
    pub fn all(paths: &[PathBuf], skipped: Option<&Path>, files: &Files) -> Found {
        let mut found = Found::default();
        let skipped = skipped.and_then(|path| path.canonicalize().ok());
        for path in paths {
            if !path.is_dir() {
                let blocks = Self::named_blocks(path, files, &mut found.fences);
                found.inputs.extend(blocks.unwrap_or_else(|| vec![Self::single(path, files)]));
                continue;
            }
            let before = found.inputs.len();
            search(path, Path::new(""), skipped.as_deref(), files, &mut HashSet::new(), &mut found);
            if found.inputs.len() == before {
                let error = Diagnostic::error(phrase!(
                    "there is no spec in {path}",
                    path = path.display().to_string()
                ));
                let hint = phrase!(
                    "a spec is a .yaml or .yml file, or a `gamegraph` block in Markdown; name a graph file by itself"
                );
                found.inputs.push(Err(error.hint(hint)));
            }
        }
        found
    }

    pub fn load(&self, world: &dyn World) -> Result<Spec> {
        match &self.place {
            Place::File(path) => Spec::load_in(world, path),
            Place::Block(_, block) => block.load_in(world),
            Place::Builtin(name) => Spec::builtin(name),
            Place::StandardInput => Spec::read_in(world, "stdin", std::io::stdin()),
        }
    }
}

fn no_block(path: &Path) -> Diagnostic {
    Diagnostic::error(phrase!("there is no `gamegraph` block in {path}", path = path.display().to_string()))
        .hint(phrase!("put a spec between a line ```gamegraph NAME and a line ```"))
}

/// `entered` holds the real path of each folder, so that a loop of symbolic links ends.
fn search(
    folder: &Path,
    below: &Path,
    skipped: Option<&Path>,
    files: &Files,
    entered: &mut HashSet<PathBuf>,
    found: &mut Found,
) {
    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    if (Some(real.as_path()) == skipped && !entered.is_empty()) || !entered.insert(real) {
        return;
    }
    let mut paths = match fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>())
    {
        Ok(paths) => paths,
        Err(error) => {
            return found.inputs.push(Err(Diagnostic::error(phrase!(
                "cannot read the folder {path}: {error}",
                path = folder.display().to_string(),
                error = io_reason(&error)
            ))));
        }
    };
    // Links come last, so that a folder is known by its own name and not by a link to it.
    paths.sort_by_key(|path| (path.is_symlink(), path.clone()));
    for path in paths {
        let name = path.file_name().unwrap_or_default();
        if name.to_string_lossy().starts_with('.') {
            continue;
        } else if path.is_dir() {
            search(&path, &below.join(name), skipped, files, entered, found);
        } else if has_extension(&path, SPEC_EXTENSIONS) && (path.is_file() || !path.exists()) {
            found.inputs.push(Ok(Input::file(&path, below)));
        } else if has_extension(&path, NOTES_EXTENSIONS) && path.is_file() {
            match Input::blocks(&path, below, files, &mut found.fences) {
                Ok(blocks) => found.inputs.extend(blocks),
                // Notes that are not text are no concern of ours, unless they seem to have a block.
                Err(error) => found.inputs.extend(
                    rough_text(&path).is_none_or(|text| text.contains(Notes::LANGUAGE)).then_some(Err(error)),
                ),
            }
        } else if has_extension(&path, OTHER_NOTES) && path.is_file() {
            found.fences.extend(unread_block(&path));
        }
    }
}

/// The ASCII of a file in any encoding, in lower case.
fn rough_text(path: &Path) -> Option<String> {
    let bytes = read_at_most(path, Limits::FILE_BYTES).ok()?;
    Some(String::from_utf8_lossy(&bytes).replace('\0', "").to_ascii_lowercase())
}

/// A warning if notes that are not Markdown have a block that names us.
fn unread_block(path: &Path) -> Option<Diagnostic> {
    let text = rough_text(path)?;
    let (at, _) = text.match_indices(Notes::LANGUAGE).find(|&(at, _)| {
        OTHER_FENCES.iter().any(|fence| text[..at].trim_end_matches(' ').ends_with(fence))
    })?;
    let place = format!("{}:{}", path.display(), text[..at].matches('\n').count() + 1);
    let warning = Diagnostic::warning(phrase!(
        "{place} has a `gamegraph` block, and only Markdown notes are read",
        place
    ));
    Some(warning.hint(phrase!("put the spec in a .yaml file, or in Markdown")))
}
