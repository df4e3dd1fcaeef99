//! Which rule allows a move, or what stops each rule from making it.

use super::position::{Keyed, Question};
use crate::base::diag::{Result, Span};
use crate::compile::{Attempt, Model, Stop};
use crate::expr::Keys;
use crate::game::{Key, Outcome, Rules};
use crate::spec::{Body, Rule};

/// Whether a move is allowed.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// Where the move would lead.
    pub to: String,
    /// How it turns out for the player who makes it, if it is legal.
    pub result: Option<Outcome>,
    /// The rules that allow it, or if none does, every rule.
    pub(crate) reasons: Vec<Reason>,
}

#[derive(Clone, Debug)]
pub(crate) struct Reason {
    /// The name of the game in a `sum` that the rule is of.
    pub game: Option<String>,
    /// The rule's number, from 1. A `graph` has none.
    pub rule: Option<usize>,
    pub span: Span,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// With the move's label.
    Allows(String),
    /// The condition of an ending holds, so no rule is tried.
    Ended(Span),
    /// Only this player may use the rule.
    OtherPlayer(String),
    /// With these values of its loop variables the rule would make the move, but for this condition.
    Condition { values: String, condition: Span },
    /// Whatever its conditions, the rule does not lead there. `loops` has the names that each loop binds, and
    /// what it runs over; `elsewhere` is where the rule does lead.
    Misses { loops: Vec<(String, Span)>, elsewhere: Vec<String> },
}

impl Ruling {
    pub(crate) fn new(question: &Question, result: impl Fn(&Keyed) -> Option<Outcome>) -> Result<Self> {
        let targets: Vec<Keyed> =
            question.targets.iter().map(|target| question.tidy(target.clone())).collect();
        let (mut reasons, mut reached) = (Vec::new(), None);
        for (index, game) in question.games.iter().enumerate() {
            let name = (question.games.len() > 1).then(|| game.spec.name.clone());
            // `None` until some part is found in which the game goes on.
            let mut attempts: Option<Vec<Tried>> = None;
            for (at, key) in question.here[index].iter().enumerate() {
                if let Some(span) = ending(game, key)? {
                    reasons.push(Reason {
                        game: name.clone(),
                        rule: None,
                        span: span.clone(),
                        cause: Cause::Ended(span),
                    });
                    continue;
                }
                attempts.get_or_insert_default();
                for attempt in game.game.attempts(key)? {
                    let mut after = question.here.clone();
                    after[index].splice(at..=at, attempt.step.to.iter().cloned());
                    let hits = targets.contains(&question.tidy(after.clone()));
                    if hits && attempt.stop.is_none() {
                        reached.get_or_insert_with(|| after.clone());
                    }
                    attempts.get_or_insert_default().push(Tried { attempt, after, hits });
                }
            }
            let Some(attempts) = attempts else { continue };
            for (number, rule) in game.game.rules.iter().enumerate() {
                let own: Vec<_> = attempts.iter().filter(|tried| tried.attempt.step.rule == number).collect();
                let is_written = matches!(game.spec.body, Body::Rules { .. });
                reasons.push(Reason {
                    game: name.clone(),
                    rule: is_written.then_some(number + 1),
                    span: rule.span.clone(),
                    cause: cause(question, game, rule, &own),
                });
            }
        }
        reasons.retain(|reason| reached.is_none() || matches!(reason.cause, Cause::Allows(_)));
        Ok(Self {
            to: question.brief(&question.targets[0]),
            result: reached.as_ref().and_then(result),
            reasons,
        })
    }
}

struct Tried {
    attempt: Attempt,
    after: Keyed,
    /// Whether that is the position asked about.
    hits: bool,
}

fn cause(question: &Question, game: &Model, rule: &Rule, attempts: &[&Tried]) -> Cause {
    // The attempt that got furthest tells the most.
    let progress = |attempt: &&Attempt| match attempt.stop {
        None => usize::MAX,
        Some(Stop::Condition(index)) => index + 1,
        Some(Stop::By) => 0,
    };
    let hits = attempts.iter().filter(|tried| tried.hits).map(|tried| &tried.attempt);
    match hits.rev().max_by_key(progress).map(|attempt| (attempt, attempt.stop)) {
        Some((attempt, None)) => Cause::Allows(attempt.step.label.clone()),
        Some((attempt, Some(Stop::Condition(index)))) => Cause::Condition {
            values: attempt.values.clone(),
            condition: rule.conditions[index].span.clone(),
        },
        Some((_, Some(Stop::By))) => {
            let owner =
                game.spec.players.as_ref().zip(rule.by).map(|(players, by)| players.shown[by].clone());
            Cause::OtherPlayer(owner.unwrap_or_default())
        }
        None => {
            let legal = attempts.iter().filter(|tried| tried.attempt.stop.is_none());
            let elsewhere: indexmap::IndexSet<String> =
                legal.map(|tried| question.brief(&tried.after)).collect();
            let loops =
                rule.loops.iter().map(|(pattern, source)| (pattern.names().join(", "), source.span.clone()));
            Cause::Misses { loops: loops.collect(), elsewhere: elsewhere.into_iter().collect() }
        }
    }
}

/// The condition of the ending that holds in a position, if one does.
pub(crate) fn ending(game: &Model, key: &Key) -> Result<Option<Span>> {
    let mut mover = game.game.mover();
    mover.expand(key, &mut Keys::default())?;
    // A `graph` has a rule and perhaps an ending that nobody wrote, so the endings are counted from the back.
    let applied = mover.applied().into_iter().rev();
    Ok(game
        .spec
        .endings
        .iter()
        .rev()
        .zip(applied)
        .find(|&(_, holds)| holds)
        .map(|(ending, _)| ending.condition.span.clone()))
}
