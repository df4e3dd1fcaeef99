//! Solves positions depth first, and keeps only their marks. A position's moves are worked out once if all that they lead
//! to is solved by then, and else twice. O(positions + moves), in O(positions) of memory.

use std::sync::Arc;

use super::splits::{Splits, Tally};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::UNSTORED_MOVES;
use crate::base::words::Control;
use crate::game::{Facts, Header, Key, Outcome, Rules, Status};
use crate::phrase;
use crate::solve::acyclic::{OnCycle, by_mex, by_outcomes};
use crate::solve::explore::{Search, growths, with_growth};
use crate::solve::graph::finder::Finder;
use crate::solve::graph::{GameGraph, SEPARATOR};
use crate::solve::marks::{Mark, Mex, NO_GRUNDY};
use crate::solve::scores::{by_move, overflow};
use crate::values::Score;

/// A node may wait more than once. The list is thinned when it is this many times as long as there are nodes.
const WAITING_A_NODE: usize = 3;
/// More than this is many.
const PARTS_A_MOVE: usize = 16;

/// Some positions of a game with no cycle, chance or payoffs; in a game that splits, single parts.
pub(in crate::solve) struct Memo {
    /// It keeps no moves.
    pub graph: GameGraph,
    pub marks: Vec<Mark>,
    /// For each node in a game played for points, and else none.
    pub scores: Vec<Score>,
    /// Those of the solved positions. Where the game splits, each counts even if another leaves the same parts.
    pub moves: usize,
    /// What a graph would keep for them.
    pub targets: usize,
    /// Whether some position has been found to have no Grundy value.
    pub lacks_grundy: bool,
    /// The moves that were worked out, solved or not; and past how many it is next asked whether the game looks endless.
    made: usize,
    patience: usize,
    splits: Splits,
}

/// What one call needs beside the marks.
struct Tools<'r> {
    finder: Finder<'r>,
    mex: Mex,
}

impl Memo {
    /// Whether it can solve the positions of a game, or the single parts of one that splits, if no cycle comes up.
    pub fn suits(header: &Header) -> bool {
        let parts_add_up = header.players.is_none() && !header.misere;
        header.scoring.is_none() && !header.has_owners && (parts_add_up || !header.splits)
    }

    pub fn new(rules: Arc<dyn Rules>) -> Self {
        Self::of_positions(GameGraph::new(rules))
    }

    /// One that has the positions of a graph, none of them solved.
    pub fn of_positions(graph: GameGraph) -> Self {
        let lacks_grundy = !graph.rules.header().may_have_grundy_values();
        let graph = graph.without_moves();
        let (marks, scores, moves, targets) = Default::default();
        Self {
            graph,
            marks,
            scores,
            moves,
            targets,
            lacks_grundy,
            made: 0,
            patience: UNSTORED_MOVES,
            splits: Splits::default(),
        }
    }

    /// The node of a position, which is solved if it was not. `None` if it leads to a cycle.
    pub fn solve_key(&mut self, key: &Key, search: &Search) -> Result<Option<u32>> {
        let node = self.graph.store.intern(key);
        let is_solved = self.marks.get(node as usize).is_some_and(|mark| mark.is_solved());
        Ok((is_solved || self.solve(vec![node], search)?.is_none()).then_some(node))
    }

    /// Solves these nodes, the last first, and all that they lead to. After an error or a cycle, the memo is of no more use.
    pub fn solve(&mut self, mut waiting: Vec<u32>, search: &Search) -> Result<Option<OnCycle>> {
        let rules = self.graph.rules.clone();
        let mut tools = Tools { finder: Finder::new(&*rules), mex: Mex::default() };
        self.make_room(search)?;
        while let Some(&node) = waiting.last() {
            if self.marks[node as usize].is_solved() || self.try_to_solve(node, &mut tools, search)? {
                waiting.pop();
                continue;
            }
            // The open nodes are those that lead to this one.
            self.marks[node as usize] = Mark::OPEN;
            for &to in tools.finder.targets.iter().filter(|&&to| to != SEPARATOR) {
                match self.marks[to as usize] {
                    Mark::OPEN => return Ok(Some(OnCycle(to))),
                    Mark::UNSEEN => waiting.push(to),
                    _ => {}
                }
            }
            if waiting.len() > WAITING_A_NODE * self.marks.len() {
                keep_last_of_each(&mut waiting, self.marks.len());
            }
        }
        self.graph.applied = tools.finder.mover.applied();
        Ok(None)
    }

    fn make_room(&mut self, search: &Search) -> Result<()> {
        let count = self.graph.position_count();
        search.check_size(&self.graph)?;
        self.marks.resize(count, Mark::UNSEEN);
        self.scores.resize(if self.graph.rules.header().scores { count } else { 0 }, Score::default());
        self.graph.status.resize(count, Status::default());
        self.graph.degrees.resize(count, 0);
        Ok(())
    }

    /// False if some move leads to an unsolved position. The finder then has the moves.
    fn try_to_solve(
        &mut self,
        node: u32,
        Tools { finder, mex }: &mut Tools<'_>,
        search: &Search,
    ) -> Result<bool> {
        search.check_stop()?;
        search.report(&self.graph);
        match self.graph.rules.header().splits {
            true => self.solve_part(node, finder, search)?,
            false => self.solve_position(node, finder, mex, search)?,
        }
        self.check_moves(search).map(|()| self.marks[node as usize].is_solved())
    }

    fn solve_part(&mut self, node: u32, finder: &mut Finder<'_>, search: &Search) -> Result<()> {
        let mut tally = self.splits.at_once(node, finder, &self.graph, &self.marks);
        if tally.is_none() {
            self.expand(node, finder, search)?;
            tally = self.splits.one_by_one(&finder.targets, &self.marks);
        }
        self.made = self.made.saturating_add(tally.map_or(finder.targets.len(), |tally| tally.moves));
        if let Some(Tally { grundy, moves, targets }) = tally {
            self.splits.remember(self.graph.key(node), grundy);
            self.settle(node, Mark::new(Outcome::of_grundy(grundy), 0).with_grundy(grundy), moves, targets);
        }
        Ok(())
    }

    fn solve_position(
        &mut self,
        node: u32,
        finder: &mut Finder<'_>,
        mex: &mut Mex,
        search: &Search,
    ) -> Result<()> {
        self.expand(node, finder, search)?;
        self.made = self.made.saturating_add(finder.targets.len());
        let mark = match self.graph.rules.header().scores {
            true => self.by_scores(node, finder)?,
            false => self.by_marks(node, &finder.targets, mex),
        };
        if let Some(mark) = mark {
            let moves = finder.distinct(&self.graph.store).len();
            self.settle(node, mark, moves, moves);
        }
        Ok(())
    }

    /// Has the finder work out every move from a node, and gives the positions that are new their nodes.
    fn expand(&mut self, node: u32, finder: &mut Finder<'_>, search: &Search) -> Result<()> {
        let status = finder.find(&self.graph.store, node);
        let with_growth = |error| with_growth(error, &self.graph, &search.clock);
        self.graph.status[node as usize] =
            status.map_err(|error| if error.is_limit() { with_growth(error) } else { error })?;
        finder.add_new(&mut self.graph.store);
        self.make_room(search)
    }

    fn settle(&mut self, node: u32, mark: Mark, moves: usize, targets: usize) {
        self.marks[node as usize] = mark;
        self.graph.degrees[node as usize] = targets as u32;
        self.moves = self.moves.saturating_add(moves);
        self.targets = self.targets.saturating_add(targets);
    }

    fn by_marks(&mut self, node: u32, moves: &[u32], mex: &mut Mex) -> Option<Mark> {
        let (graph, marks) = (&self.graph, &self.marks[..]);
        let may_have_grundy = graph.rules.header().may_have_grundy_values();
        if moves.is_empty() {
            let mark = Mark::at_end(graph, node);
            let has_grundy = may_have_grundy && mark.outcome() == Outcome::Lose;
            self.lacks_grundy |= !has_grundy;
            return Some(if has_grundy { mark.with_grundy(0) } else { mark });
        }
        let all_have_grundy = || moves.iter().all(|&to| marks[to as usize].grundy != NO_GRUNDY);
        match !self.lacks_grundy || (may_have_grundy && all_have_grundy()) {
            true => by_mex(marks, moves, mex).ok(),
            false => by_outcomes(marks, moves, |to| graph.keeps_turn(node, to)).ok(),
        }
    }

    fn by_scores(&mut self, node: u32, finder: &Finder<'_>) -> Result<Option<Mark>> {
        let (graph, gains) = (&self.graph, &finder.keys.gains);
        let mut best: Option<Score> = None;
        for (&to, &gain) in finder.targets.iter().zip(gains) {
            if !self.marks[to as usize].is_solved() {
                return Ok(None);
            }
            let total = by_move(gain, graph.keeps_turn(node, to), self.scores[to as usize]);
            let total = total.ok_or_else(|| overflow(graph, node))?;
            best = Some(best.filter(|&best| !total.beats(best)).unwrap_or(total));
        }
        let at_end = || gains.last().copied().unwrap_or_default().plus(Score::default());
        let total = best.or_else(at_end).ok_or_else(|| overflow(graph, node))?;
        self.scores[node as usize] = total;
        Ok(Some(Mark::new(Outcome::of_score(total), 0)))
    }

    /// The default limit does not bound moves that are not kept, unless each leaves many parts, most of which cancel. But an
    /// endless game might then take days to come to the limit on positions, so one that looks endless is stopped, unless a
    /// timeout will do that.
    fn check_moves(&mut self, search: &Search) -> Result<()> {
        let limits = &search.limits;
        let is_wasteful = self.targets / PARTS_A_MOVE > self.moves;
        if self.targets > limits.moves && (limits.own_moves().is_some() || is_wasteful) {
            return Err(search.too_large(&self.graph, self.targets));
        }
        if self.made <= self.patience || limits.timeout.is_some() {
            return Ok(());
        }
        let most = std::mem::replace(&mut self.patience, self.made.saturating_mul(2));
        if growths(&self.graph, &search.clock).is_empty() {
            return Ok(());
        }
        let what = phrase!("more than {most} moves", most);
        let error = Diagnostic::limit(phrase!("{what}, so there is no outcome", what));
        Err(with_growth(error, &self.graph, &search.clock).hint(phrase!(
            "if the game is only large, set {limit}: it then goes on for that long",
            limit = Control::Timeout
        )))
    }

    /// Without the count of winning moves.
    pub fn facts(&self, node: u32) -> Facts {
        let (mark, header) = (self.marks[node as usize], self.graph.rules.header());
        let is_merged_alike = header.comparison().is_none_or(|found| found.keeps_remoteness(true));
        let has_remoteness = is_merged_alike && !header.splits;
        Facts {
            grundy: Some(mark.grundy).filter(|&grundy| grundy != NO_GRUNDY),
            remoteness: self.depth(node).filter(|_| has_remoteness),
            score: self.scores.get(node as usize).copied(),
            ..Facts::of(mark.outcome())
        }
    }

    /// The remoteness in this graph, whatever it has merged.
    pub fn depth(&self, node: u32) -> Option<u32> {
        let mark = self.marks[node as usize];
        (mark.outcome() != Outcome::Draw && self.scores.is_empty()).then(|| mark.remoteness())
    }
}

fn keep_last_of_each(nodes: &mut Vec<u32>, count: usize) {
    let mut seen = vec![false; count];
    nodes.reverse();
    nodes.retain(|&node| !std::mem::replace(&mut seen[node as usize], true));
    nodes.reverse();
}
