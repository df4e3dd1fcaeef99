//! Reads a drawing's marks from its colours, where its nodes have two or three.

use indexmap::IndexMap;

use super::finding::Finding;
use super::kind::{Colour, FindingKind};
use crate::game::Outcome;
use crate::spec::{DrawnGraph, Paint};

/// What the colours of a drawing were taken to mean.
pub(crate) enum Colouring {
    /// All the nodes look alike, or `class` gives their marks.
    Unused,
    TooMany,
    Means(Vec<(Outcome, Colour)>),
}

/// How many nodes of each colour have each outcome.
type Tally = IndexMap<Colour, [usize; Outcome::ALL.len()]>;

/// `outcomes` has the true outcome of each node that stands for a position.
pub(crate) fn check(
    drawing: &DrawnGraph,
    outcomes: &[(usize, Outcome)],
    findings: &mut Vec<Finding>,
) -> Colouring {
    if drawing.nodes.values().any(|node| node.class.is_some()) {
        return Colouring::Unused;
    }
    let parts: [fn(&Paint) -> Colour; 3] =
        [|paint| paint.fill.clone(), |paint| paint.line.clone(), |paint| paint.text.clone()];
    for part in parts {
        let colour = |node: usize| drawing.nodes[node].paint.as_deref().and_then(part);
        let mut tally = Tally::new();
        outcomes
            .iter()
            .for_each(|&(node, outcome)| tally.entry(colour(node)).or_default()[outcome as usize] += 1);
        let marks_only_the_start =
            outcomes.iter().all(|&(node, _)| colour(node).is_none() || node == drawing.start.unwrap_or(0));
        match tally.len() {
            _ if marks_only_the_start => continue,
            0 | 1 => continue,
            2 | 3 => {}
            _ => return Colouring::TooMany,
        }
        let meanings = meanings(&tally);
        let odd = outcomes.iter().filter_map(|&(node, outcome)| {
            let own = colour(node);
            let (_, usual) = meanings.iter().find(|(of, usual)| *of == outcome && *usual != own)?;
            let stands_for = meanings.iter().find(|(_, colour)| *colour == own).map(|(outcome, _)| *outcome);
            let kind = FindingKind::OddColour {
                node: drawing.shown(node).to_owned(),
                outcome,
                own,
                usual: usual.clone(),
                stands_for,
            };
            Some(Finding::at(&drawing.nodes[node].span, kind))
        });
        findings.extend(Finding::capped(odd));
        return Colouring::Means(meanings);
    }
    Colouring::Unused
}

/// A colour for each outcome that comes up: as many different ones as can be, and of those the choice that most nodes
/// agree with.
fn meanings(tally: &Tally) -> Vec<(Outcome, Colour)> {
    let outcomes = Vec::from_iter(
        Outcome::ALL.into_iter().filter(|&outcome| tally.values().any(|counts| counts[outcome as usize] > 0)),
    );
    let colours = tally.len();
    let choice = |code: usize| {
        Vec::from_iter((0..outcomes.len()).map(|place| code / colours.pow(place as u32) % colours))
    };
    let merit = |chosen: &Vec<usize>| {
        let different = (0..colours).filter(|colour| chosen.contains(colour)).count();
        let agreeing: usize =
            outcomes.iter().zip(chosen).map(|(&outcome, &colour)| tally[colour][outcome as usize]).sum();
        (different, agreeing)
    };
    let best =
        (0..colours.pow(outcomes.len() as u32)).rev().map(choice).max_by_key(merit).unwrap_or_default();
    outcomes
        .iter()
        .zip(best)
        .filter_map(|(&outcome, colour)| Some((outcome, tally.get_index(colour)?.0.clone())))
        .collect()
}
