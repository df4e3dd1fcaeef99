//! Tries a formula that could not be proved on games that it was not fitted to: every game in some ranges, one far
//! larger, others at random, and the inputs of the spec's `judge`.

use std::cell::OnceCell;
use std::collections::{BTreeSet, VecDeque};
use std::ops::RangeInclusive;

use super::claim::Claim;
use super::instances::{self, Attempt, Budget, Member, NewValue, games};
use super::params::{self, largest, natural, of_rules, sizes};
use super::sample::{Reach, SolvedGame};
use super::suggestion::Backing;
use super::{starts, variations};
use crate::analysis::judge;
use crate::analysis::prove::{bare, parse};
use crate::base::diag::Result;
use crate::expr::{Kind, Value};
use crate::spec::Spec;

/// The most games in the ranges.
const RANGED_GAMES: usize = 400;
/// The ranges start from 1, or if the rules fail there, from a number up to this.
const LATEST_FIRST: i64 = 4;
/// If the work allows, the far game has a number that is so many times any in the game or its rules.
const FAR_TIMES: i64 = 8;
/// That number is also at least this.
const FAR: i64 = 500;
const FAR_GROWTHS: usize = 40;
/// The random games at each scale. A formula for the start learns only one fact from each.
const SCATTERED: usize = 6;
const SCATTERED_STARTS: usize = 40;
const INPUTS: usize = 200;

pub(super) struct Trial<'a> {
    own: SolvedGame<'a>,
    reach: Reach,
    has_any_length: bool,
    /// The game that others are made from.
    base: Spec,
    pub inputs: Vec<Member>,
    further: OnceCell<Result<Further>>,
    /// With the rules' parameters among those that run, and without.
    ranges: [OnceCell<Result<Ranges>>; 2],
}

struct Further {
    far: Option<Member>,
    scattered: Vec<Member>,
}

/// Every game with each of some parameters in a range.
struct Ranges {
    told: String,
    games: Vec<Member>,
}

/// A claim that passed, and on what.
pub(super) struct Passed {
    pub claim: Claim,
    pub backing: Vec<Backing>,
    pub other_games: usize,
}

impl From<Claim> for Passed {
    fn from(claim: Claim) -> Self {
        Passed { claim, backing: Vec::new(), other_games: 0 }
    }
}

/// A test of the parameters, outside which a claim is not made.
struct Restriction {
    test: Option<String>,
    keeps_rules: bool,
}

impl<'a> Trial<'a> {
    pub fn new(own: SolvedGame<'a>, reach: Reach, has_any_length: bool) -> Result<Self> {
        let base = if reach == Reach::Start { starts::of_start(own.spec()) } else { own.spec().clone() };
        let change = |(name, value)| NewValue { name, value };
        let inputs = judge::inputs(&base, INPUTS, &own.instance.search).into_iter();
        let inputs =
            instances::ascending(own, &base, inputs.map(|input| input.into_iter().map(change).collect()))?;
        Ok(Trial {
            own,
            reach,
            has_any_length,
            base,
            inputs,
            further: OnceCell::new(),
            ranges: Default::default(),
        })
    }

    /// The claim, under the mildest restriction with which it passes in the judge's inputs and in `known`.
    pub fn for_the_judge(&self, claim: &Claim, known: &[SolvedGame<'_>]) -> Result<Option<Claim>> {
        let games = [known, &games(&self.inputs)].concat();
        Ok(self
            .restricted(claim, &games)?
            .into_iter()
            .map(|(claim, _)| claim)
            .find(|claim| claim.passes(&games)))
    }

    /// The same for all its games. `None` also if none of them has a number past all those in the rules.
    pub fn pass(&self, claim: &Claim, known: &[SolvedGame<'_>]) -> Result<Option<Passed>> {
        let Further { far, scattered } =
            self.further.get_or_init(|| self.further()).as_ref().map_err(Clone::clone)?;
        let far = far.as_ref().map(Member::game);
        let all = [known, far.as_slice(), &games(scattered), &games(&self.inputs)].concat();
        let constant = params::largest_constant(self.own.model);
        if far.is_some() && all.iter().all(|&game| largest_param(game) <= constant) {
            return Ok(None);
        }
        for (claim, keeps_rules) in self.restricted(claim, &all)? {
            let Some(counts) = all.iter().map(|&game| claim.checked(game)).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let ranges = self.ranges[usize::from(keeps_rules)].get_or_init(|| self.ranges(keeps_rules));
            let Ranges { told, games } = ranges.as_ref().map_err(Clone::clone)?;
            let Some(checked) = games.iter().map(|game| claim.checked(game.game())).sum() else { continue };
            let of_far = far.map(|game| Backing {
                params: variations::differences(&self.base, game.spec()),
                checked: counts[known.len()],
            });
            let mut backing =
                Vec::from_iter([Backing { params: told.clone(), checked }].into_iter().chain(of_far));
            backing.retain(|backing| backing.checked > 0 && !backing.params.is_empty());
            let applies = all.iter().zip(counts).filter(|&(_, count)| count > 0);
            let mut others = BTreeSet::from_iter(
                applies.map(|(game, _)| variations::differences(&self.base, game.spec())),
            );
            for told in games.iter().map(Member::game).chain(far).chain([self.own]) {
                others.remove(&variations::differences(&self.base, told.spec()));
            }
            return Ok(Some(Passed { claim, backing, other_games: others.len() }));
        }
        Ok(None)
    }

    /// The claim under each restriction that the game itself meets, the mildest first, and whether that keeps the rules.
    fn restricted(&self, claim: &Claim, games: &[SolvedGame<'_>]) -> Result<Vec<(Claim, bool)>> {
        let mut all = Vec::new();
        for Restriction { test, keeps_rules } in restrictions(&self.base, self.reach, games) {
            let claim = test.map_or(Ok(claim.clone()), |test| claim.only_if(&test))?;
            all.extend(
                claim.checked(self.own).is_some_and(|count| count > 0).then_some((claim, keeps_rules)),
            );
        }
        Ok(all)
    }

    fn further(&self) -> Result<Further> {
        let own = self.own;
        let known = largest_param(own)
            .max(params::largest_constant(own.model))
            .max(params::largest_in_play(&self.base));
        let goal = known.saturating_mul(FAR_TIMES).max(FAR);
        let each = if self.reach == Reach::Start { SCATTERED_STARTS } else { SCATTERED };
        Ok(Further {
            far: instances::larger(own, FAR_GROWTHS, |game| largest_param(game) >= goal)?,
            scattered: instances::ascending(
                own,
                &self.base,
                variations::scattered(own, each, goal, self.has_any_length),
            )?,
        })
    }

    /// Each range in turn is made one longer, until a game that this adds cannot be solved.
    fn ranges(&self, keeps_rules: bool) -> Result<Ranges> {
        let spec = &self.base;
        let mut names = sizes(spec);
        names.retain(|name| natural(&spec.params[*name].value).is_some());
        names.extend(if keeps_rules { Vec::new() } else { of_rules(spec) });
        let mut budget = Budget::new(self.own, spec);
        let mut solve_all = |ranges: &[RangeInclusive<i64>]| {
            let mut solved = Vec::new();
            for changes in combinations(&names, ranges) {
                let Attempt::Solved(game) = budget.solve(&changes)? else { return Ok(None) };
                solved.push(*game);
            }
            Ok(Some(solved))
        };
        let corners =
            (1..=LATEST_FIRST).map(|first| vec![first..=first; names.len()]).filter(|_| !names.is_empty());
        let mut solved = corners.map(|corner| solve_all(&corner).map(|games| Some(corner).zip(games)));
        let first: Option<Result<_>> = solved.find_map(Result::transpose);
        let Some((mut ranges, mut games)) = first.transpose()? else {
            return Ok(Ranges { told: String::new(), games: Vec::new() });
        };
        let mut growing = VecDeque::from_iter(0..names.len());
        while let Some(axis) = growing.pop_front().filter(|_| games.len() < RANGED_GAMES) {
            let (mut more, next) = (ranges.clone(), ranges[axis].end() + 1);
            more[axis] = next..=next;
            if let Some(solved) = solve_all(&more)? {
                games.extend(solved);
                ranges[axis] = *ranges[axis].start()..=next;
                growing.push_back(axis);
            }
        }
        let told = |(name, range): (&&String, &RangeInclusive<i64>)| {
            let (first, last) = (range.start(), range.end());
            if first == last { format!("{name} = {first}") } else { format!("{name} = {first}..{last}") }
        };
        Ok(Ranges { told: Vec::from_iter(names.iter().zip(&ranges).map(told)).join(", "), games })
    }
}

fn largest_param(game: SolvedGame<'_>) -> i64 {
    game.spec().params.values().map(|param| largest(&param.value)).max().unwrap_or(0)
}

fn combinations(names: &[&String], ranges: &[RangeInclusive<i64>]) -> Vec<Vec<NewValue>> {
    names.iter().zip(ranges).fold(vec![Vec::new()], |some, (&name, range)| {
        let change = |number| NewValue { name: name.clone(), value: Value::Int(number) };
        some.iter()
            .flat_map(|changes| range.clone().map(move |number| [&changes[..], &[change(number)]].concat()))
            .collect()
    })
}

/// The restrictions to try, the mildest first:
///
/// 1. None.
/// 2. The `if` of the spec's `judge`.
/// 3. No number of the rules is 1.
/// 4. The numbers keep their order.
/// 5. The lengths of lists, the rules, or both are the game's own, where they differ among `games`.
fn restrictions(spec: &Spec, reach: Reach, games: &[SolvedGame<'_>]) -> Vec<Restriction> {
    let (sizes, rules) = (sizes(spec), of_rules(spec));
    let value = |name: &String| &spec.params[name].value;
    let of_judge = spec.judge.iter().flat_map(|problem| &problem.condition).map(bare);
    let of_judge = of_judge.map(|test| match parse(&test).map(|test| test.kind) {
        Ok(Kind::Logic(false, _) | Kind::Choice(_)) => format!("({test})"),
        _ => test,
    });
    let mut numbers =
        Vec::from_iter(rules.iter().chain(sizes.iter().filter(|_| reach == Reach::Start)).copied());
    numbers.retain(|name| natural(value(name)).is_some());
    numbers.sort_by_key(|name| natural(value(name)));
    let ordered =
        |sign: &str| Vec::from_iter(numbers.windows(2).map(|pair| format!("{} {sign} {}", pair[0], pair[1])));
    let above_one =
        rules.iter().filter(|name| natural(value(name)) > Some(1)).map(|name| format!("{name} > 1"));
    let varies = |name: &String, key: fn(&Value) -> Value| {
        games.iter().any(|game| key(&game.spec().params[name].value) != key(value(name)))
    };
    let length = |value: &Value| Value::Int(value.as_list().map_or(0, <[_]>::len) as i64);
    let lengths = Vec::from_iter(
        sizes
            .iter()
            .filter(|name| varies(name, length))
            .map(|name| format!("len({name}) == {}", length(value(name)))),
    );
    let same = spec.params.keys().filter(|name| !sizes.contains(name) && varies(name, Value::clone));
    let same = Vec::from_iter(same.map(|name| format!("{name} == {}", value(name))));
    let both = [&same[..], &lengths].concat();
    let mild = [of_judge.collect(), above_one.collect(), ordered("<="), ordered("<"), lengths];
    let tests = mild
        .into_iter()
        .map(|tests| (tests, false))
        .chain([(same, true), (both, true)])
        .filter(|(tests, _)| !tests.is_empty());
    let restricted =
        tests.map(|(tests, keeps_rules)| Restriction { test: Some(tests.join(" and ")), keeps_rules });
    [Restriction { test: None, keeps_rules: false }].into_iter().chain(restricted).collect()
}
