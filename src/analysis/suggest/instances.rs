//! The same game with other parameters, to try formulas on.

use super::params::{PARAMS, extent, largest, natural, sizes};
use super::sample::SolvedGame;
use crate::base::diag::Result;
use crate::base::limits::{SIDE_MOVES, SIDE_POSITIONS, SUGGEST_MOVES};
use crate::compile::Model;
use crate::expr::{Keys, Value};
use crate::game::Rules;
use crate::solve::{Cases, Family, Instance, Method, Params};
use crate::spec::Spec;

/// The positions that an instance may always have, and how many times the game's own it may have.
const SMALL: usize = 20_000;
const TIMES_LARGER: usize = 16;
/// A position costs as much as this many moves.
const MOVES_PER_POSITION: usize = 4;
/// A series of games ends when this many have been too large.
const TOO_LARGE: usize = 6;
/// A text is not grown past this, as a game on it has many positions or long values by then.
const LONGEST_TEXT: usize = 16;

/// A parameter, and the value that it is given.
#[derive(Clone)]
pub(super) struct NewValue {
    pub name: String,
    pub value: Value,
}

impl Params for [NewValue] {
    fn apply(&self, spec: &mut Spec) -> Result<()> {
        self.iter().for_each(|change| spec.params[&change.name].value = change.value.clone());
        Ok(())
    }
}

/// One game of the family, solved.
pub(super) struct Member {
    instance: Instance,
    cases: Cases,
}

impl Member {
    pub fn game(&self) -> SolvedGame<'_> {
        SolvedGame { instance: &self.instance, model: &self.instance.model, cases: &self.cases }
    }
}

pub(super) fn games(members: &[Member]) -> Vec<SolvedGame<'_>> {
    members.iter().map(Member::game).collect()
}

pub(super) enum Attempt {
    Solved(Box<Member>),
    TooLarge,
    /// The rules fail with these parameters, or the game starts outside its `domain`.
    Invalid,
}

/// Solves the games of a family until it has done a fixed amount of work. They take turns, as what each may cost
/// depends on those before it.
pub(super) struct Budget<'a> {
    own: SolvedGame<'a>,
    family: Family<'a>,
    work_left: usize,
}

impl<'a> Budget<'a> {
    /// A small game is not worth a long wait, and a large one has had one already.
    pub fn new(own: SolvedGame<'a>, spec: &Spec) -> Self {
        let work_left = work(own).saturating_mul(TIMES_LARGER).clamp(SUGGEST_MOVES, SIDE_MOVES);
        Self { own, family: Family::beside(own.instance, spec.rules_only()), work_left }
    }

    /// No one instance may take more than two thirds of the work that is left, so that a smaller one can follow it.
    pub fn solve(&mut self, changes: &[NewValue]) -> Result<Attempt> {
        let (instance, search) = (self.family.member(changes), &self.own.instance.search);
        search.check_stop()?;
        let Ok(instance) = instance else { return Ok(Attempt::Invalid) };
        let allowed = self.work_left / 3 * 2;
        let price = Price::of(&instance.model);
        let positions =
            (self.own.cases.len() as usize).saturating_mul(TIMES_LARGER).clamp(SMALL, SIDE_POSITIONS);
        let within = search.within(positions.min(allowed / price.per_position), allowed / price.per_move);
        let cases = instance.solvers.cases(Method::Quickest, &within);
        search.check_stop()?;
        Ok(match cases {
            Ok(cases) => {
                self.work_left = self.work_left.saturating_sub(price.of_all(&cases));
                let member = Member { instance, cases };
                if starts_in_domain(member.game()) {
                    Attempt::Solved(member.into())
                } else {
                    Attempt::Invalid
                }
            }
            Err(error) if error.is_limit() => {
                self.work_left -= allowed / 2;
                Attempt::TooLarge
            }
            Err(_) => Attempt::Invalid,
        })
    }
}

fn starts_in_domain(SolvedGame { model, cases, .. }: SolvedGame<'_>) -> bool {
    let Some(Ok(domain)) = model.spec.domain.as_ref().map(|domain| model.condition(domain)) else {
        return true;
    };
    let (mut runner, roots) = (domain.runner(), cases.graph().map_or(0, |graph| graph.roots as u32));
    (0..roots).all(|root| runner.holds(cases.key(root), &cases.facts_without_count(root)).unwrap_or(false))
}

/// What solving a game costs, in words of positions that its rules write, as far as its start shows.
struct Price {
    per_move: usize,
    /// This counts too the moves that lead to one and the same position, which a graph has only once.
    per_position: usize,
}

impl Price {
    fn of(model: &Model) -> Self {
        let mut roots = Keys::default();
        let mut moves = Keys::with_room(SIDE_MOVES * size_of::<u64>());
        if model.game.roots(&mut roots).is_err() || roots.len() == 0 {
            return Self { per_move: 1, per_position: MOVES_PER_POSITION };
        }
        // Whatever stops it will stop the search too.
        model.game.mover().expand(roots.get(0), &mut moves).ok();
        let per_move = roots.get(0).len().max(1);
        // The moves dwindle from the start to the end.
        Self { per_move, per_position: (MOVES_PER_POSITION * per_move).max(moves.words().len() / 2) }
    }

    fn of_all(&self, cases: &Cases) -> usize {
        let size = cases.solution.size().unwrap_or_default();
        let of_moves = size.moves.saturating_mul(self.per_move);
        of_moves.max(size.positions.saturating_mul(self.per_position))
    }
}

fn work(game: SolvedGame<'_>) -> usize {
    Price::of(game.model).of_all(game.cases)
}

fn grown(value: &Value, grow: fn(i64) -> i64) -> Option<Value> {
    let number = |value: &Value| natural(value).map(|n| Value::Int(grow(n)));
    match value {
        Value::List(items) => items.iter().map(number).collect::<Option<Vec<_>>>().map(Value::list),
        // A row of coins gets longer by repeating itself.
        Value::Text(text) => {
            let length = grow(text.chars().count() as i64) as usize;
            (length <= LONGEST_TEXT)
                .then(|| Value::text(&text.chars().cycle().take(length).collect::<String>()))
        }
        _ => number(value),
    }
}

/// An instance with more cases, if some parameter gives one that fits: all the sizes at once, or else the
/// first other number that does, such as the total to count up to. It is about doubled until it is large enough, but at
/// most so many times.
pub(super) fn larger(
    own: SolvedGame<'_>,
    growths: usize,
    is_enough: impl Fn(SolvedGame<'_>) -> bool,
) -> Result<Option<Member>> {
    let spec = &own.model.spec;
    let numbers = spec.params.iter().filter(|(_, param)| natural(&param.value).is_some());
    let mut budget = Budget::new(own, spec);
    for names in [sizes(spec)].into_iter().chain(numbers.take(PARAMS).map(|(name, _)| vec![name])) {
        let mut best: Option<Member> = None;
        let mut steps: &[fn(i64) -> i64] = &[|n| 2 * n + 1, |n| n + n / 4 + 1];
        for _ in 0..growths {
            let last = best.as_ref().map_or(own, Member::game);
            let Some(&grow) = steps.first().filter(|_| best.is_none() || !is_enough(last)) else {
                break;
            };
            let change = |&name: &&String| {
                Some(NewValue {
                    name: name.clone(),
                    value: grown(&last.model.spec.params[name].value, grow)?,
                })
            };
            let changes: Vec<NewValue> = names.iter().filter_map(change).collect();
            match if changes.is_empty() { Attempt::Invalid } else { budget.solve(&changes)? } {
                Attempt::Solved(next) if next.cases.len() > last.cases.len() => best = Some(*next),
                _ => steps = &steps[1..],
            }
        }
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}

/// The variations of a game that were not too large.
#[derive(Default)]
pub(super) struct Varied {
    pub instances: Vec<Member>,
    /// Whether the rules failed in any.
    pub has_invalid: bool,
}

/// These only back up a larger instance, so they get a part of the usual work.
pub(super) fn varied(own: SolvedGame<'_>, base: &Spec, variations: &[Vec<NewValue>]) -> Result<Varied> {
    let mut budget = Budget::new(own, base);
    budget.work_left /= 2;
    let mut varied = Varied::default();
    for changes in variations {
        match budget.solve(changes)? {
            Attempt::Solved(instance) => varied.instances.push(*instance),
            Attempt::Invalid => varied.has_invalid = true,
            Attempt::TooLarge => {}
        }
    }
    Ok(varied)
}

/// Solves games that come from the smallest up, for as long as the work allows. None is tried that is in every way as
/// large as one that was too large.
pub(super) fn ascending(
    own: SolvedGame<'_>,
    base: &Spec,
    games: impl IntoIterator<Item = Vec<NewValue>>,
) -> Result<Vec<Member>> {
    let mut budget = Budget::new(own, base);
    let (mut solved, mut too_large) = (Vec::new(), Vec::<Vec<NewValue>>::new());
    for changes in games {
        let is_within = |other: &Vec<NewValue>| {
            other
                .iter()
                .zip(&changes)
                .all(|(a, b)| extent(&a.value) <= extent(&b.value) && largest(&a.value) <= largest(&b.value))
        };
        if too_large.len() == TOO_LARGE || too_large.iter().any(is_within) {
            continue;
        }
        match budget.solve(&changes)? {
            Attempt::Solved(member) => solved.push(*member),
            Attempt::TooLarge => too_large.push(changes),
            Attempt::Invalid => {}
        }
    }
    Ok(solved)
}

/// Whether [`varied`] can solve a game so many times over, each up to twice as large.
pub(super) fn is_affordable(game: SolvedGame<'_>, times: usize) -> bool {
    work(game).saturating_mul(4 * times) < SUGGEST_MOVES
}
