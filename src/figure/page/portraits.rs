//! Draws every position for the panel, with the places where its moves are made.

use crate::base::diag::Diagnostic;
use crate::base::limits::{LABEL_CHARACTERS, PAGE_PICTURE_SHAPES};
use crate::base::words::shorten;
use crate::compile::Model;
use crate::figure::diagram::Diagram;
use crate::figure::export::html::{Handle, Portraits};
use crate::figure::paint::{self, Packing, Painter};
use crate::figure::settings::Settings;
use crate::figure::text::printable;
use crate::figure::view::portraits::pictures;
use crate::figure::view::touches::{Gesture, Touch, Touches};
use crate::phrase;
use crate::solve::Solved;

/// `None` if some position that the figure leaves out cannot be drawn, or if there is too much to draw. The page
/// then makes do with labels.
pub fn draw(
    model: &Model,
    solved: &Solved,
    settings: &Settings,
    diagram: &Diagram,
    warnings: &mut Vec<Diagnostic>,
) -> Option<Portraits> {
    if !settings.has_picture() {
        return None;
    }
    let painter = Painter::new(diagram, &Packing::FREE);
    // Rules that lean on their `canonical` may fail without it. Their moves are then made from the list.
    let mut touches = Touches::new(model, solved, settings).ok().flatten();
    let mut portraits = Portraits::new(settings.board.is_none() && settings.heaps.is_some());
    let (mut room, mut stray) = (PAGE_PICTURE_SHAPES, None);
    let mut positions = solved.graph.nodes();
    for batch in pictures(model, solved, settings) {
        model.game.runtime().check_stop().ok()?;
        for (pictures, position) in batch.ok()?.into_iter().zip(&mut positions) {
            let items = paint::alone(&pictures, painter);
            room = room.checked_sub(items.len())?;
            let surfaces = Vec::from_iter(
                (0..pictures.len())
                    .filter(|&index| touches.as_ref().is_some_and(|own| own.surface.is(&pictures[index]))),
            );
            // A part with an empty picture has none, and which of the others is whose is then not known.
            let has_each = surfaces.len() == solved.query_keys(position).len();
            let moves = touches.as_mut().filter(|_| has_each).and_then(|own| own.of(position).ok());
            let handle = |Touch { gesture: Gesture { label, spots, click }, to, part, is_turned }| {
                let mut areas = Vec::from_iter(
                    spots.iter().map(|spot| paint::area(&pictures, surfaces[part], spot, painter)),
                );
                areas.retain(|area| !area.is_empty());
                if let Some(click) = click.filter(|_| areas.is_empty() && stray.is_none()) {
                    stray = Some(names_nothing(&label).at(&click.span));
                }
                Handle { to, label: printable(&shorten(&label, LABEL_CHARACTERS)), areas, is_turned }
            };
            portraits.add(&items, moves.into_iter().flatten().map(handle).collect());
        }
    }
    warnings.extend(stray);
    Some(portraits)
}

fn names_nothing(label: &str) -> Diagnostic {
    Diagnostic::warning(phrase!("for the move `{label}`, this names nothing in the picture", label)).hint(phrase!(
        "give a cell as `(row, column)`, from 0 at the top left; a number for a whole column; a vertex or an edge; or a list of these"
    ))
}
