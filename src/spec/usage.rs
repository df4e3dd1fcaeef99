//! Which names the parts of a spec read.

use std::collections::HashSet;

use super::judge::Field;
use super::{Assignment, Award, Binding, Body, Entry, Node, Rule, Shape, Spec};
use crate::expr::{Expr, Uses};

pub type Names<'s> = HashSet<&'s str>;

/// The variables under `state`.
pub fn state(spec: &Spec) -> &[Binding] {
    match &spec.body {
        Body::Rules { state, .. } => state,
        _ => &[],
    }
}

/// What decides the moves and the endings. Labels do not.
pub fn in_play(spec: &Spec) -> Names<'_> {
    let names = in_endings_and_canonical(spec).flat_map(Expr::free_names);
    through_definitions(spec, names.chain(spec.rules().iter().flat_map(of_rule)))
}

/// What decides the start and the other roots.
pub fn in_roots(spec: &Spec) -> Names<'_> {
    through_definitions(spec, roots(spec).flat_map(Expr::free_names))
}

/// The values under `state` come first.
fn roots(spec: &Spec) -> impl Iterator<Item = &Expr> {
    state(spec)
        .iter()
        .chain(spec.cover.lists().iter().flatten())
        .map(|binding| &binding.value)
        .chain(&spec.parts)
}

/// What anything reads or calls, even a definition that is itself unused.
pub fn anywhere(spec: &Spec) -> Names<'_> {
    let drawing = spec.judge.iter().flat_map(|problem| problem.expressions());
    let mut names = at_positions(spec, Uses::ValuesAndCalls);
    names.extend(roots(spec).chain(drawing).flat_map(Expr::free_names));
    names
}

/// The names that something reads as parameters. Where there is a position, a state variable hides one.
pub fn as_params(spec: &Spec) -> Names<'_> {
    let mut names = as_params_in_effect(spec);
    names.extend(state(spec).iter().flat_map(|variable| variable.value.free_values()));
    names
}

/// The same, without the values under `state` where the game starts from `parts` in their place.
pub fn as_params_in_effect(spec: &Spec) -> Names<'_> {
    let mut names = as_params_of_game(spec);
    let input = spec
        .judge
        .iter()
        .flat_map(|problem| problem.fields.iter().flat_map(Field::expressions).chain(&problem.condition));
    names.extend(input.flat_map(Expr::free_values));
    names
}

/// The same, without what only draws a judge's input.
pub fn as_params_of_game(spec: &Spec) -> Names<'_> {
    let mut names = at_positions(spec, Uses::Values);
    names.retain(|name| !is_variable(spec, name));
    let replaced = if spec.parts.is_some() { state(spec).len() } else { 0 };
    names.extend(roots(spec).skip(replaced).flat_map(Expr::free_values));
    names
}

pub fn is_variable(spec: &Spec, name: &str) -> bool {
    match &spec.body {
        Body::Graph { .. } => name == "node",
        _ => state(spec).iter().any(|variable| variable.name == name),
    }
}

/// The names in all that may be worked out in a position.
fn at_positions(spec: &Spec, uses: Uses) -> Names<'_> {
    let claims =
        spec.claims.iter().flat_map(|claim| claim.when.iter().chain(&claim.condition).chain([&claim.holds]));
    let output = spec.judge.iter().flat_map(|problem| problem.about_answer());
    let exprs = in_endings_and_canonical(spec).chain(claims).chain(&spec.domain).chain(output);
    let mut names = Names::from_iter(exprs.flat_map(|expr| expr.names(uses, Vec::new())));
    let strategies = spec.strategies.iter().flat_map(|strategy| &strategy.rules);
    names.extend(spec.rules().iter().chain(strategies).flat_map(|rule| in_rule(rule, true, uses)));
    names.extend(spec.defines.values().flat_map(|define| define.names(uses)));
    let settings = spec.figure.iter().chain(spec.figures.iter().flat_map(|figure| &figure.settings));
    for setting in settings.filter(|setting| !setting.key.ends_with("title") && setting.key != "note") {
        add_words(&setting.value, &mut names);
    }
    names
}

/// For YAML whose expressions are not parsed, such as a figure's settings: each word counts as a use.
pub fn add_words<'s>(node: &'s Node, names: &mut Names<'s>) {
    let words = |text: &'s str| text.split(|c: char| !unicode_ident::is_xid_continue(c));
    match &node.shape {
        Shape::Scalar(text, _) => names.extend(words(text)),
        Shape::Map(entries) => {
            for Entry { key, value, .. } in entries.iter() {
                // YAML takes the items of a set for keys.
                names.extend(words(key).filter(|_| value.is_empty()));
                add_words(value, names);
            }
        }
        Shape::List(items) => items.iter().for_each(|item| add_words(item, names)),
    }
}

fn in_endings_and_canonical(spec: &Spec) -> impl Iterator<Item = &Expr> {
    let endings = spec.endings.iter().flat_map(|ending| awarded(&ending.score).chain([&ending.condition]));
    endings.chain(assigned(&spec.canonical))
}

fn awarded(award: &Option<Award>) -> impl Iterator<Item = &Expr> {
    award.iter().flat_map(Award::expressions)
}

fn assigned(assignments: &[Assignment]) -> impl Iterator<Item = &Expr> {
    assignments.iter().flat_map(|assignment| [&assignment.target, &assignment.value])
}

/// The names that a rule reads and does not bind itself, but for those of its `label` and `click`.
pub fn of_rule(rule: &Rule) -> Vec<&str> {
    in_rule(rule, false, Uses::ValuesAndCalls)
}

fn in_rule(rule: &Rule, is_shown: bool, uses: Uses) -> Vec<&str> {
    let loops = rule.loops.iter().map(|(pattern, source)| (source, pattern.names()));
    let lets = rule.lets.iter().map(|binding| (&binding.value, vec![binding.name.as_str()]));
    let rest = rule
        .conditions
        .iter()
        .chain(assigned(&rule.set))
        .chain(assigned(&rule.add))
        .chain(&rule.split)
        .chain(&rule.again)
        .chain(awarded(&rule.score));
    let rest =
        rest.chain(rule.label.iter().chain(&rule.click).filter(|_| is_shown)).map(|expr| (expr, Vec::new()));
    let (mut bound, mut found) = (Vec::new(), Vec::new());
    for (expr, binds) in loops.chain(lets).chain(rest) {
        found.extend(expr.names(uses, bound.clone()));
        bound.extend(binds);
    }
    found
}

pub fn through_definitions<'s>(spec: &'s Spec, names: impl Iterator<Item = &'s str>) -> Names<'s> {
    let (mut waiting, mut found): (Vec<&str>, _) = (names.collect(), Names::new());
    while let Some(name) = waiting.pop() {
        if found.insert(name) {
            waiting.extend(spec.defines.get(name).into_iter().flat_map(|define| define.free_names()));
        }
    }
    found
}

/// Every expression in the rules, the endings and the definitions that they reach, and every one inside those.
pub fn expressions_in_play(spec: &Spec) -> Vec<&Expr> {
    let endings = spec.endings.iter().map(|ending| &ending.condition);
    within(spec, spec.rules().iter().flat_map(Rule::expressions).chain(endings).collect())
}

/// These expressions, the definitions that they reach, and every expression inside those.
pub fn within<'s>(spec: &'s Spec, exprs: Vec<&'s Expr>) -> Vec<&'s Expr> {
    let read = through_definitions(spec, exprs.iter().copied().flat_map(Expr::free_names));
    let defines = spec.defines.iter().filter(|(name, _)| read.contains(name.as_str()));
    exprs.into_iter().chain(defines.map(|(_, define)| &define.body)).flat_map(Expr::descendants).collect()
}
