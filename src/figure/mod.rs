//! Figures: their [`Settings`], and the [`Figure`] that writes one in each [`Format`].

mod auto;
#[cfg(test)]
mod catalogue_tests;
mod color;
pub(crate) mod depicted;
pub(crate) mod diagram;
mod draw;
pub(crate) mod export;
mod format;
mod geometry;
mod layout;
pub(crate) mod legibility;
mod length;
mod page;
pub(crate) mod paint;
mod picture;
mod pieces;
mod scene;
pub(crate) mod settings;
mod setup;
mod text;
mod theme;
pub(crate) mod view;
mod warnings;

pub use diagram::{Direction, Layout};
pub use draw::Figure;
pub(crate) use draw::File;
pub use export::canvas::Canvas;
pub use export::checksum;
pub use export::html::index;
pub use format::Format;
pub use length::Length;
pub use settings::{Background, Coloring, Edges, Frames, Note, Settings, Shaping, ThemeName, Title, View};
pub use text::Family;
