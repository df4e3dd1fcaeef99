//! A game as the search sees it: every result is a number, which the player to move makes greatest.

use crate::base::diag::{Diagnostic, Result};
use crate::expr::Keys;
use crate::game::{Header, Key, Mover, Outcome, Rules, Status};
use crate::phrase;

/// What a win is worth in a game with no points. A draw is worth 0.
pub(super) const WIN: i64 = 1;
/// Two numbers up to this can be added.
const MOST_POINTS: u64 = 1 << 61;

/// Which game is searched.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    Alone,
    /// Each key ends in a Nim heap. A position's Grundy value is the heap beside which it is lost.
    BesideHeap,
}

/// What a position shows before any move is tried.
#[derive(Clone, Copy, Default)]
pub(super) struct Glance {
    pub second_player: bool,
    /// What it is worth, if an ending holds.
    pub value: Option<i64>,
}

pub(super) struct Play<'r> {
    pub header: &'r Header,
    mover: Box<dyn Mover + 'r>,
    setting: Setting,
    here: Vec<u64>,
    scratch: Keys,
}

#[inline]
pub(super) fn in_range(points: i64) -> Result<i64> {
    if points.unsigned_abs() <= MOST_POINTS { Ok(points) } else { Err(too_many_points()) }
}

#[cold]
fn too_many_points() -> Diagnostic {
    Diagnostic::limit(phrase!("the points are too large"))
}

impl<'r> Play<'r> {
    pub fn new(rules: &'r dyn Rules, setting: Setting) -> Self {
        Self {
            header: rules.header(),
            mover: rules.mover(),
            setting,
            here: Vec::new(),
            scratch: Keys::default(),
        }
    }

    /// `before` is whether the second player made the move to it, if that is known.
    #[inline]
    pub fn glance(&mut self, key: &Key, before: Option<bool>) -> Result<Glance> {
        if self.setting == Setting::BesideHeap {
            return Ok(Glance::default());
        }
        self.scratch.truncate(0);
        let Status { ending, second_player } = self.mover.status(key, before, &mut self.scratch)?;
        let value = ending.map(|ending| match ending {
            _ if self.header.scores => in_range(self.scratch.gains.last().map_or(0, |score| score.margin())),
            Outcome::Win => Ok(WIN),
            Outcome::Lose => Ok(-WIN),
            Outcome::Draw => Ok(0),
        });
        Ok(Glance { second_player, value: value.transpose()? })
    }

    /// Adds to some keys the moves from one of them, to which a glance gave no value.
    #[inline]
    pub fn expand(&mut self, index: usize, out: &mut Keys) -> Result<()> {
        self.here.clear();
        self.here.extend_from_slice(out.get(index));
        let (Setting::BesideHeap, [own @ .., heap]) = (self.setting, &self.here[..]) else {
            return self.mover.expand_unended(&self.here, out);
        };
        (0..*heap).try_for_each(|less| out.push_with(own, less))?;
        self.scratch.truncate(0);
        self.mover.expand(own, &mut self.scratch)?;
        self.scratch.iter().try_for_each(|to| out.push_with(to, *heap))
    }

    /// What it is worth to have no move.
    pub fn stuck(&self) -> i64 {
        match self.header {
            Header { scores: true, .. } => 0,
            Header { misere: true, .. } => WIN,
            _ => -WIN,
        }
    }

    #[inline]
    pub fn keeps_turn(&self, before: bool, after: bool) -> bool {
        self.header.players.is_some() && before == after
    }
}
