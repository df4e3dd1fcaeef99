//! A move, and how it turns out for the player who makes it.

use super::scores;
use crate::game::{Facts, Outcome, Payoffs};
use crate::values::Score;

#[derive(Clone, Copy)]
pub(crate) struct Judged<To = u32> {
    pub to: To,
    /// Whether the same player moves again.
    pub keeps_turn: bool,
    pub result: Outcome,
    /// Whether it keeps a win, or in a game played for points the margin or the mover's payoff. No move of chance does.
    pub is_best: bool,
    /// Whether it is best, and gives both players the payoffs of the position. Without payoffs, every move does.
    keeps_payoffs: bool,
    /// In a game played for whole points, what it scores; and that with all that best play scores after it.
    pub gain: Option<Score>,
    pub total: Option<Score>,
}

/// What a move is played for, beside a win.
pub(super) enum Stakes<'f> {
    /// The scores around it, each as the player who is then to move sees it.
    Scores {
        before: Score,
        gain: Score,
        after: Score,
    },
    /// The same, where only the margins are known.
    Margins {
        before: i64,
        gain: Score,
        after: i64,
    },
    Payoffs {
        before: &'f Payoffs,
        after: &'f Payoffs,
    },
}

impl<'f> Stakes<'f> {
    pub fn between(before: &'f Facts, gain: Score, after: &'f Facts) -> Option<Self> {
        let scores =
            before.score.zip(after.score).map(|(before, after)| Self::Scores { before, gain, after });
        let margins = || Some(Self::Margins { before: before.margin()?, gain, after: after.margin()? });
        scores.or_else(margins).or_else(|| {
            Some(Self::Payoffs { before: before.payoffs.as_ref()?, after: after.payoffs.as_ref()? })
        })
    }
}

impl<To> Judged<To> {
    /// `after` is the outcome of where it leads.
    #[inline]
    pub(super) fn new(to: To, keeps_turn: bool, after: Outcome, stakes: Option<Stakes<'_>>) -> Self {
        let result = if keeps_turn { after } else { after.opposite() };
        let is_best = result == Outcome::Win;
        let plain = Judged { to, keeps_turn, result, is_best, keeps_payoffs: true, gain: None, total: None };
        match stakes {
            None => plain,
            Some(Stakes::Scores { before, gain, after }) => {
                let total = scores::by_move(gain, keeps_turn, after).unwrap_or_default();
                let is_best = total.margin() == before.margin();
                Judged {
                    result: Outcome::of_score(total),
                    is_best,
                    gain: Some(gain),
                    total: Some(total),
                    ..plain
                }
            }
            Some(Stakes::Margins { before, gain, after }) => {
                let total = gain.margin() + if keeps_turn { after } else { -after };
                Judged {
                    result: Outcome::of_lead(total.cmp(&0)),
                    is_best: total == before,
                    gain: Some(gain),
                    ..plain
                }
            }
            Some(Stakes::Payoffs { before, after }) => {
                let aim = before.aim_at(after);
                let is_best = !before.is_chance && aim == before.aim();
                let keeps_payoffs = is_best && before.points == after.points;
                Judged { result: before.outcome_of(&aim), is_best, keeps_payoffs, ..plain }
            }
        }
    }

    /// Whether it gets its maker just what the position is worth.
    pub fn keeps(&self, outcome: Outcome, score: Option<Score>) -> bool {
        self.result == outcome && self.total == score && self.keeps_payoffs
    }

    /// Whether it is as good for its maker as the move that counts, and gives the other player something else.
    pub fn is_other_equilibrium(&self) -> bool {
        self.is_best && !self.keeps_payoffs
    }
}
