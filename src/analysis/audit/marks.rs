//! Checks the marks that a DOT file gives its nodes.

use super::finding::Finding;
use super::kind::FindingKind;
use super::subject::Subject;
use crate::base::diag::Result;
use crate::game::Outcome;
use crate::spec::{Body, Leaves};

/// Each node of a `graph` whose `class` says another outcome than its arrows give it. With none to report, it fails if
/// the leaves are in doubt.
pub(crate) fn of_drawing(subject: &Subject<'_>) -> Result<Vec<Finding>> {
    let wrong = wrong_marks(subject);
    let mut doubts = subject.model.games().into_iter().filter_map(|game| match &game.spec.leaves {
        Leaves::InDoubt(error) if wrong.is_empty() => Some(error.clone()),
        _ => None,
    });
    doubts.next().map_or(Ok(()), Err).map(|()| wrong)
}

fn wrong_marks(subject: &Subject<'_>) -> Vec<Finding> {
    let Body::Graph { graph, .. } = &subject.model.spec.body else { return Vec::new() };
    if graph.nodes.values().all(|node| node.class.is_none()) {
        return Vec::new();
    }
    let wrong = (0..subject.cases.len()).filter_map(|case| {
        let name = subject.cases.state(case).variables().first()?.1.to_text();
        let (node, outcome) = (graph.nodes.get(&name)?, subject.cases.facts_without_count(case).outcome);
        let marked = marked(node.class.as_deref()).filter(|&marked| marked != outcome)?;
        Some(Finding::at(
            &node.span,
            FindingKind::WrongMark { node: subject.cases.label(case), marked, outcome },
        ))
    });
    Finding::capped(wrong)
}

/// The outcome that a DOT `class` says.
pub(crate) fn marked(class: Option<&str>) -> Option<Outcome> {
    [Outcome::Win, Outcome::Lose, Outcome::Draw].into_iter().find(|outcome| Some(outcome.as_str()) == class)
}
