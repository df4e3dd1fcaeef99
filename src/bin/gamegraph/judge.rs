//! `gamegraph judge`: answers a contest problem's input.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::exit::Exit;
use crate::inputs::Input;
use crate::options::{self, GameArgs};
use crate::{Result, console, progress};
use gamegraph::judge::Judge;
use gamegraph::{Diagnostic, Limits, phrase};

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
    let judge = load(&args.spec, &args.game, Limits::default())?;
    let input = std::io::stdin();
    if input.is_terminal() {
        console::status(&phrase!("paste the input, and end it with Ctrl-D (on Windows, Ctrl-Z and Enter)"));
    } else {
        progress::follow(judge.progress());
    }
    let answers = judge.answer("<stdin>", input.lock())?;
    judge.warnings().iter().for_each(console::show);
    if answers.tests.iter().any(Result::is_ok) {
        let lines = answers.tests.iter().flat_map(|test| [test.as_deref().unwrap_or("?"), "\n"]);
        console::print(&String::from_iter(lines))?;
    }
    Ok(answers.tests.iter().find_map(|test| test.as_ref().err()).map_or(Exit::Done, Exit::report))
}

/// Reads a spec with a `judge`, and prints its warnings. The flags replace some of these limits.
pub fn load(path: &Path, game: &GameArgs, limits: Limits) -> Result<Judge> {
    let spec = game.apply(game.load_alone(&Input::single(path, &game.files())?)?)?;
    spec.warnings().iter().for_each(console::show);
    let judge = Judge::in_world(Arc::new(game.files()), spec, &game.limits(limits))?;
    match options::arguments("-p", &game.params)?.iter().find(|argument| judge.reads(argument.name())) {
        Some(argument) => Err(Diagnostic::error(phrase!("each test sets this parameter"))
            .at(argument.name_span())
            .hint(phrase!("change its range under `judge`"))),
        None => Ok(judge),
    }
}
