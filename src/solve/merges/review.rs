//! What the comparisons mean for one game: alone, or with its positions as the parts of a sum.

use std::sync::Arc;

use super::compare::comparison;
use super::partly::sparing;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{SIDE_MOVES, SIDE_POSITIONS};
use crate::base::words::Phrase;
use crate::game::{Change, Merge, Quantity, Shortfall, Structure};
use crate::phrase;
use crate::solve::Search;
use crate::solve::graph::store::Store;
use crate::solve::solvers::Solvers;

/// How one `canonical` fared.
pub(crate) struct Review {
    pub merge: Arc<Merge>,
    /// The positions of the game without it that were compared.
    pub positions: usize,
    pub shortfall: Option<Shortfall>,
    /// What makes it wrong.
    pub fault: Option<Change>,
    /// What it changes, and the game can do without.
    lost: Vec<Quantity>,
}

/// One for each `canonical` in the game. Values are compared if they are asked for, or if the game is solved by them.
pub(crate) fn review(structure: &Structure, of_values: bool, search: &Search) -> Result<Vec<Review>> {
    let is_alone = matches!(structure, Structure::Whole(_));
    let mut reviews = Vec::new();
    for header in structure.games().into_iter().map(|rules| rules.header()) {
        let Some(merge) = &header.merge else { continue };
        let plain = comparison(merge, false, search)?;
        let has_values = (of_values || !is_alone) && header.has_boards();
        let found = if has_values && plain.changed_answer.is_none() {
            comparison(merge, true, search)?
        } else {
            plain
        };
        // Parts add up, so for them a changed Grundy value changes the outcome of some position.
        let fault = found.changed_answer.clone().or(found.changed_grundy.clone().filter(|_| !is_alone));
        let lost = [
            (Quantity::Grundy, plain.changed_grundy.is_some()),
            (Quantity::Remoteness, is_alone && plain.changes_remoteness),
        ];
        let mut review = Review {
            merge: merge.clone(),
            positions: plain.positions,
            shortfall: plain.shortfall.clone().or(found.shortfall.clone()),
            fault,
            lost: lost.into_iter().filter_map(|(quantity, is_lost)| is_lost.then_some(quantity)).collect(),
        };
        if !is_alone && found.changes_moves && (structure.header().misere || found.has_cycle) {
            review.shortfall.get_or_insert(Shortfall::OtherSums);
            review.fault = review.fault.or_else(|| changed_start(structure, search));
            search.check_stop()?;
        }
        reviews.push(review);
    }
    Ok(reviews)
}

/// The start of the whole graph, if that is small, and the merges change its outcome.
fn changed_start(structure: &Structure, search: &Search) -> Option<Change> {
    let search = search.within(SIDE_POSITIONS, SIDE_MOVES);
    let solve =
        |of_merge| Solvers::new(rebuilt(structure, of_merge).ok()?).unchecked_into_whole(&search).ok();
    let both = [solve(|merge| merge.unmerged.clone())?, solve(|merge| sparing(merge, Store::new()))?];
    (both[0].outcome(0) != both[1].outcome(0)).then(|| Change {
        states: both.each_ref().map(|solved| solved.graph.state(0).to_string()),
        facts: both.each_ref().map(|solved| solved.facts(0)).into(),
    })
}

/// The same structure, with another game in place of each that merges.
fn rebuilt(structure: &Structure, of_merge: fn(&Arc<Merge>) -> Result<Structure>) -> Result<Structure> {
    match structure {
        Structure::Sum { header, games } => {
            let games = games.iter().map(|game| rebuilt(game, of_merge)).collect::<Result<_>>()?;
            Ok(Structure::Sum { header: header.clone(), games })
        }
        _ => structure.header().merge.as_ref().map_or(Ok(structure.clone()), of_merge),
    }
}

impl Review {
    /// Fails if it is wrong. Else the job's warnings get all that the answer should be read with.
    pub(in crate::solve) fn enforce(&self, search: &Search) -> Result<()> {
        let span = &self.merge.span;
        if let Some(change) = &self.fault {
            return Err(change.error().at(span));
        }
        let partial = self.shortfall.as_ref().map(|shortfall| {
            let reason = shortfall.reason();
            Diagnostic::warning(match self.positions {
                0 => phrase!("`canonical` was not checked, as {reason}", reason),
                _ => phrase!("`canonical` was checked only in part, as {reason}", reason),
            })
            .note(phrase!("the answer is right only if it merges positions that play alike"))
        });
        partial
            .into_iter()
            .chain(self.loss().map(Diagnostic::remark))
            .for_each(|one| search.warn(one.at(span)));
        Ok(())
    }

    /// Says what is not given because of it.
    pub fn loss(&self) -> Option<Phrase> {
        let lost = Phrase::list(self.lost.iter().map(|quantity| quantity.wording().values));
        (!self.lost.is_empty()).then(|| phrase!("`canonical` changes the {lost}, so none are given", lost))
    }
}
