//! The positions that claims, tables, strips and grids range over.

use std::sync::Arc;

use super::{Analysis, Composite, Method, PartTable, Solved};
use crate::diag::Result;
use crate::explore::{Search, explore_from};
use crate::expr::Keys;
use crate::game::{Facts, Key, Rules, State, Structure};
use crate::graph::GameGraph;

/// The cases are numbered from 0, and are:
///
/// - every position, in a game with no parts, and in a `sum` whose whole graph was built;
/// - every single part, those with no move too, in a game that splits or has several tokens; with players, once
///   for each turn;
/// - the start alone, in a `sum` that was solved by parts.
pub(crate) struct Cases {
    pub analysis: Analysis,
    /// The node of each single part, where their whole graph was built.
    part_nodes: Vec<u32>,
}

impl Cases {
    pub fn new(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        if !matches!(structure, Structure::Bag { .. }) {
            return Ok(Self { analysis: Analysis::new(structure, method, search)?, part_nodes: Vec::new() });
        }
        let composite = Arc::new(Composite::new(structure, search)?);
        if method == Method::Quickest
            && let Some(analysis) = Analysis::by_parts(&composite, search)?
        {
            return Ok(Self { analysis, part_nodes: Vec::new() });
        }
        // A part need not come up alone in play, so each is made a root.
        let (parts, mut roots) =
            (composite.tables[0].graph.nodes(), Keys::with_room(search.limits.memory / 8));
        composite.roots(&mut roots)?;
        parts.clone().try_for_each(|part| composite.write(&composite.alone(part), &mut roots))?;
        let graph = explore_from(composite.clone(), roots, search)?;
        let part_nodes = parts
            .map(|part| Ok(graph.find(&composite.key(&composite.alone(part))?).unwrap_or(0)))
            .collect::<Result<_>>()?;
        Ok(Self {
            analysis: Analysis::Graph(Solved::of_parts(graph, composite, &search.clock)?.into()),
            part_nodes,
        })
    }

    /// The same with values, and with every board for both players: also those that play never comes to.
    pub fn of_boards(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        let header = structure.header();
        let cases = if matches!(structure, Structure::Whole(_))
            && header.players.is_some()
            && header.no_value.is_none()
        {
            let boards = Composite::new(structure, search)?.tables.remove(0).graph;
            let roots = boards.nodes().map(|node| boards.key(node).to_vec()).collect();
            Self::new(&structure.with_roots(roots), method, search)?
        } else {
            Self::new(structure, method, search)?
        };
        cases.appraise(search).map(|()| cases)
    }

    /// Puts values in the facts, if the game has them.
    pub fn appraise(&self, search: &Search) -> Result<()> {
        self.solved().map_or(Ok(()), |solved| solved.appraise(search))
    }

    /// The table of single parts, if they are the cases. A case is then one of its nodes.
    #[inline]
    pub fn bag(&self) -> Option<&PartTable> {
        self.analysis.composite()?.bag()
    }

    /// The graph whose nodes are the cases. A `sum` that was solved by parts has none.
    pub fn graph(&self) -> Option<&GameGraph> {
        self.bag().map(|table| &table.graph).or(self.solved().map(Solved::graph))
    }

    /// The whole graph, where it was built.
    pub fn solved(&self) -> Option<&Solved> {
        self.analysis.solved()
    }

    pub fn len(&self) -> u32 {
        self.graph().map_or(1, |graph| graph.nodes().end)
    }

    /// The case's node, where the whole graph was built.
    pub fn node(&self, case: u32) -> u32 {
        self.part_nodes.get(case as usize).copied().unwrap_or(case)
    }

    /// The key to run a query on.
    #[inline]
    pub fn key(&self, case: u32) -> &Key {
        self.graph().map_or(&[0], |graph| graph.key(case))
    }

    pub fn state(&self, case: u32) -> State {
        let of_start = || self.analysis.composite().map(|sum| sum.state_of(&sum.start));
        self.graph().map(|graph| graph.state(case)).or_else(of_start).expect("a game with no graph has parts")
    }

    /// A game that starts as several parts starts as none of them.
    fn starts_with_one_case(&self) -> bool {
        self.analysis.composite().is_none_or(|whole| whole.bag().is_none() || whole.alone(0) == whole.start)
    }

    /// The facts in O(1), where the whole graph was built, for a reader that does not look at `winning_moves`.
    #[inline]
    pub fn facts_without_count(&self, case: u32) -> Facts {
        let Some(solved) = self.solved() else { return self.facts(case) };
        Facts {
            at_start: case == 0 && self.starts_with_one_case(),
            ..solved.facts_without_count(self.node(case))
        }
    }

    /// Takes O(moves of the case).
    #[inline]
    pub fn facts(&self, case: u32) -> Facts {
        let facts = match &self.analysis {
            Analysis::Graph(solved) => solved.facts(self.node(case)),
            Analysis::Parts(by_parts) if self.bag().is_some() => {
                by_parts.facts(&by_parts.composite.alone(case))
            }
            Analysis::Values(by_values, _) if self.bag().is_some() => by_values.facts_of_node(0, case),
            Analysis::Parts(_) | Analysis::Values(..) => self.analysis.start(),
        };
        Facts { at_start: case == 0 && self.starts_with_one_case(), ..facts }
    }
}
