//! Which names the parts of a spec read.

use std::collections::HashSet;

use super::{Assignment, Award, Binding, Body, Cover, Entry, Node, Rule, Shape, Spec};
use crate::expr::Expr;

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
    let endings = spec.endings.iter().flat_map(|ending| awarded(&ending.score).chain([&ending.condition]));
    let names = endings.chain(assigned(&spec.canonical)).flat_map(Expr::free_names);
    through_definitions(spec, names.chain(spec.rules().iter().flat_map(|rule| of_rule(rule, false))))
}

/// What decides the start and the other roots.
pub fn in_roots(spec: &Spec) -> Names<'_> {
    let cover = match &spec.cover {
        Cover::Product(lists) => std::slice::from_ref(lists),
        Cover::Roots(roots) => roots,
    };
    let bindings = state(spec).iter().chain(cover.iter().flatten());
    through_definitions(
        spec,
        bindings.map(|binding| &binding.value).chain(&spec.parts).flat_map(Expr::free_names),
    )
}

/// What the claims read themselves.
pub fn in_claims(spec: &Spec) -> Names<'_> {
    let tests =
        spec.claims.iter().flat_map(|claim| claim.when.iter().chain(&claim.condition).chain([&claim.holds]));
    tests.flat_map(Expr::free_names).collect()
}

/// What anything reads, even a definition that is itself unused.
pub fn anywhere(spec: &Spec) -> Names<'_> {
    let mut names: Names<'_> =
        [in_play(spec), in_roots(spec), in_claims(spec)].into_iter().flatten().collect();
    let strategies = spec.strategies.iter().flat_map(|strategy| &strategy.rules);
    names.extend(spec.rules().iter().chain(strategies).flat_map(|rule| of_rule(rule, true)));
    names.extend(spec.domain.iter().flat_map(Expr::free_names));
    names.extend(spec.judge.iter().flat_map(|problem| problem.expressions()).flat_map(Expr::free_names));
    names.extend(spec.defines.values().flat_map(|define| define.free_names()));
    for Entry { value, .. } in
        spec.figure.iter().chain(spec.figures.iter().flat_map(|figure| &figure.settings))
    {
        add_words(value, &mut names);
    }
    names
}

/// A figure's settings are not parsed yet, so each word in them counts as a use.
fn add_words<'s>(node: &'s Node, names: &mut Names<'s>) {
    let words = |text: &'s str| text.split(|c: char| !unicode_ident::is_xid_continue(c));
    match &node.shape {
        Shape::Scalar(text, _) => names.extend(words(text)),
        Shape::Map(entries) => {
            for entry in entries.iter() {
                names.extend(words(&entry.key));
                add_words(&entry.value, names);
            }
        }
        _ if node.is_empty() => {}
        _ => node.items().iter().for_each(|item| add_words(item, names)),
    }
}

fn awarded(award: &Option<Award>) -> impl Iterator<Item = &Expr> {
    award.iter().flat_map(Award::expressions)
}

fn assigned(assignments: &[Assignment]) -> impl Iterator<Item = &Expr> {
    assignments.iter().flat_map(|assignment| [&assignment.target, &assignment.value])
}

/// The names that a rule reads and does not bind itself.
pub fn of_rule(rule: &Rule, with_label: bool) -> Vec<&str> {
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
    let rest = rest.chain(rule.label.as_ref().filter(|_| with_label)).map(|expr| (expr, Vec::new()));
    let (mut bound, mut found) = (Vec::new(), Vec::new());
    for (expr, binds) in loops.chain(lets).chain(rest) {
        found.extend(expr.free_names().into_iter().filter(|name| !bound.contains(name)));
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
