//! The payoffs of a position, or its exact margin, worked out from those after its moves.

use super::listing::{SHOWN, listed};
use crate::analysis::explain::explanation::{Choice, Explanation};
use crate::analysis::named_move::is_telling;
use crate::base::limits::SHOWN_VALUE_CHARACTERS;
use crate::base::words::{Phrase, Voice};
use crate::game::Payoffs;
use crate::phrase;
use crate::report::outline::Block;
use crate::report::words::{inline, prospect};
use crate::values::Fraction;

/// Who moves, and by what rule.
pub fn rule(own: &Payoffs) -> Phrase {
    let player = inline(own.player());
    match own.scoring.is_selfish {
        _ if own.is_chance => phrase!("Chance moves, so each move counts by its probability."),
        true => {
            phrase!("{player} is to move, and takes the move with the greatest payoff for {player}.", player)
        }
        false => {
            phrase!("{player} is to move, and takes the move with the greatest margin for {player}.", player)
        }
    }
}

/// A row for each move, the sum if they are chance's, and the result. Of many moves, the best come first.
pub fn lines(explanation: &Explanation, own: &Payoffs, voice: Voice) -> Vec<Block> {
    let mut moves = Vec::from_iter(
        explanation.moves.iter().filter_map(|choice| Some((choice, choice.payoffs.as_ref()?))),
    );
    if moves.is_empty() {
        return vec![Block::text(prospect(own), voice)];
    }
    if moves.len() > SHOWN && !own.is_chance {
        moves.sort_by_cached_key(|(_, after)| -&own.aim_at(after));
    }
    let worth = if own.scoring.is_selfish { phrase!("payoffs") } else { phrase!("margin") };
    let last = if own.is_chance { phrase!("probability") } else { "".into() };
    let mut rows =
        vec![Vec::from([phrase!("move"), phrase!("leaves"), worth, last].map(|head| head.say(voice)))];
    let mut is_chosen = false;
    for &(choice, after) in moves.iter().take(SHOWN) {
        let mark = match &choice.odds {
            Some(odds) => odds.to_string().into(),
            None if own.aim_at(after) != own.aim() => "".into(),
            None if std::mem::replace(&mut is_chosen, true) && own.scoring.is_selfish => {
                phrase!("as good, but not the first")
            }
            None => phrase!("best"),
        };
        rows.push(vec![inline(&choice.label), inline(&choice.to), seen(own, after), mark.say(voice)]);
    }
    let is_named = |choice: &Choice| {
        is_telling(&choice.label, &choice.to) && Fraction::parse(&choice.label).is_none_or(|_| !own.is_chance)
    };
    if !moves.iter().any(|(choice, _)| is_named(choice)) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    let mut lines = listed(rows, moves.len(), voice);
    lines.push(Block::Gap);
    if own.is_chance && moves.len() <= SHOWN {
        let term = |&(choice, after): &(&Choice, &Payoffs)| match seen(own, after) {
            value if value.starts_with('-') => Some(format!("{} × ({value})", choice.odds.as_ref()?)),
            value => Some(format!("{} × {value}", choice.odds.as_ref()?)),
        };
        lines.push(Block::Text(format!(
            "{} = {}",
            Vec::from_iter(moves.iter().filter_map(term)).join(" + "),
            seen(own, own)
        )));
    }
    lines.push(Block::text(prospect(own), voice));
    lines
}

/// Both payoffs, or else the margin of the player who moves at `own`.
fn seen(own: &Payoffs, after: &Payoffs) -> String {
    match own.scoring.is_selfish {
        true => after.brief(SHOWN_VALUE_CHARACTERS),
        false => own.aim_at(after).brief(SHOWN_VALUE_CHARACTERS),
    }
}
