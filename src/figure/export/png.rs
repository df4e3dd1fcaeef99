//! PNG, rasterised in process.

use resvg::tiny_skia::{Pixmap, Transform};

use super::fonts;
use crate::base::clock::CheckStop;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::PNG_PIXELS;
use crate::base::world::World;
use crate::figure::length::PIXEL;
use crate::figure::scene::Scene;
use crate::phrase;

const POINTS_A_METRE: f64 = 72.0 / 0.0254;

pub fn write(scene: &Scene, scale: f64, world: &dyn World, check_stop: CheckStop<'_>) -> Result<Vec<u8>> {
    let pixels = scene.printed_size() * (scale / PIXEL);
    // One that has a box must not pass it.
    let whole =
        |side: f64| if scene.unit.is_some() { (side + 1e-6).floor().max(1.0) } else { (side - 1e-6).ceil() };
    let (width, height) = (whole(pixels.x), whole(pixels.y));
    let canvas =
        (width * height <= PNG_PIXELS as f64).then(|| Pixmap::new(width as u32, height as u32)).flatten();
    let mut canvas = canvas.ok_or_else(|| {
        Diagnostic::limit(phrase!(
            "a PNG of {width} x {height} pixels is too large",
            width = width.to_string(),
            height = height.to_string()
        ))
        .hint(phrase!("lower `scale`, draw less, or write SVG"))
    })?;
    for tree in fonts::trees(scene, world)? {
        let tree = tree?;
        let fit =
            Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
        resvg::render(&tree, fit, &mut canvas.as_mut());
        check_stop()?;
    }
    encode(canvas, scene.unit.map(|_| scale / PIXEL * POINTS_A_METRE)).map_err(|error| {
        Diagnostic::error(phrase!("cannot encode the PNG: {error}", error = error.to_string()))
    })
}

/// With the pixels in a metre, a document places the image at its size.
fn encode(canvas: Pixmap, density: Option<f64>) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Rgba);
    let density = density.map(|pixels| pixels.ceil() as u32);
    encoder.set_pixel_dims(density.map(|pixels| png::PixelDimensions {
        xppu: pixels,
        yppu: pixels,
        unit: png::Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(&canvas.take_demultiplied())?;
    Ok(bytes)
}
