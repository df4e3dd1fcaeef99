//! The sentences that say what a figure of moves shows.

use crate::base::limits::DRAWN_NUMBER_CHARACTERS;
use crate::base::words::Phrase;
use crate::figure::diagram::Network;
use crate::figure::settings::Settings;
use crate::game::{Header, Outcome, Payoffs, Scoring};
use crate::phrase;
use crate::solve::Solved;

/// The name of the player who wins from the start of an arena, if one does.
fn arena_winner(solved: &Solved) -> Option<&str> {
    let header = Some(solved.graph.rules.header()).filter(|header| header.is_arena())?;
    Some(&header.players.as_ref()?[solved.winner(0)?])
}

/// How many positions and moves are drawn.
pub fn size(network: &Network) -> Phrase {
    let (positions, moves) = (network.nodes.len(), network.edges.len());
    phrase!("{positions} position{s} and {moves} move{s}", positions, moves).sentence()
}

/// What a strategy figure proves.
pub fn strategy(solved: &Solved) -> Phrase {
    match solved.outcome(0) {
        _ if let Some(own) = solved.payoffs(0) => match own.scoring.is_selfish {
            true => best_play(solved),
            false => phrase!(
                "How {player} secures a margin of {margin}, on average where chance moves, whatever the replies.",
                player = own.player(),
                margin = own.aim().brief(DRAWN_NUMBER_CHARACTERS)
            ),
        },
        _ if let Some(player) = arena_winner(solved) => {
            phrase!("How {player} wins, whatever the replies.", player)
        }
        _ if let Some(score) = solved.score(0) => {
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

pub fn best_play(solved: &Solved) -> Phrase {
    match solved.outcome(0) {
        _ if let Some(own) = solved.payoffs(0) => result(own),
        _ if let Some(player) = arena_winner(solved) => phrase!("Best play: {player} wins.", player),
        _ if let Some(score) = solved.score(0) => {
            phrase!("Best play: the first player ends with a margin of {margin}.", margin = score.margin())
        }
        Outcome::Win => phrase!("Best play: the first player wins."),
        Outcome::Lose => phrase!("Best play: the second player wins."),
        Outcome::Draw => phrase!("Best play: neither player can force a win."),
    }
}

fn result(own: &Payoffs) -> Phrase {
    let result = match own.scoring.is_selfish {
        true => own.brief(DRAWN_NUMBER_CHARACTERS).into(),
        false => phrase!(
            "{player} a margin of {margin}",
            player = own.player(),
            margin = own.aim().brief(DRAWN_NUMBER_CHARACTERS)
        ),
    };
    match own.scoring.has_chance {
        true => phrase!("Best play gives {result} on average.", result),
        false => phrase!("Best play gives {result}.", result),
    }
}

/// Whose each of two payoffs is.
pub fn pairs(header: &Header) -> Phrase {
    let [first, second] = header.players.clone().unwrap_or_default();
    phrase!("Each pair gives the payoff of {first}, then of {second}.", first, second)
}

pub fn merged() -> Phrase {
    phrase!(
        "Each position is turned or sorted into its canonical form, and a move is named as it is made from that."
    )
}

/// Says that the nodes name the player to move, if they do.
pub fn turns(header: &Header, settings: &Settings) -> Option<Phrase> {
    let are_named = header.players.is_some() && settings.label.is_none() && !settings.shapes_owners(header);
    are_named.then(|| phrase!("Each position names the player to move."))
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
    /// In an arena, this player can force a win in so many moves.
    Attracted {
        remoteness: u32,
        winner: usize,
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

/// The rule of backward induction, in a game with payoffs, chance or fractions.
pub fn induction(scoring: &Scoring) -> Phrase {
    match scoring.has_chance {
        true => phrase!("A player takes the move that is best for that player, and chance gives the mean."),
        false => phrase!("A player takes the move that is best for that player."),
    }
}

/// The rule that a stage applies.
pub fn rule(stage: Stage, usual: Usual, header: &Header) -> Phrase {
    let name = |player: usize| header.players.as_ref().map_or("", |players| &players[player]);
    match stage {
        Stage::Attracted { remoteness: 0, winner } => {
            phrase!("{player} has won here.", player = name(winner))
        }
        Stage::Attracted { remoteness, winner } => phrase!(
            "{player} wins in {moves} move{s}: {player} has a move to a node that is won, or {other} has no other.",
            player = name(winner),
            moves = remoteness as usize,
            other = name(1 - winner)
        ),
        Stage::Undecided if let Some(winner) = header.endless => {
            phrase!(
                "From the rest {player} can keep play going for ever, and so wins.",
                player = name(winner)
            )
        }
        Stage::Margins { longest_play: 0 } if header.has_payoffs() => {
            phrase!("The game is over here, so the payoffs are known.")
        }
        Stage::Margins { longest_play: 1.. } if let Some(scoring) = &header.scoring => induction(scoring),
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
