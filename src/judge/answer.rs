//! Solves the game of one test, and says what the problem wants printed.

use std::io::Read;
use std::sync::{Arc, Mutex, PoisonError};

use super::openings::{Opening, openings};
use super::{names, read};
use crate::base::diag::{Diagnostic, Result, Source};
use crate::base::limits::Limits;
use crate::base::world::{System, World};
use crate::compile::Model;
use crate::expr::{Keys, Value};
use crate::game::{Quantity, Rules, Structure};
use crate::phrase;
use crate::report::explain::{Explanation, Valuing};
use crate::solve::explore::Progress;
use crate::solve::{Analysis, Method, Search, value_of_start, with_start_unmerged};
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
    pub(super) world: Arc<dyn World>,
    limits: Limits,
    progress: Arc<Progress>,
    /// Those of the games so far, each once.
    warnings: Mutex<Vec<Diagnostic>>,
}

/// The output for a whole input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answers {
    /// For each test, its `output`, or the limit that its game met.
    pub tests: Vec<Result<String>>,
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
        Ok(Judge {
            spec,
            problem,
            world,
            limits: limits.clone(),
            progress: Arc::default(),
            warnings: Mutex::default(),
        })
    }

    /// What the games of its tests have given as [`Job::warnings`](crate::Job::warnings) so far.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Whether each test gives this name a value.
    pub fn reads(&self, name: &str) -> bool {
        self.problem.fields.iter().any(|field| field.name == name)
    }

    /// How far its current search has come.
    pub fn progress(&self) -> &Arc<Progress> {
        &self.progress
    }

    /// Answers each test of a problem's input, which messages call `name`.
    pub fn answer(&self, name: &str, input: impl Read) -> Result<Answers> {
        let source = Source::new(name, read_text(&*self.world, input, name)?);
        let mut tests = Vec::new();
        for (given, test) in read::tests(&self.spec, &self.problem, &source)?.iter().zip(1_usize..) {
            let answer = self.output(&given.values, test);
            match answer.map_err(|error| {
                error.note(phrase!("in test {test}, at {place}", test, place = given.span.to_string()))
            }) {
                Err(error) if !error.is_limit() => return Err(error),
                answer => tests.push(answer),
            }
        }
        Ok(Answers { tests })
    }

    fn search(&self) -> Result<Search> {
        let mut search = Search::new(&self.limits, self.world.clone())?;
        search.progress = self.progress.clone();
        Ok(search)
    }

    /// Every name of the input becomes a parameter, so that `output` sees them all.
    fn game(&self, values: &[Value]) -> Spec {
        let mut spec = self.spec.clone();
        for (field, value) in self.problem.fields.iter().zip(values) {
            spec.params.insert(field.name.clone(), Param { span: field.span.clone(), value: value.clone() });
        }
        spec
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

    fn with_labels(&self, mut spec: Spec, openings: &[Opening]) -> Spec {
        let mut add = |name, is_listed: fn(&&Opening) -> bool| {
            if self.asks_for(&spec, name) {
                let labels = openings.iter().filter(is_listed).map(|opening| Value::text(&opening.label));
                self.add(&mut spec, name, Value::list(labels));
            }
        };
        add(WINNING_LABELS, |opening| opening.is_best);
        add(DRAWING_LABELS, |opening| opening.draws);
        spec
    }

    /// What to print for the test of this number, from 1.
    pub(super) fn output(&self, values: &[Value], test: usize) -> Result<String> {
        let (output, search) = (&self.problem.output, self.search()?);
        let mut spec = self.game(values);
        if self.asks_for(&spec, TEST_NUMBER) {
            self.add(&mut spec, TEST_NUMBER, Value::Int(test as i64));
        }
        let mut model = Model::compile(spec, &*self.world, &search.clock)?;
        let needs_whole_graph = model.facts_named(output).contains(&Quantity::Remoteness.name());
        let method = if needs_whole_graph { Method::WholeGraph } else { Method::Quickest };
        let has_labels = [WINNING_LABELS, DRAWING_LABELS].iter().any(|name| self.asks_for(&model.spec, name));
        // A problem asks about its input as it was given.
        let reads_start =
            has_labels || model.reads_state(output) || model.facts_named(output).contains(&"winning_moves");
        let structure =
            if reads_start { with_start_unmerged(&model.structure)? } else { model.structure.clone() };
        let analysis = Analysis::new(&structure, method, &search)?;
        let mut facts = analysis.start();
        if model.reads_values(output) {
            facts.value = Some(value_of_start(&model.structure, &search)?);
        }
        self.keep_warnings(&model);
        if has_labels {
            model = model.variant(self.with_labels(model.spec.clone(), &openings(&analysis, &search)?))?;
        }
        let mut roots = Keys::default();
        let rules =
            if let Structure::Whole(rules) = &structure { &**rules } else { &*model.game as &dyn Rules };
        rules.roots(&mut roots)?;
        let text = model.start_query(output)?.runner().value(roots.get(0), &facts)?.to_text();
        Ok(text.trim_end().to_owned())
    }

    fn keep_warnings(&self, model: &Model) {
        let mut kept = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        for warning in model.game.runtime().warnings() {
            if !kept.contains(&warning) {
                kept.push(warning);
            }
        }
    }

    /// Why the start of a test wins or loses.
    pub(super) fn explain(&self, values: &[Value]) -> Result<Explanation> {
        let search = self.search()?;
        let model = Model::compile(self.game(values), &*self.world, &search.clock)?;
        let valuing =
            if model.reads_values(&self.problem.output) { Valuing::Always } else { Valuing::IfSmall };
        Explanation::new(&model, &[], &[], valuing, &search)
    }
}
