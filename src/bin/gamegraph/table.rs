//! `gamegraph table`: values by one or two coordinates, and their period.

use std::path::PathBuf;

use crate::exit::Exit;
use crate::options::{ExpandArg, GameArgs};
use crate::terminal::Terminal;
use crate::{Result, console, voice};
use gamegraph::api::{Answer, Command, Table};
use gamegraph::{phrase, table};

/// Tabulate outcomes, Grundy values, margins or values, and find their period
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph table subtraction -p n=40
  gamegraph table nim -x 'heaps[0]' -y 'heaps[1]' --where 'heaps[2] == 0'
  gamegraph table nim --list lose --binary
  gamegraph table kayles --show 'grundy, pins % 12'
  gamegraph table fibonacci-nim -p n=2..30 -f md    solve the start for each n")]
pub struct Args {
    /// A YAML spec, a graph file, a built-in game, or - for standard input
    spec: PathBuf,
    /// The coordinate that runs across [default: the state's first number]
    #[arg(short, value_name = "EXPR", allow_hyphen_values = true)]
    x: Option<String>,
    /// The coordinate that runs down [default: the state's second number, if it has two]
    #[arg(short, value_name = "EXPR", allow_hyphen_values = true)]
    y: Option<String>,
    /// Only the positions where this holds
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true)]
    filter: Option<String>,
    /// What the cells hold: outcome, grundy, remoteness, margin, points, value, temperature, mean, class or any
    /// expression, with commas between [default: outcome, and with one coordinate also grundy; margin if there are points]
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    show: Vec<String>,
    /// List the positions where this holds, one to a line, as in --list lose
    #[arg(long, value_name = "EXPR", num_args = 0..=1)]
    list: Option<Option<String>>,
    /// Count the positions where this holds, or those of --list; with -x, for each of its values
    #[arg(long, value_name = "EXPR", num_args = 0..=1, conflicts_with = "show")]
    count: Option<Option<String>>,
    /// Write numbers in base 2
    #[arg(long)]
    binary: bool,
    /// How to write it
    #[arg(short, long, default_value = "text", ignore_case = true)]
    format: Format,
    /// Start with a byte order mark, without which Excel misreads a CSV file's Chinese
    #[arg(long)]
    bom: bool,
    #[command(flatten)]
    method: ExpandArg,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "markdown")]
    Md,
    Csv,
    #[value(alias = "tex")]
    Latex,
    Typst,
    Json,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut asked = Table::default();
    asked.x.clone_from(&args.x);
    asked.y.clone_from(&args.y);
    asked.r#where.clone_from(&args.filter);
    asked.show.clone_from(&args.show);
    asked.list = args.list.clone().map(Option::unwrap_or_default);
    asked.count = args.count.clone().map(Option::unwrap_or_default);
    asked.binary = args.binary;
    asked.expand = args.method.expand;
    asked.format = match args.format {
        Format::Text => table::Format::Text,
        Format::Md => table::Format::Markdown,
        Format::Csv => table::Format::Csv,
        Format::Latex => table::Format::Latex,
        Format::Typst => table::Format::Typst,
        Format::Json => table::Format::Json,
    };
    let answer = Terminal::new(&args.game).ask(Command::Table(asked), &args.spec, None)?;
    let mark = if args.bom { "\u{feff}" } else { "" };
    console::print_bytes((mark.to_owned() + &answer.to_text(voice::current())).as_bytes())?;
    if let Answer::Table(table, format) = &answer {
        if *format == table::Format::Csv {
            table.remarks().iter().for_each(console::status);
        }
        if table.x().values.is_empty() {
            console::status(&phrase!("it holds in no position"));
        }
    }
    Ok(Exit::of(&answer))
}
