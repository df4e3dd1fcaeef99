//! Gives a solved position its colour, shape and values, and writes the legend that explains them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{captions, defaults};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::DRAWN_NUMBER_CHARACTERS;
use crate::base::words::Phrase;
use crate::compile::Model;
use crate::figure::diagram::{self, Body, Diagram, Node, Sample, Shows};
use crate::figure::settings::{Coloring, Note, Settings, Title};
use crate::figure::text::Rich;
use crate::figure::theme::{Look, Shape, Theme};
use crate::game::{Facts, Header, Outcome, Quantity, Reading, class_meaning};
use crate::phrase;
use crate::solve::Solved;
use crate::spec::Owner;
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
    /// Who moves, in a game that nobody wins.
    Mover(Option<Owner>),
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
    /// Whether the view says itself how to read the nodes.
    has_own_reading: bool,
    /// Whether the author's own text gives what the solver found, so that the figure is no exercise.
    writes_answers: bool,
    /// The player whose margin each node shows, if not that of whoever moves.
    favoured: Option<usize>,
    /// Who moves at the nodes so far, where their shapes tell that.
    owners: Option<BTreeSet<Option<Owner>>>,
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
        if settings.shapes_owners(header) && header.players.is_none() {
            let error = Diagnostic::error(phrase!("`{key}` needs `players`", key = "shape: owner"));
            return Err(settings.blame(
                "shape",
                error.hint(phrase!("in an impartial game either player can meet any position")),
            ));
        }
        let mut highest_grundy = 0;
        let mut known = BTreeSet::from_iter(header.has_outcomes().then_some(Quantity::Outcome));
        let mut are_all_draws = true;
        for facts in all {
            are_all_draws &= facts.outcome == Outcome::Draw;
            highest_grundy = facts.grundy.unwrap_or(0).max(highest_grundy);
            known.extend(Quantity::ALL.iter().filter(|quantity| quantity.is_known(&facts)));
        }
        // A figure of draws alone shows that none has a remoteness.
        known.extend((are_all_draws && !header.scores).then_some(Quantity::Remoteness));
        let shapes_owners = settings.shapes_owners(header);
        let mut colorist = Colorist {
            settings,
            header,
            about: model.and_then(|model| model.spec.about()),
            theme: if shapes_owners && header.has_outcomes() {
                settings.colors().without_shapes()
            } else {
                settings.colors()
            },
            show: settings.shown(header),
            color: settings.coloring(header),
            highest_grundy,
            used: BTreeSet::new(),
            has_own_reading: false,
            favoured: model.and_then(|model| defaults::favoured(model, settings)),
            writes_answers: [&settings.label, &settings.aside]
                .into_iter()
                .flatten()
                .any(|text| model.is_some_and(|model| model.reads_answers(&text.expr))),
            owners: shapes_owners.then(BTreeSet::new),
        };
        let mut asked = colorist.show.clone();
        let is_usual = matches!(colorist.color, Coloring::Outcome | Coloring::None);
        asked.extend((!is_usual).then(|| colorist.color.quantity()));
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
            if !is_usual && colorist.color.quantity() == lacking {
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

    /// A node with no text but its values. `owner` is who moves there.
    pub fn node(&mut self, id: usize, facts: &Facts, owner: Option<Owner>) -> Node {
        let outcome = facts.outcome;
        let meaning = match (self.color, outcome.winner(Owner::turn(owner))) {
            _ if !facts.has_outcome() => Meaning::Mover(owner),
            (Coloring::Winner, Some(winner)) => Meaning::Winner(winner),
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
            node.is_told = true;
            node.outcome = facts.has_outcome().then_some(outcome);
        }
        if let Some(owners) = &mut self.owners {
            owners.insert(owner);
            node.look.shape = Shape::of_owner(owner, self.header.has_chance());
        }
        node.values = match (self.favoured, Quantity::Margin.of(facts)) {
            (Some(player), Some(Reading::Number(margin))) => {
                let is_own = owner == Some(Owner::Player(player as u8));
                (i128::from(margin) * if is_own { 1 } else { -1 }).to_string().into()
            }
            _ => self.values(facts, true).into(),
        };
        node.start = facts.at_start;
        node
    }

    /// The same for a position of a whole graph.
    pub fn position(&mut self, id: usize, solved: &Solved, position: u32) -> Node {
        let graph = &solved.graph;
        let is_over = !self.header.has_outcomes() && graph.successors(position).is_empty();
        let node = self.node(id, &solved.facts(position), graph.owner(position).filter(|_| !is_over));
        let is_target =
            self.header.has_owners && graph.drawn(position).is_some_and(|own| own.target_of.is_some());
        Node { shows: Some(Shows::Position(position)), is_target, ..node }
    }

    /// For a view that gives the nodes other looks and values, and says itself how to read them.
    pub fn tell_nothing(&mut self) {
        self.used.clear();
        self.owners = None;
        self.has_own_reading = true;
    }

    /// A node for a game that could not be solved.
    pub fn unknown(&self, id: usize, label: Rich) -> Node {
        Node::new(id, self.theme.unsolved, label)
    }

    fn look(&self, meaning: Meaning) -> Look {
        let theme = &self.theme;
        let is_red_first = defaults::blue_player(self.header, self.settings) == 1;
        let [first, second] = if is_red_first { [theme.lose, theme.win] } else { [theme.win, theme.lose] };
        match meaning {
            Meaning::Winner(0) | Meaning::Class(OutcomeClass::Left) => first,
            Meaning::Winner(_) | Meaning::Class(OutcomeClass::Right) => second,
            Meaning::Grundy(0) => theme.lose,
            Meaning::Class(OutcomeClass::Next) => theme.draw,
            Meaning::Class(OutcomeClass::Previous) => {
                Look { shape: Shape::Box, fill: theme.paper, stroke: theme.muted }
            }
            Meaning::Outcome(outcome) => theme.look(outcome),
            Meaning::Mover(owner) => theme.of_owner(owner),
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
                Some(Reading::Outcome(outcome)) => self.settings.say(&self.settings.terms.letter(outcome)),
                Some(other) => other.brief(DRAWN_NUMBER_CHARACTERS),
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
            Meaning::Mover(owner) => self.who_moves(owner),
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
        let is_listed =
            |meaning: &&Meaning| !(abridged && is_on_ramp(meaning) || matches!(meaning, Meaning::Mover(_)));
        let key = |&meaning: &Meaning| {
            let look = self.look(meaning);
            let shape = if self.owners.is_some() { Shape::Cell } else { look.shape };
            Key { sample: Sample::Node(Look { shape, ..look }), text: text(meaning) }
        };
        self.owner_keys().chain(self.used.iter().filter(is_listed).map(key)).collect()
    }

    /// A key for each shape that tells who moves. It has its owner's colour too, if the nodes have.
    fn owner_keys(&self) -> impl Iterator<Item = Key> {
        self.owners.iter().flatten().filter(|owner| owner.is_some()).map(|&owner| {
            let is_coloured = self.used.contains(&Meaning::Mover(owner));
            let look = if is_coloured { self.theme.of_owner(owner) } else { self.theme.unsolved };
            let shape = Shape::of_owner(owner, self.header.has_chance());
            Key { sample: Sample::Node(Look { shape, ..look }), text: self.who_moves(owner) }
        })
    }

    fn who_moves(&self, owner: Option<Owner>) -> Phrase {
        phrase!(
            "{player} moves",
            player = owner.and_then(|owner| self.header.name_of(owner)).unwrap_or_default()
        )
    }

    /// What a figure with no colours asks of its reader.
    fn question(&self) -> Phrase {
        if self.settings.is_of_boards(self.header) {
            phrase!("What is each position worth?")
        } else if !self.header.has_outcomes() {
            phrase!("What does best play give from each position?")
        } else if self.header.is_arena() {
            phrase!("Who wins from each node?")
        } else {
            phrase!("Which positions win for the player about to move?")
        }
    }

    /// How to read the colours and the values in the nodes of `body`.
    fn reading(&self, body: &Body) -> Option<Phrase> {
        if self.has_own_reading || (!self.is_solved() && self.writes_answers) {
            return None;
        }
        if !self.is_solved() {
            return Some(self.question());
        }
        if self.used.is_empty() {
            return None;
        }
        if let Some((player, names)) = self.favoured.zip(self.header.players.as_ref()) {
            let margins =
                phrase!("Each number is the margin that {first} ends with.", first = &names[player]);
            let whose = (self.color != Coloring::Winner)
                .then(|| phrase!("Outcomes are for the player about to move."));
            return Phrase::paragraph(whose.into_iter().chain([margins]));
        }
        let tells_outcomes = !matches!(self.color, Coloring::Winner | Coloring::Class)
            && self.header.has_outcomes()
            || self.show.contains(&Quantity::Outcome);
        let whose = tells_outcomes.then(|| phrase!("Outcomes are for the player about to move."));
        let with_symbols = !matches!(body, Body::Table(_)) || self.numbers() > 1;
        let notations = self.show.iter().filter_map(|quantity| quantity.wording().number);
        let numbers =
            notations.map(|notation| if with_symbols { notation.with_symbol } else { notation.alone });
        let left = self.header.players.as_ref().filter(|_| self.show.contains(&Quantity::Value));
        let sign = left.map(|[player, _]| phrase!("Values above 0 favour {player}.", player));
        let pair = self.show.contains(&Quantity::Payoffs).then(|| captions::pairs(self.header));
        let has_firsts = self.header.has_owners && self.show.contains(&Quantity::Margin);
        let first = self.header.players.as_ref().filter(|_| has_firsts);
        let first =
            first.map(|[player, _]| phrase!("Where no player moves, it is that of {player}.", player));
        Phrase::paragraph(whose.into_iter().chain(sign).chain(pair).chain(numbers).chain(first))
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
        let legend = settings.legend;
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
        let keys = self
            .node_keys()
            .into_iter()
            .chain(keys)
            .filter(|key| legend && !settings.say(&key.text).is_empty());
        let key = |key: Key| {
            Ok(diagram::Key { sample: key.sample, text: settings.text("math", &settings.say(&key.text))? })
        };
        let notes = match &settings.note {
            Note::Text(text) => vec![settings.text("note", text)?],
            Note::Hidden => Vec::new(),
            Note::WithLegend if !legend => Vec::new(),
            Note::WithLegend | Note::Usual => {
                notes.into_iter().chain(self.reading(&body)).map(|note| settings.say(&note).into()).collect()
            }
        };
        let summary = Phrase::paragraph(summary).map(|summary| settings.say(&summary));
        Ok(Diagram {
            name: title.as_ref().map_or_else(|| name.clone(), Rich::plain),
            description: self.about.into_iter().chain(summary.as_deref()).collect::<Vec<_>>().join(" "),
            title,
            legend: keys.map(key).collect::<Result<_>>()?,
            notes,
            start_word: if settings.start { settings.say(&phrase!("start")).into() } else { Rich::default() },
            theme: self.theme,
            setup: settings.setup(),
            body,
        })
    }
}
