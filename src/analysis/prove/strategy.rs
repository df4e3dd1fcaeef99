//! The positions in which a strategy fails: it wins there, and proposes nothing, or a move that is not a winning one.

use super::automaton::Automaton;
use super::induction::{Induction, Valuation};
use super::relations::Sample;
use super::shape::ValueKind;
use super::translate::Step;
use crate::base::diag::Result;
use crate::game::Outcome;

/// Given true values, gives the relation between each such position and its value.
pub fn failures<'i>(
    induction: &'i Induction<'_>,
    index: usize,
) -> Result<impl Fn(&Valuation) -> Result<Automaton> + 'i> {
    let game = &induction.game;
    let (algebra, shape) = (&game.algebra, &game.shape);
    let mut translator = game.translator()?;
    let proposals = translator.steps(&game.model.spec.strategies[index].rules)?;
    let applies = |sample: &&Sample| {
        game.cases.facts_without_count(sample.case).outcome == Outcome::Win
            && game.graph.degree(sample.case) > 0
    };
    game.compare(&proposals, &mut game.model.game.strategy(index), game.samples.iter().filter(applies))?;

    Ok(move |valuation: &Valuation| {
        let wins = valuation.kind.means(algebra, shape.value(0), Outcome::Win)?;
        // A move's result is the Grundy value that it leaves, or else the outcome for its maker.
        let wanted = if valuation.kind == ValueKind::Grundy { Outcome::Lose } else { Outcome::Win };
        let is_winning = valuation.kind.means(algebra, shape.result(), wanted)?;
        let asked = valuation.values.and(&wins)?.and(&induction.moving)?;
        game.rule_out(&translator.faults, &asked)?;
        let winning = induction.steps.iter().map(|step| {
            let relation = induction
                .results(valuation.kind, &valuation.values, step)?
                .and(&is_winning)?
                .for_some(&[shape.result()])?;
            game.spelled_out(&Step { relation, ..step.clone() })
        });
        let winning = winning.collect::<Result<Vec<_>>>()?;
        let mut failing = asked.and_not(&game.sources(&proposals)?)?;
        for proposal in &proposals {
            let proposed = game.spelled_out(proposal)?.and(&asked)?;
            let wrong = winning.iter().try_fold(proposed, |rest, moves| rest.and_not(moves))?;
            failing = failing.or(&wrong.for_some(&shape.after(0))?)?;
        }
        Ok(failing)
    })
}
