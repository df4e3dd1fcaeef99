//! What a script asks for. `hosts/web/gamegraph.ts` says what each option means.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gamegraph::words::Lang;
use gamegraph::{Argument, Builtin, Diagnostic, Job, Limits, Method, Spec};
use serde::Deserialize;

use crate::host::Host;

pub type Result<T> = std::result::Result<T, Diagnostic>;

/// The title of a spec that has no `name` and no file.
const UNNAMED: &str = "game";
const MIB: usize = 1 << 20;

#[derive(Deserialize)]
pub struct Request {
    pub command: Command,
    pub spec: String,
    pub options: Options,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Render,
    Solve,
    Table,
    Audit,
    Describe,
    Games,
    Schema,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    En,
    Zh,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    pub file: Option<PathBuf>,
    pub files: HashMap<PathBuf, String>,
    /// Each is a `name=value`.
    pub params: Vec<String>,
    pub set: Vec<String>,
    pub lang: Option<Language>,
    pub format: Option<String>,
    pub figure: Option<String>,
    pub x: Option<String>,
    pub y: Option<String>,
    pub r#where: Option<String>,
    pub show: Vec<String>,
    pub expand: bool,
    pub value: bool,
    pub strict: bool,
    pub require_icg: bool,
    pub suggest: bool,
    pub prove: bool,
    pub max_positions: Option<usize>,
    pub max_moves: Option<usize>,
    pub max_memory: Option<usize>,
    pub timeout: Option<f64>,
}

impl Request {
    pub fn lang(&self) -> Option<Lang> {
        self.options.lang.map(|lang| match lang {
            Language::En => Lang::En,
            Language::Zh => Lang::Zh,
        })
    }

    pub fn method(&self) -> Method {
        if self.options.expand { Method::WholeGraph } else { Method::Quickest }
    }

    /// What reports call the spec.
    pub fn name(&self) -> String {
        let own = if self.is_builtin() { &self.spec } else { UNNAMED };
        self.options.file.as_ref().map_or(own.to_owned(), |file| file.display().to_string())
    }

    fn is_builtin(&self) -> bool {
        self.options.file.is_none() && Builtin::named(&self.spec).is_ok()
    }

    fn host(&self) -> Host {
        let mut files = self.options.files.clone();
        files.extend(self.options.file.clone().map(|file| (file, self.spec.clone())));
        Host { files }
    }

    /// The spec, with its own parameters.
    pub fn load(&self) -> Result<Spec> {
        match &self.options.file {
            Some(file) => Spec::load_in(&self.host(), file),
            None if self.is_builtin() => Spec::builtin(&self.spec),
            None => Spec::read_in(&self.host(), UNNAMED, self.spec.as_bytes()),
        }
    }

    pub fn job(&self, spec: Spec) -> Result<Job> {
        let options = &self.options;
        let mut limits = Limits::default();
        limits.positions = options.max_positions.unwrap_or(limits.positions);
        limits.moves = options.max_moves.unwrap_or(limits.moves);
        limits.memory = options.max_memory.map_or(limits.memory, |mib| mib.saturating_mul(MIB));
        limits.timeout =
            options.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok());
        Job::in_world(Arc::new(self.host()), spec, &limits)
    }
}

pub fn arguments(option: &str, texts: &[String]) -> Result<Vec<Argument>> {
    Diagnostic::all(texts.iter().map(|text| Argument::parse(option, text)))
}

/// The one of `all` that has this name.
pub fn choice<T: Copy>(name: &str, all: &[(&str, T)]) -> Result<T> {
    let unknown = || {
        Diagnostic::error(format!("`{name}` is not among the choices"))
            .suggest(name, &Vec::from_iter(all.iter().map(|(own, _)| own)))
    };
    all.iter().find(|(own, _)| *own == name).map(|(_, one)| *one).ok_or_else(unknown)
}
