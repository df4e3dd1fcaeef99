//! Runs an automaton on some numbers, and finds numbers that it accepts.

use std::collections::{BTreeMap, VecDeque};

use super::diagram::{Node, Track};
use super::machine::Automaton;
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;

/// The most digits of an example, which leaves room to weigh and add its numbers.
const MOST_DIGITS: usize = 96;

/// A number for each track. Those that are not named have 0.
#[derive(Clone, Debug, Default)]
pub struct Values(BTreeMap<Track, i128>);

impl Values {
    pub fn on(&self, track: Track) -> i128 {
        self.0.get(&track).copied().unwrap_or(0)
    }
}

impl<Number: Into<i128>> FromIterator<(Track, Number)> for Values {
    fn from_iter<I: IntoIterator<Item = (Track, Number)>>(pairs: I) -> Self {
        Values(pairs.into_iter().map(|(track, number)| (track, number.into())).collect())
    }
}

/// A letter, as the tracks that have a 1, and the state that it is read in.
#[derive(Clone)]
struct Arrival {
    from: usize,
    ones: Vec<Track>,
}

impl Automaton {
    pub fn accepts(&self, values: &Values) -> bool {
        let digits = |&number: &i128| i128::BITS - (number ^ (number >> (i128::BITS - 1))).leading_zeros();
        let mut state = 0;
        let mut accepts = false;
        for place in 0..=values.0.values().map(digits).max().unwrap_or(0) {
            let mut node = self.node(self.roots[state]);
            while let Node::Fork { track, zero, one } = node {
                node = self.node(if values.on(track) >> place & 1 == 0 { zero } else { one });
            }
            if let Node::Leaf(exit) = node {
                (state, accepts) = (exit.to as usize, exit.accepts);
            }
        }
        accepts
    }

    /// Numbers that it accepts, with as few digits as any have. O(nodes).
    pub fn example(&self) -> Result<Option<Values>> {
        let mut arrivals: Vec<Option<Arrival>> = vec![None; self.roots.len()];
        let mut is_seen = vec![false; self.nodes.len()];
        let mut queue = VecDeque::from([0]);
        while let Some(from) = queue.pop_front() {
            let mut stack = vec![(self.roots[from], Vec::new())];
            while let Some((id, ones)) = stack.pop() {
                if std::mem::replace(&mut is_seen[id as usize], true) {
                    continue;
                }
                match self.node(id) {
                    Node::Fork { track, zero, one } => {
                        stack.extend([(one, [&ones[..], &[track]].concat()), (zero, ones)])
                    }
                    Node::Leaf(exit) if exit.accepts => {
                        return read(&Arrival { from, ones }, &arrivals).map(Some);
                    }
                    Node::Leaf(exit) if exit.to > 0 && arrivals[exit.to as usize].is_none() => {
                        arrivals[exit.to as usize] = Some(Arrival { from, ones });
                        queue.push_back(exit.to as usize);
                    }
                    Node::Leaf(_) => {}
                }
            }
        }
        Ok(None)
    }
}

fn read(signs: &Arrival, arrivals: &[Option<Arrival>]) -> Result<Values> {
    let mut values = BTreeMap::new();
    values.extend(signs.ones.iter().map(|&track| (track, -1)));
    let letters =
        std::iter::successors(arrivals[signs.from].as_ref(), |letter| arrivals[letter.from].as_ref());
    for (count, letter) in letters.enumerate() {
        if count == MOST_DIGITS {
            return Err(beyond_64_bits());
        }
        values.values_mut().for_each(|number| *number *= 2);
        letter.ones.iter().for_each(|&track| *values.entry(track).or_insert(0) += 1);
    }
    Ok(Values(values))
}

pub fn beyond_64_bits() -> Diagnostic {
    Diagnostic::error(phrase!("this turns on numbers that do not fit in 64 bits"))
}
