//! Looks for a formula for the losing positions, and one for the Grundy values.
//!
//! Formulas are fitted to a sample from several instances of the game. One is kept only if the values that it explains
//! hold far more information than it takes to write, and its text then holds on every position of them all.

mod bank;
mod conditions;
mod hashes;
mod instances;
mod leaves;
mod matches;
mod operators;
mod periods;
mod pieces;
mod probe;
mod sample;
mod search;
mod selector;
mod spelling;
mod starts;
mod suggestion;
mod term;
mod using;
mod variations;
mod vocabulary;

pub(crate) use sample::{Reach, Target};
pub use suggestion::{Backing, Suggestion};
pub(crate) use using::leads;

use instances::Member;
use sample::{Sample, SolvedGame, parse};
use search::{Effort, Formula};
use using::Lead;
use vocabulary::{Named, Vocabulary};

use super::prove::{Prover, Statement};
use crate::base::diag::Result;
use crate::base::limits::SUGGEST_PROOF_STEPS;
use crate::expr::Value;
use crate::solve::{Cases, Instance};

/// Beside a formula for the losses that is heavier than this, one about the start alone is worth having too.
const PLAIN_WEIGHT: u32 = 16;

/// The instances beside the game's own. A formula must hold in the larger one and the varied ones.
#[derive(Clone, Copy)]
struct Others<'a> {
    larger: Option<SolvedGame<'a>>,
    varied: &'a [SolvedGame<'a>],
    /// The varied ones, and then those in which it may fail.
    all: &'a [SolvedGame<'a>],
}

struct Finder<'a> {
    own: SolvedGame<'a>,
    leads: &'a [Lead],
    found: &'a mut Vec<Suggestion>,
    /// That of the formula for the losses, once there is one for other starts too.
    losses_weight: Option<u32>,
}

/// Adds to `found` as it goes, so that a limit loses nothing.
pub(crate) fn suggest(
    instance: &Instance,
    cases: &Cases,
    leads: &[Lead],
    found: &mut Vec<Suggestion>,
) -> Result<()> {
    let own = SolvedGame { instance, model: &instance.model, cases };
    let mut finder = Finder { own, leads, found, losses_weight: None };
    finder.of_positions()?;
    if finder.losses_weight.is_none_or(|weight| weight > PLAIN_WEIGHT) || finder.has_abridged_start() {
        finder.of_starts(usize::MAX)?;
    } else if finder.found.iter().any(|one| one.target == Target::Lose && one.fails_with.is_some()) {
        // Only a formula over all the parameters would say more.
        finder.of_starts(1)?;
    }
    // A term that was stopped looks like one that fails.
    instance.search.check_stop()
}

impl Finder<'_> {
    /// The most general formula is looked for first: for other rules and starts too, then for other starts, and then
    /// just for what the game's own start leads to.
    fn of_positions(&mut self) -> Result<()> {
        if self.vocabulary(&[]).is_none() {
            return Ok(());
        }
        let own = self.own;
        let spec = &own.model.spec;
        let larger = instances::larger(own)?;
        let larger = larger.as_ref().map(Member::game);
        let count = variations::of_numbers(spec).len();
        let base =
            &larger.filter(|&larger| instances::is_affordable(larger, count)).unwrap_or(own).model.spec;
        let starts = instances::varied(own, spec, &variations::of_start(own))?.instances;
        let numbers = instances::varied(own, base, &variations::of_numbers(base))?.instances;
        // Rules that fail with fewer heaps are written for just so many, and would ignore any more.
        let lengths = instances::varied(own, spec, &variations::of_length(own))?;
        let lengths = if lengths.has_invalid { Vec::new() } else { lengths.instances };
        let all: Vec<SolvedGame<'_>> =
            starts.iter().chain(&numbers).chain(&lengths).map(Member::game).collect();
        let mut counts = vec![all.len(), starts.len() + numbers.len(), starts.len(), 0];
        counts.dedup();
        for count in counts {
            let effort = if count < starts.len() { Effort::Light } else { Effort::Full };
            self.fit(Others { larger, varied: &all[..count], all: &all }, effort)?;
        }
        Ok(())
    }

    /// Whether numbers stand for a start that is a list or a text, so that a formula in them says something new.
    fn has_abridged_start(&self) -> bool {
        let spec = &self.own.model.spec;
        let is_number = |value: &Value| value.as_int().is_some();
        instances::sizes(spec).into_iter().all(|name| is_number(&spec.params[name].value))
            && self
                .own
                .cases
                .state(0)
                .variables()
                .iter()
                .any(|(name, value)| !is_number(value) && &**name != "turn")
    }

    /// It has the parameters of the rules that differ among the games.
    fn vocabulary(&self, games: &[SolvedGame<'_>]) -> Option<Vocabulary> {
        let spec = &self.own.model.spec;
        let differs = |name: &&String| {
            games.iter().any(|game| game.model.spec.params[*name].value != spec.params[*name].value)
        };
        let params: Vec<String> = instances::of_rules(spec).into_iter().filter(differs).cloned().collect();
        let state = self.own.cases.state(0);
        let variables = state
            .variables()
            .iter()
            .map(|(name, value)| Named { name: name.to_string(), value: value.clone() });
        Vocabulary::new(spec, &Vec::from_iter(variables), &params, self.leads)
    }

    fn lacks(&self, target: Target) -> bool {
        self.found.iter().all(|suggestion| suggestion.target != target)
    }

    /// Looks for what is still lacking, in the game and these other instances of it.
    fn fit(&mut self, others: Others<'_>, effort: Effort) -> Result<()> {
        let targets: Vec<Target> =
            [Target::Lose, Target::Grundy].into_iter().filter(|&target| self.lacks(target)).collect();
        let games: Vec<SolvedGame<'_>> =
            others.varied.iter().copied().chain([self.own]).chain(others.larger).collect();
        let Some(vocabulary) = self.vocabulary(&games).filter(|_| !targets.is_empty()) else { return Ok(()) };
        let sample = Sample::new(&games, Reach::Everywhere, &vocabulary);
        for formula in search::formulas(&sample, &vocabulary, &targets, effort, &self.own.instance.search)? {
            if self.lacks(formula.target) {
                let weight = formula.weight;
                let is_for_losses = formula.target == Target::Lose;
                self.confirm(formula, others)?;
                if is_for_losses && effort == Effort::Full && !self.lacks(Target::Lose) {
                    self.losses_weight = Some(weight);
                }
            }
        }
        Ok(())
    }

    /// Suggests a formula if it holds on every position of every instance.
    fn confirm(&mut self, formula: Formula, others: Others<'_>) -> Result<()> {
        let Formula { target, condition, holds, .. } = formula;
        let test = condition.as_deref().map(parse).transpose()?;
        let statement = Statement { condition: test.as_ref(), holds: &parse(&holds)? };
        let Some(checked) = backing(self.own, statement, Reach::Everywhere).filter(|&count| count > 0) else {
            return Ok(());
        };
        // A bound that leaves only lost positions, such as the finished games, shows no pattern.
        let all_lose = Statement { holds: &parse("lose")?, ..statement };
        if test.is_some() && backing(self.own, all_lose, Reach::Everywhere).is_some() {
            return Ok(());
        }
        let backer = |games: &[SolvedGame<'_>]| {
            let counts = games.iter().map(|&game| backing(game, statement, Reach::Everywhere));
            Some(Backing {
                params: variations::ranges(&self.own.model.spec, games),
                checked: counts.sum::<Option<_>>()?,
            })
        };
        let breaker = others.all[others.varied.len()..]
            .iter()
            .find(|&&game| backing(game, statement, Reach::Everywhere).is_none());
        let fails_with = breaker.map(|&game| variations::ranges(&self.own.model.spec, &[game]));
        let groups = [others.larger.as_slice(), others.varied].into_iter().filter(|games| !games.is_empty());
        let Some(mut others) = groups.map(backer).collect::<Option<Vec<_>>>() else { return Ok(()) };
        others.retain(|other| !other.params.is_empty());
        let proof = Prover::within(
            SUGGEST_PROOF_STEPS,
            self.own.model,
            self.own.cases,
            vec![statement],
            &self.own.instance.search,
        )
        .statement(0);
        let suggestion = Suggestion {
            target,
            reach: Reach::Everywhere,
            condition,
            holds,
            checked,
            others,
            fails_with,
            proof: Some(proof),
        };
        self.found.insert(if target == Target::Lose { 0 } else { self.found.len() }, suggestion);
        Ok(())
    }

    /// Where no formula fits every position, one may still say for which parameters the start loses. It tries so many
    /// sets of them.
    fn of_starts(&mut self, sets: usize) -> Result<()> {
        let spec = &self.own.model.spec;
        if !self.own.cases.facts_without_count(0).at_start {
            return Ok(());
        }
        for axes in starts::axes(spec).into_iter().take(sets) {
            let Some(vocabulary) = Vocabulary::new(spec, &axes, &[], self.leads) else { continue };
            let starts = starts::solved(self.own, &axes)?;
            let games: Vec<SolvedGame<'_>> = starts.iter().map(Member::game).chain([self.own]).collect();
            let sample = Sample::new(&games, Reach::Start, &vocabulary);
            let formulas = search::formulas(
                &sample,
                &vocabulary,
                &[Target::Lose],
                Effort::Full,
                &self.own.instance.search,
            )?;
            for Formula { target, condition, holds, weight } in formulas {
                let condition =
                    condition.map_or("at_start".to_owned(), |bound| format!("at_start and {bound}"));
                let statement = Statement { condition: Some(&parse(&condition)?), holds: &parse(&holds)? };
                let backs = |game: &SolvedGame<'_>| backing(*game, statement, Reach::Start) == Some(1);
                if backs(&self.own)
                    && self.losses_weight.is_none_or(|general| weight < general.max(PLAIN_WEIGHT))
                {
                    let backers: Vec<SolvedGame<'_>> =
                        starts.iter().map(Member::game).filter(backs).collect();
                    let others =
                        vec![Backing { params: variations::ranges(spec, &backers), checked: backers.len() }];
                    let condition = Some(condition);
                    self.found.push(Suggestion {
                        target,
                        reach: Reach::Start,
                        condition,
                        holds,
                        checked: 1,
                        others,
                        fails_with: None,
                        proof: None,
                    });
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

/// How many cases a claim was checked on, if it holds on them all.
fn backing(game: SolvedGame<'_>, statement: Statement<'_>, reach: Reach) -> Option<usize> {
    let condition = statement.condition.map(|test| game.model.condition(test)).transpose().ok()?;
    let holds = game.model.condition(statement.holds).ok()?;
    let mut condition = condition.as_ref().map(|query| query.runner());
    let mut holds = holds.runner();
    let mut checked = 0;
    for case in 0..if reach == Reach::Start { 1 } else { game.cases.len() } {
        let key = game.cases.key(case);
        let facts = game.cases.facts_without_count(case);
        if condition.as_mut().map_or(Ok(true), |condition| condition.holds(key, &facts)).ok()? {
            checked += holds.holds(key, &facts).ok()?.then_some(1)?;
        }
    }
    Some(checked)
}
