//! Rules that are made of the input, solved as machine code and by the interpreter. The two must give the same graph, or
//! the same error.
#![no_main]

use std::sync::Arc;

use gamegraph::{Job, Limits, Spec, World};
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use serde_json::json;

/// Those at which a number packs another way, a byte or a word overflows, or a shift is refused.
const NUMBERS: [i64; 20] = [
    0,
    1,
    2,
    3,
    5,
    16,
    17,
    63,
    64,
    252,
    253,
    255,
    256,
    -1,
    32_767,
    32_768,
    -2_147_483_648,
    4_294_967_296,
    i64::MAX,
    -i64::MAX,
];
const OPERATORS: [&str; 10] = ["+", "-", "*", "//", "%", "&", "|", "^", "<<", ">>"];
const RELATIONS: [&str; 4] = ["==", "!=", "<", "<="];
const DEPTH: usize = 4;

struct Engine {
    is_machine_code: bool,
}

impl World for Engine {
    fn allows_machine_code(&self) -> bool {
        self.is_machine_code
    }
}

/// Writes expressions that have the right types, as only those reach the engines.
struct Writer<'a> {
    input: Unstructured<'a>,
    /// The numbers that are in scope.
    names: Vec<&'static str>,
}

impl Writer<'_> {
    fn number(&mut self, depth: usize) -> Result<String> {
        let below = depth.saturating_sub(1);
        Ok(match self.input.int_in_range(0..=if depth == 0 { 1 } else { 8 })? {
            0 => self.input.choose(&self.names)?.to_string(),
            1 => format!("({})", self.input.choose(&NUMBERS)?),
            2..=4 => format!(
                "({} {} {})",
                self.number(below)?,
                self.input.choose(&OPERATORS)?,
                self.number(below)?
            ),
            5 => format!(
                "{}({}, {})",
                self.input.choose(&["min", "max"])?,
                self.number(below)?,
                self.number(below)?
            ),
            6 => format!("({} if {} else {})", self.number(below)?, self.test(below)?, self.number(below)?),
            7 => format!("{}[{}]", self.list(below)?, self.number(below)?),
            _ => format!("{}({})", self.input.choose(&["len", "sum"])?, self.list(below)?),
        })
    }

    fn test(&mut self, depth: usize) -> Result<String> {
        Ok(format!("{} {} {}", self.number(depth)?, self.input.choose(&RELATIONS)?, self.number(depth)?))
    }

    fn list(&mut self, depth: usize) -> Result<String> {
        let below = depth.saturating_sub(1);
        Ok(match self.input.int_in_range(0..=if depth == 0 { 0 } else { 5 })? {
            0 => "xs".to_owned(),
            1 => format!("([{}] * {})", self.number(below)?, self.length()?),
            2 => format!("({} + {})", self.list(below)?, self.list(below)?),
            3 => format!("[{} for i, x in enumerate(xs)]", self.number_with(&["i", "x"], below)?),
            4 => format!("[{} for i in range({})]", self.number_with(&["i"], below)?, self.length()?),
            _ => format!("sorted({})", self.list(below)?),
        })
    }

    fn number_with(&mut self, names: &[&'static str], depth: usize) -> Result<String> {
        let outside = self.names.len();
        self.names.extend(names);
        let number = self.number(depth);
        self.names.truncate(outside);
        number
    }

    /// Around the lengths at which the engines change their ways.
    fn length(&mut self) -> Result<usize> {
        self.input.choose(&[0, 1, 3, 4, 5, 15, 16, 17, 64, 65, 252, 253]).copied()
    }

    fn spec(&mut self) -> Result<String> {
        let items = (0..self.length()?.max(1)).map(|_| self.input.choose(&NUMBERS).copied());
        let items = items.collect::<Result<Vec<_>>>()?;
        let state = json!({"a": self.input.choose(&NUMBERS)?, "b": self.input.choose(&NUMBERS)?, "xs": items, "left": 2});
        let mut set = json!({"a": self.number(DEPTH)?});
        match self.input.int_in_range(0..=2)? {
            0 => set["xs"] = self.list(DEPTH)?.into(),
            1 => set["xs[k % len(xs)]"] = self.number(DEPTH)?.into(),
            _ => set["b"] = self.number(DEPTH)?.into(),
        }
        // With `left`, the game ends however the numbers go.
        let rounds = format!("k in range({})", self.length()?);
        let rule = json!({"for": rounds, "if": "left > 0", "set": set, "add": {"left": -1}});
        Ok(json!({"state": state, "moves": [rule]}).to_string())
    }
}

/// Each position with its moves, or the error.
fn solved(text: &str, is_machine_code: bool) -> String {
    let mut limits = Limits::default();
    limits.positions = 300;
    let graph = |spec| {
        let job = Job::in_world(Arc::new(Engine { is_machine_code }), spec, &limits)?;
        let graph = job.solved()?.graph();
        Ok(graph
            .nodes()
            .map(|node| format!("{} {:?}\n", graph.state(node), graph.successors(node)))
            .collect())
    };
    Spec::from_yaml(text).and_then(graph).unwrap_or_else(|error| error.to_string())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(spec) = Writer { input: Unstructured::new(bytes), names: vec!["a", "b", "k"] }.spec() else {
        return;
    };
    assert_eq!(solved(&spec, true), solved(&spec, false), "{spec}");
});
