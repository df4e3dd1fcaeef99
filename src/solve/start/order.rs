//! Learns, as the search goes, which move to try first.
//!
//! It sees only the bytes of keys, and so knows nothing of any game. Two linear models have a weight for each value of
//! each byte of the position that a move leads to. One, a logistic regression, gives the chance that the move reaches the
//! goal. The other gives the logarithm of the visits that it takes to find out. Likely and cheap moves come first.

use crate::game::Key;
use crate::solve::graph::store::hash;

/// The bytes of a longer key share weights.
const PLACES: usize = 128;
const CHANGE_BITS: u32 = 16;
/// How much of its error a model takes back after one search, over all the bytes of a key.
const CHANCE_RATE: f32 = 0.3;
const COST_RATE: f32 = 0.15;
/// The same for the weight of a change, and for that of the lead.
const CHANGE_RATE: f32 = 0.15;
const LEAD_RATE: f32 = 0.01;
/// How fast the usual size of a lead follows those that are met.
const SCALE_RATE: f32 = 0.001;
/// The weight of the lead before anything is learned, and the least that it gets: more points are never worse.
const FIRST_LEAD_WEIGHT: f32 = 1.5;
const LEAST_LEAD_WEIGHT: f32 = 0.05;
/// A lead of more than so many times the usual counts as that.
const MOST_LEAD: f32 = 20.0;
/// At 1, moves would be in order of chance divided by cost. The costs are too rough for that.
const COST_WEIGHT: f32 = 0.4;

/// A move, as the models see it.
pub(super) struct Move<'k> {
    pub from: &'k Key,
    pub to: &'k Key,
    /// Whose turn it is after it.
    pub second_player: bool,
    pub keeps_turn: bool,
    /// What it scores beyond the goal. In a game with no points, 0.
    pub lead: f32,
}

/// What is expected of a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Guess {
    /// The logarithm of the odds that it reaches the goal.
    odds: f32,
    /// The logarithm of the visits that it takes.
    pub cost: f32,
}

impl Guess {
    /// The higher, the sooner the move is tried.
    pub fn promise(self) -> f32 {
        // The logarithm of the chance, without an exponential that could overflow.
        self.odds.min(0.0) - (1.0 + (-self.odds.abs()).exp()).ln() - COST_WEIGHT * self.cost
    }
}

pub(super) struct Order {
    /// By the turn, the place of a byte and its value. The odds are those of the player who is then to move.
    bytes: Vec<[[Guess; 256]; 8]>,
    /// By the hash of the bits that a move changes, which on a board is the same wherever that move is made.
    changes: Vec<f32>,
    lead_weight: f32,
    usual_lead: f32,
}

#[inline(always)]
fn byte_of(word: u64, place: usize) -> usize {
    usize::from((word >> (8 * place)) as u8)
}

impl Move<'_> {
    #[inline]
    fn change(&self) -> usize {
        let mut mixed = 0;
        for at in 0..self.from.len().min(self.to.len()) {
            mixed = hash(&[mixed ^ self.from[at] ^ self.to[at]]).wrapping_add(1);
        }
        (mixed >> (u64::BITS - CHANGE_BITS)) as usize
    }

    /// Where the weights for a word of its key are.
    #[inline]
    fn row(&self, word: usize) -> usize {
        2 * (word % (PLACES / 8)) + usize::from(self.second_player)
    }

    /// Turns the odds of the player who is next to move into those of its maker.
    fn sign(&self) -> f32 {
        if self.keeps_turn { 1.0 } else { -1.0 }
    }
}

impl Order {
    pub fn new() -> Self {
        Self {
            bytes: vec![[[Guess::default(); 256]; 8]; 2 * PLACES / 8],
            changes: vec![0.0; 1 << CHANGE_BITS],
            lead_weight: FIRST_LEAD_WEIGHT,
            usual_lead: 0.0,
        }
    }

    fn scaled_lead(&self, step: &Move<'_>) -> f32 {
        (step.lead / (1.0 + self.usual_lead)).clamp(-MOST_LEAD, MOST_LEAD)
    }

    #[inline]
    pub fn guess(&self, step: &Move<'_>) -> Guess {
        let mut all = Guess::default();
        for (index, word) in step.to.iter().enumerate() {
            let (row, mut sum) = (&self.bytes[step.row(index)], Guess::default());
            for (place, weights) in row.iter().enumerate() {
                let weight = weights[byte_of(*word, place)];
                sum = Guess { odds: sum.odds + weight.odds, cost: sum.cost + weight.cost };
            }
            all = Guess { odds: all.odds + sum.odds, cost: all.cost + sum.cost };
        }
        let of_move = self.changes[step.change()] + self.lead_weight * self.scaled_lead(step);
        Guess { odds: step.sign() * all.odds + of_move, ..all }
    }

    /// Takes one step of gradient descent, after a move was searched.
    #[inline]
    pub fn learn(&mut self, step: &Move<'_>, reached_goal: bool, visits: u64) {
        let guess = self.guess(step);
        let surprise = f32::from(reached_goal) - 1.0 / (1.0 + (-guess.odds).exp());
        let bytes = size_of_val(step.to) as f32;
        let odds = CHANCE_RATE * step.sign() * surprise / bytes;
        let cost = COST_RATE * ((visits as f32).ln() - guess.cost) / bytes;
        for (index, word) in step.to.iter().enumerate() {
            for (place, weights) in self.bytes[step.row(index)].iter_mut().enumerate() {
                let weight = &mut weights[byte_of(*word, place)];
                *weight = Guess { odds: weight.odds + odds, cost: weight.cost + cost };
            }
        }
        self.changes[step.change()] += CHANGE_RATE * surprise;
        self.lead_weight =
            (self.lead_weight + LEAD_RATE * surprise * self.scaled_lead(step)).max(LEAST_LEAD_WEIGHT);
        self.usual_lead += SCALE_RATE * (step.lead.abs() - self.usual_lead);
    }
}
