//! Gathers what the HTML page needs: one figure in several variants, the game behind it, and its pictures.

mod played;
mod portraits;
mod sheets;

pub use sheets::hides_more;

use super::depicted::Depicted;
use super::export::html::{self, Page};
use super::settings::{Coloring, Settings, View};
use super::view;
use crate::base::diag::{Diagnostic, Result};
use played::Classes;

/// `index` is the URL of a page that lists this one.
pub fn write(
    depicted: Depicted<'_>,
    settings: &Settings,
    index: Option<&str>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String> {
    let mut settings = settings.clone();
    if let (Depicted::Spec(instance), View::Steps) = (depicted, settings.view)
        && played::if_playable(instance)?
            .is_some_and(|solved| view::steps_on_grid(&instance.model, solved, &settings))
    {
        settings.view = View::Grid;
    }
    let (model, settings) = (depicted.model(), &settings);
    let (diagram, sheets) = sheets::draw(depicted, settings, warnings)?;

    let as_played = match (depicted, settings.view) {
        (Depicted::Spec(instance), View::Strip | View::Grid | View::Xor | View::Position) => {
            played::if_playable(instance)?
        }
        _ => Some(depicted.solved()?),
    };
    let (name, header, about) = match depicted {
        Depicted::Spec(instance) => {
            (&instance.model.spec.name, instance.model.structure.header(), instance.model.spec.about())
        }
        Depicted::Solved(solved, _) => (&solved.graph.rules.header().name, solved.graph.rules.header(), None),
    };
    let search = depicted.search()?;
    let can_turn = (settings.board.is_some() || settings.drawing.is_some())
        && as_played.is_some_and(|solved| solved.composite.is_none());
    let merged = model.filter(|model| can_turn && !model.spec.canonical.is_empty());
    let unmerged = merged.and_then(|model| played::unmerged(model, &search));
    let form = merged.filter(|_| unmerged.is_some()).map(|model| model.game.canonical_form()).transpose()?;
    let solved = unmerged.as_ref().map(|(_, solved)| solved).or(as_played);
    let with_boards = match solved.filter(|_| header.has_boards() && settings.needs_values(model)) {
        Some(solved) => played::every_board(solved, &search)?,
        None => None,
    };
    let solved = with_boards.as_ref().or(solved);
    let has_boards = settings.is_of_boards(header);
    let playable = solved.is_some_and(played::fits);
    let classes = solved
        .filter(|_| playable && (has_boards || form.is_some()))
        .map(|solved| Classes::new(solved, form.as_ref(), has_boards))
        .transpose()?;
    warnings.extend((!playable).then(|| played::cannot_play(name)));
    let drawn = as_played
        .zip(solved)
        .map(|(from, solved)| played::drawn(&diagram.body, from, solved, classes.as_ref()))
        .unwrap_or_default();
    let kept = solved.map(|solved| played::kept(solved, &drawn)).unwrap_or_default();
    let has_values = solved.map_or(Ok(false), |solved| depicted.appraise(solved, settings))?;
    let game = unmerged.as_ref().map(|&(model, _)| model).or(model).zip(solved);
    let portraits = game
        .filter(|_| playable)
        .and_then(|(model, solved)| portraits::draw(model, solved, settings, &diagram, warnings));
    let labels = game.map(|(model, solved)| {
        view::portraits::labels(model, solved, &Vec::from_iter(kept.iter().copied()), settings)
    });
    depicted.check_stop()?;
    html::write(&Page {
        about: about.unwrap_or(""),
        lang: settings.lang,
        sheets,
        solved,
        drawn,
        kept,
        playable,
        has_values,
        has_boards,
        is_tree: sheets::is_tree(model, settings),
        twins: with_boards.as_ref().map(played::twins).transpose()?.unwrap_or_default(),
        shown_as: classes.map(|classes| classes.shown_as).unwrap_or_default(),
        labels: labels.unwrap_or_default(),
        portraits: portraits.unwrap_or_default(),
        spoiler: sheets::spoiler(model, settings),
        blue_player: (has_boards || settings.color == Coloring::Winner)
            .then(|| view::blue_player(header, settings)),
        is_unordered: solved.is_some_and(|solved| solved.composite.is_some())
            || model.is_some_and(|model| !model.spec.canonical.is_empty()),
        index,
    })
}
