//! Rows under a heading, as each part of an explanation sets them.

use crate::base::words::Voice;
use crate::phrase;
use crate::report::outline::Block;

/// The most moves, parts or positions that are listed.
pub const SHOWN: usize = 20;

/// The rows, and a line that stands for those of `count` things that they leave out.
pub fn listed(rows: Vec<Vec<String>>, count: usize, voice: Voice) -> Vec<Block> {
    let more = count.checked_sub(SHOWN).filter(|&more| more > 0);
    let more = more.map(|more| Block::item(phrase!("and {more} more", more).say(voice)));
    [Block::Table { rows, to_the_right: &[] }].into_iter().chain(more).collect()
}
