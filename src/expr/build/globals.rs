//! The parameters and definitions of a spec.

use std::collections::HashMap;
use std::sync::atomic::AtomicI64;
use std::sync::{Arc, Mutex};

use indexmap::IndexMap;

use super::Val;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::{CONSTANT_STEPS, EXPRESSION_DEPTH};
use crate::expr::{Expr, Runtime, Uses, Value};
use crate::phrase;

/// `name: body` or `name(arguments): body`.
#[derive(Clone)]
pub struct Define {
    pub span: Span,
    pub arguments: Option<Vec<String>>,
    pub body: Expr,
}

impl Define {
    /// The parameters, state variables, definitions and functions that the body names.
    pub fn free_names(&self) -> impl Iterator<Item = &str> {
        self.names(Uses::ValuesAndCalls).into_iter()
    }

    /// The free names of the body, in which the arguments are bound.
    pub fn names(&self, uses: Uses) -> Vec<&str> {
        self.body.names(uses, self.arguments.iter().flatten().map(String::as_str).collect())
    }
}

/// The names that every expression of one spec can see.
pub struct Globals {
    pub(super) constants: IndexMap<String, Val>,
    pub defines: IndexMap<String, Define>,
    pub(super) state: Vec<String>,
    /// For each definition, whether it reads the state, directly or not.
    pub reads_state: HashMap<String, bool>,
    /// The value of each constant definition that was tried, or `None` if working it out failed.
    pub(super) folded: Mutex<HashMap<String, Option<Val>>>,
    /// The steps that working out constants may still take.
    pub(super) budget: AtomicI64,
    /// A constant that holds a text which other YAML reads as false, and that text.
    pub(super) false_flag: Option<(String, String)>,
    pub runtime: Arc<Runtime>,
}

impl Globals {
    /// Fails if a definition uses itself or one below it.
    pub fn new(
        constants: impl IntoIterator<Item = (String, Value)>,
        defines: IndexMap<String, Define>,
        state: Vec<String>,
        runtime: Arc<Runtime>,
    ) -> Result<Self> {
        let constants = Vec::from_iter(constants);
        let mut typed = constants.iter().filter(|(name, _)| !name.starts_with('#'));
        let false_flag = typed.find_map(|(name, value)| Some((name.clone(), false_word(value)?)));
        let constants = constants.into_iter().map(|(name, value)| (name, Val::constant(value))).collect();
        let mut globals = Self {
            constants,
            defines,
            state,
            reads_state: HashMap::new(),
            folded: Mutex::default(),
            budget: AtomicI64::new(CONSTANT_STEPS),
            false_flag,
            runtime,
        };
        let mut reads_state = HashMap::new();
        Diagnostic::all(
            globals.defines.keys().map(|name| globals.visit(name, &mut Vec::new(), &mut reads_state)),
        )?;
        globals.reads_state = reads_state;
        Ok(globals)
    }

    /// Whether the spec gives this name a value.
    pub fn has(&self, name: &str) -> bool {
        self.constants.contains_key(name)
            || self.state.iter().any(|variable| variable == name)
            || self.defines.get(name).is_some_and(|define| define.arguments.is_none())
    }

    fn visit<'a>(
        &'a self,
        name: &'a str,
        path: &mut Vec<&'a str>,
        seen: &mut HashMap<String, bool>,
    ) -> Result<bool> {
        if let Some(&known) = seen.get(name) {
            return Ok(known);
        }
        let define = &self.defines[name];
        if path.len() > EXPRESSION_DEPTH {
            let message = phrase!("definitions are nested more than {most} deep", most = EXPRESSION_DEPTH);
            return Err(Diagnostic::limit(message)
                .at(&define.span)
                .hint(phrase!("put fixed values in `params`")));
        }
        // Noted at once, so that an error below is reported once and not for each way to reach it.
        seen.insert(name.to_owned(), false);
        path.push(name);
        let (mut reads_state, mut later) = (false, None);
        for used in define.free_names() {
            reads_state |= self.state.iter().any(|variable| variable == used);
            let Some(other) = self.defines.get(used) else { continue };
            if path.contains(&used) {
                let through = if used == name { "".into() } else { phrase!(", through `{name}`", name) };
                let cause = phrase!("`{used}` is defined in terms of itself{through}", used, through);
                return Err(other.span.error(cause).hint(phrase!(
                    "there is no recursion: use a comprehension, or let the solver do it by making it a move"
                )));
            }
            reads_state |= self.visit(used, path, seen)?;
            // A spec that replaces a definition of the one it uses may well lean on a new one.
            if other.span.same_source(&define.span) && other.span.range().start > define.span.range().start {
                later = Some((used, other));
            }
        }
        path.pop();
        if let Some((used, other)) = later {
            let error =
                define.span.error(phrase!("`{name}` uses `{used}`, which is defined later", name, used));
            return Err(error.also(&other.span, phrase!("defined here")).hint(phrase!(
                "move `{used}` above `{name}`",
                used,
                name
            )));
        }
        seen.insert(name.to_owned(), reads_state);
        Ok(reads_state)
    }
}

fn false_word(value: &Value) -> Option<String> {
    match value {
        Value::Text(text) => {
            ["no", "off"].iter().any(|word| word.eq_ignore_ascii_case(text)).then(|| text.to_string())
        }
        Value::List(items) => items.iter().find_map(false_word),
        Value::Map(entries) => entries.iter().find_map(|(_, value)| false_word(value)),
        _ => None,
    }
}
