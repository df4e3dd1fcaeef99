//! Paints a figure, and says what makes it hard to read.

use super::diagram::Diagram;
use super::paint::Painting;
use super::settings::Settings;
use super::source::Source;
use super::{auto, legibility};
use crate::base::diag::{Diagnostic, Result};

pub fn paint(
    source: Source<'_>,
    diagram: &Diagram,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Painting> {
    let painting = source.paint(diagram)?;
    warnings.extend(legibility::lost_labels(diagram, &painting));
    warnings.extend(legibility::smaller_than_asked(&diagram.setup, &painting.scene));
    warnings.extend(
        legibility::fault(diagram, &painting).map(|fault| auto::with_advice(fault, source, settings)),
    );
    source.check_stop().map(|()| painting)
}
