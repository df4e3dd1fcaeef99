//! A value that can be kept, compared and written, apart from any work on it.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::class::OutcomeClass;
use super::heat::{Heat, Thermographs};
use super::simple::Simple;
use super::spell::{self, ASCII, SYMBOLS, Signs};
use super::store::{Id, Store};
use super::work::Work;
use crate::base::diag::Result;
use crate::base::limits::VALUE_CHARACTERS;
use crate::base::words::shorten;

/// The most bytes that a character takes.
const WIDEST_CHARACTER: usize = 4;

#[derive(Default)]
struct Shared {
    store: Store,
    thermographs: Thermographs,
}

/// The values of one job, which its threads take turns at.
#[derive(Clone, Default)]
pub(crate) struct Values(Arc<Mutex<Shared>>);

/// What a position is worth in any sum, in Conway's sense, as an exact canonical form.
///
/// `Display` spells it as CGSuite prints it, such as `-1/2`, `^*` or `{2|-1/2}`, and `{:#}` with `↑ ↓ ∗ ±`. One of more
/// than a million characters is cut short, with `…`.
#[derive(Clone)]
pub struct GameValue(Arc<Kept>);

enum Kept {
    Simple(Simple),
    Stored { values: Values, id: Id, class: OutcomeClass },
}

impl Values {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sets the most bytes that they may take.
    pub fn allow(&self, bytes: usize) {
        self.lock().store.room = bytes;
    }

    /// No [`GameValue`] of this job may be made or read meanwhile.
    pub fn work<T>(
        &self,
        check_stop: &dyn Fn() -> Result<()>,
        work: impl FnOnce(&mut Work<'_>) -> Result<T>,
    ) -> Result<T> {
        work(&mut Work::new(&mut self.lock().store, check_stop))
    }

    pub fn value(&self, id: Id) -> GameValue {
        let store = &self.lock().store;
        GameValue(Arc::new(match store.as_simple(id) {
            Some(simple) => Kept::Simple(simple.clone()),
            None => Kept::Stored { values: self.clone(), id, class: store.traits(id).class },
        }))
    }

    /// For a value of this job.
    pub fn id(&self, value: &GameValue) -> Id {
        match &*value.0 {
            Kept::Simple(simple) => self.lock().store.simple(simple.clone()),
            Kept::Stored { id, .. } => *id,
        }
    }
}

impl GameValue {
    fn simple(simple: Simple) -> Self {
        Self(Arc::new(Kept::Simple(simple)))
    }

    /// The value of a Nim heap.
    pub fn nimber(size: u32) -> Self {
        Self::simple(Simple::nimber(size))
    }

    /// Who wins.
    pub fn class(&self) -> OutcomeClass {
        match &*self.0 {
            Kept::Simple(simple) => simple.class(),
            Kept::Stored { class, .. } => *class,
        }
    }

    /// The integer that it is, if it is one.
    pub fn to_integer(&self) -> Option<i64> {
        match &*self.0 {
            Kept::Simple(simple) if simple.is_number() => simple.number.to_integer(),
            _ => None,
        }
    }

    /// How urgent it is to move in it: a number. That of a number is -1 over its denominator.
    pub fn temperature(&self) -> GameValue {
        Self::simple(Simple::number(self.heat().temperature))
    }

    /// The number that each of many copies of it is worth.
    pub fn mean(&self) -> GameValue {
        Self::simple(Simple::number(self.heat().mean))
    }

    fn heat(&self) -> Heat {
        match &*self.0 {
            Kept::Simple(simple) => Heat::of_simple(simple),
            Kept::Stored { values, id, .. } => {
                let Shared { store, thermographs } = &mut *values.lock();
                thermographs.heat(store, *id)
            }
        }
    }

    /// As CGSuite prints it, in at most so many characters and `…`.
    pub(crate) fn in_ascii(&self, most: usize) -> String {
        self.spelled(&ASCII, most)
    }

    /// The same with the signs that books use.
    pub(crate) fn in_symbols(&self, most: usize) -> String {
        self.spelled(&SYMBOLS, most)
    }

    fn spelled(&self, signs: &Signs, most: usize) -> String {
        let text = match &*self.0 {
            Kept::Simple(simple) => spell::simple(simple, signs),
            Kept::Stored { values, id, .. } => {
                spell::form(&values.lock().store, *id, signs, WIDEST_CHARACTER * most)
            }
        };
        shorten(&text, most)
    }

    fn fingerprint(&self) -> Option<u64> {
        let Kept::Stored { values, id, .. } = &*self.0 else { return None };
        Some(values.lock().store.traits(*id).fingerprint)
    }
}

impl PartialEq for GameValue {
    fn eq(&self, other: &Self) -> bool {
        match (&*self.0, &*other.0) {
            (Kept::Simple(own), Kept::Simple(other)) => own == other,
            (Kept::Stored { values, id, .. }, Kept::Stored { values: others, id: other, .. })
                if Arc::ptr_eq(&values.0, &others.0) =>
            {
                id == other
            }
            _ => self.fingerprint() == other.fingerprint() && self.to_string() == other.to_string(),
        }
    }
}

impl Eq for GameValue {}

impl fmt::Display for GameValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelled(if f.alternate() { &SYMBOLS } else { &ASCII }, VALUE_CHARACTERS))
    }
}

impl fmt::Debug for GameValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Values")
    }
}
