//! A whole graph, solved.

use std::sync::{Arc, OnceLock};

use super::explore::{Search, explore_from};
use super::graph::GameGraph;
use super::judged::{Judged, Stakes};
use super::marks::{ENDLESS, Mark, NO_GRUNDY};
use super::memo::Keep;
use super::parts::{ByParts, ByValues, Composite, PartTable};
use super::{acyclic, loopy, payoffs, scores, smith};
use crate::base::clock::Clock;
use crate::base::diag::{Diagnostic, Result};
use crate::base::world::Nothing;
use crate::expr::Keys;
use crate::game::{Facts, Key, Outcome, Payoffs, Structure};
use crate::phrase;
use crate::values::{GameValue, Id, Score};

struct Appraised {
    by_values: ByValues,
    /// One for each node.
    ids: Vec<Id>,
}

/// The value of an impartial position.
pub(super) fn nimber(grundy: Option<u32>) -> Result<GameValue> {
    grundy.map(GameValue::nimber).ok_or_else(|| {
        Diagnostic::error(phrase!("an impartial position with no Grundy value has no value")).note(phrase!(
            "it has an `end` that is no loss, or it leads into a cycle, or `canonical` changes it"
        ))
    })
}

/// Whoever is to move at a dead end loses, so where nodes have owners, each dead end needs one.
fn check_dead_ends(graph: &GameGraph) -> Result<()> {
    let is_stuck =
        |node: u32| graph.successors(node).is_empty() && graph.status[node as usize].ending.is_none();
    let Some(node) = graph.nodes().find(|&node| is_stuck(node) && graph.owner(node).is_none()) else {
        return Ok(());
    };
    let error = Diagnostic::error(phrase!("this node has no moves, and nothing says who has won there"))
        .hint(phrase!("list it under the winner in `targets`, or under the loser in `owners`"));
    Err(graph.blame(node, error))
}

/// A game graph with every position solved. The methods that take a node panic if there is no such node.
pub struct Solved {
    pub(crate) graph: GameGraph,
    marks: Vec<Mark>,
    /// For each node in a game played for whole points, and else none.
    scores: Vec<Score>,
    /// The same in a game with payoffs, chance or fractions.
    payoffs: Vec<Payoffs>,
    /// Which nodes share a cycle, once that is asked.
    components: OnceLock<Vec<u32>>,
    /// The values of a game with players, once they are asked for.
    appraised: OnceLock<Appraised>,
    /// The Grundy values of its parts, where those add up, once they are asked for.
    by_parts: OnceLock<Option<ByParts>>,
    pub(crate) acyclic: bool,
    /// Whether remoteness is given, which it is not if a `canonical` changes it.
    has_remoteness: bool,
    /// What the positions are made of, in a game with parts.
    pub(crate) composite: Option<Arc<Composite>>,
}

impl Solved {
    /// The graph of a game whose positions are made of parts.
    pub(crate) fn of_parts(graph: GameGraph, composite: Arc<Composite>, clock: &Clock) -> Result<Self> {
        let mut merges = composite.tables.iter().filter_map(|table| table.graph.rules.header().comparison());
        let has_remoteness = merges.all(|found| found.keeps_remoteness(false));
        Ok(Self { composite: Some(composite.clone()), has_remoteness, ..Self::new(graph, clock)? })
    }

    pub(crate) fn new(graph: GameGraph, clock: &Clock) -> Result<Self> {
        let header = graph.rules.header();
        if let Some(scoring) = &header.scoring {
            let (marks, payoffs) = payoffs::solve(&graph, scoring, clock)?;
            return Ok(Self { payoffs, ..Self::of_marks(graph, marks) });
        }
        if header.scores {
            let scores::Totals { marks, scores } = scores::solve(&graph, clock)?;
            return Ok(Self { scores, ..Self::of_marks(graph, marks) });
        }
        if header.has_owners {
            check_dead_ends(&graph)?;
        }
        let only_losses =
            graph.status.iter().all(|status| status.ending.is_none_or(|ending| ending == Outcome::Lose));
        let with_grundy = header.may_have_grundy_values() && only_losses;
        let has_remoteness = header.comparison().is_none_or(|found| found.keeps_remoteness(true));
        let marks = acyclic::solve(&graph, with_grundy, clock)?;
        let acyclic = marks.is_ok();
        let mut marks = marks.or_else(|_| loopy::outcomes(&graph, clock))?;
        if with_grundy && !acyclic {
            smith::add_grundy(&graph, &mut marks, clock)?;
        }
        Ok(Self { acyclic, has_remoteness, ..Self::of_marks(graph, marks) })
    }

    fn of_marks(graph: GameGraph, marks: Vec<Mark>) -> Self {
        let (scores, payoffs, components, appraised, by_parts) = Default::default();
        let (acyclic, has_remoteness, composite) = (true, false, None);
        Self {
            graph,
            marks,
            scores,
            payoffs,
            components,
            appraised,
            by_parts,
            acyclic,
            has_remoteness,
            composite,
        }
    }

    /// The positions and moves.
    pub fn graph(&self) -> &GameGraph {
        &self.graph
    }

    /// The outcome for the player about to move. Node 0 is the start.
    #[inline]
    pub fn outcome(&self, node: u32) -> Outcome {
        self.marks[node as usize].outcome()
    }

    /// The moves left when the winner hurries and the loser delays. Endless play has none, nor has a draw, a game played
    /// for points, or one whose `canonical` changes it.
    #[inline]
    pub fn remoteness(&self, node: u32) -> Option<u32> {
        self.depth(node).filter(|_| self.has_remoteness)
    }

    /// The remoteness in this graph, whatever it has merged. It is the order in which positions are decided.
    #[inline]
    pub(crate) fn depth(&self, node: u32) -> Option<u32> {
        (self.outcome(node) != Outcome::Draw && !self.has_scores())
            .then(|| self.marks[node as usize].remoteness())
            .filter(|&moves| moves != ENDLESS)
    }

    /// Whether it is played for points or for payoffs.
    #[inline]
    pub(crate) fn has_scores(&self) -> bool {
        !self.scores.is_empty() || !self.payoffs.is_empty()
    }

    /// In a game played for whole points, those that each player gains from here on. Each makes the
    /// [margin](Score::margin) greatest, and between equal margins takes more points.
    #[inline]
    pub fn score(&self, node: u32) -> Option<Score> {
        self.scores.get(node as usize).copied()
    }

    /// In a game with payoffs, chance or fractions, what each player gets from here, or can expect.
    #[inline]
    pub fn payoffs(&self, node: u32) -> Option<&Payoffs> {
        self.payoffs.get(node as usize)
    }

    /// What the start would give if each player took the scores of the endings for payoffs, where that is something else.
    pub(crate) fn as_payoffs(&self, clock: &Clock) -> Result<Option<Score>> {
        let other = |own| Ok(Some(scores::as_payoffs(&self.graph, clock)?).filter(|&other| other != own));
        self.score(0).map_or(Ok(None), other)
    }

    /// The player who wins from a node, if one does.
    pub(crate) fn winner(&self, node: u32) -> Option<usize> {
        self.outcome(node).winner(self.graph.mover(node))
    }

    /// In a game played for points, the most moves that can still be made.
    pub(crate) fn longest_play(&self, node: u32) -> Option<u32> {
        self.has_scores().then(|| self.marks[node as usize].remoteness())
    }

    /// The Grundy value, in an impartial game with normal play that only ends in losses. With cycles it is
    /// the finite value by Smith's rule, where there is one.
    #[inline]
    pub fn grundy(&self, node: u32) -> Option<u32> {
        Some(self.marks[node as usize].grundy).filter(|&grundy| grundy != NO_GRUNDY)
    }

    /// Works out the values of a game with players, unless its rules show that it has none.
    pub(super) fn work_out_values(&self, search: &Search) -> Result<()> {
        let (graph, header) = (&self.graph, self.graph.rules.header());
        if self.appraised.get().is_some() || !header.has_boards() {
            return Ok(());
        }
        let search = &search.uncapped();
        let by_values =
            ByValues::new(self.composite.clone().map_or_else(|| self.boards(search), Ok)?, search)?;
        let id = |node: u32| match &self.composite {
            Some(composite) => by_values.sum(&composite.parts(graph.key(node)), search),
            None => {
                let board = by_values.composite.tables[0].graph.find(graph.key(node));
                Ok(by_values.of_node(0, board.expect("every position is one of the boards")))
            }
        };
        let ids = graph.nodes().map(id).collect::<Result<_>>()?;
        self.appraised.get_or_init(|| Appraised { by_values, ids });
        Ok(())
    }

    /// The same game, solved from these roots.
    pub(crate) fn with_roots(&self, roots: Keys, search: &Search) -> Result<Self> {
        let graph = explore_from(self.graph.rules.clone(), roots, search)?;
        match &self.composite {
            Some(composite) => Self::of_parts(graph, composite.clone(), &search.clock),
            None => Self::new(graph, &search.clock),
        }
    }

    /// Every board of a game with no parts, as a game of one part.
    fn boards(&self, search: &Search) -> Result<Arc<Composite>> {
        let roots = (0..self.graph.roots as u32).map(|root| self.graph.key(root).to_vec()).collect();
        Ok(Arc::new(Composite::new(
            &Structure::Whole(self.graph.rules.clone()).with_roots(roots),
            Keep::Always,
            search,
        )?))
    }

    #[inline]
    pub(super) fn value(&self, node: u32) -> Option<GameValue> {
        self.appraised.get().map(|Appraised { by_values, ids }| by_values.values().value(ids[node as usize]))
    }

    /// Where the moves that keep a win lead.
    pub fn winning_moves(&self, node: u32) -> impl Iterator<Item = u32> + '_ {
        let most = if self.outcome(node) == Outcome::Win { usize::MAX } else { 0 };
        self.judged(node).take(most).filter(|step| step.result == Outcome::Win).map(|step| step.to)
    }

    /// Where the moves that keep the margin lead, in a game played for points. In any other they are the winning moves.
    pub fn best_moves(&self, node: u32) -> impl Iterator<Item = u32> + '_ {
        self.judged(node).filter(|step| step.is_best).map(|step| step.to)
    }

    /// Each move from a node.
    #[inline]
    pub(crate) fn judged(&self, from: u32) -> impl Iterator<Item = Judged> + '_ {
        let graph = &self.graph;
        graph.successors(from).iter().zip(graph.gains(from)).map(move |(&to, gain)| {
            let scores = self.score(from).zip(self.score(to)).map(|(before, after)| Stakes::Scores {
                before,
                gain,
                after,
            });
            let stakes = scores
                .or_else(|| Some(Stakes::Payoffs { before: self.payoffs(from)?, after: self.payoffs(to)? }));
            Judged::new(to, graph.keeps_turn(from, to), self.outcome(to), stakes)
        })
    }

    /// Whether a move that keeps a win lies on a cycle and brings the end no nearer, so that making it again and again
    /// would not win. In an arena, whose arrows go on past the targets, every move is taken to lie on one.
    pub(crate) fn is_idle(&self, from: u32, step: &Judged) -> bool {
        let mover = self.graph.mover(from);
        let may_stall = !self.acyclic && step.is_best && self.graph.rules.header().endless != Some(mover);
        let is_on_cycle = || {
            let components = self.components.get_or_init(|| loopy::components(&self.graph));
            components[from as usize] == components[step.to as usize]
        };
        may_stall
            && self.depth(step.to) >= self.depth(from)
            && (self.graph.rules.header().has_owners || is_on_cycle())
    }

    /// The move from one node to another, if there is one. O(moves of the node).
    pub(crate) fn judge(&self, from: u32, to: u32) -> Option<Judged> {
        let index = self.graph.successors(from).iter().position(|&own| own == to)?;
        self.judged(from).nth(index)
    }

    /// The quickest win, the slowest loss, or a move that keeps a draw or the points: the first, if there are several.
    pub(crate) fn best_move(&self, node: u32) -> Option<Judged> {
        self.judged(node).find(|step| {
            step.keeps(self.outcome(node), self.score(node))
                && self.depth(step.to).map(|left| left + 1) == self.depth(node)
        })
    }

    /// The nodes of a line of best play, of at most `most` moves. A line that comes back to a node ends there.
    pub(crate) fn best_line(&self, from: u32, most: usize) -> Vec<u32> {
        let (mut line, mut seen) = (vec![from], std::collections::HashSet::new());
        while let Some(&last) = line.last().filter(|&&last| line.len() <= most && seen.insert(last)) {
            line.extend(self.best_move(last).map(|step| step.to));
        }
        line
    }

    /// All that is known of a node. It counts the winning moves, and so takes O(moves of the node).
    pub fn facts(&self, node: u32) -> Facts {
        Facts { winning_moves: self.winning_moves(node).count() as u32, ..self.facts_without_count(node) }
    }

    /// The same in O(1), for a reader that does not look at `winning_moves`.
    #[inline]
    pub(crate) fn facts_without_count(&self, node: u32) -> Facts {
        Facts {
            outcome: self.outcome(node),
            grundy: self.grundy(node),
            remoteness: self.remoteness(node),
            winning_moves: 0,
            at_start: node == 0,
            score: self.score(node),
            margin: None,
            payoffs: self.payoffs(node).cloned().map(Box::new),
            value: self.value(node),
        }
    }

    /// The table of single parts, in a game that splits or has several tokens.
    pub(crate) fn bag(&self) -> Option<&PartTable> {
        self.composite.as_ref()?.bag()
    }

    /// The node of one of the [`Cases`](super::Cases). A single part that never stands alone has none.
    pub(crate) fn node_of_case(&self, case: u32) -> Option<u32> {
        let Some(whole) = self.composite.as_ref().filter(|whole| whole.bag().is_some()) else {
            return Some(case);
        };
        self.graph.find(&whole.key(&whole.alone(case)).ok()?)
    }

    /// The keys to run a query on for this node: one for each part where the game splits or has several
    /// tokens (so none when no part is left), and else just one.
    pub(crate) fn query_keys(&self, node: u32) -> Vec<&Key> {
        let key = self.graph.key(node);
        let Some((composite, table)) = self.composite.as_ref().zip(self.bag()) else { return vec![key] };
        let parts = composite.parts(key);
        parts.ids[0].iter().map(|&part| table.graph.key(table.node(part, parts.second_player))).collect()
    }

    /// The facts of the part with this key by itself, where parts have their own.
    pub(crate) fn facts_of_part(&self, key: &Key) -> Option<Facts> {
        let (composite, node) = (self.composite.as_ref()?, self.bag()?.graph.find(key)?);
        // It takes less time than the whole graph did, so it needs no clock.
        let solve = || ByParts::new(composite, &Clock::new(Arc::new(Nothing), None).ok()?).ok()?;
        match self.by_parts.get_or_init(solve) {
            Some(by_parts) => Some(by_parts.facts_without_count(&composite.alone(node))),
            None => Some(self.appraised.get()?.by_values.facts_alone(0, node)),
        }
    }
}
