//! Solves the game of one test, and says what the problem wants printed.

use std::io::Read;
use std::sync::Arc;

use super::{names, read};
use crate::analysis::explain::{Explanation, Valuing};
use crate::base::diag::{Diagnostic, Result, Source};
use crate::base::limits::Limits;
use crate::base::world::{System, World};
use crate::expr::Value;
use crate::game::{Outcome, Quantity, Rules, Structure};
use crate::phrase;
use crate::solve::explore::Progress;
use crate::solve::{
    Family, Instance, JudgedMove, Method, Need, Params, Search, Solvers, with_start_unmerged,
};
use crate::spec::judge::Problem;
use crate::spec::{Cover, Param, Spec, read_text, usage};

/// What `output` sees beside the start and the input, unless the spec has a use of its own for the name.
const TEST_NUMBER: &str = "test";
const WINNING_LABELS: &str = "winning_labels";
const DRAWING_LABELS: &str = "drawing_labels";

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
pub(super) struct TestGame<'t> {
    judge: &'t Judge,
    values: &'t [Value],
    /// From 1.
    number: i64,
}

impl Params for TestGame<'_> {
    /// Every name of the input becomes a parameter, so that `output` sees them all.
    fn apply(&self, spec: &mut Spec) -> Result<()> {
        for (field, value) in self.judge.problem.fields.iter().zip(self.values) {
            spec.params.insert(field.name.clone(), Param { span: field.span.clone(), value: value.clone() });
        }
        if self.judge.asks_for(spec, TEST_NUMBER) {
            self.judge.add(spec, TEST_NUMBER, Value::Int(self.number));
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
        let spec =
            Spec { cover: Cover::Roots(Vec::new()), domain: None, figures: Vec::new(), ..spec.rules_only() };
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
        for ((answer, given), test) in
            self.family().each(&games, |game| self.output(game)).zip(&given).zip(1_usize..)
        {
            let in_test = |error: Diagnostic| {
                error.note(phrase!("in test {test}, at {place}", test, place = given.span.to_string()))
            };
            match answer.map_err(in_test) {
                Err(error) if !error.is_limit() => return Err(error),
                answer => tests.push(answer),
            }
        }
        Ok(Answers { tests })
    }

    pub(super) fn family(&self) -> Family<'_> {
        Family::timed_apart(self.spec.clone(), &self.search)
    }

    /// One for each test of an input.
    pub(super) fn games<'t>(&'t self, tests: impl Iterator<Item = &'t [Value]>) -> Vec<TestGame<'t>> {
        tests.zip(1..).map(|(values, number)| TestGame { judge: self, values, number }).collect()
    }

    /// Whether `output` reads this name, and the spec gives it no meaning.
    fn asks_for(&self, spec: &Spec, name: &str) -> bool {
        let is_taken = spec.params.contains_key(name)
            || spec.defines.contains_key(name)
            || usage::state(spec).iter().any(|variable| variable.name == name);
        !is_taken && self.problem.output.free_names().contains(&name)
    }

    fn add(&self, spec: &mut Spec, name: &str, value: Value) {
        spec.params.insert(name.to_owned(), Param { span: self.problem.span.clone(), value });
    }

    fn with_labels(&self, mut spec: Spec, openings: &[JudgedMove<'_>]) -> Spec {
        let mut add = |name, is_listed: fn(&&JudgedMove<'_>) -> bool| {
            if self.asks_for(&spec, name) {
                let labels = openings.iter().filter(is_listed).map(|opening| Value::text(&opening.label));
                self.add(&mut spec, name, Value::list(labels));
            }
        };
        add(WINNING_LABELS, |opening| opening.step.is_best);
        add(DRAWING_LABELS, |opening| opening.step.result == Outcome::Draw);
        spec
    }

    /// What to print for one test.
    pub(super) fn output(&self, game: &Instance) -> Result<String> {
        let (Instance { model, search, .. }, output) = (game, &self.problem.output);
        let needs_whole_graph = model.facts_named(output).contains(&Quantity::Remoteness.name());
        let method = if needs_whole_graph { Method::WholeGraph } else { Method::Quickest };
        let has_labels = [WINNING_LABELS, DRAWING_LABELS].iter().any(|name| self.asks_for(&model.spec, name));
        // A problem asks about its input as it was given.
        let reads_start =
            has_labels || model.reads_state(output) || model.facts_named(output).contains(&"winning_moves");
        let unmerged =
            if reads_start { with_start_unmerged(&model.structure)?.map(Solvers::new) } else { None };
        let solvers = unmerged.as_ref().unwrap_or(&game.solvers);
        let need = if has_labels { Need::All } else { Need::of_query(model, output) };
        let solution = solvers.start(need, method, search)?;
        let mut facts = solution.start_facts.clone();
        if model.reads_values(output) {
            facts.value = Some(game.solvers.value(method, search)?);
        }
        let labelled = has_labels.then(|| {
            game.variant(
                self.with_labels(model.spec.clone(), &solution.moves_with_repeats(&solution.start())?),
            )
        });
        let labelled = labelled.transpose()?;

        let rules = if let Structure::Whole(rules) = &solvers.structure {
            &**rules
        } else {
            &*model.game as &dyn Rules
        };
        let start = rules.start()?;
        let query = labelled.as_ref().unwrap_or(game).model.start_query(output)?;
        Ok(query.runner().value(&start, &facts)?.to_text().trim_end().to_owned())
    }

    /// Why the start of a test wins or loses.
    pub(super) fn explain(&self, values: &[Value]) -> Result<Explanation> {
        let game = self.family().member(&TestGame { judge: self, values, number: 1 })?;
        let valuing =
            if game.model.reads_values(&self.problem.output) { Valuing::Always } else { Valuing::IfSmall };
        Explanation::new(&game.model, &[], &[], valuing, &game.search)
    }
}
