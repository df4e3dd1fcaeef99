//! Every way into the solvers. Each first makes sure that the answer will be to the game that was meant.

use std::sync::Arc;

use super::analysis::{Analysis, Method, whole_graph};
use super::cases::Cases;
use super::merges;
use super::parts::{ByValues, Composite};
use super::solved::{Solved, nimber};
use crate::base::diag::Result;
use crate::base::limits::Limits;
use crate::base::world::System;
use crate::game::{Rules, Structure};
use crate::phrase;
use crate::solve::Search;
use crate::spec::{DrawnGraph, Leaves};
use crate::values::GameValue;

/// Fails if the leaves of a graph are in doubt, or if a `canonical` changes an answer: with `of_values`, a value too.
/// What it cannot vouch for goes to the job's warnings.
pub(crate) fn check(structure: &Structure, of_values: bool, search: &Search) -> Result<()> {
    let reviews = merges::review(structure, of_values, search)?;
    if search.is_trusting {
        return Ok(());
    }
    reviews.iter().try_for_each(merges::Review::enforce)?;
    structure.games().into_iter().try_for_each(|rules| match &rules.header().leaves {
        Leaves::Settled => Ok(()),
        Leaves::AsMarked(drawing) => check_marks(rules, drawing, search),
        Leaves::InDoubt(error) => Err(error.clone()),
    })
}

fn check_marks(rules: &Arc<dyn Rules>, drawing: &DrawnGraph, search: &Search) -> Result<()> {
    let solved = whole_graph(&Structure::Whole(rules.clone()), &search.unrefusing())?;
    let wrong = solved.graph.nodes().find_map(|node| {
        let drawn = drawing.nodes.get(&solved.graph.state(node).variables().first()?.1.to_text())?;
        (drawn.class.as_deref()? != solved.outcome(node).as_str()).then_some((drawn, solved.outcome(node)))
    });
    let Some((drawn, outcome)) = wrong else { return Ok(()) };
    Err(drawn
        .span
        .error(phrase!("this node is marked otherwise, and the moves that are drawn make it {outcome}", outcome = outcome.noun()))
        .note(phrase!("a figure may leave out moves, and does not say who moves again or what is scored"))
        .hint(phrase!("use the game's own spec; or for the game of just these arrows, write `play: normal` in a spec that has this as its `graph`")))
}

/// The whole graph, solved.
pub(crate) fn solve_whole(structure: &Structure, search: &Search) -> Result<Solved> {
    check(structure, false, search)?;
    whole_graph(structure, search)
}

/// The value of the start, in Conway's sense.
pub(crate) fn value_of_start(structure: &Structure, search: &Search) -> Result<GameValue> {
    let header = structure.header();
    header.no_value.clone().map_or(Ok(()), Err)?;
    if header.players.is_none() {
        return nimber(Analysis::new(structure, Method::Quickest, search)?.start().grundy);
    }
    let by_values = ByValues::new(Arc::new(Composite::new(structure, search)?), search)?;
    by_values.value(&by_values.composite.start, search)
}

impl Analysis {
    pub fn new(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        check(structure, false, search)?;
        Self::unchecked(structure, method, search)
    }
}

impl Composite {
    /// Finds every single part. With players, they are for their values.
    pub fn new(structure: &Structure, search: &Search) -> Result<Self> {
        check(structure, true, search)?;
        Self::unchecked(structure, search)
    }
}

impl Cases {
    pub fn new(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        check(structure, false, search)?;
        Self::unchecked(structure, method, search)
    }

    /// The same with values, and with every board for both players: also those that play never comes to.
    pub fn of_boards(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        check(structure, true, search)?;
        Self::unchecked_boards(structure, method, search)
    }

    /// Puts values in the facts, if the game has them.
    pub fn appraise(&self, search: &Search) -> Result<()> {
        self.solved().map_or(Ok(()), |solved| solved.appraise(search))
    }
}

impl Solved {
    /// The value of each node in Conway's sense, in which the first player is Left. That of an impartial position is its
    /// nimber. Once they are worked out, they are in the [`facts`](Solved::facts) of a game with players too.
    ///
    /// # Errors
    ///
    /// If the game has no value, or a limit is reached.
    pub fn values(&self, limits: &Limits) -> Result<Vec<GameValue>> {
        self.graph.rules.header().no_value.clone().map_or(Ok(()), Err)?;
        self.appraise(&Search::new(limits, Arc::new(System))?)?;
        self.graph
            .nodes()
            .map(|node| self.value(node).map_or_else(|| nimber(self.grundy(node)), Ok))
            .collect()
    }

    /// Works out the values of a game with players, unless its rules show that it has none.
    pub(crate) fn appraise(&self, search: &Search) -> Result<()> {
        // Parts with players were checked for their values before they were solved.
        if self.composite.is_none() {
            check(&Structure::Whole(self.graph.rules.clone()), true, search)?;
        }
        self.work_out_values(search)
    }
}
