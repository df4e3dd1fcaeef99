//! The sentences that say what a figure of moves shows.

use crate::base::words::Phrase;
use crate::game::{Facts, Outcome};
use crate::phrase;

/// What a strategy figure proves, given what is true of its start.
pub fn strategy(start: &Facts) -> Phrase {
    match start.outcome {
        _ if let Some(score) = start.score => {
            phrase!(
                "How the first player secures a margin of {margin}, whatever the replies.",
                margin = score.margin()
            )
        }
        Outcome::Win => phrase!("How the first player wins, whatever the replies."),
        Outcome::Lose => phrase!("How the second player answers every move and wins."),
        Outcome::Draw => phrase!("How the first player avoids losing."),
    }
}

pub fn best_play(start: &Facts) -> Phrase {
    match start.outcome {
        _ if let Some(score) = start.score => {
            phrase!("Best play: the first player ends with a margin of {margin}.", margin = score.margin())
        }
        Outcome::Win => phrase!("Best play: the first player wins."),
        Outcome::Lose => phrase!("Best play: the second player wins."),
        Outcome::Draw => phrase!("Best play: neither player can force a win."),
    }
}

pub fn merged() -> Phrase {
    phrase!(
        "Each position is turned or sorted into its canonical form, and a move is named as it is made from that."
    )
}

pub fn turns() -> Phrase {
    phrase!("Each position names the player to move.")
}

/// A stage of the backward induction. They are ordered as they come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The game is over, with this outcome.
    Ended(Outcome),
    /// Some move, or every move, leads to a position that is already decided.
    Follows {
        remoteness: u32,
        outcome: Outcome,
    },
    Undecided,
    /// In a game played for points, at most this many moves are left.
    Margins {
        longest_play: u32,
    },
}

/// Which of the usual ways to state the rules are true of a game.
#[derive(Clone, Copy)]
pub struct Usual {
    /// Every ending is for want of a move.
    pub endings: bool,
    /// Every move passes the turn.
    pub turns: bool,
}

/// The rule that a stage applies.
pub fn rule(stage: Stage, usual: Usual) -> Phrase {
    match stage {
        Stage::Ended(Outcome::Lose) if usual.endings => phrase!("Rule 1: a position with no move loses."),
        Stage::Ended(Outcome::Lose) => phrase!("Rule 1: the game is over here, and lost."),
        Stage::Ended(Outcome::Win) => phrase!("Rule 1: the game is over here, and won."),
        Stage::Ended(Outcome::Draw) => phrase!("Rule 1: the game is over here, and drawn."),
        Stage::Follows { outcome: Outcome::Win, .. } if usual.turns => {
            phrase!("Rule 2: a position with a move to a losing one wins.")
        }
        Stage::Follows { outcome: Outcome::Win, .. } => {
            phrase!("Rule 2: a position with a winning move wins.")
        }
        Stage::Follows { .. } if usual.turns => {
            phrase!("Rule 3: a position with moves only to winning ones loses.")
        }
        Stage::Follows { .. } => phrase!("Rule 3: a position whose every move loses is lost."),
        Stage::Margins { longest_play: 0 } => phrase!("The game is over here, so the margin is known."),
        Stage::Margins { .. } => {
            phrase!(
                "A margin is the most that a move gives: what it scores, less the opponent's margin after it."
            )
        }
        Stage::Undecided => phrase!("No rule decides the rest: they are draws."),
    }
}
