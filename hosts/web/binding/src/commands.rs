//! Does what a request asks.

use gamegraph::figure::Settings;
use gamegraph::report::audit;
use gamegraph::table;
use gamegraph::words::Lang;
use gamegraph::{Builtin, Diagnostic, Expression, Format, Job, Spec, phrase};
use serde_json::{Value, json};

use crate::answer::{exact, messages};
use crate::request::{Command, Request, Result, arguments, choice};

/// The most moves of best play that are listed for people.
const BEST_PLAY: usize = 20;

struct Work<'r> {
    request: &'r Request,
    lang: Lang,
    warnings: Vec<Diagnostic>,
}

pub fn answer(request: &Request) -> Value {
    let mut work = Work { request, lang: request.lang().unwrap_or_default(), warnings: Vec::new() };
    let result = match request.command {
        Command::Render => work.with_job(Work::render),
        Command::Solve => work.with_job(Work::solve),
        Command::Audit => work.with_job(Work::audit),
        Command::Table => work.table(),
        Command::Describe => work.load().map(|spec| describe(&spec)),
        Command::Games => Builtin::ALL.iter().map(|game| work.card(game)).collect(),
        Command::Schema => Ok(gamegraph::schema()),
    };
    let warnings = messages(&work.warnings, work.lang);
    match result {
        Ok(result) => json!({"result": exact(result), "warnings": warnings}),
        Err(error) => json!({"errors": messages(&[error], work.lang), "warnings": warnings}),
    }
}

fn describe(spec: &Spec) -> Value {
    let params =
        spec.params().map(|(name, value)| json!({"name": name, "value": value.to_json().to_string()}));
    json!({
        "name": spec.name(),
        "about": spec.about(),
        "params": Vec::from_iter(params),
        "figures": Vec::from_iter(spec.figure_names()),
    })
}

impl Work<'_> {
    fn load(&mut self) -> Result<Spec> {
        let asked = self.request.lang();
        let spec = self
            .request
            .load()
            .inspect_err(|error| self.lang = asked.or(error.lang()).unwrap_or_default())?;
        let spec = asked.into_iter().fold(spec, Spec::in_lang);
        self.lang = spec.lang().unwrap_or_default();
        self.warnings.extend_from_slice(spec.warnings());
        Ok(spec)
    }

    fn with_job(&mut self, work: fn(&mut Self, &Job) -> Result<Value>) -> Result<Value> {
        let mut spec = self.load()?;
        arguments("params", &self.request.options.params)?
            .iter()
            .try_for_each(|param| spec.set_argument(param))?;
        let job = self.request.job(spec)?;
        let result = work(self, &job);
        self.warnings.extend(job.warnings());
        result
    }

    fn format<T: Copy>(&self, all: &[(&str, T)]) -> Result<T> {
        choice(self.request.options.format.as_deref().unwrap_or(all[0].0), all)
    }

    fn wants_text(&self) -> Result<bool> {
        self.format(&[("json", false), ("text", true)])
    }

    fn render(&mut self, job: &Job) -> Result<Value> {
        let options = &self.request.options;
        let formats = [Format::Svg, Format::Dot, Format::Tikz, Format::Html, Format::Json];
        let format = self.format(&formats.map(|format| (format.name(), format)))?;
        let mut settings = Settings::of(job.spec(), options.figure.as_deref())?;
        settings.lang = self.request.lang().unwrap_or(settings.lang);
        settings.set(&arguments("set", &options.set)?)?;
        let mut figure = job.figure(settings);
        let bytes = figure.write(format);
        self.warnings.extend_from_slice(figure.warnings());
        Ok(String::from_utf8_lossy(&bytes?).into())
    }

    fn solve(&mut self, job: &Job) -> Result<Value> {
        let wants_text = self.wants_text()?;
        let value = self.request.options.value.then(|| job.value()).transpose()?;
        let mut summary = job.summary(self.request.method(), if wants_text { BEST_PLAY } else { 0 })?;
        summary.facts.value = value.or(summary.facts.value);
        Ok(if wants_text { summary.to_text(self.lang).into() } else { summary.to_json() })
    }

    fn audit(&mut self, job: &Job) -> Result<Value> {
        let given = &self.request.options;
        let wants_text = self.wants_text()?;
        let mut options = audit::Options::default();
        options.method = self.request.method();
        options.strict = given.strict;
        options.require_icg = given.require_icg;
        options.suggest = given.suggest;
        options.prove = given.prove;
        let audit = job.audit(options, None)?;
        self.warnings.extend(audit.limit().cloned());
        if !wants_text {
            return Ok(audit.to_json(&self.request.name(), self.lang));
        }
        let mut paragraphs = vec![audit.checklist(self.lang)];
        paragraphs.extend(audit.messages().iter().map(|message| message.to_text(self.lang)));
        paragraphs.extend(audit.suggested(self.lang));
        paragraphs.push(phrase!("The audit {verdict}.", verdict = audit.verdict()).say(self.lang));
        Ok(Vec::from_iter(paragraphs.iter().map(|text| text.trim_end())).join("\n\n").into())
    }

    fn table(&mut self) -> Result<Value> {
        use table::Format::{Csv, Json, Latex, Markdown, Text, Typst};
        let options = &self.request.options;
        let format = self.format(&[
            ("text", Text),
            ("md", Markdown),
            ("csv", Csv),
            ("latex", Latex),
            ("typst", Typst),
            ("json", Json),
        ])?;
        let parse =
            |name, text: &Option<String>| text.as_ref().map(|text| Expression::parse(name, text)).transpose();
        let mut spec = self.load()?;
        let mut request = table::Request::default();
        request.set_params(&mut spec, &arguments("params", &options.params)?)?;
        request.x = parse("x", &options.x)?;
        request.y = parse("y", &options.y)?;
        request.filter = parse("where", &options.r#where)?;
        options.show.iter().try_for_each(|text| request.add_shown("show", text))?;
        request.method = self.request.method();
        let job = self.request.job(spec)?;
        let table = job.table(&request);
        self.warnings.extend(job.warnings());
        let table = table?;
        self.warnings.extend(table.limit().cloned());
        Ok(table.write(format, self.lang).into())
    }

    fn card(&self, game: &Builtin) -> Result<Value> {
        let text = game.text_in(self.lang);
        let spec = Spec::builtin(game.name)?.in_lang(self.lang);
        Ok(
            json!({"id": game.name, "family": game.family, "name": spec.name(), "about": spec.about(), "text": text}),
        )
    }
}
