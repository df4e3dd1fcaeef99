//! A [`Spec`] to a [`Model`]: its rules as programs, ready for the search.
//!
//! Each list of rules is compiled twice. The program for the search writes only packed positions, and can run
//! its endings alone. The program with labels runs only for the moves that are shown. A `graph` is first
//! turned into one ordinary rule.
//!
//! The type of a variable that starts as `[]` is found in `programs`, which compiles the rules again until no
//! variable's type widens.

mod asked;
mod elsewhere;
mod emit;
mod frame;
mod graph;
mod kinds;
mod lets;
mod overlap;
mod programs;
mod query;
mod rule_game;
mod running;
mod signals;

use std::sync::{Arc, OnceLock};

pub(crate) use asked::asks_elsewhere;
use elsewhere::Elsewhere;
pub(crate) use elsewhere::Oracle;
use kinds::{check_bag, check_order_of_players, check_owners, check_parts, check_scores, without_values};
pub(crate) use lets::needed_lets;
pub(crate) use overlap::overlaps;
pub(crate) use query::{Given, Query, Runner, is_fact};
pub(crate) use rule_game::{Attempt, RuleGame};
pub(crate) use signals::Stop;

use crate::base::diag::{Diagnostic, Errors, Result, Slip};
use crate::base::stack::with_stack;
use crate::expr::{Runtime, Type, Value};
use crate::game::{Header, Merge, Rules, Structure};
use crate::phrase;
use crate::spec::{Body, Param, Spec};

/// A spec whose names and types are checked, and whose rules are compiled.
pub(crate) struct Model {
    pub spec: Spec,
    pub structure: Structure,
    /// The rules of a position, or of one part. A `sum` has no state, and these are then rules with no move.
    pub game: Arc<RuleGame>,
    /// The games of a `sum`.
    pub summands: Vec<Model>,
    /// The game without its `canonical`, if it has one.
    unmerged: Option<Result<Box<Model>>>,
    /// What answers `win_at` and its kin, once the game can be solved.
    elsewhere: Option<Arc<Elsewhere>>,
}

impl Model {
    pub fn compile(spec: Spec, runtime: Runtime) -> Result<Model> {
        Self::with_types(spec, None, &Arc::new(runtime))
    }

    /// Compiles a changed copy of the spec, to run as this one does.
    pub fn variant(&self, spec: Spec) -> Result<Model> {
        Self::with_types(spec, None, self.game.runtime())
    }

    /// Lets its queries ask about other positions.
    pub fn with_oracle(mut self, oracle: Arc<dyn Oracle>) -> Self {
        self.elsewhere = Some(Arc::new(Elsewhere { game: self.game.clone(), oracle, form: OnceLock::new() }));
        if let Some(Ok(unmerged)) = &mut self.unmerged {
            unmerged.elsewhere = self.elsewhere.clone();
        }
        self
    }

    /// The same game without its `canonical`. Each of the two can read the other's keys.
    pub fn unmerged(&self) -> Result<&Model> {
        self.unmerged.as_ref().map_or(Ok(self), |unmerged| unmerged.as_deref().map_err(Clone::clone))
    }

    fn with_types(spec: Spec, widest: Option<&[Type]>, runtime: &Arc<Runtime>) -> Result<Model> {
        let mut errors = Errors::default();
        check_owners(&spec)?;
        check_scores(&spec)?;
        let summands = match &spec.body {
            Body::Sum(games) => Diagnostic::all(games.iter().map(|game| {
                check_parts(game, &phrase!("a game in a `sum`"), &game.span)?;
                with_stack(|| Model::with_types(game.rules_only(), None, runtime))
            }))?,
            _ => Vec::new(),
        };
        let is_bag = check_bag(&spec)?;
        let mut game = RuleGame::compile(&spec, widest, runtime, &mut errors)
            .map_err(|error| explain_text_params(&spec, error))?;
        let unmerged = if errors.is_empty() { Self::add_merge(&mut game, &spec)? } else { None };
        let game = Arc::new(game);
        let rules: Arc<dyn Rules> = game.clone();
        let structure = match &spec.body {
            Body::Sum(_) => sum(&game.header, &summands)?,
            Body::Graph { graph, start, .. } if is_bag => {
                Structure::Bag { rules, tokens: Some(graph::tokens(graph, start, spec.players.is_some())?) }
            }
            // With an error in them, the programs must not be run.
            _ if spec.parts.is_some() && errors.is_empty() => {
                Structure::Bag { rules, tokens: Some(game.parts()?.iter().map(<[u64]>::to_vec).collect()) }
            }
            _ if is_bag => Structure::Bag { rules, tokens: None },
            _ => Structure::Whole(rules),
        };
        let model = Model { spec, structure, game, summands, unmerged, elsewhere: None };
        if let Some(domain) = &model.spec.domain {
            errors.keep(model.game.check_condition(domain));
        }
        for claim in &model.spec.claims {
            if let Some(when) = &claim.when {
                errors.keep(model.holds_of_params(when));
            }
            errors.keep(Diagnostic::all(
                claim.condition.iter().chain([&claim.holds]).map(|test| model.condition(test)),
            ));
        }
        errors.finish().map_err(|error| explain_text_params(&model.spec, error))?;
        Ok(model)
    }

    /// Gives the rules what it takes to check their `canonical`, if they have one, and gives the game without it.
    fn add_merge(game: &mut RuleGame, spec: &Spec) -> Result<Option<Result<Box<Model>>>> {
        let Some(first) = spec.canonical.first() else { return Ok(None) };
        let without = Spec { canonical: Vec::new(), ..spec.rules_only() };
        let unmerged = Self::with_types(without, Some(&game.types), game.runtime()).map(Box::new);
        game.header.merge = Some(Arc::new(Merge {
            span: first.value.span.clone(),
            unmerged: unmerged.as_ref().map(|model| model.structure.clone()).map_err(Clone::clone),
            form: game.canonical_form()?,
            compared: OnceLock::new(),
            compared_with_values: OnceLock::new(),
        }));
        Ok(Some(unmerged))
    }

    /// Whether the start is several parts, or none, and so has no state.
    pub fn starts_in_parts(&self) -> bool {
        matches!(&self.structure, Structure::Bag { tokens: Some(tokens), .. } if tokens.len() != 1)
    }

    /// The games of a `sum`, however nested, in the order of their tables of parts; or else this one.
    pub fn games(&self) -> Vec<&Model> {
        match self.structure {
            Structure::Sum { .. } => self.summands.iter().flat_map(Model::games).collect(),
            _ => vec![self],
        }
    }
}

/// The games of a `sum` side by side. It has the players of the first that has any.
fn sum(own: &Header, summands: &[Model]) -> Result<Structure> {
    check_order_of_players(&summands.iter().map(|game| &game.spec).collect::<Vec<_>>())?;
    let partisan =
        summands.iter().map(|game| game.structure.header()).find(|header| header.players.is_some());
    let mut header = own.clone();
    if let Some(Header { players, turns, place, .. }) = partisan.cloned() {
        if let Some((why, place)) = header.no_value.take().zip(place.as_ref()) {
            return Err(without_values(why, place));
        }
        header = Header { players, turns, place, ..header };
    }
    let games = summands.iter().map(|game| game.structure.clone()).collect();
    Ok(Structure::Sum { header: Arc::new(header), games })
}

/// A parameter such as `1e6` or `2 ** 10` is text, which is a surprise where a number was meant.
fn explain_text_params(spec: &Spec, errors: Diagnostic) -> Diagnostic {
    let looks_computed = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit() || c == '(')
            || text.starts_with("range(")
            || text.contains(" + ")
            || text.contains(" - ")
    };
    let is_suspect = |param: &Param| matches!(&param.value, Value::Text(text) if looks_computed(text));
    let Some((name, param)) = spec.params.iter().find(|(_, param)| is_suspect(param)) else { return errors };
    errors.each(|error| match error.slip() {
        Some(Slip::TextAndNumber) => {
            let label = phrase!("`{name}` is the text {text}", name, text = param.value.to_string());
            error.also(&param.span, label).hint(phrase!(
                "`params` holds data, not expressions: write a plain integer or a `[…]` list, or move it to `define`"
            ))
        }
        None => error,
    })
}
