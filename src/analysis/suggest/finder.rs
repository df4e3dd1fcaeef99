//! The order in which formulas are looked for, and which of two is kept.

use std::collections::BTreeMap;

use super::claim::Claim;
use super::instances::{self, Member, games};
use super::offers::Examiner;
use super::sample::{Reach, Sample, SolvedGame, Target};
use super::search::{self, Formula, HEAVIEST};
use super::suggestion::Suggestion;
use super::trial::Trial;
use super::using::Lead;
use super::vocabulary::{Named, Vocabulary};
use super::{params, progressions, starts, variations};
use crate::analysis::prove::{Prover, ValueKind, parse};
use crate::base::diag::Result;
use crate::base::limits::{SUGGEST_PROOF_STEPS, SUGGEST_TABLES};
use crate::expr::Value;
use crate::solve::{Cases, Instance};

/// A formula up to this weight is read at a glance. One that is heavier does not replace a union of progressions, and
/// beside such a guess, one about the start alone is worth having too.
const PLAIN_WEIGHT: u32 = 16;
/// The game that formulas are fitted to beside the spec's own has this many cases, after at most so many doublings.
const LARGER_CASES: u32 = 400;
const GROWTHS: usize = 7;

struct Finder<'a> {
    own: SolvedGame<'a>,
    leads: &'a [Lead],
    prover: Prover<'a>,
    found: &'a mut Vec<Suggestion>,
    /// That of the formula for the losses, once there is one.
    losses_weight: Option<u32>,
    /// Whether the rules work with lists of other lengths.
    has_any_length: bool,
}

/// Adds to `found` as it goes, so that a limit loses nothing.
pub(crate) fn suggest(
    instance: &Instance,
    cases: &Cases,
    leads: &[Lead],
    found: &mut Vec<Suggestion>,
) -> Result<()> {
    let sized = params::with_sizes(&instance.model).and_then(|spec| instance.variant(spec).ok());
    let varied = sized.as_ref().unwrap_or(instance);
    let own = SolvedGame { instance: varied, model: &varied.model, cases };
    let prover = Prover::quick(SUGGEST_PROOF_STEPS, &instance.model, cases, &instance.search);
    let mut finder = Finder { own, leads, prover, found, losses_weight: None, has_any_length: true };
    finder.of_positions()?;
    if sized.is_none() {
        let is_settled = finder
            .of(Target::Lose)
            .is_some_and(|losses| !losses.is_guess() || finder.losses_weight <= Some(PLAIN_WEIGHT));
        if !is_settled || finder.has_abridged_start() {
            finder.of_starts(usize::MAX)?;
        } else if finder.found.iter().any(|one| one.target == Target::Lose && one.fails_with.is_some()) {
            // Only a formula over all the parameters would say more.
            finder.of_starts(1)?;
        }
    }
    // A term that was stopped looks like one that fails.
    instance.search.check_stop()
}

impl<'a> Finder<'a> {
    /// A table is read first, as that is quick. The search then looks for the most general formula: for other rules and
    /// starts too, and then only for other starts.
    fn of_positions(&mut self) -> Result<()> {
        if self.vocabulary(&[]).is_none() {
            return Ok(());
        }
        let (own, spec) = (self.own, &self.own.model.spec);
        let larger = instances::larger(own, GROWTHS, |game| game.cases.len() >= LARGER_CASES)?;
        let larger = larger.as_ref().map(Member::game);
        let count = variations::of_numbers(spec).len();
        let base =
            &larger.filter(|&larger| instances::is_affordable(larger, count)).unwrap_or(own).model.spec;
        let starts = instances::varied(own, spec, &variations::of_start(own))?.instances;
        let numbers = instances::varied(own, base, &variations::of_numbers(base))?.instances;
        // Rules that fail with fewer heaps are written for just so many, and would ignore any more.
        let lengths = instances::varied(own, spec, &variations::of_length(own))?;
        self.has_any_length = !lengths.has_invalid;
        let lengths = if lengths.has_invalid { Vec::new() } else { lengths.instances };
        let same_rules = [&[own], larger.as_slice(), &games(&starts)].concat();
        let known = [same_rules.clone(), games(&numbers), games(&lengths)].concat();
        let bounds = larger.and_then(|_| bounds(&same_rules)).or_else(|| goals(&known));
        let trial = Trial::new(own, Reach::Everywhere, self.has_any_length)?;

        for (target, kind) in [(Target::Lose, ValueKind::Outcome), (Target::Grundy, ValueKind::Grundy)] {
            let mut read = self.read_table(target, kind, None, &known, &trial)?;
            if read.is_none() && bounds.is_some() {
                read = self.read_table(target, kind, bounds.as_deref(), &known, &trial)?;
            }
            read.into_iter().for_each(|suggestion| self.keep(suggestion, HEAVIEST));
        }
        let mut counts = vec![known.len(), known.len() - lengths.len(), same_rules.len()];
        counts.dedup();
        self.fit(&counts, bounds.as_deref(), &known, &trial)
    }

    /// Fits formulas to the first so many of the `known` games, for each of `counts` in turn, until each target has one.
    fn fit(
        &mut self,
        counts: &[usize],
        bounds: Option<&str>,
        known: &[SolvedGame<'_>],
        trial: &Trial<'a>,
    ) -> Result<()> {
        let own = self.own;
        let mut targets = if own.spec().scored_at().is_some() {
            vec![Target::Margin]
        } else {
            vec![Target::Lose, Target::Grundy]
        };
        for fitted in counts.iter().map(|&count| &known[..count]) {
            let Some(vocabulary) = self.vocabulary(fitted).filter(|_| !targets.is_empty()) else { continue };
            let is_general = !vocabulary.params.is_empty() || !self.leads.is_empty();
            let heaviest = |target| {
                if is_general || self.of(target).is_none_or(Suggestion::is_guess) {
                    HEAVIEST
                } else {
                    PLAIN_WEIGHT
                }
            };
            let wanted = Vec::from_iter(targets.iter().map(|&target| (target, heaviest(target))));
            let sample = Sample::new(fitted, Reach::Everywhere, &vocabulary);
            for Formula { target, holds, weight } in
                search::formulas(&sample, &vocabulary, &wanted, &own.instance.search)?
            {
                let claim = Claim::new(Reach::Everywhere, holds)?;
                if !targets.contains(&target) || !claim.passes(fitted) {
                    continue;
                }
                let mut examiner = Examiner { own, known, trial, prover: &mut self.prover };
                let offered = examiner.of_positions(target, &claim, bounds)?;
                if let Some(suggestion) =
                    offered.filter(|new| self.of(target).is_none_or(|old| standing(new) >= standing(old)))
                {
                    targets.retain(|&other| other != target);
                    self.keep(suggestion, weight);
                }
            }
        }
        Ok(())
    }

    /// A union of progressions, from larger and larger tables. One that is only a guess must be read off two in a row.
    fn read_table(
        &mut self,
        target: Target,
        kind: ValueKind,
        bounds: Option<&str>,
        known: &[SolvedGame<'_>],
        trial: &Trial<'a>,
    ) -> Result<Option<Suggestion>> {
        let is_one_number = matches!(self.own.cases.state(0).variables(), [(_, Value::Int(_))]);
        if target == Target::Grundy
            && (!is_one_number || self.own.cases.facts_without_count(0).grundy.is_none())
        {
            return Ok(None);
        }
        let condition = bounds.map(parse).transpose()?;
        let (mut last, mut guess) = (None, None);
        for cells in SUGGEST_TABLES {
            let table = match self.prover.table(kind, condition.as_ref(), cells) {
                Err(error) if error.is_limit() => return Err(error),
                Ok(Some(table)) => table,
                _ => break,
            };
            let holds = progressions::formula(&table, target);
            if holds == last && guess.is_some() {
                return Ok(guess);
            } else if holds == last {
                continue;
            }
            (last, guess) = (holds.clone(), None);
            let Some(holds) = holds else { continue };
            let claim = Claim::new(Reach::Everywhere, holds)?;
            let claim = bounds.map_or(Ok(claim.clone()), |bounds| claim.only_if(bounds))?;
            let mut examiner = Examiner { own: self.own, known, trial, prover: &mut self.prover };
            match examiner.of_positions(target, &claim, None)? {
                Some(proved) if !proved.is_guess() => return Ok(Some(proved)),
                other => guess = other,
            }
        }
        Ok(None)
    }

    /// Where no formula fits every position, one may still say for which parameters the start loses. It tries so many
    /// sets of them.
    fn of_starts(&mut self, sets: usize) -> Result<()> {
        let own = self.own;
        if !own.cases.facts_without_count(own.start()).at_start {
            return Ok(());
        }
        let trial = Trial::new(own, Reach::Start, self.has_any_length)?;
        for axes in starts::axes(own.spec()).into_iter().take(sets) {
            let Some(vocabulary) = Vocabulary::new(own.spec(), &axes, &[], self.leads) else { continue };
            let starts = starts::solved(own, &axes)?;
            let known = [games(&starts), vec![own]].concat();
            let sample = Sample::new(&known, Reach::Start, &vocabulary);
            let heaviest = self.losses_weight.map_or(HEAVIEST, |general| general.max(PLAIN_WEIGHT) - 1);
            for Formula { target, holds, .. } in
                search::formulas(&sample, &vocabulary, &[(Target::Lose, heaviest)], &own.instance.search)?
            {
                let mut examiner = Examiner { own, known: &known, trial: &trial, prover: &mut self.prover };
                if let Some(suggestion) =
                    examiner.of_start(target, &Claim::new(Reach::Start, holds)?, axes.len())?
                {
                    self.found.push(suggestion);
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn of(&self, target: Target) -> Option<&Suggestion> {
        self.found.iter().find(|suggestion| suggestion.target == target)
    }

    /// In place of any for the same target. That for the losses comes first.
    fn keep(&mut self, suggestion: Suggestion, weight: u32) {
        let is_of_losses = suggestion.target == Target::Lose;
        self.losses_weight = is_of_losses.then_some(weight).or(self.losses_weight);
        self.found.retain(|other| other.target != suggestion.target);
        self.found.insert(if is_of_losses { 0 } else { self.found.len() }, suggestion);
    }

    /// Whether numbers stand for a start that is more than numbers, such as a list or several parts, so that a formula in them says
    /// something new.
    fn has_abridged_start(&self) -> bool {
        let spec = self.own.spec();
        let is_number = |value: &Value| matches!(value, Value::Int(_));
        let state = self.own.cases.state(0);
        let is_long = spec.parts.is_some()
            || state.variables().iter().any(|(name, value)| !is_number(value) && &**name != "turn");
        is_long && params::sizes(spec).into_iter().all(|name| is_number(&spec.params[name].value))
    }

    /// It has the parameters of the rules that differ among the games.
    fn vocabulary(&self, games: &[SolvedGame<'_>]) -> Option<Vocabulary> {
        let spec = self.own.spec();
        let differs = |name: &&String| {
            games.iter().any(|game| game.spec().params[*name].value != spec.params[*name].value)
        };
        let params: Vec<String> = params::of_rules(spec).into_iter().filter(differs).cloned().collect();
        let state = self.own.cases.state(0);
        let variables = state
            .variables()
            .iter()
            .map(|(name, value)| Named { name: name.to_string(), value: value.clone() });
        Vocabulary::new(spec, &Vec::from_iter(variables), &params, self.leads)
    }
}

/// A proof counts most, then that no other game is known to break it, and then that it needs no `if`.
fn standing(suggestion: &Suggestion) -> (bool, bool, bool) {
    (!suggestion.is_guess(), suggestion.fails_with.is_none(), suggestion.condition.is_none())
}

/// The most that each number of the state gets to in these games.
fn greatest(games: &[SolvedGame<'_>]) -> BTreeMap<String, i64> {
    let mut greatest = BTreeMap::new();
    for state in games.iter().flat_map(|game| (0..game.cases.len()).map(|case| game.cases.state(case))) {
        for (name, value) in state.variables() {
            if let &Value::Int(number) = value {
                let most = greatest.entry(name.to_string()).or_insert(number);
                *most = number.max(*most);
            }
        }
    }
    greatest
}

/// Such as `b <= 4`, for the numbers that get no larger in the other games than in the first, while another does.
fn bounds(games: &[SolvedGame<'_>]) -> Option<String> {
    let (own, all) = (greatest(&games[..1]), greatest(games));
    let bounded = Vec::from_iter(
        own.iter().filter(|&(name, most)| all[name] == *most).map(|(name, most)| format!("{name} <= {most}")),
    );
    (games[0].spec().domain.is_none() && (1..own.len()).contains(&bounded.len()))
        .then(|| bounded.join(" and "))
}

/// Such as `total <= goal`, for the numbers that rise to a parameter of the rules in each of the games.
fn goals(games: &[SolvedGame<'_>]) -> Option<String> {
    let mut pairs = Vec::new();
    for name in greatest(&games[..1]).into_keys() {
        pairs.extend(params::of_rules(games[0].spec()).into_iter().map(|param| (name.clone(), param)));
    }
    for game in games {
        let most = greatest(std::slice::from_ref(game));
        pairs.retain(|(name, param)| most.get(name).copied() == game.spec().params[*param].value.as_int());
    }
    let tests = Vec::from_iter(pairs.iter().map(|(name, param)| format!("{name} <= {param}")));
    (!tests.is_empty()).then(|| tests.join(" and "))
}
