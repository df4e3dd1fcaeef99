//! Self-contained web pages: one for a game, and an index of them.

mod document;
pub mod index;
mod page;
mod portraits;
mod words;

pub use page::{DrawnNode, Page, Sheet, Spoiler, Telling, Variant, write};
pub use portraits::{Handle, Portraits};
