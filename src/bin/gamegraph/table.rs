//! `gamegraph table`: values by one or two coordinates, and their period.

use std::path::PathBuf;

use crate::exit::Exit;
use crate::inputs::Input;
use crate::options::{self, ExpandArg, GameArgs};
use crate::{Result, console, language};
use gamegraph::table::{self, Layout, Request};
use gamegraph::{Expression, phrase};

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
    let mut spec = args.game.load_alone(&Input::single(&args.spec, &args.game.files())?)?;
    let parse =
        |flag, text: &Option<String>| text.as_ref().map(|text| Expression::parse(flag, text)).transpose();
    let mut request = Request::default();
    request.set_params(&mut spec, &options::arguments("-p", &args.game.params)?)?;
    request.x = parse("-x", &args.x)?;
    request.y = parse("-y", &args.y)?;
    request.filter = parse("--where", &args.filter)?;
    args.show.iter().try_for_each(|text| request.add_shown("--show", text))?;
    request.layout = match (&args.count, &args.list) {
        (Some(_), _) => Layout::Count,
        (None, Some(_)) => Layout::List,
        (None, None) => Layout::Cells,
    };
    request.condition = match (args.list.clone().flatten(), args.count.clone().flatten()) {
        (Some(listed), Some(counted)) => parse("--count", &Some(format!("({listed}) and ({counted})")))?,
        (listed, counted) => parse("--list", &listed)?.or(parse("--count", &counted)?),
    };
    request.binary = args.binary;
    request.method = args.method.method();
    spec.warnings().iter().for_each(console::show);

    let table = options::warning(&args.game.job(spec)?, |job| job.table(&request))?;
    let format = match args.format {
        Format::Text => table::Format::Text,
        Format::Md => table::Format::Markdown,
        Format::Csv => table::Format::Csv,
        Format::Latex => table::Format::Latex,
        Format::Typst => table::Format::Typst,
        Format::Json => table::Format::Json,
    };
    if args.bom {
        console::print_bytes("\u{feff}".as_bytes())?;
    }
    console::print_bytes(table.write(format, language::current()).as_bytes())?;
    if args.format == Format::Csv {
        table.remarks().iter().for_each(console::status);
    }
    if table.x().values.is_empty() {
        console::status(&phrase!("it holds in no position"));
    }
    Ok(table.limit().map_or(Exit::Done, Exit::report))
}
