//! What each instruction does.

use super::kernel::Columns;
use super::numbers::{self, overflow};
use super::{Heap, Keys, functions};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::LIST_ITEMS;
use crate::expr::bulk::{LANES, LEAST_ROUNDS, NOT_MAPPED};
use crate::expr::program::{Op, Program, Reg};
use crate::expr::{Val, Value};
use crate::phrase;
use crate::values::Score;

/// A record takes as much memory as many keys, so it counts as this many steps. So does a question.
const RECORD_STEPS: usize = 25;

/// Values that a run handed to its caller.
pub struct Record {
    pub tag: u32,
    pub values: Vec<Value>,
    /// How many keys had been written by then.
    pub keys: usize,
}

/// The parts of a [`Machine`](super::Machine), borrowed apart so that the processor can keep them at hand.
pub(super) struct Memory<'m> {
    pub program: &'m Program,
    pub registers: &'m mut [i64],
    pub heap: &'m mut Heap,
    pub columns: &'m mut Vec<Columns>,
    pub reached: &'m mut Vec<bool>,
    pub records: &'m mut Vec<Record>,
}

impl Memory<'_> {
    /// Runs one instruction that is not a jump.
    #[inline(always)]
    pub fn step(&mut self, op: &Op, out: &mut Keys) -> Result<()> {
        let Self { program, registers, heap, reached, records, .. } = self;
        macro_rules! r {
            ($register:expr) => {
                registers[$register as usize]
            };
        }
        match *op {
            Op::Nop | Op::JumpIf(..) | Op::Halt(_) => {}
            // Machine code comes here when its fuel is out, and then takes the step anew.
            Op::Next(..) => {
                heap.refuel()?;
                heap.fuel += 1;
            }
            Op::Move(d, a) => r!(d) = r!(a),
            Op::Add(d, a, b) => r!(d) = r!(a).checked_add(r!(b)).ok_or_else(overflow)?,
            Op::Sub(d, a, b) => r!(d) = r!(a).checked_sub(r!(b)).ok_or_else(overflow)?,
            Op::Mul(d, a, b) => r!(d) = r!(a).checked_mul(r!(b)).ok_or_else(overflow)?,
            Op::Div(d, a, b) => r!(d) = numbers::div(r!(a), r!(b))?,
            Op::Mod(d, a, b) => r!(d) = numbers::rem(r!(a), r!(b))?,
            Op::And(d, a, b) => r!(d) = r!(a) & r!(b),
            Op::Or(d, a, b) => r!(d) = r!(a) | r!(b),
            Op::Xor(d, a, b) => r!(d) = r!(a) ^ r!(b),
            Op::Shl(d, a, b) => r!(d) = numbers::shl(r!(a), r!(b))?,
            Op::Shr(d, a, b) => r!(d) = numbers::shr(r!(a), r!(b))?,
            Op::Min(d, a, b) => r!(d) = r!(a).min(r!(b)),
            Op::Max(d, a, b) => r!(d) = r!(a).max(r!(b)),
            Op::Len(d, list) => r!(d) = heap.len(r!(list)) as i64,
            Op::Item(d, list, i) => r!(d) = heap.item(r!(list), r!(i) as usize),
            Op::Offset(d, list, i) => r!(d) = offset(r!(i), heap.len(r!(list)))?,
            Op::Alloc(d, len) => r!(d) = heap.alloc(r!(len) as usize)?,
            Op::Store(list, i, a) => heap.words[(r!(list) + 1 + r!(i)) as usize] = r!(a),
            Op::Mark(d) => r!(d) = heap.top as i64,
            Op::Release(mark) => heap.top = heap.floor.max(r!(mark) as usize),
            Op::Pin => heap.floor = heap.top,
            Op::Begin(d) => r!(d) = heap.pending.len() as i64,
            Op::Push(a) => heap.push(r!(a))?,
            Op::Finish(d, start) => r!(d) = heap.finish(r!(start) as usize)?,
            Op::Call(d, call) => {
                let call = &program.calls[call as usize];
                let [a, b, c, e] = call.args;
                r!(d) = functions::call(heap, call.function, &call.ty, [r!(a), r!(b), r!(c), r!(e)])?;
            }
            Op::Ask(d, tuple, question) => {
                let (answer, ty) = &program.questions[question as usize];
                let arguments = heap.read(ty, r!(tuple), &mut { LIST_ITEMS })?;
                heap.spend(RECORD_STEPS)?;
                r!(d) = heap.write(&answer(arguments.as_list().unwrap_or_default())?)?;
            }
            Op::PackFixed(a) => out.put_fixed(r!(a))?,
            Op::PackScalar(a) => out.put_scalar(r!(a))?,
            Op::PackItems(list) => out.put_scalars(heap.items(r!(list)))?,
            Op::PackMapped(list, bytes) if r!(list) < 0 => {
                out.put_lanes(!r!(list) as u8, bytemuck::cast([r!(bytes), r!(bytes + 1)]))?
            }
            Op::PackList(list) | Op::PackMapped(list, _) => pack_list(heap.items(r!(list)), out)?,
            Op::Map(d, len, kernel) => {
                let len = r!(len);
                self.registers[d as usize] = self.map(len, kernel)?;
            }
            Op::Progression(counter, stop, progression) => {
                self.progression(counter, stop, progression, out)?
            }
            Op::Copy(d, list) => r!(d) = heap.copy(r!(list))?,
            Op::Seal(tag) => self.seal(tag, out)?,
            Op::Separate(tag) => {
                reached[tag as usize] = true;
                out.push(&[])?;
            }
            Op::Tally(own, other) => out.gains.push(Score { own: r!(own), other: r!(other) }),
            Op::Record(record) => {
                let (tag, vals) = &program.records[record as usize];
                let values = vals.iter().map(|val| read(val, registers, heap)).collect::<Result<_>>()?;
                heap.spend(RECORD_STEPS)?;
                records.push(Record { tag: *tag, values, keys: out.len() });
            }
            Op::Fail(failure) => return Err(program.failures[failure as usize].clone()),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn seal(&mut self, tag: u32, out: &mut Keys) -> Result<()> {
        self.reached[tag as usize] = true;
        out.seal()
    }

    /// What [`Op::Map`] gives.
    #[inline(always)]
    fn map(&mut self, len: i64, kernel: u32) -> Result<i64> {
        if !(LEAST_ROUNDS..=LANES as i64).contains(&len) {
            return Ok(NOT_MAPPED.into());
        }
        let (columns, kernel) = (&mut self.columns[kernel as usize], &self.program.kernels[kernel as usize]);
        let Some(&items) = columns.run(kernel, len as u8, self.registers, self.heap) else {
            return Ok(NOT_MAPPED.into());
        };
        self.heap.spend(len as usize)?;
        if let Some(bytes) = kernel.bytes {
            [self.registers[bytes as usize], self.registers[bytes as usize + 1]] = bytemuck::cast(items);
            return Ok(!len);
        }
        let list = self.heap.alloc(len as usize)?;
        for (lane, word) in self.heap.items_mut(list).iter_mut().enumerate() {
            *word = items[lane].into();
        }
        Ok(list)
    }

    #[inline(always)]
    fn progression(&mut self, counter: Reg, stop: Reg, progression: u32, out: &mut Keys) -> Result<()> {
        let left = self.registers[stop as usize].saturating_sub(self.registers[counter as usize] + 1);
        if left < LEAST_ROUNDS {
            return Ok(());
        }
        // It stops where the fuel does, so the clock is looked at as often as in the loop itself.
        let progression = &self.program.progressions[progression as usize];
        let rounds = progression.even_rounds(self.registers, left.min(self.heap.fuel));
        // The last two keys may then differ in width.
        if rounds <= 0 {
            return Ok(());
        }
        out.continue_evenly(rounds as usize, progression.keys)?;
        self.heap.fuel -= rounds;
        self.registers[counter as usize] += rounds;
        Ok(())
    }
}

#[inline(always)]
fn pack_list(items: &[i64], out: &mut Keys) -> Result<()> {
    out.put_scalar(items.len() as i64)?;
    out.put_scalars(items)
}

#[inline]
fn offset(index: i64, len: usize) -> Result<i64> {
    let offset = if index < 0 { index + len as i64 } else { index };
    if (offset as u64) < len as u64 { Ok(offset) } else { Err(out_of_range(index, len)) }
}

#[cold]
fn out_of_range(index: i64, len: usize) -> Diagnostic {
    Diagnostic::error(phrase!("index {index} is out of range for {len} item{s}", index, len)).hint(phrase!(
        "indices start at 0; shorten the loop's range, or test the index in an earlier condition"
    ))
}

pub(super) fn read(val: &Val, registers: &[i64], heap: &Heap) -> Result<Value> {
    match val {
        Val::Const(value, _) => Ok(value.clone()),
        Val::Word(register, ty) => heap.read(ty, registers[*register as usize], &mut { LIST_ITEMS }),
        Val::Char(register) => Ok(Value::text(
            &char::from_u32(registers[*register as usize] as u32).into_iter().collect::<String>(),
        )),
        Val::Tuple(items) => {
            items.iter().map(|item| read(item, registers, heap)).collect::<Result<_>>().map(Value::List)
        }
    }
}
