//! `gamegraph solve`: who wins, and how.

use std::path::PathBuf;

use crate::Result;
use crate::exit::Exit;
use crate::options::{DataArgs, ExpandArg, GameArgs};
use crate::terminal::Terminal;
use gamegraph::api::{Command, Solve};

/// Say who wins, with the winning moves and a line of best play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph solve nim -p 'start=[3,4,5]'
  gamegraph solve kayles -p n=2000 --json
  gamegraph solve kalah -p pits=4 -p seeds=3 --start-only
  gamegraph solve domineering -p height=2 --value")]
pub struct Args {
    /// A YAML spec, a graph file, a built-in game, or - for standard input
    spec: PathBuf,
    /// Also give the start's value in Conway's sense, with its temperature, mean and class
    #[arg(long)]
    value: bool,
    /// Search for just the start's outcome or margin, and one move that keeps it. This reaches far larger games
    #[arg(long, conflicts_with_all = ["value", "expand"])]
    start_only: bool,
    /// With --start-only, also find the start's Grundy value
    #[arg(long)]
    grundy: bool,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    method: ExpandArg,

    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut solve = Solve::default();
    solve.value = args.value;
    solve.start_only = args.start_only;
    solve.grundy = args.grundy;
    solve.expand = args.method.expand;
    Terminal::new(&args.game).answer(Command::Solve(solve), &args.spec, args.data.format())
}
