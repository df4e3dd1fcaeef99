//! The tree of all plays of a game for points or payoffs, from which the textbook's trees are made.

use super::coloring::{Colorist, Key};
use super::content::Queries;
use super::select::Selection;
use super::{graphs, points};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::{Phrase, width};
use crate::compile::Model;
use crate::figure::diagram::{Body, Direction, Frame, Network, Sample, Steps};
use crate::figure::settings::{Settings, View};
use crate::figure::theme::Weight;
use crate::phrase;
use crate::solve::Solved;
use crate::spec::Owner;

/// Node 0 is the root, each node comes after its parent, and edge `v - 1` is the one into node `v`.
pub struct Unfolded {
    pub selection: Selection,
    /// As any view would draw it.
    pub network: Network,
    pub children: Vec<Vec<usize>>,
    /// Who moves at each node, in a game that has players.
    pub owners: Vec<Option<Owner>>,
    /// The child that best play goes to from each.
    pub choices: Vec<Option<usize>>,
    /// What the note of each node is, if it has the points so far.
    pub points_note: Option<Phrase>,
}

impl Unfolded {
    pub fn new<'a>(
        model: Option<&'a Model>,
        solved: &'a Solved,
        settings: &'a Settings,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(Self, Colorist<'a>)> {
        let queries = Queries::new(model, settings)?;
        let selection = graphs::select(View::Tree, model, solved, settings, &queries)?;
        let positions = Vec::from_iter(selection.nodes.iter().map(|node| node.position));
        let facts = positions.iter().map(|&position| solved.facts_without_count(position));
        let mut colorist = Colorist::new(settings, solved.graph.rules.header(), model, facts, warnings)?;
        let mut network = graphs::network(solved, &selection, settings, &queries, &mut colorist)?;
        let points_note = points::add(&mut network, &selection, solved, settings);
        graphs::rank_by_depth(&mut network);
        network.direction = Direction::Down;
        let mut children = vec![Vec::new(); positions.len()];
        selection.arrows.iter().for_each(|arrow| children[arrow.from].push(arrow.to));
        let choice = |(own, &position): (&Vec<usize>, &u32)| {
            let best = solved.best_move(position)?.to;
            own.iter().copied().find(|&child| positions[child] == best)
        };
        let choices = children.iter().zip(&positions).map(choice).collect();
        let owners = positions.iter().map(|&position| solved.graph.owner(position)).collect();
        colorist.tell_nothing();
        Ok((Self { selection, network, children, owners, choices, points_note }, colorist))
    }

    pub fn position(&self, node: usize) -> u32 {
        self.selection.nodes[node].position
    }

    pub fn is_chance(&self, node: usize) -> bool {
        self.owners[node] == Some(Owner::Chance)
    }

    /// Each child that a player chooses in best play, whatever chance does.
    pub fn played(&self, choices: &[Option<usize>]) -> Vec<usize> {
        let (mut waiting, mut played) = (vec![0], Vec::new());
        while let Some(node) = waiting.pop() {
            played.extend(choices[node]);
            waiting.extend(if self.is_chance(node) {
                &self.children[node]
            } else {
                choices[node].as_slice()
            });
        }
        played
    }

    /// The most moves from each node to a leaf.
    pub fn heights(&self) -> Vec<usize> {
        let mut heights = vec![0; self.children.len()];
        for (node, children) in self.children.iter().enumerate().rev() {
            heights[node] = children.iter().map(|&child| heights[child] + 1).max().unwrap_or(0);
        }
        heights
    }
}

/// One frame, before it is drawn.
pub struct Stage {
    pub sentences: Vec<Phrase>,
    pub network: Network,
    pub decided: Vec<usize>,
}

/// The frames, over a `blank` tree that gets room for the longest value that each node has in any.
pub fn steps(stages: impl IntoIterator<Item = Stage>, mut blank: Network, settings: &Settings) -> Steps {
    let mut frames = Vec::new();
    for Stage { sentences, mut network, decided } in stages {
        decided.iter().for_each(|&node| network.nodes[node].highlight = true);
        for (node, own) in blank.nodes.iter_mut().zip(&network.nodes) {
            if own.values.plain().len() > node.values.plain().len() {
                node.values = own.values.clone();
            }
            if width(&own.aside.plain()) > width(&node.aside.plain()) {
                node.aside = own.aside.clone();
            }
        }
        let caption = Phrase::paragraph(sentences).map(|caption| settings.say(&caption).into());
        frames.push(Frame { caption: caption.unwrap_or_default(), decided, network: Some(network) });
    }
    Steps { network: blank, frames, alone: None, table: None }
}

/// The keys for those of these `lines` that a tree has, and for its marks.
pub fn keys(body: &Body, lines: [(Weight, Phrase); 2]) -> impl Iterator<Item = Key> {
    let network = match body {
        Body::Steps(steps) => Some(steps.at_end()),
        Body::Network(network) => Some(network),
        _ => None,
    };
    let has = |weight| network.is_some_and(|network| network.edges.iter().any(|edge| edge.weight == weight));
    let decided = (matches!(body, Body::Steps(_)), Sample::Highlight, phrase!("decided in this step"));
    let keys =
        lines.map(|(weight, text)| (has(weight), Sample::Line(weight), text)).into_iter().chain([decided]);
    let keys = keys.filter(|(is_drawn, ..)| *is_drawn).map(|(_, sample, text)| Key { sample, text });
    keys.chain(network.into_iter().flat_map(graphs::keys_of_marks))
}
