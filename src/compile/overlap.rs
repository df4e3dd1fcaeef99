//! Finds the targets of a `set` that may be one element, and what must hold for a change to be lost there.

use indexmap::IndexMap;

use crate::base::diag::Diagnostic;
use crate::expr::{Define, Expr, Kind, Value};
use crate::phrase;
use crate::spec::{Assignment, Rule};

type Defines = IndexMap<String, Define>;

/// Two entries of a `set`, by index, of which one may be the other or hold it.
pub struct Overlap {
    pub first: usize,
    pub second: usize,
    pub loses: Loss,
    /// For a move in which they meet, and a change is lost.
    pub error: Diagnostic,
}

/// A change is lost if, in any one of these groups, the two values of every pair differ.
pub type Loss = Vec<Vec<[Expr; 2]>>;

/// `rule` is the one that has these assignments, unless they are `canonical`.
pub fn overlaps<'a>(
    assignments: &'a [Assignment],
    rule: Option<&'a Rule>,
    defines: &'a Defines,
) -> impl Iterator<Item = Overlap> + 'a {
    let pairs = (0..assignments.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.filter_map(move |(first, second)| {
        let [earlier, later] = [first, second].map(|index| &assignments[index]);
        let loses = loss(earlier, later, |assignment| is_update(assignment, rule, defines))?;
        Some(Overlap { first, second, loses, error: lost(earlier, later) })
    })
}

/// `None` if none can be.
fn loss(earlier: &Assignment, later: &Assignment, is_update: impl Fn(&Assignment) -> bool) -> Option<Loss> {
    let (variable, first) = earlier.target.as_target()?;
    let (other, second) = later.target.as_target()?;
    if variable != other || first.iter().zip(&second).any(|(a, b)| are_apart(a, b)) {
        return None;
    }
    if first.len() > second.len() {
        return Some(vec![Vec::new()]);
    }
    // What the earlier one has put where the later one goes.
    let put = second[first.len()..].iter().fold(earlier.value.clone(), |whole, &at| whole.index(at.clone()));
    let is_replaced = [put.clone(), later.value.clone()];
    let is_changed = [put, later.target.clone()];
    match (&earlier.value.kind, &later.value.kind) {
        _ if first.len() < second.len() => Some(vec![vec![is_replaced, is_changed]]),
        (Kind::Literal(a), Kind::Literal(b)) if a == b => None,
        // Two that each add 1 agree, and yet only one counts.
        _ if is_update(earlier) && is_update(later) => Some(vec![vec![is_replaced], vec![is_changed]]),
        _ => Some(vec![vec![is_replaced]]),
    }
}

fn are_apart(a: &Expr, b: &Expr) -> bool {
    match (&a.kind, &b.kind) {
        (Kind::Literal(Value::Int(a)), Kind::Literal(Value::Int(b))) => a != b && (*a < 0) == (*b < 0),
        _ => false,
    }
}

fn lost(earlier: &Assignment, later: &Assignment) -> Diagnostic {
    let [lost, kept] = [earlier, later].map(|assignment| &assignment.target.span);
    let cause = phrase!(
        "`{lost}` and `{kept}` meet on one element in this move, and a change would be lost",
        lost = lost.text(),
        kept = kept.text()
    );
    kept.error(cause)
        .also(lost, phrase!("this is lost"))
        .hint(phrase!("for both to count, give the amounts under `add`, as in `add: {a[i]: -1, a[j]: 1}`"))
        .hint(phrase!("or rule the move out with `if`, and give it a rule of its own if it is legal"))
}

/// Whether it sets an element to something made of that element.
fn is_update(Assignment { target, value }: &Assignment, rule: Option<&Rule>, defines: &Defines) -> bool {
    let Some((variable, _)) = target.as_target().filter(|(_, path)| !path.is_empty()) else { return false };
    // The names that may stand for the element.
    let mut aliases = Vec::new();
    for (pattern, source) in rule.iter().flat_map(|rule| &rule.loops) {
        if matches!(&source.kind, Kind::Call(call) if call.name == "enumerate")
            && source.free_names().contains(&variable)
        {
            aliases.extend(pattern.names().into_iter().skip(1));
        }
    }
    let readers = defines.iter().filter(|(_, define)| define.free_names().any(|name| name == variable));
    aliases.extend(readers.map(|(name, _)| name.as_str()));
    for binding in rule.iter().flat_map(|rule| &rule.lets) {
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
