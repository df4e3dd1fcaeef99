//! One thread's share of a batch: its positions' moves, looked up, until they are added to the graph.

use std::ops::Range;

use indexmap::IndexMap;

use super::growth::with_growth;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::LEAST_KEYS_MEMORY;
use crate::expr::Keys;
use crate::game::{Mover, Rules, Status};
use crate::phrase;
use crate::solve::Search;
use crate::solve::graph::seen::Seen;
use crate::solve::graph::store::{ABSENT, Store};
use crate::solve::graph::{FinalScore, GameGraph};
use crate::values::Score;

/// A chunk stops short once its keys have this many words.
const CHUNK_WORDS: usize = 1 << 19;
/// How many new positions ahead the table is fetched.
const AHEAD: usize = 12;

/// One expanded position.
#[derive(Clone, Copy)]
struct Expanded {
    status: Status,
    /// Where its moves end: in `keys` at first, and in `targets` once they are looked up.
    end: u32,
    /// Where its new positions end in `keys`, once they are looked up.
    missing_end: u32,
}

pub(super) struct Chunk<'r> {
    mover: Box<dyn Mover + 'r>,
    splits: bool,
    scores: bool,
    /// What the endings among `positions` score, in order.
    final_scores: Vec<FinalScore>,
    /// Where each move leads. The lookup leaves the new positions at the front, close together for the thread
    /// that numbers them.
    keys: Keys,
    /// For each of `keys`, the slot of the store where it is or would go.
    homes: Vec<u32>,
    positions: Vec<Expanded>,
    /// The node that each move leads to, or [`ABSENT`] where the position is new. Repeats are dropped, unless the
    /// game splits or has scores.
    targets: Vec<u32>,
    /// What the new positions of one position turned out to be.
    fresh: Vec<u32>,
    seen: Seen,
    /// The loop steps of `positions`, where the search counts them.
    steps: usize,
    /// What stopped the chunk, after all of `positions`.
    error: Option<Diagnostic>,
}

impl<'r> Chunk<'r> {
    pub fn new(rules: &'r dyn Rules, search: &Search) -> Self {
        let (homes, positions, targets, seen, error) = Default::default();
        let keys = Keys::with_room((search.limits.memory / 16).max(LEAST_KEYS_MEMORY));
        Self {
            mover: rules.mover(),
            splits: rules.header().splits,
            scores: rules.header().scores,
            final_scores: Vec::new(),
            keys,
            homes,
            positions,
            targets,
            fresh: Vec::new(),
            seen,
            steps: 0,
            error,
        }
    }

    pub fn applied(&self) -> Vec<bool> {
        self.mover.applied()
    }

    /// Finds the moves of these nodes, or of the first few if they are many, and looks them up.
    pub fn expand(&mut self, graph: &GameGraph, nodes: Range<u32>, search: &Search) {
        self.keys.truncate(0);
        self.positions.clear();
        self.final_scores.clear();
        self.error = None;
        self.steps = 0;
        let first = nodes.start;
        let watches_clock = graph.rules.watches_clock();
        for node in nodes {
            let done = self.keys.len();
            let in_time = if watches_clock && node > first { Ok(()) } else { search.check_stop() };
            match in_time.and_then(|()| self.mover.expand(graph.key(node), &mut self.keys)) {
                Ok(status) => {
                    if self.scores && status.ending.is_some() {
                        self.final_scores
                            .extend(self.keys.gains.pop().map(|score| FinalScore { node, score }));
                    }
                    self.positions.push(Expanded { status, end: self.keys.len() as u32, missing_end: 0 })
                }
                Err(error) => {
                    self.keys.truncate(done);
                    self.error = Some(error);
                    break;
                }
            }
            let is_spent = search.steps.is_some_and(|most| {
                self.steps += self.mover.steps();
                graph.steps + self.steps > most
            });
            if is_spent || self.keys.words().len() > CHUNK_WORDS {
                break;
            }
        }
        self.look_up(&graph.store);
    }

    fn look_up(&mut self, store: &Store) {
        let Self { keys, homes, targets, seen, splits, scores, .. } = self;
        let keeps_repeats = *splits || *scores;
        store.find_targets(keys, *splits, homes, targets);
        seen.cover(store.len());
        let (mut next, mut kept, mut missing) = (0, 0, 0);
        for position in &mut self.positions {
            let own = std::mem::replace(&mut next, position.end as usize)..position.end as usize;
            let found = seen.survey(&targets[own.clone()]);
            if found.has_absent {
                for index in own.clone() {
                    if targets[index] == ABSENT {
                        keys.move_back(index, missing);
                        homes[missing] = homes[index];
                        missing += 1;
                    }
                }
            }
            let count = if found.may_repeat && !keeps_repeats {
                seen.drop_repeats(&mut targets[own.clone()])
            } else {
                own.len()
            };
            if kept != own.start {
                targets.copy_within(own.start..own.start + count, kept);
            }
            kept += count;
            (position.end, position.missing_end) = (kept as u32, missing as u32);
        }
    }

    /// Adds the moves to the graph, and numbers the new positions.
    pub fn merge(&mut self, graph: &mut GameGraph, search: &Search) -> Result<()> {
        let missing = self.positions.last().map_or(0, |last| last.missing_end as usize);
        self.seen.cover(graph.position_count() + missing);
        graph.final_scores.append(&mut self.final_scores);
        graph.steps += self.steps;
        if let Some(most) = search.steps.filter(|&most| graph.steps > most) {
            return Err(Diagnostic::limit(phrase!("more than {most} loop steps in all", most)));
        }
        if missing == 0 && !self.scores && search.has_room(graph, self.kept_targets().len()) {
            self.append_as_it_is(graph);
        } else {
            self.append_one_by_one(graph, search)?;
        }
        self.error.take().map_or(Ok(()), |error| {
            Err(if error.is_limit() { with_growth(error, graph, &search.clock) } else { error })
        })
    }

    fn kept_targets(&self) -> &[u32] {
        &self.targets[..self.positions.last().map_or(0, |last| last.end as usize)]
    }

    fn append_as_it_is(&self, graph: &mut GameGraph) {
        let first = graph.move_count() as u32;
        graph.moves.nodes.extend_from_slice(self.kept_targets());
        graph.moves.first.extend(self.positions.iter().map(|position| first + position.end));
        graph.status.extend(self.positions.iter().map(|position| position.status));
    }

    fn append_one_by_one(&mut self, graph: &mut GameGraph, search: &Search) -> Result<()> {
        let (mut start, mut found) = (0, 0);
        for position in &self.positions {
            let moves = std::mem::replace(&mut start, position.end as usize)..position.end as usize;
            let targets = &self.targets[moves.clone()];
            let first = graph.move_count();
            graph.moves.nodes.extend_from_slice(targets);
            let new =
                std::mem::replace(&mut found, position.missing_end as usize)..position.missing_end as usize;
            let (nodes, store) = (&mut graph.moves.nodes[first..], &mut graph.store);
            // Only the positions that were new to the lookup can be repeats.
            let mut has_repeats = false;
            let mut place = 0;
            self.fresh.clear();
            for index in new {
                if let Some(&home) = self.homes.get(index + AHEAD) {
                    store.expect_at(home);
                }
                while nodes[place] != ABSENT {
                    place += 1;
                }
                nodes[place] = store.intern(self.keys.get(index));
                has_repeats |= !self.seen.insert(nodes[place]);
                self.fresh.push(nodes[place]);
            }
            self.seen.remove_all(&self.fresh);
            if has_repeats && !self.splits && !self.scores {
                let count = self.seen.drop_repeats(nodes);
                graph.moves.nodes.truncate(first + count);
            }
            if self.scores {
                add_gains(graph, first, &self.keys.gains[moves], &mut self.seen);
            }
            graph.moves.end_run();
            graph.status.push(position.status);
            search.check_size(graph)?;
        }
        Ok(())
    }
}

/// Gives the graph's last moves, from `first` on, their scores. Of two to one position, only the better stays.
#[inline]
fn add_gains(graph: &mut GameGraph, first: usize, gains: &[Score], seen: &mut Seen) {
    if !seen.survey(&graph.moves.nodes[first..]).may_repeat {
        return gains.iter().for_each(|&gain| graph.gains.push(gain));
    }
    let mut best = IndexMap::new();
    for (node, &gain) in graph.moves.nodes.drain(first..).zip(gains) {
        let kept = best.entry(node).or_insert(gain);
        if gain.beats(*kept) {
            *kept = gain;
        }
    }
    for (node, gain) in best {
        graph.moves.nodes.push(node);
        graph.gains.push(gain);
    }
}
