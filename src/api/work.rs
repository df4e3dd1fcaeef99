//! What the commands share: reading the spec and the options, making the job, and keeping the warnings.

use super::host::Host;
use super::input::Input;
use super::job::Job;
use super::request::Request;
use crate::analysis::table::Sweep;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::base::words::{Control, Lang, Voice};
use crate::expr::Expression;
use crate::phrase;
use crate::solve::Method;
use crate::spec::{Argument, Spec};

/// One request while it is being answered.
pub(super) struct Work<'a> {
    pub request: &'a Request,
    pub host: &'a mut dyn Host,
    /// The language that was asked for, or else that of the spec once it is read.
    pub lang: Option<Lang>,
    pub warnings: Vec<Diagnostic>,
}

pub(super) fn method(expand: bool) -> Method {
    if expand { Method::WholeGraph } else { Method::Quickest }
}

impl<'a> Work<'a> {
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = Diagnostic>) {
        for warning in warnings {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    pub fn voice(&self) -> Voice {
        self.host.voice(self.lang.unwrap_or_default())
    }

    pub fn input(&self) -> Result<&'a Input> {
        self.request.spec.as_ref().ok_or_else(|| Diagnostic::error(phrase!("this command needs a spec")))
    }

    /// The spec with its own parameters, in the language that was asked for.
    pub fn load(&mut self, input: &Input) -> Result<Spec> {
        let read = input.read(&*self.host.world());
        self.lang = self.lang.or(read.as_ref().map_or_else(Diagnostic::lang, Spec::lang));
        let spec = self.request.lang.into_iter().fold(read?, Spec::in_lang);
        if !matches!(input, Input::Loaded { .. }) {
            self.warn(spec.warnings().to_vec());
        }
        Ok(spec)
    }

    pub fn params(&self) -> Result<Vec<Argument>> {
        self.arguments("params", &self.request.params)
    }

    /// Gives each parameter the one value that was asked for.
    pub fn with_params(&self, mut spec: Spec) -> Result<Spec> {
        for argument in self.params()? {
            if Sweep::of_argument(&argument)?.is_some() {
                let error =
                    argument.value_span().error(phrase!("only `table` and `audit` take a range of values"));
                return Err(error.hint(phrase!("give one value, or use {table}", table = Control::Table)));
            }
            spec.set_argument(&argument)?;
        }
        Ok(spec)
    }

    /// The request's spec with its parameters.
    pub fn spec(&mut self) -> Result<Spec> {
        let spec = self.load(self.input()?)?;
        self.with_params(spec)
    }

    /// Its clock starts now.
    pub fn job(&self, spec: Spec) -> Result<Job> {
        Job::in_world(self.host.world(), spec, &self.request.limits.over(Limits::default()))
    }

    /// Has `work` done on a job that the host follows. Its warnings are kept even if it fails.
    pub fn with_job<T>(&mut self, spec: Spec, work: impl FnOnce(&mut Self, &Job) -> Result<T>) -> Result<T> {
        let job = self.job(spec)?;
        self.host.follow(job.progress());
        let result = work(self, &job);
        self.warn(job.warnings());
        result
    }

    /// Reads each `name=value` that an option was given.
    pub fn arguments(&self, option: &str, texts: &[String]) -> Result<Vec<Argument>> {
        Diagnostic::all(texts.iter().map(|text| Argument::parse(&self.host.origin(option), text)))
    }

    pub fn expression(&self, option: &str, text: Option<&String>) -> Result<Option<Expression>> {
        text.map(|text| Expression::parse(&self.host.origin(option), text)).transpose()
    }
}
