//! Mistakes in expressions, and rules that fail.

#[rustfmt::skip]
pub const PHRASES: super::Phrases = &[
];
