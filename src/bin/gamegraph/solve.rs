//! `gamegraph solve`: who wins, and how.

use std::path::PathBuf;

use crate::exit::Exit;
use crate::options::{DataArgs, ExpandArg, GameArgs};
use crate::{Result, console, voice};

/// The most moves of best play that are listed for people.
const BEST_PLAY: usize = 20;

/// Say who wins, with the winning moves and a line of best play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph solve nim -p 'start=[3,4,5]'
  gamegraph solve kayles -p n=2000 --json
  gamegraph solve domineering -p height=2 --value")]
pub struct Args {
    /// A YAML spec, a graph file, a built-in game, or - for standard input
    spec: PathBuf,
    /// Also give the start's value in Conway's sense, with its temperature, mean and class
    #[arg(long)]
    value: bool,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    method: ExpandArg,

    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let format = args.data.format();
    let best_play = if format.is_some() { 0 } else { BEST_PLAY };
    let summary = args.game.with_job(&args.spec, |job| {
        let value = args.value.then(|| job.value()).transpose()?;
        let mut summary = job.summary(args.method.method(), best_play)?;
        summary.facts.value = value.or(summary.facts.value);
        Ok(summary)
    })?;
    match format {
        Some(format) => console::print_data(&summary.to_json(), format)?,
        None => console::print(&summary.to_text(voice::current()))?,
    }
    Ok(Exit::Done)
}
