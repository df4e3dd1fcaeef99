//! The positions that claims, tables, strips and grids range over.

use std::sync::Arc;

use super::explore::explore_from;
use super::graph::GameGraph;
use super::{Analysis, Composite, Method, PartTable, Solved};
use crate::base::diag::Result;
use crate::expr::Keys;
use crate::game::{Facts, Key, Rules, State, Structure};
use crate::solve::Search;

/// The cases are numbered from 0, and are:
///
/// - every position, in a game with no parts, and in a `sum` whose whole graph was built;
/// - every single part, those with no move too, in a game that splits or has several tokens; with players, once
///   for each turn;
/// - the start alone, in a `sum` that was solved by parts.
///
/// A start of several parts is none of them. It is asked about by the next number, [`Cases::whole_start`].
pub(crate) struct Cases {
    pub analysis: Analysis,
    /// The node of each single part, where their whole graph was built.
    part_nodes: Vec<u32>,
}

impl Cases {
    pub(super) fn unchecked(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        if !matches!(structure, Structure::Bag { .. }) {
            return Ok(Self {
                analysis: Analysis::unchecked(structure, method, search)?,
                part_nodes: Vec::new(),
            });
        }
        let composite = Arc::new(Composite::unchecked(structure, search)?);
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

    pub(super) fn unchecked_boards(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        let header = structure.header();
        let cases = if matches!(structure, Structure::Whole(_))
            && header.players.is_some()
            && header.no_value.is_none()
        {
            let boards = Composite::unchecked(structure, search)?.tables.remove(0).graph;
            let roots = boards.nodes().map(|node| boards.key(node).to_vec()).collect();
            Self::unchecked(&structure.with_roots(roots), method, search)?
        } else {
            Self::unchecked(structure, method, search)?
        };
        cases.solved().map_or(Ok(()), |solved| solved.work_out_values(search)).map(|()| cases)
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
        if self.part_nodes.is_empty() {
            case
        } else {
            self.part_nodes.get(case as usize).copied().unwrap_or(0)
        }
    }

    /// The key to run a query on.
    #[inline]
    pub fn key(&self, case: u32) -> &Key {
        self.graph().map_or(&[0], |graph| graph.key(case))
    }

    pub fn state(&self, case: u32) -> State {
        let of_start = || self.analysis.composite().map(|sum| sum.state_of(&sum.start));
        self.graph()
            .filter(|_| case < self.len())
            .map(|graph| graph.state(case))
            .or_else(of_start)
            .expect("a game with no graph has parts")
    }

    /// The number for the start, if it is none of the cases. It has a state, a node and facts, and no key.
    pub fn whole_start(&self) -> Option<u32> {
        (!self.starts_with_one_case()).then(|| self.len())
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
            _ if case == self.len() => return self.analysis.start(),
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
