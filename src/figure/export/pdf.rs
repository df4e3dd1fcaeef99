//! PDF: one page the size of the figure, with its fonts embedded and its text selectable.

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::fonts;
use crate::base::clock::CheckStop;
use crate::base::diag::{Diagnostic, Result};
use crate::base::world::World;
use crate::figure::scene::Scene;
use crate::phrase;

/// The longest side that PDF readers accept, in points.
const LONGEST_SIDE: f64 = 14_400.0;

pub fn write(scene: &Scene, world: &dyn World, check_stop: CheckStop<'_>) -> Result<Vec<u8>> {
    let mut trees = fonts::trees(scene, world)?;
    let printed = scene.printed_size();
    let page = printed * (LONGEST_SIDE / printed.x.max(printed.y)).min(1.0);
    let size = Size::from_wh(page.x as f32, page.y as f32).expect("a scene has margins, so it is not empty");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(scene.name.clone()));
    let mut page = document.start_page_with(PageSettings::new(size));
    let mut surface = page.surface();
    let drawn = trees.try_for_each(|tree| {
        surface.draw_svg(&tree?, size, SvgSettings::default());
        check_stop()
    });
    surface.finish();
    page.finish();
    drawn?;
    document.finish().map_err(|error| {
        Diagnostic::error(phrase!("cannot write the PDF: {error}", error = format!("{error:?}")))
    })
}
