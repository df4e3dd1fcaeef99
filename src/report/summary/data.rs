//! Sums up a solved game.

use crate::base::diag::Result;
use crate::game::{Facts, Outcome, State};
use crate::solve::{Analysis, ByParts, Composite, Judged, Parts, Search, Size, Solved};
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
    pub(crate) fn new(name: &str, analysis: &Analysis, line: usize, search: &Search) -> Result<Self> {
        let Size { positions, moves } = analysis.size();
        let (start, counts) = match analysis {
            Analysis::Graph(solved) => {
                (solved.graph.state(0), Counts::of(solved.graph.nodes().map(|node| solved.outcome(node))))
            }
            Analysis::Parts(ByParts { composite, grundy }) => {
                let outcome = |&value: &u32| if value == 0 { Outcome::Lose } else { Outcome::Win };
                (composite.state_of(&composite.start), Counts::of(grundy.iter().flatten().map(outcome)))
            }
            Analysis::Values(by_values, _) => {
                let composite = &by_values.composite;
                let nodes = composite
                    .tables
                    .iter()
                    .enumerate()
                    .flat_map(|(index, table)| table.graph.nodes().map(move |node| (index, node)));
                (
                    composite.state_of(&composite.start),
                    Counts::of(nodes.map(|(table, node)| by_values.facts_of_node(table, node).outcome)),
                )
            }
        };
        let mut summary = Summary {
            name: name.to_owned(),
            by_parts: analysis.solved().is_none(),
            positions,
            moves,
            counts,
            start,
            facts: analysis.start(),
            players: analysis.header().players.clone(),
            turn: None,
            winning_moves: Vec::new(),
            best_moves: Vec::new(),
            best_play: Vec::new(),
            is_over: false,
            is_partly_checked: false,
        };
        match analysis {
            Analysis::Graph(solved) => summary.play_in_graph(solved, line)?,
            Analysis::Parts(by_parts) => {
                summary.play_by_parts(&by_parts.composite, analysis, line, search)?
            }
            Analysis::Values(by_values, _) => {
                summary.play_by_parts(&by_values.composite, analysis, line, search)?
            }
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

    fn play_by_parts(
        &mut self,
        composite: &Composite,
        analysis: &Analysis,
        most: usize,
        search: &Search,
    ) -> Result<()> {
        let step = |from: &Parts, (label, after): &(String, Parts)| Step {
            label: label.clone(),
            player: composite.turn(from).map(str::to_owned),
            gain: None,
            to: composite.state_of(after),
            brief: composite.brief_of(after),
        };
        let winning = |moves: &[(String, Parts)]| -> Result<Vec<(String, Parts)>> {
            let wins = |one: &(String, Parts)| {
                Ok((analysis.outcome_of(&one.1, search)? == Some(Outcome::Lose)).then(|| one.clone()))
            };
            moves.iter().filter_map(|one| wins(one).transpose()).collect()
        };
        let mut here = composite.start.clone();
        let mut moves = composite.moves(&here)?;
        self.turn = composite.turn(&here).map(str::to_owned);
        self.winning_moves = winning(&moves)?.iter().map(|one| step(&here, one)).collect();
        while self.best_play.len() < most
            && let Some(best) = winning(&moves)?.into_iter().chain(moves.first().cloned()).next()
        {
            self.best_play.push(step(&here, &best));
            here = best.1;
            moves = composite.moves(&here)?;
        }
        self.is_over = moves.is_empty();
        Ok(())
    }
}
