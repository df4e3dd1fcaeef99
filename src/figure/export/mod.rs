//! Writes a figure in each format. All but DOT draw the same `Scene`.

#[cfg(not(all(feature = "png", feature = "pdf")))]
mod absent;
pub mod canvas;
pub mod checksum;
mod dark;
pub mod dot;
#[cfg(any(feature = "png", feature = "pdf"))]
mod fonts;
pub mod html;
pub mod json;
mod lettering;
mod markup;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
pub mod svg;
pub mod tikz;

#[cfg(not(feature = "pdf"))]
pub use absent::pdf;
#[cfg(not(feature = "png"))]
pub use absent::png;
#[cfg(feature = "pdf")]
pub use pdf::write as pdf;
#[cfg(feature = "png")]
pub use png::write as png;
