//! The threads of one search. They work in stints, between which the table grows and the limits are looked at.

use std::sync::atomic::Ordering::Relaxed;

use super::bounds::Table;
use super::play::{Play, Setting};
use super::worker::{Shared, Worker};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::base::parallel;
use crate::game::{Key, Rules};
use crate::phrase;
use crate::solve::explore::Search;

/// The most moves in a stint, which then takes some hundredths of a second.
const STINT: usize = 1 << 16;
/// A search with fewer visits is not worth a second thread.
const PARALLEL_VISITS: u64 = 20_000;
/// The table doubles once it has lost an entry for so many of its slots. A large one is slower, so it waits for longer.
const SLOTS_A_LOSS: usize = 16;
const SLOTS_A_LOSS_IF_LARGE: usize = 1;
const LARGE_TABLE: usize = 64 << 20;
/// The bytes that the first thread's line may take, however low the limit.
const LEAST_LINE: usize = 256 << 10;

/// The most positions that a search may visit, and the most moves that it may make.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Budget {
    pub visits: Option<usize>,
    pub moves: Option<usize>,
}

impl Budget {
    /// That of a search which nobody asked for.
    pub fn of(limits: &Limits) -> Self {
        Self { visits: Some(limits.positions), moves: Some(limits.moves) }
    }
}

/// One thread.
struct Member<'r> {
    worker: Worker<'r>,
    /// The error that stopped it, if one has.
    state: Result<()>,
}

pub(super) struct Team<'r> {
    rules: &'r dyn Rules,
    setting: Setting,
    search: &'r Search,
    budget: Budget,
    shared: Shared,
    /// The first gives the answers and the errors. The others only fill the table, and one that fails is let go.
    members: Vec<Member<'r>>,
    /// Whether a budget is met must not depend on the threads, so a search that has one gets no helpers.
    may_hire: bool,
    /// The entries that had been lost when the table last grew.
    lost: usize,
}

impl<'r> Team<'r> {
    /// The table may take five eighths of the memory, the first thread's line a quarter, and the others' a sixteenth.
    pub fn new(rules: &'r dyn Rules, setting: Setting, budget: Budget, search: &'r Search) -> Self {
        let memory = search.limits.memory;
        let worker = Worker::new(Play::new(rules, setting), (memory / 4).max(LEAST_LINE));
        let members = vec![Member { worker, state: Ok(()) }];
        let may_hire = budget.visits.is_none() && budget.moves.is_none();
        let shared = Shared::new(Table::new(1, memory / 8 * 5));
        Self { rules, setting, search, budget, shared, members, may_hire, lost: 0 }
    }

    /// At or above the goal, the position is worth at least what this gives; below it, at most that.
    pub fn probe(&mut self, key: &Key, goal: i64) -> Result<i64> {
        self.shared.table.widen(key.len());
        for Member { worker, state } in self.members.iter_mut().filter(|member| member.state.is_ok()) {
            *state = worker.ask(key, goal, &self.shared);
        }
        loop {
            let Member { worker: first, state } = &self.members[0];
            state.clone()?;
            let (answer, visits) = (first.answer, first.effort.visits);
            self.check_limits()?;
            if let Some(value) = answer {
                return Ok(value);
            }
            if self.may_hire && visits > PARALLEL_VISITS {
                self.hire(key, goal);
            }
            self.stint();
            self.tend_table();
        }
    }

    fn hire(&mut self, key: &Key, goal: i64) {
        self.may_hire = false;
        let helpers = parallel::threads() - 1;
        for _ in 0..helpers {
            let room = self.search.limits.memory / 16 / helpers;
            let mut helper = Worker::new(Play::new(self.rules, self.setting), room);
            let state = helper.ask(key, goal, &self.shared);
            self.members.push(Member { worker: helper, state });
        }
    }

    fn stint(&mut self) {
        let (shared, most) = (&self.shared, self.budget.visits.map_or(u64::MAX, |most| most as u64));
        let work = shared.table.slots().min(STINT) as u64;
        shared.is_pausing.store(false, Relaxed);
        // Only the first ends a stint, so that it gets on even where the threads take turns.
        parallel::for_each(&mut self.members, |index, Member { worker, state }| {
            if state.is_ok() {
                *state = worker.work(if index == 0 { work } else { 2 * work }, most, shared);
            }
            shared.is_pausing.fetch_or(index == 0, Relaxed);
        });
    }

    fn tend_table(&mut self) {
        let (table, efforts) =
            (&mut self.shared.table, self.members.iter().map(|member| &member.worker.effort));
        table.widen(efforts.clone().map(|effort| effort.width).max().unwrap_or(0));
        let lost: usize = efforts.clone().map(|effort| effort.lost).sum();
        let slots_a_loss = if table.bytes() < LARGE_TABLE { SLOTS_A_LOSS } else { SLOTS_A_LOSS_IF_LARGE };
        if lost - self.lost > table.slots() / slots_a_loss {
            table.double();
            self.lost = lost;
        }
        let lines: usize = self.members.iter().map(|member| member.worker.bytes()).sum();
        self.search.progress.set(efforts.map(|effort| effort.visits as usize).sum(), table.bytes() + lines);
    }

    fn check_limits(&self) -> Result<()> {
        let effort = &self.members[0].worker.effort;
        let passed = |most: Option<usize>, done: u64| most.filter(|&most| done > most as u64);
        match (passed(self.budget.visits, effort.visits), passed(self.budget.moves, effort.moves)) {
            (Some(most), _) => Err(Diagnostic::limit(phrase!("more than {most} positions", most))),
            (_, Some(most)) => Err(Diagnostic::limit(phrase!("more than {most} moves", most))),
            _ => self.search.check_stop(),
        }
    }
}
