//! The positions that claims, tables, strips and grids range over.

use super::answers::Solution;
use super::position::Position;
use crate::base::diag::Result;
use crate::game::{Facts, Key, State};
use crate::solve::graph::GameGraph;
use crate::solve::parts::PartTable;

/// The cases are numbered from 0, and are:
///
/// - every position, in a game with no parts, and in a `sum` whose whole graph was built;
/// - every single part, those with no move too, in a game that splits or has several tokens; with players, once
///   for each turn;
/// - the start alone, in a `sum` that was solved by parts, and where only the start was searched.
///
/// A start of several parts is none of them. It is asked about by the next number, [`Cases::whole_start`].
pub(crate) struct Cases {
    pub solution: Solution,
    /// A game that starts as several parts starts as none of them.
    starts_with_one_case: bool,
    /// The key of the one case, where there is no graph.
    lone_key: Vec<u64>,
}

impl Cases {
    /// If the solution is a whole graph of parts, each single part must be in it.
    pub(in crate::solve) fn new(solution: Solution) -> Self {
        let bag = solution.composite().filter(|whole| whole.bag().is_some());
        let starts_with_one_case = bag.is_none_or(|whole| whole.alone(0) == whole.start);
        let lone_key = if let Position::Whole(_, key) = solution.start() { key } else { vec![0] };
        Self { solution, starts_with_one_case, lone_key }
    }

    /// The table of single parts, if they are the cases. A case is then one of its nodes.
    #[inline]
    pub fn bag(&self) -> Option<&PartTable> {
        self.solution.composite()?.bag()
    }

    /// The graph whose nodes are the cases. Where the start is the only one, there is none.
    #[inline]
    pub fn graph(&self) -> Option<&GameGraph> {
        self.bag().map(|table| &table.graph).or_else(|| self.solution.graph())
    }

    pub fn len(&self) -> u32 {
        self.graph().map_or(1, |graph| graph.nodes().end)
    }

    /// The case's node in the graph that the solver keeps.
    #[inline]
    pub fn node(&self, case: u32) -> u32 {
        let Some(solved) = self.bag().and_then(|_| self.solution.solved()) else { return case };
        self.graph_with(case).and_then(|_| solved.node_of_case(case)).unwrap_or(0)
    }

    /// The key to run a query on.
    #[inline]
    pub fn key(&self, case: u32) -> &Key {
        self.graph().map_or(&self.lone_key, |graph| graph.key(case))
    }

    /// The graph that has this number as a node. Without one, the number is that of the start.
    fn graph_with(&self, case: u32) -> Option<&GameGraph> {
        self.graph().filter(|graph| graph.nodes().contains(&case))
    }

    pub fn position(&self, case: u32) -> Position<'_> {
        match (self.solution.solved(), self.solution.composite()) {
            (Some(solved), _) => solved.position(self.node(case)),
            (_, Some(whole)) if self.graph_with(case).is_some() => Position::Parts(whole, whole.alone(case)),
            (_, None) if let Some(graph) = self.graph() => {
                Position::Whole(&*graph.rules, graph.key(case).to_vec())
            }
            _ => self.solution.start(),
        }
    }

    pub fn state(&self, case: u32) -> State {
        self.graph_with(case).map_or_else(|| self.solution.start().state(), |graph| graph.state(case))
    }

    /// The case in a few characters.
    pub fn label(&self, case: u32) -> String {
        self.graph_with(case).map_or_else(|| self.solution.start().label(), |graph| graph.label(case))
    }

    /// The number for the start, if it is none of the cases. It has a state, a node and facts, and no key.
    pub fn whole_start(&self) -> Option<u32> {
        (!self.starts_with_one_case).then(|| self.len())
    }

    /// The facts in O(1), for a reader that does not look at `winning_moves`.
    #[inline]
    pub fn facts_without_count(&self, case: u32) -> Facts {
        if self.graph_with(case).is_none() {
            let start = &self.solution.start_facts;
            // Its value may have been worked out since.
            let value = self.solution.solved().map_or(start.value.clone(), |solved| solved.value(0));
            return Facts { value, ..start.clone() };
        }
        let at_start = case == 0 && self.starts_with_one_case;
        Facts { at_start, ..self.solution.solver.facts_of_node(self.node(case)) }
    }

    /// With `counts`, they have the winning moves, which takes O(moves of the case).
    #[inline]
    pub fn facts(&self, case: u32, counts: bool) -> Result<Facts> {
        let mut facts = self.facts_without_count(case);
        if counts && self.graph_with(case).is_some() {
            facts.winning_moves = self.solution.solver.count_at_node(self.node(case))?;
        }
        Ok(facts)
    }
}
