//! The public API, as a host uses it. These pass with any set of features.

mod jobs;
mod notes;
mod requests;
mod stack;
mod stopping;
mod worlds;
