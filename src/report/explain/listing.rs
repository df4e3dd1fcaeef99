//! Rows under a heading, as each part of an explanation sets them.

use crate::base::words::{Voice, aligned};
use crate::phrase;

/// The most moves, parts or positions that are listed.
pub const SHOWN: usize = 20;

pub fn indented(rows: &[Vec<String>], to_the_right: &[usize]) -> Vec<String> {
    let lines = aligned(rows, "  ", |column| to_the_right.contains(&column));
    lines.into_iter().map(|line| format!("  {line}")).collect()
}

/// The line that stands for those of `count` things that are not listed.
pub fn and_more(count: usize, voice: Voice) -> Option<String> {
    let more = count.checked_sub(SHOWN).filter(|&more| more > 0)?;
    Some(format!("  {}", phrase!("and {more} more", more).say(voice)))
}
