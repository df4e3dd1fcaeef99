//! Draws the figure of a page in each of its variants: solved, unsolved and bare, and each light and dark.
//!
//! The unsolved sheet has no colours or values. A figure whose marks or folds would still tell the answer also has a bare
//! sheet, which lacks those too.

use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::PAGE_DARK_SHAPES;
use crate::compile::Model;
use crate::expr::Expression;
use crate::figure::depicted::Depicted;
use crate::figure::diagram::Diagram;
use crate::figure::export::html::{Sheet, Spoiler, Telling, Variant};
use crate::figure::geometry::Point;
use crate::figure::paint::{Painting, Plan};
use crate::figure::scene::{self, Role, Scene};
use crate::figure::settings::{Background, Coloring, Edges, Marks, Note, Settings, ThemeName, View};
use crate::figure::view;
use crate::figure::warnings::paint;

/// The sheets, and the diagram of the first, which the page opens with.
pub fn draw(
    depicted: Depicted<'_>,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Diagram, Vec<Sheet>)> {
    let model = depicted.model();
    let own = if settings.color == Coloring::None { Telling::Unsolved } else { Telling::Solved };
    let other = if own == Telling::Solved { Telling::Unsolved } else { Telling::Solved };
    let (diagram, mut sheets) = on_one_layout(depicted, settings, &[own, other], warnings)?;
    if let Some(bare) = bare(model, settings) {
        let (_, bare) = on_one_layout(depicted, &bare, &[Telling::Bare], &mut Vec::new())?;
        let at = if own == Telling::Solved { sheets.len() } else { 0 };
        sheets.splice(at..at, bare);
    }
    Ok((diagram, sheets))
}

fn on_one_layout(
    depicted: Depicted<'_>,
    settings: &Settings,
    tellings: &[Telling],
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Diagram, Vec<Sheet>)> {
    let variant = Variant { telling: tellings[0], dark: false };
    let first = varied(depicted.model(), settings, variant);
    let diagram = depicted.diagram(&first, warnings)?;
    let Painting { scene, plan, .. } = paint(depicted, &diagram, &first, warnings)?;
    let theme = settings.colors();
    let with_dark = !theme.grey && theme.paper.is_light() && scene.groups.len() <= PAGE_DARK_SHAPES;
    let origin = anchor(&scene);
    let mut sheets = vec![Sheet { variant, scene, theme: diagram.theme }];
    let shades = [false, true].into_iter().filter(|&dark| !dark || with_dark);
    for variant in
        shades.flat_map(|dark| tellings.iter().map(move |&telling| Variant { telling, dark })).skip(1)
    {
        sheets.push(sheet(depicted, settings, variant, plan, origin)?);
    }
    Ok((diagram, sheets))
}

fn sheet(
    depicted: Depicted<'_>,
    settings: &Settings,
    variant: Variant,
    plan: Plan,
    origin: Point,
) -> Result<Sheet> {
    let diagram = depicted.diagram(&varied(depicted.model(), settings, variant), &mut Vec::new())?;
    let mut scene = depicted.paint_as(&diagram, plan)?;
    // A wider legend moves the drawing on its canvas.
    let offset = origin - anchor(&scene);
    scene::shift(&mut scene.groups, offset);
    Ok(Sheet { variant, scene, theme: diagram.theme })
}

/// The middle of the first node, which is the same point of the drawing in every sheet.
fn anchor(scene: &Scene) -> Point {
    let node = scene.groups.iter().find(|group| matches!(group.role, Role::Node { .. }));
    node.and_then(|node| node.items.first()).map_or(scene.size * 0.5, |outline| outline.bounds().centre())
}

pub fn is_tree(model: Option<&Model>, settings: &Settings) -> bool {
    settings.view == View::Tree || view::steps_through_tree(model, settings)
}

fn tells(model: Option<&Model>, expression: &Expression) -> bool {
    model.is_some_and(|model| model.reads_answers(&expression.expr))
}

/// The settings without all that may tell the answer, or `None` if they have nothing of the kind. Marks and notes may
/// tell it without reading it, so they stay only in an exercise whose author chose them for it, and not for its answer.
fn bare(model: Option<&Model>, settings: &Settings) -> Option<Settings> {
    let is_exercise = settings.color == Coloring::None;
    let answer = model
        .and_then(|model| Settings::of(&model.spec, None).ok())
        .filter(|main| main.color != Coloring::None);
    let is_of_question = |key: &str| {
        is_exercise && answer.as_ref().is_none_or(|main| main.places.get(key) != settings.places.get(key))
    };
    let is_tree = is_tree(model, settings);
    // The values at which an exercise's tree is cut are what it gives.
    let is_bare = settings.view == View::Strip
        || (is_tree && !is_exercise && model.is_some_and(|model| model.structure.header().scores));
    let view = if is_tree { View::Tree } else { settings.view };
    let mut bare = Settings { is_bare, view, prunes: false, ..settings.clone() };
    let mut differs = is_bare || settings.prunes;
    for setting in [&mut bare.label, &mut bare.rank] {
        differs |= setting.take_if(|own| tells(model, own)).is_some();
    }
    for (key, setting) in [("aside", &mut bare.aside), ("highlight", &mut bare.highlight)] {
        differs |= setting.take_if(|own| !is_of_question(key) || tells(model, own)).is_some();
    }
    let has_marks = !bare.marks.moves.is_empty() || !bare.marks.parts.is_empty();
    if has_marks && (!is_of_question("highlight") || bare.marks.expressions().any(|own| tells(model, own))) {
        (bare.marks, differs) = (Marks::default(), true);
    }
    bare.wrap = bare.wrap.filter(|_| settings.view != View::Strip || is_of_question("wrap"));
    if !is_exercise || (matches!(bare.note, Note::Text(_)) && !is_of_question("note")) {
        differs |= matches!(std::mem::replace(&mut bare.note, Note::Hidden), Note::Text(_));
    }
    (differs && spoiler(model, settings) != Some(Spoiler::Positions)).then_some(bare)
}

/// Whether the page hides more with its colours than they and the values.
pub fn hides_more(model: Option<&Model>, settings: &Settings) -> bool {
    spoiler(model, settings).is_some() || bare(model, settings).is_some()
}

/// What still tells the answer on the bare sheet, and so is hidden with the colours.
pub fn spoiler(model: Option<&Model>, settings: &Settings) -> Option<Spoiler> {
    let Settings { x, y, filter, collapse, board, heaps, drawing, .. } = settings;
    let mut shaping = [x, y, filter, collapse, board, heaps]
        .into_iter()
        .flatten()
        .chain(drawing.iter().flat_map(|own| own.expressions()));
    match settings.view {
        View::Strategy | View::Play | View::Xor => Some(Spoiler::Positions),
        View::Positions if filter.is_some() => Some(Spoiler::Positions),
        _ if shaping.any(|own| tells(model, own)) => Some(Spoiler::Positions),
        _ if settings.edges != Edges::All => Some(Spoiler::Moves),
        _ => None,
    }
}

fn varied(model: Option<&Model>, settings: &Settings, variant: Variant) -> Settings {
    let is_minimax = view::steps_through_tree(model, settings);
    let has_boards = model.is_some_and(|model| settings.is_of_boards(model.structure.header()));
    let color = match variant.telling {
        Telling::Unsolved | Telling::Bare => Coloring::None,
        Telling::Solved if settings.color != Coloring::None => settings.color,
        Telling::Solved if has_boards => Coloring::Class,
        Telling::Solved if model.is_some_and(|model| model.spec.is_arena()) => Coloring::Winner,
        Telling::Solved => Coloring::Outcome,
    };
    let mut settings = Settings { color, ..settings.clone() };
    settings.theme = match settings.theme {
        _ if variant.dark => ThemeName::Dark,
        ThemeName::Auto => ThemeName::Light,
        own => own,
    };
    // The page takes its colour from the figure.
    if variant.dark || settings.background == Background::None {
        settings.background = Background::Theme;
    }
    // The page steps through the induction by itself, on one drawing.
    if settings.view == View::Steps {
        settings.view = if is_minimax { View::Tree } else { View::Graph };
        settings.depth = settings.depth.filter(|_| is_minimax);
    }
    settings
}
