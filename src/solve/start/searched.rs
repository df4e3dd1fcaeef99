//! The questions that find what the start is worth, and a move that keeps that.

use std::sync::Arc;

use super::bounds::Bounds;
use super::play::{Play, Setting, WIN, in_range};
use super::team::{Budget, Team};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::SEARCHED_GRUNDY;
use crate::expr::Keys;
use crate::game::{Facts, Key, Outcome, Rules, Structure};
use crate::phrase;
use crate::solve::explore::Search;

/// What is asked of the start, beside its outcome and its margin.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Question {
    pub grundy: bool,
    pub best_move: bool,
}

/// The few positions whose worth a search has shown.
pub(in crate::solve) struct Searched {
    pub rules: Arc<dyn Rules>,
    /// The start, and then where the first move that keeps its worth leads. A start that is lost has none.
    pub known: Vec<Known>,
}

pub(in crate::solve) struct Known {
    pub key: Vec<u64>,
    pub facts: Facts,
}

impl Question {
    /// The rules, if a search can answer it. Chance and payoffs allow no cut-off, and parts have a better solver.
    pub fn rules_in(self, structure: &Structure) -> Option<&Arc<dyn Rules>> {
        let (Structure::Whole(rules), header) = (structure, structure.header()) else { return None };
        let has_grundy = header.may_have_grundy_values() && header.ends_only_in_losses;
        (header.scoring.is_none() && !header.has_owners && (has_grundy || !self.grundy)).then_some(rules)
    }
}

impl Searched {
    /// An error that is a limit says why the search gave up.
    pub fn new(rules: &Arc<dyn Rules>, question: Question, budget: Budget, search: &Search) -> Result<Self> {
        let setting = if question.grundy { Setting::BesideHeap } else { Setting::Alone };
        let (mut team, mut start) = (Team::new(&**rules, setting, budget, search), rules.start()?);
        let (length, scores) = (start.len(), rules.header().scores);
        let grundy = question.grundy.then(|| grundy_value(&mut team, &start)).transpose()?;
        if question.grundy {
            // From here on, the Nim heap beside the position is empty.
            start.push(0);
        }
        let value = match grundy {
            Some(0) => -WIN,
            Some(_) => WIN,
            None => {
                worth(&mut team, &start, if scores { Bounds::ANY } else { Bounds { low: -WIN, high: WIN } })?
            }
        };
        let facts = |value: i64, grundy| Facts {
            grundy,
            margin: scores.then(|| value.into()),
            ..Facts::of(Outcome::of_lead(value.cmp(&0)))
        };
        let mut known = vec![Known { key: start[..length].to_vec(), facts: facts(value, grundy) }];
        if question.best_move
            && (scores || value > -WIN)
            && let Some((mut to, left)) = keeping(&mut team, Play::new(&**rules, setting), &start, value)?
        {
            to.truncate(to.len() - usize::from(question.grundy));
            known.push(Known { key: to, facts: facts(left, grundy.map(|_| 0)) });
        }
        Ok(Self { rules: rules.clone(), known })
    }
}

/// Goals go out from 0 in steps that double, and once the worth lies between two bounds, they halve that range.
fn worth(team: &mut Team<'_>, key: &Key, mut known: Bounds) -> Result<i64> {
    let (mut goal, mut passes) = (0, 0);
    loop {
        known = known.and(Bounds::shown_by(team.probe(key, in_range(goal)?)?, goal));
        // A bound from a search is most often near the worth, so the first few steps are short.
        let stride = 1 << (passes / 2).min(i64::BITS - 3);
        passes += 1;
        goal = match known {
            Bounds { low, high } if low == high => return Ok(low),
            Bounds { low, high } if high == Bounds::ANY.high => low + stride,
            Bounds { low, high } if low == Bounds::ANY.low => high + 1 - stride,
            Bounds { low, high } => high - (high - low - 1) / 2,
        };
    }
}

fn grundy_value(team: &mut Team<'_>, key: &Key) -> Result<u32> {
    for heap in 0..=SEARCHED_GRUNDY {
        if team.probe(&[key, &[heap.into()]].concat(), WIN)? < WIN {
            return Ok(heap);
        }
    }
    Err(Diagnostic::limit(phrase!("the Grundy value is above {most}", most = SEARCHED_GRUNDY)))
}

/// Where the first move that is worth `value` leads, and what that position is worth. None is worth more. The moves are in
/// the order of the rules, so that the choice depends on neither the table nor the threads.
fn keeping(
    team: &mut Team<'_>,
    mut play: Play<'_>,
    key: &Key,
    value: i64,
) -> Result<Option<(Vec<u64>, i64)>> {
    let (here, mut keys) = (play.glance(key, None)?, Keys::default());
    if here.value.is_some() {
        return Ok(None);
    }
    keys.push(key)?;
    play.expand(0, &mut keys)?;
    for (index, to) in keys.iter().skip(1).enumerate() {
        let short = in_range(value - in_range(keys.gains.get(index).map_or(0, |gain| gain.margin()))?)?;
        let after = play.glance(to, Some(here.second_player))?;
        let (left, keeps) = match play.keeps_turn(here.second_player, after.second_player) {
            true => (short, team.probe(to, short)? >= short),
            false => (-short, team.probe(to, 1 - short)? <= -short),
        };
        if keeps {
            return Ok(Some((to.to_vec(), left)));
        }
    }
    Ok(None)
}
