//! The automaton of a list of points: just those, or a guess at how they go on.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Id, Track};
use super::effort::Effort;
use super::machine::Automaton;
use crate::diag::Result;

/// A number for each track.
type Point = Vec<i64>;

impl Automaton {
    /// Holds at these points alone. `tracks` are in order.
    pub fn of_points(effort: &Rc<Effort>, tracks: &[Track], points: Vec<Point>) -> Result<Self> {
        Builder::new(effort, tracks, None).build(points)
    }

    /// A guess at a function from its table, which is complete for arguments of at most `digits` digits. The last
    /// track has its value, and no number is negative.
    ///
    /// After some digits, what is left of the table is a smaller one. If an earlier state's table begins in the same
    /// way, the two are taken for one state.
    pub fn guessed(effort: &Rc<Effort>, tracks: &[Track], table: Vec<Point>, digits: u32) -> Result<Self> {
        Builder::new(effort, tracks, Some(digits)).build(table)
    }
}

struct Builder<'a> {
    effort: &'a Rc<Effort>,
    tracks: &'a [Track],
    /// The digits that are known of the arguments of the next states, in a guess.
    digits: Option<u32>,
    /// The points that each state still has to read, sorted.
    states: Vec<Rc<[Point]>>,
    /// The first state that has each table, as far as it is known.
    known: FxHashMap<Rc<[Point]>, usize>,
    diagram: Diagram,
}

impl<'a> Builder<'a> {
    fn new(effort: &'a Rc<Effort>, tracks: &'a [Track], digits: Option<u32>) -> Self {
        Builder {
            effort,
            tracks,
            digits,
            states: Vec::new(),
            known: FxHashMap::default(),
            diagram: Diagram::default(),
        }
    }

    fn build(mut self, points: Vec<Point>) -> Result<Automaton> {
        self.state(points);
        let mut roots = Vec::new();
        while roots.len() < self.states.len() {
            self.lose_a_digit();
            for state in roots.len()..self.states.len() {
                let points = self.states[state].clone();
                roots.push(self.split(points.iter().collect(), 0)?);
            }
        }
        Automaton::minimal(self.diagram, &roots, self.effort)
    }

    fn lose_a_digit(&mut self) {
        let Some(digits) = self.digits.and_then(|digits| digits.checked_sub(1)) else { return };
        self.digits = Some(digits);
        let is_known = |point: &&Point| point[..point.len() - 1].iter().all(|number| number >> digits == 0);
        let tables = self.states.iter().map(|points| points.iter().filter(is_known).cloned().collect());
        self.known = tables.zip(0..self.states.len()).rev().collect();
    }

    fn state(&mut self, mut points: Vec<Point>) -> usize {
        points.sort_unstable();
        points.dedup();
        let points = Rc::<[Point]>::from(points);
        *self.known.entry(points.clone()).or_insert_with(|| {
            self.states.push(points);
            self.states.len() - 1
        })
    }

    /// The transitions for points that agree in their lowest digit on the first `index` tracks.
    fn split(&mut self, points: Vec<&Point>, index: usize) -> Result<Id> {
        self.effort.allow(self.states.len(), self.diagram.len())?;
        let Some(&track) = self.tracks.get(index).filter(|_| !points.is_empty()) else {
            self.effort.spend(points.len())?;
            let is_all_signs = points.iter().any(|point| point.iter().all(|&number| number == number >> 1));
            let rest = points.iter().map(|point| point.iter().map(|number| number >> 1).collect());
            let to = self.state(rest.collect());
            return Ok(self.diagram.leaf(to, is_all_signs));
        };
        let (even, odd) = points.into_iter().partition(|point| point[index] % 2 == 0);
        let zero = self.split(even, index + 1)?;
        let one = self.split(odd, index + 1)?;
        Ok(self.diagram.fork(track, zero, one))
    }
}
