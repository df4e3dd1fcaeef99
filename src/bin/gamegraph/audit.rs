//! `gamegraph audit`: checks games, and what their specs say about them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::exit::Exit;
use crate::inputs::{Found, Input};
use crate::options::{self, DataArgs, ExpandArg, GameArgs};
use crate::progress::Meter;
use crate::{Result, console, language, outputs, paths, voice};
use gamegraph::report::audit::{Audit, Options, is_drawing};
use gamegraph::table::Sweep;
use gamegraph::words::{Control, Phrase};
use gamegraph::{Diagnostic, Expression, Job, Limits, Spec, phrase};
use serde_json::json;

/// Check a game's claims and strategies, and whether it is an impartial combinatorial game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph audit nim -p 'start=[7,7,7]'
  gamegraph audit bash -p n=1..30 -p m=1..6
  gamegraph audit bash --prove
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
    /// Look for formulas for the losing positions and the Grundy values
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

pub fn run(args: &Args) -> Result<Exit> {
    let Found { inputs, fences } = Input::all(&args.specs, None, &args.game.files());
    fences.iter().for_each(console::show);
    let against = args
        .against
        .as_ref()
        .map(|path| load(args, &Input::single(path, &args.game.files())?))
        .transpose()?;
    let is_batch = inputs.len() > 1;
    let mut exits = Vec::new();
    let mut batch = Batch { args, is_brief: is_batch, against, written: HashSet::new() };
    for input in inputs {
        let name = input.as_ref().ok().map(|input| input.name.clone());
        exits.push(match input.and_then(|input| batch.audit(&input)) {
            Ok(exit) => exit,
            Err(error) => batch.fail(name, &error)?,
        });
    }
    if is_batch && args.data.format().is_none() {
        let passed = exits.iter().filter(|&&exit| exit == Exit::Done).count();
        let totals = phrase!("{passed} of {specs} spec{s} passed.", passed, specs = exits.len());
        console::print(&format!("\n{}", totals.say(language::current())))?;
    }
    if !fences.is_empty() && args.data.format().is_none() {
        let unread = phrase!("Not checked: {count} fence{s} that could not be read.", count = fences.len());
        let failed = args.strict.then(|| phrase!("The notes fail under {strict}.", strict = Control::Strict));
        [unread].iter().chain(&failed).try_for_each(|line| console::print(&line.say(voice::current())))?;
    }
    exits.extend((args.strict && !fences.is_empty()).then_some(Exit::CheckFailed));
    Ok(exits.into_iter().max().unwrap_or(Exit::Done))
}

impl Args {
    fn options(&self) -> Options {
        let mut options = Options::default();
        options.method = self.method.method();
        options.strict = self.strict;
        options.require_icg = self.require_icg;
        options.suggest = self.suggest;
        options.prove = self.prove;
        options.partial = self.partial;
        options
    }
}

/// What is printed of an audit for people.
struct Text {
    checklist: String,
    messages: Vec<Diagnostic>,
    suggested: Option<String>,
    verdict: Phrase,
}

/// What lasts from one spec to the next.
struct Batch<'a> {
    args: &'a Args,
    /// With several specs, one line stands for the checklist of each.
    is_brief: bool,
    /// Read once, as it may be standard input.
    against: Option<Spec>,

    /// The figures so far, by [`paths::identity`].
    written: HashSet<String>,
}

impl Batch<'_> {
    fn audit(&mut self, input: &Input) -> Result<Exit> {
        let args = self.args;
        let mut spec = load(args, input)?;
        let params = options::arguments("-p", &args.game.params)?;
        if let Some(range) = params.iter().find(|param| matches!(Sweep::of_argument(param), Ok(Some(_)))) {
            if args.against.is_some() || args.suggest || !args.using.is_empty() {
                let error = Diagnostic::error(phrase!(
                    "a drawing is compared with one game, and formulas are sought from one"
                ));
                return Err(error.at(range.value_span()).hint(phrase!("give this parameter one value")));
            }
            let sweeps = Sweep::of_arguments(&mut spec, &params)?;
            return self.survey(input, &spec, &sweeps);
        }
        // The parameters are those of the rules, whichever of the two has them.
        let (spec, against) = match self.against.clone() {
            Some(rules) if is_drawing(&spec, &rules) => (spec, Some(args.game.apply(rules)?)),
            drawing => (args.game.apply(spec)?, drawing),
        };
        language::follow(spec.lang().or(against.as_ref().and_then(Spec::lang)));
        let job = args.game.job(spec)?;
        let against = against.map(|other| args.game.job(other)).transpose()?;
        let terms = Diagnostic::all(args.using.iter().map(|text| Expression::parse("--using", text)))?;

        let audit = options::warning(&job, |job| job.audit_using(args.options(), against.as_ref(), &terms))?;
        against.iter().flat_map(Job::warnings).for_each(|warning| console::show(&warning));
        match args.data.format() {
            Some(format) => console::print_data(&audit.to_json(&input.name, voice::current()), format)?,
            None => self.print(
                &input.name,
                Text {
                    checklist: audit.checklist(voice::current()),
                    messages: audit.messages(),
                    suggested: audit.suggested(voice::current()),
                    verdict: audit.verdict(),
                },
            )?,
        }
        if let Some(folder) = &args.output {
            self.draw(&audit, &folder.join(&input.stem))?;
        }
        let exit = if audit.ok() { Exit::Done } else { Exit::CheckFailed };
        Ok(audit.limit().map_or(exit, Exit::report))
    }

    /// Audits each game of the sweeps. Only the smallest that fails is drawn.
    fn survey(&mut self, input: &Input, spec: &Spec, sweeps: &[Sweep]) -> Result<Exit> {
        let args = self.args;
        let (job, mut meter) =
            (Job::new(spec.clone(), &args.game.limits(Limits::default()))?, Meter::start());
        let survey = job.survey(sweeps, args.options(), |done, games| {
            meter.show(phrase!("{done} of {games} games", done, games))
        })?;
        if let Some((folder, game)) = args.output.as_ref().zip(survey.first_failure()) {
            self.draw(&job.at(game)?.audit(args.options(), None)?, &folder.join(&input.stem))?;
        }
        match args.data.format() {
            Some(format) => console::print_data(&survey.to_json(&input.name, voice::current()), format)?,
            None => self.print(
                &input.name,
                Text {
                    checklist: survey.checklist(voice::current()),
                    messages: survey.messages(),
                    suggested: None,
                    verdict: survey.verdict(),
                },
            )?,
        }
        let exit = if survey.ok() { Exit::Done } else { Exit::CheckFailed };
        Ok(survey.limit().map_or(exit, Exit::report))
    }

    /// Reports a spec that could not be audited. It has no name if it could not be found.
    fn fail(&self, name: Option<String>, error: &Diagnostic) -> Result<Exit> {
        let exit = Exit::report(error);
        if let Some(format) = self.args.data.format() {
            let message = error.cause().say(voice::current());
            console::print_data(&json!({"spec": name, "ok": false, "error": message}), format)?;
        } else if let Some(name) = name.filter(|_| self.is_brief) {
            console::print(&format!("{name}: {}", phrase!("not audited").say(language::current())))?;
        }
        Ok(exit)
    }

    fn print(&self, name: &str, Text { checklist, messages, suggested, verdict }: Text) -> Result<()> {
        let voice = voice::current();
        console::print(&if self.is_brief { format!("{name}: {}", verdict.say(voice)) } else { checklist })?;
        messages.iter().try_for_each(console::print_message)?;
        console::print(&suggested.unwrap_or_default())?;
        if self.is_brief {
            return Ok(());
        }
        console::print(&phrase!("The audit {verdict}.", verdict).say(voice))
    }

    fn draw(&mut self, audit: &Audit<'_>, stem: &Path) -> Result<()> {
        for picture in audit.pictures(language::current())? {
            picture.warnings.iter().for_each(console::show);
            let Some(svg) = picture.svg else { continue };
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

fn load(args: &Args, input: &Input) -> Result<Spec> {
    args.game.load_alone(input).inspect(|spec| spec.warnings().iter().for_each(console::show))
}
