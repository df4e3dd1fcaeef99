//! Small positions of the solved game, to show each step of an argument on.

use std::ops::RangeInclusive;

use super::statement::parse;
use crate::compile::Model;
use crate::expr::Value;
use crate::game::Outcome;
use crate::solve::Cases;
use crate::solve::graph::finder::each_move;

/// How many moves an example has, if any position has so many.
const MOVES: RangeInclusive<usize> = 2..=6;

pub struct Examples<'a> {
    pub model: &'a Model,
    pub cases: &'a Cases,
    /// The most telling first: small ones, with no 0 and no number twice.
    order: Vec<u32>,
}

impl<'a> Examples<'a> {
    pub fn new(model: &'a Model, cases: &'a Cases, among: impl Iterator<Item = u32>) -> Self {
        let mut order = Vec::from_iter(among);
        order.sort_by_cached_key(|&case| {
            let mut numbers = Vec::new();
            cases.state(case).variables().iter().for_each(|(_, value)| gather(value, &mut numbers));
            let size = numbers.iter().fold(0_u64, |sum, number| sum.saturating_add(number.unsigned_abs()));
            let count = numbers.len();
            numbers.sort_unstable();
            numbers.dedup();
            numbers.retain(|&number| number != 0);
            (count - numbers.len(), size, case)
        });
        Examples { model, cases, order }
    }

    /// A position in which play is over.
    pub fn end(&self) -> Option<u32> {
        self.order.iter().copied().find(|&case| self.moves(case).is_empty())
    }

    /// One that is `wanted`, and has a few moves.
    pub fn find(&self, wanted: impl Fn(u32) -> bool) -> Option<u32> {
        let with = |moves: RangeInclusive<usize>| {
            self.order.iter().copied().find(|&case| wanted(case) && moves.contains(&self.moves(case).len()))
        };
        with(MOVES).or_else(|| with(1..=usize::MAX))
    }

    /// The parts that each move leaves. Only a split leaves other than one.
    pub fn moves(&self, case: u32) -> Vec<Vec<u32>> {
        let Some(graph) = self.cases.graph() else { return Vec::new() };
        let nodes = graph.reader().successors(case).map(<[u32]>::to_vec).unwrap_or_default();
        each_move(&nodes, graph.rules.header().splits).map(<[u32]>::to_vec).collect()
    }

    pub fn outcome(&self, case: u32) -> Outcome {
        self.cases.facts_without_count(case).outcome
    }

    pub fn loses(&self, case: u32) -> bool {
        self.outcome(case) == Outcome::Lose
    }

    pub fn grundy(&self, case: u32) -> u32 {
        self.cases.facts_without_count(case).grundy.unwrap_or(0)
    }

    /// With the names of its variables.
    pub fn state(&self, case: u32) -> String {
        self.cases.state(case).to_string()
    }

    /// That of an expression in a position, if it has one.
    pub fn value(&self, text: &str, case: u32) -> Option<Value> {
        let query = self.model.query(&parse(text).ok()?).ok()?;
        query.runner().value(self.cases.key(case), &self.cases.facts_without_count(case)).ok()
    }
}

fn gather(value: &Value, numbers: &mut Vec<i64>) {
    numbers.extend(value.as_int());
    value.as_list().into_iter().flatten().for_each(|item| gather(item, numbers));
}
