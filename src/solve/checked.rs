//! Every way into the solvers. Each first makes sure that the answer will be to the game that was meant.

use std::sync::Arc;

use super::explore::Search;
use super::merges;
use super::parts::ByValues;
use super::solution::{Cases, Solution};
use super::solved::{Solved, nimber};
use super::solvers::{Method, Need, Solvers};
use super::start::{Budget, Question};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::base::world::System;
use crate::game::{Rules, Structure};
use crate::phrase;
use crate::spec::Leaves;
use crate::values::GameValue;

/// Fails if the leaves of a graph are in doubt, or if a `canonical` changes an answer: with `of_values`, a value too.
/// What it cannot vouch for goes to the job's warnings.
pub(crate) fn check(structure: &Structure, of_values: bool, search: &Search) -> Result<()> {
    search.check_stop()?;
    let reviews = merges::review(structure, of_values, search)?;
    if search.is_trusting {
        return Ok(());
    }
    reviews.iter().try_for_each(|review| review.enforce(search))?;
    structure.games().into_iter().try_for_each(|rules| match &rules.header().leaves {
        Leaves::Settled => Ok(()),
        Leaves::AsMarked => check_marks(rules, search),
        Leaves::InDoubt(error) => Err(error.clone()),
    })
}

/// Fails if a node of one of our own figures is marked with another outcome than its moves give it.
fn check_marks(rules: &Arc<dyn Rules>, search: &Search) -> Result<()> {
    let solved = Solvers::new(Structure::Whole(rules.clone())).unchecked_into_whole(&search.uncapped())?;
    let wrong = solved.graph.nodes().find_map(|node| {
        let drawn = solved.graph.drawn(node)?;
        (drawn.class.as_deref()? != solved.outcome(node).as_str()).then_some((drawn, solved.outcome(node)))
    });
    let Some((drawn, outcome)) = wrong else { return Ok(()) };
    let cause = phrase!(
        "this node is marked otherwise, and the moves that are drawn make it {outcome}",
        outcome = outcome.noun()
    );
    Err(drawn
        .span
        .error(cause)
        .note(phrase!("a figure may leave out moves, and does not say who moves again or what is scored"))
        .hint(phrase!("use the game's own spec; or for the game of just these arrows, write `play: normal` in a spec that has this as its `graph`")))
}

/// The whole graph of a game of which nothing else is asked.
pub(crate) fn solve_whole(structure: &Structure, search: &Search) -> Result<Solved> {
    check(structure, false, search)?;
    Solvers::new(structure.clone()).unchecked_into_whole(search)
}

/// Adds to the limit that the whole graph met why a search did not get there either.
fn both(error: Diagnostic, stop: &Diagnostic) -> Diagnostic {
    let note = phrase!("a search from the start gave up too: {why}", why = stop.cause().detail());
    if error.is_limit() { error.note(note) } else { error }
}

impl Solvers {
    /// A solution that knows the start and all that it leads to.
    pub fn solution(&self, method: Method, search: &Search) -> Result<Solution> {
        check(&self.structure, false, search)?;
        self.unchecked_solution(method, search)
    }

    /// One that knows the start and a best move from it. Only limits that were asked for bound the search.
    pub fn start_only(&self, grundy: bool, search: &Search) -> Result<Solution> {
        check(&self.structure, false, search)?;
        let budget = Budget { visits: search.limits.own_positions(), moves: search.limits.own_moves() };
        self.search_first(Question { grundy, best_move: true }, budget, search)
    }

    /// One that knows as much of the start as is needed, for a question that did not say how.
    ///
    /// A small game is solved whole, which finds every fault in its rules. Of a larger one, both ways are tried if need be.
    /// The search comes first where the game spreads like a tree. A Grundy value takes a search for each smaller value,
    /// so that comes last, and not past a limit on positions that was asked for.
    pub fn start(&self, need: Need, method: Method, search: &Search) -> Result<Solution> {
        check(&self.structure, false, search)?;
        let may_search = match need {
            Need::Outcome => true,
            Need::Grundy => search.limits.own_positions().is_none(),
            Need::All => false,
        };
        if method == Method::WholeGraph || !self.is_searchable() {
            return self.unchecked_solution(method, search);
        }
        if !may_search {
            let way_on = phrase!(
                "ask for just the outcome or the margin, which a search from the start finds in far larger games"
            );
            return self
                .unchecked_solution(method, search)
                .map_err(|error| if error.is_limit() { error.hint(way_on) } else { error });
        }
        if need == Need::Outcome && self.spreads(search)? {
            let question = Question { grundy: false, best_move: false };
            return self.search_first(question, Budget::of(&search.limits), search);
        }
        self.unchecked_solution(method, search).or_else(|error| self.search_after(error, need, search))
    }

    /// The start as the only case, found by a search, where finding all the cases has failed with this error.
    pub fn start_after(&self, error: Diagnostic, need: Need, search: &Search) -> Result<Cases> {
        if !error.is_limit() || search.check_stop().is_err() {
            return Err(error);
        }
        check(&self.structure, false, search)?;
        self.search_after(error, need, search).map(Cases::new)
    }

    /// Whether a search could tell the outcome of the start.
    pub fn is_searchable(&self) -> bool {
        Question { grundy: false, best_move: true }.rules_in(&self.structure).is_some()
    }

    fn search_first(&self, question: Question, budget: Budget, search: &Search) -> Result<Solution> {
        let whole = || self.unchecked_solution(Method::Quickest, search);
        match self.unchecked_search(question, budget, search) {
            Some(Err(stop)) if stop.is_limit() && search.check_stop().is_ok() => {
                whole().map_err(|error| both(error, &stop))
            }
            searched => searched.unwrap_or_else(whole),
        }
    }

    fn search_after(&self, error: Diagnostic, need: Need, search: &Search) -> Result<Solution> {
        if !error.is_limit() || need == Need::All || search.check_stop().is_err() {
            return Err(error);
        }
        let question = Question { grundy: need == Need::Grundy, best_move: false };
        match self.unchecked_search(question, Budget::of(&search.limits), search) {
            Some(Err(stop)) if stop.is_limit() => Err(both(error, &stop)),
            searched => searched.unwrap_or(Err(error)),
        }
    }

    /// One that is found part by part, or `None` where the game has no parts, or they do not add up.
    pub fn by_parts(&self, search: &Search) -> Result<Option<Solution>> {
        check(&self.structure, false, search)?;
        self.unchecked_by_parts(search)
    }

    /// One that also knows all that claims and tables range over.
    pub fn cases(&self, method: Method, search: &Search) -> Result<Cases> {
        check(&self.structure, false, search)?;
        self.unchecked_cases(method, search)
    }

    /// The same with values, and with every board for both players: also those that play never comes to.
    pub fn boards(&self, method: Method, search: &Search) -> Result<Cases> {
        check(&self.structure, true, search)?;
        self.unchecked_boards(method, search)
    }

    pub fn whole(&self, search: &Search) -> Result<&Solved> {
        check(&self.structure, false, search)?;
        self.unchecked_whole(search).map(|solved| &**solved)
    }

    /// One that knows the value of each board of a game with players, whoever is to move.
    pub fn by_values(&self, search: &Search) -> Result<Solution> {
        Solution::new(self.checked_by_values(search)?.clone(), search)
    }

    fn checked_by_values(&self, search: &Search) -> Result<&Arc<ByValues>> {
        self.structure.header().require_value()?;
        check(&self.structure, true, search)?;
        self.unchecked_by_values(search)
    }

    /// The value of the start, in Conway's sense.
    pub fn value(&self, method: Method, search: &Search) -> Result<GameValue> {
        let header = self.structure.header();
        if header.players.is_none() && header.no_value.is_none() {
            return nimber(self.solution(method, search)?.start_facts.grundy);
        }
        let by_values = self.checked_by_values(search)?;
        by_values.value(&by_values.composite.start, search)
    }
}

impl Cases {
    /// Puts values in the facts, if the game has them.
    pub fn appraise(&self, search: &Search) -> Result<()> {
        if self.solution.start().header().has_boards() {
            self.solution.require_moves()?;
        }
        self.solution.solved().map_or(Ok(()), |solved| solved.appraise(search))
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
        self.graph.rules.header().require_value()?;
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
