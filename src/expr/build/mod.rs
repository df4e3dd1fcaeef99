//! Checks the types of expressions and compiles them, in one pass.
//!
//! Definitions are compiled afresh wherever they are used, so a function takes the types of its arguments.
//! Whatever reads only constants is worked out here, unless that fails: the branch may be dead.
//!
//! A definition with no arguments is worked out at most once in each position. Ranges, `enumerate`, `zip`,
//! `product` and comprehensions become loops, and so need no list.

mod always_true;
mod assign;
mod calls;
mod choices;
mod conditions;
mod elsewhere;
mod emit;
mod fractions;
mod games;
mod globals;
mod kernel;
mod loops;
mod methods;
mod mismatch;
mod missing;
mod names;
mod picks;
mod progression;
mod reductions;
mod round;
mod sets;
mod signatures;
mod values;

use std::collections::HashMap;
use std::sync::Arc;

pub use assign::Change;
pub use choices::Choices;
pub use globals::{Define, Globals};
pub use loops::Loop;

use super::program::{Op, Program, Reg, Site, Test};
use super::run::Heap;
use super::{Expr, PositionFunction, Role, Scope, Type, Val, Value};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::words::Phrase;

/// A place in a program to jump to.
#[derive(Clone, Copy, Debug)]
pub struct Label(u32);

/// Builds one [`Program`].
pub struct Builder<'g> {
    globals: &'g Globals,
    program: Program,
    constants: Heap,
    /// The instruction at each label.
    labels: Vec<u32>,
    numbers: HashMap<i64, Reg>,
    stored: HashMap<Value, Reg>,
    /// The registers whose values an error or a record may show.
    shown: Vec<Reg>,
    /// The state variables, where there is a position.
    state: Vec<(String, Val)>,
    /// For each definition that is worked out once a position: whether it has been, and its value.
    memos: HashMap<String, (Reg, Reg)>,
    /// The values that are always one of a few names, as `turn` is.
    choices: Vec<(Reg, Choices)>,
    /// The error for reading a state variable, where there is a position and it has no one state.
    pub no_state: Option<Diagnostic>,
    /// What a query can ask about other positions.
    pub position_functions: Vec<PositionFunction>,
    /// Whether a template spells a game value as it is typed, and not with the signs of books.
    pub is_ascii: bool,
    memoise: bool,
    folding: bool,
    depth: usize,
    terms: usize,
    span: Option<Span>,
    pub scope: Scope,
    /// What an error says it happened in, such as "rule 2".
    pub context: Option<Arc<Phrase>>,
    /// Where to go on after an error, in place of failing.
    pub recover: Option<Label>,
}

impl<'g> Builder<'g> {
    pub fn new(globals: &'g Globals) -> Self {
        let mut constants = Heap::new(Vec::new(), globals.runtime.clone());
        constants.fuel = i64::MAX;
        Self {
            globals,
            program: Program { runtime: globals.runtime.clone(), ..Program::default() },
            constants,
            labels: Vec::new(),
            numbers: HashMap::new(),
            stored: HashMap::new(),
            shown: Vec::new(),
            state: Vec::new(),
            memos: HashMap::new(),
            choices: Vec::new(),
            no_state: None,
            position_functions: Vec::new(),
            is_ascii: false,
            memoise: false,
            folding: false,
            depth: 0,
            terms: 0,
            span: None,
            scope: Scope::default(),
            context: None,
            recover: None,
        }
    }

    /// The program, which gives 0 if it runs to its end.
    pub fn finish(mut self) -> Program {
        let zero = self.number(0);
        self.emit(Op::Halt(zero));
        self.pack_kernels_directly();
        let mut program = self.program;
        let mut resets: Vec<Reg> = self.memos.values().map(|memo| memo.0).collect();
        resets.sort_unstable();
        let (old_ops, old_sites) = (std::mem::take(&mut program.ops), std::mem::take(&mut program.sites));
        program.ops.extend(resets.iter().map(|&done| Op::Move(done, zero)));
        program.sites.resize(resets.len(), old_sites[0].clone());
        let mut moved = Vec::with_capacity(old_ops.len());
        for (op, site) in old_ops.into_iter().zip(old_sites) {
            moved.push(program.ops.len() as u32);
            if op != Op::Nop {
                program.ops.push(op);
                program.sites.push(site);
            }
        }
        let recoveries = program.sites.iter_mut().filter_map(|site| site.recover.as_mut());
        for target in program.ops.iter_mut().filter_map(Op::target_mut).chain(recoveries) {
            *target = moved[self.labels[*target as usize] as usize];
        }
        self.constants.words.truncate(self.constants.top);
        program.heap = self.constants.words;
        program
    }

    /// Runs `build`, and if it fails, takes back its code so that building can go on.
    pub fn attempt<T>(&mut self, build: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let saved =
            (self.program.ops.len(), self.scope.clone(), self.depth, self.state.clone(), self.memoise);
        build(self).inspect_err(|_| {
            self.program.ops.truncate(saved.0);
            self.program.sites.truncate(saved.0);
            (_, self.scope, self.depth, self.state, self.memoise) = saved;
        })
    }

    /// The type of an expression, whose code is jumped over.
    fn type_of(&mut self, expr: &Expr) -> Result<Type> {
        let past = self.label();
        self.jump(past);
        let val = self.attempt(|b| b.value(expr));
        self.place(past);
        Ok(val?.ty())
    }

    fn emit(&mut self, op: Op) {
        let (span, scope, context) = (self.span.clone(), self.scope.clone(), self.context.clone());
        self.program.ops.push(op);
        self.program.sites.push(Site { span, scope, context, recover: self.recover.map(|label| label.0) });
    }

    /// Makes errors in the instructions that follow point here.
    pub fn at(&mut self, span: &Span) {
        self.span = Some(span.clone());
    }

    fn register(&mut self) -> Reg {
        self.program.registers.push(0);
        self.program.registers.len() as Reg - 1
    }

    /// The register that holds a constant.
    fn number(&mut self, n: i64) -> Reg {
        let registers = &mut self.program.registers;
        *self.numbers.entry(n).or_insert_with(|| {
            registers.push(n);
            registers.len() as Reg - 1
        })
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.program.ops.len() as u32;
    }

    pub fn jump(&mut self, to: Label) {
        let any = self.number(0);
        self.jump_if(Test::Always, any, any, to);
    }

    fn jump_if(&mut self, test: Test, a: Reg, b: Reg, to: Label) {
        self.emit(Op::JumpIf(test, a, b, to.0));
    }

    /// Compares with a constant, and jumps.
    fn jump_if_is(&mut self, test: Test, a: Reg, n: i64, to: Label) {
        let b = self.number(n);
        self.jump_if(test, a, b, to);
    }
}
