//! The settings that follow from the game and the view, where the author has given none.

use crate::base::limits::TALLEST_HEAP;
use crate::compile::Model;
use crate::expr::{Expr, Expression, Kind, Value};
use crate::figure::pieces::is_conventional;
use crate::figure::settings::{Coloring, Settings, Shaping, View};
use crate::game::{Header, Rules};
use crate::spec::Body;

/// A state of more cells than this is drawn as a board only if asked.
const MOST_CELLS: usize = 400;

pub fn complete(model: Option<&Model>, mut settings: Settings) -> Settings {
    if settings.view == View::Position {
        settings.legend &= settings.is_given("legend");
        settings.frame &= settings.is_given("frame");
    }
    if settings.color == Coloring::Outcome
        && !settings.is_given("color")
        && model.is_some_and(|model| is_by_player(model, &settings))
    {
        settings.color = Coloring::Winner;
        if model.is_some_and(|model| model.spec.scored_graph().is_some()) {
            settings.shape.get_or_insert(Shaping::Owner);
        }
    }
    let is_free = |key| !settings.has_picture() && !settings.is_given(key) && settings.label.is_none();
    let (may_be_board, may_be_heaps) = (is_free("board"), is_free("heaps"));
    let wants_heaps = settings.view == View::Position || settings.shows_change;
    match model.and_then(start).as_deref() {
        Some([(name, value)]) if may_be_board && is_board(value, &settings) => {
            settings.board = Some(Expression { expr: name.clone() });
        }
        Some(variables @ [(first, value), ..]) if may_be_heaps && wants_heaps => {
            let (heaps, expr) = match value.as_list().filter(|_| variables.len() == 1) {
                Some(heaps) => (heaps.to_vec(), first.clone()),
                None => {
                    let (names, heaps) = variables.iter().cloned().unzip();
                    (heaps, Expr::new(Kind::List(names), first.span.clone()))
                }
            };
            let is_heap = |heap: &Value| matches!(heap, Value::Int(0..=TALLEST_HEAP));
            settings.heaps = heaps.iter().all(is_heap).then_some(Expression { expr });
        }
        _ => {}
    }
    settings
}

fn has_arrows(view: View) -> bool {
    matches!(view, View::Graph | View::Strategy | View::Play)
}

/// Whether colours should tell which player wins: where all numbers are one player's, or the players are red and blue.
fn is_by_player(model: &Model, settings: &Settings) -> bool {
    let header = model.structure.header();
    has_arrows(settings.view)
        && header.has_outcomes()
        && (favoured(model, settings).is_some() || red_player(header).is_some())
}

/// The player whose margin every node shows, in a graph whose leaves have that player's scores.
pub fn favoured(model: &Model, settings: &Settings) -> Option<usize> {
    let header = model.structure.header();
    let is_usual = settings.shows_the_usual() && header.scoring.is_none() && !header.has_owners;
    (is_usual && has_arrows(settings.view) && model.spec.scored_graph().is_some())
        .then(|| model.spec.maximiser())
}

/// The player whose wins have the colour of a win: the first, unless that would make Red blue.
pub fn blue_player(header: &Header, settings: &Settings) -> usize {
    usize::from(red_player(header) == Some(0) && settings.palette.is_empty())
}

/// Which of the players is called Red, if the other is called Blue.
fn red_player(header: &Header) -> Option<usize> {
    let called =
        |name: &str| header.turns.as_ref()?.iter().position(|player| player.eq_ignore_ascii_case(name));
    called("blue").and(called("red"))
}

/// Each variable of a game that has rules, with its value at the start.
fn start(model: &Model) -> Option<Vec<(Expr, Value)>> {
    let Body::Rules { state, .. } = &model.spec.body else { return None };

    let values = model.game.state(&model.game.start().ok()?);
    let named = state.iter().zip(values.variables());
    Some(named.map(|(own, (name, value))| (Expr::name(name, &own.value.span), value.clone())).collect())
}

/// Whether a value is text, or rows of it, with an empty cell in it or with nothing but pieces.
fn is_board(value: &Value, settings: &Settings) -> bool {
    let rows = value.board_cells();
    // A list of single characters is one row to its author, and would be drawn as a column.
    let is_even = rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 1);
    let cells = rows.concat();
    let is_piece = |cell: &String| {
        cell.parse().is_ok_and(|own| is_conventional(own) || settings.pieces.contains_key(&own))
    };
    let has_empty_cell = cells.iter().any(|cell| cell == ".");
    is_even
        && (1..=MOST_CELLS).contains(&cells.len())
        && is_all_text(value)
        && (has_empty_cell || cells.iter().all(is_piece))
}

fn is_all_text(value: &Value) -> bool {
    value.as_list().map_or(matches!(value, Value::Text(_)), |items| items.iter().all(is_all_text))
}
