//! Looks for the widest scope on which something can be settled: any length of a list, and any value of parameters.

use std::sync::Arc;

use super::argument::Argument;
use super::attempt::Attempt;
use super::freedom::{self, Freedom};
use super::items::Reduction;
use super::proof::{Proof, Verdict};
use super::shape::ValueKind;
use super::statement::{Goal, Statement};
use super::table::Table;
use crate::base::diag::Result;
use crate::base::limits::{PROOF_STEPS, SIDE_MOVES, WIDE_PROOF_STEPS};
use crate::compile::Model;
use crate::expr::Expr;
use crate::solve::{Cases, Search};
use crate::spec::{Rule, usage};

/// What makes a scope other than the plain one.
#[derive(Clone, Default, PartialEq)]
struct Setting {
    freedom: Freedom,
    /// It is narrowed to where this `if` holds, as it is written.
    condition: Option<String>,
}

pub struct Prover<'a> {
    model: &'a Model,
    cases: &'a Cases,
    search: &'a Search,
    /// The most for one stage.
    steps: usize,
    /// Whether a proof comes with its argument.
    explains: bool,
    /// Any of them may lead to the values that settle the others.
    statements: Vec<Statement>,
    attempts: Vec<(Setting, Result<Attempt<'a>>)>,
}

impl<'a> Prover<'a> {
    /// One that gives the argument for what it proves.
    pub fn new(model: &'a Model, cases: &'a Cases, search: &'a Search) -> Self {
        Prover { explains: true, ..Self::quick(PROOF_STEPS, model, cases, search) }
    }

    /// One that gives only verdicts, with this many steps for each stage.
    pub fn quick(steps: usize, model: &'a Model, cases: &'a Cases, search: &'a Search) -> Self {
        Prover { model, cases, search, steps, explains: false, statements: Vec::new(), attempts: Vec::new() }
    }

    pub fn add(&mut self, statement: Statement) -> Goal {
        self.statements.push(statement);
        Goal::Statement(self.statements.len() - 1)
    }

    /// If the clock stops it, the reason that it is open is a limit.
    pub fn prove(&mut self, goal: Goal) -> Proof {
        if let Some(proof) = self.for_any_length(goal) {
            return proof;
        }
        let wide = self.with_free_params(&[goal]);
        let fails_wider = wide.as_ref().is_some_and(Proof::is_refuted);
        let proof = wide.filter(Proof::is_proved).unwrap_or_else(|| self.with_own_params(goal));
        Proof { fails_wider, ..proof }
    }

    /// The values of about so many small positions of the plain scope, or of those where a condition holds.
    pub fn table(
        &mut self,
        kind: ValueKind,
        condition: Option<&Expr>,
        cells: usize,
    ) -> Result<Option<Table>> {
        let (search, steps) = (self.search, self.steps);
        let Attempt { induction, .. } = self.attempt(Freedom::default(), condition)?;
        induction.game.algebra.effort.renew(steps);
        Table::with_cells(induction, kind, cells, SIDE_MOVES, search)
    }

    fn for_any_length(&self, goal: Goal) -> Option<Proof> {
        let reduction = Reduction::new(self.model, self.cases, &self.statements, goal, self.search)?;
        let Reduction { model, cases, statements, goals, .. } = &reduction;
        let steps = self.steps.min(WIDE_PROOF_STEPS);
        let mut reduced =
            Prover { statements: statements.clone(), ..Prover::quick(steps, model, cases, self.search) };
        let wide = reduced.with_free_params(goals).filter(Proof::is_proved);
        let mut proof =
            wide.or_else(|| Some(reduced.settle(Freedom::default(), None, goals)).filter(Proof::is_proved))?;
        proof.any_length.push(reduction.list.clone());
        let plain = reduced.attempts.iter().rev().find(|(setting, _)| setting.freedom.params == proof.free);
        if let Some((_, Ok(attempt))) = plain.filter(|_| self.explains) {
            let statement = self.statement(goal);
            proof.argument =
                Argument::of_sum(self.model, self.cases, &reduction, &attempt.induction, statement)
                    .map(Arc::new);
        }
        Some(proof)
    }

    /// It tries all the parameters at once, and then adds them one by one. If none can be free, it gives what came of
    /// the first try.
    fn with_free_params(&mut self, goals: &[Goal]) -> Option<Proof> {
        let candidates = freedom::candidates(&self.model.spec, &self.names_read(goals));
        let mut with = |params: Vec<String>| {
            let exprs =
                goals.iter().flat_map(|&goal| expressions(self.model, &self.statements, goal)).collect();
            let freedom = Freedom::new(params, exprs, self.model, self.cases, self.search).ok()?;
            Some(self.settle(freedom, None, goals))
        };
        let mut best = if candidates.is_empty() { None } else { with(candidates.clone()) };
        if candidates.len() > 1 && !best.as_ref().is_some_and(Proof::is_proved) {
            let mut free = Vec::new();
            for name in &candidates {
                let more = [&free[..], std::slice::from_ref(name)].concat();
                if let Some(proof) =
                    (more != candidates).then(|| with(more.clone())).flatten().filter(Proof::is_proved)
                {
                    (free, best) = (more, Some(proof));
                }
            }
        }
        best
    }

    /// A claim whose `if` no move leaves needs the values of no other positions.
    fn with_own_params(&mut self, goal: Goal) -> Proof {
        let proof = self.settle(Freedom::default(), None, &[goal]);
        let condition = self.statement(goal).and_then(|statement| statement.condition.clone());
        match condition.filter(|condition| {
            !self.model.reads_answers(condition) && !condition.free_names().contains(&"at_start")
        }) {
            Some(condition) if matches!(&proof.verdict, Verdict::Open(reason) if !reason.is_limit()) => {
                let narrowed = self.settle(Freedom::default(), Some(&condition), &[goal]);
                if narrowed.is_proved() || narrowed.is_refuted() { narrowed } else { proof }
            }
            _ => proof,
        }
    }

    /// What came of the first of the goals that is not proved, or else of the last.
    fn settle(&mut self, freedom: Freedom, condition: Option<&Expr>, goals: &[Goal]) -> Proof {
        let (statements, explains, params) = (self.statements.clone(), self.explains, freedom.params.clone());
        let read = Vec::from_iter(self.names_read(goals).into_iter().map(str::to_owned));
        let attempt = match self.attempt(freedom, condition) {
            Ok(attempt) => attempt,
            Err(reason) => return Proof::from(Verdict::Open(reason)),
        };
        let (&last, lemmas) = goals.split_last().expect("there is a goal");
        let mut verdicts = lemmas.iter().map(|&lemma| attempt.settle(&statements, lemma));
        let failed = verdicts.find(|verdict| !matches!(verdict, Verdict::Proved { .. }));
        let mut proof = Proof::from(failed.unwrap_or_else(|| attempt.settle(&statements, last)));
        let induction = &attempt.induction;
        proof.scope =
            Some(induction.scope.words(&induction.game, &Vec::from_iter(read.iter().map(String::as_str))));
        if proof.is_proved() {
            proof.free = params;
            proof.argument = explains.then(|| Arc::new(Argument::new(induction, last.among(&statements))));
        }
        proof
    }

    fn attempt(&mut self, freedom: Freedom, condition: Option<&Expr>) -> Result<&Attempt<'a>> {
        let setting =
            Setting { freedom, condition: condition.map(|condition| condition.span.text().to_owned()) };
        let index = self.attempts.iter().position(|(own, _)| *own == setting).unwrap_or_else(|| {
            let steps =
                if setting.freedom.params.is_empty() { self.steps } else { self.steps.min(WIDE_PROOF_STEPS) };
            let attempt =
                Attempt::new(self.model, self.cases, &setting.freedom, condition, steps, self.search);
            self.attempts.push((setting, attempt));
            self.attempts.len() - 1
        });
        self.attempts[index].1.as_ref().map_err(Clone::clone)
    }

    fn statement(&self, goal: Goal) -> Option<&Statement> {
        goal.among(&self.statements)
    }

    fn names_read(&self, goals: &[Goal]) -> Vec<&str> {
        let read = |goal: &Goal| match *goal {
            Goal::Statement(index) => {
                Vec::from_iter(self.statements[index].expressions().flat_map(Expr::free_names))
            }
            Goal::Strategy(index) => {
                self.model.spec.strategies[index].rules.iter().flat_map(usage::of_rule).collect()
            }
        };
        goals.iter().flat_map(read).collect()
    }
}

fn expressions<'e>(model: &'e Model, statements: &'e [Statement], goal: Goal) -> Vec<&'e Expr> {
    match goal {
        Goal::Statement(index) => statements[index].expressions().collect(),
        Goal::Strategy(index) => {
            model.spec.strategies[index].rules.iter().flat_map(Rule::expressions).collect()
        }
    }
}
