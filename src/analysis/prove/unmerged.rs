//! Shows that what is true of a game under its `canonical` is true of the game as its rules give it.

use super::automaton::{Automaton, Values};
use super::induction::{Induction, Valuation};
use super::relations::Relations;
use super::scope::Scope;
use super::translate::Translator;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::phrase;
use crate::solve::Search;

/// The game without its `canonical`, on a scope that holds that of the game with it.
pub struct Unmerged<'a> {
    induction: Induction<'a>,
    /// Between a position and its form, which is on the tracks after a move.
    form: Automaton,
    span: &'a Span,
    steps: usize,
}

impl<'a> Unmerged<'a> {
    /// `span` is that of the `canonical`. Each stage takes at most `steps`.
    pub fn new(merged: &Induction<'a>, span: &'a Span, steps: usize, search: &Search) -> Result<Self> {
        Self::build(merged, span, steps, search).map_err(|error| unproved_because(span, error))
    }

    fn build(merged: &Induction<'a>, span: &'a Span, steps: usize, search: &Search) -> Result<Self> {
        let Relations { model, cases, .. } = merged.game;
        let game = Relations::new(model.unmerged()?, cases, &merged.game.freedom, steps, search)?;
        [&game, &merged.game].iter().for_each(|game| game.algebra.effort.renew(steps));
        let mut translator = Translator::new(model, &game.algebra, &game.shape)?;
        let form = translator.form(span)?;
        let faults = translator.faults;
        let holds_all = |scope: &Scope| {
            merged.scope.positions.and_not(&scope.positions).is_ok_and(|left| left.is_empty())
        };
        let scope = match Scope::new(&game) {
            Ok(scope) if holds_all(&scope) => scope,
            // A `domain` may be about the forms, such as that two heaps are in order.
            _ => Scope::exactly(&game, &of_form(&game, &form, &merged.scope.positions)?)?,
        };
        game.rule_out(&faults, &scope.positions)?;
        Ok(Self { induction: Induction::new(game, scope)?, form, span, steps })
    }

    /// The true values, as far as giving each position that of its form is right, and one level further.
    fn truth(&self, merged: &Valuation) -> Result<(Automaton, Valuation)> {
        let game = &self.induction.game;
        game.algebra.effort.renew(self.steps);
        let candidate =
            of_form(game, &self.form, &merged.values).map_err(|error| unproved_because(self.span, error))?;
        let truth = self
            .induction
            .check(merged.kind, &candidate)
            .map_err(|error| unproved_because(self.span, error))?;
        Ok((candidate, truth))
    }

    /// Fails unless a valuation of the merged game is right without the merge: everywhere, or else up to `position`.
    pub fn confirm(&self, merged: &Valuation, position: Option<&Values>) -> Result<()> {
        let (candidate, truth) = self.truth(merged)?;
        if position.map_or(truth.horizon.is_none(), |position| truth.values.accepts(position)) {
            return Ok(());
        }
        let Induction { game, measure, .. } = &self.induction;
        let changed = truth.values.and(&candidate.for_some(&[game.shape.value(0)])?)?.and_not(&candidate)?;
        Err(match measure.first(game, &changed)? {
            Some(values) => {
                let state = game.shape.state(&values, &game.shape.here())?.to_string();
                self.span
                    .error(phrase!(
                        "`canonical` merges {state} with a position that does not play alike",
                        state
                    ))
                    .hint(phrase!("merge only positions that play alike, or take `canonical` away"))
            }
            None => unproved(self.span),
        })
    }
}

/// A relation about positions and their values, for the positions whose forms are in it.
fn of_form(game: &Relations<'_>, form: &Automaton, relation: &Automaton) -> Result<Automaton> {
    let shape = &game.shape;
    let after = shape.after(0);
    let moved = form.and(&shape.moved(relation, &after, 0))?.for_some(&after)?;
    Ok(moved.moved(|track| if track == shape.value(1) { shape.value(0) } else { track }))
}

fn unproved(span: &Span) -> Diagnostic {
    span.error(phrase!("`canonical` could not be shown to be right at every size"))
        .hint(phrase!("take it away for the proof"))
}

fn unproved_because(span: &Span, reason: Diagnostic) -> Diagnostic {
    if reason.is_limit() { reason } else { unproved(span).note(reason.cause().clone()) }
}
