//! The points so far, which a board does not show, in a figure that has one way to each node.

use super::select::Selection;
use crate::base::words::Phrase;
use crate::figure::diagram::Network;
use crate::figure::settings::{Settings, View};
use crate::figure::text::Rich;
use crate::phrase;
use crate::solve::Solved;
use crate::values::Score;

/// Writes them under each picture, if any move of the figure scores, and gives the sentence that says so.
pub fn add(
    network: &mut Network,
    selection: &Selection,
    solved: &Solved,
    settings: &Settings,
) -> Option<Phrase> {
    let header = solved.graph.rules.header();
    let is_usual = settings.label.is_none() && settings.shows_the_usual() && header.scoring.is_none();
    // A box of a given height needs the room, and the moves still say what they score.
    let is_usual = is_usual && settings.height.is_none();
    let [first, second] =
        header.players.as_ref().filter(|_| is_usual && !network.nodes[0].pictures.is_empty())?;
    // Each is the first player's.
    let mut totals = vec![Score::default(); selection.nodes.len()];
    for arrow in &selection.arrows {
        let [from, to] = [arrow.from, arrow.to].map(|v| selection.nodes[v].position);
        let gain = solved.judge(from, to)?.gain?;
        let is_seconds = solved.graph.status[from as usize].second_player;
        totals[arrow.to] = totals[arrow.from].plus(if is_seconds { gain.swapped() } else { gain })?;
    }
    totals.iter().find(|&&total| total != Score::default())?;
    for (node, total) in network.nodes.iter_mut().zip(totals) {
        let turn = Some(&node.note).filter(|_| settings.view == View::Play);
        node.note =
            Rich::from(format!("{} : {}", total.own, total.other)).over(turn.unwrap_or(&Rich::default()));
    }
    let so_far = phrase!("Under each picture are the points so far, as {first} : {second}.", first, second);
    let has_outcomes = settings.view == View::Play && network.nodes.iter().any(|node| node.outcome.is_some());
    Phrase::paragraph(
        [so_far]
            .into_iter()
            .chain(has_outcomes.then(|| phrase!("The colours count only the points still to come."))),
    )
}
