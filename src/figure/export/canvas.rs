//! The pixels of a figure's PNG, for our own rasteriser and for a host that has another.

use serde::Serialize;

use crate::figure::length::PIXEL;
use crate::figure::scene::Scene;

const POINTS_A_METRE: f64 = 72.0 / 0.0254;

/// The size of a figure as a PNG.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Canvas {
    /// In pixels.
    pub width: f64,
    /// In pixels.
    pub height: f64,
    /// The pixels in a metre, by which a document places it, if it has a size on paper.
    pub density: Option<u32>,
}

impl Canvas {
    pub(crate) fn of(scene: &Scene, scale: f64) -> Self {
        let pixels = scene.printed_size() * (scale / PIXEL);
        // One that has a box must not pass it.
        let whole = |side: f64| {
            if scene.unit.is_some() { (side + 1e-6).floor().max(1.0) } else { (side - 1e-6).ceil() }
        };
        let density = scene.unit.map(|_| (scale / PIXEL * POINTS_A_METRE).ceil() as u32);
        Canvas { width: whole(pixels.x), height: whole(pixels.y), density }
    }
}
