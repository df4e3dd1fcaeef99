//! Finds the fullest view of a game that reads well: for `view: auto`, and for the hint on one that does not.

use super::depicted::Depicted;
use super::diagram::Diagram;
use super::legibility;
use super::settings::{Coloring, Frames, Settings, View};
use super::view::{advise, cell_view, complete};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Control;
use crate::phrase;

/// A figure of more nodes than this, in a view that has arrows, is not worth laying out to see.
const MOST_NODES: usize = 400;
const DEPTHS: [(usize, &str); 3] = [(3, "3"), (2, "2"), (1, "1")];

/// A view, and what a user would set to have it.
struct Choice {
    settings: Settings,
    control: Control,
}

/// The fullest first.
fn choices(depicted: Depicted<'_>, given: &Settings) -> Vec<Choice> {
    let view = |view, value| Choice {
        settings: complete(depicted.model(), Settings { view, ..given.clone() }),
        control: Control::Setting { key: "view", value },
    };
    let cells = match (given.sweep.len(), &given.x, &given.y) {
        (1, ..) | (0, Some(_), None) => Some(View::Strip),
        (0, _, None) => depicted.model().and_then(cell_view),
        _ => Some(View::Grid),
    };
    let cells = cells.map(|cells| view(cells, if cells == View::Strip { "strip" } else { "grid" }));
    let is_tree = given.prunes || depicted.model().is_some_and(|model| model.spec.is_game_tree());
    let shallow = |(depth, value)| Choice {
        settings: complete(
            depicted.model(),
            Settings {
                view: match given.view {
                    View::Options | View::Tree => given.view,
                    _ if is_tree => View::Tree,
                    _ => View::Graph,
                },
                depth: Some(depth),
                ..given.clone()
            },
        ),
        control: Control::Setting { key: "depth", value },
    };
    let shallower =
        DEPTHS.into_iter().filter(|&(depth, _)| given.depth.is_none_or(|given| depth < given)).map(shallow);
    // A graph shows nothing of a sweep.
    let whole = given
        .sweep
        .is_empty()
        .then(|| if is_tree { view(View::Tree, "tree") } else { view(View::Graph, "graph") });
    whole
        .into_iter()
        .chain(cells)
        .chain([view(View::Strategy, "strategy")])
        .chain(shallower)
        .chain([view(View::Play, "play")])
        .filter(|choice| !gives_answer_away(&choice.settings))
        .collect()
}

/// These views draw only the winner's best moves, which an exercise must not tell.
fn gives_answer_away(settings: &Settings) -> bool {
    settings.color == Coloring::None && matches!(settings.view, View::Strategy | View::Play)
}

fn reads_well(depicted: Depicted<'_>, settings: &Settings) -> Result<bool> {
    let diagram = depicted.diagram(settings, &mut Vec::new())?;
    if diagram.body.nodes().len() > MOST_NODES && !matches!(settings.view, View::Strip | View::Grid) {
        return Ok(false);
    }
    if legibility::is_hopeless(&diagram) {
        return Ok(false);
    }
    // No box untangles a figure, and one layout with no box is far quicker than fitting it.
    if diagram.setup.is_measured() {
        let unboxed = Diagram { setup: Settings::default().setup(), ..diagram.clone() };
        if legibility::tangle(&depicted.paint(&unboxed)?.scene).is_some() {
            return Ok(false);
        }
    }
    let painting = depicted.paint(&diagram)?;
    Ok(painting.lost_labels == 0 && legibility::fault(&diagram, &painting).is_none())
}

/// The first that reads well. A view that this game cannot have is passed over, but a limit on the whole game ends it.
fn first(depicted: Depicted<'_>, choices: Vec<Choice>) -> Result<Option<Choice>> {
    for choice in choices {
        match reads_well(depicted, &choice.settings) {
            Ok(true) => return Ok(Some(choice)),
            Err(error) if error.is_limit() && choice.settings.view == View::Strategy => {
                _ = depicted.solved()?
            }
            _ => depicted.check_stop()?,
        }
    }
    Ok(None)
}

/// The settings with a view in place of `auto`. If none reads well, it is the smallest.
pub fn resolve(depicted: Depicted<'_>, settings: &Settings) -> Result<Settings> {
    let smallest = || match settings.color {
        Coloring::None => Settings { view: View::Graph, depth: Some(1), ..settings.clone() },
        _ => Settings { view: View::Play, ..settings.clone() },
    };
    Ok(first(depicted, choices(depicted, settings))?.map_or_else(smallest, |choice| choice.settings))
}

/// Adds to a warning what would read better.
pub fn with_advice(mut warning: Diagnostic, depicted: Depicted<'_>, settings: &Settings) -> Diagnostic {
    let mut others = choices(depicted, settings);
    others.retain(|other| match other.control {
        Control::Setting { key: "depth", .. } => settings.view == other.settings.view,
        _ => other.settings.view != settings.view,
    });
    if settings.view == View::Steps && settings.frames != Frames::Separate && settings.setup().is_measured() {
        warning = warning.hint(phrase!(
            "{frames} gives each step the whole box",
            frames = Control::Setting { key: "frames", value: "separate" }
        ));
    }
    // Any other view would lose the cuts, or the options, that the figure is about.
    if settings.prunes || settings.view == View::Options {
        others.retain(|other| other.settings.view == settings.view);
        return warning.hint(match first(depicted, others) {
            Ok(Some(Choice { control, .. })) => {
                phrase!("{control} draws as much of the tree as reads well", control)
            }
            _ => phrase!("draw a smaller tree, with {parameter}", parameter = Control::Parameter),
        });
    }
    let is_of_moves =
        matches!(settings.view, View::Graph | View::Strategy | View::Tree | View::Steps | View::Play);
    match first(depicted, if is_of_moves { others } else { Vec::new() }) {
        Ok(Some(Choice { control: view, .. })) => {
            let auto = Control::Setting { key: "view", value: "auto" };
            warning.hint(phrase!("{view} reads well for this game, and {auto} picks such a view", view, auto))
        }
        _ if is_of_moves => advise(warning, depicted.model(), settings),
        _ if settings.view == View::Xor || !settings.sweep.is_empty() => warning,
        _ => warning.hint(phrase!(
            "draw fewer with `where`, or a smaller size with {parameter}",
            parameter = Control::Parameter
        )),
    }
}
