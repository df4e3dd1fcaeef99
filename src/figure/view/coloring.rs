//! Gives a solved position its colour, shape and values, and writes the legend that explains them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::SHOWN_VALUE_CHARACTERS;
use crate::base::words::Phrase;
use crate::compile::Model;
use crate::figure::diagram::{self, Body, Diagram, Node, Sample, Shows};
use crate::figure::settings::{Coloring, Note, Settings, Title};
use crate::figure::text::Rich;
use crate::figure::theme::{Look, Shape, Theme};
use crate::game::{Facts, Header, Outcome, Quantity, Reading, class_meaning};
use crate::phrase;
use crate::solve::Solved;
use crate::values::OutcomeClass;

/// With more Grundy values than this, the legend shows only the ends of the ramp.
const LISTED_VALUES: usize = 5;
/// How far an unsolved tile goes from the paper toward the ink, as it has no outline to show by.
const TILE_SHADE: f64 = 0.08;

/// A tile whose grey is nearer than this to the paper's needs a line round it.
const FAINT_TILE: f64 = 8.0;

/// One entry of the legend.
pub struct Key {
    pub sample: Sample,
    pub text: Phrase,
}

/// What the look of a node tells. The legend lists them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Meaning {
    /// The player of this index wins.
    Winner(usize),
    Outcome(Outcome),
    Grundy(u32),
    NoGrundy(Reverse<Outcome>),
    Class(OutcomeClass),
}

pub struct Colorist<'a> {
    settings: &'a Settings,
    header: &'a Header,
    about: Option<&'a str>,
    pub theme: Theme,
    /// As asked, less what this game does not have.
    show: BTreeSet<Quantity>,
    color: Coloring,
    highest_grundy: u32,
    used: BTreeSet<Meaning>,
}

impl<'a> Colorist<'a> {
    /// `all` is what is known of each position that will be coloured.
    pub fn new(
        settings: &'a Settings,
        header: &'a Header,
        model: Option<&'a Model>,
        all: impl Iterator<Item = Facts>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        if settings.color == Coloring::Winner && header.players.is_none() {
            let error = Diagnostic::error(phrase!("`color: winner` needs a game with `players`")).hint(
                phrase!("in an impartial game either player can meet any position; use `color: outcome`"),
            );
            return Err(settings.blame("color", error));
        }
        let mut highest_grundy = 0;
        // A figure of draws alone shows that none has a remoteness.
        let mut known = BTreeSet::new();
        known.insert(Quantity::Outcome);
        known.extend((!header.scores).then_some(Quantity::Remoteness));
        for facts in all {
            highest_grundy = facts.grundy.unwrap_or(0).max(highest_grundy);
            known.extend(Quantity::ALL.iter().filter(|quantity| quantity.is_known(&facts)));
        }
        let mut colorist = Colorist {
            settings,
            header,
            about: model.and_then(|model| model.spec.about()),
            theme: settings.colors(),
            show: settings.shown(header),
            color: settings.coloring(header),
            highest_grundy,
            used: BTreeSet::new(),
        };
        let mut asked = colorist.show.clone();
        asked.insert(colorist.color.quantity());
        for &lacking in asked.difference(&known) {
            let values = lacking.wording().values;
            let warning = Diagnostic::warning(phrase!(
                "these positions have no {values}, so the figure shows none",
                values
            ));
            let warning =
                model.into_iter().fold(warning, |warning, model| warning.note(model.why_no(lacking)));
            let was_shown = colorist.show.remove(&lacking);
            warnings.push(settings.blame(if was_shown { "show" } else { "color" }, warning));
            if colorist.color.quantity() == lacking {
                colorist.color = Coloring::Outcome;
            }
        }
        Ok(colorist)
    }

    pub fn is_solved(&self) -> bool {
        self.color != Coloring::None
    }

    /// The one that says most, among what the figure tells.
    pub fn main_quantity(&self) -> Quantity {
        let told = self.show.iter().copied().chain([self.color.quantity()]);
        told.filter(|&quantity| quantity != Quantity::Remoteness)
            .find(|&quantity| quantity != Quantity::Outcome)
            .unwrap_or(Quantity::Outcome)
    }

    /// How many numbers each node shows.
    pub fn numbers(&self) -> usize {
        self.show.iter().filter(|quantity| !matches!(quantity, Quantity::Outcome | Quantity::Class)).count()
    }

    /// Makes the round shapes plain tiles, so that in a grid the losing cells are what the eye finds.
    pub fn use_tiles(&mut self) {
        let theme = &mut self.theme;
        let is_ruled = theme.grey || (theme.win.fill.luma() - theme.paper.luma()).abs() < FAINT_TILE;
        theme.win.shape = if is_ruled { Shape::Cell } else { Shape::Tile };
        theme.unsolved.shape = theme.win.shape;
        if !is_ruled {
            theme.unsolved.fill = theme.paper.mix(theme.ink, TILE_SHADE);
        }
    }

    /// A node with no text but its values. `turn` is the index of the player to move.
    pub fn node(&mut self, id: usize, facts: &Facts, turn: Option<usize>) -> Node {
        let outcome = facts.outcome;
        let meaning = match (self.color, turn) {
            (Coloring::Winner, Some(turn)) if outcome != Outcome::Draw => {
                Meaning::Winner(turn ^ usize::from(outcome == Outcome::Lose))
            }
            (Coloring::Grundy, _) => {
                facts.grundy.map_or(Meaning::NoGrundy(Reverse(outcome)), Meaning::Grundy)
            }
            (Coloring::Class, _) if let Some(Reading::Class(class)) = Quantity::Class.of(facts) => {
                Meaning::Class(class)
            }
            _ => Meaning::Outcome(outcome),
        };
        let mut node = self.unknown(id, Rich::default());
        if self.is_solved() {
            self.used.insert(meaning);
            node.look = self.look(meaning);
            node.outcome = Some(outcome);
        }
        node.values = self.values(facts, true).into();
        node.start = facts.at_start;
        node
    }

    /// The same for a position of a whole graph.
    pub fn position(&mut self, id: usize, solved: &Solved, position: u32) -> Node {
        let graph = &solved.graph;
        let turn = graph.turn(position).map(|_| usize::from(graph.status[position as usize].second_player));
        Node { shows: Some(Shows::Position(position)), ..self.node(id, &solved.facts(position), turn) }
    }

    /// For a view that gives the nodes other looks and values, and says itself how to read them.
    pub fn tell_nothing(&mut self) {
        self.used.clear();
        self.color = Coloring::Outcome;
    }

    /// A node for a game that could not be solved.
    pub fn unknown(&self, id: usize, label: Rich) -> Node {
        Node::new(id, self.theme.unsolved, label)
    }

    fn look(&self, meaning: Meaning) -> Look {
        let theme = &self.theme;
        match meaning {
            Meaning::Winner(0) | Meaning::Class(OutcomeClass::Left) => theme.win,
            Meaning::Winner(_) | Meaning::Grundy(0) | Meaning::Class(OutcomeClass::Right) => theme.lose,
            Meaning::Class(OutcomeClass::Next) => theme.draw,
            Meaning::Class(OutcomeClass::Previous) => {
                Look { shape: Shape::Box, fill: theme.paper, stroke: theme.muted }
            }
            Meaning::Outcome(outcome) => theme.look(outcome),
            Meaning::Grundy(value) => {
                Look { fill: theme.ramp(value.into(), self.highest_grundy.into()), ..theme.win }
            }
            Meaning::NoGrundy(Reverse(outcome)) => Look { shape: theme.look(outcome).shape, ..theme.draw },
        }
    }

    /// The values that `show` asks for, as `W g=2 r=3`. A number that is alone needs no symbol.
    pub fn values(&self, facts: &Facts, with_symbols: bool) -> String {
        let value = |quantity: &Quantity| {
            let text = match quantity.of(facts) {
                Some(Reading::Outcome(outcome)) => {
                    self.settings.terms.letter(outcome).say(self.settings.lang)
                }
                Some(Reading::Number(number)) => number.to_string(),
                Some(Reading::Value(value)) => value.in_symbols(SHOWN_VALUE_CHARACTERS),
                Some(Reading::Class(class)) => class.to_string(),
                None => "∞".to_owned(),
            };
            match quantity.wording().number.filter(|_| with_symbols || self.numbers() > 1) {
                Some(notation) => format!("{}={text}", notation.symbol),
                None => text,
            }
        };
        self.show.iter().map(value).collect::<Vec<_>>().join(" ")
    }

    /// A key for each look that was used.
    fn node_keys(&self) -> Vec<Key> {
        let is_on_ramp = |meaning: &Meaning| matches!(meaning, Meaning::Grundy(value) if (2..self.highest_grundy).contains(value));
        let abridged = self.used.len() > LISTED_VALUES + 1 && self.used.iter().any(is_on_ramp);
        let word = |outcome| self.settings.terms.word(outcome);
        let text = |meaning| match meaning {
            Meaning::Winner(index) => {
                let player = self.header.players.as_ref().map_or("", |players| &players[index]);
                phrase!("{player} wins", player)
            }
            Meaning::Outcome(outcome) => word(outcome),
            Meaning::Class(class) => {
                Phrase::from(class.to_string()).then(class_meaning(class, self.header.players.as_ref()))
            }
            Meaning::Grundy(0) => phrase!("Grundy value 0: {outcome}", outcome = word(Outcome::Lose)),
            Meaning::Grundy(value) if abridged && value == self.highest_grundy => {
                phrase!("up to {value}", value)
            }
            Meaning::Grundy(value) => value.to_string().into(),
            Meaning::NoGrundy(Reverse(outcome)) => {
                phrase!("no finite Grundy value: {outcome}", outcome = word(outcome))
            }
        };
        let listed = self.used.iter().filter(|meaning| !(abridged && is_on_ramp(meaning)));
        listed.map(|&meaning| Key { sample: Sample::Node(self.look(meaning)), text: text(meaning) }).collect()
    }

    /// How to read the colours and the values in the nodes of `body`.
    fn reading(&self, body: &Body) -> Option<Phrase> {
        if !self.is_solved() && self.settings.is_of_boards(self.header) {
            return Some(phrase!("What is each position worth?"));
        }
        if !self.is_solved() {
            return Some(phrase!("Which positions win for the player about to move?"));
        }
        if self.used.is_empty() {
            return None;
        }
        let tells_outcomes = !matches!(self.color, Coloring::Winner | Coloring::Class)
            || self.show.contains(&Quantity::Outcome);
        let whose = tells_outcomes.then(|| phrase!("Outcomes are for the player about to move."));
        let with_symbols = !matches!(body, Body::Table(_)) || self.numbers() > 1;
        let notations = self.show.iter().filter_map(|quantity| quantity.wording().number);
        let numbers =
            notations.map(|notation| if with_symbols { notation.with_symbol } else { notation.alone });
        let left = self.header.players.as_ref().filter(|_| self.show.contains(&Quantity::Value));
        let sign = left.map(|[player, _]| phrase!("Values above 0 favour {player}.", player));
        Phrase::paragraph(whose.into_iter().chain(sign).chain(numbers))
    }

    /// The finished figure. `keys` and `notes` are the view's own part of the legend, and `summary` its
    /// part of the description.
    pub fn diagram(
        self,
        body: Body,
        keys: Vec<Key>,
        notes: Vec<Phrase>,
        summary: Vec<Phrase>,
    ) -> Result<Diagram> {
        let settings = self.settings;
        let Settings { lang, legend, .. } = *settings;
        let name = &self.header.name;
        let title = match &settings.title {
            Title::Name => Some(name),
            Title::Text(text) => Some(text),
            Title::Hidden => None,
        };
        let title = title
            .filter(|title| !title.trim().is_empty())
            .map(|title| settings.text("title", title))
            .transpose()?;
        let keys = self.node_keys().into_iter().chain(keys).filter(|_| legend);
        let key = |key: Key| {
            Ok(diagram::Key { sample: key.sample, text: settings.text("math", &key.text.say(lang))? })
        };
        let notes = match &settings.note {
            Note::Text(text) => vec![settings.text("note", text)?],
            Note::Hidden => Vec::new(),
            Note::WithLegend if !legend => Vec::new(),
            Note::WithLegend | Note::Usual => {
                notes.into_iter().chain(self.reading(&body)).map(|note| note.say(lang).into()).collect()
            }
        };
        let summary = Phrase::paragraph(summary).map(|summary| summary.say(lang));
        Ok(Diagram {
            name: title.as_ref().map_or_else(|| name.clone(), Rich::plain),
            description: self.about.into_iter().chain(summary.as_deref()).collect::<Vec<_>>().join(" "),
            title,
            legend: keys.map(key).collect::<Result<_>>()?,
            notes,
            start_word: if settings.start { phrase!("start").say(lang).into() } else { Rich::default() },
            theme: self.theme,
            setup: settings.setup(),
            body,
        })
    }
}
