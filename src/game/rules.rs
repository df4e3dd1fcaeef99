//! What the search needs of a game.

use std::sync::{Arc, OnceLock};

use super::{Comparison, Outcome, Quantity, Scoring, State};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::expr::{Keys, Program, Value};
use crate::spec::{DrawnGraph, DrawnNode, Leaves, Owner};
use crate::values::{Fraction, Score, Values};

/// A position, packed. Only the [`Rules`] that made it can read it. Never empty.
pub(crate) type Key = [u64];

/// What the solver needs to know of a position, apart from its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Status {
    /// The result of the ending that holds here, if one does.
    pub ending: Option<Outcome>,
    /// Whether the second of two named players is to move.
    pub second_player: bool,
}

/// A move with its label, for people. The search does without.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    /// The index of the rule that made it.
    pub rule: usize,
    pub label: String,
    /// The value of its rule's `click`.
    pub click: Option<Value>,
    /// What it scores.
    pub gain: Score,
    /// The position that it leads to, or in a game that splits, the parts.
    pub to: Vec<Vec<u64>>,
}

/// What is fixed about a game.
#[derive(Clone, Default)]
pub(crate) struct Header {
    pub name: String,
    /// What reports and figures call the players.
    pub players: Option<[String; 2]>,
    /// What a state's `turn` calls them.
    pub turns: Option<[String; 2]>,
    pub misere: bool,
    /// Whether it is known to have no ending but a loss for the player to move.
    pub ends_only_in_losses: bool,
    /// Whether a move writes any number of parts and then an empty key, in place of one position.
    pub splits: bool,
    /// Whether it is played for points, so that each move and each ending writes a score beside the keys.
    pub scores: bool,
    /// How it is played for them, if it has payoffs, chance or fractions.
    pub scoring: Option<Arc<Scoring>>,
    /// Whether each node says who moves there, so that the players do not take turns.
    pub has_owners: bool,
    /// What reports and figures call chance.
    pub chance: String,
    /// The player who wins endless play.
    pub endless: Option<usize>,
    /// Why it has no value in Conway's sense, if its rules alone show that.
    pub no_value: Option<Diagnostic>,
    /// Where its values are kept.
    pub values: Values,
    /// Where to point an error about the whole game.
    pub place: Option<Span>,
    /// Its `graph` or its `tree`.
    pub graph: Option<Arc<DrawnGraph>>,
    pub leaves: Leaves,
    pub merge: Option<Arc<Merge>>,
}

/// A game's `canonical`, with what it takes to check it.
pub(crate) struct Merge {
    pub span: Span,
    /// The game without it. Each of the two can read the other's keys.
    pub unmerged: Result<Structure>,
    /// Writes the canonical form of the position that it is run on.
    pub form: Program,
    /// Each is made when it is first needed: one without values, and one of every board with them.
    pub compared: OnceLock<Comparison>,
    pub compared_with_values: OnceLock<Comparison>,
}

impl Header {
    /// It has them unless it reaches an ending that is no loss.
    pub fn may_have_grundy_values(&self) -> bool {
        self.players.is_none()
            && !self.misere
            && !self.scores
            && self.comparison().is_none_or(|found| found.changed_grundy.is_none())
    }

    /// Whether it has players, and nothing in its rules keeps it from having values.
    pub fn has_boards(&self) -> bool {
        self.players.is_some() && self.no_value.is_none()
    }

    /// Fails if its rules alone show that it has no value in Conway's sense.
    pub fn require_value(&self) -> Result<()> {
        self.no_value.clone().map_or(Ok(()), Err)
    }

    /// Which of the players is to move in a state with no parts, in a game that has them.
    pub fn mover_in(&self, state: impl FnOnce() -> State) -> Option<usize> {
        let [_, second] = self.turns.as_ref()?;
        Some(usize::from(state().variables().last()?.1 == Value::text(second)))
    }

    /// Whether it means anything to win.
    pub fn has_outcomes(&self) -> bool {
        self.scoring.as_ref().is_none_or(|scoring| scoring.has_outcomes())
    }

    /// Whether each player wants their own payoff greatest.
    pub fn has_payoffs(&self) -> bool {
        self.scoring.as_ref().is_some_and(|scoring| scoring.is_selfish)
    }

    /// Whether its nodes have owners, and it is played to win.
    pub fn is_arena(&self) -> bool {
        self.has_owners && !self.scores
    }

    pub fn has_chance(&self) -> bool {
        self.scoring.as_ref().is_some_and(|scoring| scoring.has_chance)
    }

    /// What the players make greatest, in a game played for points.
    pub fn aim(&self) -> Option<Quantity> {
        self.scores.then(|| if self.has_payoffs() { Quantity::Payoffs } else { Quantity::Margin })
    }

    /// What is known so far of its `canonical`.
    pub fn comparison(&self) -> Option<&Comparison> {
        self.merge.as_ref()?.compared.get()
    }

    /// What reports and figures call whoever moves.
    pub fn name_of(&self, owner: Owner) -> Option<&str> {
        match owner {
            Owner::Player(player) => Some(&self.players.as_ref()?[usize::from(player)]),
            Owner::Chance => Some(&self.chance),
        }
    }

    /// Points an error about the whole game at its spec, if it has one.
    pub fn blame(&self, error: Diagnostic) -> Diagnostic {
        self.place.iter().fold(error, Diagnostic::at)
    }
}

pub(crate) trait Rules: Send + Sync {
    fn header(&self) -> &Header;

    /// Writes the start, and then any other roots.
    fn roots(&self, out: &mut Keys) -> Result<()>;

    /// The key of the start.
    fn start(&self) -> Result<Vec<u64>> {
        let mut roots = Keys::default();
        self.roots(&mut roots).map(|()| roots.get(0).to_vec())
    }

    /// What one thread needs to find moves.
    fn mover(&self) -> Box<dyn Mover + '_>;

    fn state(&self, key: &Key) -> State;

    /// Whether finding moves looks at the clock by itself, so that the search need not at every position.
    fn watches_clock(&self) -> bool {
        false
    }

    /// The position in a few characters, without whose turn it is.
    fn brief(&self, key: &Key) -> String;

    /// The node that a position stands on, in a game that is given node by node.
    fn drawn(&self, key: &Key) -> Option<&DrawnNode> {
        let graph = self.header().graph.as_ref()?;
        graph.nodes.get(&self.state(key).variables().first()?.1.to_text())
    }

    /// Who moves in a position, given whose `turn` it is: that player, unless its node says otherwise.
    fn owner(&self, key: &Key, turn: usize) -> Option<Owner> {
        match self.header().has_owners {
            true => self.drawn(key)?.owner,
            false => self.header().players.as_ref().map(|_| Owner::Player(turn as u8)),
        }
    }
}

pub(crate) trait Mover: Send {
    /// Writes where each move leads, in the order of the rules. An ending has no moves.
    fn expand(&mut self, key: &Key, out: &mut Keys) -> Result<Status>;

    /// What [`Mover::expand`] gives, and an ending's score, for a caller that wants no moves. `before` is whether the
    /// second player made the move to this position, if that is known.
    fn status(&mut self, key: &Key, _before: Option<bool>, scratch: &mut Keys) -> Result<Status> {
        self.expand(key, scratch)
    }

    /// The moves from a position in which no ending holds.
    fn expand_unended(&mut self, key: &Key, out: &mut Keys) -> Result<()> {
        self.expand(key, out).map(drop)
    }

    /// The moves, with their labels.
    fn labelled(&mut self, key: &Key) -> Result<Vec<Move>>;

    /// Writes a position with the first player to move, and then with the second. It is asked only in a game that has
    /// players and a value.
    fn both_turns(&mut self, key: &Key, out: &mut Keys) -> Result<()>;

    /// What each player gets where the game is over, if anything says so. It is asked only in a game with a
    /// [`Header::scoring`].
    fn final_payoffs(&mut self, _key: &Key) -> Result<Option<[Fraction; 2]>> {
        Ok(None)
    }

    /// The loop steps that the last [`Mover::expand`] took, where they are counted.
    fn steps(&self) -> usize {
        0
    }

    /// For each rule and then each ending, whether [`Mover::expand`] has seen it apply.
    fn applied(&self) -> Vec<bool> {
        Vec::new()
    }
}

/// How a game is put together.
#[derive(Clone)]
pub(crate) enum Structure {
    /// Each position is one key.
    Whole(Arc<dyn Rules>),
    /// Each position is any number of interchangeable parts. It starts with a part for each of `tokens`,
    /// or else with the first root alone.
    Bag { rules: Arc<dyn Rules>, tokens: Option<Vec<Vec<u64>>> },
    /// Games side by side, in a fixed order.
    Sum { header: Arc<Header>, games: Vec<Structure> },
}

impl Structure {
    pub fn header(&self) -> &Header {
        match self {
            Self::Whole(rules) | Self::Bag { rules, .. } => rules.header(),
            Self::Sum { header, .. } => header,
        }
    }

    /// The rules of each game in a `sum`, however nested, or else its own.
    pub fn games(&self) -> Vec<&Arc<dyn Rules>> {
        match self {
            Self::Whole(rules) | Self::Bag { rules, .. } => vec![rules],
            Self::Sum { games, .. } => games.iter().flat_map(Structure::games).collect(),
        }
    }
}
