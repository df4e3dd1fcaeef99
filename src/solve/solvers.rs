//! Chooses the solver for a question about a game, and runs each at most once. Commands come in by `checked`.

use std::sync::{Arc, OnceLock};

use super::explore::{Search, explore, explore_from};
use super::parts::{ByParts, ByValues, Composite};
use super::solution::{Cases, Solution};
use super::solved::Solved;
use crate::base::diag::Result;
use crate::base::once::once;
use crate::expr::Keys;
use crate::game::{Rules, Structure};

/// How to solve a game that has parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Part by part where that is sound, and else the whole graph.
    #[default]
    Quickest,
    /// Build the whole graph, even where the game could be solved part by part.
    WholeGraph,
}

/// A game, and what has been solved of it.
pub(crate) struct Solvers {
    pub structure: Structure,
    composite: OnceLock<Arc<Composite>>,
    by_parts: OnceLock<Option<Arc<ByParts>>>,
    by_values: OnceLock<Arc<ByValues>>,
    whole: OnceLock<Arc<Solved>>,
    /// The same with each single part as a root, as one need not come up alone in play.
    with_single_parts: OnceLock<Arc<Solved>>,
    /// The same game with each board as a root, for both players.
    from_every_board: OnceLock<Box<Solvers>>,
}

impl Solvers {
    pub fn new(structure: Structure) -> Self {
        let (composite, by_parts, by_values, whole, with_single_parts, from_every_board) = Default::default();
        Self { structure, composite, by_parts, by_values, whole, with_single_parts, from_every_board }
    }

    /// Every single part. In a game with no parts, they are its boards.
    fn composite(&self, search: &Search) -> Result<&Arc<Composite>> {
        once(&self.composite, || Composite::new(&self.structure, &search.uncapped()).map(Arc::new))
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
        let solve = || Ok(ByParts::new(self.composite(search)?, &search.clock)?.map(Arc::new));
        once(&self.by_parts, solve)?.clone().map(|by_parts| Solution::new(by_parts, search)).transpose()
    }

    fn by_parts_if_allowed(&self, method: Method, search: &Search) -> Result<Option<Solution>> {
        if method == Method::Quickest { self.unchecked_by_parts(search) } else { Ok(None) }
    }

    pub(super) fn unchecked_solution(&self, method: Method, search: &Search) -> Result<Solution> {
        let by_graph = || Solution::new(self.unchecked_whole(search)?.clone(), search);
        self.by_parts_if_allowed(method, search)?.map_or_else(by_graph, Ok)
    }

    pub(super) fn unchecked_cases(&self, method: Method, search: &Search) -> Result<Cases> {
        if !matches!(self.structure, Structure::Bag { .. }) {
            return self.unchecked_solution(method, search).map(Cases::new);
        }
        let solve = || {
            let (composite, mut roots) = (self.composite(search)?, Keys::with_room(search.limits.memory / 8));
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
        cases.solution.solved().map_or(Ok(()), |solved| solved.work_out_values(search)).map(|()| cases)
    }

    /// The whole graph, for a caller with no more to ask.
    pub(super) fn unchecked_into_whole(self, search: &Search) -> Result<Solved> {
        let solved = self.unchecked_whole(search)?.clone();
        drop(self);
        Ok(Arc::into_inner(solved).expect("no solution was given out"))
    }
}
