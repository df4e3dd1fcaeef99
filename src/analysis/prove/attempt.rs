//! Settles claims and strategies on one scope: it finds the true values of positions, and looks for one in which they fail.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use super::automaton::{Automaton, Values};
use super::candidates::TABLE_DIGITS;
use super::freedom::Freedom;
use super::induction::{Induction, Valuation};
use super::proof::Verdict;
use super::relations::{Relations, Sample};
use super::scope::{Scope, shaped};
use super::shape::ValueKind;
use super::statement::{Goal, Statement};
use super::unmerged::Unmerged;
use super::{candidates, strategy};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::compile::Model;
use crate::expr::Expr;
use crate::phrase;
use crate::solve::{Cases, Search};

/// A way to a candidate.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Lead {
    kind: ValueKind,
    basis: Basis,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Basis {
    /// The positions with no move, which is as far as it is right.
    Ends,
    /// One of the statements, by its index.
    Statement(usize),
    Table {
        digits: u32,
    },
}

/// Something that may fail in some positions.
struct Question<'q> {
    /// What must be known of positions. Grundy values tell outcomes too.
    kind: ValueKind,
    /// Any of them may lead to those values.
    statements: &'q [Statement],
    /// The one of them that it is.
    own: Option<usize>,
    span: &'q Span,
    /// Between each position of a valuation in which it fails, and its value.
    fails: &'q dyn Fn(&Valuation) -> Result<Automaton>,
}

pub struct Attempt<'a> {
    pub induction: Induction<'a>,
    search: &'a Search,
    /// The most for one stage.
    steps: usize,
    /// What each lead gave, if it was followed.
    followed: RefCell<HashMap<Lead, Result<Option<Valuation>>>>,
    /// The game without its `canonical`, once a verdict needs it.
    unmerged: OnceCell<Result<Unmerged<'a>>>,
}

impl<'a> Attempt<'a> {
    /// With a `condition`, the scope is only where that holds. It fails if nothing can be proved there.
    pub fn new(
        model: &'a Model,
        cases: &'a Cases,
        freedom: &Freedom,
        condition: Option<&Expr>,
        steps: usize,
        search: &'a Search,
    ) -> Result<Self> {
        let game = Relations::new(model, cases, freedom, steps, search)?;
        game.algebra.effort.renew(steps);
        let mut scope = Scope::new(&game)?;
        if let Some(condition) = condition {
            scope = scope.narrowed(&game, condition)?;
        }
        let induction = Induction::new(game, scope)?;
        Ok(Attempt { induction, search, steps, followed: RefCell::default(), unmerged: OnceCell::new() })
    }

    /// Any of `statements` may lead to the values that settle it. If the clock stops it, the reason that it is open is a limit.
    pub fn settle(&self, statements: &[Statement], goal: Goal) -> Verdict {
        self.induction.game.algebra.effort.renew(self.steps);
        let verdict = match goal {
            Goal::Statement(index) => self.statement(statements, index),
            Goal::Strategy(index) => self.strategy(statements, index),
        };
        verdict.unwrap_or_else(Verdict::Open)
    }

    fn statement(&self, statements: &[Statement], index: usize) -> Result<Verdict> {
        let (induction, statement) = (&self.induction, &statements[index]);
        let kind = kind_for(induction, statement)?;
        let own = allowed(induction, statement, kind)?;
        let model = induction.game.model;
        // What values there can be may differ without the merge.
        let needs_values = !model.spec.canonical.is_empty() && !statement.facts(model).is_empty();
        if !needs_values && induction.possible(kind)?.and_not(&own)?.is_empty() {
            return Ok(self.proved());
        }
        let fails = |valuation: &Valuation| match valuation.kind == kind {
            true => valuation.values.and_not(&own),
            false => valuation.values.and_not(&allowed(induction, statement, valuation.kind)?),
        };
        self.answer(&Question {
            kind,
            statements,
            own: Some(index),
            span: &statement.holds.span,
            fails: &fails,
        })
    }

    fn strategy(&self, statements: &[Statement], index: usize) -> Result<Verdict> {
        let span = &self.induction.game.model.spec.strategies[index].span;
        let fails = strategy::failures(&self.induction, index)?;
        self.answer(&Question { kind: ValueKind::Outcome, statements, own: None, span, fails: &fails })
    }

    fn proved(&self) -> Verdict {
        let sums = self.induction.measure.words(&self.induction.game);
        Verdict::Proved {
            measure: if sums.len() > 1 { format!("({})", sums.join(", ")) } else { sums.concat() },
        }
    }

    /// Follows lead after lead, until one gives values that reach far enough.
    fn answer(&self, question: &Question<'_>) -> Result<Verdict> {
        let Induction { game, measure, .. } = &self.induction;
        let mut obstacle = None;
        let mut furthest = None;
        for lead in self.leads(question) {
            let valuation = match self.follow(lead, question.statements) {
                Ok(Some(valuation)) if Some(valuation.reach()) > furthest => valuation,
                Ok(_) => continue,
                Err(error) if error.is_limit() => return Err(error),
                Err(error) => {
                    obstacle = obstacle
                        .or(Some(error).filter(|_| question.own.map(Basis::Statement) == Some(lead.basis)));
                    continue;
                }
            };
            game.algebra.effort.renew(self.steps);
            let failure = measure.first(game, &(question.fails)(&valuation)?)?;
            let is_verdict = failure.is_some() || valuation.horizon.is_none();
            match is_verdict.then(|| self.confirm_unmerged(&valuation, failure.as_ref())) {
                Some(Err(error)) if error.is_limit() => return Err(error),
                // It may keep outcomes and not Grundy values, so a later lead can still do.
                Some(Err(error)) => {
                    obstacle = Some(error);
                    continue;
                }
                _ => furthest = Some(valuation.reach()),
            }
            if let Some(values) = failure {
                let value = values.on(game.shape.value(0));
                return Ok(Verdict::Refuted {
                    counterexample: game.shape.state(&values, &game.shape.here())?,
                    outcome: valuation.kind.outcome(value),
                    grundy: (valuation.kind == ValueKind::Grundy).then_some(value),
                });
            }
            if valuation.horizon.is_none() {
                return Ok(self.proved());
            }
        }
        Err(obstacle.unwrap_or_else(|| no_values(question.span)).at(question.span))
    }

    /// Fails unless a verdict, at this position or else for all, holds also without the game's `canonical`.
    fn confirm_unmerged(&self, valuation: &Valuation, position: Option<&Values>) -> Result<()> {
        let Some(first) = self.induction.game.model.spec.canonical.first() else { return Ok(()) };
        let unmerged = self
            .unmerged
            .get_or_init(|| Unmerged::new(&self.induction, &first.value.span, self.steps, self.search));
        unmerged.as_ref().map_err(Clone::clone)?.confirm(valuation, position)
    }

    /// Its own statement first, then the others, then tables, and at last the ends alone.
    fn leads(&self, question: &Question<'_>) -> Vec<Lead> {
        let mut leads = Vec::new();
        let others = (0..question.statements.len()).filter(|&index| Some(index) != question.own);
        for index in question.own.into_iter().chain(others) {
            let kind = kind_for(&self.induction, &question.statements[index]).ok();
            leads.extend(
                kind.filter(|&kind| kind == question.kind || kind == ValueKind::Grundy)
                    .map(|kind| Lead { kind, basis: Basis::Statement(index) }),
            );
        }
        // A wider scope is not worth the largest table.
        let tables =
            &TABLE_DIGITS[..TABLE_DIGITS.len() - usize::from(self.induction.game.shape.has_params())];
        leads.extend(
            tables.iter().map(|&digits| Lead { kind: question.kind, basis: Basis::Table { digits } }),
        );
        leads.push(Lead { kind: question.kind, basis: Basis::Ends });
        leads
    }

    fn follow(
        &self,
        lead @ Lead { kind, basis }: Lead,
        statements: &[Statement],
    ) -> Result<Option<Valuation>> {
        if let Some(known) = self.followed.borrow().get(&lead) {
            return known.clone();
        }
        let induction = &self.induction;
        induction.game.algebra.effort.renew(self.steps);
        let candidate = match basis {
            Basis::Statement(index) => allowed(induction, &statements[index], kind)
                .and_then(|allowed| candidates::of_claim(induction, kind, &allowed)),
            Basis::Ends => induction.one_move_on(kind, &induction.game.algebra.truth(false)).map(Some),
            Basis::Table { digits } => candidates::guess(induction, kind, digits, self.search),
        };
        let valuation =
            candidate.and_then(|candidate| candidate.map(|own| induction.check(kind, &own)).transpose());
        self.followed.borrow_mut().insert(lead, valuation.clone());
        valuation
    }
}

fn no_values(span: &Span) -> Diagnostic {
    span.error(phrase!("this needs the values of all positions, and no pattern was found for them"))
        .hint(phrase!("add a claim that gives them all, as in `lose == …` or `grundy == …`"))
}

/// What must be known of positions to settle a statement. Only Grundy values can follow a split.
fn kind_for(induction: &Induction<'_>, statement: &Statement) -> Result<ValueKind> {
    let model = induction.game.model;
    match statement.facts(model).contains(&"grundy") || induction.game.cases.bag().is_some() {
        false => Ok(ValueKind::Outcome),
        true if induction.has_grundy_values()? => Ok(ValueKind::Grundy),
        true => Err(statement
            .holds
            .span
            .error(phrase!("this needs Grundy values, which the game does not have at every size"))),
    }
}

/// Between a position of the scope and each value with which a statement would hold there.
fn allowed(induction: &Induction<'_>, statement: &Statement, kind: ValueKind) -> Result<Automaton> {
    let game = &induction.game;
    if let Some(expr) =
        statement.expressions().find(|expr| game.model.facts_named(expr).contains(&"at_start"))
        && !has_every_start(induction)?
    {
        return Err(expr
            .span
            .error(phrase!("`at_start` is about this size alone, which the audit has checked")));
    }
    let possible = induction.possible(kind)?;
    let mut translator = game.translator()?;
    translator.with_facts(kind, &statement.facts(game.model))?;
    let applies = statement
        .condition
        .as_ref()
        .map_or(Ok(game.algebra.truth(true)), |condition| translator.truth(condition))?;
    if let Some(condition) =
        statement.condition.as_ref().filter(|_| applies.and(&possible).is_ok_and(|both| both.is_empty()))
    {
        return Err(condition.span.error(phrase!("this holds in no position of the scope")));
    }
    translator.assume(applies.clone());
    let allowed = possible.and(&translator.truth(&statement.holds)?.or(&applies.not())?)?;
    game.rule_out(&translator.faults, &possible)?;

    let condition = statement.condition.as_ref().map(|own| game.model.condition(own)).transpose()?;
    let holds = game.model.condition(&statement.holds)?;
    let (mut condition, mut holds) = (condition.as_ref().map(|own| own.runner()), holds.runner());
    for Sample { case, row } in &game.samples {
        let facts = game.cases.facts_without_count(*case);
        let key = game.cases.key(*case);
        let is_true = !condition.as_mut().map_or(Ok(true), |own| own.holds(key, &facts))?
            || holds.holds(key, &facts)?;
        if kind.of(&facts).is_none_or(|value| allowed.accepts(&game.shape.values(row, value)) != is_true) {
            return Err(game.disagreement());
        }
    }
    Ok(allowed)
}

/// Whether some parameters are free, and the game starts as one position of the scope whatever they are.
fn has_every_start(Induction { game, scope, .. }: &Induction<'_>) -> Result<bool> {
    if !game.shape.has_params() || game.model.spec.parts.is_some() {
        return Ok(false);
    }
    Ok(game.translator()?.is_start()?.and(&shaped(game)?)?.and_not(&scope.positions)?.is_empty())
}
