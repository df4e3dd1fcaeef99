//! All that the library asks of its host. No other module touches a disk, a process, the environment or a clock.

#[cfg(any(feature = "png", feature = "pdf"))]
pub mod fonts;
mod graphviz;
mod host;
mod system;

pub use host::{Nothing, Timer, World};
pub use system::System;
