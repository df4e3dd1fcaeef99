//! What a host asks for.

use std::time::Duration;

use serde::Deserialize;

use super::commands::Command;
use super::input::Input;
use crate::base::limits::Limits;
use crate::base::words::Lang;

const MIB: usize = 1 << 20;

/// One command on one spec. [`Request::run`] answers it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// What to do.
    pub command: Command,
    /// What to do it on. Only `markdown`, `games` and `schema` need none.
    pub spec: Option<Input>,
    /// Each is a `name=value` for a parameter. A table and an audit also take a range, as in `n=1..30`.
    #[serde(default)]
    pub params: Vec<String>,
    /// By default, the spec's own.
    pub lang: Option<Lang>,
    /// The limits that differ from the command's own.
    #[serde(default)]
    pub limits: Bounds,
    /// How the answer will be shown.
    #[serde(default)]
    pub form: Form,
}

/// Whether an answer is for a program or for people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// As [data](super::Answer::to_json).
    #[default]
    Json,
    /// As [text](super::Answer::to_text).
    Text,
    /// As [blocks](super::Answer::to_outline) that a page can set.
    Outline,
}

impl Request {
    /// One with no spec yet, and the defaults for all else.
    pub fn new(command: Command) -> Self {
        Self {
            command,
            spec: None,
            params: Vec::new(),
            lang: None,
            limits: Bounds::default(),
            form: Form::Json,
        }
    }
}

/// Changes to some [`Limits`], in the units that people type.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Bounds {
    /// The most positions.
    pub max_positions: Option<usize>,
    /// The most moves.
    pub max_moves: Option<usize>,
    /// In MiB.
    pub max_memory: Option<usize>,
    /// In seconds.
    pub timeout: Option<f64>,
}

impl Bounds {
    /// These limits, but for those that it changes.
    pub fn over(self, usual: Limits) -> Limits {
        Limits {
            positions: self.max_positions.unwrap_or(usual.positions),
            moves: self.max_moves.unwrap_or(usual.moves),
            memory: self.max_memory.map_or(usual.memory, |mib| mib.saturating_mul(MIB)),
            timeout: self
                .timeout
                .map_or(usual.timeout, |seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok()),
            has_own_positions: self.max_positions.is_some() || usual.has_own_positions,
            has_own_moves: self.max_moves.is_some() || usual.has_own_moves,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_keep_a_timeout_that_they_do_not_change() {
        let timeout = Some(Duration::from_secs(3));
        assert_eq!(Bounds::default().over(Limits { timeout, ..Limits::default() }).timeout, timeout);
    }
}
