//! `gamegraph stress`: looks for an input on which a solution is wrong.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::exit::Exit;
use crate::options::{self, DataArgs, GameArgs};
use crate::program::Program;
use crate::progress::Meter;
use crate::{Result, console, judge, voice};
use gamegraph::judge::{Plan, Reply, Solution, Stage};
use gamegraph::{Limits, phrase};

/// The default limits of one test's game, which are met in a fraction of a second.
const POSITIONS: usize = 200_000;
const MOVES: usize = 5_000_000;

/// Run a solution on random inputs, and give the smallest on which it is wrong
#[derive(clap::Args)]
#[command(
    after_help = "The limits are for the game of each test. Here they default to 200,000 positions and 5,000,000 moves.

Examples:
  gamegraph stress problem.yaml -- ./solution
  gamegraph stress problem.yaml --cases 2000 --seed 7 -- python3 solution.py"
)]
pub struct Args {
    /// A YAML spec with a `judge`, or - for standard input
    spec: PathBuf,
    /// The solution, and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// How many inputs to try
    #[arg(long, value_name = "N", value_parser = options::count, default_value_t = Plan::default().cases)]
    cases: usize,
    /// Draw other inputs; the same seed and number of cases give the same
    #[arg(long, value_name = "S", default_value_t = Plan::default().seed)]
    seed: u64,
    /// How long the solution may take on one input
    #[arg(long, value_name = "SECONDS", value_parser = options::duration, default_value = "3")]
    time_limit: Duration,
    /// Let YES pass for Yes
    #[arg(long)]
    ignore_case: bool,
    #[command(flatten)]
    data: DataArgs,

    #[command(flatten)]
    game: GameArgs,
}

struct Watched<'a> {
    program: Program<'a>,
    meter: Meter,
    cases: usize,
}

impl Solution for Watched<'_> {
    fn run(&mut self, input: &str) -> Result<Reply> {
        self.program.run(input)
    }

    fn progress(&mut self, stage: Stage) {
        let cases = self.cases;
        self.meter.show(match stage {
            Stage::Testing { done, skipped: 0 } => phrase!("{done} of {cases} cases", done, cases),
            Stage::Testing { done, skipped } => {
                phrase!("{done} of {cases} cases, {skipped} skipped", done, cases, skipped)
            }
            Stage::Shrinking { size } => phrase!("shrinking a failure of {size} item{s}", size),
            _ => return,
        });
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut limits = Limits::default();
    limits.positions = POSITIONS;
    limits.moves = MOVES;
    let judge = judge::load(&args.spec, &args.game, limits)?;
    let mut plan = Plan::default();
    plan.cases = args.cases;
    plan.seed = args.seed;
    plan.ignore_case = args.ignore_case;
    let program = Program { command: &args.command, time_limit: args.time_limit };
    let report = judge.stress(&plan, &mut Watched { program, meter: Meter::start(), cases: args.cases })?;
    judge.warnings().iter().for_each(console::show);
    match args.data.format() {
        Some(format) => console::print_data(&report.to_json(voice::current()), format)?,
        None => console::print(&report.to_text(voice::current()))?,
    }
    Ok(match &report.limit {
        _ if report.failure.is_some() => Exit::CheckFailed,
        Some(limit) if report.cases == 0 => Exit::report(limit),
        _ => Exit::Done,
    })
}
