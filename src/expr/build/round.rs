//! The code of one round of a loop, as the planners of [`bulk`](crate::expr::bulk) read it.

use super::{Builder, Label};
use crate::expr::program::{Op, Reg};

/// A longer round is not looked at.
const MOST_OPS: usize = 64;

/// Instructions that only jump forwards, and that take nothing from the round before.
pub(super) struct Round {
    /// A jump's target is an index in this list, or its length for `continue`.
    pub ops: Vec<Op>,
    pub counter: Reg,
}

impl Builder<'_> {
    /// The code from `first` on, which is all of a loop's round, if it is that simple. `continue` goes to `next`.
    pub(super) fn round(&self, first: usize, counter: Reg, next: Label) -> Option<Round> {
        let code = Some(&self.program.ops[first..]).filter(|code| code.len() <= MOST_OPS)?;
        let mut ops = code.to_vec();
        let mut unwritten: Vec<Reg> = code.iter().filter_map(|op| op.result()).collect();
        for (at, op) in ops.iter_mut().enumerate() {
            if self.program.operands(*op).iter().any(|operand| unwritten.contains(operand)) {
                return None;
            }
            unwritten.retain(|&register| op.result() != Some(register));
            match op.target_mut() {
                Some(label) if *label == next.0 => *label = code.len() as u32,
                Some(label) => {
                    // A label that is not placed yet is at 0, so a jump out of the loop is refused here too.
                    let target = (self.labels[*label as usize] as usize).checked_sub(first)?;
                    *label = (at + 1..code.len()).contains(&target).then_some(target as u32)?;
                }
                None => {}
            }
        }
        Some(Round { ops, counter })
    }

    /// The value of a register, if it is a constant.
    pub(super) fn constant_in(&self, register: Reg) -> Option<i64> {
        let first = self.program.registers[register as usize];
        (self.numbers.get(&first) == Some(&register)).then_some(first)
    }
}
