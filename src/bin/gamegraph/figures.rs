//! What the commands that draw a spec's figures share.

use crate::Result;
use crate::options::GameArgs;
use crate::terminal::{self, Terminal};
use gamegraph::api::{Answer, Command, Drawing, Render};
use gamegraph::figure::Settings;
use gamegraph::{Argument, Diagnostic, Spec};

/// The settings of a spec's main figure or of a named one, with those of `--set` on top.
pub fn settings(spec: &Spec, figure: Option<&str>, overrides: &[Argument]) -> Result<Settings> {
    let mut settings = Settings::of(spec, figure)?;
    settings.set(overrides)?;
    Ok(settings)
}

pub struct Drawn {
    /// For each drawing, its file, or that of each frame.
    pub files: Result<Vec<Vec<Vec<u8>>>>,
    /// Those of the spec, and of its figures.
    pub warnings: Vec<Diagnostic>,
}

/// Draws figures of a spec, with the texts of `--set`. It prints nothing.
pub fn draw(game: &GameArgs, spec: &Spec, set: &[String], drawings: Vec<Drawing>) -> Drawn {
    let mut render = Render::default();
    render.drawings = drawings;
    render.set = set.to_vec();
    let response =
        Terminal::new(game).send(Command::Render(render), terminal::loaded(spec.name(), spec.clone()), None);
    let files = response.answer.map(|answer| match answer {
        Answer::Figures(all) => all.into_iter().map(|drawn| drawn.files).collect(),
        _ => Vec::new(),
    });
    Drawn { files, warnings: [spec.warnings(), &response.warnings].concat() }
}
