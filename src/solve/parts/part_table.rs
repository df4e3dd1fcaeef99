//! Every single part of one game, and the parts that each of its moves leaves.

use std::sync::Arc;

use super::boards::Boards;
use crate::base::clock::Clock;
use crate::base::diag::Result;
use crate::base::parallel;
use crate::expr::Keys;
use crate::game::{Mover, Rules, State};
use crate::solve::Search;
use crate::solve::acyclic::OnCycle;
use crate::solve::explore::explore_from;
use crate::solve::graph::finder::each_move;
use crate::solve::graph::store::{ABSENT, hash};
use crate::solve::graph::{Adjacency, GameGraph, Reader, SEPARATOR};
use crate::solve::marks::Mex;
use crate::solve::memo::{Found, Keep, Memo};

/// The parts whose options are worked out together, and the fewest of them that are worth a thread.
const PARTS_A_BATCH: usize = 256;
const PARTS_A_THREAD: usize = 16;

pub(crate) struct PartTable {
    /// The parts. Its edges lead to each part that a move leaves, with a [`SEPARATOR`] after each move if the
    /// game splits, so it is not for solving as it is.
    pub graph: GameGraph,
    /// Whether parts are interchangeable, and so are sorted, and dropped when they have no move.
    pub is_bag: bool,
    /// Whether the game has players. Each part is then two nodes, one for each turn, and is known by the first.
    pub is_partisan: bool,
    /// For each part, its place in the order of states.
    rank: Vec<u32>,
    /// For each node, the distinct results of its moves, each followed by a [`SEPARATOR`].
    options: Adjacency,
    /// Where the graph keeps no moves, there are no options either, but the Grundy value of each part.
    values: Option<Vec<u32>>,
    /// How many options all the nodes have. Past the limit on moves, repeats count too.
    pub move_count: usize,
}

impl PartTable {
    pub(super) fn new(
        rules: Arc<dyn Rules>,
        roots: Keys,
        is_bag: bool,
        keep: Keep,
        search: &Search,
    ) -> Result<Self> {
        let is_partisan = rules.header().players.is_some();
        let found = if is_partisan {
            let mut pairs = search.root_keys();
            Boards::pair(&mut *rules.mover(), &roots, &mut pairs)?;
            Found::Graph(explore_from(Arc::new(Boards(rules)), pairs, search)?)
        } else {
            Found::new(rules, roots, keep, search)?
        };
        let (graph, values, move_count, is_countable) = match found {
            Found::Graph(graph) => (graph, None, 0, true),
            Found::Memo(Memo { graph, marks, moves, targets, .. }) => {
                let values = marks.iter().map(|mark| mark.grundy).collect();
                (graph, Some(values), moves, targets <= search.limits.moves)
            }
        };
        let mut rank = Vec::new();
        if is_bag {
            let mut order: Vec<u32> = graph.nodes().collect();
            order.sort_by_cached_key(|&part| graph.state(part));
            rank = vec![0; order.len()];
            order.iter().enumerate().for_each(|(place, &part)| rank[part as usize] = place as u32);
        }
        let mut table =
            Self { graph, is_bag, is_partisan, rank, options: Adjacency::new(), values, move_count };
        if is_countable {
            (table.options, table.move_count) = table.all_options(search)?;
        }
        Ok(table)
    }

    /// The options, if the graph keeps its moves, and how many they are.
    fn all_options(&self, search: &Search) -> Result<(Adjacency, usize)> {
        let (parts, mut options, mut count) = (Vec::from_iter(self.graph.nodes()), Adjacency::new(), 0);
        let find = |reader: &mut Reader<'_>, &part: &u32| -> Result<_> {
            let distinct = self.distinct_options(reader.successors(part)?);
            let count = distinct.iter().filter(|&&to| to == SEPARATOR).count();
            Ok((self.graph.keeps_moves().then_some(distinct), count))
        };
        for some in parts.chunks(PARTS_A_BATCH) {
            search.check_stop()?;
            for found in parallel::map_with(some, PARTS_A_THREAD, || self.graph.reader(), find) {
                let (distinct, more) = found?;
                count += more;
                if let Some(distinct) = distinct {
                    options.nodes.extend(distinct);
                    options.end_run();
                }
            }
        }
        Ok((options, count))
    }

    fn distinct_options(&self, moves: &[u32]) -> Vec<u32> {
        let splits = self.graph.rules.header().splits;
        let (mut all, mut parts) = (Vec::with_capacity(moves.len()), Vec::new());
        // Where each option starts in `all`, by its hash, with open addressing.
        let mut starts = vec![ABSENT; (2 * moves.len()).next_power_of_two()];
        let is_part = |&&to: &&u32| self.part(to) == to;
        for option in each_move(moves, splits).filter(|option| splits || is_part(&&option[0])) {
            parts.clear();
            for to in option {
                if is_part(&to) {
                    parts.push(*to);
                }
            }
            self.tidy(&mut parts);
            parts.push(SEPARATOR);
            let mut slot = (hash(&parts) >> 32) as usize & (starts.len() - 1);
            while starts[slot] != ABSENT && !all[starts[slot] as usize..].starts_with(&parts) {
                slot = (slot + 1) & (starts.len() - 1);
            }
            if starts[slot] == ABSENT {
                starts[slot] = all.len() as u32;
                all.extend(&parts);
            }
        }
        all
    }

    pub fn parts(&self) -> impl Iterator<Item = u32> + use<> {
        self.graph.nodes().step_by(1 + usize::from(self.is_partisan))
    }

    /// The part that a node is of.
    #[inline]
    pub fn part(&self, node: u32) -> u32 {
        node & !u32::from(self.is_partisan)
    }

    /// The node of a part with this player to move.
    #[inline]
    pub fn node(&self, part: u32, second_player: bool) -> u32 {
        part | u32::from(self.is_partisan && second_player)
    }

    /// A part's variables, without whose turn it is.
    pub fn state(&self, part: u32) -> State {
        let state = self.graph.state(part);
        State::Variables(
            state.variables()[..state.variables().len() - usize::from(self.is_partisan)].to_vec(),
        )
    }

    /// Puts the parts of a position in their one form.
    #[inline]
    pub fn tidy(&self, parts: &mut Vec<u32>) {
        if self.is_bag {
            parts.retain(|&part| self.graph.degree(part) > 0 || self.graph.degree(self.node(part, true)) > 0);
            parts.sort_unstable_by_key(|&part| self.rank[part as usize]);
        }
    }

    /// What each move from a node leaves, tidied and with no repeats. The graph must keep its moves.
    pub fn options(&self, node: u32) -> impl Iterator<Item = &[u32]> + Clone {
        each_move(self.options.of(node), true)
    }

    /// The label of each move from a node, and the parts that it leaves, with repeats.
    pub fn labelled(&self, mover: &mut dyn Mover, node: u32) -> Result<Vec<(String, Vec<u32>)>> {
        let moves = mover.labelled(self.graph.key(node))?.into_iter();
        Ok(moves
            .map(|step| {
                (
                    step.label,
                    step.to.iter().filter_map(|key| Some(self.part(self.graph.find(key)?))).collect(),
                )
            })
            .collect())
    }

    /// Visits each part after all that its moves leave, unless one can come back. O(parts + moves).
    pub fn backwards(&self, mut visit: impl FnMut(u32) -> Result<()>) -> Result<Option<OnCycle>> {
        #[derive(Clone, Copy, PartialEq)]
        enum Stage {
            Unseen,
            Open,
            Done,
        }
        let mut stages = vec![Stage::Unseen; self.graph.position_count()];
        let mut path = Vec::from_iter(self.parts().map(|part| (part, 0)));
        while let Some((part, done)) = path.pop() {
            if stages[part as usize] == Stage::Done {
                continue;
            }
            stages[part as usize] = Stage::Open;
            let rest = &self.options.of_all(part..=self.node(part, true))[done..];
            match rest.iter().position(|&to| to != SEPARATOR && stages[to as usize] != Stage::Done) {
                Some(at) if stages[rest[at] as usize] == Stage::Open => return Ok(Some(OnCycle(rest[at]))),
                Some(at) => path.extend([(part, done + at + 1), (rest[at], 0)]),
                None => {
                    visit(part)?;
                    stages[part as usize] = Stage::Done;
                }
            }
        }
        Ok(None)
    }

    /// The Grundy value of each part of an impartial game, or `None` if a part can come back.
    pub fn grundy(&self, clock: &Clock) -> Result<Option<Vec<u32>>> {
        if self.values.is_some() {
            return Ok(self.values.clone());
        }
        let (mut values, mut mex) = (vec![0; self.graph.position_count()], Mex::default());
        let cycle = self.backwards(|part| {
            mex.start(self.options.of(part).len());
            self.options(part).for_each(|option| mex.add(xor(&values, option)));
            values[part as usize] = mex.finish();
            clock.check()
        })?;
        Ok(cycle.is_none().then_some(values))
    }
}

/// The value of parts side by side.
pub(super) fn xor(values: &[u32], parts: &[u32]) -> u32 {
    parts.iter().fold(0, |sum, &part| sum ^ values[part as usize])
}
