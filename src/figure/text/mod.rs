//! The words in a figure: plain text and formulas, measured from the embedded fonts and never from the machine's.
//!
//! All text is [`Rich`]: words and parsed formulas. SVG leaves its fonts to the viewer, while for PNG and PDF
//! `export::fonts` chooses them.

mod advances;
mod font;
mod formula;
mod parse;
mod rich;
mod typeset;
mod wrap;

#[cfg(any(feature = "png", feature = "pdf"))]
pub use font::{Cut, EMOJI};
pub use font::{Family, Font, Fonts, LABEL_SIZE};
pub use rich::{Rich, printable};
pub use typeset::{Run, Typeset};
