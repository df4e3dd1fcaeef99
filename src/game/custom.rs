//! Games written in Rust.

use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use indexmap::IndexSet;

use super::{Header, Key, Move, Mover, Outcome, Rules, State, Status};
use crate::base::diag::{Diagnostic, Result};
use crate::expr::{Keys, Value};
use crate::phrase;
use crate::values::Score;

/// A game written in Rust, for [`solve_game`](crate::solve_game).
///
/// Only [`start`](Game::start), [`moves`](Game::moves) and [`describe`](Game::describe) are needed for an
/// impartial game in which a player with no move loses.
pub trait Game: Send + Sync + 'static {
    /// All that decides which moves there are. Equal positions are one node.
    type Position: Clone + Eq + Hash + Send + Sync;

    /// The position in which the game starts.
    fn start(&self) -> Self::Position;

    /// The position that each move leads to.
    fn moves(&self, position: &Self::Position) -> Vec<Self::Position>;

    /// A short label for the position's node.
    fn describe(&self, position: &Self::Position) -> String;

    /// The title of the game's figures.
    fn name(&self) -> String {
        "Game".to_owned()
    }

    /// More positions to solve, whether or not the start leads to them.
    fn other_roots(&self) -> Vec<Self::Position> {
        Vec::new()
    }

    /// The result for the player about to move, if the game ends here before any move.
    fn ending(&self, _position: &Self::Position) -> Option<Outcome> {
        None
    }

    /// Whether a player with no move wins.
    fn is_misere(&self) -> bool {
        false
    }

    /// The names of the players, in a game where it matters whose turn it is. Such a game keeps the turn
    /// in its positions, and reports it by [`turn`](Game::turn).
    fn players(&self) -> Option<[String; 2]> {
        None
    }

    /// Which of the [`players`](Game::players) is about to move: 0 or 1. One may move twice running.
    fn turn(&self, _position: &Self::Position) -> usize {
        0
    }

    /// The same position with this player to move: 0 or 1. A game with players needs it to have
    /// [values](crate::Solved::values), as those are of the board, whoever is to move.
    fn with_turn(&self, _position: &Self::Position, _turn: usize) -> Option<Self::Position> {
        None
    }

    /// Whether it is played for points: see [`score`](Game::score). Play must then always end, and
    /// [`ending`](Game::ending) and [`is_misere`](Game::is_misere) are not asked.
    fn has_scores(&self) -> bool {
        false
    }

    /// What a move scores, as the player who makes it sees it.
    fn score(&self, _from: &Self::Position, _to: &Self::Position) -> Score {
        Score::default()
    }

    /// What is scored in a position with no move, as the player about to move sees it.
    fn final_score(&self, _position: &Self::Position) -> Score {
        Score::default()
    }

    /// The label of a move.
    fn label(&self, _from: &Self::Position, to: &Self::Position) -> String {
        format!("to {}", self.describe(to))
    }
}

/// A [`Game`] whose positions are numbered as they turn up. A key is such a number.
pub(crate) struct Interned<G: Game> {
    game: G,
    header: Header,
    positions: Mutex<IndexSet<G::Position>>,
}

impl<G: Game> Interned<G> {
    pub fn new(game: G) -> Self {
        let scores = game.has_scores();
        let misere = !scores && game.is_misere();
        let no_value = (scores || misere)
            .then(|| Diagnostic::error(phrase!("a game played for points, or in misère play, has no value")));
        let header = Header {
            name: game.name(),
            players: game.players(),
            turns: game.players(),
            misere,
            scores,
            no_value,
            ..Header::default()
        };
        Self { game, header, positions: Mutex::default() }
    }

    fn positions(&self) -> MutexGuard<'_, IndexSet<G::Position>> {
        self.positions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn position(&self, key: &Key) -> G::Position {
        self.positions()[key[0] as usize].clone()
    }

    fn key(&self, position: G::Position) -> [u64; 1] {
        [self.positions().insert_full(position).0 as u64]
    }

    fn ending(&self, position: &G::Position) -> Option<Outcome> {
        if self.header.scores { None } else { self.game.ending(position) }
    }

    fn gain(&self, from: &G::Position, to: &G::Position) -> Score {
        if self.header.scores { self.game.score(from, to) } else { Score::default() }
    }

    fn successors(&self, position: &G::Position) -> Vec<G::Position> {
        if self.ending(position).is_some() { Vec::new() } else { self.game.moves(position) }
    }
}

impl<G: Game> Rules for Interned<G> {
    fn header(&self) -> &Header {
        &self.header
    }

    fn roots(&self, out: &mut Keys) -> Result<()> {
        [self.game.start()]
            .into_iter()
            .chain(self.game.other_roots())
            .try_for_each(|root| out.push(&self.key(root)))
    }

    fn mover(&self) -> Box<dyn Mover + '_> {
        Box::new(self)
    }

    fn state(&self, key: &Key) -> State {
        let position = self.position(key);
        let turn = self
            .header
            .players
            .as_ref()
            .map(|names| ("turn", names[self.game.turn(&position).min(1)].clone()));
        let variables = [("position", self.game.describe(&position))].into_iter().chain(turn);
        State::Variables(variables.map(|(name, text)| (name.into(), Value::text(&text))).collect())
    }

    fn brief(&self, key: &Key) -> String {
        self.game.describe(&self.position(key))
    }
}

impl<G: Game> Mover for &Interned<G> {
    fn expand(&mut self, key: &Key, out: &mut Keys) -> Result<Status> {
        let position = self.position(key);
        let successors = self.successors(&position);
        let mut ending = self.ending(&position);
        if self.header.scores {
            out.gains.extend(successors.iter().map(|next| self.gain(&position, next)));
            let last = successors.is_empty().then(|| self.game.final_score(&position));
            out.gains.extend(last);
            ending = last.map(Outcome::of_score);
        }
        successors.into_iter().try_for_each(|next| out.push(&self.key(next)))?;
        let second_player = self.header.players.is_some() && self.game.turn(&position) > 0;
        Ok(Status { ending, second_player })
    }

    fn both_turns(&mut self, key: &Key, out: &mut Keys) -> Result<()> {
        let position = self.position(key);
        let unknown =
            || Diagnostic::error(phrase!("a game with players needs `Game::with_turn` to have values"));
        (0..2).try_for_each(|turn| {
            out.push(&self.key(self.game.with_turn(&position, turn).ok_or_else(unknown)?))
        })
    }

    fn labelled(&mut self, key: &Key) -> Result<Vec<Move>> {
        let position = self.position(key);
        let labelled = |next| Move {
            rule: 0,
            click: None,
            label: self.game.label(&position, &next),
            gain: self.gain(&position, &next),
            to: vec![self.key(next).into()],
        };
        Ok(self.successors(&position).into_iter().map(labelled).collect())
    }
}
