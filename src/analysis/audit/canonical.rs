//! Reports on each `canonical`: what the solver's own check found, and whether it leaves its own forms as they are.

use super::finding::Finding;
use super::kind::FindingKind;
use super::subject::Subject;
use crate::base::diag::Result;
use crate::compile::Model;
use crate::expr::{Keys, Machine};
use crate::game::{Key, Merge, Rules};
use crate::solve::graph::GameGraph;
use crate::solve::{Review, review};

pub(crate) struct Merging {
    pub holds: bool,
    pub review: Review,
}

pub(crate) fn check(subject: &Subject<'_>, findings: &mut Vec<Finding>) -> Result<Vec<Merging>> {
    // Values must be kept too, if anything has read them.
    let of_values = subject.cases.facts_without_count(0).value.is_some();
    let games = subject.model.games().into_iter().zip(subject.graphs());
    let games = games.filter(|(game, _)| !game.spec.canonical.is_empty());
    let merging = |(review, (game, graph)): (Review, _)| {
        let unsettled = unsettled(subject, game, graph, &review.merge)?;
        let problems =
            Vec::from_iter(unsettled.into_iter().chain(review.fault.clone().map(FindingKind::Unsound)));
        let holds = problems.is_empty();
        findings.extend(problems.into_iter().map(|kind| Finding::at(&review.merge.span, kind)));
        Ok(Merging { holds, review })
    };
    review(&subject.model.structure, of_values, &subject.search)?
        .into_iter()
        .zip(games)
        .map(merging)
        .collect()
}

/// The least position of the merged game that is not its own form.
fn unsettled(
    subject: &Subject<'_>,
    game: &Model,
    graph: &GameGraph,
    merge: &Merge,
) -> Result<Option<FindingKind>> {
    let tools = || (Machine::new(&merge.form), Keys::default());
    let write_form = |(machine, keys): &mut (Machine<'_>, Keys), key: &Key| {
        keys.truncate(0);
        machine.run(key, &[], keys).map_err(|error| game.game.in_position(error, key))
    };
    let moved = subject.search.filter(graph.nodes().end, tools, |tools, node| {
        write_form(tools, graph.key(node)).map(|_| tools.1.get(0) != graph.key(node))
    })?;
    let Some(node) = moved.into_iter().min_by_key(|&node| graph.state(node)) else { return Ok(None) };
    let mut tools = tools();
    write_form(&mut tools, graph.key(node))?;
    let [from, to] = [graph.key(node), tools.1.get(0)].map(|key| game.game.state(key).to_string());
    Ok(Some(FindingKind::Unsettled { from, to }))
}
