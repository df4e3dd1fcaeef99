//! Why play ends: some weighted sums of a position's numbers, in the order of a dictionary. Every move lowers the first,
//! or keeps it and lowers the second, and so on. Each has a floor while any move is left that keeps those before it.
//! After a split, each part is lower than the whole.

use super::algebra::{Unknown, beyond};
use super::automaton::{Automaton, Track, Values};
use super::linear::Linear;
use super::relations::Relations;
use super::shape::Role;
use super::translate::Step;
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;

/// The moves that are looked at for each try, and the changes to the weights that may be made for each.
const MOVES: usize = 64;
const CHANGES: usize = 2_000;
/// Weights up to the first make small automata. None that is of use is above the second.
const LIGHT: i128 = 64;
const HEAVIEST: i128 = 1 << 16;

/// The value of each sum. Any that is lower than in all positions with a move counts as just below those.
pub type Level = Vec<i128>;

pub struct Measure {
    sums: Vec<Sum>,
}

struct Sum {
    /// One for each number.
    weights: Vec<i128>,
    term: Linear,
    /// One less than its floor.
    bottom: i128,
}

/// Some of the moves of a step, and the tracks of one part that they leave.
struct Descent<'s> {
    moves: Automaton,
    step: &'s Step,
    tracks: &'s [Track],
}

/// A move that does not lower a sum as it should.
struct Climb<'s> {
    descent: &'s Descent<'s>,
    values: Values,
}

/// What is asked of a sum at each move.
#[derive(Clone, Copy)]
enum Change {
    Falls,
    NeverRises,
}

impl Measure {
    /// `steps` start only from positions of the scope.
    pub fn new(game: &Relations<'_>, steps: &[Step]) -> Result<Self> {
        let parts = steps.iter().flat_map(|step| step.parts.iter().map(move |tracks| (step, tracks)));
        let mut left = Vec::from_iter(parts.map(|(step, tracks)| Descent {
            moves: step.relation.clone(),
            step,
            tracks,
        }));
        let mut sums = Vec::new();
        loop {
            // One light sum is the easiest to follow, and then several plain ones.
            let has_room = sums.len() < game.shape.numbers.len();
            let sum = match sums.is_empty().then(|| Sum::falling(game, &left, LIGHT)) {
                Some(Ok(sum)) => sum,
                Some(Err(error)) if error.is_limit() => return Err(error),
                _ if has_room && let Some(sum) = Sum::never_rising(game, &left)? => sum,
                _ => Sum::falling(game, &left, HEAVIEST)?,
            };
            for descent in &mut left {
                let after = weighed(game, &sum.weights, descent.tracks)?;
                descent.moves = descent.moves.and(&game.algebra.equal(&sum.term, &after)?)?;
            }
            left.retain(|descent| !descent.moves.is_empty());
            sums.push(sum);
            if left.is_empty() {
                return Ok(Measure { sums });
            }
        }
    }

    /// The positions up to a level.
    pub fn up_to(&self, game: &Relations<'_>, level: &Level) -> Result<Automaton> {
        let algebra = &game.algebra;
        self.sums.iter().zip(level).rev().try_fold(algebra.truth(true), |later, (sum, &own)| {
            let is_lower = algebra.below(&sum.term, &own.into())?.and(&algebra.truth(own > sum.bottom))?;
            algebra.at_most(&sum.term, &own.into())?.and(&later)?.or(&is_lower)
        })
    }

    /// The lowest level that has one of `positions`. With free parameters there need be none.
    pub fn level(&self, game: &Relations<'_>, positions: &Automaton) -> Result<Option<Level>> {
        if positions.is_empty() {
            return Ok(None);
        } else if game.shape.has_params() {
            return Err(beyond());
        }
        let (mut rest, mut level) = (positions.clone(), Vec::new());
        for sum in &self.sums {
            let least = lowest(game, &rest, &sum.term, sum.bottom)?;
            rest = rest.and(&game.algebra.at_most(&sum.term, &least.into())?)?;
            level.push(least);
        }
        Ok(Some(level))
    }

    /// Of those on that level, the one whose numbers are nearest 0, from above if they can be. With free parameters it is
    /// any of `positions`.
    pub fn first(&self, game: &Relations<'_>, positions: &Automaton) -> Result<Option<Values>> {
        if game.shape.has_params() {
            return positions.example();
        }
        let Some(level) = self.level(game, positions)? else { return Ok(None) };
        let mut rest = positions.and(&self.up_to(game, &level)?)?;
        for track in game.shape.here() {
            let own = Linear::on(track);
            let natural = rest.and(&game.algebra.at_most(&0.into(), &own)?)?;
            let number = if natural.is_empty() { own.negated() } else { own };
            rest = if natural.is_empty() { rest } else { natural };
            rest = rest.and(&game.algebra.at_most(&number, &lowest(game, &rest, &number, 0)?.into())?)?;
        }
        rest.example()
    }

    /// Each sum, as an expression.
    pub fn words(&self, game: &Relations<'_>) -> Vec<String> {
        self.sums.iter().map(|sum| words(game, &sum.weights)).filter(|words| !words.is_empty()).collect()
    }
}

impl Sum {
    /// One that all these moves lower, with no weight above `heaviest`.
    fn falling(game: &Relations<'_>, descents: &[Descent<'_>], heaviest: i128) -> Result<Self> {
        // Weights that are not negative need no floor of their own, so they are tried first.
        let weights = learn(game, descents, [0, heaviest]).or_else(|error| match error.is_limit() {
            true => Err(error),
            false => learn(game, descents, [-heaviest, heaviest]),
        })?;
        let no_floor = || {
            let error = game.model.spec.span.error(phrase!(
                "play could not be shown to end: every move lowers {measure}, but that has no least value",
                measure = words(game, &weights)
            ));
            error.hint(phrase!("if the numbers have bounds, give them under `domain`"))
        };
        Self::with_floor(game, descents, &weights)?.ok_or_else(no_floor)
    }

    /// A plain one that some of these moves lower, and none raises.
    fn never_rising(game: &Relations<'_>, descents: &[Descent<'_>]) -> Result<Option<Self>> {
        let mut drops: Vec<Vec<i128>> = Vec::new();
        for weights in plain_weights(game) {
            if drops.iter().any(|drop| weight_of(&weights, drop) < 0) {
                continue;
            }
            let opposite = Vec::from_iter(weights.iter().map(|weight| -weight));
            if let Some(climb) = climb(game, descents, &weights, Change::NeverRises)? {
                drops.push(climb.drop(game)?);
            } else if climb(game, descents, &opposite, Change::NeverRises)?.is_some()
                && let Some(sum) = Self::with_floor(game, descents, &weights)?
            {
                return Ok(Some(sum));
            }
        }
        Ok(None)
    }

    /// `None` unless it has a least value in the positions that have one of these moves, whatever the parameters.
    fn with_floor(game: &Relations<'_>, descents: &[Descent<'_>], weights: &[i128]) -> Result<Option<Self>> {
        let Relations { algebra, shape, .. } = game;
        let term = weighed(game, weights, &shape.here())?;
        let moving = algebra.any(descents.iter().map(|own| own.moves.for_some(&game.changed(own.step))))?;
        let mut floor = 0;
        if !moving.and(&algebra.below(&term, &0.into())?)?.is_empty() {
            let Unknown { term: bound, tracks, is_valid } = algebra.unknown(&[&term])?;
            let floors = is_valid
                .and_not(&moving.and(&algebra.below(&term, &bound)?)?.for_some(&shape.of_state())?)?;
            if !moving.and_not(&floors.for_some(&tracks)?)?.is_empty() {
                return Ok(None);
            }
            if let Some(example) = floors.example()?.filter(|_| !shape.has_params()) {
                floor = lowest(game, &moving, &term, bound.at(&example))?;
            }
        }
        Ok(Some(Sum { weights: weights.to_vec(), term, bottom: floor - 1 }))
    }
}

/// Learns weights within bounds as a perceptron does, from the moves that those so far do not lower.
fn learn(
    game: &Relations<'_>,
    descents: &[Descent<'_>],
    [lightest, heaviest]: [i128; 2],
) -> Result<Vec<i128>> {
    let counts = game.shape.numbers.iter().map(|number| matches!(number.role, Role::Count | Role::Others));
    let mut weights = Vec::from_iter(counts.map(i128::from));
    let mut drops: Vec<Vec<i128>> = Vec::new();
    while let Some(climb) = climb(game, descents, &weights, Change::Falls)? {
        drops.push(climb.drop(game)?);
        for change in 0.. {
            let Some(drop) = drops.iter().find(|drop| weight_of(&weights, drop) <= 0) else { break };
            if change == CHANGES || drops.len() > MOVES {
                return Err(climb.error(game)?);
            }
            weights
                .iter_mut()
                .zip(drop)
                .for_each(|(weight, more)| *weight = (*weight + more).clamp(lightest, heaviest));
        }
    }
    Ok(weights)
}

/// The sum of each variable, each number alone, and each two added or subtracted. Then the opposite of each.
fn plain_weights(game: &Relations<'_>) -> Vec<Vec<i128>> {
    let (numbers, first) = (&game.shape.numbers, game.shape.params().count());
    let weights = |weight: &dyn Fn(usize) -> i128| Vec::from_iter((0..numbers.len()).map(weight));
    let of_variable = |name: &str| weights(&|index| numbers[index].belongs_to(name).into());
    let mut all = Vec::from_iter(game.shape.variables.iter().map(|(name, _)| of_variable(name)));
    all.extend((first..numbers.len()).map(|own| weights(&|index| (index == own).into())));
    for (a, b) in (first..numbers.len()).flat_map(|a| (a + 1..numbers.len()).map(move |b| (a, b))) {
        all.extend(
            [1, -1].map(|sign| weights(&|index| i128::from(index == a) + sign * i128::from(index == b))),
        );
    }
    all.extend(all.clone().into_iter().map(|own| weights(&|index| -own[index])));
    all
}

fn weight_of(weights: &[i128], numbers: &[i128]) -> i128 {
    weights.iter().zip(numbers).map(|(a, b)| a * b).sum()
}

fn weighed(game: &Relations<'_>, weights: &[i128], tracks: &[Track]) -> Result<Linear> {
    let mut terms = game.shape.terms(&game.algebra, tracks).into_iter().zip(weights);
    terms.try_fold(Linear::default(), |sum, (term, &weight)| Ok(sum.plus(&term.times(weight)?)))
}

fn words(game: &Relations<'_>, weights: &[i128]) -> String {
    let shape = &game.shape;
    let told = Vec::from_iter(
        shape
            .numbers
            .iter()
            .zip(weights)
            .filter(|&(number, &weight)| weight != 0 && number.role != Role::Others),
    );
    for (name, like) in &shape.variables {
        let count = like.as_list().map_or(0, <[_]>::len);
        let items = (0..count).map(|index| format!("{name}[{index}]"));
        if (count > 1 || (count == 1 && shape.has_others()))
            && told.iter().all(|&(_, &weight)| weight == 1)
            && items.eq(told.iter().map(|(number, _)| number.name.clone()))
        {
            return format!("sum({name})");
        }
    }
    let terms = told.into_iter().map(|(number, weight)| match (weight, shape.called(number)) {
        (1, name) => name,
        (-1, name) => format!("-{name}"),
        (_, name) => format!("{weight} * {name}"),
    });
    Vec::from_iter(terms).join(" + ").replace("+ -", "- ")
}

fn climb<'s>(
    game: &Relations<'_>,
    descents: &'s [Descent<'s>],
    weights: &[i128],
    wanted: Change,
) -> Result<Option<Climb<'s>>> {
    let before = weighed(game, weights, &game.shape.here())?;
    for descent in descents {
        let after = weighed(game, weights, descent.tracks)?;
        let is_wrong = match wanted {
            Change::Falls => game.algebra.at_most(&before, &after)?,
            Change::NeverRises => game.algebra.below(&before, &after)?,
        };
        if let Some(values) = descent.moves.and(&is_wrong)?.example()? {
            return Ok(Some(Climb { descent, values }));
        }
    }
    Ok(None)
}

impl Climb<'_> {
    /// By how much it lowers each number.
    fn drop(&self, Relations { shape, .. }: &Relations<'_>) -> Result<Vec<i128>> {
        let (before, after) =
            (shape.read(&self.values, &shape.here())?, shape.read(&self.values, self.descent.tracks)?);
        Ok(before.iter().zip(after).map(|(before, after)| before - after).collect())
    }

    fn error(&self, game: &Relations<'_>) -> Result<Diagnostic> {
        let [from, to] = [
            game.shape.state(&self.values, &game.shape.here())?,
            game.shape.state(&self.values, self.descent.tracks)?,
        ]
        .map(|state| state.to_string());
        let error = self.descent.step.span.error(phrase!(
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
