//! The settings of one figure, as typed values.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::choices::{Background, Coloring, Edges, Frames, Note, Shaping, ThemeName, Title, View};
use super::drawing::Drawing;
use super::highlight::Marks;
use super::scalars::Named;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::words::{Lang, Phrase};
use crate::compile::Model;
use crate::expr::Expression;
use crate::figure::color::Color;
use crate::figure::diagram::{Direction, Layout};
use crate::figure::format::Format;
use crate::figure::length::Length;
use crate::figure::picture::Lattice;
use crate::figure::pieces::Choice;
use crate::figure::setup::{Setup, WEB_TYPE};
use crate::figure::text::{Family, Rich};
use crate::figure::theme::Theme;
use crate::game::{Header, Outcome, Quantity, Terms};
use crate::phrase;
use crate::spec::Entry;

pub(super) const SCALES: RangeInclusive<f64> = 0.1..=16.0;
const DEFAULT_SCALE: f64 = 2.0;

/// How to draw one figure.
///
/// Start from [`Settings::of`] a spec, or from the default. Each field is the setting of that name in a spec, and
/// [`Settings::set`] takes any setting as a user would type it, those with no field too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// What to draw.
    pub view: View,
    /// A cell's column in a strip or grid.
    pub x: Option<Expression>,
    /// A cell's row in a grid.
    pub y: Option<Expression>,
    /// `where`: the condition for a position to have a cell, or a place in the view `positions`.
    pub filter: Option<Expression>,
    /// The cells in each row of a strip.
    pub wrap: Option<NonZeroUsize>,
    /// The most moves to draw from a root.
    pub depth: Option<usize>,
    /// Which moves to draw.
    pub edges: Edges,
    /// How to place the nodes.
    pub layout: Layout,
    /// A number that gives each position its row.
    pub rank: Option<Expression>,
    /// Which way play runs.
    pub direction: Direction,
    /// The text of a node: see [`Expression::template`].
    pub label: Option<Expression>,
    /// Text or a list of rows, drawn in each node as a small board.
    pub board: Option<Expression>,
    /// A list of numbers, drawn in each node as stacks of stones.
    pub heaps: Option<Expression>,
    /// What to write in the nodes.
    pub show: BTreeSet<Quantity>,
    /// `show: moves`: whether to label the edges.
    pub show_moves: bool,
    /// What the colours tell.
    pub color: Coloring,
    /// What the shapes tell; by default who moves, where the nodes have owners or nobody wins.
    pub shape: Option<Shaping>,
    /// The background, and the colours that go with it.
    pub theme: ThemeName,
    /// The language of the legend and the captions.
    pub lang: Lang,
    /// What the legend calls the outcomes.
    pub terms: Terms,
    /// The heading.
    pub title: Title,
    /// Whether to draw the legend.
    pub legend: bool,
    /// Pixels for each unit in a PNG, from 0.1 to 16.
    pub scale: f64,
    /// The most that the figure may take across.
    pub width: Option<Length>,
    /// The most that it may take down.
    pub height: Option<Length>,
    /// The size of its labels on the page.
    pub font_size: Option<Length>,
    /// The kind of type.
    pub font: Family,
    /// Whether `$…$` is a formula.
    pub math: bool,
    /// What is behind it.
    pub background: Background,
    /// Whether to mark the start.
    pub start: bool,
    /// The lines under the legend.
    pub note: Note,
    /// Whether each position has its shape round it.
    pub frame: bool,
    /// How the frames of `steps` are written.
    pub frames: Frames,
    /// The condition for a position to stand out.
    pub highlight: Option<Expression>,
    /// What to write beside a node: see [`Expression::template`].
    pub aside: Option<Expression>,
    /// The condition for all below a position to be one triangle.
    pub collapse: Option<Expression>,
    /// The condition on its coordinates for a cell to be a wall.
    pub walls: Option<Expression>,
    /// Whether a strip or grid has headings.
    pub axes: bool,
    /// The name of the columns; by default `x`, if that is a plain name.
    pub x_title: Title,
    /// The name of the rows; by default `y`, if that is a plain name.
    pub y_title: Title,
    /// The moves that `play` follows.
    pub(crate) line: Vec<Named>,
    /// What `highlight` names beside positions.
    pub(crate) marks: Marks,
    /// `show: change` and `show: window`.
    pub(crate) shows_change: bool,
    pub(crate) shows_window: bool,
    /// `show` has said what to write in the nodes and on the moves, if only that it is nothing.
    pub(crate) has_own_show: bool,
    /// So as not to tell the answer, a strip is not folded by its period, and a tree has no values where it is cut.
    pub(crate) is_bare: bool,
    pub(crate) words: Vec<(Named, String)>,
    /// `prune: alpha-beta`.
    pub(crate) prunes: bool,
    pub(crate) drawing: Option<Drawing>,
    pub(crate) cells: Lattice,
    /// The points of a label, in this style.
    pub(crate) usual_type: f64,
    /// Unread, as the lists may be expressions over the game's parameters.
    pub(crate) sweep: Vec<Entry>,
    pub(crate) pieces: BTreeMap<char, Choice>,
    pub(crate) palette: BTreeMap<Outcome, Color>,
    /// Where each setting that was read has its value.
    pub(crate) places: BTreeMap<&'static str, Span>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view: View::Graph,
            x: None,
            y: None,
            filter: None,
            wrap: None,
            depth: None,
            edges: Edges::All,
            layout: Layout::Auto,
            rank: None,
            direction: Direction::Auto,
            label: None,
            board: None,
            heaps: None,
            show: BTreeSet::new(),
            show_moves: false,
            color: Coloring::Outcome,
            shape: None,
            theme: ThemeName::Light,
            lang: Lang::En,
            terms: Terms::WinLose,
            title: Title::Name,
            legend: true,
            scale: DEFAULT_SCALE,
            width: None,
            height: None,
            font_size: None,
            font: Family::Sans,
            math: false,
            background: Background::Theme,
            start: true,
            note: Note::WithLegend,
            frame: true,
            frames: Frames::Sheet,
            highlight: None,
            aside: None,
            collapse: None,
            marks: Marks::default(),
            shows_change: false,
            shows_window: false,
            has_own_show: false,
            is_bare: false,
            words: Vec::new(),
            walls: None,
            axes: true,
            x_title: Title::Name,
            y_title: Title::Name,
            line: Vec::new(),
            prunes: false,
            drawing: None,
            cells: Lattice::Squares,
            usual_type: WEB_TYPE,
            sweep: Vec::new(),
            pieces: BTreeMap::new(),
            palette: BTreeMap::new(),
            places: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Whether they ask for a file for each frame, in this format.
    pub fn has_separate_frames(&self, format: Format) -> bool {
        self.frames == Frames::Separate && self.view == View::Steps && format.has_frames()
    }

    /// Whether the nodes hold a board, heaps or a little graph.
    pub(crate) fn has_picture(&self) -> bool {
        self.heaps.is_some() || self.has_picture_that_turns()
    }

    /// Whether they hold one that `canonical` may turn or flip.
    pub(crate) fn has_picture_that_turns(&self) -> bool {
        self.board.is_some() || self.drawing.is_some()
    }

    /// Whether nothing says what to write in the nodes and on the moves, so that it is left to the game.
    pub(crate) fn shows_the_usual(&self) -> bool {
        self.show.is_empty() && !self.has_own_show
    }

    /// What to write in the nodes of this game.
    pub(crate) fn shown(&self, header: &Header) -> BTreeSet<Quantity> {
        let usual = match self.view {
            _ if !self.shows_the_usual() => None,
            View::Position => None,
            View::Options => Some(Quantity::Value),
            _ => header.aim(),
        };
        self.show.iter().copied().chain(usual).collect()
    }

    /// Whether each node is a board, whoever is to move: in the view `options`, and in cells that show only values.
    pub(crate) fn is_of_boards(&self, header: &Header) -> bool {
        let has_only_values = self.show.iter().all(|quantity| quantity.is_of_board());
        let is_turn_hidden = match self.color {
            Coloring::Class => true,
            Coloring::Outcome => !self.show.is_empty() && !self.is_given("color"),
            Coloring::None => !self.show.is_empty(),
            Coloring::Winner | Coloring::Grundy => false,
        };
        let has_cells = matches!(self.view, View::Strip | View::Grid);
        header.players.is_some()
            && (self.view == View::Options || (has_cells && has_only_values && is_turn_hidden))
    }

    /// What the colours of this game tell.
    pub(crate) fn coloring(&self, header: &Header) -> Coloring {
        if self.color != Coloring::None && self.is_of_boards(header) { Coloring::Class } else { self.color }
    }

    /// Whether the shape of a node tells who moves there.
    pub(crate) fn shapes_owners(&self, header: &Header) -> bool {
        !header.has_outcomes() || self.shape.map_or(header.has_owners, |shape| shape == Shaping::Owner)
    }

    /// Whether any of its expressions reads the value of a position.
    pub(crate) fn reads_values(&self, model: &Model) -> bool {
        self.expressions().any(|own| model.reads_values(&own.expr))
    }

    /// Whether the figure tells or reads values, which are worked out only on demand.
    pub(crate) fn needs_values(&self, model: Option<&Model>) -> bool {
        self.view == View::Options
            || self.show.iter().chain([&self.color.quantity()]).any(|quantity| quantity.is_of_board())
            || model.is_some_and(|model| self.reads_values(model))
    }

    /// The theme, with the palette laid over it.
    pub(crate) fn colors(&self) -> Theme {
        let base = match self.theme {
            ThemeName::Light | ThemeName::Auto => Theme::LIGHT,
            ThemeName::Dark => Theme::DARK,
            ThemeName::Print => Theme::PRINT,
        };
        let base = match self.background {
            Background::Color([red, green, blue]) => base.on(Color { red, green, blue }),
            Background::Theme | Background::None => base,
        };
        let look = |outcome| {
            let look = base.look(outcome);
            self.palette.get(&outcome).map_or(look, |&fill| look.filled(fill, &base))
        };
        Theme { win: look(Outcome::Win), lose: look(Outcome::Lose), draw: look(Outcome::Draw), ..base }
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup {
            width: self.width,
            height: self.height,
            font_size: self.font_size,
            usual_type: self.usual_type,
            family: self.font,
            has_background: self.background != Background::None,
            has_frames: self.frame,
            follows_page: self.theme == ThemeName::Auto && !matches!(self.background, Background::Color(_)),
        }
    }

    /// Some text of the figure, with its formulas read if it has `math`. An error points at `key`, or else at `math`.
    pub(crate) fn text(&self, key: &str, text: &str) -> Result<Rich> {
        let key = if self.is_given(key) { key } else { "math" };
        if self.math {
            Rich::with_math(text).map_err(|error| self.blame(key, error))
        } else {
            Ok(text.into())
        }
    }

    /// The scale, which a host may have set to any number. A box in pixels is in those of the PNG, unless it is set.
    pub(crate) fn checked_scale(&self) -> Result<f64> {
        let is_set = self.scale != DEFAULT_SCALE || self.is_given("scale");
        if !is_set && self.width.into_iter().chain(self.height).any(Length::is_in_pixels) {
            return Ok(1.0);
        }
        let wrong = || {
            Diagnostic::error(phrase!(
                "`scale` takes a number from {least} to {most}",
                least = SCALES.start().to_string(),
                most = SCALES.end().to_string()
            ))
        };
        SCALES.contains(&self.scale).then_some(self.scale).ok_or_else(wrong)
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let all = [&self.x, &self.y, &self.filter, &self.rank, &self.label, &self.board, &self.heaps];
        let drawn = self.drawing.iter().flat_map(Drawing::expressions);
        let more = [&self.highlight, &self.aside, &self.collapse, &self.walls];
        all.into_iter().chain(more).flatten().chain(drawn).chain(self.marks.expressions())
    }

    /// Whether the user set this key.
    pub(crate) fn is_given(&self, key: &str) -> bool {
        self.places.contains_key(key)
    }

    /// Words of the figure's own, in its language or as `words` has them.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        let in_place_of =
            |said: &str| self.words.iter().find(|(own, _)| own.name == said).map(|(_, new)| &**new);
        phrase.reworded(self.lang, &in_place_of)
    }

    /// Points a message at the value of `key`, if that was read from somewhere.
    pub(crate) fn blame(&self, key: &str, message: Diagnostic) -> Diagnostic {
        match self.places.get(key) {
            Some(span) => message.at(span),
            None => message,
        }
    }
}
