//! Checks a program for all that its machine code will take on trust, so that a slip in the compiler cannot make that
//! code read or write out of bounds. What the code leaves to the interpreter is checked there.

use crate::expr::bulk::{COLUMNS, Column, Kernel};
use crate::expr::program::{Needs, Op, Program, Reg};
use crate::expr::run::kernel::Columns;

/// A program whose every register, tag, kernel, column and jump is within what it says it has.
#[derive(Clone, Copy)]
pub(super) struct Verified<'p>(&'p Program);

impl<'p> Verified<'p> {
    pub fn new(program: &'p Program) -> Option<Self> {
        let this = Self(program);
        let is_sound = matches!(program.ops.last(), Some(Op::Halt(_)))
            && program.ops.iter().all(|&op| this.allows(op))
            && program.kernels.iter().all(|kernel| this.allows_kernel(kernel));
        is_sound.then_some(this)
    }

    pub fn program(self) -> &'p Program {
        self.0
    }

    /// What a machine must have to run it. `None` if some offset would not fit in an instruction.
    pub fn needs(self) -> Option<Needs> {
        let Program { registers, kernels, tags, ops, .. } = self.0;
        let offsets = [size_of_val(&registers[..]), kernels.len() * size_of::<Columns>(), *tags, ops.len()];
        let needs = Needs { registers: registers.len(), kernels: kernels.len(), tags: *tags };
        offsets.iter().all(|&offset| i32::try_from(offset).is_ok()).then_some(needs)
    }

    fn has(self, register: Reg) -> bool {
        (register as usize) < self.0.registers.len()
    }

    /// A vector takes a register and the next.
    fn has_pair(self, first: Reg) -> bool {
        first.checked_add(1).is_some_and(|second| self.has(second))
    }

    fn allows(self, op: Op) -> bool {
        let Program { ops, kernels, tags, calls, .. } = self.0;
        let has_the_rest = match op {
            Op::JumpIf(.., to) | Op::Next(.., to) => (to as usize) < ops.len(),
            Op::Seal(tag) | Op::Separate(tag) => (tag as usize) < *tags,
            Op::Map(.., kernel) => (kernel as usize) < kernels.len(),
            Op::Call(_, call) => (call as usize) < calls.len(),
            Op::PackMapped(_, bytes) => self.has_pair(bytes),
            _ => true,
        };
        has_the_rest && self.0.operands(op).into_iter().chain(op.result()).all(|register| self.has(register))
    }

    fn allows_kernel(self, kernel: &Kernel) -> bool {
        let is_column = |column: Column| usize::from(column) < COLUMNS;
        let mut inputs = kernel.lists.iter().chain(&kernel.numbers);
        inputs.all(|input| is_column(input.column) && self.has(input.register))
            && kernel
                .steps
                .iter()
                .all(|step| [step.column, step.a, step.b, step.taken].into_iter().all(is_column))
            && is_column(kernel.result)
            && kernel.bytes.is_none_or(|bytes| self.has_pair(bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::expr::bulk::Input;
    use crate::expr::program::Test;

    /// One with two registers, one tag and one kernel.
    fn is_verified(op: Op, kernel: Kernel) -> bool {
        let program = Program {
            ops: vec![op, Op::Halt(0)],
            registers: vec![0; 2],
            tags: 1,
            kernels: vec![kernel],
            ..Program::default()
        };
        Verified::new(&program).is_some()
    }

    #[test]
    fn the_last_of_each_thing_passes_and_the_next_does_not() {
        let ops: [fn(u32) -> Op; 8] = [
            |beyond| Op::Move(1 + beyond, 0),
            |beyond| Op::Add(0, 0, 1 + beyond),
            |beyond| Op::Store(0, 0, 1 + beyond),
            |beyond| Op::JumpIf(Test::Eq, 0, 0, 1 + beyond),
            |beyond| Op::Next(0, 0, 1 + beyond),
            Op::Seal,
            |beyond| Op::Map(0, 0, beyond),
            |beyond| Op::PackMapped(0, beyond),
        ];
        for op in ops {
            assert_eq!(
                [0, 1].map(|beyond| is_verified(op(beyond), Kernel::default())),
                [true, false],
                "{:?}",
                op(1)
            );
        }
        let kernels: [fn(u8) -> Kernel; 3] = [
            |beyond| Kernel { bytes: Some(beyond.into()), ..Kernel::default() },
            |beyond| Kernel { result: COLUMNS as u8 - 1 + beyond, ..Kernel::default() },
            |beyond| Kernel {
                numbers: vec![Input { column: 3, register: (1 + beyond).into() }],
                ..Kernel::default()
            },
        ];
        for kernel in kernels {
            assert_eq!([0, 1].map(|beyond| is_verified(Op::Nop, kernel(beyond))), [true, false]);
        }
    }

    #[test]
    fn a_program_must_end_by_halting() {
        assert!(Verified::new(&Program { ops: vec![Op::Nop], ..Program::default() }).is_none());
    }
}
