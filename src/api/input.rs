//! The spec of a request.

use std::path::PathBuf;

use serde::Deserialize;

use crate::base::diag::Result;
use crate::base::world::World;
use crate::spec::{Block, Builtin, Listed, Spec, StandIn};

/// What reports call a spec that has no `name` and no file.
const UNNAMED: &str = "game";

/// Where a spec comes from.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Input {
    /// YAML, DOT, an edge list, or the name of a built-in game or of a file.
    Text(String),
    /// A file of the host's world.
    File(PathBuf),
    /// The positions and moves that the host has found.
    Listed(Listed),
    /// A block of some notes.
    #[serde(skip)]
    Block(Box<Block>),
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
            Input::Listed(_) => UNNAMED.to_owned(),
            Input::Block(block) => format!("{}#{}", block.span().file(), block.name()),
            Input::Loaded { name, .. } => name.clone(),
        }
    }

    pub(super) fn read(&self, world: &dyn World) -> Result<Spec> {
        let unnamed = StandIn::Label(UNNAMED.into());
        match self {
            Input::Text(text) if is_name(text) && text.contains('.') => Spec::load_in(world, text),
            Input::Text(text) if is_name(text) || Builtin::named(text).is_ok() => Spec::builtin(text),
            Input::Text(text) => Spec::read_as(world, unnamed, text.as_bytes()),
            Input::File(path) => Spec::load_in(world, path),
            Input::Listed(listed) => listed.read(world, unnamed),
            Input::Block(block) => block.load_in(world),
            Input::Loaded { spec, .. } => Ok(Spec::clone(spec)),
        }
    }
}

/// No spec or graph is one word.
fn is_name(text: &str) -> bool {
    !text.is_empty()
        && text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c))
        && !text.contains("--")
}
