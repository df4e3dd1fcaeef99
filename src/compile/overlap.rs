//! Finds the targets of a `set` that each work from the old value of an element, which may be the same one.

use crate::diag::Diagnostic;
use crate::expr::{Expr, Globals, Kind};
use crate::phrase;
use crate::spec::{Assignment, Rule};

/// Two entries of a rule's `set`, by index, and what to say if they meet.
pub struct Overlap {
    pub first: usize,
    pub second: usize,
    pub warning: Diagnostic,
}

/// The most entries of one `set` that are compared with one another.
const COMPARED: usize = 32;

pub fn overlaps(rule: &Rule, globals: &Globals) -> Vec<Overlap> {
    let updates = rule.set.iter().enumerate().filter(|(_, assignment)| is_update(assignment, rule, globals));
    let updates = Vec::from_iter(updates.take(COMPARED));
    let shape = |assignment: &Assignment| {
        assignment.target.as_target().map(|(name, path)| (name.to_owned(), path.len()))
    };
    let mut found = Vec::new();
    for (at, &(second, later)) in updates.iter().enumerate() {
        for &(first, earlier) in updates[..at].iter().filter(|(_, earlier)| shape(earlier) == shape(later)) {
            let [lost, kept] = [earlier, later].map(|assignment| assignment.target.span.text());
            let cause = phrase!(
                "in some move `{lost}` and `{kept}` are one element, and only the last of them counts",
                lost,
                kept
            );
            let warning = Diagnostic::warning(cause)
                .at(&later.target.span)
                .also(&earlier.target.span, phrase!("this is lost"));
            let hint = phrase!(
                "for both to count, give the amounts under `add`, as in `add: {a[i]: -1, a[j]: 1}`; or rule it out with `if`"
            );
            found.push(Overlap { first, second, warning: warning.hint(hint) });
        }
    }
    found
}

/// Whether it sets an element to something made of that element.
fn is_update(Assignment { target, value }: &Assignment, rule: &Rule, globals: &Globals) -> bool {
    let Some((variable, _)) = target.as_target().filter(|(_, path)| !path.is_empty()) else { return false };
    // The names that may stand for the element.
    let mut aliases = Vec::new();
    for (pattern, source) in &rule.loops {
        if matches!(&source.kind, Kind::Call(call) if call.name == "enumerate")
            && source.free_names().contains(&variable)
        {
            aliases.extend(pattern.names().into_iter().skip(1));
        }
    }
    let readers =
        globals.defines.iter().filter(|(_, define)| define.free_names().any(|name| name == variable));
    aliases.extend(readers.map(|(name, _)| name.as_str()));
    for binding in &rule.lets {
        if reads(&binding.value, target, &aliases) {
            aliases.push(&binding.name);
        }
    }
    reads(value, target, &aliases)
}

fn reads(expr: &Expr, target: &Expr, aliases: &[&str]) -> bool {
    let spelling = |expr: &Expr| expr.span.text().replace(char::is_whitespace, "");
    match &expr.kind {
        Kind::Index(_) if spelling(expr) == spelling(target) => true,
        Kind::Name(name) => aliases.contains(&name.as_str()),
        Kind::Call(call) if aliases.contains(&call.name.as_str()) => true,
        _ => expr.children().into_iter().any(|child| reads(child, target, aliases)),
    }
}
