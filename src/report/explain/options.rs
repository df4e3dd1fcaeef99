//! An appraisal for people: each player's options, their fates, and what is left.

use super::listing::{SHOWN, listed};
use crate::analysis::explain::appraisal::{Alternative, Appraisal, PlayerOptions};
use crate::analysis::named_move::is_telling;
use crate::base::limits::SHOWN_VALUE_CHARACTERS;
use crate::base::words::{Phrase, Voice};
use crate::phrase;
use crate::report::outline::Block;
use crate::report::words::{inline, spelled, worth};
use crate::values::{Fate, GameValue};

/// A paragraph for each player, and one for the value.
pub fn sections(appraisal: &Appraisal, voice: Voice) -> Vec<Vec<Block>> {
    let Appraisal { value, terms, sides } = appraisal;
    let mut sentences = Vec::new();
    let mut players = None;
    if let [left, right] = &sides[..] {
        let form = format!("{{{}|{}}}", joined(&left.left_over, ","), joined(&right.left_over, ","));
        sentences.push(phrase!("What is left is {form}.", form));
        players = Some([left, right].map(|side| inline(&side.player)));
    }
    if terms.len() > 1 {
        sentences.push(phrase!(
            "The parts add up: {terms} = {value}.",
            terms = joined(terms, " + "),
            value = spelled(value)
        ));
    }
    sentences.push(worth(value, players.as_ref()));
    let conclusion = sentences.into_iter().map(|sentence| Block::text(sentence, voice)).collect();
    sides.iter().map(|side| lines(side, voice)).chain([conclusion]).collect()
}

fn brief(value: &GameValue) -> String {
    value.in_ascii(SHOWN_VALUE_CHARACTERS)
}

fn joined(values: &[GameValue], gap: &str) -> String {
    let more = (values.len() > SHOWN).then(|| "…".to_owned());
    Vec::from_iter(values.iter().take(SHOWN).map(brief).chain(more)).join(gap)
}

/// Of many options, those that are kept come first.
fn lines(PlayerOptions { player, all, .. }: &PlayerOptions, voice: Voice) -> Vec<Block> {
    let player = inline(player);
    if all.is_empty() {
        return vec![Block::text(phrase!("{player} has no option.", player), voice)];
    }
    let mut all = Vec::from_iter(all);
    if all.len() > SHOWN {
        all.sort_by_key(|option| !matches!(option.fate, Fate::Kept));
    }
    let row = |option: &&Alternative| {
        vec![inline(&option.label), inline(&option.to), brief(&option.value), fate(&option.fate).say(voice)]
    };
    let head = Vec::from([phrase!("move"), phrase!("leaves"), phrase!("value")].map(|head| head.say(voice)));
    let mut rows = Vec::from_iter([head].into_iter().chain(all.iter().take(SHOWN).map(row)));
    if !all.iter().any(|option| is_telling(&option.label, &option.to)) {
        rows.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    let title = Block::heading(phrase!("The options of {player}:", player), voice);
    [title].into_iter().chain(listed(rows, all.len(), voice)).collect()
}

fn fate(fate: &Fate<GameValue>) -> Phrase {
    match fate {
        Fate::Kept => phrase!("kept"),
        Fate::Dominated(better) => phrase!("dominated by {better}", better = brief(better)),
        Fate::Reversed { reply, replacements } if replacements.is_empty() => {
            phrase!("reversed through {reply}, and dropped", reply = brief(reply))
        }
        Fate::Reversed { reply, replacements } => {
            phrase!(
                "reversed through {reply}, and replaced by {options}",
                reply = brief(reply),
                options = joined(replacements, ", ")
            )
        }
    }
}
