//! One thread's search for whether a position is worth a goal: alpha-beta with a null window, and with no recursion.
//!
//! A search for a goal gives a value. At or above the goal, the position is worth at least that; below it, at most that.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::bounds::{Bounds, Entry, Table};
use super::order::{Move, Order};
use super::play::{Glance, Play, in_range};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::LEAST_KEYS_MEMORY;
use crate::expr::Keys;
use crate::game::Key;
use crate::phrase;
use crate::solve::graph::store::hash;
use crate::values::Score;

/// A line of more moves is looked through for a position that repeats, and again each time that it is twice as long.
const SHORT_LINE: usize = 128;
/// The logarithm of the visits that a move must be expected to take, for threads to keep out of each other's way in it.
const SHARED_COST: f32 = 2.0;
/// The positions that can be marked as being searched.
const MARKS: usize = 1 << 10;
/// The first moves of a line, at which a thread looks for what another has settled.
const WATCHED_MOVES: usize = 256;

/// What the threads share.
pub(super) struct Shared {
    pub table: Table,
    /// The hashes of positions that some thread is searching. Another tries those last, as in the method ABDADA.
    busy: Vec<AtomicU64>,
    /// Whether some thread has finished its stint.
    pub is_pausing: AtomicBool,
}

impl Shared {
    pub fn new(table: Table) -> Self {
        Self { table, busy: (0..MARKS).map(|_| AtomicU64::new(0)).collect(), is_pausing: false.into() }
    }

    fn mark(&self, hash: u64) -> &AtomicU64 {
        &self.busy[hash as usize % MARKS]
    }
}

/// A move that is yet to be searched, or is being searched.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The index of where it leads, and of what it scores.
    key: u32,
    promise: f32,
    second_player: bool,
    keeps_turn: bool,
    /// Whether it is worth putting off, where another thread is at it.
    is_shared: bool,
}

/// A position of the line that is being searched. The step before its own leads to it.
#[derive(Clone, Copy)]
struct Frame {
    first_key: u32,
    first_step: u32,
    goal: i64,
    /// The most that any move has given so far.
    best: i64,
    /// The visits before its own.
    began: u64,
    has_tried: bool,
}

/// What a thread has done.
#[derive(Default)]
pub(super) struct Effort {
    pub visits: u64,
    pub moves: u64,
    /// The entries that it has pushed out of the table.
    pub lost: usize,
    /// The words of the longest key.
    pub width: usize,
}

pub(super) struct Worker<'r> {
    play: Play<'r>,
    order: Order,
    /// The position that was asked about, and then where the moves of each frame lead.
    keys: Keys,
    /// Those of each frame, the most promising last.
    steps: Vec<Step>,
    line: Vec<Frame>,
    /// The index and the hash of each key that the last position leads to; and then of those that the table lacks.
    new: Vec<(u32, u64)>,
    /// The length past which the line is next looked through.
    long_line: usize,
    /// The most bytes that the line may take.
    room: usize,
    pub effort: Effort,
    pub answer: Option<i64>,
}

impl Step {
    /// The goal in the position that it leads to. `short` is what it leaves to be gained.
    #[inline]
    fn goal_after(self, short: i64) -> i64 {
        if self.keeps_turn { short } else { 1 - short }
    }

    /// The worth of that position, to its maker.
    #[inline]
    fn seen(self, value: i64) -> i64 {
        if self.keeps_turn { value } else { -value }
    }
}

impl<'r> Worker<'r> {
    pub fn new(play: Play<'r>, room: usize) -> Self {
        let (steps, line, new, effort, answer) = Default::default();
        let keys = Keys::with_room(room.max(LEAST_KEYS_MEMORY));
        Self {
            play,
            order: Order::new(),
            keys,
            steps,
            line,
            new,
            long_line: SHORT_LINE,
            room,
            effort,
            answer,
        }
    }

    /// Drops what it was doing, and starts on whether this position is worth the goal.
    pub fn ask(&mut self, key: &Key, goal: i64, shared: &Shared) -> Result<()> {
        self.keys.truncate(0);
        self.steps.clear();
        self.line.clear();
        let glance = self.play.glance(key, None)?;
        self.answer = glance.value.or(shared.table.settle(key, goal));
        if self.answer.is_some() {
            return Ok(());
        }
        self.keys.push(key)?;
        self.keys.gains.extend(self.play.header.scores.then(Score::default));
        self.steps.push(Step { second_player: glance.second_player, ..Step::default() });
        self.enter(goal, shared)
    }

    /// Goes on until it has the answer, or has done so much work or reached so many visits, or another thread pauses.
    pub fn work(&mut self, work: u64, most_visits: u64, shared: &Shared) -> Result<()> {
        self.skip_settled(shared);
        let mut until = self.effort.moves + work;
        while let Some(frame) = self.line.last()
            && self.effort.moves < until
            && self.effort.visits <= most_visits
            && !shared.is_pausing.load(Relaxed)
        {
            until -= 1;
            match frame.best >= frame.goal || self.steps.len() == frame.first_step as usize {
                true => self.leave(shared)?,
                false => self.try_next(shared)?,
            }
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.keys.bytes() + size_of_val(&self.steps[..]) + size_of_val(&self.line[..])
    }

    #[inline]
    fn step_to(&self, frame: &Frame) -> Step {
        self.steps[frame.first_step as usize - 1]
    }

    #[inline]
    fn key(&self, step: Step) -> &Key {
        self.keys.get(step.key as usize)
    }

    #[inline]
    fn gain(&self, step: Step) -> Result<i64> {
        self.keys.gains.get(step.key as usize).map_or(Ok(0), |gain| in_range(gain.margin()))
    }

    /// What a move gives, if the table settles whether it reaches the goal.
    #[inline]
    fn recalled(&self, step: Step, goal: i64, shared: &Shared) -> Result<Option<i64>> {
        let (key, gain) = (self.key(step), self.gain(step)?);
        let value = shared.table.settle(key, step.goal_after(goal - gain));
        Ok(value.map(|value| gain + step.seen(value)))
    }

    /// Starts on the position that the last step leads to.
    fn enter(&mut self, goal: i64, shared: &Shared) -> Result<()> {
        let (first_key, first_step) = (self.keys.len() as u32, self.steps.len() as u32);
        let began = self.effort.visits;
        let mut frame = Frame { first_key, first_step, goal, best: i64::MIN, began, has_tried: false };
        let here = self.step_to(&frame);
        self.play.expand(here.key as usize, &mut self.keys)?;
        let moves = first_key..self.keys.len() as u32;
        self.effort.visits += 1;
        self.effort.moves += moves.len() as u64;
        frame.best = if moves.is_empty() { self.play.stuck() } else { self.add_steps(&frame, shared)? };
        if frame.best < goal && self.steps.len() > first_step as usize + 1 {
            self.rank(&frame)?;
        }
        self.line.push(frame);
        if self.line.len() > self.long_line {
            self.long_line *= 2;
            self.check_repeats()?;
        }
        if self.bytes() > self.room {
            return Err(Diagnostic::limit(phrase!(
                "a line of {count} move{s} does not fit in memory",
                count = self.line.len()
            )));
        }
        Ok(())
    }

    /// Adds a step for each move that neither the table nor an ending settles, and gives the best of the others. It stops
    /// at one that reaches the goal.
    #[inline]
    fn add_steps(&mut self, frame: &Frame, shared: &Shared) -> Result<i64> {
        let (mover, mut best, mut lacking) = (self.step_to(frame).second_player, i64::MIN, 0);
        self.new.clear();
        for index in (frame.first_key..self.keys.len() as u32).rev() {
            let hash = hash(self.keys.get(index as usize));
            shared.table.expect(hash);
            self.new.push((index, hash));
        }
        for at in 0..self.new.len() {
            let (index, hash) = self.new[at];
            let Some(Entry { bounds, second_player }) = shared.table.get(self.keys.get(index as usize), hash)
            else {
                self.new[lacking] = self.new[at];
                lacking += 1;
                continue;
            };
            best = best.max(self.add_step(index, [mover, second_player], bounds, frame.goal)?);
            if best >= frame.goal {
                return Ok(best);
            }
        }
        for at in 0..lacking {
            let index = self.new[at].0;
            let Glance { second_player, value } =
                self.play.glance(self.keys.get(index as usize), Some(mover))?;
            let bounds = value.map_or(Bounds::ANY, Bounds::exactly);
            best = best.max(self.add_step(index, [mover, second_player], bounds, frame.goal)?);
            if best >= frame.goal {
                break;
            }
        }
        Ok(best)
    }

    /// Gives what a move is worth, if the bounds of where it leads settle it; and else adds it, and gives the least number.
    #[inline]
    fn add_step(
        &mut self,
        key: u32,
        [before, second_player]: [bool; 2],
        bounds: Bounds,
        goal: i64,
    ) -> Result<i64> {
        let keeps_turn = self.play.keeps_turn(before, second_player);
        let step = Step { key, second_player, keeps_turn, ..Step::default() };
        let gain = self.gain(step)?;
        let settled = bounds.settle(step.goal_after(goal - gain));
        self.steps.extend(settled.is_none().then_some(step));
        Ok(settled.map_or(i64::MIN, |value| gain + step.seen(value)))
    }

    /// `gain` is what the step scores.
    #[inline]
    fn describe<'k>(keys: &'k Keys, [before, step]: [Step; 2], gain: i64, goal: i64) -> Move<'k> {
        Move {
            from: keys.get(before.key as usize),
            to: keys.get(step.key as usize),
            second_player: step.second_player,
            keeps_turn: step.keeps_turn,
            lead: if keys.gains.is_empty() { 0.0 } else { (gain - goal) as f32 },
        }
    }

    #[inline]
    fn rank(&mut self, frame: &Frame) -> Result<()> {
        let (here, first) = (self.step_to(frame), frame.first_step as usize);
        for at in first..self.steps.len() {
            let step = self.steps[at];
            let guess =
                self.order.guess(&Self::describe(&self.keys, [here, step], self.gain(step)?, frame.goal));
            self.steps[at] = Step { promise: guess.promise(), is_shared: guess.cost > SHARED_COST, ..step };
        }
        self.steps[first..].sort_by(|a, b| a.promise.total_cmp(&b.promise));
        Ok(())
    }

    /// Takes up the most promising move of the last frame.
    #[inline]
    fn try_next(&mut self, shared: &Shared) -> Result<()> {
        let (top, last) = (self.line.len() - 1, self.steps.len() - 1);
        let (Frame { first_step, goal, best, has_tried, .. }, step) = (self.line[top], self.steps[last]);
        if has_tried && let Some(value) = self.recalled(step, goal, shared)? {
            self.line[top].best = best.max(value);
            self.steps.pop();
            return Ok(());
        }
        if step.is_shared {
            let own = hash(self.key(step));
            // The first move most often settles it, so all threads help with that one.
            if has_tried && shared.mark(own).load(Relaxed) == own {
                self.steps[last].is_shared = false;
                self.steps[first_step as usize..].rotate_right(1);
                return Ok(());
            }
            shared.mark(own).store(own, Relaxed);
        }
        self.line[top].has_tried = true;
        self.enter(in_range(step.goal_after(goal - self.gain(step)?))?, shared)
    }

    /// Ends the last frame, which is settled.
    #[inline]
    fn leave(&mut self, shared: &Shared) -> Result<()> {
        let frame = self.line.pop().expect("it is searching");
        let (step, value) = (self.step_to(&frame), in_range(frame.best)?);
        let (key, visits) = (self.keys.get(step.key as usize), self.effort.visits - frame.began);
        let is_stuck = self.keys.len() == frame.first_key as usize;
        let bounds = if is_stuck { Bounds::exactly(value) } else { Bounds::shown_by(value, frame.goal) };
        let entry = Entry { bounds, second_player: step.second_player };
        self.effort.lost += usize::from(shared.table.add(key, hash(key), entry, visits));
        self.effort.width = self.effort.width.max(key.len());
        if step.is_shared {
            shared.mark(hash(key)).store(0, Relaxed);
        }
        self.keys.truncate(frame.first_key as usize);
        self.steps.truncate(frame.first_step as usize - 1);
        let Some(&parent) = self.line.last() else {
            self.answer = Some(value);
            return Ok(());
        };
        let gain = self.gain(step)?;
        let total = gain + step.seen(value);
        let searched = Self::describe(&self.keys, [self.step_to(&parent), step], gain, parent.goal);
        self.order.learn(&searched, total >= parent.goal, visits);
        let top = self.line.len() - 1;
        self.line[top].best = parent.best.max(total);
        Ok(())
    }

    /// Cuts the line back to its first position that another thread has settled.
    fn skip_settled(&mut self, shared: &Shared) {
        let settled = self.line.windows(2).take(WATCHED_MOVES).enumerate().find_map(|(at, pair)| {
            let key = self.key(self.step_to(&pair[0]));
            Some((at, shared.table.settle(key, pair[0].goal)?))
        });
        if let Some((at, value)) = settled {
            self.line.truncate(at + 1);
            self.line[at].best = value;
            self.steps.truncate(self.line[at].first_step as usize);
        }
    }

    /// A line that repeats a position may never end. One that does end proves its answer, whatever it went through.
    #[cold]
    fn check_repeats(&self) -> Result<()> {
        let mut hashes = Vec::from_iter(self.line.iter().map(|frame| hash(self.key(self.step_to(frame)))));
        hashes.sort_unstable();
        match hashes.windows(2).any(|pair| pair[0] == pair[1]) {
            true => Err(Diagnostic::limit(phrase!("play went round a cycle"))),
            false => Ok(()),
        }
    }
}
