//! The tree of a game with payoffs, as a course on game theory draws it: whole, or subgame by subgame.

use super::coloring::Key;
use super::unfolded::{self, Stage, Unfolded};
use super::{captions, graphs};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::DRAWN_NUMBER_CHARACTERS;
use crate::base::words::Phrase;
use crate::compile::Model;
use crate::figure::diagram::{Body, Diagram, Direction, Network, Node, Sample, Steps, Textbook};
use crate::figure::settings::{Settings, View};
use crate::figure::text::Rich;
use crate::figure::theme::{Look, Shape, Theme, Weight};
use crate::game::{Payoffs, Quantity};
use crate::phrase;
use crate::solve::Solved;

/// With more subgames than this, a step solves all those of one height.
const SINGLE_STEPS: usize = 8;
/// The fewest choices between stopping and going on that are drawn as a comb.
const SHORTEST_COMB: usize = 3;

struct Tree<'a> {
    unfolded: Unfolded,
    /// With nothing decided.
    blank: Network,
    solved: &'a Solved,
}

pub fn diagram(
    model: Option<&Model>,
    solved: &Solved,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    let (unfolded, colorist) = Unfolded::new(model, solved, settings, warnings)?;
    let header = solved.graph.rules.header();
    let tree = Tree::new(unfolded, solved, settings, &colorist.theme)?;
    let body = match settings.view {
        View::Steps => Body::Steps(tree.steps(settings)?),
        _ if colorist.is_solved() => Body::Network(tree.finished()),
        _ => Body::Network(tree.blank.clone()),
    };
    let answer = colorist.is_solved().then(|| captions::best_play(solved));
    let has_ties = (0..tree.blank.nodes.len())
        .any(|node| solved.judged(tree.unfolded.position(node)).any(|step| step.is_other_equilibrium()));
    let note =
        [captions::pairs(header), answer.clone().unwrap_or_else(|| phrase!("What does each player choose?"))];
    let ties = (has_ties && colorist.is_solved())
        .then(|| phrase!("Of equally good moves the first is taken, so there are other equilibria."));
    let notes = Phrase::paragraph(note).into_iter().chain(ties).collect();
    let chance = Look { shape: Shape::Circle, ..colorist.theme.draw };
    let chance = header
        .has_chance()
        .then(|| Key { sample: Sample::Node(chance), text: phrase!("chance gives the mean") });
    let lines = [(Weight::Heavy, phrase!("path of play")), (Weight::Bold, phrase!("best move"))];
    let keys = chance.into_iter().chain(unfolded::keys(&body, lines)).collect();
    colorist.diagram(body, keys, notes, [captions::size(&tree.blank)].into_iter().chain(answer).collect())
}

impl<'a> Tree<'a> {
    fn new(unfolded: Unfolded, solved: &'a Solved, settings: &Settings, theme: &Theme) -> Result<Self> {
        let mut tree = Tree { blank: unfolded.network.clone(), unfolded, solved };
        for node in 0..tree.blank.nodes.len() {
            tree.blank.nodes[node] = tree.node(node, settings, theme)?;
        }
        tree.blank.edges.iter_mut().for_each(|edge| edge.weight = Weight::Plain);
        tree.blank.textbook = Some(Textbook::Rows { names: Vec::new() });
        let may_be_comb = settings.direction != Direction::Down
            && settings.collapse.is_none()
            && !solved.graph.rules.header().has_chance();
        if let Some(spine) = tree.spine().filter(|_| may_be_comb) {
            tree.blank.nodes.iter_mut().for_each(|node| node.rank = Some(1));
            spine.into_iter().for_each(|node| tree.blank.nodes[node].rank = Some(0));
            tree.blank.textbook = Some(Textbook::Comb);
        }
        Ok(tree)
    }

    fn payoffs(&self, node: usize) -> &'a Payoffs {
        self.solved.payoffs(self.unfolded.position(node)).expect("the game has payoffs")
    }

    /// It has its player in it, or at a leaf its payoffs, and beside it any name that the author gave.
    fn node(&self, index: usize, settings: &Settings, theme: &Theme) -> Result<Node> {
        let (graph, position) = (&self.solved.graph, self.unfolded.position(index));
        let mut node = Node { start: false, is_told: false, ..self.blank.nodes[index].clone() };
        let (owner, payoffs) =
            (self.unfolded.owners[index], self.payoffs(index).brief(DRAWN_NUMBER_CHARACTERS));
        let way_in = index.checked_sub(1).map(|edge| self.blank.edges[edge].label.plain());
        let is_named = graph.drawn(position).is_some_and(|own| !own.is_lettered) && {
            let name = node.label.plain();
            name != payoffs
                && !way_in.is_some_and(|label| label == name || label.starts_with(&format!("{name} ")))
        };
        node.caption =
            if is_named || settings.label.is_some() { node.label.clone() } else { Rich::default() };
        let has_picture = !node.pictures.is_empty();
        let shows_payoffs = settings.view == View::Steps || settings.show.contains(&Quantity::Payoffs);
        node.values = Rich::default();
        let text = if self.unfolded.children[index].is_empty() {
            node.look = Look { shape: Shape::Bare, fill: theme.paper, ..theme.unsolved };
            if node.cut && settings.is_bare { "?".into() } else { payoffs.into() }
        } else if self.unfolded.is_chance(index) && !has_picture {
            node.look = Look { shape: Shape::Circle, ..theme.draw };
            node.values = payoffs.into();
            Rich::default()
        } else {
            node.look = Look {
                shape: Shape::of_owner(owner, graph.rules.header().has_chance()),
                ..theme.of_owner(owner)
            };
            node.values = if shows_payoffs { payoffs.into() } else { Rich::default() };
            settings.text("math", graph.turn(position).unwrap_or_default())?
        };
        (node.label, node.note) = if has_picture { (node.label, text) } else { (text, Rich::default()) };
        Ok(node)
    }

    /// The nodes of the one long play, if each choice is between going on with it and stopping at a leaf.
    fn spine(&self) -> Option<Vec<usize>> {
        let children = &self.unfolded.children;
        let (mut spine, mut side) = (vec![0], 1);
        while let Some(both @ [_, ..]) = spine.last().map(|&node| &children[node][..]) {
            side = match Vec::from_iter(both.iter().map(|&child| children[child].is_empty()))[..] {
                [true, true] => side,
                [true, false] => 1,
                [false, true] => 0,
                _ => return None,
            };
            spine.push(both[side]);
        }
        (spine.len() > SHORTEST_COMB).then_some(spine)
    }

    /// The tree with these nodes solved.
    fn knowing(&self, decided: impl IntoIterator<Item = usize>) -> Network {
        let mut network = self.blank.clone();
        for node in decided {
            network.nodes[node].is_told = true;
            for &child in self.unfolded.children[node].iter().filter(|_| !self.unfolded.is_chance(node)) {
                let is_chosen = self.unfolded.choices[node] == Some(child);
                network.edges[child - 1].weight = if is_chosen { Weight::Bold } else { Weight::Light };
            }
        }
        network
    }

    fn finished(&self) -> Network {
        let mut network = self.knowing(0..self.blank.nodes.len());
        let played = self.unfolded.played(&self.unfolded.choices);
        played.into_iter().for_each(|node| network.edges[node - 1].weight = Weight::Heavy);
        network
    }

    fn steps(&self, settings: &Settings) -> Result<Steps> {
        let heights = self.unfolded.heights();
        let mut order = Vec::from_iter((0..heights.len()).filter(|&node| node == 0 || heights[node] > 0));
        order.sort_by_key(|&node| heights[node]);
        let batches =
            Vec::from_iter(order.chunk_by(|&a, &b| order.len() > SINGLE_STEPS && heights[a] == heights[b]));
        graphs::check_frames(batches.len(), &self.blank, settings)?;
        let mut done = 0;
        let stage = |batch: &[usize]| {
            done += batch.len();
            let network = if done == order.len() {
                self.finished()
            } else {
                self.knowing(order[..done].iter().copied())
            };
            let sentence = match *batch {
                [node] => self.decision(node),
                _ => captions::induction(&self.payoffs(0).scoring),
            };
            Stage { sentences: vec![sentence], network, decided: batch.to_vec() }
        };
        Ok(unfolded::steps(batches.into_iter().map(stage), self.blank.clone(), settings))
    }

    /// What is chosen at a node, and why.
    fn decision(&self, node: usize) -> Phrase {
        let own = self.payoffs(node);
        let Some(chosen) = self.unfolded.choices[node] else {
            return phrase!(
                "Chance gives {payoffs} on average.",
                payoffs = own.brief(DRAWN_NUMBER_CHARACTERS)
            );
        };
        let others = self.unfolded.children[node].iter().filter(|&&child| child != chosen);
        let rival = others.map(|&child| own.aim_at(self.payoffs(child))).max();
        let (player, amount) = (own.player(), own.aim().brief(DRAWN_NUMBER_CHARACTERS));
        let name = Some(self.blank.edges[chosen - 1].label.plain()).filter(|name| !name.is_empty());
        let choice = name.unwrap_or_else(|| own.brief(DRAWN_NUMBER_CHARACTERS));
        match rival.map(|rival| rival.brief(DRAWN_NUMBER_CHARACTERS)) {
            Some(rival) => phrase!(
                "{player} chooses {choice}, for {amount} against {rival}.",
                player,
                choice,
                amount,
                rival
            ),
            None => phrase!("{player} has only one move.", player),
        }
    }
}
