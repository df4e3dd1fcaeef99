//! Runs compiled programs.
//!
//! There are two engines. The interpreter defines what each instruction means, and it alone makes the errors.
//! On x86-64, `jit` turns a program into machine code. The interpreter runs everything on other processors,
//! and where the world allows no machine code. Both engines count steps alike, and look at the clock once in
//! every 16,384 steps.

mod format;
mod fractions;
mod functions;
mod games;
mod graphs;
mod heap;
#[cfg(all(feature = "jit", target_arch = "x86_64"))]
mod jit;
mod kernel;
mod lists;
mod machine;
mod numbers;
mod pack;
mod progression;
mod sets;
mod step;
mod texts;
mod unpack;

pub use format::Format;
pub use fractions::too_many_digits;
pub use heap::Heap;
pub use lists::{NO_BOUND, slice_indices};
pub use machine::Machine;
pub use pack::{Keys, Run, pack};
pub use unpack::{Reader, unpack};

use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Phrase;

/// An error while a program runs. The machine adds the place.
#[cold]
fn fail<T>(message: Phrase) -> Result<T> {
    Err(Diagnostic::error(message))
}
