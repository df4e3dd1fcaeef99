//! What `audit` means: for one game, for a drawing beside its rules, and for ranges of parameters.

use super::commands;
use super::job::Job;
use super::response::AuditReport;
use super::work::{Work, method};
use crate::analysis::table::Sweep;
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;
use crate::report::audit::{Options, is_drawing};
use crate::spec::Spec;

impl commands::Audit {
    fn options(&self) -> Options {
        let &Self { strict, require_icg, suggest, partial, prove, format, expand, .. } = self;
        Options {
            method: method(expand),
            strict,
            require_icg,
            suggest,
            partial,
            prove: prove || format.is_some(),
        }
    }
}

impl Work<'_> {
    pub(super) fn audit(&mut self, asked: &commands::Audit) -> Result<AuditReport> {
        let mut spec = self.load(self.input()?)?;
        let params = self.params()?;
        if let Some(range) = params.iter().find(|param| matches!(Sweep::of_argument(param), Ok(Some(_)))) {
            if asked.against.is_some() || asked.suggest || !asked.using.is_empty() || asked.format.is_some() {
                let cause = match asked.against {
                    Some(_) => phrase!("a drawing is compared with one game"),
                    None if asked.format.is_some() => {
                        phrase!("a proof is written from one game, and covers all the others that it can")
                    }
                    None => phrase!("formulas are sought from one game, which is then varied"),
                };
                return Err(range.value_span().error(cause).hint(phrase!("give this parameter one value")));
            }
            let sweeps = Sweep::of_arguments(&mut spec, &params)?;
            return self.survey(spec, &sweeps, asked);
        }
        // The parameters are those of the rules, whichever of the two has them.
        let (spec, against) = match asked.against.as_ref().map(|other| self.load(other)).transpose()? {
            Some(rules) if is_drawing(&spec, &rules) => (spec, Some(self.with_params(rules)?)),
            drawing => (self.with_params(spec)?, drawing),
        };
        self.with_job(spec, |work, job| match against {
            Some(other) => work.with_job(other, |work, other| work.audit_one(job, Some(other), asked)),
            None => work.audit_one(job, None, asked),
        })
    }

    fn audit_one(&self, job: &Job, against: Option<&Job>, asked: &commands::Audit) -> Result<AuditReport> {
        let voice = self.voice();
        let terms = Diagnostic::all(
            asked.using.iter().filter_map(|text| self.expression("using", Some(text)).transpose()),
        )?;
        let audit = job.audit_using(asked.options(), against, &terms)?;
        Ok(AuditReport {
            ok: audit.ok(),
            checklist: audit.checklist(voice),
            messages: audit.messages(),
            suggested: audit.suggested(voice),
            theorems: asked.format.map(|markup| audit.theorems(markup, voice)),
            outline: audit
                .suggestions_outline(voice)
                .into_iter()
                .flatten()
                .chain(audit.outline(voice))
                .collect(),
            verdict: audit.verdict(),
            pictures: if asked.pictures { audit.pictures(voice.lang())? } else { Vec::new() },
            json: audit.to_json(&self.input()?.name(), voice),
            limit: audit.limit().cloned(),
        })
    }

    fn survey(&mut self, spec: Spec, sweeps: &[Sweep], asked: &commands::Audit) -> Result<AuditReport> {
        let voice = self.voice();
        let job = match self.job(spec) {
            Ok(job) => job,
            Err(error) => return Err(Sweep::combinations(sweeps)?[0].blame(error)),
        };
        let survey = job.survey(sweeps, asked.options(), |done, all| self.host.count_games(done, all))?;
        let pictures = survey.first_failure().filter(|_| asked.pictures).map(|game| {
            // With a clock of its own, as the survey may have used up the time.
            let mut spec = job.spec().clone();
            game.apply(&mut spec)?;
            self.job(spec)?.audit(Options { prove: false, ..asked.options() }, None)?.pictures(voice.lang())
        });
        Ok(AuditReport {
            ok: survey.ok(),
            checklist: survey.checklist(voice),
            messages: survey.messages(),
            suggested: None,
            theorems: None,
            outline: survey.outline(voice),
            verdict: survey.verdict(),
            pictures: pictures.transpose()?.unwrap_or_default(),
            json: survey.to_json(&self.input()?.name(), voice),
            limit: survey.limit().cloned(),
        })
    }
}
