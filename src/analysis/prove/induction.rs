//! Checks a candidate for the values of all positions against their definition.
//!
//! As play ends, a candidate that agrees with its own values one move on is right. One that does not is still right
//! below the first level at which it fails, and one more move gives the true values on that level too.

use super::automaton::{Automaton, Digitwise};
use super::linear::Linear;
use super::measure::{Level, Measure};
use super::relations::{Relations, Sample};
use super::scope::Scope;
use super::shape::{ValueKind, worth};
use super::translate::Step;
use crate::base::diag::Result;
use crate::game::Outcome;

/// A game that is known to end, on a scope.
pub struct Induction<'a> {
    pub game: Relations<'a>,
    pub scope: Scope,
    pub measure: Measure,
    /// The moves from the scope, and the positions that have one.
    pub steps: Vec<Step>,
    pub moving: Automaton,
}

/// The true values of positions.
#[derive(Clone)]
pub struct Valuation {
    pub kind: ValueKind,
    /// Between a position and its value.
    pub values: Automaton,
    /// The last level that it covers, if it does not cover all.
    pub horizon: Option<Level>,
}

impl Valuation {
    /// It is greater the further the values reach.
    pub fn reach(&self) -> Level {
        self.horizon.clone().unwrap_or(vec![i128::MAX])
    }
}

impl<'a> Induction<'a> {
    pub fn new(mut game: Relations<'a>, scope: Scope) -> Result<Self> {
        game.samples.retain(|sample| {
            !scope.is_narrowed() || scope.positions.accepts(&game.shape.values(&sample.row, 0))
        });
        let within =
            |step: &Step| Ok(Step { relation: step.relation.and(&scope.positions)?, ..step.clone() });
        let steps = game.steps.iter().map(within).collect::<Result<Vec<_>>>()?;
        let moving = game.sources(&steps)?;
        let measure = Measure::new(&game, &steps)?;
        Ok(Induction { game, scope, measure, steps, moving })
    }

    /// Between any position and this outcome.
    pub fn is(&self, outcome: Outcome) -> Result<Automaton> {
        ValueKind::Outcome.means(&self.game.algebra, self.game.shape.value(0), outcome)
    }

    pub fn can_end_in(&self, outcome: Outcome) -> Result<bool> {
        Ok(!self.game.ended.and(&self.scope.positions)?.and(&self.is(outcome)?)?.is_empty())
    }

    pub fn has_grundy_values(&self) -> Result<bool> {
        let spec = &self.game.model.spec;
        Ok(spec.players.is_none()
            && spec.misere.is_none()
            && !self.can_end_in(Outcome::Win)?
            && !self.can_end_in(Outcome::Draw)?)
    }

    /// The values that a position may have.
    pub fn possible(&self, kind: ValueKind) -> Result<Automaton> {
        let value = Linear::on(self.game.shape.value(0));
        let values = match kind {
            ValueKind::Grundy => self.game.algebra.at_most(&0.into(), &value)?,
            ValueKind::Outcome if self.can_end_in(Outcome::Draw)? => {
                self.game.algebra.any(Outcome::ALL.map(|own| self.is(own)))?
            }
            ValueKind::Outcome => self.is(Outcome::Win)?.or(&self.is(Outcome::Lose)?)?,
        };
        values.and(&self.scope.positions)
    }

    pub fn check(&self, kind: ValueKind, candidate: &Automaton) -> Result<Valuation> {
        let Induction { game, measure, .. } = self;
        let candidate = candidate.and(&self.scope.positions)?;
        let mut values = self.one_move_on(kind, &candidate)?.and(&self.scope.positions)?;
        let horizon = measure.level(game, &values.differs(&candidate)?)?;
        let known =
            horizon.as_ref().map_or(Ok(game.algebra.truth(true)), |level| measure.up_to(game, level))?;
        values = values.and(&known)?;
        let is_wrong = |sample: &Sample| {
            let truth = kind
                .of(&game.cases.facts_without_count(sample.case))
                .map(|value| game.shape.values(&sample.row, value));
            truth.is_none_or(|truth| known.accepts(&truth) && !values.accepts(&truth))
        };
        if game.samples.iter().any(is_wrong) {
            Err(game.disagreement())
        } else {
            Ok(Valuation { kind, values, horizon })
        }
    }

    /// Between a step and what it is worth to its maker, on the track for that.
    pub fn results(&self, kind: ValueKind, values: &Automaton, step: &Step) -> Result<Automaton> {
        let Relations { algebra, shape, .. } = &self.game;
        let mut relation = step.relation.clone();
        for (part, tracks) in step.parts.iter().enumerate() {
            relation = relation.and(&shape.moved(values, tracks, part))?;
        }
        let of_parts = Vec::from_iter((1..=step.parts.len()).map(|part| shape.value(part)));
        let combined = match kind {
            ValueKind::Grundy => {
                Automaton::digitwise(&algebra.effort, Digitwise::Xor, &of_parts, shape.result())?
            }
            ValueKind::Outcome => {
                let (after, result) = (Linear::on(of_parts[0]), Linear::on(shape.result()));
                let keeps_turn = match shape.turn().zip(step.parts[0].last()) {
                    Some((before, &next)) => algebra.equal(&Linear::on(before), &Linear::on(next))?,
                    None => algebra.truth(false),
                };
                let reversed = Linear::from(i128::from(worth(Outcome::Win))).minus(&after);
                keeps_turn.chooses(&algebra.equal(&result, &after)?, &algebra.equal(&result, &reversed)?)?
            }
        };
        relation.and(&combined)?.for_some(&of_parts)
    }

    /// The value of each position by the definition, if those after its moves are `values`.
    pub fn one_move_on(&self, kind: ValueKind, values: &Automaton) -> Result<Automaton> {
        let Relations { algebra, shape, ended, model, .. } = &self.game;
        let each = self
            .steps
            .iter()
            .map(|step| self.results(kind, values, step)?.for_some(&self.game.changed(step)));
        let reached = algebra.any(each)?;
        let (own, other) = (Linear::on(shape.value(0)), Linear::on(shape.result()));
        // The one of some results that no other is better than.
        let best = |results: &Automaton, is_better: Automaton| {
            let as_value =
                results.moved(|track| if track == shape.result() { shape.value(0) } else { track });
            as_value.and_not(&results.and(&is_better)?.for_some(&[shape.result()])?)
        };
        match kind {
            ValueKind::Grundy => {
                let missing =
                    algebra.at_most(&0.into(), &other)?.and(&self.scope.positions)?.and_not(&reached)?;
                best(&missing, algebra.below(&other, &own)?)
            }
            ValueKind::Outcome => {
                let stuck = self.moving.or(&ended.for_some(&[shape.value(0)])?)?.not();
                let when_stuck =
                    self.is(if model.spec.misere.is_some() { Outcome::Win } else { Outcome::Lose })?;
                best(&reached, algebra.below(&own, &other)?)?.or(ended)?.or(&stuck.and(&when_stuck)?)
            }
        }
    }
}
