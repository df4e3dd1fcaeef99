//! The picture and the label of every position of a game, for a page to play on.

use super::content::Queries;
use super::seen::Seen;
use super::{label, tiles};
use crate::base::diag::Result;
use crate::base::limits::LABEL_CHARACTERS;
use crate::base::words::shorten;
use crate::compile::Model;
use crate::expr::Expression;
use crate::figure::diagram::Node;
use crate::figure::picture::Picture;
use crate::figure::settings::{Marks, Settings, View};
use crate::figure::text::Rich;
use crate::solve::Solved;

/// Positions are drawn this many at a time.
const BATCH: u32 = 5_000;

/// The pictures of each position in turn, in batches.
pub fn pictures<'a>(
    model: &'a Model,
    solved: &'a Solved,
    settings: &Settings,
) -> impl Iterator<Item = Result<Vec<Vec<Picture>>>> + 'a {
    let settings = Settings {
        label: None,
        aside: None,
        rank: None,
        highlight: None,
        marks: Marks::default(),
        shows_change: false,
        math: false,
        ..settings.clone()
    };
    let count = solved.graph.nodes().end;
    (0..count).step_by(BATCH as usize).map(move |first| {
        let batch = first..count.min(first + BATCH);
        let look = settings.colors().unsolved;
        let mut nodes = Vec::from_iter((0..batch.len()).map(|index| Node::new(index, look, Rich::default())));
        let seen = Vec::from_iter(batch.map(|position| Seen::new(solved, position, None, &settings)));
        Queries::new(Some(model), &settings)?.fill(&mut nodes, &[], &seen)?;
        for picture in nodes.iter_mut().flat_map(|node| &mut node.pictures) {
            if let Picture::Board(board) = picture {
                tiles::fuse_doubtful(board);
            }
        }
        Ok(nodes.into_iter().map(|node| node.pictures).collect())
    })
}

/// What the figure's `label` calls each of these positions. It is empty where that says nothing, or fails.
pub fn labels(model: &Model, solved: &Solved, positions: &[u32], settings: &Settings) -> Vec<String> {
    // That of a grid is what stands in a cell, whose place is its name.
    let is_name = |label: &Expression| {
        settings.view != View::Grid && model.reads_state(&label.expr) && !model.reads_answers(&label.expr)
    };
    let label = label::template(&settings.label, settings).filter(is_name);
    let Some(query) = label.and_then(|label| model.query(&label.expr).ok()) else { return Vec::new() };
    let mut runner = query.runner();
    let text = |&position: &u32| {
        let parts = Seen::new(solved, position, None, settings).texts(&mut runner, true);
        let text =
            parts.and_then(|parts| settings.text("label", &shorten(&parts.join(" + "), LABEL_CHARACTERS)));
        text.map(|text| text.plain().trim().to_owned()).unwrap_or_default()
    };
    positions.iter().map(text).collect()
}
