//! Sums up a solved game.

use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::{Counts, Instance, JudgedMove, Method, Position, Size, review};
use crate::values::Score;

/// Who wins, the winning moves, a line of best play, and the counts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// The game's title.
    pub name: String,
    /// Whether it was solved part by part. The counts are then of single parts.
    pub by_parts: bool,
    /// How many positions were solved.
    pub positions: usize,
    /// How many moves they have.
    pub moves: usize,
    /// The positions by their outcome.
    pub counts: Counts,
    /// The position in which the game starts.
    pub start: State,
    /// What is true of it. A host may add its [value](crate::Job::value), which is then told too.
    pub facts: Facts,
    /// The names of the players, in a game that has them.
    pub players: Option<[String; 2]>,
    /// Who moves first, in a game with players.
    pub turn: Option<String>,
    /// Every winning move from the start.
    pub winning_moves: Vec<Step>,
    /// In a game played for points, every move from the start that keeps the margin.
    pub best_moves: Vec<Step>,
    /// The first moves of a line of best play.
    pub best_play: Vec<Step>,
    /// Whether the game is over after them.
    pub is_over: bool,
    /// Whether it rests on a `canonical` that could not be checked on the whole game.
    pub is_partly_checked: bool,
}

/// A move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// What its rule calls it.
    pub label: String,
    /// Who makes it, in a game with players.
    pub player: Option<String>,
    /// The position that it leads to.
    pub to: State,
    /// That position in a few characters.
    pub brief: String,
    /// What it scores, in a game played for points.
    pub gain: Option<Score>,
}

impl Step {
    fn new(from: &Position<'_>, JudgedMove { label, step, .. }: &JudgedMove<'_>) -> Self {
        Step {
            label: label.clone(),
            player: from.turn().map(str::to_owned),
            to: step.to.state(),
            brief: step.to.brief(),
            gain: step.gain,
        }
    }
}

impl Summary {
    /// `most` is the most moves of best play to give.
    pub(crate) fn new(instance: &Instance, method: Method, most: usize) -> Result<Self> {
        let Instance { model, search, solvers } = instance;
        let solution = solvers.solution(method, search)?;
        let (start, Size { positions, moves }) = (solution.start(), solution.size());
        let openings = solution.moves(&start)?;
        let those = |is_wanted: fn(&&JudgedMove<'_>) -> bool| {
            openings.iter().filter(is_wanted).map(|one| Step::new(&start, one)).collect()
        };
        let line = solution.best_line(most)?;
        let before_each = [&start].into_iter().chain(line.iter().map(|one| &one.step.to));
        let reviews = review(&model.structure, false, search)?;
        Ok(Summary {
            name: model.spec.name.clone(),
            by_parts: solution.is_by_parts(),
            positions,
            moves,
            counts: solution.counts(),
            start: start.state(),
            facts: solution.start_facts.clone(),
            players: start.header().players.clone(),
            turn: start.turn().map(str::to_owned),
            winning_moves: those(|one| one.step.result == Outcome::Win),
            best_moves: those(|one| one.step.is_best && one.step.total.is_some()),
            best_play: before_each.zip(&line).map(|(from, one)| Step::new(from, one)).collect(),
            is_over: match line.last() {
                Some(last) => solution.moves(&last.step.to)?.is_empty(),
                None => openings.is_empty(),
            },
            is_partly_checked: reviews.iter().any(|review| review.shortfall.is_some()),
        })
    }
}
