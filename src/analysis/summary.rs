//! Sums up a solved game.

use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Control;
use crate::game::{Facts, Outcome, Payoffs, Quantity, State};
use crate::phrase;
use crate::solve::{Counts, Instance, JudgedMove, Method, Position, Size, Solution, Solved, review};
use crate::spec::{DrawnNode, Shares, Spec};
use crate::values::Score;

/// Who wins, the winning moves, a line of best play, and the counts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// The game's title.
    pub name: String,
    /// Whether it was solved part by part. The counts are then of single parts.
    pub by_parts: bool,
    /// Whether only the start was searched. The counts are then 0, and at most one move is given: in `best_moves`, and if
    /// it wins in `winning_moves`.
    pub is_start_only: bool,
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
    /// In a game played for points, every move from the start that keeps the margin, or its maker's payoff.
    pub best_moves: Vec<Step>,
    /// The first moves of a line of best play.
    pub best_play: Vec<Step>,
    /// Whether the game is over after them.
    pub is_over: bool,
    /// Whether it rests on a `canonical` that could not be checked on the whole game.
    pub is_partly_checked: bool,
    /// In a game with payoffs, a place where a player has another move that is as good, and changes the other's payoff.
    pub tie: Option<Tie>,
    /// The points at the start if the scores at the endings were payoffs, where those would differ.
    pub as_payoffs: Option<Score>,
    /// In a graph with owners that is played to win, the nodes from which each player wins.
    pub regions: Option<[Vec<String>; 2]>,
    /// What JSON calls the solver.
    pub(crate) method: &'static str,
    /// What states and JSON call the players.
    pub(crate) turns: Option<[String; 2]>,
    /// Whether chance is to move where the line of best play stops.
    pub(crate) awaits_chance: bool,
    /// Whether it is won by endless play.
    pub(crate) is_endless: bool,
}

/// A move that does not count, though it is as good for its maker as the one that does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tie {
    /// The position that it is made from, in a few characters.
    pub at: String,
    /// The move.
    pub step: Step,
    /// What it gives the players.
    pub payoffs: Payoffs,
}

impl Tie {
    /// One that is nearest to the start.
    fn find(solution: &Solution, solved: &Solved) -> Result<Option<Tie>> {
        let has_tie = |node: &u32| solved.judged(*node).any(|step| step.is_other_equilibrium());
        let Some(node) = solved.graph.nodes().find(has_tie) else { return Ok(None) };
        let at = solved.position(node);
        let other = solution.moves(&at)?.into_iter().find(|one| one.step.is_other_equilibrium());
        Ok(other.and_then(|one| {
            Some(Tie { at: at.brief(), step: Step::new(&at, &one), payoffs: *one.after.payoffs? })
        }))
    }
}

/// Whether all that is scored is at the endings, and by the players' names, as payoffs would be.
fn looks_like_payoffs(spec: &Spec) -> bool {
    spec.rules().iter().all(|rule| rule.score.is_none())
        && spec.awards().any(|award| matches!(award.shares, Shares::Named(_)))
}

fn regions(solved: &Solved) -> [Vec<String>; 2] {
    let region = |player| solved.graph.nodes().filter(move |&node| solved.winner(node) == Some(player));
    [0, 1].map(|player| region(player).map(|node| solved.graph.brief(node)).collect())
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

fn solve(Instance { model, search, solvers }: &Instance, method: Method) -> Result<Solution> {
    let Method::StartOnly { grundy } = method else {
        return solvers.solution(method, search).map_err(|error| {
            match error.is_limit() && solvers.is_searchable() {
                true => error.hint(phrase!(
                    "in a large game, {option} may still tell who wins the start",
                    option = Control::StartOnly
                )),
                false => error,
            }
        });
    };
    if grundy && !model.structure.header().may_have_grundy_values() {
        return Err(Diagnostic::error(
            phrase!("the start has no Grundy value").then(model.why_no(Quantity::Grundy)),
        ));
    }
    solvers.start_only(grundy, search)
}

impl Summary {
    /// `most` is the most moves of best play to give.
    pub(crate) fn new(instance: &Instance, method: Method, most: usize) -> Result<Self> {
        let Instance { model, search, .. } = instance;
        let solution = solve(instance, method)?;
        let (start, Size { positions, moves }) = (solution.start(), solution.size().unwrap_or_default());
        let is_start_only = solution.size().is_none();
        let openings = solution.moves(&start)?;
        let those = |is_wanted: &dyn Fn(&&JudgedMove<'_>) -> bool| {
            openings.iter().filter(is_wanted).map(|one| Step::new(&start, one)).collect()
        };
        let line = solution.best_line(if is_start_only { 0 } else { most })?;
        let before_each = [&start].into_iter().chain(line.iter().map(|one| &one.step.to));
        let reviews = review(&model.structure, false, search)?;
        let (spec, facts) = (&model.spec, &solution.start_facts);
        let solved_if = |is_so: bool| solution.solved().filter(|_| is_so);
        let last = line.last().map_or(&start, |last| &last.step.to);
        Ok(Summary {
            name: model.spec.name.clone(),
            by_parts: solution.is_by_parts(),
            positions,
            moves,
            counts: solution.counts().unwrap_or_default(),
            is_start_only,
            method: solution.method(),
            start: start.state(),
            facts: solution.start_facts.clone(),
            players: start.header().players.clone(),
            turn: start.turn().map(str::to_owned),
            winning_moves: those(&|one| one.step.result == Outcome::Win),
            best_moves: those(&|one| is_start_only || (one.step.is_best && one.after.is_for_points())),
            best_play: before_each.zip(&line).map(|(from, one)| Step::new(from, one)).collect(),
            is_over: solution.moves(last)?.is_empty(),
            tie: solved_if(spec.has_payoffs()).map_or(Ok(None), |solved| Tie::find(&solution, solved))?,
            as_payoffs: solved_if(looks_like_payoffs(spec))
                .map_or(Ok(None), |solved| solved.as_payoffs(&search.clock))?,
            regions: solved_if(spec.is_arena()).map(regions),
            turns: start.header().turns.clone(),
            awaits_chance: last.drawn().is_some_and(DrawnNode::is_chance),
            is_endless: start.header().endless.is_some() && facts.remoteness.is_none(),
            is_partly_checked: reviews.iter().any(|review| review.shortfall.is_some()),
        })
    }
}
