//! `gamegraph audit`: checks games, and what their specs say about them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::exit::Exit;
use crate::inputs::{Found, Input};
use crate::options::{DataArgs, ExpandArg, GameArgs};
use crate::terminal::{self, Terminal};
use crate::{Result, console, language, outputs, paths, voice};
use gamegraph::api::{Answer, Audit, AuditReport, Command};
use gamegraph::report::audit::{Markup, Picture};
use gamegraph::words::Control;
use gamegraph::{Diagnostic, phrase};
use serde_json::json;

/// Check a game's claims and strategies, and whether it is an impartial combinatorial game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph audit nim -p 'start=[7,7,7]'
  gamegraph audit bash -p n=1..30 -p m=1..6
  gamegraph audit bash --prove
  gamegraph audit nim --prove -f latex
  gamegraph audit notes/ --strict
  gamegraph audit drawing.dot --against bash -p n=6
  gamegraph audit wythoff --suggest")]
pub struct Args {
    /// YAML specs, graph files, Markdown notes, folders, built-in games, or - for standard input
    #[arg(required = true, value_name = "SPEC")]
    specs: Vec<PathBuf>,
    #[command(flatten)]
    data: DataArgs,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Fail if it is not an impartial combinatorial game
    #[arg(long)]
    require_icg: bool,
    /// Compare a drawn graph with a game's rules; either may come first
    #[arg(long, value_name = "SPEC")]
    against: Option<PathBuf>,
    /// Allow the drawing to leave positions and moves out
    #[arg(long, requires = "against")]
    partial: bool,
    /// Settle each claim and strategy for every size, where the rules are in reach
    #[arg(long)]
    prove: bool,
    /// Prove, and write the theorems with their proofs, to paste into notes
    #[arg(short, long, ignore_case = true, conflicts_with_all = ["json", "yaml", "suggest", "using"])]
    format: Option<Format>,
    /// Look for formulas for the losing positions, the Grundy values and the margins
    #[arg(long)]
    suggest: bool,
    /// Suggest formulas, and try this number, test or list in them first; may be repeated
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    using: Vec<String>,
    /// Draw each counterexample, with its moves, into this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    method: ExpandArg,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    #[value(alias = "markdown")]
    Md,
    #[value(alias = "tex")]
    Latex,
    Typst,
}

pub fn run(args: &Args) -> Result<Exit> {
    let formats = gamegraph::Format::ALL.iter().map(|format| format.name());
    if let Some(file) =
        args.output.as_ref().filter(|path| !path.is_dir() && paths::has_extension(path, formats))
    {
        let error = phrase!(
            "`-o` names a folder here, and {path} looks like a file",
            path = file.display().to_string()
        );
        return Err(Diagnostic::error(error)
            .hint(phrase!("write `-o out`, and each counterexample is drawn there as SVG")));
    }
    let Found { inputs, fences } = Input::all(&args.specs, None, &args.game.files());
    fences.iter().for_each(console::show);
    let terminal = Terminal::new(&args.game);
    let mut asked = Audit::default();
    // Read once, as it may be standard input.
    asked.against = args
        .against
        .as_ref()
        .map(|path| terminal.load(&Input::single(path, &args.game.files())?))
        .transpose()?;
    asked.strict = args.strict;
    asked.require_icg = args.require_icg;
    asked.partial = args.partial;
    asked.prove = args.prove;
    asked.format = args.format.map(|format| match format {
        Format::Md => Markup::Markdown,
        Format::Latex => Markup::Latex,
        Format::Typst => Markup::Typst,
    });
    asked.suggest = args.suggest;
    asked.using.clone_from(&args.using);
    asked.pictures = args.output.is_some();
    asked.expand = args.method.expand;
    let is_batch = inputs.len() > 1;
    let mut exits = Vec::new();
    let mut batch = Batch { args, terminal, asked, is_brief: is_batch, written: HashSet::new() };
    for input in inputs {
        let name = input.as_ref().ok().map(|input| input.name.clone());
        exits.push(match input.and_then(|input| batch.audit(&input)) {
            Ok(exit) => exit,
            Err(error) => batch.fail(name, &error)?,
        });
    }
    let is_report = args.data.format().is_none() && args.format.is_none();
    if is_batch && is_report {
        let passed = exits.iter().filter(|&&exit| exit == Exit::Done).count();
        let totals = phrase!("{passed} of {specs} spec{s} passed.", passed, specs = exits.len());
        console::print(&format!("\n{}", totals.say(language::current())))?;
    }
    if !fences.is_empty() && is_report {
        let unread = phrase!("Not checked: {count} fence{s} that could not be read.", count = fences.len());
        let failed = args.strict.then(|| phrase!("The notes fail under {strict}.", strict = Control::Strict));
        [unread].iter().chain(&failed).try_for_each(|line| console::print(&line.say(voice::current())))?;
    }
    exits.extend((args.strict && !fences.is_empty()).then_some(Exit::CheckFailed));
    Ok(exits.into_iter().max().unwrap_or(Exit::Done))
}

/// What lasts from one spec to the next.
struct Batch<'a> {
    args: &'a Args,
    /// With several specs, one line stands for the checklist of each.
    is_brief: bool,
    terminal: Terminal<'a>,
    asked: Audit,
    /// The figures so far, by [`paths::identity`].
    written: HashSet<String>,
}

impl Batch<'_> {
    fn audit(&mut self, input: &Input) -> Result<Exit> {
        let (spec, data) = (self.terminal.load(input)?, self.args.data.format());
        let answer = terminal::heard(self.terminal.send(Command::Audit(self.asked.clone()), spec, data))?;
        if let Answer::Audit(report) = &answer {
            match data {
                Some(format) => console::print_data(&answer.to_json(voice::current()), format)?,
                None => self.print(&input.name, report)?,
            }
            if let Some(folder) = &self.args.output {
                self.write(&report.pictures, &folder.join(&input.stem))?;
            }
        }
        Ok(Exit::of(&answer))
    }

    /// Reports a spec that could not be audited. It has no name if it could not be found.
    fn fail(&self, name: Option<String>, error: &Diagnostic) -> Result<Exit> {
        let exit = Exit::report(error);
        if let Some(format) = self.args.data.format() {
            let message = error.cause().say(voice::current());
            console::print_data(&json!({"spec": name, "ok": false, "error": message}), format)?;
        } else if let Some(name) = name.filter(|_| self.is_brief && self.args.format.is_none()) {
            console::print(&format!("{name}: {}", phrase!("not audited").say(language::current())))?;
        }
        Ok(exit)
    }

    fn print(&self, name: &str, report: &AuditReport) -> Result<()> {
        let voice = voice::current();
        if let Some(theorems) = &report.theorems {
            report.messages.iter().for_each(console::show);
            if theorems.is_empty() {
                console::status(&phrase!("{name}: nothing was proved, so there is nothing to write", name));
                return Ok(());
            }
            return console::print(&format!("{theorems}{}", if self.is_brief { "\n" } else { "" }));
        }
        let brief = format!("{name}: {}", report.verdict.say(voice));
        console::print(if self.is_brief { &brief } else { &report.checklist })?;
        report.messages.iter().try_for_each(console::print_message)?;
        console::print(report.suggested.as_deref().unwrap_or_default())?;
        if self.is_brief { Ok(()) } else { console::print(&report.conclusion().say(voice)) }
    }

    fn write(&mut self, pictures: &[Picture], stem: &Path) -> Result<()> {
        for picture in pictures {
            picture.warnings.iter().for_each(console::show);
            let Some(svg) = &picture.svg else { continue };
            let mut path = stem.as_os_str().to_owned();
            path.push(format!(".{}.svg", picture.name));
            let path = Path::new(&path);
            if !self.written.insert(paths::identity(path)) {
                return Err(Diagnostic::error(phrase!(
                    "two specs would both write {path}",
                    path = path.display().to_string()
                ))
                .hint(phrase!("rename one of them, or audit them into different folders")));
            }
            outputs::write(path, svg.as_bytes())?.iter().for_each(console::status);
            console::status(&phrase!("wrote {path}", path = path.display().to_string()));
        }
        Ok(())
    }
}
