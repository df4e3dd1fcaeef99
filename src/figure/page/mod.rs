//! Gathers what the HTML page needs: one figure in several variants, the game behind it, and its pictures.

mod played;
mod portraits;
mod sheets;

pub use sheets::hides_more;

use super::depicted::Depicted;
use super::diagram::Diagram;
use super::export::html::{self, Page};
use super::settings::{Coloring, Settings, View};
use super::view;
use crate::base::diag::{Diagnostic, Result};
use played::Game;

/// `index` is the URL of a page that lists this one.
pub fn write(
    depicted: Depicted<'_>,
    settings: &Settings,
    index: Option<&str>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String> {
    let settings = &Settings { view: view_of(depicted, settings)?, ..settings.clone() };
    let (model, header) = (depicted.model(), depicted.header());
    let (diagram, sheets) = sheets::draw(depicted, settings, warnings)?;
    let game = Game::of(depicted, settings)?;
    let has_boards = settings.is_of_boards(header);
    let mut page = Page {
        about: model.and_then(|model| model.spec.about()).unwrap_or(""),
        lang: settings.lang,
        sheets,
        playable: game.as_ref().is_some_and(Game::is_playable),
        has_boards,
        is_tree: sheets::is_tree(model, settings),
        spoiler: sheets::spoiler(model, settings),
        blue_player: (has_boards || settings.color == Coloring::Winner)
            .then(|| view::blue_player(header, settings)),
        is_unordered: model.is_some_and(|model| !model.spec.canonical.is_empty()),
        index,
        ..Page::default()
    };
    if !page.playable {
        warnings.push(played::cannot_play(model.map_or(&header.name, |model| &model.spec.name)));
    }
    if let Some(game) = &game {
        page.has_values = depicted.appraise(game.solved(), settings)?;
        add_positions(&mut page, game, &diagram, settings, warnings)?;
    }
    depicted.check_stop()?;
    html::write(&page)
}

/// Steps that would go on a grid become that grid, as the page steps through the induction by itself.
fn view_of(depicted: Depicted<'_>, settings: &Settings) -> Result<View> {
    if let (Depicted::Spec(instance), View::Steps) = (depicted, settings.view)
        && let Some(solved) = played::if_playable(instance)?
        && view::steps_on_grid(&instance.model, solved, settings)
    {
        return Ok(View::Grid);
    }
    Ok(settings.view)
}

/// Gives the page the positions of its game, with their pictures and labels and the nodes that show them.
fn add_positions<'a>(
    page: &mut Page<'a>,
    game: &'a Game<'_>,
    diagram: &Diagram,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let solved = game.solved();
    page.solved = Some(solved);
    page.is_unordered |= solved.composite.is_some();
    page.drawn = game.drawn(&diagram.body);
    page.kept = game.kept(&page.drawn);
    page.shown_as = game.shown_as();
    page.twins = game.twins()?;
    let Some(model) = game.model else { return Ok(()) };
    if page.playable {
        page.portraits = portraits::draw(model, solved, settings, diagram, warnings).unwrap_or_default();
    }
    page.labels =
        view::portraits::labels(model, solved, &Vec::from_iter(page.kept.iter().copied()), settings);
    Ok(())
}
