//! The tree of a game played for points, as a course on search draws it: whole, pruned, or step by step.

use super::advice::too_large;
use super::alpha_beta::{Branch, Cutoff, Knowledge, Search, Step};
use super::coloring::{Colorist, Key};
use super::content::Queries;
use super::graphs;
use super::select::Selection;
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Phrase;
use crate::compile::Model;
use crate::figure::diagram::{Body, Diagram, Direction, Frame, Network, Sample, Steps, Textbook};
use crate::figure::settings::{Coloring, Settings, View};
use crate::figure::text::Rich;
use crate::figure::theme::{Look, Pointing, Shape, Theme, Weight};
use crate::phrase;
use crate::solve::Solved;

/// What the players are called where the game does not name them.
const UNNAMED: [&str; 2] = ["MAX", "MIN"];

/// Whether the figure is of steps, and they are those of a minimax tree.
pub fn steps_through_tree(model: Option<&Model>, settings: &Settings) -> bool {
    settings.view == View::Steps && (settings.prunes || model.is_some_and(|model| model.spec.is_game_tree()))
}

/// The tree with no value known, and all that decides how to fill it in.
struct Tree {
    blank: Network,
    branches: Vec<Branch>,
    /// The nodes as they are once solved, for their outcomes.
    solved: Network,
    theme: Theme,
}

pub fn diagram(
    model: Option<&Model>,
    solved: &Solved,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    let selection = Selection::tree(solved, settings.depth).ok_or_else(|| too_large(model, settings))?;
    let header = solved.graph.rules.header();
    let facts = selection.nodes.iter().map(|node| solved.facts_without_count(node.position));
    let mut colorist = Colorist::new(settings, header, model, facts, warnings)?;
    let mut network = graphs::network(solved, &selection, settings, &mut colorist)?;
    Queries::new(model, settings)?.fill(&mut network.nodes, &network.edges, solved)?;
    graphs::rank_by_depth(&mut network);
    let players = header.players.clone().unwrap_or(UNNAMED.map(str::to_owned));
    let maximiser = model.map_or(0, |model| model.spec.maximiser());
    let players = [maximiser, 1 - maximiser].map(|player| players[player].clone());
    let names = [settings.text("math", &players[0])?, settings.text("math", &players[1])?];
    let tree = Tree::new(
        network,
        branches(solved, &selection, maximiser == 0),
        &names,
        settings.label.is_some(),
        colorist.theme,
    );

    let [first, second] = &players;
    let value = tree.branches[0].value;
    let mut notes = vec![match settings.color {
        Coloring::None => {
            phrase!("The leaves have the margins of {first}. What is the value of each node?", first)
        }
        _ => phrase!("Each number is the margin that {first} ends with.", first),
    }];
    let has_gains = tree.blank.edges.iter().any(|edge| !edge.label.is_empty())
        && model.is_none_or(|model| model.spec.scored_graph().is_none());
    notes.extend(
        (has_gains && graphs::shows_gains(solved, &selection, settings))
            .then(|| phrase!("A signed number on a move is what it scores.")),
    );
    let body = match settings.view {
        View::Steps => Body::Steps(tree.steps(&players, settings)?),
        _ if settings.color == Coloring::None => Body::Network(tree.unsolved(settings.prunes)),
        _ => Body::Network(tree.finished(settings.prunes)),
    };
    let mut keys = vec![
        Key {
            sample: Sample::Node(tree.look(true, false)),
            text: phrase!("{first} takes the greatest", first),
        },
        Key {
            sample: Sample::Node(tree.look(false, false)),
            text: phrase!("{second} takes the least", second),
        },
    ];
    keys.extend(other_keys(&body));
    let (positions, moves) = (tree.blank.nodes.len(), tree.blank.edges.len());
    let mut summary =
        vec![phrase!("{positions} position{s} and {moves} move{s}", positions, moves).sentence()];
    summary.extend(colorist.is_solved().then(|| phrase!("The value is {value}.", value)));
    colorist.tell_nothing();
    colorist.diagram(body, keys, notes, summary)
}

fn other_keys(body: &Body) -> impl Iterator<Item = Key> {
    let network = match body {
        Body::Steps(steps) => Some(steps.at_end()),
        Body::Network(network) => Some(network),
        _ => None,
    };
    let has = |weight| network.is_some_and(|network| network.edges.iter().any(|edge| edge.weight == weight));
    let keys = [
        (has(Weight::Bold), Sample::Line(Weight::Bold), phrase!("best play")),
        (has(Weight::Faint), Sample::Line(Weight::Faint), phrase!("cut by alpha-beta")),
        (matches!(body, Body::Steps(_)), Sample::Highlight, phrase!("decided in this step")),
        (body.nodes().iter().any(|node| node.cut), Sample::Cut, phrase!("more moves, not drawn")),
    ];
    keys.into_iter().filter(|(is_drawn, ..)| *is_drawn).map(|(_, sample, text)| Key { sample, text })
}

/// A node's value is the maximiser's margin at the end: what was scored on the way there, and all that follows.
fn branches(solved: &Solved, selection: &Selection, max_starts: bool) -> Vec<Branch> {
    let for_max = |is_max: bool, margin: i64| if is_max { i128::from(margin) } else { -i128::from(margin) };
    let margin = |position: u32| solved.score(position).unwrap_or_default().margin();
    let root = Branch { children: Vec::new(), is_max: max_starts, value: for_max(max_starts, margin(0)) };
    let mut branches = vec![root];
    for arrows in selection.arrows.chunk_by(|a, b| a.from == b.from) {
        let from = selection.nodes[arrows[0].from].position;
        let Branch { is_max, value, .. } = branches[arrows[0].from];
        let so_far = value - for_max(is_max, margin(from));
        for (arrow, step) in arrows.iter().zip(solved.judged(from)) {
            branches[arrow.from].children.push(arrow.to);
            branches.push(Branch {
                children: Vec::new(),
                is_max: is_max == solved.graph.keeps_turn(from, step.to),
                value: so_far + for_max(is_max, step.total.unwrap_or_default().margin()),
            });
        }
    }
    branches
}

impl Tree {
    fn new(
        solved: Network,
        branches: Vec<Branch>,
        names: &[Rich; 2],
        has_labels: bool,
        theme: Theme,
    ) -> Tree {
        let mut tree = Tree { blank: solved.clone(), branches, solved, theme };
        let has_pictures = tree.blank.nodes.iter().any(|node| !node.pictures.is_empty());
        let mut rows: Vec<Option<Rich>> = Vec::new();
        for (index, branch) in tree.branches.iter().enumerate() {
            let look = tree.look(branch.is_max, has_pictures);
            let node = &mut tree.blank.nodes[index];
            let number = Rich::from(branch.value.to_string());
            let name =
                if has_pictures { std::mem::take(&mut node.note) } else { std::mem::take(&mut node.label) };
            let is_telling =
                (has_labels || !has_pictures) && name.plain().replace('−', "-").parse() != Ok(branch.value);
            node.caption = if is_telling || !(has_pictures || branch.children.is_empty()) {
                name
            } else {
                Rich::default()
            };
            (node.note, node.values) = Default::default();
            node.outcome = None;
            node.start = false;
            if branch.children.is_empty() {
                node.look = Look { shape: Shape::Cell, stroke: theme.ink, ..theme.unsolved };
                *(if has_pictures { &mut node.note } else { &mut node.label }) = number;
                continue;
            }
            node.look = look;
            // A row in which both players move has no name.
            let own = &names[usize::from(!branch.is_max)];
            match rows.get_mut(node.rank.unwrap_or(0) as usize) {
                Some(row) => *row = row.take().filter(|name| name.plain() == own.plain()),
                None => rows.push(Some(own.clone())),
            }
        }
        tree.blank.edges.iter_mut().for_each(|edge| edge.weight = Weight::Plain);
        tree.blank.direction = Direction::Down;
        tree.blank.textbook =
            Some(Textbook::Minimax { rows: rows.into_iter().map(Option::unwrap_or_default).collect() });
        tree
    }

    fn look(&self, is_max: bool, has_pictures: bool) -> Look {
        let (look, pointing) =
            if is_max { (self.theme.win, Pointing::Up) } else { (self.theme.lose, Pointing::Down) };
        Look { shape: if has_pictures { Shape::Gabled(pointing) } else { Shape::Triangle(pointing) }, ..look }
    }

    /// The tree with this much known of each node.
    fn knowing(&self, knowledge: &[Knowledge]) -> Network {
        let mut network = self.blank.clone();
        for (index, node) in network.nodes.iter_mut().enumerate() {
            match knowledge[index] {
                Knowledge::Nothing => {}
                Knowledge::Pruned => {
                    node.is_pruned = true;
                    node.look = node.look.pale(&self.theme);
                }
                known => {
                    node.outcome = self.solved.nodes[index].outcome;
                    node.values = if self.branches[index].children.is_empty() {
                        Rich::default()
                    } else {
                        written(known).into()
                    };
                }
            }
        }
        for edge in network.edges.iter_mut().filter(|edge| knowledge[edge.to] == Knowledge::Pruned) {
            edge.weight = Weight::Faint;
        }
        network
    }

    fn finished(&self, prunes: bool) -> Network {
        let mut search = Search::new(&self.branches);
        let knowledge = match prunes {
            true => {
                search.by_ref().for_each(drop);
                search.knowledge
            }
            false => self.branches.iter().map(|branch| Knowledge::Exactly(branch.value)).collect(),
        };
        let mut network = self.knowing(&knowledge);
        self.darken_best_line(&mut network);
        network
    }

    /// It keeps the room for the values, and so has the layout of its answer.
    fn unsolved(&self, prunes: bool) -> Network {
        let mut network = self.blank.clone();
        network
            .nodes
            .iter_mut()
            .zip(self.finished(prunes).nodes)
            .for_each(|(node, told)| node.values = told.values);
        network
    }

    /// Of equal moves it takes the first, which alpha-beta never cuts.
    fn darken_best_line(&self, network: &mut Network) {
        let next = |&node: &usize| {
            let Branch { children, value, .. } = &self.branches[node];
            children.iter().copied().find(|&child| self.branches[child].value == *value)
        };
        // Edge `v - 1` is the one into node `v`.
        std::iter::successors(Some(0), next)
            .skip(1)
            .for_each(|node| network.edges[node - 1].weight = Weight::Bold);
    }

    fn steps(&self, players: &[String; 2], settings: &Settings) -> Result<Steps> {
        let count = if settings.prunes { Search::new(&self.branches).count() } else { self.heights()[0] };
        graphs::check_frames(count, &self.blank, settings)?;
        let stages = if settings.prunes { self.leaf_by_leaf() } else { self.row_by_row(players) };
        let mut largest = self.blank.clone();
        let mut frames = Vec::new();
        for (index, Stage { mut sentences, knowledge, decided }) in stages.into_iter().enumerate() {
            let mut network = self.knowing(&knowledge);
            decided.iter().for_each(|&node| network.nodes[node].highlight = true);
            if index + 1 >= count {
                self.darken_best_line(&mut network);
                sentences.push(phrase!("The value is {value}.", value = self.branches[0].value));
            }
            for (node, own) in largest.nodes.iter_mut().zip(&network.nodes) {
                if own.values.plain().len() > node.values.plain().len() {
                    node.values = own.values.clone();
                }
            }
            let caption = Phrase::paragraph(sentences).map(|caption| caption.say(settings.lang).into());
            frames.push(Frame { caption: caption.unwrap_or_default(), decided, network: Some(network) });
        }
        Ok(Steps { network: largest, frames, alone: None })
    }

    fn leaf_by_leaf(&self) -> Vec<Stage> {
        let mut search = Search::new(&self.branches);
        let mut stages = Vec::new();
        while let Some(Step { leaf, cutoffs }) = search.next() {
            let cut = |&Cutoff { node, bound }: &Cutoff| {
                let known = written(search.knowledge[node]);
                let name = Some(self.blank.nodes[node].caption.plain()).filter(|name| !name.is_empty());
                let name = name.map_or_else(|| phrase!("A node"), Phrase::from);
                let letter = if self.branches[node].is_max { "β" } else { "α" };
                phrase!(
                    "{name} is now {known} and {letter} = {bound}, so the rest is cut.",
                    name,
                    known,
                    letter,
                    bound
                )
            };
            let read = phrase!("The next leaf is {value}.", value = self.branches[leaf].value);
            let sentences = [read].into_iter().chain(cutoffs.iter().map(cut)).collect();
            stages.push(Stage { sentences, knowledge: search.knowledge.clone(), decided: vec![leaf] });
        }
        stages
    }

    fn row_by_row(&self, [first, second]: &[String; 2]) -> Vec<Stage> {
        let heights = self.heights();
        let stage = |height: usize| {
            let decided = Vec::from_iter((0..heights.len()).filter(|&node| heights[node] == height));
            let moves = |is_max: bool| decided.iter().any(|&node| self.branches[node].is_max == is_max);
            let rules = [
                moves(true).then(|| phrase!("{first} takes the greatest", first).sentence()),
                moves(false).then(|| phrase!("{second} takes the least", second).sentence()),
            ];
            let known = |(branch, &own): (&Branch, &usize)| {
                if own <= height { Knowledge::Exactly(branch.value) } else { Knowledge::Nothing }
            };
            let knowledge = self.branches.iter().zip(&heights).map(known).collect();
            Stage { sentences: rules.into_iter().flatten().collect(), knowledge, decided }
        };
        (heights[0].min(1)..=heights[0]).map(stage).collect()
    }

    /// The most moves from each node to a leaf.
    fn heights(&self) -> Vec<usize> {
        let mut heights = vec![0; self.branches.len()];
        for (node, branch) in self.branches.iter().enumerate().rev() {
            heights[node] = branch.children.iter().map(|&child| heights[child] + 1).max().unwrap_or(0);
        }
        heights
    }
}

/// One frame, before it is drawn.
struct Stage {
    sentences: Vec<Phrase>,
    knowledge: Vec<Knowledge>,
    decided: Vec<usize>,
}

fn written(known: Knowledge) -> String {
    match known {
        Knowledge::Exactly(value) => value.to_string(),
        Knowledge::AtLeast(bound) => format!("≥ {bound}"),
        Knowledge::AtMost(bound) => format!("≤ {bound}"),
        Knowledge::Nothing | Knowledge::Pruned => String::new(),
    }
}
