//! Mistakes in edge lists, DOT and trees.

#[rustfmt::skip]
pub const PHRASES: super::Phrases = &[
];
