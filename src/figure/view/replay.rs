//! Makes moves as a player does, so that a picture stays as it lies whatever `canonical` makes of it.
//!
//! A position is *played* when it is as the moves left it, before `canonical`. Pictures are drawn from that.

use crate::base::diag::Result;
use crate::compile::{Model, Query};
use crate::expr::{Keys, Machine, Program, Value};
use crate::figure::settings::Settings;
use crate::game::{Key, Move, Rules};
use crate::solve::Solved;

/// A move, made without `canonical`.
pub struct Played {
    /// The position that it leads to, which is the canonical form of the `key`.
    pub to: u32,
    pub key: Vec<u64>,
    pub label: String,
}

pub struct Replay<'a> {
    model: &'a Model,
    unmerged: &'a Model,
    solved: &'a Solved,
    form: Program,
    /// The expressions that make a picture.
    pictures: Vec<Query>,
}

impl<'a> Replay<'a> {
    pub fn new(model: &'a Model, solved: &'a Solved, settings: &Settings) -> Result<Self> {
        let drawn = settings.drawing.iter().flat_map(|drawing| drawing.per_position());
        let pictures = [&settings.board, &settings.heaps].into_iter().flatten().chain(drawn);
        Ok(Replay {
            model,
            unmerged: model.unmerged()?,
            solved,
            form: model.game.canonical_form()?,
            pictures: pictures.map(|picture| model.query(&picture.expr)).collect::<Result<_>>()?,
        })
    }

    /// The same for a figure that needs it. Heaps are better sorted, unless it shows which one a move changed.
    pub fn if_needed(
        model: Option<&'a Model>,
        solved: &'a Solved,
        settings: &Settings,
    ) -> Result<Option<Self>> {
        let can_turn = settings.has_picture_that_turns() || settings.shows_change;
        let is_merged = |model: &&Model| !model.spec.canonical.is_empty() && model.unmerged().is_ok();
        let model = model.filter(is_merged).filter(|_| can_turn && solved.composite.is_none());
        model.map(|model| Self::new(model, solved, settings)).transpose()
    }

    /// The start as it is typed.
    pub fn start(&self) -> Result<Vec<u64>> {
        self.unmerged.game.start()
    }

    /// Each move from a key, with its canonical form. Rules that lean on their `canonical` may fail without it, and
    /// then have none.
    fn steps(&self, key: &Key) -> Vec<(Move, Vec<u64>)> {
        let mut machine = Machine::new(&self.form);
        let with_form = |step: Move| {
            let mut form = Keys::default();
            machine.run(step.to.first()?, &[], &mut form).ok()?;
            Some((step, form.get(0).to_vec()))
        };
        self.unmerged.game.mover().labelled(key).into_iter().flatten().filter_map(with_form).collect()
    }

    /// The moves from a position that lies as `key`, each after the position that it leads to.
    pub fn made(&self, from: u32, key: &Key) -> Vec<(u32, Move)> {
        let graph = &self.solved.graph;
        let made = |(step, form): (Move, Vec<u64>)| {
            let mut kept = graph.successors(from).iter().zip(graph.gains(from));
            // Of two moves to one position, the graph has only the one that scores more.
            let (&to, _) = kept.find(|&(&to, gain)| graph.key(to) == form && gain == step.gain)?;
            Some((to, step))
        };
        self.steps(key).into_iter().filter_map(made).collect()
    }

    pub fn moves(&self, from: u32, key: &Key) -> Vec<Played> {
        let played =
            |(to, mut step): (u32, Move)| Played { to, key: step.to.swap_remove(0), label: step.label };
        self.made(from, key).into_iter().map(played).collect()
    }

    /// One player's moves from a board that lies as `key`. Each board has the first player to move.
    pub fn options(&self, key: &Key, turn: usize) -> Vec<Played> {
        let with_turn = |model: &Model, key: &Key, turn: usize| {
            let mut keys = Keys::default();
            model.game.mover().both_turns(key, &mut keys).ok().map(|()| keys.get(turn).to_vec())
        };
        let played = |(step, form): (Move, Vec<u64>)| {
            let to = self.solved.graph.find(&with_turn(self.model, &form, 0)?)?;
            Some(Played { to, key: with_turn(self.unmerged, &step.to[0], 0)?, label: step.label })
        };
        let key = with_turn(self.unmerged, key, turn);
        key.into_iter().flat_map(|key| self.steps(&key)).filter_map(played).collect()
    }

    /// All that is drawn of a position that lies as `key`.
    pub fn looks(&self, position: u32, key: &Key) -> Result<Vec<Value>> {
        let facts = self.solved.facts_without_count(position);
        self.pictures.iter().map(|picture| picture.runner().value(key, &facts)).collect()
    }
}
