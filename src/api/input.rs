//! The spec of a request.

use std::path::PathBuf;

use serde::Deserialize;

use crate::base::diag::Result;
use crate::base::world::World;
use crate::spec::{Builtin, Spec};

/// The title of a spec that has no `name` and no file.
const UNNAMED: &str = "game";

/// Where a spec comes from.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Input {
    /// YAML, DOT, an edge list, or the name of a built-in game.
    Text(String),
    /// A file of the host's world.
    File(PathBuf),
    /// One that the host has read. Its [warnings](Spec::warnings) are the host's to show.
    #[serde(skip)]
    Loaded {
        /// What reports call it.
        name: String,
        /// The spec.
        spec: Box<Spec>,
    },
}

impl Input {
    /// What reports call it.
    pub(super) fn name(&self) -> String {
        match self {
            Input::Text(text) => Builtin::named(text).map_or(UNNAMED, |game| game.name).to_owned(),
            Input::File(path) => path.display().to_string(),
            Input::Loaded { name, .. } => name.clone(),
        }
    }

    pub(super) fn read(&self, world: &dyn World) -> Result<Spec> {
        match self {
            Input::Text(text) if Builtin::named(text).is_ok() => Spec::builtin(text),
            Input::Text(text) => Spec::read_in(world, UNNAMED, text.as_bytes()),
            Input::File(path) => Spec::load_in(world, path),
            Input::Loaded { spec, .. } => Ok(Spec::clone(spec)),
        }
    }
}
