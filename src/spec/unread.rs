//! Refuses a value that was given to change a game, and that nothing reads.

use super::yaml::Entry;
use super::{Spec, usage};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::words::{closest, listing};
use crate::expr::Kind;
use crate::phrase;

/// A parameter or a definition of a spec that builds on others, by `use` or `sum`.
#[derive(Clone)]
pub(super) struct Given {
    name: String,
    span: Span,
    is_param: bool,
    /// Whether it is named in a key that a later spec has replaced, or has not inherited.
    was_read: bool,
}

impl Given {
    pub fn param(entry: &Entry) -> Self {
        Self { name: entry.key.clone(), span: entry.key_span.clone(), is_param: true, was_read: false }
    }

    pub fn definition(entry: &Entry) -> Self {
        Self { name: defined_name(entry), is_param: false, ..Self::param(entry) }
    }

    /// Notes that an entry is left behind.
    pub fn outlive(all: &mut [Given], entry: &Entry) {
        let mut words = usage::Names::new();
        usage::add_words(&entry.value, &mut words);
        all.iter_mut().for_each(|given| given.was_read |= words.contains(&*given.name));
    }
}

/// `f`, of `f(a, b): …`.
pub(super) fn defined_name(entry: &Entry) -> String {
    entry.key.split('(').next().unwrap_or_default().trim().to_owned()
}

/// A definition may be there for a table to read, so one is refused only if its name is a slip for another.
pub(super) fn check(spec: &Spec, given: &[Given]) -> Result<()> {
    let (params, anywhere) = (usage::as_params(spec), usage::anywhere(spec));
    let is_inherited = |name: &&String| given.iter().all(|own| own.name != **name);
    let inherited = Vec::from_iter(spec.defines.keys().chain(spec.params.keys()).filter(is_inherited));
    let check = |Given { name, span, is_param, was_read }: &Given| match is_param {
        _ if *was_read && !usage::is_variable(spec, name) => Ok(()),
        true if !params.contains(name.as_str()) => Err(param(spec, name).at(span)),
        false
            if !anywhere.contains(name.as_str())
                && name.chars().count() > 1
                && let Some(near) = closest(name, &inherited) =>
        {
            Err(span.error(phrase!("nothing reads the definition `{name}`", name)).hint(phrase!(
                "to replace `{near}`, spell it so; for a new definition, choose a name less like it",
                near
            )))
        }
        _ => Ok(()),
    };
    Diagnostic::all(given.iter().map(check)).map(drop)
}

/// The error for giving a value to a parameter that nothing reads.
pub(super) fn param(spec: &Spec, name: &str) -> Diagnostic {
    let read = usage::as_params_in_effect(spec);
    let own = Vec::from_iter(spec.params.keys().filter(|own| read.contains(own.as_str())));
    let error = Diagnostic::error(phrase!(
        "nothing reads the parameter `{name}`, so it would not change the game",
        name
    ));
    let error = match own.is_empty() {
        true => error,
        false => error.note(phrase!("the game's parameters are {names}", names = listing(&own))),
    };
    let variable = usage::state(spec).iter().find(|variable| variable.name == name);
    error.hint(match (variable.map(|variable| &variable.value.kind), closest(name, &own)) {
        (Some(Kind::Name(start)), _) if own.contains(&start) => {
            phrase!("`{name}` is a state variable: write `{start}`, which it starts from", name, start)
        }
        (Some(_), _) => phrase!(
            "`{name}` is a state variable: to start from this value, write `{name}: {name}` under `state`",
            name
        ),
        _ if usage::as_params(spec).contains(name) => {
            phrase!("the game starts from `parts`, and not from `state`: change what `parts` reads")
        }
        (None, Some(near)) => phrase!("did you mean `{near}`?", near),
        _ if matches!(spec.body, super::Body::Sum(_)) => phrase!("each game of a `sum` has its own `params`"),
        _ => phrase!("use it where it was meant, or take it away"),
    })
}
