//! What becomes of each option of a game, on the way to its canonical form.

use super::class::Side;
use super::store::Id;
use super::work::Work;
use crate::base::diag::Result;

#[derive(Clone, Debug)]
pub enum Fate<V> {
    Kept,
    /// The side likes this option at least as well.
    Dominated(V),
    /// The opponent has this reply, and the side's options from there take its place.
    Reversed {
        reply: V,
        replacements: Vec<V>,
    },
}

impl<V> Fate<V> {
    pub fn map<W>(self, change: impl Fn(V) -> W) -> Fate<W> {
        match self {
            Fate::Kept => Fate::Kept,
            Fate::Dominated(better) => Fate::Dominated(change(better)),
            Fate::Reversed { reply, replacements } => Fate::Reversed {
                reply: change(reply),
                replacements: replacements.into_iter().map(change).collect(),
            },
        }
    }
}

impl Work<'_> {
    /// The options of a canonical form, the plainest first.
    pub fn options_of(&mut self, game: Id, side: Side) -> Result<Vec<Id>> {
        let mut options = self.finish(|work| work.options(game, side))?;
        self.store.sort_for_print(&mut options);
        Ok(options)
    }

    /// The fate of one of the `options` that a side has in a game of this value.
    ///
    /// No option is as good as the game. So either the canonical form has one that is as good, or a reply undoes it.
    pub fn fate(&mut self, option: Id, options: &[Id], side: Side, game: Id) -> Result<Fate<Id>> {
        self.finish(|work| {
            let mut kept = work.options(game, side)?;
            work.store.sort_for_print(&mut kept);
            if kept.contains(&option) {
                return Ok(Fate::Kept);
            }
            let is_better =
                |work: &mut Self, other: Id| Ok(other != option && work.is_no_better(side, option, other)?);
            let siblings = kept.iter().filter(|kept| options.contains(kept)).chain(options);
            if let Some(better) = work.find(siblings.copied(), is_better)? {
                return Ok(Fate::Dominated(better));
            }
            Ok(match work.reversing(option, side, game)? {
                Some(reply) => {
                    let mut replacements = work.options(reply, side)?;
                    work.store.sort_for_print(&mut replacements);
                    Fate::Reversed { reply, replacements }
                }
                None => work.find(kept, is_better)?.map_or(Fate::Kept, Fate::Dominated),
            })
        })
    }
}
