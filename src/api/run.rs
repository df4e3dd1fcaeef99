//! What each command means.

use super::commands::{Command, Explain, Solve, Stress, Table};
use super::host::Host;
use super::request::{Form, Request};
use super::response::{Answer, Card, Description, Response};
use super::schema::schema;
use super::work::{Work, method};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::figure::{Settings, View};
use crate::phrase;
use crate::report::judge::{Judge, Plan};
use crate::report::table::{self, Layout};
use crate::solve::Method;
use crate::spec::{Builtin, Spec};

/// The most moves of best play that are listed for people.
const BEST_PLAY: usize = 20;
/// The default limits of one game of a stress test, which are met in a fraction of a second.
const STRESS_POSITIONS: usize = 200_000;
const STRESS_MOVES: usize = 5_000_000;

impl Request {
    /// Does what it asks.
    pub fn run(&self, host: &mut dyn Host) -> Response {
        let mut work = Work { request: self, host, lang: self.lang, warnings: Vec::new() };
        let answer = match &self.command {
            Command::Render(asked) => work.render(asked),
            Command::Embed(asked) => work.embed(asked),
            Command::Markdown(asked) => work.markdown(asked),
            Command::Solve(asked) => work.solve(asked),
            Command::Table(asked) => work.table(asked),
            Command::Explain(asked) => work.explain(asked),
            Command::Audit(asked) => work.audit(asked).map(|report| Answer::Audit(report.into())),
            Command::Judge {} => work.judge(),
            Command::Stress(asked) => work.stress(asked),
            Command::Describe {} => work.describe(),
            Command::Games {} => work.games(),
            Command::Schema {} => Ok(Answer::Schema(schema())),
        };
        let lang = work.lang.unwrap_or_default();
        Response { answer, lang, voice: work.voice(), warnings: work.warnings, form: self.form }
    }
}

impl Work<'_> {
    fn solve(&mut self, asked: &Solve) -> Result<Answer> {
        let is_searched = asked.start_only && !asked.expand;
        let method =
            if is_searched { Method::StartOnly { grundy: asked.grundy } } else { method(asked.expand) };
        let spec = self.spec()?;
        self.with_job(spec, |work, job| {
            let value = asked.value.then(|| job.value_by(method)).transpose()?;
            let mut summary =
                job.summary(method, if work.request.form == Form::Json { 0 } else { BEST_PLAY })?;
            summary.facts.value = value.or(summary.facts.value);
            Ok(Answer::Summary(summary.into()))
        })
    }

    fn table(&mut self, asked: &Table) -> Result<Answer> {
        let mut spec = self.load(self.input()?)?;
        let mut request =
            table::Request { binary: asked.binary, method: method(asked.expand), ..Default::default() };
        request.set_params(&mut spec, &self.params()?)?;
        request.x = self.expression("x", asked.x.as_ref())?;
        request.y = self.expression("y", asked.y.as_ref())?;
        request.filter = self.expression("where", asked.r#where.as_ref())?;
        request.may_list = asked.automatic;
        request.only_shown = true;
        if asked.automatic && request.x.is_none() && request.y.is_none() && request.sweeps.is_empty() {
            let Settings { x, y, filter, view, .. } = Settings::of(&spec, None)?;
            (request.x, request.y) = (x, y.filter(|_| view != View::Strip));
            request.filter = request.filter.or(filter.filter(|_| request.x.is_some()));
        }
        asked.show.iter().try_for_each(|text| request.add_shown(&self.host.origin("show"), text))?;
        request.layout = match (&asked.count, &asked.list) {
            (Some(_), _) => Layout::Count,
            (None, Some(_)) => Layout::List,
            (None, None) => Layout::Cells,
        };
        request.condition =
            match [&asked.list, &asked.count].map(|text| text.as_ref().filter(|text| !text.is_empty())) {
                [Some(listed), Some(counted)] => {
                    self.expression("count", Some(&format!("({listed}) and ({counted})")))?
                }
                [listed, counted] => self.expression("list", listed)?.or(self.expression("count", counted)?),
            };
        self.with_job(spec, |_, job| Ok(Answer::Table(job.table(&request)?.into(), asked.format)))
    }

    fn explain(&mut self, asked: &Explain) -> Result<Answer> {
        let spec = self.spec()?;
        self.with_job(spec, |work, job| {
            let (at, to) = (work.arguments("at", &asked.at)?, work.arguments("to", &asked.to)?);
            let explanation = if asked.value { job.explain_value(&at, &to) } else { job.explain(&at, &to) }?;
            Ok(Answer::Explanation(explanation.into()))
        })
    }

    /// Has `work` done with the spec's judge, which has these limits unless others were asked for.
    fn with_judge(
        &mut self,
        usual: Limits,
        work: impl FnOnce(&mut dyn Host, &Judge) -> Result<Answer>,
    ) -> Result<Answer> {
        let judge = Judge::in_world(self.host.world(), self.spec()?, &self.request.limits.over(usual))?;
        if let Some(argument) = self.params()?.iter().find(|argument| judge.reads(argument.name())) {
            let error = argument.name_span().error(phrase!("each test sets this parameter"));
            return Err(error.hint(phrase!("change its range under `judge`")));
        }
        let answer = work(self.host, &judge);
        self.warn(judge.warnings());
        answer
    }

    fn judge(&mut self) -> Result<Answer> {
        self.with_judge(Limits::default(), |host, judge| {
            host.follow(judge.progress());
            let (name, input) =
                host.input().ok_or_else(|| Diagnostic::error(phrase!("there is no input to answer")))?;
            judge.answer(name, input).map(Answer::Judge)
        })
    }

    fn stress(&mut self, asked: &Stress) -> Result<Answer> {
        let usual = Plan::default();
        let plan = Plan {
            cases: asked.cases.unwrap_or(usual.cases),
            seed: asked.seed.unwrap_or(usual.seed),
            ignore_case: asked.ignore_case,
        };
        let limits = Limits { positions: STRESS_POSITIONS, moves: STRESS_MOVES, ..Limits::default() };
        self.with_judge(limits, |host, judge| {
            let generator = host.generator();
            let program =
                host.program().ok_or_else(|| Diagnostic::error(phrase!("there is no solution to test")))?;
            let report = match generator {
                Some(generator) => judge.stress_generated(&plan, generator, program),
                None => judge.stress(&plan, program),
            };
            Ok(Answer::Stress(report?.into()))
        })
    }

    fn describe(&mut self) -> Result<Answer> {
        Ok(Answer::Description(Description::of(&self.load(self.input()?)?)))
    }

    fn games(&self) -> Result<Answer> {
        let lang = self.lang.unwrap_or_default();
        let card = |game: &Builtin| {
            let description = Description::of(&Spec::builtin(game.name)?.in_lang(lang));
            Ok(Card { id: game.name, family: game.family, text: game.text_in(lang).into(), description })
        };
        Builtin::ALL.iter().map(card).collect::<Result<_>>().map(Answer::Games)
    }
}
