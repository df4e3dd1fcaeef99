//! Chooses the solver for a question about a game, and runs each at most once. Commands come in by `checked`.

use std::sync::{Arc, OnceLock};

use super::explore::{Search, explore, explore_from, grow, roots};
use super::graph::GameGraph;
use super::memo::{Found, Keep, Memo};
use super::parts::{ByParts, ByValues, Composite};
use super::solution::{Cases, Solution, Solver};
use super::solved::Solved;
use super::start::{Budget, Question, Searched};
use crate::base::diag::Result;
use crate::base::limits::{SIDE_MOVES, SIDE_POSITIONS};
use crate::base::once::once;
use crate::compile::Model;
use crate::expr::Expr;
use crate::game::{Facts, Key, Quantity, Rules, Structure};

/// A game spreads like a tree if it has fewer moves than this for each position found, and more than one position in so
/// many is still to be expanded.
const TREE_MOVES: usize = 4;
const TREE_SHARE: usize = 8;

/// How to solve a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Part by part where that is sound, and else the whole graph.
    #[default]
    Quickest,
    /// Build the whole graph, even where the game could be solved part by part.
    WholeGraph,
    /// For a [summary](crate::Job::summary), search from the start for its outcome or margin and one move that keeps it.
    /// Where a search cannot settle it, and for anything else, this is `Quickest`.
    StartOnly {
        /// Whether to find the start's Grundy value too.
        grundy: bool,
    },
}

/// How much of the start's facts a question reads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// Or the margin.
    Outcome,
    Grundy,
    All,
}

impl Need {
    pub fn of(quantity: Quantity) -> Self {
        match quantity {
            Quantity::Outcome | Quantity::Margin => Need::Outcome,
            Quantity::Grundy => Need::Grundy,
            _ => Need::All,
        }
    }

    pub fn of_query(model: &Model, expr: &Expr) -> Self {
        let of_fact = |name| match name {
            "winning_moves" | "outcome_class" => Need::All,
            _ => Quantity::ALL
                .iter()
                .find(|own| own.name() == name)
                .map_or(Need::Outcome, |&own| Need::of(own)),
        };
        model.facts_named(expr).into_iter().map(of_fact).max().unwrap_or(Need::Outcome)
    }
}

/// A game, and what has been solved of it.
pub(crate) struct Solvers {
    pub structure: Structure,
    composite: OnceLock<Arc<Composite>>,
    by_parts: OnceLock<Option<Arc<ByParts>>>,
    by_values: OnceLock<Arc<ByValues>>,
    whole: OnceLock<Arc<Solved>>,
    /// In place of that, where the moves are too many to keep.
    memo: OnceLock<Arc<Memo>>,
    /// The same with each single part as a root, as one need not come up alone in play.
    with_single_parts: OnceLock<Arc<Solved>>,
    /// The same game with each board as a root, for both players.
    from_every_board: OnceLock<Box<Solvers>>,
}

impl Solvers {
    pub fn new(structure: Structure) -> Self {
        let (composite, by_parts, by_values, whole, memo, with_single_parts, from_every_board) =
            Default::default();
        Self { structure, composite, by_parts, by_values, whole, memo, with_single_parts, from_every_board }
    }

    /// Every single part. In a game with no parts, they are its boards.
    fn composite(&self, search: &Search) -> Result<&Arc<Composite>> {
        once(&self.composite, || {
            Composite::new(&self.structure, Keep::Always, &search.uncapped()).map(Arc::new)
        })
    }

    pub(super) fn unchecked_whole(&self, search: &Search) -> Result<&Arc<Solved>> {
        let solve = || match &self.structure {
            Structure::Whole(rules) => Solved::new(explore(rules.clone(), search)?, &search.clock),
            _ => {
                let composite = self.composite(search)?;
                Solved::of_parts(explore(composite.clone(), search)?, composite.clone(), &search.clock)
            }
        };
        once(&self.whole, || solve().map(Arc::new))
    }

    pub(super) fn unchecked_by_values(&self, search: &Search) -> Result<&Arc<ByValues>> {
        let solve = || ByValues::new(self.composite(search)?.clone(), search).map(Arc::new);
        once(&self.by_values, solve).inspect(|by_values| by_values.composite.make_room_for_values(search))
    }

    /// `None` where the game has no parts, or they do not add up.
    pub(super) fn unchecked_by_parts(&self, search: &Search) -> Result<Option<Solution>> {
        if matches!(self.structure, Structure::Whole(_)) {
            return Ok(None);
        }
        if self.structure.header().players.is_some() {
            return Solution::new(self.unchecked_by_values(search)?.clone(), search).map(Some);
        }
        let solve = || {
            let composite = match self.composite.get() {
                _ if self.structure.header().misere => return Ok(None),
                Some(composite) => composite.clone(),
                None => Arc::new(Composite::new(&self.structure, Keep::IfFew, &search.uncapped())?),
            };
            if composite.keeps_moves() {
                self.composite.get_or_init(|| composite.clone());
            }
            Ok(ByParts::new(&composite, &search.clock)?.map(Arc::new))
        };
        once(&self.by_parts, solve)?.clone().map(|by_parts| Solution::new(by_parts, search)).transpose()
    }

    fn by_parts_if_allowed(&self, method: Method, search: &Search) -> Result<Option<Solution>> {
        if method == Method::WholeGraph { Ok(None) } else { self.unchecked_by_parts(search) }
    }

    pub(super) fn unchecked_solution(&self, method: Method, search: &Search) -> Result<Solution> {
        let by_positions = || Solution::new(self.every_position(search)?, search);
        self.by_parts_if_allowed(method, search)?.map_or_else(by_positions, Ok)
    }

    /// The whole graph, or its positions alone where its moves would not fit.
    fn every_position(&self, search: &Search) -> Result<Arc<dyn Solver>> {
        if let (Structure::Whole(rules), None, None) = (&self.structure, self.whole.get(), self.memo.get()) {
            match Found::new(rules.clone(), roots(&**rules, search)?, Keep::IfTheyFit, search)? {
                Found::Graph(graph) => _ = self.whole.set(Solved::new(graph, &search.clock)?.into()),
                Found::Memo(memo) => _ = self.memo.set(memo.into()),
            }
        }
        Ok(match self.memo.get() {
            Some(memo) => memo.clone(),
            None => self.unchecked_whole(search)?.clone(),
        })
    }

    /// Whether the first positions of a game with no parts spread like a tree: few of their moves meet, and many of them
    /// are still to be expanded. If those are all, the game is solved, and does not.
    pub(super) fn spreads(&self, search: &Search) -> Result<bool> {
        let (Structure::Whole(rules), None) = (&self.structure, self.whole.get()) else { return Ok(false) };
        let is_large =
            |graph: &GameGraph| graph.position_count() > SIDE_POSITIONS || graph.move_count() > SIDE_MOVES;
        let mut graph = GameGraph::new(rules.clone());
        let grown = grow(&mut graph, roots(&**rules, search)?, is_large, search);
        let (found, waiting) = (graph.position_count(), graph.position_count() - graph.status.len());
        match grown {
            Err(error) if !error.is_limit() => return Err(error),
            Ok(()) if waiting == 0 => _ = self.whole.set(Solved::new(graph, &search.clock)?.into()),
            _ => return Ok(graph.move_count() < TREE_MOVES * found && waiting > found / TREE_SHARE),
        }
        Ok(false)
    }

    /// `None` if a search cannot answer such a question. Where it gives up, the error is its own, and a limit.
    pub(super) fn unchecked_search(
        &self,
        question: Question,
        budget: Budget,
        search: &Search,
    ) -> Option<Result<Solution>> {
        let rules = question.rules_in(&self.structure)?;
        Some(
            Searched::new(rules, question, budget, search)
                .and_then(|found| Solution::new(Arc::new(found), search)),
        )
    }

    /// The facts of a position, or of a single part, if a solver that has run knows them.
    pub(super) fn recall(&self, key: &Key, search: &Search) -> Result<Option<Facts>> {
        fn solver<S: Solver>(kept: Option<&Arc<S>>) -> Option<&dyn Solver> {
            kept.map(|solver| &**solver as _)
        }
        let solvers = [
            solver(self.whole.get()),
            solver(self.memo.get()),
            solver(self.by_parts.get().and_then(Option::as_ref)),
            solver(self.by_values.get().filter(|_| matches!(self.structure, Structure::Bag { .. }))),
            solver(self.with_single_parts.get()),
        ];
        solvers
            .into_iter()
            .flatten()
            .find_map(|solver| solver.facts_of_key(key, search).transpose())
            .transpose()
    }

    pub(super) fn unchecked_cases(&self, method: Method, search: &Search) -> Result<Cases> {
        if !matches!(self.structure, Structure::Bag { .. }) {
            return self.unchecked_solution(method, search).map(Cases::new);
        }
        let solve = || {
            let (composite, mut roots) = (self.composite(search)?, search.root_keys());
            composite.roots(&mut roots)?;
            let mut parts = composite.tables[0].graph.nodes();
            parts.try_for_each(|part| composite.write(&composite.alone(part), &mut roots))?;
            let graph = explore_from(composite.clone(), roots, search)?;
            Solved::of_parts(graph, composite.clone(), &search.clock).map(Arc::new)
        };
        let by_graph = || Solution::new(once(&self.with_single_parts, solve)?.clone(), search);
        self.by_parts_if_allowed(method, search)?.map_or_else(by_graph, Ok).map(Cases::new)
    }

    pub(super) fn unchecked_boards(&self, method: Method, search: &Search) -> Result<Cases> {
        let from_every_board = || {
            let boards = &self.composite(search)?.tables[0].graph;
            let roots = boards.nodes().map(|node| boards.key(node).to_vec()).collect();
            Ok(Box::new(Self::new(self.structure.with_roots(roots))))
        };
        let has_boards =
            matches!(self.structure, Structure::Whole(_)) && self.structure.header().has_boards();
        let solvers = if has_boards { once(&self.from_every_board, from_every_board)? } else { self };
        let cases = solvers.unchecked_cases(method, search)?;
        if has_boards {
            cases.solution.require_moves()?;
        }
        if let Some(solved) = cases.solution.solved() {
            solved.work_out_values(search)?;
        }
        Ok(cases)
    }

    /// The whole graph, for a caller with no more to ask.
    pub(super) fn unchecked_into_whole(self, search: &Search) -> Result<Solved> {
        let solved = self.unchecked_whole(search)?.clone();
        drop(self);
        Ok(Arc::into_inner(solved).expect("no solution was given out"))
    }
}
