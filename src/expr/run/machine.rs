//! The interpreter.

use std::hint::cold_path;

use super::kernel::Columns;
use super::step::{Memory, Record, read};
use super::unpack::Reader;
use super::{Heap, Keys};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::shorten;
use crate::expr::Val;
use crate::expr::program::{Op, Program, Reg};
use crate::phrase;

/// The memory to run one program again and again, on one thread.
pub struct Machine<'p> {
    pub(super) program: &'p Program,
    pub(super) registers: Vec<i64>,
    pub(super) heap: Heap,
    /// For each kernel.
    pub(super) columns: Vec<Columns>,
    /// The runs that are left to the interpreter.
    pub(super) warm_up: u32,
    /// Which tags any run has reached.
    pub reached: Vec<bool>,
    /// The records of the last run.
    pub records: Vec<Record>,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program) -> Self {
        let (registers, heap) =
            (program.registers.clone(), Heap::new(program.heap.clone(), program.runtime.clone()));
        let columns = program.kernels.iter().map(|_| Columns::new()).collect();
        let (warm_up, reached) = (program.runtime.warm_up, vec![false; program.tags]);
        Self { program, registers, heap, columns, warm_up, reached, records: Vec::new() }
    }

    /// Runs the program on a key and on numbers, adds the keys that it writes to `out`, and gives its result.
    pub fn run(&mut self, key: &[u64], arguments: &[i64], out: &mut Keys) -> Result<i64> {
        self.load(key, arguments)?;
        if self.warm_up > 0 {
            self.warm_up -= 1;
            return self.interpret(0, out);
        }
        let at = self.run_natively(out)?;
        match self.program.ops[at] {
            Op::Halt(result) => Ok(self.registers[result as usize]),
            _ => self.interpret(at, out),
        }
    }

    #[cfg(not(all(feature = "jit", target_arch = "x86_64")))]
    fn run_natively(&mut self, _: &mut Keys) -> Result<usize> {
        Ok(0)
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
        if !self.records.is_empty() {
            self.records.clear();
        }
        for columns in &mut self.columns {
            columns.lists_are_read = false;
        }
        let mut reader = Reader::new(key);
        for (register, ty) in &program.inputs {
            self.registers[*register as usize] = reader.variable(heap, ty)?;
        }
        #[expect(clippy::needless_range_loop, reason = "with no LTO, `zip` is a call for each position")]
        for at in 0..arguments.len().min(program.arguments.len()) {
            self.registers[program.arguments[at] as usize] = arguments[at];
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn memory(&mut self) -> Memory<'_> {
        let Self { program, registers, heap, columns, reached, records, .. } = self;
        Memory { program, registers, heap, columns, reached, records }
    }

    fn interpret(&mut self, mut at: usize, out: &mut Keys) -> Result<i64> {
        loop {
            match self.interpret_until_error(&mut at, out) {
                Ok(result) => return Ok(result),
                Err(error) => at = self.recover(error, at, out)?,
            }
        }
    }

    /// Goes on from `place`, and leaves it at an instruction that fails.
    ///
    /// A jump through a table costs several times a comparison, so the commonest instructions are tested for first.
    fn interpret_until_error(&mut self, place: &mut usize, out: &mut Keys) -> Result<i64> {
        let (ops, mut at) = (&self.program.ops[..], *place);
        let mut memory = self.memory();
        let error = loop {
            let r = |register: Reg| memory.registers[register as usize];
            match ops[at] {
                Op::Halt(result) => return Ok(r(result)),
                Op::JumpIf(test, a, b, to) if test.holds(r(a), r(b)) => at = to as usize,
                Op::JumpIf(..) => {
                    // This keeps it a branch, which the processor can run ahead of.
                    cold_path();
                    at += 1;
                }
                Op::Next(counter, stop, to) => {
                    let (next, stop, after) = (r(counter) + 1, r(stop), at + 1);
                    if let Err(error) = memory.heap.spend(1) {
                        break error;
                    }
                    memory.registers[counter as usize] = next;
                    at = to as usize;
                    if next >= stop {
                        cold_path();
                        at = after;
                    }
                }
                _ => {
                    if let Err(error) = memory.step(&ops[at], out) {
                        break error;
                    }
                    at += 1;
                    if let Op::Seal(tag) = ops[at] {
                        if let Err(error) = memory.seal(tag, out) {
                            break error;
                        }
                        at += 1;
                    }
                }
            }
        };
        *place = at;
        Err(error)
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

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Weak};

    use super::*;
    use crate::expr::runtime::Engine;
    use crate::expr::{Builder, Change, Code, Expr, Globals, Loop, Role, Runtime, Type, parse};

    fn code(text: &str) -> Expr {
        parse(&Code::detached("", text)).unwrap()
    }

    /// A program in which `size` is its argument.
    fn program(engine: Engine, build: impl FnOnce(&mut Builder<'_>)) -> Program {
        let runtime = Arc::new(Runtime::new(engine, Weak::new()));
        let globals = Globals::new([], Default::default(), Vec::new(), runtime).unwrap();
        let mut builder = Builder::new(&globals);
        let size = builder.argument(Type::Int);
        builder.bind("size", size, Role::Local);
        build(&mut builder);
        builder.finish()
    }

    /// One that writes a key for each `k` below 1,000.
    fn packing(engine: Engine, value: &str) -> Program {
        program(engine, |builder| {
            let mut walk = Loop::new(builder);
            let k = builder.open(&code("range(1000)"), &mut walk).unwrap();
            builder.bind("k", k, Role::Local);
            let val = builder.value(&code(value)).unwrap();
            builder.pack(&val, &val.ty()).unwrap();
            builder.seal(0);
            builder.close(walk, true);
        })
    }

    fn steps(program: &Program, size: i64) -> i64 {
        let mut machine = Machine::new(program);
        machine.run(&[], &[size], &mut Keys::default()).unwrap();
        machine.steps()
    }

    #[test]
    fn both_engines_count_the_same_steps() {
        let changing = |engine| {
            program(engine, |builder| {
                let list = builder.value(&code("[0] * size")).unwrap();
                let mut walk = Loop::new(builder);
                builder.open(&code("range(100000)"), &mut walk).unwrap();
                builder.changed(&list, &[&code("0")], Change::Add, &code("1")).unwrap();
                builder.close(walk, true);
            })
        };
        let [native, interpreted] = [Engine::MachineCode, Engine::Interpreter].map(changing);
        for length in [1, 8, 64, 65, 200] {
            assert_eq!(steps(&native, length), steps(&interpreted, length), "{length}");
        }
        assert_eq!(steps(&interpreted, 8), 100_008);
    }

    #[test]
    fn rounds_that_are_taken_at_once_count_a_step_each() {
        for engine in [Engine::MachineCode, Engine::Interpreter] {
            let swept = packing(engine, "size - 2 * k");
            assert_eq!((swept.progressions.len(), steps(&swept, 5_000)), (1, 1_000));
            let mapped = packing(engine, "[min(i, k) if i > 2 else i + 1 for i in range(size)]");
            assert!(mapped.kernels[0].bytes.is_some());
            assert_eq!(steps(&mapped, 9), 10_000);
        }
    }

    #[test]
    fn uneven_keys_get_no_progression() {
        for value in ["k * k", "k * size", "k % 7", "min(k, size)", "k if k < size else 0"] {
            assert!(packing(Engine::Interpreter, value).progressions.is_empty(), "{value}");
        }
    }
}
