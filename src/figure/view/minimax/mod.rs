//! The tree of a game played for a margin, as a course on search draws it: whole, pruned, or step by step.

mod alpha_beta;
mod steps;
mod tree;

use super::coloring::Key;
use super::unfolded::{self, Unfolded};
use super::{captions, graphs};
use crate::base::diag::{Diagnostic, Result};
use crate::compile::Model;
use crate::figure::diagram::{Body, Diagram, Sample};
use crate::figure::settings::{Settings, View};
use crate::figure::theme::Weight;
use crate::phrase;
use crate::solve::Solved;
use tree::{ROLES, Role, Tree};

/// Whether the figure is of steps, and they are those of a textbook's tree.
pub fn steps_through_tree(model: Option<&Model>, settings: &Settings) -> bool {
    settings.view == View::Steps && (settings.prunes || model.is_some_and(|model| model.spec.is_game_tree()))
}

pub fn diagram(
    model: Option<&Model>,
    solved: &Solved,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    let (unfolded, colorist) = Unfolded::new(model, solved, settings, warnings)?;
    let header = solved.graph.rules.header();
    let has_gains = unfolded.network.edges.iter().any(|edge| !edge.label.is_empty())
        && model.is_none_or(|model| model.spec.scored_graph().is_none())
        && graphs::shows_gains(solved, &unfolded.selection, settings);
    let maximiser = model.map_or(0, |model| model.spec.maximiser());
    let tree = Tree::new(unfolded, solved, maximiser, settings, colorist.theme)?;

    let first = &tree.names[Role::Max as usize];
    let mut notes = vec![match colorist.is_solved() {
        false => phrase!("The leaves have the margins of {first}. What is the value of each node?", first),
        true if header.has_chance() => phrase!("Each number is the margin that {first} can expect.", first),
        true => phrase!("Each number is the margin that {first} ends with.", first),
    }];
    notes.extend(has_gains.then(|| phrase!("A signed number on a move is what it scores.")));
    notes.extend(tree.unfolded.points_note.clone());
    notes.extend(
        (settings.shows_window && settings.prunes && colorist.is_solved())
            .then(|| phrase!("Each pair is α and β of a node. The rest of its moves are cut once α ≥ β.")),
    );
    let body = match settings.view {
        View::Steps => Body::Steps(tree.steps(settings)?),
        _ if !colorist.is_solved() => Body::Network(tree.unsolved(settings.prunes)),
        _ => Body::Network(tree.finished(settings.prunes)),
    };
    let is_drawn = |role: &Role| (0..tree.branches.len()).any(|node| tree.role(node) == Some(*role));
    let key = |role: Role| Key { sample: Sample::Node(tree.look(role, false)), text: tree.rule(role) };
    let lines = [(Weight::Bold, phrase!("best play")), (Weight::Faint, phrase!("cut by alpha-beta"))];
    let keys = ROLES.into_iter().filter(is_drawn).map(key).chain(unfolded::keys(&body, lines)).collect();
    let summary = [captions::size(&tree.blank)]
        .into_iter()
        .chain(colorist.is_solved().then(|| tree.conclusion()))
        .collect();
    colorist.diagram(body, keys, notes, summary)
}
