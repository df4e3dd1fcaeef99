//! One position of a game, and what its rules alone say about it.

use crate::base::diag::Result;
use crate::game::{Header, Rules, State};
use crate::solve::graph::GameGraph;
use crate::solve::parts::{Composite, EqualParts, Parts};
use crate::spec::{DrawnNode, Owner};
use crate::values::Score;

#[derive(Clone)]
pub(crate) enum Position<'g> {
    /// With its key.
    Whole(&'g dyn Rules, Vec<u64>),
    Parts(&'g Composite, Parts),
}

/// A move as the rules give it.
pub(super) struct LegalMove<'g> {
    pub label: String,
    pub gain: Score,
    pub to: Position<'g>,
}

impl<'g> Position<'g> {
    pub fn header(&self) -> &'g Header {
        match *self {
            Self::Whole(rules, _) => rules.header(),
            Self::Parts(composite, _) => composite.header(),
        }
    }

    pub fn state(&self) -> State {
        match self {
            Self::Whole(rules, key) => rules.state(key),
            Self::Parts(composite, parts) => composite.state_of(parts),
        }
    }

    /// In a few characters, without whose turn it is.
    pub fn brief(&self) -> String {
        match self {
            Self::Whole(rules, key) => rules.brief(key),
            Self::Parts(composite, parts) => composite.brief_of(parts),
        }
    }

    /// The same, with whose turn it is in a game that has players.
    pub fn label(&self) -> String {
        match self.turn() {
            Some(player) => format!("{} ({player})", self.brief()),
            None => self.brief(),
        }
    }

    /// Which of the players is to move, in a game that has them.
    pub fn mover(&self) -> Option<usize> {
        match self {
            Self::Whole(..) => self.header().mover_in(|| self.state()),
            Self::Parts(_, parts) => self.header().turns.as_ref().map(|_| usize::from(parts.second_player)),
        }
    }

    /// That player's name, or that of chance. At a leaf with no owner there is none.
    pub fn turn(&self) -> Option<&'g str> {
        self.header().name_of(match self {
            Self::Whole(rules, key) => rules.owner(key, self.mover()?)?,
            Self::Parts(..) => Owner::Player(self.mover()? as u8),
        })
    }

    /// The node of a `graph` that it stands on, if it has no parts.
    pub fn drawn(&self) -> Option<&'g DrawnNode> {
        if let Self::Whole(rules, key) = self { rules.drawn(key) } else { None }
    }

    /// In the order of the rules. Two that lead to one position are both there.
    pub(super) fn moves(&self, equal: EqualParts) -> Result<Vec<LegalMove<'g>>> {
        Ok(match *self {
            Self::Whole(rules, ref key) => {
                let moves = rules.mover().labelled(key)?.into_iter().filter_map(|step| {
                    let to = Self::Whole(rules, step.to.into_iter().next()?);
                    Some(LegalMove { label: step.label, gain: step.gain, to })
                });
                moves.collect()
            }
            Self::Parts(composite, ref parts) => {
                let legal = |(label, after)| LegalMove {
                    label,
                    gain: Score::default(),
                    to: Self::Parts(composite, after),
                };
                composite.moves(parts, equal)?.into_iter().map(legal).collect()
            }
        })
    }

    /// The position that a move leaves, from the key of each part that is then in each game.
    pub fn after(&self, keys: &[Vec<Vec<u64>>]) -> Option<Self> {
        match *self {
            Self::Whole(rules, _) => Some(Self::Whole(rules, keys.first()?.first()?.clone())),
            Self::Parts(composite, _) => {
                let mut parts = Parts { ids: Vec::new(), second_player: self.mover() == Some(0) };
                for (table, keys) in composite.tables.iter().zip(keys) {
                    let mut ids = keys.iter().map(|key| table.graph.find(key)).collect::<Option<_>>()?;
                    table.tidy(&mut ids);
                    parts.ids.push(ids);
                }
                Some(Self::Parts(composite, parts))
            }
        }
    }

    /// The same board with this player to move, if it is one of parts.
    pub fn with_turn(&self, second_player: bool) -> Option<Self> {
        let Self::Parts(composite, parts) = self else { return None };
        Some(Self::Parts(composite, Parts { second_player, ..parts.clone() }))
    }

    /// Its parts, of which one that is whole has none.
    pub fn parts(&self) -> Vec<Part<'g>> {
        let Self::Parts(composite, ref parts) = *self else { return Vec::new() };
        let tables = parts.ids.iter().enumerate();
        tables.flat_map(|(table, ids)| ids.iter().map(move |&id| Part { composite, table, id })).collect()
    }

    /// Its node in the graph of a game with no parts.
    pub(super) fn node_in(&self, graph: &GameGraph) -> Option<u32> {
        graph.find(self.identity().0?)
    }

    pub(super) fn as_parts(&self) -> Option<&Parts> {
        self.identity().1
    }

    /// What tells it from the other positions of its game.
    fn identity(&self) -> (Option<&[u64]>, Option<&Parts>) {
        match self {
            Self::Whole(_, key) => (Some(key), None),
            Self::Parts(_, parts) => (None, Some(parts)),
        }
    }
}

impl PartialEq for Position<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position<'_> {}

impl std::hash::Hash for Position<'_> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

/// One of the independent pieces of a position.
#[derive(Clone, Copy)]
pub(crate) struct Part<'g> {
    pub(super) composite: &'g Composite,
    pub(super) table: usize,
    pub(super) id: u32,
}

impl<'g> Part<'g> {
    /// The name of its game, in a `sum`.
    pub fn game(self) -> Option<&'g str> {
        self.composite.bag().is_none().then(|| &*self.composite.tables[self.table].graph.rules.header().name)
    }

    pub fn brief(self) -> String {
        self.composite.tables[self.table].graph.brief(self.id)
    }

    /// The position that has nothing else, with the first player to move.
    pub fn alone(self) -> Position<'g> {
        let mut ids = vec![Vec::new(); self.composite.tables.len()];
        ids[self.table].push(self.id);
        Position::Parts(self.composite, Parts { ids, second_player: false })
    }
}
