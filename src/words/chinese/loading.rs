//! Mistakes in finding a spec, in what it uses, and in notes.

#[rustfmt::skip]
pub const PHRASES: super::Phrases = &[
];
