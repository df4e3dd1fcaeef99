//! Makes a game of each test of a problem, and answers an input.

use std::io::Read;
use std::sync::Arc;

use super::expected::Expected;
use super::names::{self, BEST_LINE, TEST_NUMBER};
use super::read;
use crate::analysis::explain::{Explanation, Valuing};
use crate::base::diag::{Diagnostic, Result, Source};
use crate::base::limits::Limits;
use crate::base::world::{System, World};
use crate::expr::Value;
use crate::phrase;
use crate::solve::explore::Progress;
use crate::solve::{Family, Instance, Params, Search};
use crate::spec::judge::Problem;
use crate::spec::{Cover, Param, Spec, read_text};

/// A spec with a `judge`. Each test is a game of its own, to which the limits and the timeout apply afresh.
pub struct Judge {
    /// With nothing but what decides the start.
    pub(super) spec: Spec,
    pub(super) problem: Arc<Problem>,
    pub(super) search: Search,
}

/// The output for a whole input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answers {
    /// For each test, its `output`, or the limit that its game met.
    pub tests: Vec<Result<String>>,
}

/// The game of one test.
#[derive(Clone, Copy)]
pub(super) struct TestGame<'t> {
    judge: &'t Judge,
    values: &'t [Value],
    /// From 1, if `output` or `accept` reads it.
    pub number: Option<i64>,
}

impl Params for TestGame<'_> {
    /// Every name of the input becomes a parameter, so that `output` sees them all.
    fn apply(&self, spec: &mut Spec) -> Result<()> {
        for (field, value) in self.judge.problem.fields.iter().zip(self.values) {
            spec.params.insert(field.name.clone(), Param { span: field.span.clone(), value: value.clone() });
        }
        if let Some(number) = self.number {
            let param = Param { span: self.judge.problem.span.clone(), value: Value::Int(number) };
            spec.params.insert(TEST_NUMBER.to_owned(), param);
        }
        Ok(())
    }
}

impl Judge {
    /// A judge in the default world, [`System`].
    pub fn new(spec: Spec, limits: &Limits) -> Result<Judge> {
        Self::in_world(Arc::new(System), spec, limits)
    }

    /// Fails if the spec has no `judge`, or if the names of its input do not fit the game.
    pub fn in_world(world: Arc<dyn World>, spec: Spec, limits: &Limits) -> Result<Judge> {
        let problem = spec.judge.clone().ok_or_else(|| {
            let error = spec.span.error(phrase!("the spec has no `{key}`", key = "judge"));
            error.hint(phrase!(
                "say what the problem reads and prints, as in `{example}`",
                example = "judge: {input: {n: 1..20}, output: \"{'Yes' if win else 'No'}\"}"
            ))
        })?;
        names::check(&spec, &problem)?;
        let mut spec =
            Spec { cover: Cover::Roots(Vec::new()), domain: None, figures: Vec::new(), ..spec.rules_only() };
        if names::asks_for(&spec, &problem, BEST_LINE) {
            // Each label must be that of the position as it was played.
            spec.canonical.clear();
        }
        Ok(Judge { spec, problem, search: Search::new(limits, world)? })
    }

    /// What the games of its tests have given as [`Job::warnings`](crate::Job::warnings) so far.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.search.warnings()
    }

    /// Whether each test gives this name a value.
    pub fn reads(&self, name: &str) -> bool {
        self.problem.fields.iter().any(|field| field.name == name)
    }

    /// How far its current search has come.
    pub fn progress(&self) -> &Arc<Progress> {
        &self.search.progress
    }

    /// Answers each test of a problem's input, which messages call `name`.
    pub fn answer(&self, name: &str, input: impl Read) -> Result<Answers> {
        let source = Source::new(name, read_text(&*self.search.world, input, name)?);
        let given = read::tests(&self.spec, &self.problem, &source)?;
        let games = self.games(given.iter().map(|given| &given.values[..]));
        let mut tests = Vec::new();
        let family = self.family();
        let answers = family.each(&games, |game| Ok(self.expected(game)?.output));
        for ((answer, given), test) in answers.zip(&given).zip(1_usize..) {
            let in_test = |error: Diagnostic| {
                error.note(phrase!("in test {test}, at {place}", test, place = given.span.to_string()))
            };
            match answer.map_err(in_test) {
                Err(error) if !error.is_limit() => return Err(error),
                answer => tests.push(answer.map_err(|limit| {
                    limit.hint(phrase!(
                        "where the input sets the size, try a smaller sample; `stress` draws small ones"
                    ))
                })),
            }
        }
        Ok(Answers { tests })
    }

    pub(super) fn family(&self) -> Family<'_> {
        Family::timed_apart(self.spec.clone(), &self.search)
    }

    /// One for each test of an input.
    pub(super) fn games<'t>(&'t self, tests: impl Iterator<Item = &'t [Value]>) -> Vec<TestGame<'t>> {
        let is_read = self.asks_for(TEST_NUMBER);
        tests
            .zip(1..)
            .map(|(values, number)| TestGame { judge: self, values, number: is_read.then_some(number) })
            .collect()
    }

    /// Solves the game of one test.
    pub(super) fn expected(&self, game: Instance) -> Result<Expected> {
        Expected::new(&self.problem, |name| self.asks_for(name), game)
    }

    /// Whether `output` or `accept` reads this name as one that we give them.
    fn asks_for(&self, name: &str) -> bool {
        names::asks_for(&self.spec, &self.problem, name)
    }

    /// Why the start of a test wins or loses.
    pub(super) fn explain(&self, values: &[Value]) -> Result<Explanation> {
        let game = self.family().member(&self.games([values].into_iter())[0])?;
        let valuing =
            if game.model.reads_values(&self.problem.output) { Valuing::Always } else { Valuing::Never };
        Explanation::new(&game.model, &[], &[], valuing, &game.search)
    }
}
