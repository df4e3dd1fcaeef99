//! Gathers independent errors, so that one run reports them all.

use super::diagnostic::{Diagnostic, Entry, Result};

#[derive(Default)]
pub struct Errors {
    entries: Vec<Entry>,
}

impl Errors {
    /// Past this many, more errors would only bury the first.
    const MOST: usize = 20;

    pub fn push(&mut self, error: Diagnostic) {
        for entry in error.entries {
            let same = |old: &Entry| old.span == entry.span && old.message == entry.message;
            if self.entries.len() < Self::MOST && !self.entries.iter().any(same) {
                self.entries.push(entry);
            }
        }
    }

    /// The value, or `None` with the error kept for later.
    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Fails with all that was gathered, in the order of the file.
    pub fn finish(mut self) -> Result<()> {
        self.entries
            .sort_by_key(|entry| entry.span.as_ref().map(|s| (s.source.name.clone(), s.range().start)));
        if self.is_empty() { Ok(()) } else { Err(Diagnostic { entries: self.entries }) }
    }
}

impl Diagnostic {
    /// Every value, or else every error, as one.
    pub fn all<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
        let mut errors = Errors::default();
        let values = results.into_iter().filter_map(|result| errors.keep(result)).collect();
        errors.finish().map(|()| values)
    }
}
