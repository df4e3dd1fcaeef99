//! The same game with other parameters, to try formulas on.

use crate::compile::Model;
use crate::diag::Result;
use crate::expr::{Expr, Value};
use crate::game::Facts;
use crate::limits::{SIDE_MOVES, SIDE_POSITIONS};
use crate::report::audit::subject::Subject;
use crate::solve::{Cases, Method};
use crate::spec::usage;
use crate::spec::{Cover, Param, Spec};

/// A game is not grown again once it has this many cases.
const ENOUGH: u32 = 400;
/// The most times that it is grown.
const GROWTHS: usize = 7;
/// The positions that an instance may always have.
const SMALL: usize = 20_000;
/// The sizes whose starts are solved are 1 to this, or until their positions add up to [`SMALL`].
const STARTS: i64 = 60;

type Changes = Vec<(String, Value)>;

pub(super) struct Instance {
    pub model: Model,
    changes: Changes,
}

impl Instance {
    /// `None` if the rules do not compile with these values.
    fn new(like: &Model, spec: &Spec, changes: Changes) -> Option<Self> {
        let mut spec = spec.rules_only();
        changes.iter().for_each(|(name, value)| spec.params[name].value = value.clone());
        Some(Self { model: like.variant(spec).ok()?, changes })
    }

    /// `n = 25, m = 4`.
    pub fn describe(&self) -> String {
        self.changes.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    }

    /// `None` if it is too large, or its rules fail.
    pub fn solve<'a>(&'a self, like: &Subject<'a>) -> Result<Option<Subject<'a>>> {
        // A small game is not worth a long wait, and a large one has had one already.
        let positions = (like.cases.len() as usize).saturating_mul(16).clamp(SMALL, SIDE_POSITIONS);
        let search = like.search.within(positions, (positions * 50).min(SIDE_MOVES));
        let cases = Cases::new(&self.model.structure, Method::Quickest, &search);
        like.search.check_stop()?;
        Ok(cases.ok().map(|cases| Subject::new(&self.model, cases, like.search)))
    }
}

/// The parameters that only place the start, and so cannot change the pattern.
pub(super) fn sizes(spec: &Spec) -> Vec<&String> {
    let (roots, play) = (usage::in_roots(spec), usage::in_play(spec));
    spec.params.keys().filter(|name| roots.contains(name.as_str()) && !play.contains(name.as_str())).collect()
}

fn grown(value: &Value, grow: fn(i64) -> i64) -> Option<Value> {
    let number = |value: &Value| match *value {
        Value::Int(n @ 0..=0xffff_ffff) => Some(Value::Int(grow(n))),
        _ => None,
    };
    match value.as_list() {
        Some(items) => items.iter().map(number).collect::<Option<Vec<_>>>().map(Value::list),
        None => number(value),
    }
}

/// An instance with more cases, if some parameter gives one that fits: all the sizes at once, or else the
/// first other number that does, such as the total to count up to.
pub(super) fn larger(subject: &Subject<'_>) -> Result<Option<Instance>> {
    let spec = &subject.model.spec;
    let numbers = spec.params.iter().filter(|(_, param)| matches!(param.value, Value::Int(_)));
    for names in [sizes(spec)].into_iter().chain(numbers.take(4).map(|(name, _)| vec![name])) {
        let (mut best, mut count): (Option<Instance>, _) = (None, subject.cases.len());
        let mut steps: &[fn(i64) -> i64] = &[|n| 2 * n + 1, |n| n + n / 4 + 1];
        for _ in 0..GROWTHS {
            let Some(&grow) = steps.first().filter(|_| best.is_none() || count < ENOUGH) else { break };
            let params = &best.as_ref().map_or(spec, |best| &best.model.spec).params;
            let changes: Changes = names
                .iter()
                .filter_map(|&name| Some((name.clone(), grown(&params[name].value, grow)?)))
                .collect();
            let next = if changes.is_empty() { None } else { Instance::new(subject.model, spec, changes) };
            let solved = next.as_ref().map(|next| next.solve(subject)).transpose()?.flatten();
            match solved.map(|solved| solved.cases.len()).filter(|&more| more > count) {
                Some(more) => (best, count) = (next, more),
                None => steps = &steps[1..],
            }
        }
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}

/// For each number among the parameters that a formula reads, the game with that number one higher. The
/// larger instance is the one to vary, where there is one.
pub(super) fn varied(model: &Model, larger: Option<&Model>, formula: &Expr) -> Vec<Instance> {
    let (spec, names) = (&larger.unwrap_or(model).spec, formula.free_names());
    let read = spec.params.iter().filter(|(name, _)| names.contains(&name.as_str()));
    let vary = |(name, param): (&String, &Param)| {
        let differs =
            |other: &(&String, &Param)| other.0 != name && other.1.value != model.spec.params[other.0].value;
        let kept =
            spec.params.iter().filter(differs).map(|(name, param)| (name.clone(), param.value.clone()));
        Instance::new(model, spec, kept.chain([(name.clone(), grown(&param.value, |n| n + 1)?)]).collect())
    };
    read.filter_map(vary).collect()
}

/// An instance, and what is true of its start.
pub(super) type Start = (Instance, Facts);

/// The name of the game's one size, if it has just one and that is a number, and the start at each small value.
pub(super) fn starts(subject: &Subject<'_>) -> Result<Option<(String, Vec<Start>)>> {
    let spec = Spec { cover: Cover::Roots(Vec::new()), ..subject.model.spec.clone() };
    let [name] = sizes(&spec)[..] else { return Ok(None) };
    if !matches!(spec.params[name].value, Value::Int(_)) {
        return Ok(None);
    }
    let (mut starts, mut work) = (Vec::new(), 0);
    for size in 1..=STARTS {
        let Some(instance) = Instance::new(subject.model, &spec, vec![(name.clone(), Value::Int(size))])
        else {
            break;
        };
        let Some((facts, count)) =
            instance.solve(subject)?.map(|solved| (solved.cases.facts(0), solved.cases.len()))
        else {
            break;
        };
        starts.push((instance, facts));
        work += count as usize;
        if work > SMALL {
            break;
        }
    }
    Ok(Some((name.clone(), starts)))
}
