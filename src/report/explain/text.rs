//! An explanation for people: the verdict and its reason, the moves, and the mex or xor worked out.

use std::collections::BTreeSet;

use super::listing::{SHOWN, listed};
use super::reasons::{ended, ruling_lines, verb};
use super::{margins, options, payoffs};
use crate::analysis::explain::explanation::{Choice, Explanation};
use crate::analysis::named_move::is_telling;
use crate::base::words::{Phrase, Voice};
use crate::game::Outcome;
use crate::phrase;
use crate::report::outline::{self, Block};
use crate::report::words::{inline, verdict};

/// A longer run of values is written by its ends.
const LONGEST_RUN: usize = 6;
/// A xor of more terms is not written out.
const MOST_TERMS: usize = 6;

impl Explanation {
    /// The verdict, and then either the moves with the mex or xor worked out, or the ruling.
    pub fn to_text(&self, voice: impl Into<Voice>) -> String {
        outline::to_text(&self.outline(voice.into()))
    }

    pub(crate) fn outline(&self, voice: Voice) -> Vec<Block> {
        let title = Phrase::from(inline(&self.name)).then(inline(&self.state.to_string()));
        let mut sections = vec![vec![Block::heading(title, voice), Block::text(self.verdict(), voice)]];
        let for_points = || {
            let by_payoffs = || Some(payoffs::lines(self, self.facts.payoffs.as_ref()?, voice));
            self.facts.score.map(|score| margins::lines(self, score, voice)).or_else(by_payoffs)
        };
        match &self.ruling {
            Some(ruling) => {
                sections.push(ruling_lines(ruling, self.facts.is_for_points(), &self.home, voice));
                sections.extend(ruling.result.and_then(|_| for_points()));
            }
            None if let Some(lines) = for_points() => sections.push(lines),
            None if self.parts.len() > 1 => sections.extend([self.xor_lines(voice), self.move_lines(voice)]),
            None => sections.extend([self.move_lines(voice), self.mex_lines(voice)]),
        }
        sections.extend(self.appraisal.iter().flat_map(|appraisal| options::sections(appraisal, voice)));
        outline::joined(sections)
    }

    /// Who wins, and the rule that decides it.
    fn verdict(&self) -> Phrase {
        if let Some(own) = &self.facts.payoffs {
            return match &self.ending {
                Some(ending) => ended(ending, &self.home).sentence(),
                None if self.moves.is_empty() => phrase!("the game is over").sentence(),
                None => payoffs::rule(own),
            };
        }
        if let Some(player) = &self.target_of {
            return phrase!(
                "{player} has won, as this is one of the targets of {player}.",
                player = inline(player)
            );
        }
        let has_turns = self.moves.iter().all(|choice| !choice.keeps_turn);
        let mover = match &self.turn {
            Some(player) => phrase!("{player} is to move and", player = inline(player)),
            None => phrase!("The player to move"),
        };
        let reason = match (&self.ending, self.facts.outcome, self.facts.winning_moves as usize) {
            (Some(ending), ..) => ended(ending, &self.home),
            _ if self.moves.is_empty() && self.misere => {
                phrase!("there is no move, and in misère play that wins")
            }
            _ if self.moves.is_empty() => phrase!("there is no move"),
            _ if let Some(score) = self.facts.score => {
                phrase!("the best move has a margin of {margin}", margin = score.margin())
            }
            _ if let Some(player) = self.endless.as_ref().filter(|_| self.facts.remoteness.is_none()) => {
                phrase!(
                    "neither player can force a win in finitely many moves, and endless play is won by {player}",
                    player = inline(player)
                )
            }
            (_, Outcome::Win, moves) if !has_turns => phrase!("the win is kept by {moves} move{s}", moves),
            (_, Outcome::Lose, _) if !has_turns => phrase!("every move lets the opponent win"),
            (_, Outcome::Win, 1) => phrase!("one move leaves the opponent a loss"),
            (_, Outcome::Win, moves) => phrase!("{moves} moves leave the opponent a loss", moves),
            (_, Outcome::Lose, _) => phrase!("every move leaves the opponent a win"),
            (_, Outcome::Draw, _) => phrase!("no move wins, and some move avoids losing"),
        };
        verdict(mover, self.facts.outcome).then(reason).sentence()
    }

    /// A row for each move. Of many, the best come first.
    fn move_lines(&self, voice: Voice) -> Vec<Block> {
        if self.moves.is_empty() {
            return Vec::new();
        }
        let mut moves: Vec<&Choice> = self.moves.iter().collect();
        if moves.len() > SHOWN {
            moves.sort_by_key(|choice| (choice.result != Outcome::Win, choice.result == Outcome::Lose));
        }
        let has_labels = moves.iter().any(|choice| is_telling(&choice.label, &choice.to));
        let has_values = moves.iter().any(|choice| choice.grundy.is_some());
        let row = |label: String, to: String, value: String, result: String| {
            let cells = [has_labels.then_some(label), Some(to), has_values.then_some(value), Some(result)];
            Vec::from_iter(cells.into_iter().flatten())
        };
        let mut rows = vec![row(
            phrase!("move").say(voice),
            phrase!("leaves").say(voice),
            phrase!("Grundy value").say(voice),
            phrase!("result").say(voice),
        )];
        for choice in moves.iter().take(SHOWN) {
            let value = choice.grundy.map_or("∞".to_owned(), |value| worked_xor(&choice.terms, value));
            rows.push(row(inline(&choice.label), inline(&choice.to), value, fate(choice).say(voice)));
        }
        listed(rows, moves.len(), voice)
    }

    fn mex_lines(&self, voice: Voice) -> Vec<Block> {
        let values: BTreeSet<u32> = self.moves.iter().filter_map(|choice| choice.grundy).collect();
        let mut lines = Vec::new();
        if let Some(value) = self.facts.grundy {
            let mex = worked_mex(&values, value);
            lines.push(phrase!("Its Grundy value is the least that no move leaves: {mex}.", mex));
            if self.moves.iter().any(|choice| choice.grundy.is_none()) {
                lines.push(phrase!("Each move to ∞ can be answered by one back to {value}, so by Smith's rule it does not count.", value));
            }
        } else if !values.is_empty() {
            lines.push(phrase!("It leads into a cycle, and Smith's rule gives it no finite Grundy value."));
        }
        lines.into_iter().map(|line| Block::text(line, voice)).collect()
    }

    /// Each part's mex, and their xor in binary columns.
    fn xor_lines(&self, voice: Voice) -> Vec<Block> {
        let total = self.facts.grundy.unwrap_or(0);
        let digits =
            1 + self.parts.iter().filter_map(|part| part.grundy.checked_ilog2()).max().unwrap_or(0) as usize;
        let binary =
            |value: u32| format!("{value:0digits$b}").chars().map(String::from).collect::<Vec<_>>().join(" ");
        let row = |name: String, value: u32, why: String| vec![name, value.to_string(), binary(value), why];
        let head = [phrase!("part"), phrase!("value"), phrase!("binary")];
        let mut rows = vec![Vec::from(head.map(|heading| heading.say(voice)))];
        for part in &self.parts {
            rows.push(row(inline(&part.label), part.grundy, worked_mex(&part.options, part.grundy)));
        }
        rows.push(row(phrase!("xor").say(voice), total, String::new()));
        // A part with the xor's top bit can always be lowered to its own value xor the total.
        let conclusion = match self.parts.iter().find(|part| part.grundy ^ total < part.grundy) {
            Some(part) => phrase!(
                "To leave a xor of 0, move in `{part}`, from value {from} to {from} xor {total} = {to}.",
                part = inline(&part.label),
                from = part.grundy,
                total,
                to = part.grundy ^ total,
            ),
            None => phrase!("The xor is 0. A move changes the value of one part, so it cannot leave 0."),
        };
        vec![Block::Table { rows, to_the_right: &[1, 2] }, Block::Gap, Block::text(conclusion, voice)]
    }
}

/// `wins in 3 moves`, counting the move itself.
fn fate(choice: &Choice) -> Phrase {
    let verb = verb(choice.result);
    let fate = match choice.remoteness {
        Some(left) => phrase!("{verb} in {moves} move{s}", verb, moves = left as usize + 1),
        None => verb,
    };
    if choice.keeps_turn { phrase!("{fate}, and keeps the turn", fate) } else { fate }
}

/// `mex{0, 1, 3} = 2`, with long runs as `0..9`.
fn worked_mex(values: &BTreeSet<u32>, mex: u32) -> String {
    let values: Vec<u32> = values.iter().copied().collect();
    let runs = values.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, .., last] if run.len() > LONGEST_RUN => vec![format!("{first}..{last}")],
        _ => run.iter().map(u32::to_string).collect(),
    });
    let mut items: Vec<String> = runs.collect();
    if items.len() > SHOWN {
        items.splice(SHOWN.., ["…".to_owned()]);
    }
    format!("mex{{{}}} = {mex}", items.join(", "))
}

/// `1 xor 3 = 2`, or the value alone where there is nothing to add up.
fn worked_xor(terms: &[u32], value: u32) -> String {
    match terms.len() {
        2..=MOST_TERMS => {
            format!("{} = {value}", terms.iter().map(u32::to_string).collect::<Vec<_>>().join(" xor "))
        }
        _ => value.to_string(),
    }
}
