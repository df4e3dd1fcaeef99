//! Sums up a solved game.

use crate::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::score::Score;
use crate::solve::{Analysis, ByParts, Judged, Parts, Size, Solved};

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
    /// What is true of it.
    pub facts: Facts,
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
}

/// How many positions have each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Those that the player to move wins.
    pub win: usize,
    /// Those that the player to move loses.
    pub lose: usize,
    /// The rest.
    pub draw: usize,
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

impl Counts {
    fn of(outcomes: impl Iterator<Item = Outcome>) -> Self {
        let mut counts = [0; Outcome::ALL.len()];
        outcomes.for_each(|outcome| counts[outcome as usize] += 1);
        let count = |outcome: Outcome| counts[outcome as usize];
        Counts { win: count(Outcome::Win), lose: count(Outcome::Lose), draw: count(Outcome::Draw) }
    }
}

impl Summary {
    /// `line` is the most moves of best play to give.
    pub(crate) fn new(name: &str, analysis: &Analysis, line: usize) -> Result<Self> {
        let Size { positions, moves } = analysis.size();
        let (start, counts) = match analysis {
            Analysis::Graph(solved) => {
                (solved.graph.state(0), Counts::of(solved.graph.nodes().map(|node| solved.outcome(node))))
            }
            Analysis::Parts(ByParts { composite, grundy }) => {
                let outcome = |&value: &u32| if value == 0 { Outcome::Lose } else { Outcome::Win };
                (composite.state_of(&composite.start), Counts::of(grundy.iter().flatten().map(outcome)))
            }
        };
        let mut summary = Summary {
            name: name.to_owned(),
            by_parts: matches!(analysis, Analysis::Parts(_)),
            positions,
            moves,
            counts,
            start,
            facts: analysis.start(),
            turn: None,
            winning_moves: Vec::new(),
            best_moves: Vec::new(),
            best_play: Vec::new(),
            is_over: false,
        };
        match analysis {
            Analysis::Graph(solved) => summary.play_in_graph(solved, line)?,
            Analysis::Parts(by_parts) => summary.play_by_parts(by_parts, line)?,
        }
        Ok(summary)
    }

    fn play_in_graph(&mut self, solved: &Solved, most: usize) -> Result<()> {
        let graph = &solved.graph;
        let mut labeller = graph.labeller();
        let mut steps = |from: u32, is_wanted: &dyn Fn(&Judged) -> bool| -> Result<Vec<Step>> {
            let step = |(label, Judged { to, gain, .. })| Step {
                gain,
                label,
                player: graph.turn(from).map(str::to_owned),
                to: graph.state(to),
                brief: graph.brief(to),
            };
            let moves = labeller.labels(from)?.into_iter().zip(solved.judged(from));
            Ok(moves.filter(|(_, step)| is_wanted(step)).map(step).collect())
        };
        self.turn = graph.turn(0).map(str::to_owned);
        self.winning_moves = steps(0, &|step| step.result == Outcome::Win)?;
        if solved.has_scores() {
            self.best_moves = steps(0, &|step| step.is_best)?;
        }
        let line = solved.best_line(0, most);
        for &[from, next] in line.array_windows() {
            self.best_play.extend(steps(from, &|step| step.to == next)?);
        }
        self.is_over = line.last().is_some_and(|&last| graph.successors(last).is_empty());
        Ok(())
    }

    fn play_by_parts(&mut self, by_parts: &ByParts, most: usize) -> Result<()> {
        let composite = &by_parts.composite;
        let step = |(label, after): &(String, Parts)| Step {
            label: label.clone(),
            player: None,
            gain: None,
            to: composite.state_of(after),
            brief: composite.brief_of(after),
        };
        let wins = |(_, after): &&(String, Parts)| by_parts.value(after) == 0;
        let mut moves = by_parts.moves(&composite.start)?;
        self.winning_moves = moves.iter().filter(wins).map(step).collect();
        while let Some(best @ (_, after)) = moves.iter().find(wins).or(moves.first())
            && self.best_play.len() < most
        {
            self.best_play.push(step(best));
            moves = by_parts.moves(after)?;
        }
        self.is_over = moves.is_empty();
        Ok(())
    }
}
