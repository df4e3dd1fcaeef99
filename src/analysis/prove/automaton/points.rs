//! The automaton of a list of points: just those, or a guess at how they go on.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Id, Track};
use super::effort::Effort;
use super::machine::Automaton;
use crate::base::diag::Result;

/// A number for each track.
type Point = Vec<i64>;

/// Tables whose arguments have this many digits in all are alike by chance.
const TINY_DIGITS: usize = 3;

impl Automaton {
    /// Holds at these points alone. `tracks` are in order.
    pub fn of_points(effort: &Rc<Effort>, tracks: &[Track], points: Vec<Point>) -> Result<Self> {
        let mut builder = Builder::new(effort, tracks, None, points);
        while builder.read_a_digit()? {}
        builder.finish()
    }

    /// A guess at a function from its table, which is complete for arguments of at most `digits` digits. The last
    /// track has its value, and no number is negative.
    ///
    /// After some digits, what is left of the table is a smaller one. If an earlier state's table begins in the same
    /// way, the two are taken for one state. There is no guess if new states still come when the tables are tiny.
    pub fn guessed(
        effort: &Rc<Effort>,
        tracks: &[Track],
        table: Vec<Point>,
        digits: u32,
    ) -> Result<Option<Self>> {
        let mut builder = Builder::new(effort, tracks, Some(digits), table);
        for left in (0..digits as usize).rev() {
            if !builder.read_a_digit()? {
                return builder.finish().map(Some);
            }
            if left * (tracks.len() - 1) <= TINY_DIGITS {
                break;
            }
        }
        Ok(None)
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
    roots: Vec<Id>,
    diagram: Diagram,
}

impl<'a> Builder<'a> {
    fn new(effort: &'a Rc<Effort>, tracks: &'a [Track], digits: Option<u32>, points: Vec<Point>) -> Self {
        let (states, known, roots, diagram) = Default::default();
        let mut builder = Builder { effort, tracks, digits, states, known, roots, diagram };
        builder.state(points);
        builder
    }

    /// Gives the newest states their transitions. True if that made more.
    fn read_a_digit(&mut self) -> Result<bool> {
        self.lose_a_digit();
        for state in self.roots.len()..self.states.len() {
            let points = self.states[state].clone();
            let root = self.split(points.iter().collect(), 0)?;
            self.roots.push(root);
        }
        Ok(self.roots.len() < self.states.len())
    }

    fn finish(self) -> Result<Automaton> {
        Automaton::minimal(self.diagram, &self.roots, self.effort)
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
