//! Solves each part once, and a position by the xor of its parts: the Sprague–Grundy theorem.

use std::sync::Arc;

use indexmap::IndexSet;

use super::part_table::xor;
use crate::base::clock::Clock;
use crate::base::diag::Result;
use crate::game::{Facts, Outcome, Rules};
use crate::solve::graph::finder::each_move;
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

    fn value(&self, parts: &Parts) -> u32 {
        self.grundy.iter().zip(&parts.ids).fold(0, |sum, (values, ids)| sum ^ xor(values, ids))
    }

    /// How many positions with a xor of 0 the moves from this one lead to.
    pub fn winning_moves(&self, parts: &Parts) -> Result<u32> {
        let (total, mut found) = (self.value(parts), IndexSet::new());
        for (table, at) in Composite::choices(parts) {
            let (values, part) = (&self.grundy[table], parts.ids[table][at]);
            let graph = &self.composite.tables[table].graph;
            let mut reader = graph.reader();
            let options = each_move(reader.successors(part)?, graph.rules.header().splits);
            for option in options.filter(|option| xor(values, option) == total ^ values[part as usize]) {
                let mut after = Parts::default();
                self.composite.replace(parts, (table, at), option, &mut after);
                found.insert(after);
            }
        }
        Ok(found.len() as u32)
    }

    pub fn facts_without_count(&self, parts: &Parts) -> Facts {
        let grundy = self.value(parts);
        Facts {
            grundy: Some(grundy),
            at_start: *parts == self.composite.start,
            ..Facts::of(Outcome::of_grundy(grundy))
        }
    }
}
