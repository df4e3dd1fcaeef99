//! Paints a figure, and says what makes it hard to read.

use super::depicted::Depicted;
use super::diagram::Diagram;
use super::paint::Painting;
use super::settings::Settings;
use super::{auto, legibility};
use crate::base::diag::{Diagnostic, Result};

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
