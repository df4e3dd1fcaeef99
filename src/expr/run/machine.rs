//! The interpreter.

use std::sync::atomic::Ordering::Relaxed;

use super::numbers::{self, overflow};
use super::pack::Reader;
use super::{Heap, Keys, functions};
use crate::diag::{Diagnostic, Result};
use crate::expr::Val;
use crate::expr::Value;
use crate::expr::program::{Caution, Op, Program, Reg};
use crate::limits::LIST_ITEMS;
use crate::phrase;
use crate::score::Score;
use crate::words::shorten;

/// Values that a run handed to its caller.
pub struct Record {
    pub tag: u32,
    pub values: Vec<Value>,
    /// How many keys had been written by then.
    pub keys: usize,
}

/// The memory to run one program again and again, on one thread.
pub struct Machine<'p> {
    pub(super) program: &'p Program,
    pub(super) registers: Vec<i64>,
    pub(super) heap: Heap,
    /// Which tags any run has reached.
    pub reached: Vec<bool>,
    /// The records of the last run.
    pub records: Vec<Record>,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program) -> Self {
        let (registers, heap) =
            (program.registers.clone(), Heap::new(program.heap.clone(), program.runtime.clone()));
        Self { program, registers, heap, reached: vec![false; program.tags], records: Vec::new() }
    }

    /// Runs the program on a key and on numbers, adds the keys that it writes to `out`, and gives its result.
    pub fn run(&mut self, key: &[u64], arguments: &[i64], out: &mut Keys) -> Result<i64> {
        self.load(key, arguments)?;
        #[cfg(all(feature = "jit", target_arch = "x86_64"))]
        if let Some(result) = self.run_natively(out) {
            return result;
        }
        self.interpret(0, out)
    }

    /// Runs a program that takes no input, without the cost of making machine code for it.
    pub fn run_once(&mut self) -> Result<i64> {
        self.interpret(0, &mut Keys::default())
    }

    /// Where to go on after an instruction failed, in a program that passes over errors.
    #[cold]
    pub(super) fn recover(&self, error: Diagnostic, at: usize, out: &mut Keys) -> Result<usize> {
        out.truncate(out.len());
        match self.program.sites[at].recover {
            Some(next) if !error.is_limit() => Ok(next as usize),
            _ => Err(self.locate(error, at)),
        }
    }

    /// The steps that the last run took.
    pub fn steps(&self) -> i64 {
        self.heap.steps()
    }

    #[inline]
    fn load(&mut self, key: &[u64], arguments: &[i64]) -> Result<()> {
        let (program, heap) = (self.program, &mut self.heap);
        heap.reset(program.heap.len());
        self.records.clear();
        let mut reader = Reader::new(key);
        for (register, ty) in &program.inputs {
            self.registers[*register as usize] = reader.variable(heap, ty)?;
        }
        for (&register, &number) in program.arguments.iter().zip(arguments) {
            self.registers[register as usize] = number;
        }
        Ok(())
    }

    pub(super) fn interpret(&mut self, mut at: usize, out: &mut Keys) -> Result<i64> {
        let ops = &self.program.ops[..];
        loop {
            let r = |register: Reg| self.registers[register as usize];
            at = match ops[at] {
                Op::Halt(result) => return Ok(r(result)),
                Op::Jump(to) => to as usize,
                Op::JumpIf(test, a, b, to) if test.holds(r(a), r(b)) => to as usize,
                Op::JumpIf(..) => at + 1,
                Op::Next(counter, stop, to) => {
                    let (next, stop) = (r(counter) + 1, r(stop));
                    self.heap.spend(1).map_err(|error| self.locate(error, at))?;
                    self.registers[counter as usize] = next;
                    if next < stop { to as usize } else { at + 1 }
                }
                _ => match self.step(at, out) {
                    Ok(()) => at + 1,
                    Err(error) => self.recover(error, at, out)?,
                },
            };
        }
    }

    /// Runs one instruction that is not a jump.
    #[inline(always)]
    pub(super) fn step(&mut self, at: usize, out: &mut Keys) -> Result<()> {
        let Self { program, registers, heap, reached, records } = self;
        macro_rules! r {
            ($register:expr) => {
                registers[$register as usize]
            };
        }
        match program.ops[at] {
            Op::Nop | Op::Jump(_) | Op::JumpIf(..) | Op::Halt(_) => {}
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
                r!(d) = functions::call(heap, call.function, &call.ty, call.args.map(|a| r!(a)))?;
            }
            Op::PackFixed(a) => out.put_fixed(r!(a))?,
            Op::PackScalar(a) => out.put_scalar(r!(a))?,
            Op::PackItems(list) => heap.items(r!(list)).iter().try_for_each(|&item| out.put_scalar(item))?,
            Op::Copy(d, list) => r!(d) = heap.copy(r!(list))?,
            Op::Seal(tag) => {
                reached[tag as usize] = true;
                out.seal()?;
            }
            Op::Separate(tag) => {
                reached[tag as usize] = true;
                out.push(&[])?;
            }
            Op::Tally(own, other) => out.gains.push(Score { own: r!(own), other: r!(other) }),
            Op::Record(record) => {
                let (tag, vals) = &program.records[record as usize];
                let values = vals.iter().map(|val| read(val, registers, heap)).collect::<Result<_>>()?;
                // A record takes as much memory as many keys, so it counts as many steps.
                heap.spend(25)?;
                records.push(Record { tag: *tag, values, keys: out.len() });
            }
            Op::Warn(caution) => {
                let Caution { warning, is_given } = &program.cautions[caution as usize];
                if !is_given.load(Relaxed) {
                    is_given.store(true, Relaxed);
                    program.runtime.warn(warning.clone());
                }
            }
            Op::Fail(failure) => return Err(program.failures[failure as usize].clone()),
        }
        Ok(())
    }

    /// Adds to an error the expression that failed and the values of the names around it.
    #[cold]
    fn locate(&self, mut error: Diagnostic, at: usize) -> Diagnostic {
        let site = &self.program.sites[at];
        if let Some(span) = &site.span {
            error = error.at(span);
        }
        let shown = |(name, val): (&str, &Val)| {
            let value = read(val, &self.registers, &self.heap).ok()?;
            Some(format!("{name} = {}", shorten(&value.to_string(), 60)))
        };
        let names: Vec<String> = site.scope.shown().into_iter().filter_map(shown).collect();
        match (site.context.as_deref(), names.join(", ")) {
            (Some(context), _) if names.is_empty() => error.note(phrase!("in {context}", context)),
            (Some(context), names) => error.note(phrase!("in {context}, with {names}", context, names)),
            (None, _) if names.is_empty() => error,
            (None, names) => error.note(phrase!("with {names}", names)),
        }
    }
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

fn read(val: &Val, registers: &[i64], heap: &Heap) -> Result<Value> {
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

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Weak};

    use super::*;
    use crate::expr::{Builder, Change, Code, Engine, Globals, Loop, Role, Runtime, Type, parse};

    /// The steps that it takes to change an item of a list of this length, in each of many rounds.
    fn steps(engine: Engine, length: i64) -> i64 {
        let runtime = Arc::new(Runtime::new(engine, Weak::new()));
        let globals = Globals::new([], Default::default(), Vec::new(), runtime).unwrap();
        let code = |text| parse(&Code::detached("", text), &mut Vec::new()).unwrap();
        let mut builder = Builder::new(&globals);
        let size = builder.argument(Type::Int);
        builder.bind("size", size, Role::Local);
        let list = builder.value(&code("[0] * size")).unwrap();
        let mut walk = Loop::new(&mut builder);
        builder.open(&code("range(100000)"), &mut walk).unwrap();
        builder.changed(&list, &[&code("0")], Change::Add, &code("1")).unwrap();
        builder.close(walk, true);
        let program = builder.finish();
        let mut machine = Machine::new(&program);
        machine.run(&[], &[length], &mut Keys::default()).unwrap();
        machine.steps()
    }

    #[test]
    fn both_engines_count_the_same_steps() {
        for length in [1, 8, 64, 65, 200] {
            assert_eq!(steps(Engine::MachineCode, length), steps(Engine::Interpreter, length), "{length}");
        }
        assert_eq!(steps(Engine::Interpreter, 8), 100_008);
    }
}
