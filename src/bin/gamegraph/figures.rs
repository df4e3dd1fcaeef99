//! What the commands that draw a spec's figures share.

use crate::console::{self, Data};
use crate::options::GameArgs;
use crate::terminal::{self, Terminal};
use crate::{Result, language};
use gamegraph::api::{Answer, Command, Drawing, Drawn, Markdown, Piece, Render};
use gamegraph::figure::Settings;
use gamegraph::{Argument, Diagnostic, Spec};

/// The settings of a spec's main figure or of a named one, with those of `--set` on top.
pub fn settings(spec: &Spec, figure: Option<&str>, overrides: &[Argument]) -> Result<Settings> {
    let mut settings = Settings::of(spec, figure)?;
    settings.set(overrides)?;
    Ok(settings)
}

/// What came of drawing the figures of one spec.
pub struct Rendering {
    /// One for each drawing.
    pub files: Result<Vec<Drawn>>,
    /// Those of the spec, and of its figures.
    pub warnings: Vec<Diagnostic>,
}

/// Draws figures of a spec, with the texts of `--set`. It prints nothing.
pub fn draw(game: &GameArgs, spec: &Spec, set: &[String], drawings: Vec<Drawing>) -> Rendering {
    let mut render = Render::default();
    render.drawings = drawings;
    render.set = set.to_vec();
    let response =
        Terminal::new(game).send(Command::Render(render), terminal::loaded(spec.name(), spec.clone()), None);
    let files = response.answer.map(|answer| match answer {
        Answer::Figures(all) => all,
        _ => Vec::new(),
    });
    Rendering { files, warnings: [spec.warnings(), &response.warnings].concat() }
}

/// Draws the blocks of some Markdown, and prints the warnings.
pub fn of_markdown(game: &GameArgs, markdown: Markdown) -> Result<Vec<Piece>> {
    let mut terminal = Terminal::new(game);
    let mut request = terminal.request(Command::Markdown(markdown), Some(Data::Json));
    request.lang = language::asked();
    let response = request.run(&mut terminal);
    response.warnings.iter().for_each(console::show);
    let Answer::Markdown(pieces) = response.answer? else { return Ok(Vec::new()) };
    for piece in &pieces {
        if let Piece::Block(block) = piece {
            block.warnings.iter().for_each(console::show);
        }
    }
    Ok(pieces)
}
