//! One compiled spec, and all that can be asked of it.

use std::sync::{Arc, OnceLock};

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::base::words::Lang;
use crate::base::world::{System, World};
use crate::compile::Model;
use crate::expr::Expression;
use crate::figure::source::Source;
use crate::figure::view::{self, Viewer};
use crate::figure::{Figure, Settings};
use crate::report::Summary;
use crate::report::audit::{Audit, Options};
use crate::report::explain::{Explanation, Valuing};
use crate::solve::explore::Progress;
use crate::solve::{Analysis, Method, Search, Solved, review, value_of_start};
use crate::spec::{Argument, Spec};
use crate::table::{self, Request, Table};
use crate::values::GameValue;

/// A spec that is compiled, with its limits and its world. Each method does what one command does.
///
/// A method that searches fails if a rule fails in some position, if a limit is reached, or if the world says to
/// stop. The clock for [`Limits::timeout`] starts when the job is made, and runs for all that is asked of it.
pub struct Job {
    model: Model,
    search: Search,
    /// The same for an audit, which reports what the other refuses.
    auditing: Search,
    /// The whole graph, which figures share.
    whole: OnceLock<Solved>,
    /// For the figures that are not in the spec's own language.
    translation: OnceLock<Option<Translation>>,
}

/// The same game, with the text of the built-in games in the other language.
struct Translation {
    model: Model,
    whole: OnceLock<Solved>,
}

impl Job {
    /// A job in the default world, [`System`].
    pub fn new(spec: Spec, limits: &Limits) -> Result<Job> {
        Self::in_world(Arc::new(System), spec, limits)
    }

    /// Checks every name and type in the spec, those in its figures too. Nothing is searched yet.
    pub fn in_world(world: Arc<dyn World>, spec: Spec, limits: &Limits) -> Result<Job> {
        let job = Self::ignoring_figures(world, spec, limits)?;
        Diagnostic::all(Settings::of_each(job.spec()).map(|settings| view::check(&job.model, &settings?)))?;
        Ok(job)
    }

    pub(crate) fn ignoring_figures(world: Arc<dyn World>, spec: Spec, limits: &Limits) -> Result<Job> {
        Self::compile(spec, Search::new(limits, world)?)
    }

    fn compile(spec: Spec, search: Search) -> Result<Job> {
        let model = Model::compile(spec, &*search.world, &search.clock)?;
        Ok(Job {
            model,
            auditing: search.trusting(true),
            search,
            whole: OnceLock::new(),
            translation: OnceLock::new(),
        })
    }

    /// A job for another spec, such as this one with other parameters. The two share their limits and their clock.
    pub fn beside(&self, spec: Spec) -> Result<Job> {
        self.search.check_stop()?;
        Self::compile(spec, self.search.clone())
    }

    /// The spec that it was made from.
    pub fn spec(&self) -> &Spec {
        &self.model.spec
    }

    /// What its answers so far should be read with: a `canonical` that could not be checked on the whole game, or that
    /// leaves it no Grundy values or no remoteness. What is odd about the text is in [`Spec::warnings`].
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.model.game.runtime().warnings()
    }

    /// How far its current search has come.
    pub fn progress(&self) -> &Arc<Progress> {
        &self.search.progress
    }

    /// The whole graph, with every position solved. It is built once.
    pub fn solved(&self) -> Result<&Solved> {
        self.viewer().solved()
    }

    /// Who wins, with at most `best_play` moves of a line of best play.
    pub fn summary(&self, method: Method, best_play: usize) -> Result<Summary> {
        let analysis = Analysis::new(&self.model.structure, method, &self.search)?;
        let reviews = review(&self.model.structure, false, &self.search)?;
        Ok(Summary {
            is_partly_checked: reviews.iter().any(|review| review.shortfall.is_some()),
            ..Summary::new(self.spec().name(), &analysis, best_play, &self.search)?
        })
    }

    /// The value of the start in Conway's sense, in which the first player is Left. It fails if the game has none.
    pub fn value(&self) -> Result<GameValue> {
        value_of_start(&self.model.structure, &self.search)
    }

    /// Values by one or two coordinates.
    pub fn table(&self, request: &Request) -> Result<Table> {
        table::with_defaults(&self.model, request, Settings::of(self.spec(), None)?.terms, &self.search)
    }

    /// Why a position wins or loses. It is the start, changed by each `variable=value` of `at`. Unless `to` is
    /// empty, it changes that position in the same way, and the move from one to the other is ruled on.
    ///
    /// In a small game with players, it also has the position's value.
    pub fn explain(&self, at: &[Argument], to: &[Argument]) -> Result<Explanation> {
        Explanation::new(&self.model, at, to, Valuing::IfSmall, &self.search)
    }

    /// The same, with the value however large the game. It fails if there is none.
    pub fn explain_value(&self, at: &[Argument], to: &[Argument]) -> Result<Explanation> {
        Explanation::new(&self.model, at, to, Valuing::Always, &self.search)
    }

    /// Checks the game, its claims and its strategies. With a job to compare it `against`, one of the two must be
    /// a drawn graph: see [`is_drawing`](crate::report::audit::is_drawing).
    pub fn audit(&self, options: Options, against: Option<&Job>) -> Result<Audit<'_>> {
        self.audit_using(options, against, &[])
    }

    /// The same, and a search for formulas that prefers these terms: numbers, booleans or lists of numbers. Any term
    /// turns [`Options::suggest`] on.
    pub fn audit_using(
        &self,
        options: Options,
        against: Option<&Job>,
        terms: &[Expression],
    ) -> Result<Audit<'_>> {
        Audit::new(&self.model, against.map(|other| &other.model), options, terms, &self.auditing)
    }

    /// A figure of the game. [`Settings::of`] gives the settings of the spec's own figures. The text of the
    /// built-in games follows the `lang` of the settings.
    pub fn figure(&self, settings: Settings) -> Figure<'_> {
        let viewer = match self.translation(settings.lang) {
            Some(Translation { model, whole }) => Viewer { model, whole, ..self.viewer() },
            None => self.viewer(),
        };
        Figure::new(Source::Spec(viewer), settings)
    }

    /// The rules have compiled once, so only the clock can stop them now, and that stops the figure too.
    fn translation(&self, lang: Lang) -> Option<&Translation> {
        let spec = self.spec();
        if !spec.can_be_translated() || lang == spec.lang().unwrap_or_default() {
            return None;
        }
        let compile = || {
            let model = self.model.variant(spec.clone().in_lang(lang)).ok()?;
            Some(Translation { model, whole: OnceLock::new() })
        };
        self.translation.get_or_init(compile).as_ref()
    }

    fn viewer(&self) -> Viewer<'_> {
        Viewer { model: &self.model, search: &self.search, whole: &self.whole }
    }
}
