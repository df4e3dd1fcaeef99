//! One game at one choice of its parameters, and the same game at others.
//!
//! The games of a family share one clock, except for the tests of a judge, which each have their own. Games
//! are usually solved on all cores. Those of a search for formulas are solved one after another, because what
//! each may cost depends on those before it.

use std::sync::Arc;

use super::explore::Search;
use super::oracle::Asker;
use super::solvers::Solvers;
use crate::base::diag::{Diagnostic, Result};
use crate::base::parallel;
use crate::compile::Model;
use crate::expr::Runtime;
use crate::spec::Spec;

/// A compiled game, with its limits, and what has been solved of it.
pub(crate) struct Instance {
    pub model: Model,
    pub search: Search,
    pub solvers: Arc<Solvers>,
}

impl Instance {
    pub fn compile(spec: Spec, search: Search) -> Result<Self> {
        Ok(Self::new(Model::compile(spec, Runtime::in_world(&*search.world, &search.clock))?, search))
    }

    /// A changed copy of the spec, under the same limits and clock.
    pub fn variant(&self, spec: Spec) -> Result<Self> {
        Ok(Self::new(self.model.variant(spec)?, self.search.clone()))
    }

    fn new(model: Model, search: Search) -> Self {
        let solvers = Arc::new(Solvers::new(model.structure.clone()));
        let model = model.with_oracle(Arc::new(Asker::new(solvers.clone(), search.clone())));
        Self { model, search, solvers }
    }
}

/// What picks one game of a family.
pub(crate) trait Params: Sync {
    fn apply(&self, spec: &mut Spec) -> Result<()>;

    /// Adds to an error the game in which it happened.
    fn blame(&self, error: Diagnostic) -> Diagnostic {
        error
    }
}

/// The games that one spec gives with different parameters.
pub(crate) struct Family<'a> {
    spec: Spec,
    clock: Timing<'a>,
}

enum Timing<'a> {
    /// All the games run under the clock of this one.
    Together(&'a Instance),
    /// These limits apply to each game afresh.
    Apart(&'a Search),
}

impl<'a> Family<'a> {
    /// `spec` is that of `own`, less whatever need not be solved again.
    pub fn beside(own: &'a Instance, spec: Spec) -> Self {
        Self { spec, clock: Timing::Together(own) }
    }

    /// One in which each game has all the time that is allowed, as the tests of a contest do.
    pub fn timed_apart(spec: Spec, search: &'a Search) -> Self {
        Self { spec, clock: Timing::Apart(search) }
    }

    pub fn member(&self, params: &(impl Params + ?Sized)) -> Result<Instance> {
        let mut spec = self.spec.clone();
        params.apply(&mut spec)?;
        let (runtime, search) = match self.clock {
            Timing::Together(own) => (own.model.game.runtime().for_one_of_many(), own.search.clone()),
            Timing::Apart(search) => {
                let search = search.restarted()?;
                (Runtime::in_world(&*search.world, &search.clock).for_one_of_many(), search)
            }
        };
        search.check_stop()?;
        Ok(Instance::new(Model::compile(spec, runtime)?, search))
    }

    /// Has `work` done on each game, on all cores, and gives the results in order. It works only a few games ahead, so
    /// a caller that stops at an error stops the rest.
    pub fn each<'e, P: Params, T: Send + 'e>(
        &'e self,
        games: &'e [P],
        work: impl Fn(Instance) -> Result<T> + Sync + 'e,
    ) -> impl Iterator<Item = Result<T>> + 'e {
        let solve = move |game: &P| self.member(game).and_then(&work).map_err(|error| game.blame(error));
        games.chunks(parallel::threads()).flat_map(move |some| parallel::map(some, 1, &solve))
    }
}
