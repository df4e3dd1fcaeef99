//! What a game's programs hand back beside keys. Each is written and read here, so no other file knows a code.

use crate::expr::{Val, Value};

/// How a run of the rules ended.
#[derive(Clone, Copy)]
pub(super) struct Halt {
    /// The index of the ending that holds, if one does.
    pub ending: Option<usize>,
    pub second_player: bool,
}

impl Halt {
    pub fn code(self) -> i64 {
        2 * self.ending.map_or(0, |index| index as i64 + 1) + i64::from(self.second_player)
    }

    #[inline]
    pub fn of(code: i64) -> Self {
        Self { ending: (code as usize / 2).checked_sub(1), second_player: code % 2 == 1 }
    }
}

/// Why a rule does not allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It is the other player's rule.
    By,
    /// This is the index of its first condition that fails.
    Condition(usize),
}

/// A move, for people.
pub(super) struct Description {
    pub stop: Option<Stop>,
    /// The rule's own, if it has one.
    pub label: Option<String>,
    pub click: Option<Value>,
    /// The loop variables, as `i=0, left=2`.
    pub values: String,
}

impl Description {
    /// What a program records. `loop_values` has each loop variable's name and then its value.
    pub fn record(
        stop: Option<Stop>,
        label: Option<Val>,
        click: Option<Val>,
        loop_values: Vec<Val>,
    ) -> Vec<Val> {
        let nothing = || Val::constant(Value::Bool(false));
        let is_others = Val::constant(Value::Bool(stop == Some(Stop::By)));
        let condition =
            if let Some(Stop::Condition(index)) = stop { Val::int(index as i64) } else { nothing() };
        [
            vec![is_others, condition, label.unwrap_or_else(nothing), click.unwrap_or_else(nothing)],
            loop_values,
        ]
        .concat()
    }

    pub fn of(record: &[Value]) -> Self {
        let [is_others, condition, label, click, loop_values @ ..] = record else {
            unreachable!("`Description::record` wrote it")
        };
        let stop = match condition {
            Value::Int(index) => Some(Stop::Condition(*index as usize)),
            _ => is_others.is_truthy().then_some(Stop::By),
        };
        let label = if let Value::Text(label) = label { Some(label.to_string()) } else { None };
        let values = loop_values.chunks(2).map(|pair| format!("{}={}", pair[0].to_text(), pair[1].to_text()));
        let click = (!matches!(click, Value::Bool(_))).then(|| click.clone());
        Self { stop, label, click, values: values.collect::<Vec<_>>().join(", ") }
    }
}

/// What a run of the search's program is to do. It is the program's argument.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    Both,
    Endings,
    Moves,
}
