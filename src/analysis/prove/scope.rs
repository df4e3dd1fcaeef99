//! The positions that a proof is about: a set that holds the roots, and that no move leaves.

use super::automaton::Automaton;
use super::linear::Linear;
use super::relations::Relations;
use super::translate::Step;
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::{Phrase, shorten};
use crate::expr::{Expr, Value};
use crate::phrase;
use crate::spec::usage;

/// The characters of a parameter's value, or of a `domain`, that are told.
const TOLD: usize = 60;

pub struct Scope {
    pub positions: Automaton,
    /// The least value of each number, unless `domain` says what they may be.
    least: Option<Vec<i64>>,
}

impl Scope {
    pub fn new(game: &Relations<'_>) -> Result<Self> {
        let Relations { shape, model, .. } = game;
        let roots =
            (0..game.graph.roots as u32).map(|root| game.numbers(root)).collect::<Result<Vec<_>>>()?;
        let shaped = shaped(game)?;
        let mut translator = game.translator()?;
        let domain = model.spec.domain.as_ref().map(|domain| translator.truth(domain)).transpose()?;
        game.rule_out(&std::mem::take(&mut translator.faults), &shaped)?;
        let is_canonical = translator.is_canonical(&model.spec.span)?;
        let scope = match domain {
            Some(domain) => Scope { positions: domain.and(&shaped)?.and(&is_canonical)?, least: None },
            None => Self::from_least(game, &shaped.and(&is_canonical)?, &roots)?,
        };
        game.rule_out(&translator.faults, &scope.positions)?;
        game.rule_out(&game.faults, &scope.positions)?;
        if let Some(root) =
            roots.iter().position(|numbers| !scope.positions.accepts(&shape.values(numbers, 0)))
        {
            let state = game.cases.state(root as u32).to_string();
            let place = model.spec.domain.as_ref().map_or(&model.spec.span, |domain| &domain.span);
            return Err(mend(
                place.error(phrase!("the game has the position {state}, which is outside the scope", state)),
            ));
        }
        game.steps.iter().try_for_each(|step| scope.check_kept(game, step)).map(|()| scope)
    }

    /// The positions among these, from 0 up unless the spec has a `domain`. It fails if a move leaves them.
    pub fn exactly(game: &Relations<'_>, positions: &Automaton) -> Result<Self> {
        let Relations { algebra, shape, model, .. } = game;
        let bounded = shape.here().into_iter().filter(|_| model.spec.domain.is_none());
        let natural = algebra.all(bounded.map(|track| algebra.at_most(&0.into(), &Linear::on(track))))?;
        let scope = Scope { positions: positions.and(&shaped(game)?)?.and(&natural)?, least: None };
        game.rule_out(&game.faults, &scope.positions)?;
        game.steps.iter().try_for_each(|step| scope.check_kept(game, step)).map(|()| scope)
    }

    /// Each number is from 1 up if no root has 0 there and no move leads to that, and else from 0 up.
    fn from_least(game: &Relations<'_>, shaped: &Automaton, roots: &[Vec<i64>]) -> Result<Self> {
        let Relations { algebra, shape, .. } = game;
        let is_positive = |slot: usize| !shape.slots[slot].is_flag && roots.iter().all(|root| root[slot] > 0);
        let mut least = Vec::from_iter((0..shape.slots.len()).map(|slot| i64::from(is_positive(slot))));
        loop {
            let bounds = shape.here().into_iter().zip(&least);
            let bounded = algebra.all(
                bounds.map(|(track, &least)| algebra.at_most(&i128::from(least).into(), &Linear::on(track))),
            )?;
            let positions = bounded.and(shaped)?;
            let before = least.clone();
            for step in &game.steps {
                let moves = step.relation.and(&positions)?;
                for (slot, &track) in step.parts.iter().flat_map(|tracks| tracks.iter().enumerate()) {
                    if least[slot] > 0
                        && !moves.and(&algebra.at_most(&Linear::on(track), &0.into())?)?.is_empty()
                    {
                        least[slot] = 0;
                    }
                }
            }
            if least == before {
                return Ok(Scope { positions, least: Some(least) });
            }
        }
    }

    fn check_kept(&self, game: &Relations<'_>, step: &Step) -> Result<()> {
        let shape = &game.shape;
        for (part, tracks) in step.parts.iter().enumerate() {
            let leaving =
                step.relation.and(&self.positions)?.and_not(&shape.moved(&self.positions, tracks, part))?;
            if let Some(example) = leaving.example()? {
                let [from, to] = [shape.state(&example, &shape.here())?, shape.state(&example, tracks)?]
                    .map(|state| state.to_string());
                return Err(mend(step.span.error(phrase!(
                    "this rule leads from {from} to {to}, which is outside the scope",
                    from,
                    to
                ))));
            }
        }
        Ok(())
    }

    /// Such as "any stones >= 0, with m = 3". It names the parameters that the rules read, or any of `more`.
    pub fn words(&self, game: &Relations<'_>, more: &[&str]) -> Phrase {
        let spec = &game.model.spec;
        let mut slots = game.shape.slots.iter().enumerate().peekable();
        let mut each = Vec::new();
        for (name, like) in &game.shape.variables {
            let is_own = |name_of_slot: &str| name_of_slot.split('[').next() == Some(name);
            let own = Vec::from_iter(std::iter::from_fn(|| slots.next_if(|(_, slot)| is_own(&slot.name))));
            let is_positive = |index: usize| self.least.as_ref().is_some_and(|least| least[index] > 0);
            let positive = Vec::from_iter(
                own.iter()
                    .filter(|(index, _)| is_positive(*index))
                    .map(|(_, slot)| format!("{} >= 1", slot.name)),
            );
            each.push(match like {
                Value::List(items) if positive.is_empty() => {
                    phrase!("any {count} {name}", count = items.len(), name = &**name)
                }
                Value::List(items) if positive.len() == own.len() => {
                    phrase!("any {count} {name}", count = items.len(), name = format!("{name} >= 1"))
                }
                Value::List(items) => phrase!(
                    "any {count} {name}",
                    count = items.len(),
                    name = format!("{name} ({})", positive.join(", "))
                ),
                Value::Int(_) if self.least.is_some() => {
                    phrase!("any {name}", name = format!("{name} >= {}", positive.len()))
                }
                _ => phrase!("any {name}", name = &**name),
            });
        }
        each.extend(spec.players.as_ref().map(|_| phrase!("either player to move")));
        let mut words = Phrase::list(each);
        if let Some(domain) = &spec.domain {
            words = phrase!(
                "{scope} where {condition}",
                scope = words,
                condition = shorten(domain.span.text().trim(), TOLD)
            );
        }
        if !spec.canonical.is_empty() {
            words = phrase!("{scope}, in canonical form", scope = words);
        }
        let mut read = usage::in_play(spec);
        read.extend(usage::through_definitions(
            spec,
            spec.domain.iter().flat_map(Expr::free_names).chain(more.iter().copied()),
        ));
        let fixed = spec.params.iter().filter(|(name, _)| read.contains(name.as_str()));
        let fixed = Vec::from_iter(
            fixed.map(|(name, param)| format!("{name} = {}", shorten(&param.value.to_string(), TOLD))),
        );
        if fixed.is_empty() {
            words
        } else {
            phrase!("{scope}, with {fixed}", scope = words, fixed = fixed.join(", "))
        }
    }
}

/// The positions whose flags are 0 or 1.
fn shaped(Relations { algebra, shape, .. }: &Relations<'_>) -> Result<Automaton> {
    let flags = shape.slots.iter().zip(shape.here()).filter(|(slot, _)| slot.is_flag);
    algebra.all(flags.map(|(_, track)| algebra.between(&Linear::on(track), 0, 1)))
}

fn mend(error: Diagnostic) -> Diagnostic {
    error.hint(phrase!("say under `domain` which positions can come up, as in `domain: 0 <= a <= b`"))
}
