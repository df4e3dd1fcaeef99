//! PNG, rasterised in process.

use resvg::tiny_skia::{Pixmap, Transform};

use super::canvas::Canvas;
use super::fonts;
use crate::base::clock::CheckStop;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::PNG_PIXELS;
use crate::base::world::World;
use crate::figure::scene::Scene;
use crate::phrase;

pub fn write(scene: &Scene, scale: f64, world: &dyn World, check_stop: CheckStop<'_>) -> Result<Vec<u8>> {
    let Canvas { width, height, density } = Canvas::of(scene, scale);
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
    encode(canvas, density).map_err(|error| {
        Diagnostic::error(phrase!("cannot encode the PNG: {error}", error = error.to_string()))
    })
}

/// With the pixels in a metre, a document places the image at its size.
fn encode(canvas: Pixmap, density: Option<u32>) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(density.map(|pixels| png::PixelDimensions {
        xppu: pixels,
        yppu: pixels,
        unit: png::Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(&canvas.take_demultiplied())?;
    Ok(bytes)
}
