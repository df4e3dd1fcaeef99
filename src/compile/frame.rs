//! The names that the expressions of a game can read, and what else all its programs share.

use std::sync::Arc;

use super::graph::Owners;
use crate::base::diag::{Errors, Result};
use crate::expr::{Choices, Globals, Runtime, Value};
use crate::phrase;
use crate::spec::{Assignment, Binding, CHANCE, Rule, Spec};

/// What a game with `players` calls the one who is to move, and the other.
pub(super) const TURN_NAMES: [&str; 2] = ["turn", "other"];

pub(super) struct Frame {
    pub globals: Globals,
    pub names: Vec<String>,
    pub players: Option<[String; 2]>,
    /// What the one variable of a `graph` can be.
    pub nodes: Option<Choices>,
    pub owners: Option<Owners>,
    pub canonical: Vec<Assignment>,
    pub splits: bool,
    pub scores: bool,
}

impl Frame {
    pub fn new(
        spec: &Spec,
        state: &[Binding],
        rules: &[Rule],
        mut constants: Vec<(String, Value)>,
        owners: Option<Owners>,
        runtime: &Arc<Runtime>,
    ) -> Result<Self> {
        let players = spec.players.as_ref().map(|players| players.names.clone());
        let of_players: Vec<String> = players.iter().flat_map(|_| TURN_NAMES).map(str::to_owned).collect();
        check(spec, state)?;
        constants.extend(spec.params.iter().map(|(name, param)| (name.clone(), param.value.clone())));
        let chance = (spec.has_chance() && !spec.params.contains_key(CHANCE)).then_some(CHANCE);
        let movers = players.iter().flatten().map(String::as_str).chain(chance);
        constants.extend(movers.map(|name| (name.to_owned(), Value::text(name))));
        let names: Vec<String> = state.iter().map(|binding| binding.name.clone()).collect();
        let globals = Globals::new(
            constants,
            spec.defines.clone(),
            [names.clone(), of_players].concat(),
            runtime.clone(),
        )?;
        let nodes = spec
            .graph()
            .cloned()
            .map(|graph| Choices::Nodes(Arc::new(move |name| graph.nodes.contains_key(name))));
        Ok(Self {
            globals,
            names,
            players,
            nodes,
            owners,
            canonical: spec.canonical.clone(),
            splits: rules.iter().any(|rule| rule.split.is_some()),
            scores: spec.scored_at().is_some(),
        })
    }
}

/// Fails on each name that has two meanings, and on each strategy that splits.
fn check(spec: &Spec, state: &[Binding]) -> Result<()> {
    let mut errors = Errors::default();
    let values = spec.defines.iter().filter(|(_, define)| define.arguments.is_none());
    for (name, define) in values.clone() {
        let other = spec
            .params
            .get(name)
            .map(|param| &param.span)
            .or(state.iter().find(|binding| binding.name == *name).map(|binding| &binding.span));
        if let Some(other) = other {
            errors.push(
                define
                    .span
                    .error(phrase!("`{name}` already has a meaning", name))
                    .also(other, phrase!("given here"))
                    .hint(phrase!("rename one of them")),
            );
        }
    }
    let named = spec
        .params
        .iter()
        .map(|(name, param)| (name, &param.span))
        .chain(values.map(|(name, define)| (name, &define.span)));
    for (name, span) in named.chain(state.iter().map(|binding| (&binding.name, &binding.span))) {
        if let Some(players) = spec
            .players
            .as_ref()
            .filter(|players| TURN_NAMES.contains(&name.as_str()) || players.names.contains(name))
        {
            errors.push(
                span.error(phrase!("`players` already gives `{name}` a meaning", name))
                    .also(&players.span, phrase!("here"))
                    .hint(if name == "turn" {
                        phrase!("take this one away: the first name in `players` starts, and `win_at(turn=…)` asks about the other starting")
                    } else {
                        phrase!("take this one away, or rename it")
                    }),
            );
        }
    }
    for parts in
        spec.strategies.iter().flat_map(|strategy| &strategy.rules).filter_map(|rule| rule.split.as_ref())
    {
        errors.push(
            parts
                .span
                .error(phrase!("a strategy cannot split"))
                .hint(phrase!("write `set`, as the game's own rules do")),
        );
    }
    errors.finish()
}
