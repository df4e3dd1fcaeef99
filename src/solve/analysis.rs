//! Chooses how to solve a game.

use std::sync::Arc;

use super::explore::explore;
use super::{ByParts, ByValues, Composite, Parts, Solved};
use crate::base::diag::Result;
use crate::game::{Facts, Header, Outcome, Rules, Structure};
use crate::solve::Search;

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

pub(crate) enum Analysis {
    Graph(Box<Solved>),
    Parts(ByParts),
    /// With the facts of the start.
    Values(ByValues, Facts),
}

/// The whole graph, solved.
pub(super) fn whole_graph(structure: &Structure, search: &Search) -> Result<Solved> {
    match structure {
        Structure::Whole(rules) => Solved::new(explore(rules.clone(), search)?, &search.clock),
        _ => expand(Arc::new(Composite::unchecked(structure, &search.unrefusing())?), search),
    }
}

fn expand(composite: Arc<Composite>, search: &Search) -> Result<Solved> {
    Solved::of_parts(explore(composite.clone(), search)?, composite, &search.clock)
}

impl Analysis {
    pub(super) fn unchecked(structure: &Structure, method: Method, search: &Search) -> Result<Self> {
        if method == Method::WholeGraph || matches!(structure, Structure::Whole(_)) {
            return Ok(Self::Graph(whole_graph(structure, search)?.into()));
        }
        let composite = Arc::new(Composite::unchecked(structure, search)?);
        match Self::by_parts(&composite, search)? {
            Some(analysis) => Ok(analysis),
            None => Ok(Self::Graph(expand(composite, search)?.into())),
        }
    }

    /// `None` where the parts do not add up.
    pub(super) fn by_parts(composite: &Arc<Composite>, search: &Search) -> Result<Option<Self>> {
        if composite.header().players.is_none() {
            return Ok(ByParts::new(composite, &search.clock)?.map(Self::Parts));
        }
        let by_values = ByValues::new(composite.clone(), search)?;
        let start = by_values.start(search)?;
        Ok(Some(Self::Values(by_values, start)))
    }

    /// The whole graph, where it was built.
    pub fn solved(&self) -> Option<&Solved> {
        match self {
            Self::Graph(solved) => Some(solved),
            Self::Parts(_) | Self::Values(..) => None,
        }
    }

    /// How a position with parts turns out for the player about to move. `None` if it never comes up in a whole graph.
    pub fn outcome_of(&self, parts: &Parts, search: &Search) -> Result<Option<Outcome>> {
        Ok(match self {
            Self::Graph(solved) => solved.find_parts(parts).map(|node| solved.outcome(node)),
            Self::Parts(by_parts) => {
                Some(if by_parts.value(parts) == 0 { Outcome::Lose } else { Outcome::Win })
            }
            Self::Values(by_values, _) => Some(by_values.outcome(parts, search)?),
        })
    }

    /// What the positions are made of, in a game with parts.
    pub fn composite(&self) -> Option<&Composite> {
        match self {
            Self::Graph(solved) => solved.composite.as_deref(),
            Self::Parts(by_parts) => Some(&by_parts.composite),
            Self::Values(by_values, _) => Some(&by_values.composite),
        }
    }

    pub fn header(&self) -> &Header {
        match self {
            Self::Graph(solved) => solved.graph.rules.header(),
            Self::Parts(by_parts) => by_parts.composite.header(),
            Self::Values(by_values, _) => by_values.composite.header(),
        }
    }

    pub fn start(&self) -> Facts {
        match self {
            Self::Graph(solved) => solved.facts(0),
            Self::Parts(by_parts) => by_parts.facts(&by_parts.composite.start),
            Self::Values(_, start) => start.clone(),
        }
    }

    /// How many positions and moves were solved. By parts, those of single parts.
    pub fn size(&self) -> Size {
        match self.solved() {
            Some(solved) => {
                Size { positions: solved.graph.position_count(), moves: solved.graph.move_count() }
            }
            None => {
                let tables = || self.composite().into_iter().flat_map(|composite| &composite.tables);
                let options =
                    tables().flat_map(|table| table.graph.nodes().map(|part| table.options(part).count()));
                Size {
                    positions: tables().map(|table| table.graph.position_count()).sum(),
                    moves: options.sum(),
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub positions: usize,
    pub moves: usize,
}
