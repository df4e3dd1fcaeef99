//! Finds the comprehensions whose lists can be made by a [`Kernel`].

use std::collections::HashMap;

use super::Builder;
use super::round::Round;
use crate::expr::bulk::{ALWAYS, COLUMNS, COUNTER, Column, Input, Kernel, LARGEST, Operation, Step};
use crate::expr::program::{Op, Reg, Test};

/// A kernel, as far as some instruction of the round.
struct Planner<'b> {
    builder: &'b Builder<'b>,
    kernel: Kernel,
    /// The column of each register that has one.
    columns: HashMap<Reg, Column>,
    last_column: Column,
    /// The rounds that come to this instruction from the one before, if any can.
    taken: Option<Column>,
    /// The rounds that jump ahead, and where to.
    jumped: Vec<(u32, Column)>,
}

impl Builder<'_> {
    /// The plan for a round that ends in storing its item.
    pub(super) fn plan_kernel(&self, round: &Round) -> Option<Kernel> {
        let (&Op::Store(.., item), ops) = round.ops.split_last()? else { return None };
        let mut planner = Planner {
            builder: self,
            kernel: Kernel { lists_are_fixed: true, ..Kernel::default() },
            columns: HashMap::from([(round.counter, COUNTER)]),
            last_column: LARGEST,
            taken: Some(ALWAYS),
            jumped: Vec::new(),
        };
        for (at, &op) in ops.iter().enumerate() {
            planner.arrive(at as u32)?;
            planner.follow(op)?;
        }
        planner.kernel.result = planner.column(item)?;
        Some(without_dead_steps(planner.kernel))
    }

    /// Leaves unmade each kernel's list that goes into a key and nowhere else.
    pub(super) fn pack_kernels_directly(&mut self) {
        /// The test of whether the kernel ran, the loop's own `Store`, and the packing.
        const READS: usize = 3;
        let mapped = |op: &Op| if let Op::Map(list, _, kernel) = *op { Some((list, kernel)) } else { None };
        let kernels: HashMap<Reg, u32> = self.program.ops.iter().filter_map(mapped).collect();
        if kernels.is_empty() {
            return;
        }
        let mut reads = vec![0; self.program.registers.len()];
        let operands = self.program.ops.iter().flat_map(|&op| self.program.operands(op));
        operands.chain(self.shown.iter().copied()).for_each(|register| reads[register as usize] += 1);
        for at in 0..self.program.ops.len() {
            if let Op::PackList(list) = self.program.ops[at]
                && let Some(&kernel) = kernels.get(&list)
                && reads[list as usize] == READS
            {
                let [bytes, _] = [self.register(), self.register()];
                self.program.kernels[kernel as usize].bytes = Some(bytes);
                self.program.ops[at] = Op::PackMapped(list, bytes);
            }
        }
    }
}

impl Planner<'_> {
    fn new_column(&mut self) -> Option<Column> {
        self.last_column += 1;
        Some(self.last_column).filter(|&column| usize::from(column) < COLUMNS)
    }

    /// The column of a register. One that the round has not written is the same in every round.
    fn column(&mut self, register: Reg) -> Option<Column> {
        if let Some(&column) = self.columns.get(&register) {
            return Some(column);
        }
        if self.builder.constant_in(register).is_some_and(|constant| u8::try_from(constant).is_err()) {
            return None;
        }
        let column = self.new_column()?;
        self.kernel.numbers.push(Input { column, register });
        self.columns.insert(register, column);
        Some(column)
    }

    fn step(&mut self, operation: Operation, a: Column, b: Column, taken: Column) -> Option<Column> {
        let column = self.new_column()?;
        self.kernel.steps.push(Step { column, operation, a, b, taken });
        Some(column)
    }

    /// Takes in the rounds that jump to an instruction.
    fn arrive(&mut self, at: u32) -> Option<()> {
        while let Some(index) = self.jumped.iter().position(|&(to, _)| to == at) {
            let (_, more) = self.jumped.remove(index);
            self.taken = match self.taken {
                Some(taken) => Some(self.step(Operation::Or, taken, more, ALWAYS)?),
                None => Some(more),
            };
        }
        Some(())
    }

    /// `None` if a kernel cannot do the instruction.
    fn follow(&mut self, op: Op) -> Option<()> {
        let taken = self.taken?;
        let is_counter = |register| self.columns.get(&register) == Some(&COUNTER);
        let op = match op {
            Op::Add(sum, zero, a) if self.builder.constant_in(zero) == Some(0) => Op::Move(sum, a),
            // A kernel runs only if no list of its own is too short.
            Op::Offset(offset, list, index) if is_counter(index) => {
                self.items(list)?;
                Op::Move(offset, index)
            }
            _ => op,
        };
        let mut binary = |operation, a, b| {
            let (a, b) = (self.column(a)?, self.column(b)?);
            self.step(operation, a, b, taken)
        };
        let value = match op {
            Op::Add(_, a, b) => binary(Operation::Add, a, b),
            Op::Sub(_, a, b) => binary(Operation::Sub, a, b),
            Op::Min(_, a, b) => binary(Operation::Min, a, b),
            Op::Max(_, a, b) => binary(Operation::Max, a, b),
            Op::And(_, a, b) => binary(Operation::And, a, b),
            Op::Or(_, a, b) => binary(Operation::Or, a, b),
            Op::Xor(_, a, b) => binary(Operation::Xor, a, b),
            Op::Move(_, a) => self.column(a),
            Op::Item(_, list, index) if self.columns.get(&index) == Some(&COUNTER) => self.items(list),
            Op::Nop => return Some(()),
            Op::JumpIf(test, a, b, to) => return self.branch(test, a, b, to),
            _ => None,
        }?;
        let result = op.result()?;
        let value = match self.columns.get(&result) {
            Some(&old) => self.step(Operation::Select, value, old, taken)?,
            None => value,
        };
        self.columns.insert(result, value);
        Some(())
    }

    fn items(&mut self, list: Reg) -> Option<Column> {
        if self.columns.contains_key(&list) {
            return None;
        }
        if let Some(known) = self.kernel.lists.iter().find(|known| known.register == list) {
            return Some(known.column);
        }
        let is_input = self.builder.program.inputs.iter().any(|&(input, _)| input == list);
        self.kernel.lists_are_fixed &= is_input || self.builder.constant_in(list).is_some();
        let column = self.new_column()?;
        self.kernel.lists.push(Input { column, register: list });
        Some(column)
    }

    fn branch(&mut self, test: Test, a: Reg, b: Reg, to: u32) -> Option<()> {
        let comparison = match test {
            Test::Eq => Operation::Equal,
            Test::Ne => Operation::Unequal,
            Test::Lt => Operation::Less,
            Test::Le => Operation::AtMost,
            Test::Always => return self.taken.take().map(|taken| self.jumped.push((to, taken))),
        };
        let (taken, a, b) = (self.taken?, self.column(a)?, self.column(b)?);
        let holds = self.step(comparison, a, b, ALWAYS)?;
        let jumping = if taken == ALWAYS { holds } else { self.step(Operation::And, taken, holds, ALWAYS)? };
        self.jumped.push((to, jumping));
        self.taken = Some(self.step(Operation::Xor, taken, jumping, ALWAYS)?);
        Some(())
    }
}

/// Drops the steps that the result does not need. On bytes, none of them could have failed.
fn without_dead_steps(mut kernel: Kernel) -> Kernel {
    let mut needed = vec![kernel.result];
    for step in std::mem::take(&mut kernel.steps).into_iter().rev() {
        if needed.contains(&step.column) {
            needed.extend([step.a, step.b]);
            if matches!(step.operation, Operation::Add | Operation::Sub | Operation::Select) {
                needed.push(step.taken);
            }
            kernel.steps.insert(0, step);
        }
    }
    kernel
}
