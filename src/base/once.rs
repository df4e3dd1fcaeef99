//! Keeps what was made, if making it did not fail.

use std::sync::OnceLock;

/// `OnceLock::get_or_try_init`, which is not stable yet. Two threads may both make it, and one result is kept.
pub fn once<T, E>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
    match cell.get() {
        Some(made) => Ok(made),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}
