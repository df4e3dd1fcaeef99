//! The three conditions of an impartial combinatorial game, each with a witness where it fails.

use std::collections::HashSet;

use super::subject::Subject;
use crate::base::diag::Result;
use crate::base::limits::CYCLE_STEPS;
use crate::expr::{Keys, Machine};
use crate::game::{Key, Mover, Outcome, Rules, State};
use crate::solve::graph::{GameGraph, Reader};
use crate::solve::{Composite, PartTable};
use crate::spec::{Shares, Spec, Verdict, usage};

/// Most games whose players differ do so at once, so this many positions are tried before all of them.
const FIRST_TRIED: u32 = 256;

/// Each field is a witness against one condition. Nodes are those of the whole graph.
#[derive(Default)]
pub(crate) struct Conditions {
    pub bias: Option<Bias>,
    pub cycle: Option<Cycle>,
    /// A drawn ending if there is one, and else a position that is drawn by endless play.
    pub draw: Option<u32>,
    pub has_scores: bool,
}

/// A position that is not the same for both players.
pub(crate) struct Bias {
    pub state: State,
    pub brief: String,
    /// With none, it is the ending that differs.
    pub only: Option<OwnMove>,
}

impl Bias {
    fn at(graph: &GameGraph, node: u32, only: Option<OwnMove>) -> Bias {
        Bias { state: graph.state(node), brief: graph.brief(node), only }
    }
}

/// A move that one player has and the other lacks.
pub(crate) struct OwnMove {
    pub player: String,
    pub to: String,
}

pub(crate) struct Cycle {
    /// Each node once. The last has a move to the first.
    pub nodes: Vec<u32>,
    /// False if the search for a shorter one was cut off.
    pub is_shortest: bool,
}

impl Conditions {
    pub fn new(subject: &Subject<'_>) -> Result<Self> {
        let composite = subject.cases.solution.composite();
        let of_parts = composite.and_then(bias_of_parts);
        let solution = &subject.cases.solution;
        let Some(graph) = solution.graph() else {
            return Ok(Self { bias: of_parts, ..Self::default() });
        };
        let is_drawn = |node: &u32| solution.outcome(*node) == Outcome::Draw;
        let ending =
            graph.nodes().filter(is_drawn).find(|&node| graph.status[node as usize].ending.is_some());
        let drawn = || graph.nodes().find(is_drawn);
        Ok(Self {
            bias: if graph.rules.header().has_owners {
                graph.nodes().find_map(|node| bias_of_owner(graph, node))
            } else if composite.is_none() && tells_players_apart(&subject.model.spec) {
                bias(subject, graph)?
            } else {
                of_parts
            },
            has_scores: graph.rules.header().scores,
            cycle: if subject.is_acyclic() { None } else { shortest_cycle(graph) },
            draw: ending.or_else(drawn).filter(|_| graph.rules.header().has_outcomes()),
        })
    }

    pub fn holds(&self) -> bool {
        self.bias.is_none() && self.cycle.is_none() && self.draw.is_none() && !self.has_scores
    }
}

/// Rules that never ask whose turn it is are the same for both, and need no test.
fn tells_players_apart(spec: &Spec) -> bool {
    let names = usage::in_play(spec);
    spec.players.is_some()
        && (names.contains("turn")
            || names.contains("other")
            || spec.rules().iter().any(|rule| rule.by.is_some())
            || spec.scored_graph().is_some()
            || spec.awards().any(|award| !matches!(award.shares, Shares::Mover(_)))
            || spec.endings.iter().any(|ending| matches!(ending.result, Verdict::Player(_))))
}

/// Only its owner can move at a node.
fn bias_of_owner(graph: &GameGraph, node: u32) -> Option<Bias> {
    let to = graph.brief(*graph.successors(node).first()?);
    Some(Bias::at(graph, node, Some(OwnMove { player: graph.turn(node)?.to_owned(), to })))
}

/// Gives each position to the other player, whether or not play ever does, and compares the moves.
fn bias(subject: &Subject<'_>, graph: &GameGraph) -> Result<Option<Bias>> {
    let game = &subject.model.game;
    let program = game.other_turn()?;
    let tools = || (Machine::new(&program), game.mover(), graph.reader(), [(); 3].map(|()| Keys::default()));
    let compare =
        |(pass, mover, reader, keys): &mut (Machine<'_>, Box<dyn Mover + '_>, Reader<'_>, [Keys; 3]),
         node: u32| {
            keys.iter_mut().for_each(|keys| keys.truncate(0));
            let [twin, theirs, passed] = keys;
            // The rules need not make sense in a position that never comes up, and an error there shows nothing.
            pass.run(graph.key(node), &[], twin).ok()?;
            let status = mover.expand(twin.get(0), theirs).ok()?;
            if status.ending != graph.status[node as usize].ending {
                return Some(Bias::at(graph, node, None));
            }
            theirs.iter().try_for_each(|key| pass.run(key, &[], passed).map(drop)).ok()?;
            let mut theirs: Vec<&Key> = passed.iter().collect();
            let mut own: Vec<&Key> = reader.successors(node).ok()?.iter().map(|&to| graph.key(to)).collect();
            theirs.sort_unstable();
            own.sort_unstable();
            let lacking = |all: &[&Key], some: &[&Key], second: bool| {
                let key = all.iter().find(|key| some.binary_search(key).is_err())?;
                Some(OwnMove {
                    player: game.header().players.as_ref()?[usize::from(second)].clone(),
                    to: game.brief(key),
                })
            };
            let only = lacking(&own, &theirs, !status.second_player);
            Some(Bias::at(graph, node, Some(only.or_else(|| lacking(&theirs, &own, status.second_player))?)))
        };
    for count in [graph.nodes().end.min(FIRST_TRIED), graph.nodes().end] {
        let runs = subject.search.scan(count, tools, |tools, first: &mut Option<Bias>, node| {
            *first = first.take().or_else(|| compare(tools, node));
            Ok(())
        })?;
        if let Some(bias) = runs.into_iter().flatten().next() {
            return Ok(Some(bias));
        }
    }
    Ok(None)
}

/// The table of a game with players has each part with both turns.
fn bias_of_parts(composite: &Composite) -> Option<Bias> {
    let of_node = |table: &PartTable, node: u32| {
        let second_player = table.part(node) != node;
        let theirs: HashSet<&[u32]> = table.options(table.node(table.part(node), !second_player)).collect();
        let own = table.options(node).find(|option| !theirs.contains(option))?;
        let to = Vec::from_iter(own.iter().map(|&part| table.graph.brief(part)));
        let to = if to.is_empty() { "∅".to_owned() } else { to.join(" + ") };
        Some(Bias::at(&table.graph, node, Some(OwnMove { player: table.graph.turn(node)?.to_owned(), to })))
    };
    let mut partisan = composite.tables.iter().filter(|table| table.is_partisan);
    partisan.find_map(|table| table.graph.nodes().find_map(|node| of_node(table, node)))
}

/// A node that a search has come to.
struct Found {
    node: u32,
    /// The index of the one that it was found from.
    parent: usize,
    /// How many nodes are on the way to it.
    length: usize,
}

/// Searches breadth first from each node in turn, and then takes that node out of the graph, along with all
/// that nothing leads to any more. So a long ring is walked once, and not once for each of its nodes.
fn shortest_cycle(graph: &GameGraph) -> Option<Cycle> {
    if let Some(node) = graph.nodes().find(|node| graph.successors(*node).contains(node)) {
        return Some(Cycle { nodes: vec![node], is_shortest: true });
    }
    // A node is out of the graph when its count is 0.
    let mut entering = vec![0u32; graph.position_count()];
    graph.nodes().flat_map(|node| graph.successors(node)).for_each(|&to| entering[to as usize] += 1);
    let mut leaving: Vec<u32> = graph.nodes().filter(|&node| entering[node as usize] == 0).collect();
    let mut seen_from = vec![u32::MAX; graph.position_count()];
    let (mut best, mut steps): (Option<Vec<u32>>, usize) = (None, 0);
    for start in graph.nodes() {
        while let Some(node) = leaving.pop() {
            for &to in graph.successors(node) {
                leaving.extend((entering[to as usize] == 1).then_some(to));
                entering[to as usize] = entering[to as usize].saturating_sub(1);
            }
        }
        if entering[start as usize] == 0 {
            continue;
        }
        if best.as_ref().is_some_and(|best| best.len() == 2) {
            break;
        }
        if steps > CYCLE_STEPS {
            return Some(Cycle {
                nodes: best.unwrap_or_else(|| any_cycle(graph, &entering, start)),
                is_shortest: false,
            });
        }
        let mut found = vec![Found { node: start, parent: 0, length: 1 }];
        let mut at = 0;
        let bound = best.as_ref().map_or(usize::MAX, Vec::len);
        while let Some(&Found { node, length, .. }) = found.get(at).filter(|entry| entry.length < bound) {
            steps += graph.successors(node).len();
            if graph.successors(node).contains(&start) {
                let back = std::iter::successors(Some(at), |&at| (at > 0).then(|| found[at].parent));
                best = Some(back.map(|at| found[at].node).collect::<Vec<_>>().into_iter().rev().collect());
                break;
            }
            for &to in graph.successors(node).iter().filter(|&&to| entering[to as usize] > 0) {
                if std::mem::replace(&mut seen_from[to as usize], start) != start {
                    found.push(Found { node: to, parent: at, length: length + 1 });
                }
            }
            at += 1;
        }
        entering[start as usize] = 0;
        leaving.push(start);
    }
    best.map(|nodes| Cycle { nodes, is_shortest: true })
}

/// Each node that is left has a move to it from another that is left, so walking backwards must come round.
fn any_cycle(graph: &GameGraph, entering: &[u32], start: u32) -> Vec<u32> {
    let (mut walk, mut node) = (indexmap::IndexSet::new(), start);
    while walk.insert(node) {
        node = graph
            .predecessors(node)
            .iter()
            .copied()
            .find(|&from| entering[from as usize] > 0)
            .unwrap_or(node);
    }
    walk.iter().skip(walk.get_index_of(&node).unwrap_or(0)).rev().copied().collect()
}
