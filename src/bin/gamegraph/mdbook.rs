//! `gamegraph mdbook`: an mdBook preprocessor that puts each block's figures in its place.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::exit::Exit;
use crate::options::{self, GameArgs};
use crate::{Result, console, figures};
use gamegraph::api::{Answer, Markdown, Piece};
use gamegraph::words::Phrase;
use gamegraph::{Diagnostic, Notes, phrase};

const AFTER_LINKS: &str = "`after = [\"links\"]`";

/// Draw the `gamegraph` blocks of an mdBook, as its preprocessor
#[derive(clap::Args)]
#[command(after_help = "Example, in book.toml:
  [preprocessor.gamegraph]
  command = \"gamegraph mdbook --set lang=zh\"
  after = [\"links\"]")]
pub struct Args {
    #[command(subcommand)]
    question: Option<Question>,
    /// Override a figure setting in every block, as in --set theme=dark
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(clap::Subcommand)]
enum Question {
    /// Exit with 0 if this renderer can show the figures, and else with 1
    #[command(after_help = "Example:
  gamegraph mdbook supports html")]
    Supports {
        /// The renderer's name
        renderer: String,
    },
}

struct Book<'a> {
    args: &'a Args,
    /// The folder of the chapters.
    folder: PathBuf,
    /// How many blocks are drawn so far. The print page holds every chapter, so ids count through the book.
    blocks: usize,
    /// Whether mdBook has been told to put included files in before it runs this command.
    is_after_links: bool,
    /// What came of each chapter so far.
    results: Vec<Result<()>>,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(Question::Supports { renderer }) = &args.question {
        return Ok(if renderer == "html" { Exit::Done } else { Exit::CheckFailed });
    }
    if std::io::stdin().is_terminal() {
        return Err(Diagnostic::error(phrase!("this command reads a book from mdBook, not from a terminal"))
            .hint(setup()));
    }
    options::settings(&args.settings)?;
    let (context, mut content): (Value, Value) =
        serde_json::from_reader(std::io::stdin().lock()).map_err(|error| {
            Diagnostic::error(phrase!(
                "standard input is not a book from mdBook: {error}",
                error = error.to_string()
            ))
            .hint(setup())
        })?;
    let root = Path::new(context["root"].as_str().unwrap_or(""));
    let root = std::env::current_dir().ok().and_then(|here| root.strip_prefix(here).ok()).unwrap_or(root);
    let folder = root.join(context["config"]["book"]["src"].as_str().unwrap_or("src"));

    let mut book = Book {
        args,
        folder,
        blocks: 0,
        is_after_links: is_after_links(&context["config"]["preprocessor"]),
        results: Vec::new(),
    };
    // mdBook 0.5 renamed `sections` to `items`.
    ["items", "sections"].into_iter().for_each(|key| book.chapters(content.get_mut(key)));
    Diagnostic::all(book.results)?;
    console::print_json(&content).map(|()| Exit::Done)
}

fn setup() -> Phrase {
    let lines = "`[preprocessor.gamegraph]`, `command = \"gamegraph mdbook\"`";
    phrase!("mdBook runs this command itself: add {lines} and {last} to book.toml", lines, last = AFTER_LINKS)
}

/// Unless told otherwise, mdBook runs its preprocessors in the order of their names.
fn is_after_links(preprocessors: &Value) -> bool {
    let lists = |table: &Value, key: &str, name: &str| {
        table[key].as_array().is_some_and(|names| names.contains(&name.into()))
    };
    let is_ours = |name: &str, table: &Value| {
        name == Notes::LANGUAGE
            || table["command"].as_str().is_some_and(|command| command.contains(Notes::LANGUAGE))
    };
    let mut ours =
        preprocessors.as_object().into_iter().flatten().filter(|(name, table)| is_ours(name, table));
    ours.any(|(name, table)| {
        name.as_str() > "links"
            || lists(table, "after", "links")
            || lists(&preprocessors["links"], "before", name)
    })
}

impl Book<'_> {
    /// The JSON reader bounds how deep chapters nest.
    fn chapters(&mut self, items: Option<&mut Value>) {
        let items = items.and_then(Value::as_array_mut).into_iter().flatten();
        for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
            let path = self.folder.join(chapter["source_path"].as_str().unwrap_or("chapter.md"));
            if let Some(Value::String(text)) = chapter.get_mut("content") {
                let result = self.chapter(&path, text);
                self.results.push(result);
            }
            self.chapters(chapter.get_mut("sub_items"));
        }
    }

    /// Puts figures in place of the blocks of a chapter.
    fn chapter(&mut self, path: &Path, text: &mut String) -> Result<()> {
        if !self.is_after_links && text.replace("\\{{", "").contains("{{#include") {
            let cause = phrase!(
                "{path} includes files, and any `gamegraph` block in them stays as code",
                path = path.display().to_string()
            );
            console::show(&Diagnostic::warning(cause).hint(phrase!(
                "add {line} under `[preprocessor.gamegraph]` in book.toml",
                line = AFTER_LINKS
            )));
        }
        let mut markdown = Markdown::default();
        markdown.text = std::mem::take(text);
        markdown.file = Some(path.to_owned());
        markdown.each.number = self.blocks;
        markdown.each.set.clone_from(&self.args.settings);
        let put = |piece: Piece| {
            match piece {
                Piece::Text(kept) => text.push_str(&kept),
                Piece::Block(response) => {
                    self.blocks += 1;
                    if let Answer::Embedded(figures) = response.answer? {
                        // A line that opens with a comment is an HTML block all by itself, where one that opens with
                        // `<figure>` would swallow the text under it.
                        text.extend(["<!-- gamegraph -->", &figures.html]);
                    }
                }
            }
            Ok(())
        };
        Diagnostic::all(figures::of_markdown(&self.args.game, markdown)?.into_iter().map(put)).map(drop)
    }
}
