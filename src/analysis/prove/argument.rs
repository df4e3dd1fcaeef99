//! The steps of a proof as notes would give them, each with an example from the solved game.
//!
//! Nothing here needs a proof of its own, but the rule for the winning move, which has one. Once a formula is known to
//! give the true values, the steps hold of it by the definition of those values.

use super::alone::{Fold, List};
use super::examples::Examples;
use super::induction::Induction;
use super::items::Reduction;
use super::relations::spread;
use super::statement::{Statement, bare, operand};
use super::winning_move::{self, Change};
use crate::base::diag::Result;
use crate::base::limits::WIDE_PROOF_STEPS;
use crate::compile::Model;
use crate::expr::{Clause, Expr, Kind, Relation, Value};
use crate::game::Outcome;
use crate::solve::Cases;

#[derive(Debug)]
pub struct Argument {
    pub form: Form,
    /// Every move lowers the first of these sums, or keeps it and lowers the next.
    pub measure: Vec<String>,
    pub has_parts: bool,
    /// If there is just one: a move, and that sum before it and after.
    pub descent: Option<Effect<Value>>,
    /// The free parameters, and the values that they have in the examples.
    pub params: Vec<(String, Value)>,
}

#[derive(Debug)]
pub enum Form {
    /// The three rules, for a formula for the losing positions.
    Losses(Losses),
    /// The rule of the least missing value.
    Values {
        formula: String,
        end: Option<String>,
        example: Option<Mex>,
    },
    /// The Sprague-Grundy theorem.
    Sum(Sum),
    /// A claim that was held against values which no formula of its own gives.
    Consequence,
    Strategy,
}

#[derive(Debug)]
pub struct Losses {
    pub formula: String,
    /// Whether the formula holds in the losing positions, and not in the others.
    pub is_of_losses: bool,
    /// A position in which play is over, and its outcome.
    pub end: Option<(String, Outcome)>,
    /// A losing position, and where its moves lead.
    pub stuck: Option<(String, Vec<String>)>,
    /// The first of these that is a legal move wins. It is empty if no rule was found.
    pub rule: Vec<Vec<Change>>,
    pub winning: Option<Move>,
}

#[derive(Debug)]
pub struct Sum {
    pub list: String,
    /// What an item is called, and its Grundy value.
    pub item: String,
    pub value: String,
    pub single: Option<Mex>,
    /// Whether the claim is about who wins, and not about Grundy values.
    pub is_of_outcomes: bool,
    /// A move from a losing position and one to such a position, with the values of the items before and after.
    pub losing: Option<Effect<Vec<i64>>>,
    pub winning: Option<Effect<Vec<i64>>>,
}

#[derive(Debug)]
pub struct Move {
    pub from: String,
    pub to: String,
}

/// A move, and something as it is before it and after.
#[derive(Debug)]
pub struct Effect<T> {
    pub step: Move,
    pub before: T,
    pub after: T,
}

/// A position, the Grundy values that its moves lead to, and its own.
#[derive(Debug)]
pub struct Mex {
    pub position: String,
    pub reached: Vec<u32>,
    pub value: u32,
}

impl Argument {
    /// For a statement that has been proved on this scope, or else for a strategy.
    pub fn new(induction: &Induction<'_>, statement: Option<&Statement>) -> Self {
        let game = &induction.game;
        game.algebra.effort.renew(WIDE_PROOF_STEPS);
        let examples = Examples::new(game.model, game.cases, game.samples.iter().map(|sample| sample.case));
        let is_whole =
            |statement: &&Statement| statement.condition.is_none() || induction.scope.is_narrowed();
        let form = match statement.filter(is_whole).and_then(|own| equation(game.model, &own.holds)) {
            Some(("grundy", formula)) => {
                let end = examples.end().map(|case| examples.state(case));
                Form::Values {
                    formula: bare(formula),
                    end,
                    example: mex(&examples, |case| examples.state(case)),
                }
            }
            Some((fact, formula))
                if let Ok(Some(losses)) = losses(induction, &examples, fact == "lose", formula) =>
            {
                Form::Losses(losses)
            }
            _ if statement.is_some() => Form::Consequence,
            _ => Form::Strategy,
        };
        Self::with_form(form, induction, &examples)
    }

    /// For what has been proved of a list of any length. `induction` is that of the reduced game.
    pub fn of_sum(
        model: &Model,
        cases: &Cases,
        reduction: &Reduction,
        induction: &Induction<'_>,
        statement: Option<&Statement>,
    ) -> Option<Self> {
        let examples = Examples::new(model, cases, spread(cases.graph()?));
        let Some(statement) = statement else {
            return Some(Self::with_form(Form::Strategy, induction, &examples));
        };
        let ItemValue { item, value, all } = ItemValue::of(model, reduction)?;
        let values = |case| {
            examples.value(&all, case)?.as_list()?.iter().map(Value::as_int).collect::<Option<Vec<_>>>()
        };
        let with_values = |[from, to]: [u32; 2]| {
            Some(Effect {
                step: Move::between(&examples, from, to),
                before: values(from)?,
                after: values(to)?,
            })
        };
        let losing =
            examples.find(|case| examples.loses(case)).map(|from| [from, examples.moves(from)[0][0]]);

        // The reduced game has the list, of one item, and then the Nim heap.
        let [list, heap] =
            [0, 1].map(|index| move |case: u32| reduction.cases.state(case).variables()[index].1.clone());
        let sampled = induction.game.samples.iter().map(|sample| sample.case);
        let alone = sampled.filter(|&case| heap(case) == Value::Int(0));
        let singles = Examples::new(&reduction.model, &reduction.cases, alone);
        let sum = Sum {
            list: reduction.list.clone(),
            single: mex(&singles, |case| {
                format!("{item} = {}", list(case).as_list().map_or(&Value::Int(0), |items| &items[0]))
            }),
            item,
            value,
            is_of_outcomes: !statement.facts(model).contains(&"grundy"),
            losing: losing.and_then(with_values),
            winning: winning(&examples, |_, _| true).and_then(with_values),
        };
        Some(Self::with_form(Form::Sum(sum), induction, &examples))
    }

    fn with_form(form: Form, induction: &Induction<'_>, examples: &Examples<'_>) -> Self {
        let game = &induction.game;
        let measure = induction.measure.words(game);
        let descent = || {
            let from = examples.find(|_| true)?;
            let to = *examples.moves(from).concat().first()?;
            let [sum] = &measure[..] else { return None };
            let (before, after) = (examples.value(sum, from)?, examples.value(sum, to)?);
            (after < before).then(|| Effect { step: Move::between(examples, from, to), before, after })
        };
        let params =
            game.freedom.params.iter().map(|name| (name.clone(), game.model.spec.params[name].value.clone()));
        let has_parts = game.cases.bag().is_some();
        let has_examples = !has_parts && !matches!(form, Form::Consequence | Form::Strategy);
        Argument {
            form,
            descent: descent().filter(|_| has_examples),
            has_parts,
            params: params.collect(),
            measure,
        }
    }
}

impl Move {
    fn between(examples: &Examples<'_>, from: u32, to: u32) -> Self {
        Move { from: examples.state(from), to: examples.state(to) }
    }
}

/// The sides of `lose == …`, `win == …` or `grundy == …`, either way round, if the formula reads only the position.
fn equation<'e>(model: &Model, holds: &'e Expr) -> Option<(&'static str, &'e Expr)> {
    let Kind::Compare(relations, sides) = &holds.kind else { return None };
    let ([Relation::Eq], [a, b]) = (&relations[..], &sides[..]) else { return None };
    let fact = |side: &Expr| ["lose", "win", "grundy"].into_iter().find(|name| side.is_name(name));
    let (fact, formula) = fact(a).zip(Some(b)).or(fact(b).zip(Some(a)))?;
    model.facts_named(formula).is_empty().then_some((fact, formula))
}

/// `None` where the three rules are not the plain ones: with parts, draws, or two moves in a row.
fn losses(
    induction: &Induction<'_>,
    examples: &Examples<'_>,
    is_of_losses: bool,
    formula: &Expr,
) -> Result<Option<Losses>> {
    let game = &induction.game;
    let keeps_turn = game.model.spec.rules().iter().any(|rule| rule.again.is_some());
    if keeps_turn || game.cases.bag().is_some() || induction.can_end_in(Outcome::Draw)? {
        return Ok(None);
    }
    let holds = game.translator()?.truth(formula)?;
    let losing = if is_of_losses { holds } else { holds.not() };
    let rule = winning_move::find(induction, &losing, formula).ok().flatten();
    let follows_rule = |from: u32, to: u32| {
        let tracks = game.shape.here().into_iter().chain(game.shape.after(0));
        let values =
            tracks.zip([from, to].into_iter().flat_map(|case| game.row(case).unwrap_or_default())).collect();
        rule.as_ref().is_none_or(|rule| rule.moves.accepts(&values))
    };
    let targets =
        |case| examples.moves(case).concat().into_iter().map(|to| examples.cases.label(to)).collect();
    Ok(Some(Losses {
        formula: bare(formula),
        is_of_losses,
        end: examples.end().map(|case| (examples.state(case), examples.outcome(case))),
        stuck: examples.find(|case| examples.loses(case)).map(|case| (examples.state(case), targets(case))),
        winning: winning(examples, follows_rule).map(|[from, to]| Move::between(examples, from, to)),
        rule: rule.map(|rule| rule.choices).unwrap_or_default(),
    }))
}

/// A winning move that is `allowed`. If it can be, it is one that does not end the game.
fn winning(examples: &Examples<'_>, allowed: impl Fn(u32, u32) -> bool) -> Option<[u32; 2]> {
    let target =
        |from| examples.moves(from).concat().into_iter().find(|&to| examples.loses(to) && allowed(from, to));
    let goes_on = |from| target(from).is_some_and(|to| !examples.moves(to).is_empty());
    let from = examples.find(goes_on).or_else(|| examples.find(|from| target(from).is_some()))?;
    Some([from, target(from)?])
}

/// One with a move to a higher value shows most.
fn mex(examples: &Examples<'_>, name: impl Fn(u32) -> String) -> Option<Mex> {
    let reached = |case| {
        let value = |parts: Vec<u32>| parts.into_iter().fold(0, |xor, part| xor ^ examples.grundy(part));
        std::collections::BTreeSet::from_iter(examples.moves(case).into_iter().map(value))
    };
    let skips = |case| examples.grundy(case) > 0 && reached(case).last() > Some(&examples.grundy(case));
    let case = examples.find(skips).or_else(|| examples.find(|_| true))?;
    Some(Mex {
        position: name(case),
        reached: reached(case).into_iter().collect(),
        value: examples.grundy(case),
    })
}

/// The code for what a fold gives each item of its list.
struct ItemValue {
    /// What the item is called.
    item: String,
    value: String,
    /// The list of the values of all the items.
    all: String,
}

impl ItemValue {
    fn of(model: &Model, Reduction { list, fold, .. }: &Reduction) -> Option<Self> {
        let Fold { each, is_parity } = List::new(model, Vec::new())?.fold(fold)?;
        let new = |item: String, value: String, over: String| {
            let value = if is_parity { format!("{value} % 2") } else { value };
            ItemValue { item, all: format!("[{value} for {over}]"), value }
        };
        let Some((value, clauses)) = each else {
            let is_free = |name: &&str| name != list && !model.spec.params.contains_key(*name);
            let name = ["x", "h", "item"].into_iter().find(is_free)?;
            return Some(new(name.to_owned(), name.to_owned(), format!("{name} in {list}")));
        };
        let [Clause::For(pattern, source), tests @ ..] = clauses else { return None };
        let value = match tests {
            [] if is_parity => operand(value),
            [] => bare(value),
            _ => zero_unless(tests, value),
        };
        let names = pattern.names().join(", ");
        let item =
            if source.is_name(list) { names.clone() } else { format!("{list}[{}]", pattern.names()[0]) };
        Some(new(item, value, format!("{names} in {}", bare(source))))
    }
}

/// An item that a fold leaves out counts as 0.
fn zero_unless(tests: &[Clause], value: &Expr) -> String {
    let tests = Vec::from_iter(tests.iter().map(|(Clause::For(_, test) | Clause::If(test))| operand(test)));
    let counted = format!("{} if {}", operand(value), tests.join(" and "));
    format!("({counted} else 0)")
}
