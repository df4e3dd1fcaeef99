//! The one type for errors and warnings: a place, a cause and how to mend it.

mod diagnostic;
mod errors;
mod render;
mod source;

pub use diagnostic::{Diagnostic, Result, Severity, Slip};
pub use errors::Errors;
pub use source::{Source, Span};
