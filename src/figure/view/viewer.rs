//! Solves as much of a game as a view needs, and has the view drawn.

use super::advice::{cell_view, too_large};
use super::content::Queries;
use super::select::Selection;
use super::{cells, defaults, extensive, graphs, minimax, options, position, positions, xor};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{DRAWN_POSITIONS, NODES_WITH_ASIDE};
use crate::base::words::{Phrase, listing};
use crate::compile::Model;
use crate::figure::diagram::Diagram;
use crate::figure::settings::{Edges, Marks, Named, Settings, View};
use crate::figure::text::Rich;
use crate::phrase;
use crate::solve::{Instance, Search, Solved};

/// The most moves that can be followed in each of several frames.
const MOVES_IN_STEPS: usize = 60;

pub fn diagram(instance: &Instance, settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Diagram> {
    let Instance { model, search, solvers } = instance;
    check(model, settings)?;
    match settings.view {
        View::Strip | View::Grid => return cells::diagram(instance, None, settings, warnings),
        View::Xor => return xor::diagram(instance, settings, warnings),
        View::Position if position::is_just_the_start(model, settings) => {
            return position::of_start(model, settings, warnings);
        }
        _ => {}
    }
    let draws_all = (settings.view == View::Steps && !minimax::steps_through_tree(Some(model), settings))
        || (settings.view == View::Graph && settings.depth.is_none() && settings.collapse.is_none());
    let capped = draws_all.then(|| search.capped(DRAWN_POSITIONS, too_large(Some(model), settings)));
    let solved = solvers.whole(capped.as_ref().unwrap_or(search))?;
    if steps_on_grid(model, solved, settings) {
        return cells::diagram(
            instance,
            Some(solved),
            &Settings { view: View::Grid, ..settings.clone() },
            warnings,
        );
    }
    of_solved(Some(model), solved, search, settings, warnings)
}

/// Whether the steps of the induction go on a grid, as the game has one and its graph would be a tangle.
pub fn steps_on_grid(model: &Model, solved: &Solved, settings: &Settings) -> bool {
    let has_grid = settings.y.is_some() || (settings.x.is_none() && cell_view(model) == Some(View::Grid));
    let is_plain = solved.composite.is_none()
        && !model.spec.is_game_tree()
        && model.spec.players.is_none()
        && settings.sweep.is_empty()
        && !settings.prunes;
    let wants_graph = settings.is_given("layout") || settings.rank.is_some();
    settings.view == View::Steps
        && has_grid
        && is_plain
        && !wants_graph
        && solved.graph.move_count() > MOVES_IN_STEPS
}

/// Checks the names and types in a figure's expressions, so that a slip need not wait for the search.
pub fn check(model: &Model, settings: &Settings) -> Result<()> {
    Diagnostic::all(
        [&settings.x, &settings.y, &settings.filter].into_iter().flatten().map(|one| model.query(&one.expr)),
    )?;
    Queries::new(Some(model), &defaults::complete(Some(model), settings.clone())).map(drop)
}

/// The diagram of a graph that is already solved, in any view but `strip`, `grid` and `xor`. A game that has no
/// `model`, being written in Rust, cannot have the settings that are expressions.
pub fn of_solved(
    model: Option<&Model>,
    solved: &Solved,
    search: &Search,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    if settings.needs_values(model) {
        solved.appraise(search)?;
    }
    let is_tree =
        (settings.view == View::Tree && solved.has_scores()) || minimax::steps_through_tree(model, settings);
    match settings.view {
        View::Options => options::diagram(model, solved, search, settings, warnings),
        View::Strip | View::Grid | View::Xor => {
            let error = Diagnostic::error(phrase!(
                "a strip, a grid or a xor takes its numbers from a spec, and this game has none"
            ));
            Err(settings
                .blame("view", error)
                .hint(phrase!("use `graph`, `strategy`, `tree`, `play` or `steps`")))
        }
        View::Tree | View::Steps if settings.prunes && !solved.has_scores() => {
            let error = Diagnostic::error(phrase!("alpha-beta needs a game that is played for points"));
            Err(settings.blame("prune", error).hint(phrase!(
                "write `score` in its rules, or `score: 1` and `score: -1` in place of its results"
            )))
        }
        View::Tree | View::Steps if settings.prunes && !solved.graph.rules.header().has_outcomes() => {
            let error = Diagnostic::error(phrase!("alpha-beta needs a game for a margin, with no chance"));
            Err(settings.blame("prune", error).hint(phrase!("take `{key}` away", key = "prune")))
        }
        _ if is_tree && solved.graph.rules.header().has_payoffs() => {
            extensive::diagram(model, solved, settings, warnings)
        }
        _ if is_tree => minimax::diagram(model, solved, settings, warnings),
        View::Positions => positions::diagram(model, solved, settings, warnings),
        View::Position => position::diagram(model, solved, settings, warnings),
        view => {
            let queries = Queries::new(model, settings)?;
            let selection = graphs::select(view, model, solved, settings, &queries)?;
            graphs::diagram(model, solved, &selection, settings, &queries, warnings)
        }
    }
}

/// A diagram of one position, highlighted, and these of its moves: a counterexample among its neighbours.
/// Of `settings` it takes the look of the nodes, and not the view.
pub fn excerpt(
    model: &Model,
    solved: &Solved,
    position: u32,
    successors: &[u32],
    mut settings: Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    settings.view = View::Graph;
    settings.edges = Edges::All;
    settings.rank = None;
    settings.highlight = None;
    settings.marks = Marks::default();
    let settings = defaults::complete(Some(model), settings);
    let selection = Selection::around(solved, position, successors);
    graphs::diagram(
        Some(model),
        solved,
        &selection,
        &settings,
        &Queries::new(Some(model), &settings)?,
        warnings,
    )
}

/// Checks what only the finished diagram shows: that its asides can be placed, and that `words` has none to spare.
pub fn review(diagram: &Diagram, settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<()> {
    if diagram.body.nodes().iter().filter(|node| !node.aside.is_empty()).count() > NODES_WITH_ASIDE {
        let error = Diagnostic::limit(phrase!(
            "at most {most} nodes of a figure can have a text beside them",
            most = NODES_WITH_ASIDE
        ));
        return Err(settings
            .blame("aside", error)
            .hint(phrase!("draw fewer positions with `depth`, or use `label`")));
    }
    let mut said = Vec::from_iter(diagram.words().map(Rich::plain).filter(|text| !text.is_empty()));
    said.dedup();
    // Another figure of the same spec may have the phrase.
    let is_spare = |(own, new): &&(Named, String)| {
        !Phrase::is_known(&own.name) && !said.iter().any(|text| text.contains(new))
    };
    warnings.extend(settings.words.iter().filter(is_spare).map(|(own, _)| {
        let warning = Diagnostic::warning(phrase!("the figure does not say `{words}`", words = &own.name))
            .at(&own.span);
        warning.hint(phrase!("it says {words}", words = listing(&said)))
    }));
    Ok(())
}
