//! What the command says of files, flags and its progress.

#[rustfmt::skip]
pub const PHRASES: super::Phrases = &[
];
