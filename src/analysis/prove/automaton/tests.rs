//! Random formulas, as automata and as plain arithmetic.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Automaton, Digitwise, Effort, Sign, Track, Values};
use crate::base::clock::Clock;
use crate::base::world::Nothing;

const TRACKS: [Track; 3] = [0, 1, 2];

#[derive(Clone, Debug)]
enum Formula {
    Linear {
        weights: [i128; 3],
        constant: i128,
        is_equation: bool,
    },
    Digitwise(usize),
    Points(Vec<Vec<i64>>),
    Not(Box<Formula>),
    And(Box<[Formula; 2]>),
    Or(Box<[Formula; 2]>),
    /// For some number up to [`BOUND`] either way, which may have more digits than the others.
    Exists(Track, Box<Formula>),
}

const BOUND: i128 = 40;
const OPERATIONS: [Digitwise; 3] = [Digitwise::And, Digitwise::Or, Digitwise::Xor];

fn formulas() -> impl Strategy<Value = Formula> {
    let linear = ([-3..4_i128, -3..4, -3..4], -30..30_i128, any::<bool>());
    let atoms = prop_oneof![
        4 => linear.prop_map(|(weights, constant, is_equation)| Formula::Linear { weights, constant, is_equation }),
        1 => (0..3_usize).prop_map(Formula::Digitwise),
        1 => prop::collection::vec(prop::collection::vec(-4..5_i64, 3), 0..30).prop_map(Formula::Points),
    ];
    atoms.prop_recursive(3, 8, 2, |inner| {
        prop_oneof![
            inner.clone().prop_map(|own| Formula::Not(own.into())),
            [inner.clone(), inner.clone()].prop_map(|two| Formula::And(two.into())),
            [inner.clone(), inner.clone()].prop_map(|two| Formula::Or(two.into())),
            (0..3_u32, inner).prop_map(|(track, own)| Formula::Exists(track, own.into())),
        ]
    })
}

impl Formula {
    fn holds(&self, at: [i128; 3]) -> bool {
        match self {
            Formula::Linear { weights, constant, is_equation } => {
                let sum =
                    constant + weights.iter().zip(at).map(|(weight, number)| weight * number).sum::<i128>();
                sum == 0 || (sum < 0 && !is_equation)
            }
            Formula::Digitwise(index) => [at[0] & at[1], at[0] | at[1], at[0] ^ at[1]][*index] == at[2],
            Formula::Points(points) => points.contains(&at.map(|number| number as i64).to_vec()),
            Formula::Not(inner) => !inner.holds(at),
            Formula::And(two) => two.iter().all(|own| own.holds(at)),
            Formula::Or(two) => two.iter().any(|own| own.holds(at)),
            Formula::Exists(track, inner) => (-BOUND..=BOUND).any(|number| {
                inner.holds(TRACKS.map(|own| if own == *track { number } else { at[own as usize] }))
            }),
        }
    }

    fn automaton(&self) -> Automaton {
        let effort = Effort::new(usize::MAX, Arc::new(Clock::new(Arc::new(Nothing), None).unwrap()));
        match self {
            Formula::Linear { weights, constant, is_equation } => {
                let sign = if *is_equation { Sign::Zero } else { Sign::AtMostZero };
                Automaton::linear(&effort, &TRACKS.into_iter().zip(*weights).collect(), *constant, sign)
            }
            Formula::Digitwise(index) => Automaton::digitwise(&effort, OPERATIONS[*index], &[0, 1], 2),
            Formula::Points(points) => Automaton::of_points(&effort, &TRACKS, points.clone()),
            Formula::Not(inner) => Ok(inner.automaton().not()),
            Formula::And(two) => two[0].automaton().and(&two[1].automaton()),
            Formula::Or(two) => two[0].automaton().or(&two[1].automaton()),
            Formula::Exists(track, inner) => {
                let [above, below] = [1, -1].map(|way| {
                    Automaton::linear(&effort, &[(*track, way)].into(), -BOUND, Sign::AtMostZero).unwrap()
                });
                inner.automaton().and(&above.and(&below).unwrap()).unwrap().for_some(&[*track])
            }
        }
        .unwrap()
    }
}

fn values(at: [i128; 3]) -> Values {
    TRACKS.into_iter().zip(at).collect()
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_automaton_accepts_what_its_formula_holds_of(
        formula in formulas(),
        points in prop::collection::vec([-9..10_i128, -5..6, -5..6], 25),
    ) {
        let automaton = formula.automaton();
        for at in points {
            let holds = formula.holds(at);
            prop_assert_eq!(automaton.accepts(&values(at)), holds, "{:?}", at);
            // A large number on another track makes the word longer.
            let padded = TRACKS.into_iter().zip(at).chain([(9, 1 << 20)]).collect();
            prop_assert_eq!(automaton.accepts(&padded), holds, "{:?}, padded", at);
        }
        match automaton.example().unwrap() {
            Some(example) => prop_assert!(formula.holds(TRACKS.map(|track| example.on(track)))),
            None => prop_assert!(automaton.is_empty()),
        }
    }

    /// A guess must also take a number in the same way however it is spelled.
    #[test]
    fn a_guess_carries_a_period_on(round in prop::collection::vec(0..3_i64, 1..6)) {
        let effort = Formula::Digitwise(0).automaton().effort;
        let table = Vec::from_iter(round.iter().copied().cycle().take(1 << 9));
        let points = (0..).zip(&table).map(|(argument, &value)| vec![argument, value]).collect();
        let guess = Automaton::guessed(&effort, &[0, 1], points, 9).unwrap().unwrap();
        for (argument, value) in (500..564_i64).flat_map(|argument| (0..4).map(move |value| (argument, value))) {
            let accepts = guess.accepts(&Values::from_iter([(0, argument), (1, value)]));
            prop_assert_eq!(accepts, guess.accepts(&Values::from_iter([(0, argument), (1, value), (9, 1 << 20)])));
            prop_assert!(accepts == (round[argument as usize % round.len()] == value));
        }
    }
}
