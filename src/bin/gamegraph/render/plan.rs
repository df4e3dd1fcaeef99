//! Reads the specs of a batch and names their files, before anything is drawn or written.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::args::Args;
use super::destination::Destination;
use crate::inputs::Input;

use crate::{Result, figures, language, options, paths};
use gamegraph::words::Lang;
use gamegraph::{Argument, Diagnostic, Format, Spec, phrase};

/// One spec of a batch, whether or not it could be read.
pub struct Task {
    /// None for an argument that names no spec.
    pub input: Option<Input>,
    /// Each file that it tried to read.
    pub read: Vec<PathBuf>,
    pub order: Result<Order>,
}

impl Task {
    fn lang(&self) -> Option<Lang> {
        options::lang_of(self.order.as_ref().map(|order| &order.spec))
    }
}

/// A spec that has been read, and the files to make of it.
pub struct Order {
    pub input: Input,
    pub spec: Spec,
    pub files: Vec<File>,
}

#[derive(Clone)]
pub struct File {
    pub path: PathBuf,
    /// The name of one of the spec's `figures`, or `None` for its main figure.
    pub figure: Option<String>,
    pub format: Format,
    /// It stands for a numbered file for each frame.
    pub has_frames: bool,
}

impl File {
    /// `stem.name.1.svg`, for the first frame.
    pub fn frame(&self, number: usize) -> File {
        let extension = self.path.extension().unwrap_or_default().to_string_lossy();
        File {
            path: self.path.with_extension(format!("{number}.{extension}")),
            has_frames: false,
            ..self.clone()
        }
    }
}

/// The path of the file that this would be a frame of.
pub fn without_frame(path: &Path) -> Option<PathBuf> {
    let stem = path.with_extension("");
    stem.extension()?.to_str()?.parse::<usize>().ok()?;
    Some(stem.with_extension(path.extension()?))
}

/// If all the specs have one language, the command goes on in it.
pub fn plan(
    inputs: &[Result<Input>],
    args: &Args,
    destination: &Destination,
    settings: &[Argument],
) -> Result<Vec<Task>> {
    if inputs.len() > 1 && !matches!(destination, Destination::Folder(_)) {
        let (out, specs) = (args.out().display().to_string(), inputs.len());
        let error = Diagnostic::error(phrase!(
            "`-o {out}` takes one figure, and there are {specs} specs",
            out,
            specs
        ));
        return Err(error.hint(phrase!("name one spec, or give -o a folder")));
    }
    let task = |input: &Result<Input>| {
        let (spec, read) = input
            .as_ref()
            .map_or_else(|error| (Err(error.clone()), Vec::new()), |input| args.game.load(input));
        let order = input.clone().and_then(|input| order(input, spec?, args, destination, settings));
        Task { input: input.clone().ok(), read, order }
    };
    let mut tasks: Vec<Task> = inputs.par_iter().map(task).collect();
    let first = tasks.first().and_then(Task::lang);
    language::follow(first.filter(|_| tasks.iter().all(|task| task.lang() == first)));
    if !matches!(destination, Destination::StandardOutput(_)) {
        refuse_clashes(&mut tasks);
    }
    Ok(tasks)
}

/// The [`paths::identity`] of each file that the batch reads.
pub fn sources(tasks: &[Task]) -> HashSet<String> {
    tasks.iter().flat_map(|task| &task.read).map(|path| paths::identity(path)).collect()
}

fn order(
    input: Input,
    spec: Spec,
    args: &Args,
    destination: &Destination,
    settings: &[Argument],
) -> Result<Order> {
    let lang = spec.lang();
    let names: Vec<&str> = spec.figure_names().collect();
    let chosen = args.figure.as_deref();
    if let Some(name) = chosen.filter(|name| !names.contains(name)) {
        let error = Diagnostic::error(phrase!(
            "{game} has no figure `{name}` under `figures`",
            game = &input.name,
            name
        ));
        return Err(error.suggest(name, &names).in_lang(lang));
    }
    // A wrong setting is reported when the figure is drawn.
    let file = |path: PathBuf, figure: Option<&str>, format: Format| File {
        path,
        figure: figure.map(str::to_owned),
        format,
        has_frames: figures::settings(&spec, figure, settings)
            .is_ok_and(|own| own.has_separate_frames(format)),
    };
    let mut files = Vec::new();
    match destination {
        Destination::File(format) | Destination::StandardOutput(format) => {
            files.push(file(args.out().to_owned(), chosen, *format))
        }
        Destination::Folder(formats) => {
            let figures = [None].into_iter().chain(names.iter().copied().map(Some));
            for figure in figures.filter(|&figure| chosen.is_none() || figure == chosen) {
                // JSON is the whole graph, the same for every figure.
                for &format in formats.iter().filter(|&&format| format != Format::Json || figure == chosen) {
                    let mut path = args.out().join(&input.stem).into_os_string();
                    figure.into_iter().chain([format.name()]).for_each(|part| path.push(format!(".{part}")));
                    files.push(file(path.into(), figure, format));
                }
            }
        }
    }
    Ok(Order { input, spec, files })
}

/// Fails each order that would write over a file that was read, or to the same file as another.
fn refuse_clashes(tasks: &mut [Task]) {
    let mut writers: HashMap<String, (usize, &str)> = HashMap::new();
    let mut clashes = Vec::new();
    let files = || tasks.iter().flat_map(|task| &task.order).flat_map(|order| &order.files);
    let framed = HashSet::<String>::from_iter(
        files().filter(|file| file.has_frames).map(|file| paths::identity(&file.path)),
    );
    // A file with the name of another's frame clashes with that other.
    let claimed = |path: &Path| {
        let whole = without_frame(path).map(|whole| paths::identity(&whole));
        whole.filter(|whole| framed.contains(whole)).unwrap_or_else(|| paths::identity(path))
    };
    let read =
        HashSet::<String>::from_iter(tasks.iter().flat_map(|task| &task.read).map(|path| claimed(path)));
    for (index, order) in
        tasks.iter().enumerate().filter_map(|(index, task)| Some((index, task.order.as_ref().ok()?)))
    {
        for file in &order.files {
            let (identity, path) = (claimed(&file.path), file.path.display().to_string());
            if read.contains(&identity) {
                let error = Diagnostic::error(phrase!(
                    "{spec} would write over {path}, which is an input",
                    spec = &order.input.name,
                    path
                ));
                clashes.push((
                    index,
                    error.hint(phrase!("choose another folder with -o, or leave that format out with -f")),
                ));
            } else if let Some((first, other)) = writers.insert(identity, (index, &order.input.name)) {
                let error = Diagnostic::error(phrase!(
                    "{other} and {spec} would both write {path}",
                    other,
                    spec = &order.input.name,
                    path
                ));
                let error = error.hint(phrase!("rename one of them, or render them to different folders"));
                clashes.extend([(first, error.clone()), (index, error)]);
            }
        }
    }
    clashes
        .into_iter()
        .rev()
        .for_each(|(index, error)| tasks[index].order = Err(error.in_lang(tasks[index].lang())));
}
