//! A graph as its file gives it.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use crate::base::clock::check_memory;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::{GRAPH_EDGES, HEAP_WORDS};
use crate::base::world::World;
use crate::expr::{Expr, Relation, Value};
use crate::phrase;
use crate::spec::players::Owner;
use crate::values::Fraction;

/// The words that the rules need for a node and for an edge, beside one for each character of a name.
const NODE_WORDS: usize = 5;
const EDGE_WORDS: usize = 2;

/// The bytes that a graph takes until it is solved, as fitted to the peak memory of large files of each kind: for a node,
/// an edge, each of those words, a label, each of its characters, and a score.
pub(super) const NODE_BYTES: usize = 700;
const EDGE_BYTES: usize = 250;
const WORD_BYTES: usize = 24;
const LABEL_BYTES: usize = 300;
const CHARACTER_BYTES: usize = 32;
const SCORE_BYTES: usize = 500;
/// Payoffs stay in their nodes, where a score is also copied into the rules.
const PAYOFFS_BYTES: usize = 150;
/// The least that an edge takes, with its words.
const LEAST_EDGE_BYTES: usize = EDGE_BYTES + (EDGE_WORDS + 1) * WORD_BYTES;

/// The most nodes of a tree that is drawn in place of a graph.
const SMALL_TREE: usize = 40;

/// The nodes in the order that they were first named, never none.
#[derive(Debug, Default)]
pub struct DrawnGraph {
    pub nodes: IndexMap<String, DrawnNode>,
    /// The node that the file itself marks as the start.
    pub start: Option<usize>,
    /// Where it marks another.
    pub second_start: Option<Span>,
    /// Whether it is one of our own figures, whose marks are those of a solved game.
    pub is_ours: bool,
    /// Whether it is one of those that show who moves by shape, which is not read.
    pub shows_owners: bool,
    /// What gave each leaf a score or payoffs, if anything did.
    pub scored_at: Option<Span>,
    /// Whether those are payoffs, of which each player wants their own greatest.
    pub has_payoffs: bool,
    /// What says who moves at each node, if the players do not take turns.
    pub owned_at: Option<Span>,
    /// The player who wins endless play.
    pub endless: Option<usize>,
    pub heading: Option<Heading>,
    /// Each node whose name is not in Unicode's composed form, under that form.
    composed: HashMap<String, usize>,
    edge_count: usize,
    /// The fewest words that the rules of this graph will need for their constants.
    words: usize,
}

/// What an `.efg` file says beside its tree.
#[derive(Debug)]
pub struct Heading {
    pub title: String,
    pub comment: String,
    pub players: [String; 2],
    pub players_span: Span,
}

#[derive(Debug)]
pub struct DrawnNode {
    pub span: Span,
    /// What DOT shows, where that is not the name.
    pub label: Option<String>,
    /// What stands beside it, and may be a result: DOT's `xlabel`, or a cell in the row of a move to it.
    pub annotation: Option<Box<str>>,
    /// DOT's `class`, where it says the outcome.
    pub class: Option<String>,
    pub paint: Option<Box<Paint>>,
    /// At a leaf, each player's payoff; or its score, and 0.
    pub points: Option<Box<[Fraction; 2]>>,
    pub owner: Option<Owner>,
    /// The player who has won on getting here.
    pub target_of: Option<u8>,
    /// Whether its name is only the letters that we gave it.
    pub is_lettered: bool,
    pub edges: Vec<DrawnEdge>,
}

impl DrawnNode {
    pub fn is_chance(&self) -> bool {
        self.owner == Some(Owner::Chance)
    }
}

/// A node's colours, as DOT names them.
#[derive(Debug, Default, PartialEq)]
pub struct Paint {
    pub fill: Option<Arc<str>>,
    pub line: Option<Arc<str>>,
    pub text: Option<Arc<str>>,
}

#[derive(Debug)]
pub struct DrawnEdge {
    /// The index of a node.
    pub to: usize,
    pub span: Span,
    pub label: Option<String>,
    /// Its probability, if it is a move of chance.
    pub odds: Option<Box<Fraction>>,
}

impl DrawnGraph {
    /// The node of this name, however its accents are typed.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.nodes.get_index_of(name).or_else(|| {
            let name = (!name.is_ascii()).then(|| String::from_iter(name.nfc()))?;
            self.composed.get(&name).copied().or_else(|| self.nodes.get_index_of(&name))
        })
    }

    pub fn name(&self, node: usize) -> &str {
        self.nodes.get_index(node).expect("it is a node").0
    }

    /// What a figure calls the node.
    pub fn shown(&self, node: usize) -> &str {
        self.nodes[node].label.as_deref().unwrap_or(self.name(node))
    }

    /// About the most memory that solving it takes.
    pub fn bytes(&self) -> usize {
        let of_label = |label: &Option<String>| {
            label.as_ref().map_or(0, |label| LABEL_BYTES + label.len() * CHARACTER_BYTES)
        };
        let of_points = if self.has_payoffs { PAYOFFS_BYTES } else { SCORE_BYTES };
        let of_node = |node: &DrawnNode| {
            let edges: usize = node.edges.iter().map(|edge| EDGE_BYTES + of_label(&edge.label)).sum();
            NODE_BYTES + of_label(&node.label) + node.points.as_ref().map_or(0, |_| of_points) + edges
        };
        self.words * WORD_BYTES + self.nodes.values().map(of_node).sum::<usize>()
    }

    /// Whether the players' moves have labels. Those of chance always have.
    pub fn has_edge_labels(&self) -> bool {
        self.nodes
            .values()
            .flat_map(|node| &node.edges)
            .any(|edge| edge.label.is_some() && edge.odds.is_none())
    }

    pub fn has_chance(&self) -> bool {
        self.owned_at.is_some() && self.nodes.values().any(DrawnNode::is_chance)
    }

    /// The condition that `node` is one of those that pass a test, if any does.
    pub fn among(&self, test: impl Fn(usize) -> bool, span: &Span) -> Option<Expr> {
        // A map, as that is quicker to look in than a list.
        let entry = |node: usize| (Value::text(self.name(node)), Value::Bool(true));
        let names: Arc<[_]> = (0..self.nodes.len()).filter(|&node| test(node)).map(entry).collect();
        let names = Some(names).filter(|names| !names.is_empty())?;
        Some(Expr::name("node", span).compared(Relation::In, Expr::literal(Value::Map(names), span)))
    }

    /// Whether no node has two ways into it, and so none is drawn twice in a game tree.
    pub fn is_forest(&self) -> bool {
        let mut is_entered = vec![false; self.nodes.len()];
        let mut edges = self.nodes.values().flat_map(|node| &node.edges);
        edges.all(|edge| !std::mem::replace(&mut is_entered[edge.to], true))
    }

    /// Whether the tree of all plays from a node is small enough to draw in place of the graph.
    pub fn unfolds_small(&self, root: usize) -> bool {
        let mut waiting = vec![root];
        let mut visits = std::iter::from_fn(|| {
            let node = waiting.pop()?;
            waiting.extend(self.nodes[node].edges.iter().map(|edge| edge.to));
            Some(())
        });
        visits.nth(SMALL_TREE).is_none()
    }

    /// The fewest moves from one node to another, if it leads there.
    pub fn distance(&self, from: usize, to: usize) -> Option<usize> {
        let mut distances = vec![None; self.nodes.len()];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((node, distance)) = queue.pop_front() {
            if distances[node].is_none() {
                distances[node] = Some(distance);
                queue.extend(self.nodes[node].edges.iter().map(|edge| (edge.to, distance + 1)));
            }
        }
        distances[to]
    }

    /// Marks all that these nodes lead to, but not through nodes that are marked already. Gives how many it marked.
    pub fn reach(&self, from: &[usize], reached: &mut [bool]) -> usize {
        let mut waiting = from.to_vec();
        let mut count = 0;
        while let Some(node) = waiting.pop() {
            if !std::mem::replace(&mut reached[node], true) {
                waiting.extend(self.nodes[node].edges.iter().map(|edge| edge.to));
                count += 1;
            }
        }
        count
    }

    /// The node of this name, which is added if it is new.
    pub(super) fn node(&mut self, name: &str, span: &Span) -> usize {
        self.find(name).unwrap_or_else(|| {
            if !unicode_normalization::is_nfc(name) {
                self.composed.insert(name.nfc().collect(), self.nodes.len());
            }
            self.add_node(name.to_owned(), span)
        })
    }

    /// Adds a node whose name is new, to the byte.
    pub(super) fn add_node(&mut self, name: String, span: &Span) -> usize {
        self.words += NODE_WORDS + name.chars().count();
        let node = DrawnNode {
            span: span.clone(),
            label: None,
            annotation: None,
            class: None,
            paint: None,
            points: None,
            owner: None,
            target_of: None,
            is_lettered: false,
            edges: Vec::new(),
        };
        self.nodes.insert_full(name, node).0
    }

    pub(super) fn annotate(&mut self, node: usize, annotation: Option<Box<str>>) {
        let own = &mut self.nodes[node].annotation;
        *own = own.take().or(annotation);
    }

    pub(super) fn edge(&mut self, from: usize, to: usize, span: &Span, label: Option<String>) -> Result<()> {
        self.edge_count += 1;
        check_edge_count(self.edge_count, span)?;
        self.words += EDGE_WORDS + self.nodes.get_index(to).map_or(0, |(name, _)| name.chars().count());
        if self.words > HEAP_WORDS {
            let error = Diagnostic::limit(phrase!(
                "the graph's names and edges take more than {most} MiB",
                most = HEAP_WORDS >> 17
            ));
            return Err(error
                .at(span)
                .hint(phrase!("use shorter names, or write rules that make the moves")));
        }
        let edges = &mut self.nodes[from].edges;
        // Most nodes have an edge or two, and a vector would start with room for four.
        edges.reserve_exact(usize::from(edges.is_empty()));
        edges.push(DrawnEdge { to, span: span.clone(), label, odds: None });
        Ok(())
    }
}

/// For a reader to ask before it keeps this many edges. `span` is where the count has come to this.
pub(super) fn check_room(world: &dyn World, edges: usize, span: &Span) -> Result<()> {
    check_edge_count(edges, span)?;
    check_memory(world, edges * LEAST_EDGE_BYTES, span)
}

fn check_edge_count(count: usize, span: &Span) -> Result<()> {
    if count <= GRAPH_EDGES {
        return Ok(());
    }
    let error = Diagnostic::limit(phrase!("the graph has more than {most} edges", most = GRAPH_EDGES));
    Err(error.at(span).hint(phrase!("write rules that make the moves, in place of listing them")))
}
