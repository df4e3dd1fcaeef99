//! The flags that commands share.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use encoding_rs::Encoding;

use crate::console::Data;
use crate::files::Files;
use crate::inputs::Input;
use crate::{Result, language};
use gamegraph::api::Bounds;
use gamegraph::words::{Lang, Phrase};

use gamegraph::{Argument, Diagnostic, Limits, Spec, World, phrase};

#[derive(clap::Args, Clone, Default)]
pub struct GameArgs {
    /// Replace a parameter; the value is YAML, as in -p n=20 or -p 'start=[3,4,5]'
    #[arg(short = 'p', long = "param", value_name = "NAME=VALUE", allow_hyphen_values = true)]
    pub params: Vec<String>,
    /// The encoding of the files that are not UTF-8, such as gbk for Chinese Excel's CSV
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static str>,

    /// Stop past this many positions [default: 10,000,000]
    #[arg(long, value_name = "N", value_parser = up_to(Limits::MOST_POSITIONS), help_heading = "Limits")]
    max_positions: Option<usize>,
    /// Stop past this many moves [default: 200,000,000]
    #[arg(long, value_name = "N", value_parser = up_to(Limits::MOST_MOVES), help_heading = "Limits")]
    max_moves: Option<usize>,
    /// Stop before the memory in use passes this many MiB [default: 2048]
    #[arg(long, value_name = "MIB", value_parser = up_to((Limits::MOST_MEMORY >> 20) as usize), help_heading = "Limits")]
    max_memory: Option<usize>,
    /// Stop after this long on one spec, as in 10, 2.5s or 3m [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = duration, help_heading = "Limits")]
    timeout: Option<Duration>,
}

/// `1000000`, `1,000,000`, `1_000_000` or `1e6`.
pub fn count(text: &str) -> std::result::Result<usize, Phrase> {
    let number = text.replace([',', '_'], "").parse::<f64>().ok().filter(|n| *n >= 1.0 && n.fract() == 0.0);
    number.map(|n| n as usize).ok_or_else(|| phrase!("write a whole number from 1 up, as in 5000000 or 5e6"))
}

/// A [`count`] of at most this.
fn up_to(most: usize) -> impl Fn(&str) -> std::result::Result<usize, Phrase> + Clone {
    move |text| {
        Some(count(text)?)
            .filter(|&count| count <= most)
            .ok_or_else(|| phrase!("the most that can be allowed is {most}", most))
    }
}

fn encoding(label: &str) -> std::result::Result<&'static str, Phrase> {
    let known = Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::name);
    known.ok_or_else(|| phrase!("write a label of the WHATWG Encoding Standard, such as gbk, big5, shift_jis, euc-kr or windows-1251"))
}

pub fn duration(text: &str) -> std::result::Result<Duration, Phrase> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds = units
        .iter()
        .find_map(|(unit, size)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * size));
    let duration = seconds
        .filter(|&seconds| seconds > 0.0)
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| phrase!("write a number of seconds above 0, as in 10 or 2.5"))
}

impl GameArgs {
    pub fn bounds(&self) -> Bounds {
        let mut bounds = Bounds::default();
        bounds.max_positions = self.max_positions;
        bounds.max_moves = self.max_moves;
        bounds.max_memory = self.max_memory;
        bounds.timeout = self.timeout.as_ref().map(Duration::as_secs_f64);
        bounds
    }

    /// The files, with no limit on the time.
    pub fn files(&self) -> Files {
        Files {
            encoding: self.encoding,
            memory: Some(self.bounds().over(Limits::default()).memory),
            ..Files::default()
        }
    }

    /// Reads a spec within the time allowed, in the language asked for. Gives also the files that it tried to read.
    pub fn load(&self, input: &Input) -> (Result<Spec>, Vec<PathBuf>) {
        let files = Files {
            deadline: self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            ..self.files()
        };
        if let Some((notes, _)) = input.block() {
            files.note(notes);
        }
        let spec = input.load(&files).map_err(|error| match error.is_limit() && files.should_stop() {
            true => error
                .note(phrase!("the time ran out while the spec was being read"))
                .hint(phrase!("raise --timeout")),
            false => error,
        });
        (spec.map(in_asked_lang), files.into_paths())
    }

    /// Reads the one spec in hand, and goes on in its language.
    pub fn load_alone(&self, input: &Input) -> Result<Spec> {
        let (spec, _) = self.load(input);
        language::follow(lang_of(spec.as_ref()));
        spec
    }
}

pub fn in_asked_lang(spec: Spec) -> Spec {
    language::asked().into_iter().fold(spec, Spec::in_lang)
}

/// The language that a spec asks for, whether or not it could be read.
pub fn lang_of(spec: std::result::Result<&Spec, &Diagnostic>) -> Option<Lang> {
    spec.map_or_else(Diagnostic::lang, Spec::lang)
}

#[derive(clap::Args)]
pub struct ExpandArg {
    /// Build the whole graph, even where the game could be solved part by part
    #[arg(long)]
    pub expand: bool,
}

#[derive(clap::Args)]
pub struct DataArgs {
    /// Print the result as JSON, on one line for each spec
    #[arg(long)]
    json: bool,
    /// Print the same as YAML, in one document for each spec
    #[arg(long, conflicts_with = "json")]
    yaml: bool,
}

impl DataArgs {
    /// `None` for a result that people read.
    pub fn format(&self) -> Option<Data> {
        self.json.then_some(Data::Json).or(self.yaml.then_some(Data::Yaml))
    }
}

/// Reads the settings of `--set`. The last `lang` among them serves as `--lang` too, if that is not given.
pub fn settings(texts: &[String]) -> Result<Vec<Argument>> {
    let settings = Diagnostic::all(texts.iter().map(|text| Argument::parse("--set", text)))?;
    language::ask(settings.iter().rev().find_map(Argument::lang));
    Ok(settings)
}
