//! Checks that from each winning position a strategy proposes a move, and only legal, winning ones.
//! In a game played for points it must propose best moves, wherever there is a move.

use super::among::Among;
use super::claims::Tally;
use super::subject::Subject;
use super::trial::{Trial, Witness};
use crate::analysis::named_move::NamedMove;
use crate::base::diag::Result;
use crate::expr::Keys;
use crate::game::{Key, Mover, Outcome, Payoffs, Rules};
use crate::solve::{Judged, Solved};
use crate::values::Score;

/// What a strategy does wrong in one position.
pub(crate) struct Fault {
    /// The first wrong move that it proposes. With none, it proposes nothing.
    pub proposal: Option<Proposal>,
    /// A move that does win, or keeps the margin.
    pub winning: NamedMove,
    /// The position's points, in a game played for them.
    pub score: Option<Score>,
    /// Its payoffs, and those after the wrong move, in a game that has them.
    pub payoffs: Option<[Payoffs; 2]>,
}

pub(crate) struct Proposal {
    pub step: NamedMove,
    /// How it turns out for the player who makes it. An illegal move has no result.
    pub result: Option<Judged>,
}

pub(crate) fn check(subject: &Subject<'_>) -> Result<Vec<Trial<Fault>>> {
    if !subject.model.spec.strategies.is_empty() {
        subject.cases.solution.require_moves()?;
    }
    // A game with parts has no strategies.
    let Some(solved) = subject.cases.solution.solved() else { return Ok(Vec::new()) };
    let (strategies, mut checks) = (&subject.model.spec.strategies, Vec::new());
    for (index, strategy) in strategies.iter().enumerate() {
        let tools = || (subject.model.game.strategy(index), Keys::default());
        let runs =
            subject.search.scan(subject.cases.len(), tools, |(mover, keys), tally: &mut Tally, node| {
                let applies = solved.has_scores() || solved.outcome(node) == Outcome::Win;
                let is_chance = solved.payoffs(node).is_some_and(|own| own.is_chance);
                if applies && !is_chance && !solved.graph.successors(node).is_empty() {
                    keys.truncate(0);
                    mover.expand(solved.graph.key(node), keys)?;
                    let wins = |key| result(solved, node, key).is_some_and(|step| step.is_best);
                    tally.checked += 1;
                    tally.failed.extend((keys.len() == 0 || !keys.iter().all(wins)).then_some(node));
                }
                Ok(())
            })?;
        let mut tally = Tally::default();
        runs.into_iter().for_each(|run| tally.add(run));
        let simplest = subject.simplest(&tally.failed);
        checks.push(Trial {
            name: strategy.name.clone(),
            span: strategy.span.clone(),
            skipped: None,
            among: Among::strategies(subject),
            checked: tally.checked,
            failures: tally.failed.len(),
            witness: simplest.map(|node| witness(subject, solved, index, node)).transpose()?,
            proof: None,
        });
    }
    Ok(checks)
}

/// How the move to a position turns out for the player who makes it, if there is such a move.
fn result(solved: &Solved, from: u32, to: &Key) -> Option<Judged> {
    solved.judge(from, solved.graph.find(to)?)
}

fn witness(subject: &Subject<'_>, solved: &Solved, index: usize, node: u32) -> Result<Witness<Fault>> {
    let game = &subject.model.game;
    let moves = game.strategy(index).labelled(solved.graph.key(node))?;
    let mut proposals = moves.into_iter().map(|step| Proposal {
        result: result(solved, node, &step.to[0]),
        step: NamedMove { label: step.label, to: game.brief(&step.to[0]) },
    });
    let proposal = proposals.find(|proposal| !proposal.result.is_some_and(|step| step.is_best));
    let after = proposal.as_ref().and_then(|proposal| proposal.result).map_or(node, |step| step.to);
    let why = Fault {
        proposal,
        payoffs: solved
            .payoffs(node)
            .zip(solved.payoffs(after))
            .map(|(own, after)| [own.clone(), after.clone()]),
        score: solved.score(node),
        winning: subject.best_move(node)?.unwrap_or_default(),
    };
    Ok(Witness { case: node, path: subject.path_to(node)?, why })
}
