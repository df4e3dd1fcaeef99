//! Solves each part once, and a position by the xor of its parts: the Sprague–Grundy theorem.

use std::sync::Arc;

use indexmap::IndexSet;

use super::part_table::xor;
use crate::base::clock::Clock;
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, Rules};
use crate::solve::{Composite, Parts};

pub(crate) struct ByParts {
    pub composite: Arc<Composite>,
    /// For each table, the Grundy value of each part.
    pub grundy: Vec<Vec<u32>>,
}

impl ByParts {
    /// `None` where the theorem does not hold: with players, in misère play, or with a cycle.
    pub fn new(composite: &Arc<Composite>, clock: &Clock) -> Result<Option<Self>> {
        if composite.header().misere || composite.header().players.is_some() {
            return Ok(None);
        }
        let grundy =
            composite.tables.iter().map(|table| table.grundy(clock)).collect::<Result<Option<_>>>()?;
        Ok(grundy.map(|grundy| Self { grundy, composite: composite.clone() }))
    }

    pub fn value(&self, parts: &Parts) -> u32 {
        self.grundy.iter().zip(&parts.ids).fold(0, |sum, (values, ids)| sum ^ xor(values, ids))
    }

    /// Where the moves from a position lead that leave a xor of 0.
    pub fn winning_moves(&self, parts: &Parts) -> IndexSet<Parts> {
        let (total, mut found) = (self.value(parts), IndexSet::new());
        for (table, at) in Composite::choices(parts) {
            let (values, part) = (&self.grundy[table], parts.ids[table][at]);
            for option in self.composite.tables[table]
                .options(part)
                .filter(|option| xor(values, option) == total ^ values[part as usize])
            {
                let mut after = Parts::default();
                self.composite.replace(parts, (table, at), option, &mut after);
                found.insert(after);
            }
        }
        found
    }

    pub fn facts(&self, parts: &Parts) -> Facts {
        let grundy = self.value(parts);
        let outcome = if grundy == 0 { Outcome::Lose } else { Outcome::Win };
        let winning_moves = self.winning_moves(parts).len() as u32;
        Facts {
            grundy: Some(grundy),
            winning_moves,
            at_start: *parts == self.composite.start,
            ..Facts::of(outcome)
        }
    }
}
