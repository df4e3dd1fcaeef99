//! A position's value, and what becomes of each option on the way to it.

use std::sync::Arc;

use crate::base::diag::Result;
use crate::base::limits::{SIDE_MEMORY, SIDE_MOVES, SIDE_POSITIONS};
use crate::game::{Rules, Structure};
use crate::solve::{ByValues, Composite, Parts, Search, value_of_start};
use crate::values::{Fate, GameValue, Id, Side};

/// When an explanation has the value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Valuing {
    /// In a game with players, if it has one that is quick to find.
    IfSmall,
    Always,
}

#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    pub value: GameValue,
    /// The value of each part.
    pub terms: Vec<GameValue>,
    /// One for each player. An impartial game has none, as its mex says it all.
    pub sides: Vec<Options>,
}

#[derive(Clone, Debug)]
pub(super) struct Options {
    pub player: String,
    pub all: Vec<Alternative>,
    /// Those of the canonical form.
    pub left_over: Vec<GameValue>,
}

#[derive(Clone, Debug)]
pub(super) struct Alternative {
    pub label: String,
    pub to: String,
    pub value: GameValue,
    pub fate: Fate<GameValue>,
}

impl Appraisal {
    pub fn new(structure: &Structure, valuing: Valuing, search: &Search) -> Result<Option<Self>> {
        let header = structure.header();
        let is_partisan = header.players.is_some() && header.no_value.is_none();
        match valuing {
            Valuing::Always if is_partisan => Self::of_options(structure, search).map(Some),
            Valuing::Always => Ok(Some(Self {
                value: value_of_start(structure, search)?,
                terms: Vec::new(),
                sides: Vec::new(),
            })),
            Valuing::IfSmall if is_partisan => {
                let mut small = search.within(SIDE_POSITIONS, SIDE_MOVES);
                small.limits.memory = small.limits.memory.min(SIDE_MEMORY);
                let found = Self::of_options(structure, &small).ok();
                search.check_stop().map(|()| found)
            }
            Valuing::IfSmall => Ok(None),
        }
    }

    fn of_options(structure: &Structure, search: &Search) -> Result<Self> {
        let by_values = ByValues::new(Arc::new(Composite::new(structure, search)?), search)?;
        let start = &by_values.composite.start;
        let game = by_values.sum(start, search)?;
        let value = |id: Id| by_values.values().value(id);
        Ok(Self {
            value: value(game),
            terms: by_values.terms(start).into_iter().map(value).collect(),
            sides: Side::BOTH
                .into_iter()
                .map(|side| options(&by_values, game, side, search))
                .collect::<Result<_>>()?,
        })
    }
}

fn options(by_values: &ByValues, game: Id, side: Side, search: &Search) -> Result<Options> {
    let composite = &by_values.composite;
    let here = Parts { second_player: side == Side::Right, ..composite.start.clone() };
    let moves = composite.moves(&here)?;
    let ids = moves.iter().map(|(_, after)| by_values.sum(after, search)).collect::<Result<Vec<_>>>()?;
    let values = &composite.header().values;
    let (fates, left_over) = values.work(&|| search.check_stop(), |work| {
        let fates =
            ids.iter().map(|&option| work.fate(option, &ids, side, game)).collect::<Result<Vec<_>>>()?;
        Ok((fates, work.options_of(game, side)?))
    })?;
    let value = |id: Id| values.value(id);
    let alternative = |(((label, after), &id), fate): (((String, Parts), &Id), Fate<Id>)| Alternative {
        label,
        to: composite.brief_of(&after),
        value: value(id),
        fate: fate.map(value),
    };
    Ok(Options {
        player: composite.turn(&here).unwrap_or_default().to_owned(),
        all: moves.into_iter().zip(&ids).zip(fates).map(alternative).collect(),
        left_over: left_over.into_iter().map(value).collect(),
    })
}
