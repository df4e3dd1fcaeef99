//! `gamegraph pandoc`: prints the filter for Pandoc and Quarto, and answers it.

use crate::exit::Exit;
use crate::options::GameArgs;
use crate::{Result, console, figures};
use gamegraph::api::Piece;
use gamegraph::{Diagnostic, phrase};

const FILTER: &str = include_str!("../../../hosts/pandoc/gamegraph.lua");

/// Print a filter that draws the `gamegraph` blocks of a document, for Pandoc and Quarto
#[derive(clap::Args)]
#[command(after_help = "Example:
  gamegraph pandoc > gamegraph.lua
  pandoc notes.md --lua-filter gamegraph.lua -o notes.docx")]
pub struct Args {
    /// Draw the Markdown that the filter sends on standard input
    #[arg(long, hide = true)]
    answer: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    if !args.answer {
        return console::print_bytes(FILTER.as_bytes()).map(|()| Exit::Done);
    }
    let markdown = serde_json::from_reader(std::io::stdin().lock()).map_err(|error| {
        Diagnostic::error(phrase!("the filter's request cannot be read: {error}", error = error.to_string()))
            .hint(phrase!("write the filter anew with `gamegraph pandoc > gamegraph.lua`"))
    })?;
    let answers =
        figures::of_markdown(&GameArgs::default(), markdown)?.into_iter().filter_map(|piece| match piece {
            Piece::Block(block) => Some(block.answer.map(|answer| answer.to_json(block.lang.into()))),
            Piece::Text(_) => None,
        });
    console::print_json(&Diagnostic::all(answers)?.into()).map(|()| Exit::Done)
}
