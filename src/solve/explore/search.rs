//! The limits of one job's searches, and what they say when they are reached.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use super::growth::with_growth;
use crate::base::clock::Clock;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{Limits, SIDE_STEPS};
use crate::base::words::Control;
use crate::base::world::World;
use crate::expr::Keys;
use crate::phrase;
use crate::solve::graph::{FinalScore, GameGraph};
use crate::values::Score;

/// The bytes that a graph takes for each move, and for each position beside its key: its share of the table
/// and of the solution.
const MOVE_BYTES: usize = 4;
const POSITION_BYTES: usize = 44;
/// With more than this many for each position, it is the parts that fill a graph.
const MANY_PARTS: usize = 100;

/// How far a search has come, for another thread to show.
#[derive(Debug, Default)]
pub struct Progress {
    positions: AtomicUsize,
    bytes: AtomicUsize,
}

impl Progress {
    /// The positions found so far, or visited by a search from the start.
    pub fn positions(&self) -> usize {
        self.positions.load(Relaxed)
    }

    /// The memory that they take, with their moves.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub(in crate::solve) fn set(&self, positions: usize, bytes: usize) {
        self.positions.store(positions, Relaxed);
        self.bytes.store(bytes, Relaxed);
    }
}

/// The clock starts when this is made, and runs for all searches that share it.
#[derive(Clone)]
pub(crate) struct Search {
    pub limits: Limits,
    pub world: Arc<dyn World>,
    pub progress: Arc<Progress>,
    pub clock: Arc<Clock>,
    /// What the answers so far should be read with.
    warnings: Arc<Mutex<Vec<Diagnostic>>>,
    /// Whether it solves a game whose `canonical` is wrong or whose leaves are in doubt, as an audit does to report on it.
    pub is_trusting: bool,
    /// The most loop steps in all the positions of a game that is solved on the side.
    pub(super) steps: Option<usize>,
    cap: Option<Cap>,
}

/// A lower limit on positions, and the error for passing it.
#[derive(Clone)]
struct Cap {
    positions: usize,
    error: Diagnostic,
}

impl Search {
    pub fn new(limits: &Limits, world: Arc<dyn World>) -> Result<Self> {
        let clock = Arc::new(Clock::new(world.clone(), limits.timeout)?);
        let limits = Limits {
            positions: limits.positions.min(Limits::MOST_POSITIONS),
            moves: limits.moves.min(Limits::MOST_MOVES),
            memory: limits.memory.min(usize::try_from(Limits::MOST_MEMORY).unwrap_or(usize::MAX)),
            ..limits.clone()
        };
        Ok(Self {
            limits,
            world,
            progress: Arc::default(),
            warnings: Arc::default(),
            clock,
            is_trusting: false,
            steps: None,
            cap: None,
        })
    }

    /// The same search, but one that stops with `error` past `positions`, as its result would be of no use.
    pub fn capped(&self, positions: usize, error: Diagnostic) -> Self {
        Self { cap: (positions < self.limits.positions).then_some(Cap { positions, error }), ..self.clone() }
    }

    /// The same search with the same clock, within lower limits, for a game that is solved on the side.
    pub fn within(&self, positions: usize, moves: usize) -> Self {
        let mut search = self.uncapped();
        search.limits.positions = self.limits.positions.min(positions);
        search.limits.moves = self.limits.moves.min(moves);
        search.steps = Some(SIDE_STEPS);
        search
    }

    /// The same search with a new clock.
    pub fn restarted(&self) -> Result<Self> {
        Ok(Self { clock: Arc::new(Clock::new(self.world.clone(), self.limits.timeout)?), ..self.clone() })
    }

    pub fn warn(&self, warning: Diagnostic) {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        if warnings.iter().all(|earlier| *earlier != warning) {
            warnings.push(warning);
        }
    }

    /// Each once, in the order of the file, whichever thread met it first.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner).clone();
        warnings.sort_by_key(|warning| {
            (
                warning.span().map(|span| (span.file().to_owned(), span.range().start)),
                warning.message().to_owned(),
            )
        });
        warnings
    }

    pub fn trusting(&self, is_trusting: bool) -> Self {
        Self { is_trusting, ..self.clone() }
    }

    /// The same search with the same clock, with no cap.
    pub fn uncapped(&self) -> Self {
        Self { cap: None, ..self.clone() }
    }

    /// Fails if the time is up, or the host asks to stop.
    #[inline]
    pub fn check_stop(&self) -> Result<()> {
        self.clock.check()
    }

    pub(in crate::solve) fn report(&self, graph: &GameGraph) {
        self.progress.set(graph.position_count(), Self::bytes(graph));
    }

    /// Whether a game that is too large with its moves may be solved without them. One on the side, or for a figure, may not.
    pub(in crate::solve) fn may_forget_moves(&self) -> bool {
        self.steps.is_none() && self.cap.is_none()
    }

    /// Whether the graph has passed a limit that it might keep if it did not store its moves.
    pub(in crate::solve) fn is_full_of_moves(&self, graph: &GameGraph) -> bool {
        let (moves, limits) = (graph.move_count(), &self.limits);
        let take_most_memory = 2 * (moves * MOVE_BYTES + graph.gains.bytes()) > Self::bytes(graph);
        !self.has_room(graph, 0)
            && graph.position_count() <= limits.positions
            && limits.own_moves().is_none_or(|most| moves <= most)
            && (moves > limits.moves || take_most_memory)
    }

    /// Whether a graph with no moves could keep so many, with their scores.
    pub(in crate::solve) fn could_keep(&self, graph: &GameGraph, moves: usize) -> bool {
        let each = MOVE_BYTES + usize::from(graph.rules.header().scores) * size_of::<i64>();
        moves <= self.limits.moves
            && Self::bytes(graph).saturating_add(moves.saturating_mul(each)) <= self.room()
    }

    /// A quarter of the memory is left for the moves being worked on, and for the program itself.
    #[inline]
    pub(in crate::solve) fn room(&self) -> usize {
        self.limits.memory / 4 * 3
    }

    /// An empty list for the roots of a graph, which may take an eighth of the memory.
    pub(in crate::solve) fn root_keys(&self) -> Keys {
        Keys::with_room(self.limits.memory / 8)
    }

    #[inline]
    pub fn bytes(graph: &GameGraph) -> usize {
        let scores = graph.gains.bytes() + graph.final_scores.len() * size_of::<FinalScore>();
        let position = POSITION_BYTES + usize::from(graph.gains.bytes() > 0) * size_of::<Score>();
        graph.store.key_bytes() + graph.move_count() * MOVE_BYTES + graph.position_count() * position + scores
    }

    /// Whether the graph is within the limits, with so many more moves.
    #[inline]
    pub(super) fn has_room(&self, graph: &GameGraph, moves: usize) -> bool {
        let positions = self.cap.as_ref().map_or(self.limits.positions, |cap| cap.positions);
        graph.position_count() <= positions
            && graph.move_count() + moves <= self.limits.moves
            && Self::bytes(graph) + moves * MOVE_BYTES <= self.room()
    }

    #[inline]
    pub(in crate::solve) fn check_size(&self, graph: &GameGraph) -> Result<()> {
        if self.has_room(graph, 0) { Ok(()) } else { Err(self.too_large(graph, graph.move_count())) }
    }

    /// The error for a graph that has this many moves, kept or not.
    #[cold]
    pub(in crate::solve) fn too_large(&self, graph: &GameGraph, moves: usize) -> Diagnostic {
        let (what, limit) = match &self.cap {
            Some(Cap { positions, error }) if graph.position_count() > *positions => {
                return with_growth(error.clone(), graph, &self.clock);
            }
            _ if graph.position_count() > self.limits.positions => {
                (phrase!("more than {most} positions", most = self.limits.positions), Control::MaxPositions)
            }
            _ if moves > self.limits.moves && graph.rules.header().splits => (
                phrase!("the moves leave more than {most} parts in all", most = self.limits.moves),
                Control::MaxMoves,
            ),
            _ if moves > self.limits.moves => {
                (phrase!("more than {most} moves", most = self.limits.moves), Control::MaxMoves)
            }
            _ => (
                phrase!("the graph needs more than {most} MiB", most = self.limits.memory >> 20),
                Control::MaxMemory,
            ),
        };
        let mut error = with_growth(
            Diagnostic::limit(phrase!("{what}, so there is no outcome", what)),
            graph,
            &self.clock,
        );
        if graph.rules.header().splits && moves > MANY_PARTS * graph.position_count() {
            error = error.hint(phrase!(
                "in normal play equal parts cancel in pairs, so `[a] * (k % 2)` may stand for `[a] * k`"
            ));
        }
        error
            .hint(phrase!("if the game is only large, raise {limit}, use a smaller size with {parameter}, or merge equal positions with `canonical`", limit, parameter = Control::Parameter))
    }
}
