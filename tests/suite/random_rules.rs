//! Seeded random games of every kind, as specs with rules.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

pub const NODES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Impartial,
    Misere,
    Endings,
    /// With players, endings and moves that keep the turn.
    Again,
    /// The same, for points.
    Scores,
}

/// A token on the nodes `v`. Its keys differ in length.
fn spec(kind: Kind, arcs: &[[i64; 4]], ends: &[u8]) -> Value {
    let mut spec = json!({
        "params": {"arcs": arcs, "ends": ends},
        "state": {"v": 0, "padding": "list([0])"},
        "moves": [{
            "for": "a, b, gain, luck in arcs",
            "if": "a == v and ends[v] >= 0",
            "set": {"v": "b", "padding": "[b] * (b * b % 23)"},
        }],
    });
    let ending =
        |number: u8, key: &str, value: &str| json!({"if": format!("ends[v] == {number}"), key: value});
    match kind {
        Kind::Impartial => spec["end"] = json!([ending(0, "result", "lose")]),
        Kind::Misere => spec["play"] = "misere".into(),
        Kind::Endings | Kind::Again => {
            spec["end"] = (0..)
                .zip(["lose", "win", "draw"])
                .map(|(number, own)| ending(number, "result", own))
                .collect();
        }
        Kind::Scores => {
            spec["moves"][0]["score"] = "gain".into();
            spec["end"] = json!([ending(0, "score", "v - 12")]);
        }
    }
    if matches!(kind, Kind::Again | Kind::Scores) {
        spec["players"] = json!(["A", "B"]);
        spec["moves"][0]["again"] = "luck < 4".into();
    }
    spec
}

/// Most moves lead a little forwards. With `cycles`, some lead back, unless the game is played for points.
pub fn games(cycles: bool) -> impl Strategy<Value = (Kind, Value)> {
    let kinds = vec![Kind::Impartial, Kind::Misere, Kind::Endings, Kind::Again, Kind::Scores];
    let arcs = vec((0..NODES as i64, 1..7i64, -9..10i64, 0..16i64), 30..90);
    let scale = proptest::sample::select(vec![1, 1, 1_000_003]);
    (proptest::sample::select(kinds), arcs, vec(0..16u8, NODES), scale).prop_map(
        move |(kind, arcs, ends, scale)| {
            let arc = |&(from, step, gain, luck): &(i64, i64, i64, i64)| {
                let goes_back = cycles && kind != Kind::Scores && luck % 5 == 0;
                [from, if goes_back { from + 1 - step } else { from + step }, gain * scale + luck % 2, luck]
            };
            let arcs = arcs.iter().map(arc).filter(|arc| (0..NODES as i64).contains(&arc[1]));
            (kind, spec(kind, &Vec::from_iter(arcs), &ends))
        },
    )
}
