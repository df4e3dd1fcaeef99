//! Why play ends: a weighted sum of a position's numbers that every move lowers, and that has a floor while any move
//! is left. After a split, each part is lower than the whole.

use super::automaton::{Automaton, Track, Values};
use super::linear::Linear;
use super::relations::Relations;
use super::shape::Slot;
use super::translate::Step;
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;

/// The moves that are looked at for each try, and the changes to the weights that may be made for each.
const MOVES: usize = 64;
const CHANGES: usize = 2_000;
/// No weight that is of use is larger.
const HEAVIEST: i128 = 1 << 16;

pub struct Measure {
    weights: Vec<i128>,
    measure: Linear,
    /// The level of all the positions that are lower than any that has a move.
    bottom: i128,
}

/// A move that some weights do not lower.
struct Climb<'s> {
    step: &'s Step,
    tracks: &'s [Track],
    values: Values,
}

impl Measure {
    /// `steps` start only from positions of the scope, and `moving` is all that they start from.
    pub fn new(game: &Relations<'_>, steps: &[Step], moving: &Automaton) -> Result<Self> {
        // Weights that are not negative need no floor of their own, so they are tried first.
        let lowering = Self::weights(game, steps, 0).or_else(|error| match error.is_limit() {
            true => Err(error),
            false => Self::weights(game, steps, -HEAVIEST),
        })?;
        let measure = weighed(&lowering, &game.shape.here());
        let mut order = Measure { weights: lowering, measure, bottom: 0 };
        order.bottom = order.floor(game, moving)? - 1;
        Ok(order)
    }

    /// Learns them as a perceptron does, from the moves that the weights so far do not lower.
    fn weights(game: &Relations<'_>, steps: &[Step], lightest: i128) -> Result<Vec<i128>> {
        let here = game.shape.here();
        let mut weights = Vec::from_iter(game.shape.slots.iter().map(|slot| i128::from(!slot.is_flag)));
        let mut drops: Vec<Vec<i128>> = Vec::new();
        while let Some(climb) = climb(game, steps, &weights)? {
            drops.push(
                here.iter()
                    .zip(climb.tracks)
                    .map(|(&from, &to)| climb.values.on(from) - climb.values.on(to))
                    .collect(),
            );
            let is_lowered = |weights: &[i128], drop: &[i128]| {
                weights.iter().zip(drop).map(|(a, b)| a * b).sum::<i128>() > 0
            };
            for change in 0.. {
                let Some(drop) = drops.iter().find(|drop| !is_lowered(&weights, drop)) else { break };
                if change == CHANGES || drops.len() > MOVES {
                    return Err(climb.error(game)?);
                }
                weights
                    .iter_mut()
                    .zip(drop)
                    .for_each(|(weight, more)| *weight = (*weight + more).clamp(lightest, HEAVIEST));
            }
        }
        Ok(weights)
    }

    /// The least measure of a position that has a move.
    fn floor(&self, game: &Relations<'_>, moving: &Automaton) -> Result<i128> {
        let algebra = &game.algebra;
        let bound = game.shape.result();
        let floors = match moving.and(&algebra.below(&self.measure, &0.into())?)?.is_empty() {
            true => return Ok(0),
            false => moving
                .and(&algebra.below(&self.measure, &Linear::on(bound))?)?
                .for_some(&game.shape.here())?
                .not(),
        };
        let no_floor = || {
            let error = game.model.spec.span.error(phrase!(
                "play could not be shown to end: every move lowers {measure}, but that has no least value",
                measure = self.words(game)
            ));
            error.hint(phrase!("if the numbers have bounds, give them under `domain`"))
        };
        lowest(game, moving, &self.measure, floors.example()?.ok_or_else(no_floor)?.on(bound))
    }

    /// The positions up to a level.
    pub fn up_to(&self, game: &Relations<'_>, level: i128) -> Result<Automaton> {
        game.algebra.at_most(&self.measure, &level.into())
    }

    /// The lowest level that has one of `positions`.
    pub fn level(&self, game: &Relations<'_>, positions: &Automaton) -> Result<Option<i128>> {
        (!positions.is_empty()).then(|| lowest(game, positions, &self.measure, self.bottom)).transpose()
    }

    /// Of those on that level, the one whose numbers are nearest 0, from above if they can be.
    pub fn first(&self, game: &Relations<'_>, positions: &Automaton) -> Result<Option<Values>> {
        let Some(level) = self.level(game, positions)? else { return Ok(None) };
        let mut rest = positions.and(&self.up_to(game, level)?)?;
        for track in game.shape.here() {
            let own = Linear::on(track);
            let natural = rest.and(&game.algebra.at_most(&0.into(), &own)?)?;
            let number = if natural.is_empty() { own.negated() } else { own };
            rest = if natural.is_empty() { rest } else { natural };
            rest = rest.and(&game.algebra.at_most(&number, &lowest(game, &rest, &number, 0)?.into())?)?;
        }
        rest.example()
    }

    /// The measure, as an expression.
    pub fn words(&self, game: &Relations<'_>) -> String {
        let shape = &game.shape;
        if let [(name, like)] = &shape.variables[..]
            && like
                .as_list()
                .is_some_and(|items| items.len() > 1 && items.iter().all(|item| item.as_list().is_none()))
            && shape
                .slots
                .iter()
                .zip(&self.weights)
                .all(|(slot, &weight)| weight == i128::from(slot.name != "turn"))
        {
            return format!("sum({name})");
        }
        let term = |(slot, &weight): (&Slot, &i128)| match weight {
            0 => None,
            1 => Some(slot.name.clone()),
            -1 => Some(format!("-{}", slot.name)),
            _ => Some(format!("{weight} * {}", slot.name)),
        };
        Vec::from_iter(shape.slots.iter().zip(&self.weights).filter_map(term))
            .join(" + ")
            .replace("+ -", "- ")
    }
}

fn weighed(weights: &[i128], tracks: &[Track]) -> Linear {
    Linear::weighing(tracks.iter().copied().zip(weights.iter().copied()))
}

fn climb<'s>(game: &Relations<'_>, steps: &'s [Step], weights: &[i128]) -> Result<Option<Climb<'s>>> {
    let before = weighed(weights, &game.shape.here());
    for step in steps {
        for tracks in &step.parts {
            let climbing = step.relation.and(&game.algebra.at_most(&before, &weighed(weights, tracks))?)?;
            if let Some(values) = climbing.example()? {
                return Ok(Some(Climb { step, tracks, values }));
            }
        }
    }
    Ok(None)
}

impl Climb<'_> {
    fn error(&self, game: &Relations<'_>) -> Result<Diagnostic> {
        let [from, to] = [
            game.shape.state(&self.values, &game.shape.here())?,
            game.shape.state(&self.values, self.tracks)?,
        ]
        .map(|state| state.to_string());
        let error = self.step.span.error(phrase!(
            "play could not be shown to end: no weighted sum was found that every move lowers"
        ));
        Ok(error.note(phrase!("this rule leads from {from} to {to}", from, to)))
    }
}

/// The least value of `term` in some positions, or `floor` if it is lower than that.
fn lowest(game: &Relations<'_>, positions: &Automaton, term: &Linear, floor: i128) -> Result<i128> {
    let mut least = floor;
    let mut most = positions.example()?.map_or(floor, |example| term.at(&example));
    // The floor itself is often the answer.
    let mut middle = floor;
    while least < most {
        match positions.and(&game.algebra.at_most(term, &middle.into())?)?.example()? {
            Some(example) => most = term.at(&example),
            None => least = middle + 1,
        }
        middle = (least + most).div_euclid(2);
    }
    Ok(least)
}
