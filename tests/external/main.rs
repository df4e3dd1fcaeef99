//! The tests that need outside programs. `make test-external` runs them, and a missing program fails them.

mod crossings;
mod documents;
mod figures;
mod hosts;
#[path = "../suite/manual.rs"]
mod manual;
mod notes;
#[allow(dead_code, reason = "the other test binary uses the rest")]
#[path = "../suite/support.rs"]
mod support;
