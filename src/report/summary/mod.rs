//! Who wins, and how.

mod json;
mod text;
