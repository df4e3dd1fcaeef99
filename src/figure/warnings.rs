//! Paints a figure, and says what makes it hard to read or spoils an exercise.

use super::depicted::Depicted;
use super::diagram::Diagram;
use super::paint::Painting;
use super::settings::{Coloring, Edges, Settings, View};
use super::{auto, legibility};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Control;
use crate::phrase;

pub fn paint(
    depicted: Depicted<'_>,
    diagram: &Diagram,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Painting> {
    let painting = depicted.paint(diagram)?;
    warnings.extend(legibility::lost_labels(diagram, &painting));
    warnings.extend(legibility::smaller_than_asked(&diagram.setup, &painting.scene));
    warnings.extend(
        legibility::fault(diagram, &painting).map(|fault| auto::with_advice(fault, depicted, settings)),
    );
    depicted.check_stop().map(|()| painting)
}

/// `edges` keeps the winning moves and drops others, so it tells them apart even with no colours.
pub fn spoiled_exercise(settings: &Settings) -> Option<Diagnostic> {
    if settings.color != Coloring::None || settings.view != View::Graph || settings.edges == Edges::All {
        return None;
    }
    let all = Control::Setting { key: "edges", value: "all" };
    let warning =
        Diagnostic::warning(phrase!("`edges` shows which moves win, though the figure has no colours"))
            .hint(phrase!("for an exercise, draw every move with {all}", all));
    Some(settings.blame("edges", warning))
}
