//! `gamegraph explain`: why a position wins or loses, and why a move is legal or not.

use std::path::PathBuf;

use crate::Result;
use crate::exit::Exit;
use crate::options::GameArgs;
use crate::terminal::Terminal;
use gamegraph::api::{Command, Explain};

/// Say why a position wins or loses, or why a move is not allowed
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph explain bash --at stones=7
  gamegraph explain kayles --at parts=3,4,6
  gamegraph explain nim --at heaps=1,2,3 --to heaps=0,1,3")]
pub struct Args {
    /// A YAML spec, a graph file, a built-in game, or - for standard input
    spec: PathBuf,
    /// The position: a variable, an element such as heaps[0], or `parts`; the rest are as at the start
    #[arg(long, value_name = "VARIABLE=VALUE")]
    at: Vec<String>,
    /// Ask about the move to this position; the rest are as before the move
    #[arg(long, value_name = "VARIABLE=VALUE")]
    to: Vec<String>,
    /// Work out the position's value from its options, however large the game
    #[arg(long)]
    value: bool,

    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut explain = Explain::default();
    explain.at.clone_from(&args.at);
    explain.to.clone_from(&args.to);
    explain.value = args.value;
    Terminal::new(&args.game).answer(Command::Explain(explain), &args.spec, None)
}
