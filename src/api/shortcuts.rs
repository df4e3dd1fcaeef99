//! The commonest jobs in one call each, in the default world.

use std::sync::Arc;

use super::job::Job;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::base::world::{System, World};
use crate::figure::{Figure, Format, Settings};
use crate::game::{Game, Interned};
use crate::solve::explore::explore;
use crate::solve::{Instance, Search, Solved, solve_whole};
use crate::spec::{Argument, Spec};

/// Builds the whole graph of a spec and solves every position, in O(positions + moves).
///
/// # Errors
///
/// If the spec has a wrong name or type, if a rule fails in some position, or if a limit is reached.
pub fn solve(spec: &Spec, limits: &Limits) -> Result<Solved> {
    let Instance { model, search, .. } =
        Instance::compile(spec.clone(), Search::new(limits, Arc::new(System))?)?;
    solve_whole(&model.structure, &search)
}

/// Solves a game written in Rust. Gives also the position of each node.
///
/// # Errors
///
/// If a limit is reached.
pub fn solve_game<G: Game>(game: G, limits: &Limits) -> Result<(Solved, Vec<G::Position>)> {
    solve_game_in(Arc::new(System), game, limits)
}

/// Like [`solve_game`], with the clock of `world`, and stopping when that says so.
pub fn solve_game_in<G: Game>(
    world: Arc<dyn World>,
    game: G,
    limits: &Limits,
) -> Result<(Solved, Vec<G::Position>)> {
    let rules = Arc::new(Interned::new(game));
    let search = Search::new(limits, world)?;
    let graph = explore(rules.clone(), &search)?;
    let positions = graph.nodes().map(|node| rules.position(graph.key(node))).collect();
    Ok((Solved::new(graph, &search.clock)?, positions))
}

/// One figure in one format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendered {
    /// The file.
    pub bytes: Vec<u8>,
    /// What makes the figure hard to read, or had to be left out of it.
    pub warnings: Vec<Diagnostic>,
}

impl Rendered {
    fn of(mut figure: Figure<'_>, format: Format) -> Result<Self> {
        Ok(Rendered { bytes: figure.write(format)?, warnings: figure.warnings().to_vec() })
    }
}

fn arguments(settings: &[&str]) -> Result<Vec<Argument>> {
    settings.iter().map(|setting| Argument::parse("<setting>", setting)).collect()
}

/// Draws a spec's main figure. Each of `settings` is a `key=value`, and overrides the spec's own.
///
/// ```
/// use gamegraph::{Format, Limits, Spec};
///
/// let figure = gamegraph::render(&Spec::builtin("bash")?, Format::Svg, &["view=strip"], &Limits::default())?;
/// assert!(figure.bytes.starts_with(b"<svg"));
/// # Ok::<(), gamegraph::Diagnostic>(())
/// ```
///
/// # Errors
///
/// As for [`solve`], and if a setting is wrong or the figure is too large to draw.
pub fn render(spec: &Spec, format: Format, settings: &[&str], limits: &Limits) -> Result<Rendered> {
    let job = Job::ignoring_figures(Arc::new(System), spec.clone(), limits)?;
    let mut own = Settings::of(spec, None)?;
    own.set(&arguments(settings)?)?;
    let mut rendered = Rendered::of(job.figure(own), format)?;
    rendered.warnings.extend(job.warnings());
    Ok(rendered)
}

/// Draws a game that is already solved, such as one written in Rust. Each of `settings` is a
/// `key=value`, such as `view=strategy`.
///
/// # Errors
///
/// If a setting is wrong or needs a spec, as expressions, strips and grids do, or if the figure is too large.
pub fn render_solved(solved: &Solved, format: Format, settings: &[&str]) -> Result<Rendered> {
    let mut own = Settings::default();
    own.set(&arguments(settings)?)?;
    Rendered::of(Figure::of_solved(solved, own, &System), format)
}
