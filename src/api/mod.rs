//! Every command as a [`Request`] and its [`Response`], for a [`Host`] that only carries them.
//!
//! Both work with serde. [`Job`](crate::Job) has the same work as one method for each command.

mod audit;
mod commands;
mod embed;
mod host;
mod input;
pub(crate) mod job;
mod render;
mod request;
mod response;
mod run;
pub(crate) mod schema;
pub(crate) mod shortcuts;
mod work;

pub use crate::spec::Listed;
pub use commands::{Audit, Command, Drawing, Embed, Explain, Markdown, Render, Solve, Stress, Table};
pub use host::Host;
pub use input::Input;
pub use request::{Bounds, Form, Request};
pub use response::{Answer, AuditReport, Card, Description, Drawn, Embedded, Piece, Response};
