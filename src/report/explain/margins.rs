//! The margin of a position in a game played for points, worked out move by move.

use super::listing::{SHOWN, listed};
use crate::analysis::explain::explanation::{Choice, Explanation};
use crate::analysis::named_move::is_telling;
use crate::base::words::Voice;
use crate::phrase;
use crate::report::outline::Block;
use crate::report::words::{inline, margin};
use crate::values::Score;

/// A row for each move, and then the rule. Of many moves, the best come first.
pub fn lines(explanation: &Explanation, own: Score, voice: Voice) -> Vec<Block> {
    let total = |choice: &Choice| choice.total.unwrap_or_default();
    let mut moves = Vec::from_iter(&explanation.moves);
    if moves.is_empty() {
        return vec![Block::text(margin(own), voice)];
    }
    if moves.len() > SHOWN {
        moves.sort_by_key(|choice| std::cmp::Reverse(total(choice).margin()));
    }
    let mut rows =
        vec![Vec::from([phrase!("move"), phrase!("leaves"), phrase!("margin")].map(|head| head.say(voice)))];
    for choice in moves.iter().take(SHOWN) {
        let best =
            if total(choice).margin() == own.margin() { phrase!("best").say(voice) } else { String::new() };
        rows.push(vec![inline(&choice.label), inline(&choice.to), worked(choice), best]);
    }
    if !moves.iter().any(|choice| is_telling(&choice.label, &choice.to)) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    let mut lines = listed(rows, moves.len(), voice);
    lines.push(Block::Gap);
    lines.push(Block::text(
        phrase!("A move's margin is what it scores, less the margin that it leaves the opponent."),
        voice,
    ));
    if moves.iter().any(|choice| choice.keeps_turn) {
        lines.push(Block::text(phrase!("Where the same player moves again, that margin is added."), voice));
    }
    lines.push(Block::text(margin(own), voice));
    lines
}

/// `10 - (-5) = 15`.
fn worked(choice: &Choice) -> String {
    let [gain, total] =
        [choice.gain, choice.total].map(|score| i128::from(score.unwrap_or_default().margin()));
    let (sign, left) = if choice.keeps_turn { ('+', total - gain) } else { ('-', gain - total) };
    if left < 0 {
        format!("{gain} {sign} ({left}) = {total}")
    } else {
        format!("{gain} {sign} {left} = {total}")
    }
}
