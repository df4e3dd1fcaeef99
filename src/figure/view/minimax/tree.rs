//! A minimax tree, and how it looks with more or less of it known.

use std::collections::{BTreeMap, BTreeSet};

use super::alpha_beta::{Branch, Knowledge, Search, Window};
use crate::base::diag::Result;
use crate::base::limits::DRAWN_NUMBER_CHARACTERS;
use crate::base::words::Phrase;
use crate::figure::diagram::{Network, Textbook};
use crate::figure::settings::Settings;
use crate::figure::text::Rich;
use crate::figure::theme::{Look, Pointing, Shape, Theme, Weight};
use crate::figure::view::unfolded::Unfolded;
use crate::phrase;
use crate::solve::Solved;
use crate::values::Fraction;

/// What the players are called where the game does not name them.
const UNNAMED: [&str; 2] = ["MAX", "MIN"];

/// How a node gets its value from those of its children.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Max,
    Min,
    Chance,
}

pub const ROLES: [Role; 3] = [Role::Max, Role::Min, Role::Chance];

/// The tree with no value known, and all that decides how to fill it in.
pub struct Tree {
    pub unfolded: Unfolded,
    pub blank: Network,
    /// The value of each is an index into `values`, so that the search compares only integers.
    pub branches: Vec<Branch>,
    /// The distinct values of the nodes, from the least.
    values: Vec<Fraction>,
    /// The name of each role.
    pub names: [String; 3],
    theme: Theme,
    pub shows_windows: bool,
}

/// How the maximiser stands at one node.
#[derive(Clone)]
struct Standing {
    /// Whether that player is to move.
    is_max: bool,
    /// That player's margin at the end: what was scored on the way there, and all that follows.
    value: Fraction,
}

fn standings(tree: &Unfolded, solved: &Solved, maximiser: usize) -> Vec<Standing> {
    let for_max = |is_max: bool, margin: Fraction| if is_max { margin } else { -&margin };
    let margin = |position: u32| match solved.payoffs(position) {
        Some(own) => own.aim(),
        None => solved.score(position).unwrap_or_default().margin().into(),
    };
    let max_starts = solved.graph.mover(0) == maximiser;
    let mut standings = vec![Standing { is_max: max_starts, value: for_max(max_starts, margin(0)) }];
    for (node, children) in tree.children.iter().enumerate() {
        let (from, Standing { is_max, value }) = (tree.position(node), standings[node].clone());
        let so_far = &value - &for_max(is_max, margin(from));
        for step in solved.judged(from).take(children.len()) {
            let scored = &so_far + &for_max(is_max, step.gain.unwrap_or_default().margin().into());
            let is_max = is_max == step.keeps_turn;
            standings.push(Standing { is_max, value: &scored + &for_max(is_max, margin(step.to)) });
        }
    }
    standings
}

impl Tree {
    pub fn new(
        unfolded: Unfolded,
        solved: &Solved,
        maximiser: usize,
        settings: &Settings,
        theme: Theme,
    ) -> Result<Tree> {
        let header = solved.graph.rules.header();
        let players = header.players.clone().unwrap_or(UNNAMED.map(str::to_owned));
        let names = [&players[maximiser], &players[1 - maximiser], &header.chance]
            .map(|name| settings.say(&name.into()));
        let standings = standings(&unfolded, solved, maximiser);
        let mut values = Vec::from_iter(standings.iter().map(|standing| standing.value.clone()));
        values.sort();
        values.dedup();
        let branch = |(Standing { is_max, value }, children): (&Standing, &Vec<usize>)| Branch {
            children: children.clone(),
            is_max: *is_max,
            value: values.partition_point(|other| other < value) as i128,
        };
        let branches = standings.iter().zip(&unfolded.children).map(branch).collect();
        let mut tree = Tree {
            blank: unfolded.network.clone(),
            unfolded,
            branches,
            values,
            names,
            theme,
            shows_windows: settings.shows_window,
        };
        tree.clear(settings);
        tree.blank.textbook = Some(Textbook::Rows { names: tree.rows(settings)? });
        Ok(tree)
    }

    /// Gives each node its shape and its name, and each leaf its number.
    fn clear(&mut self, settings: &Settings) {
        let has_labels = settings.label.is_some();
        let has_pictures = self.blank.nodes.iter().any(|node| !node.pictures.is_empty());
        for index in 0..self.branches.len() {
            let value = self.branches[index].value;
            let (number, look) =
                (self.number(value), self.role(index).map(|role| self.look(role, has_pictures)));
            let node = &mut self.blank.nodes[index];
            let name = std::mem::take(if has_pictures { &mut node.note } else { &mut node.label });
            let points = Some(name.plain()).filter(|_| self.unfolded.points_note.is_some());
            let is_its_number = Fraction::parse(&name.plain()).as_ref() == Some(&self.values[value as usize]);
            let is_telling = (has_labels || !has_pictures) && !is_its_number;
            node.caption =
                if is_telling || (!has_pictures && look.is_some()) { name } else { Rich::default() };
            (node.note, node.values) = (points.clone().unwrap_or_default().into(), Rich::default());
            (node.outcome, node.is_told, node.start) = (None, false, false);
            node.look =
                look.unwrap_or(Look { shape: Shape::Cell, stroke: self.theme.ink, ..self.theme.unsolved });
            if look.is_none() {
                let number = if node.cut && settings.is_bare { "?".to_owned() } else { number };
                *(if has_pictures { &mut node.note } else { &mut node.label }) =
                    Vec::from_iter(points.into_iter().chain([number])).join("\n").into();
            }
        }
        self.blank.edges.iter_mut().for_each(|edge| edge.weight = Weight::Plain);
    }

    /// The name of each row: all who move in it, one to a line.
    fn rows(&self, settings: &Settings) -> Result<Vec<Rich>> {
        let mut rows: BTreeMap<i64, BTreeSet<Role>> = BTreeMap::new();
        for (index, node) in self.blank.nodes.iter().enumerate() {
            rows.entry(node.rank.unwrap_or(0)).or_default().extend(self.role(index));
        }
        let name = |roles: &BTreeSet<Role>| {
            Vec::from_iter(roles.iter().map(|&role| &*self.names[role as usize])).join(" /\n")
        };
        rows.values().map(|roles| settings.text("math", &name(roles))).collect()
    }

    /// A leaf has none.
    pub fn role(&self, node: usize) -> Option<Role> {
        let Branch { children, is_max, .. } = &self.branches[node];
        let of_player = if *is_max { Role::Max } else { Role::Min };
        (!children.is_empty()).then(|| if self.unfolded.is_chance(node) { Role::Chance } else { of_player })
    }

    pub fn rule(&self, role: Role) -> Phrase {
        let name = &self.names[role as usize];
        match role {
            Role::Max => phrase!("{first} takes the greatest", first = name),
            Role::Min => phrase!("{second} takes the least", second = name),
            Role::Chance => phrase!("chance gives the mean"),
        }
    }

    pub fn look(&self, role: Role, has_pictures: bool) -> Look {
        let pointed = if has_pictures { Shape::Gabled } else { Shape::Triangle };
        match role {
            Role::Max => Look { shape: pointed(Pointing::Up), ..self.theme.win },
            Role::Min => Look { shape: pointed(Pointing::Down), ..self.theme.lose },
            Role::Chance => {
                Look { shape: if has_pictures { Shape::Round } else { Shape::Circle }, ..self.theme.draw }
            }
        }
    }

    pub fn number(&self, value: i128) -> String {
        self.values[value as usize].brief(DRAWN_NUMBER_CHARACTERS)
    }

    pub fn written(&self, known: Knowledge) -> String {
        match known {
            Knowledge::Exactly(value) => self.number(value),
            Knowledge::AtLeast(bound) => format!("≥ {}", self.number(bound)),
            Knowledge::AtMost(bound) => format!("≤ {}", self.number(bound)),
            Knowledge::Nothing | Knowledge::Pruned => String::new(),
        }
    }

    pub fn conclusion(&self) -> Phrase {
        phrase!("The value is {value}.", value = self.number(self.branches[0].value))
    }

    /// The tree with this much known of each node.
    pub fn knowing(&self, knowledge: &[Knowledge]) -> Network {
        let mut network = self.blank.clone();
        for (index, node) in network.nodes.iter_mut().enumerate() {
            match knowledge[index] {
                Knowledge::Nothing => {}
                Knowledge::Pruned => {
                    node.is_pruned = true;
                    node.look = node.look.pale(&self.theme);
                }
                known => {
                    node.is_told = true;
                    node.outcome = self.unfolded.network.nodes[index].outcome;
                    node.values = self.role(index).map(|_| self.written(known).into()).unwrap_or_default();
                }
            }
        }
        for edge in network.edges.iter_mut().filter(|edge| knowledge[edge.to] == Knowledge::Pruned) {
            edge.weight = Weight::Faint;
        }
        network
    }

    /// The tree as a search has left it.
    pub fn searched(&self, search: &Search<'_>) -> Network {
        let mut network = self.knowing(&search.knowledge);
        for (node, window) in network.nodes.iter_mut().zip(&search.windows).filter(|_| self.shows_windows) {
            if let Some(window) = *window {
                node.aside = Rich::from(self.window(window)).over(&node.aside);
            }
        }
        network
    }

    pub fn window(&self, [alpha, beta]: Window) -> String {
        let end = |end: Option<i128>, open: &str| end.map_or(open.to_owned(), |value| self.number(value));
        format!("[{}, {}]", end(alpha, "-∞"), end(beta, "∞"))
    }

    pub fn name(&self, node: usize) -> Phrase {
        let name = Some(self.blank.nodes[node].caption.plain()).filter(|name| !name.is_empty());
        name.map_or_else(|| phrase!("A node"), Phrase::from)
    }

    pub fn finished(&self, prunes: bool) -> Network {
        let mut network = match prunes {
            true => {
                let mut search = Search::new(&self.branches);
                search.by_ref().for_each(drop);
                self.searched(&search)
            }
            false => self.knowing(&Vec::from_iter(
                self.branches.iter().map(|branch| Knowledge::Exactly(branch.value)),
            )),
        };
        self.darken_best_play(&mut network, prunes);
        network
    }

    /// The tree as an exercise. It keeps the room for the values, and so has the layout of its answer.
    pub fn unsolved(&self, prunes: bool) -> Network {
        let mut network = self.blank.clone();
        network
            .nodes
            .iter_mut()
            .zip(self.finished(prunes).nodes)
            .for_each(|(node, told)| node.values = told.values);
        network
    }

    /// Makes the line of best play bold. It is the solver's, but alpha-beta knows only the first of equal moves.
    pub fn darken_best_play(&self, network: &mut Network, prunes: bool) {
        let first_of_equals = |Branch { children, value, .. }: &Branch| {
            children.iter().copied().find(|&child| self.branches[child].value == *value)
        };
        let choices = if prunes {
            &self.branches.iter().map(first_of_equals).collect()
        } else {
            &self.unfolded.choices
        };
        self.unfolded
            .played(choices)
            .into_iter()
            .for_each(|node| network.edges[node - 1].weight = Weight::Bold);
    }
}
