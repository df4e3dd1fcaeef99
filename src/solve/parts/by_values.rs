//! Finds the value of each board once, and that of a position by adding those of its parts.

use std::sync::Arc;

use indexmap::IndexSet;

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::STATE_CHARACTERS;
use crate::base::words::shorten;
use crate::game::{Facts, Outcome, Rules};
use crate::phrase;
use crate::solve::acyclic::OnCycle;
use crate::solve::{Composite, PartTable, Parts, Search};
use crate::values::{GameValue, Id, Side, Values, Work};

/// What is known of one node of a table, standing alone.
#[derive(Clone, Copy)]
struct Appraisal {
    value: Id,
    winning_moves: u32,
}

pub(crate) struct ByValues {
    pub composite: Arc<Composite>,
    /// For each table, one for each node.
    appraisals: Vec<Vec<Appraisal>>,
}

impl ByValues {
    /// Fails if a board can come back.
    pub fn new(composite: Arc<Composite>, search: &Search) -> Result<Self> {
        composite.make_room_for_values(search);
        let values = &composite.header().values;
        let of_table = |table| values.work(&|| search.check_stop(), |work| appraise(table, work));
        Ok(Self { appraisals: composite.tables.iter().map(of_table).collect::<Result<_>>()?, composite })
    }

    pub fn values(&self) -> &Values {
        &self.composite.header().values
    }

    /// The value of one node of a table.
    pub fn of_node(&self, table: usize, node: u32) -> Id {
        self.appraisals[table][node as usize].value
    }

    pub fn sum(&self, parts: &Parts, search: &Search) -> Result<Id> {
        let tables = parts.ids.iter().enumerate();
        let terms = tables.flat_map(|(table, ids)| ids.iter().map(move |&part| self.of_node(table, part)));
        self.values().work(&|| search.check_stop(), |work| work.sum(terms))
    }

    pub fn value(&self, parts: &Parts, search: &Search) -> Result<GameValue> {
        self.sum(parts, search).map(|id| self.values().value(id))
    }

    pub fn facts_without_count(&self, parts: &Parts, search: &Search) -> Result<Facts> {
        Ok(facts(self.value(parts, search)?, parts.second_player, 0))
    }

    /// Those of a node of a table, standing alone.
    pub fn facts_alone(&self, table: usize, node: u32) -> Facts {
        let Appraisal { value, winning_moves } = self.appraisals[table][node as usize];
        facts(self.values().value(value), self.composite.tables[table].part(node) != node, winning_moves)
    }

    /// How many positions that the opponent loses the moves from this one lead to.
    pub fn winning_moves(&self, parts: &Parts, search: &Search) -> Result<u32> {
        let is_lost = |parts: &Parts| Ok(self.facts_without_count(parts, search)?.outcome == Outcome::Lose);
        if is_lost(parts)? {
            return Ok(0);
        }
        let mut winning = IndexSet::new();
        for (table, at) in Composite::choices(parts) {
            let own = &self.composite.tables[table];
            for option in own.options(own.node(parts.ids[table][at], parts.second_player)) {
                let mut after = Parts::default();
                self.composite.replace(parts, (table, at), option, &mut after);
                winning.extend(is_lost(&after)?.then_some(after));
            }
        }
        Ok(winning.len() as u32)
    }
}

fn facts(value: GameValue, second_player: bool, winning_moves: u32) -> Facts {
    let outcome =
        if value.class().is_won_by_starting(Side::of(second_player)) { Outcome::Win } else { Outcome::Lose };
    Facts { winning_moves, value: Some(value), ..Facts::of(outcome) }
}

fn appraise(table: &PartTable, work: &mut Work<'_>) -> Result<Vec<Appraisal>> {
    let mut all = vec![Appraisal { value: Id::ZERO, winning_moves: 0 }; table.graph.position_count()];
    let cycle = table.backwards(|part| {
        let nodes = Side::BOTH.map(|side| table.node(part, side == Side::Right));
        let mut options = |node: u32| -> Result<Vec<Id>> {
            table
                .options(node)
                .map(|parts| work.sum(parts.iter().map(|&part| all[part as usize].value)))
                .collect()
        };
        let sides = [options(nodes[0])?, options(nodes[1])?];
        let value = work.value_of(&sides)?;
        for side in Side::BOTH {
            let winning =
                sides[side as usize].iter().filter(|&&option| work.class(option).is_won_by_leaving(side));
            all[nodes[side as usize] as usize] = Appraisal { value, winning_moves: winning.count() as u32 };
        }
        Ok(())
    })?;
    let Some(OnCycle(part)) = cycle else { return Ok(all) };
    let board = shorten(&table.state(part).to_string(), STATE_CHARACTERS);
    let error = Diagnostic::error(phrase!(
        "a game has no value if it has a cycle: play must end, even when one player moves several times running"
    ))
        .note(phrase!("play can come back to the board {board}", board))
        .hint(phrase!(
            "let each move use something up; who wins a game with no parts can be found without values"
        ));
    Err(table.graph.rules.header().blame(error))
}
