//! `gamegraph judge`: answers a contest problem's input.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::exit::Exit;
use crate::options::GameArgs;
use crate::terminal::Terminal;
use gamegraph::api::Command;
use gamegraph::{Diagnostic, phrase};

/// Answer a contest problem's input, read from standard input, by the rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph judge problem.yaml < sample.txt")]
pub struct Args {
    /// A YAML spec with a `judge`
    spec: PathBuf,

    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    if args.spec == Path::new("-") {
        let error = Diagnostic::error(phrase!("standard input holds the problem's input, and not the spec"));
        return Err(error.hint(phrase!("save the spec in a file")));
    }
    let mut terminal = Terminal::new(&args.game);
    terminal.shows_progress = !std::io::stdin().is_terminal();
    terminal.answer(Command::Judge {}, &args.spec, None)
}
