//! Figures: their [`Settings`], and the [`Figure`] that writes one in each [`Format`].
//!
//! A figure is made in four steps:
//!
//! 1. `view` picks the nodes and arrows, and gives a *diagram*: what the figure shows, with no coordinates.
//! 2. `paint` measures the nodes, has `layout` place them, and draws the result as a *scene* of shapes and text.
//! 3. `legibility` judges the finished scene. `auto` tries other views by the same test, both for `view: auto` and for
//!    the hint in a warning.
//! 4. `export` writes the scene in each format. `page` gathers what the HTML page needs beside it.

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
