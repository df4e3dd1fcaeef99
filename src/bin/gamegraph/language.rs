//! The language that the command speaks: the one that the user asked for, or else that of the spec in hand.

use std::sync::{Mutex, OnceLock, PoisonError};

use gamegraph::words::Lang;

static ASKED: OnceLock<Lang> = OnceLock::new();
static OF_SPEC: Mutex<Option<Lang>> = Mutex::new(None);

/// The first call with a language holds for the whole run.
pub fn ask(lang: Option<Lang>) {
    if let Some(lang) = lang {
        ASKED.get_or_init(|| lang);
    }
}

pub fn asked() -> Option<Lang> {
    ASKED.get().copied()
}

/// Speaks the language of a spec from now on, unless the user asked for one.
pub fn follow(of_spec: Option<Lang>) {
    *OF_SPEC.lock().unwrap_or_else(PoisonError::into_inner) = of_spec;
}

/// The language for what is said about a spec that may have its `own`.
pub fn of(own: Option<Lang>) -> Lang {
    asked().or(own).or(*OF_SPEC.lock().unwrap_or_else(PoisonError::into_inner)).unwrap_or_default()
}

pub fn current() -> Lang {
    of(None)
}
