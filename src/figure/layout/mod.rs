//! Decides where nodes, moves and labels go: a network and the sizes of its nodes in, an [`Arrangement`] out.
//!
//! The layout is our own because general layered layouts give each long edge a lane, and game graphs are full of long
//! edges. The kind of graph decides how it is placed:
//!
//! | graph | module |
//! | --- | --- |
//! | A chain, which has one node in each row | [`mod@line`], unless `layout: layers` asks for rows, which cross less |
//! | A tree with numbers on its leaves, or a tree of options | [`textbook`] or [`comb`], which keep its order |
//! | A line of play | [`play`] |
//! | Parts that no move joins | [`islands`], which sets them side by side in the order written |
//! | Any other | [`layered`], or [`graphviz`] for `layout: dot` |
//!
//! An engine may give several placements. Move labels have a say in which is kept, and [`arrangement`] stretches the
//! placement until they fit beside their moves.
//!
//! What each search tries to avoid is priced in [`costs`]. All effort is bounded by counts and never by the clock, random
//! numbers are seeded, and the only arithmetic is `+ - * /` and `sqrt`. So a figure has the same bytes on every machine.

mod arrangement;
pub mod asides;
mod comb;
mod costs;
pub mod embedding;
mod engine;
mod fold_line;
mod fold_rows;
mod form;
mod graphviz;
mod islands;
mod labels;
mod layered;
mod line;
mod loops;
mod obstacles;
mod placement;
mod play;
mod spread;
mod stand_ins;
mod start;
mod textbook;
mod tidy;

pub use arrangement::{Arrangement, Arranger};
pub use form::{Form, Wrap};
pub use labels::{Label, Lettering};
pub use layered::{crosses_more, rank};
pub use obstacles::Obstacles;
pub use placement::{Spacing, Stretch};
pub use play::wind;
pub use stand_ins::with_stand_ins;
pub use start::{POINTER_LENGTH, StartMark};
