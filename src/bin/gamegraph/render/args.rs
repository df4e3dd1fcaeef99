//! The flags of `gamegraph render`.

use std::path::{Path, PathBuf};

use crate::inputs::{Found, Input};
use crate::options::GameArgs;
use gamegraph::Format;

/// Draw games as figures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph render nim
  gamegraph render my.yaml -o my.png --set view=strategy
  gamegraph render notes.md -o figures -f svg --watch
  gamegraph render notes.md --publish blog/post.md -f png
  gamegraph render games/ -o site -f html,svg")]
pub struct Args {
    /// YAML specs, graph files, Markdown notes, folders, built-in games, or - for standard input
    #[arg(required = true, value_name = "SPEC|DIR")]
    pub(super) specs: Vec<PathBuf>,
    /// A folder; or one file, such as x.png; or - for standard output [default: out, or the folder of the post]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The formats to write [default: dot,svg; for a post, svg]
    #[arg(short, long = "format", value_delimiter = ',', value_name = "FORMATS", ignore_case = true)]
    pub(super) formats: Vec<Format>,
    /// Override a figure setting, as in --set depth=2
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub(super) settings: Vec<String>,
    /// Draw only this one of the spec's `figures`
    #[arg(long, value_name = "NAME")]
    pub(super) figure: Option<String>,
    /// Write a copy of the Markdown notes, with images in place of its blocks
    #[arg(long, value_name = "POST.md", conflicts_with = "figure")]
    pub(super) publish: Option<PathBuf>,
    /// The address at which the site has the folder of the post's images, as in /images/
    #[arg(long, value_name = "URL", requires = "publish")]
    pub(super) link_prefix: Option<String>,
    /// Write nothing, and fail if a file is stale or missing
    #[arg(long)]
    pub(super) check: bool,
    /// Keep running, and draw a spec again whenever it is saved
    #[arg(long, conflicts_with = "check")]
    pub(super) watch: bool,
    #[command(flatten)]
    pub(super) game: GameArgs,
}

impl Args {
    pub(super) fn out(&self) -> &Path {
        let beside_post = self.publish.as_deref().and_then(Path::parent);
        self.out.as_deref().or(beside_post).unwrap_or(Path::new("out"))
    }

    /// Whether the images go beside the post, so that their place is a folder whatever its name.
    pub(super) fn is_beside_post(&self) -> bool {
        self.publish.is_some() && self.out.is_none()
    }

    pub(super) fn inputs(&self) -> Found {
        Input::all(&self.specs, Some(self.out()), &self.game.files())
    }

    pub(super) fn has_folder(&self) -> bool {
        self.specs.iter().any(|path| path.is_dir())
    }
}
