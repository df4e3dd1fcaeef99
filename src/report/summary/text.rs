//! A summary for people.

use crate::analysis::named_move::is_telling;
use crate::analysis::summary::{Step, Summary, Tie};
use crate::base::words::{Control, Phrase, Voice, printable, shorten, width};
use crate::phrase;
use crate::report::outline::{self, Block};
use crate::report::words::{inline, margin, prospect, verdict, worth};
use crate::solve::Counts;
use crate::values::Score;

/// The most winning or best moves that are listed.
const SHOWN: usize = 20;
/// The characters that are shown of the start, and of a move's label or of where it leads.
const START_CHARACTERS: usize = 200;
const LABEL_CHARACTERS: usize = 70;

impl Summary {
    /// The summary in a few lines.
    pub fn to_text(&self, voice: impl Into<Voice>) -> String {
        outline::to_text(&self.outline(voice.into()))
    }

    pub(crate) fn outline(&self, voice: Voice) -> Vec<Block> {
        let title = format!("{}: {}", self.name, shorten(&self.start.to_string(), START_CHARACTERS));
        let worth = self.facts.value.iter().map(|value| worth(value, self.players.as_ref()));
        let sentences = [self.answer()].into_iter().chain(worth).chain(self.remarks());
        outline::joined([
            [Block::Heading(title)]
                .into_iter()
                .chain(sentences.map(|sentence| Block::text(sentence, voice)))
                .collect(),
            self.region_lines(voice),
            self.winning_lines(voice),
            self.play_lines(voice),
            vec![Block::text(self.totals(), voice)],
        ])
    }

    fn answer(&self) -> Phrase {
        if let Some(payoffs) = self.facts.payoffs.as_ref().filter(|_| !self.facts.has_outcome()) {
            let opening = match self.turn.as_ref().filter(|_| !payoffs.is_chance) {
                Some(player) => phrase!("{player} moves first.", player = inline(player)),
                None if payoffs.is_chance => phrase!("Chance moves first."),
                None => return prospect(payoffs),
            };
            return phrase!("{sentence} {next}", sentence = opening, next = prospect(payoffs));
        }
        let mover = match &self.turn {
            Some(player) => phrase!("{player} moves first and", player),
            None => phrase!("The first player"),
        };
        let verdict = verdict(mover, self.facts.outcome);
        let sentence = match self.facts.remoteness {
            Some(moves) => {
                phrase!("{verdict}, in {moves} move{s} with best play.", verdict, moves = moves as usize)
            }
            None if self.is_endless => phrase!("{verdict}, by endless play.", verdict),
            None => verdict.sentence(),
        };
        let next = match (self.facts.grundy, self.facts.score) {
            (Some(value), _) => return phrase!("{sentence} Grundy value {value}.", sentence, value),
            (_, Some(score)) => margin(score),
            _ if let Some(margin) = self.facts.margin() => {
                phrase!("With best play the margin is {margin}.", margin)
            }
            _ if let Some(payoffs) = &self.facts.payoffs => prospect(payoffs),
            _ => return sentence,
        };
        phrase!("{sentence} {next}", sentence, next)
    }

    /// Where another reading of the game would give another answer.
    fn remarks(&self) -> impl Iterator<Item = Phrase> {
        let tie = self.tie.as_ref().map(|Tie { at, step, payoffs }| {
            let named = match is_telling(&step.label, &step.brief) {
                true => phrase!(" ({label})", label = inline(&step.label)),
                false => "".into(),
            };
            phrase!(
                "There are other equilibria, as of equally good moves the first counts: at `{at}`, {player} does as well with a move that gives {payoffs}{named}.",
                at = inline(at),
                player = inline(step.player.as_deref().unwrap_or_default()),
                payoffs = payoffs.brief(LABEL_CHARACTERS),
                named
            )
        });
        let as_payoffs = self.as_payoffs.map(|Score { own, other }| {
            phrase!(
                "With `score`, each player goes for the margin. If each wants the most for themselves, write `payoff` in its place: play then ends {own} to {other}.",
                own,
                other
            )
        });
        tie.into_iter().chain(as_payoffs)
    }

    fn region_lines(&self, voice: Voice) -> Vec<Block> {
        let line = |(player, nodes): (&String, &Vec<String>)| {
            let (player, count) = (inline(player), nodes.len());
            let more = (count > SHOWN).then(|| "…".to_owned());
            let nodes =
                Vec::from_iter(nodes.iter().take(SHOWN).map(|node| inline(node)).chain(more)).join(", ");
            match count {
                0 => phrase!("{player} wins from no node.", player),
                _ => phrase!("{player} wins from {count} node{s}: {nodes}", player, count, nodes),
            }
        };
        self.players
            .iter()
            .flatten()
            .zip(self.regions.iter().flatten())
            .map(|region| Block::text(line(region), voice))
            .collect()
    }

    fn winning_lines(&self, voice: Voice) -> Vec<Block> {
        let (title, moves) = match self.facts.is_for_points() {
            false if self.is_start_only && !self.winning_moves.is_empty() => {
                (phrase!("A winning move:"), &self.winning_moves)
            }
            _ if self.is_start_only => (phrase!("A best move:"), &self.best_moves),
            true => (phrase!("Best moves:"), &self.best_moves),
            false => (phrase!("Winning moves:"), &self.winning_moves),
        };
        if moves.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![Block::heading(title, voice)];
        lines.extend(moves.iter().take(SHOWN).map(|step| Block::item(describe(step))));
        if let more @ 1.. = moves.len().saturating_sub(SHOWN) {
            let rest = phrase!("and {more} more; {json} has them all", more, json = Control::Json);
            lines.push(Block::item(rest.say(voice)));
        }
        lines
    }

    fn play_lines(&self, voice: Voice) -> Vec<Block> {
        if self.best_play.is_empty() {
            return Vec::new();
        }
        let sides = [phrase!("first"), phrase!("second")].map(|side| side.say(voice));
        let widest = sides.iter().map(|side| width(side)).max().unwrap_or(0);
        let sides = sides.map(|side| format!("{side}{}", " ".repeat(widest - width(&side))));
        let mut lines = vec![Block::heading(phrase!("Best play:"), voice)];
        let item = |mark: String, text| Block::Item { indent: 0, mark, kind: None, text };
        for ((step, side), number) in self.best_play.iter().zip(sides.iter().cycle()).zip(1..) {
            lines.push(item(
                format!("{number:>4}. {}  ", step.player.as_ref().unwrap_or(side)),
                describe(step),
            ));
        }
        let rest =
            if self.awaits_chance { phrase!("then chance moves").say(voice) } else { "…".to_owned() };
        lines.extend((!self.is_over).then(|| item("      ".to_owned(), rest)));
        lines
    }

    fn totals(&self) -> Phrase {
        let Summary { positions, moves, counts: Counts { win, lose, draw }, .. } = *self;
        let counts = match draw {
            0 => phrase!("{win} winning, {lose} losing", win, lose),
            _ => phrase!("{win} winning, {lose} losing, {draw} drawn", win, lose, draw),
        };
        match self.by_parts {
            _ if self.is_start_only => phrase!("Only the start was solved, by a search."),
            _ if !self.facts.has_outcome() || self.regions.is_some() => {
                phrase!("{positions} position{s} and {moves} move{s}", positions, moves).sentence()
            }
            true => phrase!(
                "Solved by parts: {positions} single part{s} ({counts}) and {moves} move{s}.",
                positions,
                counts,
                moves
            ),
            false => {
                phrase!("{positions} position{s} ({counts}) and {moves} move{s}.", positions, counts, moves)
            }
        }
    }
}

fn describe(step: &Step) -> String {
    let [label, to] = [&step.label, &step.brief].map(|text| printable(&shorten(text, LABEL_CHARACTERS)));
    let gain = step
        .gain
        .map(Score::margin)
        .filter(|&gain| gain != 0)
        .map_or(String::new(), |gain| format!("  ({gain:+})"));
    if is_telling(&label, &to) { format!("{label} -> {to}{gain}") } else { format!("-> {to}{gain}") }
}
