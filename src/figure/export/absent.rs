//! What a build says of a format that it was made without.

use crate::base::diag::{Diagnostic, Result};
use crate::base::world::World;
use crate::figure::scene::Scene;
use crate::phrase;

#[cfg(not(feature = "png"))]
pub fn png(_: &Scene, _scale: f64, _: &dyn World, _: &dyn Fn() -> Result<()>) -> Result<Vec<u8>> {
    Err(absent("png"))
}

#[cfg(not(feature = "pdf"))]
pub fn pdf(_: &Scene, _: &dyn World, _: &dyn Fn() -> Result<()>) -> Result<Vec<u8>> {
    Err(absent("pdf"))
}

fn absent(feature: &str) -> Diagnostic {
    Diagnostic::error(phrase!("this build cannot write {format}", format = feature.to_uppercase()))
        .hint(phrase!("write SVG, or build gamegraph with its feature `{feature}`", feature))
}
