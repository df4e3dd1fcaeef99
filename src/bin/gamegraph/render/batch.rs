//! Draws the specs of a batch on all cores, and reports on each as soon as those before it are done.

use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::args::Args;
use super::destination::Destination;
use super::plan::{File, Order, Task};
use crate::exit::Exit;
use crate::figures::{self, Rendering};
use crate::{Result, console, language, outputs, paths};
use gamegraph::api::{Drawing, Drawn};
use gamegraph::words::{Lang, Phrase};
use gamegraph::{Argument, Diagnostic, Format, phrase};

/// How many of a spec's files its line of status names.
const NAMED_FILES: usize = 2;
/// The formats that notes can link to, with those that they show best first.
const LINKED_FORMATS: [Format; 4] = [Format::Svg, Format::Png, Format::Html, Format::Pdf];

/// What every spec of one command is drawn with.
pub struct Batch<'a> {
    pub args: &'a Args,
    pub destination: Destination,
    pub settings: Vec<Argument>,
}

pub struct Made {
    pub file: File,
    pub bytes: Vec<u8>,
    /// What it shows, in words.
    pub title: String,
}

impl Made {
    /// The one file, or one for each of its frames.
    fn each(file: &File, drawn: Drawn) -> impl Iterator<Item = Made> {
        drawn.files.into_iter().zip(drawn.titles).zip(1..).map(move |((bytes, title), number)| Made {
            file: if file.has_frames { file.frame(number) } else { file.clone() },
            bytes,
            title,
        })
    }
}

/// What came of making, or checking, some files.
#[derive(Default)]
pub struct Delivery {
    lines: Vec<Phrase>,
    /// That of the spec that they are about.
    lang: Option<Lang>,
    /// The Markdown that shows the figures of a block.
    links: Vec<String>,
    stale: bool,
}

impl Delivery {
    /// Prints what happened, and gives its status.
    pub fn report(result: Result<Self>) -> Exit {
        let printed = result.and_then(|delivery| {
            let lang = language::of(delivery.lang);
            delivery.lines.iter().for_each(|line| console::status_in(lang, line));
            console::print(&delivery.links.join("\n")).map(|()| delivery.stale)
        });
        match printed {
            Ok(false) => Exit::Done,
            Ok(true) => Exit::CheckFailed,
            Err(error) => Exit::report(&error),
        }
    }
}

impl Batch<'_> {
    /// The status of each task, in order.
    pub fn draw(&self, tasks: &[&Task]) -> Vec<Exit> {
        let queue = Mutex::new((Vec::new(), BTreeMap::new()));
        // The bridge starts tasks in order, where an indexed iterator would start one core halfway down.
        tasks.iter().enumerate().par_bridge().for_each(|(index, task)| {
            let mut warnings = Vec::new();
            let result = task.order.as_ref().map_err(Clone::clone).and_then(|order| {
                self.finish(order, &mut warnings).map_err(|error| error.in_lang(order.spec.lang()))
            });
            let (exits, waiting) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
            waiting.insert(index, (warnings, result));
            while let Some((warnings, result)) = waiting.remove(&exits.len()) {
                warnings.iter().for_each(console::show);
                let least = if warnings.iter().any(Diagnostic::is_limit) { Exit::Limit } else { Exit::Done };
                exits.push(Delivery::report(result).max(least));
            }
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).0
    }

    /// Prints the totals, if there is more than one spec.
    pub fn summarise(&self, exits: &[Exit]) {
        let count = |wanted: &[Exit]| exits.iter().filter(|exit| wanted.contains(exit)).count();
        let done = match self.args.check {
            true => phrase!(
                "{current} up to date, {stale} stale",
                current = count(&[Exit::Done]),
                stale = count(&[Exit::CheckFailed])
            ),
            false => phrase!("{count} drawn", count = count(&[Exit::Done])),
        };
        if exits.len() > 1 {
            let failed = count(&[Exit::BadInput, Exit::Limit]);
            console::status(&phrase!(
                "{specs} specs: {done}, {failed} failed",
                specs = exits.len(),
                done,
                failed
            ));
        }
    }

    /// Draws an order's files, and writes none.
    pub fn make(&self, order: &Order, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Made>> {
        let Order { input, spec, .. } = order;
        let drawings = order.files.iter().map(|file| self.drawing(file)).collect();
        let Rendering { files, warnings: found } =
            figures::draw(&self.args.game, spec, &self.args.settings, drawings);
        // In a batch, a message must say which spec it is about.
        let own = input.block().map_or(&*input.name, |(_, block)| block.span().file());
        let named = |message: Diagnostic| match message.span().is_some_and(|span| span.file() == own) {
            true => message.in_lang(spec.lang()),
            false => message.note(phrase!("in {input}", input = &input.name)).in_lang(spec.lang()),
        };
        warnings.extend(found.into_iter().map(named));
        Ok(order
            .files
            .iter()
            .zip(files.map_err(named)?)
            .flat_map(|(file, drawn)| Made::each(file, drawn))
            .collect())
    }

    fn finish(&self, order: &Order, warnings: &mut Vec<Diagnostic>) -> Result<Delivery> {
        let contents = self.make(order, warnings)?;
        match self.destination {
            Destination::StandardOutput(Format::Png | Format::Pdf) if std::io::stdout().is_terminal() => {
                Err(Diagnostic::error(phrase!("this format is binary, and standard output is a terminal"))
                    .hint(phrase!("name a file with -o, or redirect the output")))
            }
            Destination::StandardOutput(_) if contents.len() > 1 => Err(Diagnostic::error(phrase!(
                "`frames: separate` makes several files, and standard output is one"
            ))
            .hint(phrase!("give -o a folder or a file's name, or use `frames: sheet`"))),
            Destination::StandardOutput(_) => {
                console::print_bytes(&contents[0].bytes).map(|()| Delivery::default())
            }
            _ => {
                let delivery = self.deliver_figures(order, &contents)?;
                let links = if self.args.check { Vec::new() } else { links(order, &contents) };
                Ok(Delivery { links, lang: order.spec.lang(), ..delivery })
            }
        }
    }

    /// Whether its pages are listed in one more.
    pub fn has_index(&self) -> bool {
        self.args.has_folder()
            && matches!(&self.destination, Destination::Folder(formats) if formats.contains(&Format::Html))
    }

    pub fn index(&self) -> PathBuf {
        self.args.out().join("index.html")
    }

    fn drawing(&self, file: &File) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.figure.clone_from(&file.figure);
        drawing.format = file.format;
        drawing.frames = Some(file.has_frames);
        drawing.index =
            (file.format == Format::Html && self.has_index()).then(|| paths::url(&file.path, &self.index()));
        drawing
    }

    pub fn deliver_figures(&self, order: &Order, made: &[Made]) -> Result<Delivery> {
        let files = Vec::from_iter(made.iter().map(|made| (made.file.path.as_path(), &made.bytes[..])));
        self.deliver(&order.input.name, &files)
    }

    /// Writes the files that differ, so that the others keep their modification time; or with `--check`, names
    /// them. `name` is what they are made from.
    pub fn deliver(&self, name: &str, files: &[(&Path, &[u8])]) -> Result<Delivery> {
        let stale: Vec<_> = files.iter().filter(|(path, bytes)| !outputs::is_current(path, bytes)).collect();
        if self.args.check {
            let line = |path: &Path| match path.exists() {
                true => phrase!("stale: {path} (from {name})", path = path.display().to_string(), name),
                false => phrase!("missing: {path} (from {name})", path = path.display().to_string(), name),
            };
            let lines = stale.iter().map(|(path, _)| line(path)).collect();
            return Ok(Delivery { lines, stale: !stale.is_empty(), ..Delivery::default() });
        }
        for (path, bytes) in &stale {
            // Said at once, as the next file may fail.
            outputs::write(path, bytes)?.iter().for_each(console::status);
        }
        let paths =
            Vec::from_iter(files.iter().take(NAMED_FILES).map(|(path, _)| path.display().to_string()));
        let mut line = Phrase::from(format!("{name} -> {}", paths.join(", ")));
        if files.len() > NAMED_FILES {
            line = phrase!("{line}, and {more} more", line, more = files.len() - NAMED_FILES);
        }
        if stale.is_empty() {
            line = phrase!("{line} (unchanged)", line);
        }
        Ok(Delivery { lines: vec![line], ..Delivery::default() })
    }
}

/// For each figure or frame of a Markdown block, a link to the file that notes show best.
fn links(order: &Order, made: &[Made]) -> Vec<String> {
    let Some((notes, _)) = order.input.block() else { return Vec::new() };
    let link = |Made { file, .. }: &Made| {
        let text = match &file.figure {
            Some(name) => format!("{}: {name}", order.spec.name()),
            None => order.spec.name().to_owned(),
        };
        paths::link(&text, &paths::url(notes, &file.path), matches!(file.format, Format::Svg | Format::Png))
    };
    let mut links = Vec::new();
    for own in made.chunk_by(|a, b| a.file.figure == b.file.figure) {
        let best =
            LINKED_FORMATS.into_iter().find(|&format| own.iter().any(|made| made.file.format == format));
        links.extend(own.iter().filter(|made| Some(made.file.format) == best).map(link));
    }
    links
}
