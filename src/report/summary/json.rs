//! A summary as one JSON object.

use serde_json::{Value, json};

use crate::analysis::summary::{Step, Summary};
use crate::game::Quantity;
use crate::solve::Counts;
use crate::values::Score;

impl Summary {
    /// All but the line of best play, with the fields that the manual lists.
    pub fn to_json(&self) -> Value {
        let Counts { win, lose, draw } = self.counts;
        let step = |step: &Step| {
            let mut json = json!({"label": step.label, "to": step.to.to_json()});
            if let Some(gain) = step.gain {
                json["score"] = gain.margin().into();
            }
            json
        };
        let mut json = json!({
            "name": self.name,
            "method": self.method,
            "positions": (!self.is_start_only).then_some(self.positions),
            "moves": (!self.is_start_only).then_some(self.moves),
            "counts": (self.facts.has_outcome() && !self.is_start_only).then(|| json!({"win": win, "lose": lose, "draw": draw})),
            "start": self.facts.to_json([("state", self.start.to_json())]),
            "winning_moves": self.winning_moves.iter().map(step).collect::<Value>(),
        });
        if self.is_partly_checked {
            json["canonical"] = json!({"complete": false});
        }
        if self.facts.is_for_points() || self.is_start_only {
            json["best_moves"] = self.best_moves.iter().map(step).collect();
        }
        if Quantity::Payoffs.is_known(&self.facts) {
            json["other_equilibria"] = self.tie.is_some().into();
        }
        if let Some(Score { own, other }) = self.as_payoffs {
            json["as_payoffs"] = self.turns.iter().flatten().zip([own, other]).collect();
        }
        if let Some(regions) = self.regions.clone() {
            json["regions"] = self.turns.iter().flatten().zip(regions).collect();
        }
        json
    }
}
