//! What to draw in place of a figure that is too large.

use crate::base::diag::Diagnostic;
use crate::base::limits::{DRAWN_MOVES, DRAWN_POSITIONS};
use crate::base::words::{Control, Phrase};
use crate::compile::Model;
use crate::expr::Value;
use crate::figure::settings::{Coloring, Settings, View};
use crate::game::{Rules, State};
use crate::phrase;

pub fn too_large(model: Option<&Model>, settings: &Settings) -> Diagnostic {
    let (positions, moves) = (DRAWN_POSITIONS, DRAWN_MOVES);
    advise(
        Diagnostic::limit(phrase!(
            "a figure holds at most {positions} positions and {moves} moves",
            positions,
            moves
        )),
        model,
        settings,
    )
}

/// Adds what would read better for this game.
pub fn advise(message: Diagnostic, model: Option<&Model>, settings: &Settings) -> Diagnostic {
    let view = |value| Control::Setting { key: "view", value };
    let coordinates = model.and_then(coordinates);
    let cells =
        model.and_then(cell_view).map(|cells| view(if cells == View::Strip { "strip" } else { "grid" }));
    let cells = cells.map(|view| phrase!("{view} draws a cell for each position, and no arrows", view));
    let part = match settings.view {
        _ if settings.color == Coloring::None => None,
        View::Play => None,
        View::Strategy => Some(phrase!("{play} draws one line of best play", play = view("play"))),
        _ => Some(phrase!(
            "{strategy} draws only what the winner needs, and {play} one game",
            strategy = view("strategy"),
            play = view("play"),
        )),
    };
    let fewer = match (settings.view, settings.depth) {
        (View::Steps, _) => smaller_steps(),
        (_, Some(_)) => phrase!("a smaller `depth` draws fewer moves"),
        (_, None) => phrase!(
            "{depth} draws the first two moves, with exact outcomes",
            depth = Control::Setting { key: "depth", value: "2" },
        ),
    };
    let may_merge = |model: &&Model| {
        model.spec.canonical.is_empty() && model.summands.is_empty() && coordinates != Some(1)
    };
    let merge = model
        .filter(may_merge)
        .map(|_| phrase!("`canonical` in the spec merges positions that are alike, such as mirror images"));
    [cells, part, Some(fewer), merge].into_iter().flatten().fold(message, Diagnostic::hint)
}

/// The view that has a cell for each position, if the state is one or two numbers.
pub fn cell_view(model: &Model) -> Option<View> {
    match coordinates(model)? {
        1 => Some(View::Strip),
        2 => Some(View::Grid),
        _ => None,
    }
}

pub fn smaller_steps() -> Phrase {
    phrase!("show the steps on a smaller size, with {parameter}", parameter = Control::Parameter)
}

/// How many numbers the state is, if it is nothing else.
fn coordinates(model: &Model) -> Option<usize> {
    let State::Variables(variables) = model.game.state(&model.game.start().ok()?) else { return None };
    let count = |(_, value): &(_, Value)| match value {
        Value::Int(_) => Some(1),
        Value::List(items) if variables.len() == 1 => items.iter().map(|item| item.as_int().map(|_| 1)).sum(),
        _ => None,
    };
    variables.iter().map(count).sum()
}
