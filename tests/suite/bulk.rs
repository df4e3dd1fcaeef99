//! Loops whose rounds are taken many at once, against the same sums in Rust, at the sizes where a number packs another way.

use std::sync::Arc;

use gamegraph::{Job, Limits, Spec};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{Engine, seeded};

/// Where the moves from the start lead, in order, or the error. Both engines must agree.
fn moves(spec: &Value) -> Result<Vec<Value>, String> {
    let [first, second] = Engine::BOTH.map(|engine| {
        let spec = Spec::from_yaml(&spec.to_string()).unwrap();
        let job = Job::in_world(Arc::new(engine), spec, &Limits::default()).unwrap();
        let solved = job.solved().map_err(|error| error.to_string())?;
        let graph = solved.graph();
        Ok(graph.successors(0).iter().map(|&node| graph.state(node).to_json()).collect())
    });
    assert_eq!(first, second);
    first
}

fn distinct(states: impl Iterator<Item = Value>) -> Vec<Value> {
    let mut seen = Vec::new();
    states.for_each(|state| seen.extend((!seen.contains(&state)).then_some(state)));
    seen
}

fn near_an_edge() -> impl Strategy<Value = i64> {
    (select(vec![0, 253, 1 << 15, -1 << 15, 1 << 31, -1 << 31, 1 << 40]), -30..30_i64)
        .prop_map(|(edge, off)| edge + off)
}

/// An item of a comprehension, as text and as what it gives for an index, an old item and the number `c`.
#[derive(Clone, Debug)]
enum Term {
    Index,
    Item,
    ItemByIndex,
    Number,
    Constant(i64),
    Binary(&'static str, Box<[Term; 2]>),
    Choice(Box<[Term; 3]>),
}

impl Term {
    fn any() -> impl Strategy<Value = Term> {
        let operators = vec!["+", "-", "&", "|", "^", "min", "max", "<", "<=", "==", "!=", "and", "or"];
        let names = select(vec![Term::Index, Term::Item, Term::ItemByIndex, Term::Number]);
        let leaf = prop_oneof![4 => names, 1 => select(vec![0, 1, 2, 250]).prop_map(Term::Constant)];
        leaf.prop_recursive(3, 12, 3, move |inner| {
            let pair = (select(operators.clone()), [inner.clone(), inner.clone()]);
            prop_oneof![
                2 => pair.prop_map(|(operator, pair)| Term::Binary(operator, pair.into())),
                1 => [inner.clone(), inner.clone(), inner].prop_map(|three| Term::Choice(three.into())),
            ]
        })
    }

    fn text(&self) -> String {
        match self {
            Term::Index => "i".into(),
            Term::Item => "x".into(),
            Term::ItemByIndex => "xs[i]".into(),
            Term::Number => "c".into(),
            Term::Constant(n) => n.to_string(),
            Term::Binary(operator, pair) => {
                let [a, b] = pair.each_ref().map(Term::text);
                match *operator {
                    "min" | "max" => format!("{operator}({a}, {b})"),
                    "<" | "<=" | "==" | "!=" => format!("(1 if {a} {operator} {b} else 0)"),
                    _ => format!("({a} {operator} {b})"),
                }
            }
            Term::Choice(three) => {
                format!("({} if {} else {})", three[0].text(), three[1].text(), three[2].text())
            }
        }
    }

    fn value(&self, index: i64, item: i64, number: i64) -> i64 {
        let value = |term: &Term| term.value(index, item, number);
        match self {
            Term::Index => index,
            Term::Item | Term::ItemByIndex => item,
            Term::Number => number,
            Term::Constant(n) => *n,
            Term::Choice(three) => value(&three[if value(&three[1]) != 0 { 0 } else { 2 }]),
            Term::Binary(operator, pair) => {
                let [a, b] = pair.each_ref().map(value);
                match *operator {
                    "+" => a + b,
                    "-" => a - b,
                    "&" => a & b,
                    "|" => a | b,
                    "^" => a ^ b,
                    "min" => a.min(b),
                    "max" => a.max(b),
                    "<" => (a < b).into(),
                    "<=" => (a <= b).into(),
                    "==" => (a == b).into(),
                    "!=" => (a != b).into(),
                    "and" if a == 0 => a,
                    "or" if a != 0 => a,
                    _ => b,
                }
            }
        }
    }
}

fn mostly_small() -> impl Strategy<Value = i64> {
    prop_oneof![40 => 0..9_i64, 2 => 248..256_i64, 1 => select(vec![-1, 256, 70_000])]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn numbers_that_step_evenly(
        [a, b] in [near_an_edge(), near_an_edge()],
        [a_slope, b_slope] in [-3..4_i64, -3..4_i64],
        xs in vec(0..300_i64, 1..12),
        first in -5..5_i64,
        rounds in 0..60_i64,
    ) {
        let place = xs.len() / 2;
        let each = format!("k in range({first}, {first} + {rounds})");
        let ks = || first..first + rounds;
        // With the list first, the bytes of `a` may lie across two words.
        let spec = json!({
            "state": {"xs": xs, "a": a, "go": true},
            "moves": [{"for": each, "set": {
                format!("xs[{place}]"): format!("{b} + k * {b_slope}"), "a": format!("a - {a_slope} * k"), "go": false,
            }}],
            "end": [{"if": "not go", "result": "lose"}],
        });
        let after = |k: i64| {
            let mut xs = xs.clone();
            xs[place] = b + k * b_slope;
            json!({"xs": xs, "a": a - a_slope * k, "go": false})
        };
        prop_assert_eq!(moves(&spec).unwrap(), distinct(ks().map(after)));
        let spec = json!({
            "state": {"a": a, "go": true},
            "moves": [{"for": each, "set": {"a": format!("a + k * {a_slope}"), "go": false}}],
            "end": [{"if": "not go", "result": "lose"}],
        });
        prop_assert_eq!(moves(&spec).unwrap(), distinct(ks().map(|k| json!({"a": a + k * a_slope, "go": false}))));
    }

    #[test]
    fn lists_made_item_by_item(term in Term::any(), xs in vec(mostly_small(), 1..19), numbers in vec(mostly_small(), 4)) {
        let list = |c: i64| Vec::from_iter(xs.iter().zip(0..).map(|(&x, i)| term.value(i, x, c)));
        let wanted = distinct(numbers.iter().map(|&c| json!({"xs": list(c), "go": false})));
        let made = |source: &str| format!("[{} for i, x in enumerate({source})]", term.text());
        // Straight into the key; through a name; and from a list that is not the position's.
        for mut rule in [
            json!({"set": {"xs": made("xs")}}),
            json!({"let": {"ys": made("xs")}, "set": {"xs": "ys"}}),
            json!({"set": {"xs": made("xs + []")}}),
        ] {
            rule["for"] = format!("c in {numbers:?}").into();
            rule["set"]["go"] = false.into();
            let spec = json!({"state": {"xs": xs, "go": true}, "moves": [rule], "end": [{"if": "not go", "result": "lose"}]});
            prop_assert_eq!(&moves(&spec).unwrap(), &wanted, "{}", spec);
        }
    }
}

#[test]
fn an_error_comes_in_its_own_round() {
    let error = |state: Value, rule: Value| moves(&json!({"state": state, "moves": [rule]})).unwrap_err();
    let overflow = error(
        json!({"a": 0}),
        json!({"for": "k in range(99)", "set": {"a": "9223372036854775800 + k - 9223372036854775800"}}),
    );
    assert!(overflow.contains("overflow") && overflow.contains("k = 8"), "{overflow}");
    let rule = json!({"for": "n in [5, 5, 6]", "set": {"xs": "[min(xs[i], 1) for i in range(n)]"}});
    let past_the_end = error(json!({"xs": [1, 2, 3, 4, 5]}), rule);
    assert!(past_the_end.contains("index 5 is out of range"), "{past_the_end}");
}
