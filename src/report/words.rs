//! The phrases that the reports share.

use crate::analysis::named_move::{NamedMove, is_telling};
use crate::base::diag::Span;
use crate::base::words::{Phrase, printable, shorten};
use crate::game::{Outcome, Payoffs, class_meaning};
use crate::phrase;
use crate::values::{Fraction, GameValue, Score};

/// The characters of users' text that one line of a report shows.
const INLINE_CHARACTERS: usize = 120;
/// The same for the value of the position that a report is about.
const TOLD_VALUE_CHARACTERS: usize = 2_000;

/// Users' text on one line of a report.
pub fn inline(text: &str) -> String {
    printable(&shorten(&text.replace('\n', " "), INLINE_CHARACTERS))
}

/// A message on one line of a report. One that has to be cut or cleaned for that stays English.
pub fn inline_phrase(message: &Phrase) -> Phrase {
    let english = message.to_string();
    let line = inline(&english);
    if line == english { message.clone() } else { line.into() }
}

/// An expression as it is written, on one line.
pub fn source(span: &Span) -> String {
    inline(&span.one_line())
}

/// The same, in backticks.
pub fn code(span: &Span) -> String {
    format!("`{}`", source(span))
}

/// How a position turns out for its `mover`.
pub fn verdict(mover: Phrase, outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Win => phrase!("{mover} wins", mover),
        Outcome::Lose => phrase!("{mover} loses", mover),
        Outcome::Draw => phrase!("It is a draw"),
    }
}

/// What an outcome says of a position.
pub fn meaning(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Win => phrase!("the player to move wins"),
        Outcome::Lose => phrase!("the player to move loses"),
        Outcome::Draw => phrase!("a draw"),
    }
}

/// What best play from a position scores.
pub fn margin(score: Score) -> Phrase {
    let Score { own, other } = score;
    phrase!(
        "With best play the margin is {margin}, and the points are {own} to {other}.",
        margin = score.margin(),
        own,
        other
    )
}

/// What best play from a position gives, in a game with payoffs, chance or fractions.
pub fn prospect(payoffs: &Payoffs) -> Phrase {
    let [first, second] = payoffs.scoring.players.each_ref().map(|name| inline(name));
    let [a, b] = payoffs.both().each_ref().map(told);
    let (player, margin) = (inline(payoffs.player()), told(&payoffs.aim()));
    match (payoffs.scoring.is_selfish, payoffs.scoring.has_chance) {
        (true, true) => {
            phrase!("With best play {first} can expect {a}, and {second} {b}.", first, a, second, b)
        }
        (true, false) => {
            phrase!("With best play {first} gets {a}, and {second} gets {b}.", first, a, second, b)
        }
        (false, true) => phrase!("With best play {player} can expect a margin of {margin}.", player, margin),
        (false, false) => phrase!("With best play the margin of {player} is {margin}.", player, margin),
    }
}

/// A number exactly, and also rounded if it is written as a fraction.
fn told(number: &Fraction) -> Phrase {
    match number.brief(TOLD_VALUE_CHARACTERS) {
        exact if exact.contains('/') => {
            let rounded = number.rounded();
            let sign = if Fraction::parse(&rounded).as_ref() == Some(number) { '=' } else { '≈' };
            format!("{exact} {sign} {rounded}").into()
        }
        exact => exact.into(),
    }
}

/// A value as it is told in a report.
pub fn spelled(value: &GameValue) -> String {
    value.in_ascii(TOLD_VALUE_CHARACTERS)
}

/// A value, and what follows from it.
pub fn worth(value: &GameValue, players: Option<&[String; 2]>) -> Phrase {
    phrase!(
        "Its value is {value}, with temperature {temperature} and mean {mean}. Its class is {class}: {meaning}.",
        value = spelled(value),
        temperature = spelled(&value.temperature()),
        mean = spelled(&value.mean()),
        class = value.class().to_string(),
        meaning = class_meaning(value.class(), players),
    )
}

impl NamedMove {
    /// `take 2 -> 8`, or `-> 8` where the label adds nothing.
    pub fn text(&self) -> String {
        match is_telling(&self.label, &self.to) {
            true => format!("{} -> {}", inline(&self.label), inline(&self.to)),
            false => format!("-> {}", inline(&self.to)),
        }
    }
}
