//! Answers `win_at` and its kin: from what is solved already, and else by solving the position.

use std::sync::{Arc, Mutex, PoisonError};

use super::explore::Search;
use super::memo::Memo;
use super::solvers::{Method, Solvers};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::SIDE_MOVES;
use crate::compile::Oracle;
use crate::game::{Facts, Key};
use crate::phrase;

/// The games that are solved apart may have so many times [`SIDE_MOVES`] in all, beside the last.
const APART_GAMES: usize = 5;
/// Even a tiny one counts as this many moves, as each question looks through them all.
const LEAST_MOVES: usize = 2_000;

pub(super) struct Asker {
    solvers: Arc<Solvers>,
    search: Search,
    /// The positions that the start does not lead to. It grows with each question, and is given up if it meets a cycle.
    memo: Mutex<Option<Memo>>,
    apart: Mutex<Apart>,
}

/// Where the memo cannot serve, the game is solved afresh from each position that is asked about.
#[derive(Clone, Default)]
struct Apart {
    games: Vec<Arc<Solvers>>,
    /// The moves of them all.
    moves: usize,
}

impl Asker {
    pub fn new(solvers: Arc<Solvers>, search: Search) -> Self {
        let rules = solvers.structure.games().first().copied().filter(|rules| Memo::suits(rules.header()));
        let memo = Mutex::new(rules.map(|rules| Memo::new(rules.clone())));
        Self { solvers, search, memo, apart: Mutex::default() }
    }

    fn by_memo(&self, key: &Key) -> Result<Option<Facts>> {
        let mut kept = self.memo.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut memo) = kept.take() else { return Ok(None) };
        let solved = memo.solve_key(key, &self.search)?;
        Ok(solved.map(|node| kept.insert(memo).facts(node)))
    }

    /// No lock is held while it solves, as that takes other threads.
    fn by_itself(&self, key: &Key) -> Result<Facts> {
        let apart = || self.apart.lock().unwrap_or_else(PoisonError::into_inner);
        let Apart { games, moves } = apart().clone();
        if let Some(known) = games.iter().rev().find_map(|own| own.recall(key, &self.search).transpose()) {
            return known;
        }
        if moves > APART_GAMES * SIDE_MOVES {
            return Err(Diagnostic::limit(phrase!(
                "too many positions that play does not reach were asked about, one by one"
            ))
            .hint(phrase!("list them under `cover`, so that they are solved together")));
        }
        let solvers = Solvers::new(self.solvers.structure.with_roots(vec![key.to_vec()]));
        let solution = solvers.unchecked_solution(Method::Quickest, &self.search)?;
        let mut kept = apart();
        kept.games.push(solvers.into());
        kept.moves += solution.size().map_or(0, |size| size.moves).max(LEAST_MOVES);
        Ok(solution.start_facts)
    }
}

impl Oracle for Asker {
    fn facts(&self, key: &Key) -> Result<Facts> {
        if let Some(facts) = self.solvers.recall(key, &self.search)? {
            return Ok(facts);
        }
        self.by_memo(key)?.map_or_else(|| self.by_itself(key), Ok)
    }
}
