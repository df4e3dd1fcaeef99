//! Mistakes in YAML, and in the keys of a spec.

#[rustfmt::skip]
pub const PHRASES: super::Phrases = &[
];
