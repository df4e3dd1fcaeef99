//! Mistakes in the settings of figures and tables, and warnings about what was drawn.

#[rustfmt::skip]
pub const PHRASES: super::Phrases = &[
];
