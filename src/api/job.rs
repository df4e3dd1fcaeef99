//! One compiled spec, and all that can be asked of it.

use std::sync::{Arc, OnceLock};

use crate::analysis::audit::against::{Against, is_drawing};
use crate::analysis::audit::labels::Notation;
use crate::analysis::explain::{Explanation, Valuing};
use crate::analysis::summary::Summary;
use crate::analysis::table;
use crate::analysis::table::{Request, Sweep, Table};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::base::words::Lang;
use crate::base::world::{System, World};
use crate::expr::Expression;
use crate::figure::depicted::Depicted;
use crate::figure::{Figure, Settings, view};
use crate::report::audit::{Audit, Options, Survey};
use crate::solve::{Instance, Method, Progress, Search, Solved};
use crate::spec::{Argument, Spec};
use crate::values::GameValue;

/// A spec that is compiled, with its limits and its world. Each method does what one command does.
///
/// What one method has solved serves the others. One that searches fails if a rule fails in some position, if a limit
/// is reached, or if the world says to stop. The clock for [`Limits::timeout`] starts when the job is made, and runs
/// for all that is asked of it.
pub struct Job {
    instance: Instance,
    /// The same game with the text of the built-in games in the other language, for the figures that ask for it.
    translation: OnceLock<Option<Instance>>,
}

impl Job {
    /// A job in the default world, [`System`].
    pub fn new(spec: Spec, limits: &Limits) -> Result<Job> {
        Self::in_world(Arc::new(System), spec, limits)
    }

    /// Checks every name and type in the spec, those in its figures too. Nothing is searched yet.
    pub fn in_world(world: Arc<dyn World>, spec: Spec, limits: &Limits) -> Result<Job> {
        let job = Self::ignoring_figures(world, spec, limits)?;
        Diagnostic::all(
            Settings::of_each(job.spec()).map(|settings| view::check(&job.instance.model, &settings?)),
        )?;
        Ok(job)
    }

    pub(crate) fn ignoring_figures(world: Arc<dyn World>, spec: Spec, limits: &Limits) -> Result<Job> {
        Ok(Job {
            instance: Instance::compile(spec, Search::new(limits, world)?)?,
            translation: OnceLock::new(),
        })
    }

    /// The spec that it was made from.
    pub fn spec(&self) -> &Spec {
        &self.instance.model.spec
    }

    /// What its answers so far should be read with: a `canonical` that could not be checked on the whole game, or that
    /// leaves it no Grundy values or no remoteness. What is odd about the text is in [`Spec::warnings`].
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.instance.search.warnings()
    }

    /// How far its current search has come.
    pub fn progress(&self) -> &Arc<Progress> {
        &self.instance.search.progress
    }

    /// The whole graph, with every position solved. It is built once.
    pub fn solved(&self) -> Result<&Solved> {
        self.instance.solvers.whole(&self.instance.search)
    }

    /// Who wins, with at most `best_play` moves of a line of best play.
    pub fn summary(&self, method: Method, best_play: usize) -> Result<Summary> {
        Summary::new(&self.instance, method, best_play)
    }

    /// The value of the start in Conway's sense, in which the first player is Left. It fails if the game has none.
    pub fn value(&self) -> Result<GameValue> {
        self.value_by(Method::Quickest)
    }

    pub(crate) fn value_by(&self, method: Method) -> Result<GameValue> {
        self.instance.solvers.value(method, &self.instance.search)
    }

    /// Values by one or two coordinates.
    pub fn table(&self, request: &Request) -> Result<Table> {
        table::with_defaults(&self.instance, request, Settings::of(self.spec(), None)?.terms)
    }

    /// Why a position wins or loses. It is the start, changed by each `variable=value` of `at`. Unless `to` is
    /// empty, it changes that position in the same way, and the move from one to the other is ruled on.
    ///
    /// In a small game with players, it also has the position's value.
    pub fn explain(&self, at: &[Argument], to: &[Argument]) -> Result<Explanation> {
        Explanation::new(&self.instance.model, at, to, Valuing::IfSmall, &self.instance.search)
    }

    /// The same, with the value however large the game. It fails if there is none.
    pub fn explain_value(&self, at: &[Argument], to: &[Argument]) -> Result<Explanation> {
        Explanation::new(&self.instance.model, at, to, Valuing::Always, &self.instance.search)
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
        Audit::new(
            &self.instance,
            against.map(|other| self.against(other)).transpose()?.as_ref(),
            options,
            terms,
        )
    }

    fn against<'j>(&self, other: &'j Job) -> Result<Against<'j>> {
        let rules = if is_drawing(self.spec(), other.spec()) { other } else { self };
        let mut notations = Vec::new();
        for settings in Settings::of_each(rules.spec()) {
            let Settings { label, board, .. } = settings?;
            notations.extend(label.map(|label| Notation { expr: label.expr, is_board: false }));
            notations.extend(board.map(|board| Notation { expr: board.expr, is_board: true }));
        }
        Ok(Against { other: &other.instance.model, notations })
    }

    /// Audits the game at each choice of values from these sweeps, on all cores. `progress` hears how many games are
    /// done, and how many there are.
    pub fn survey<'s>(
        &self,
        sweeps: &'s [Sweep],
        options: Options,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Survey<'s>> {
        Survey::of_family(&self.instance, sweeps, options, &mut progress)
    }

    /// A figure of the game. [`Settings::of`] gives the settings of the spec's own figures. The text of the
    /// built-in games follows the `lang` of the settings.
    pub fn figure(&self, settings: Settings) -> Figure<'_> {
        Figure::new(Depicted::Spec(self.in_lang(settings.lang)), settings)
    }

    pub(super) fn in_lang(&self, lang: Lang) -> &Instance {
        self.translation(lang).unwrap_or(&self.instance)
    }

    /// The rules have compiled once, so only the clock can stop them now, and that stops the figure too.
    fn translation(&self, lang: Lang) -> Option<&Instance> {
        let spec = self.spec();
        if !spec.can_be_translated() || lang == spec.lang().unwrap_or_default() {
            return None;
        }
        self.translation.get_or_init(|| self.instance.variant(spec.clone().in_lang(lang)).ok()).as_ref()
    }
}
