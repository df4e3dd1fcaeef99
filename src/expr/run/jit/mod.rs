//! Runs programs as x86-64 code. The interpreter defines what each instruction means, and runs whatever this
//! code leaves to it, so errors are the same either way.
//!
//! The code is safe to run if its program was [verified](Verified), and its [`Frame`] was made from buffers that are as
//! large as that program needs. It checks every other index itself.
//!
//! So the code trusts nothing that the compiler did. `verify` checks each register, tag, column and jump
//! first, and each run checks the sizes of its buffers. A field that the code reads is named with its type,
//! so that a change to the field stops the build. A panic in a call back into Rust is caught, and raised
//! again once the code has returned.
//!
//! The assembler is our own and small, so it is quick enough to translate a program before its first run.
//! Only the many games of a family wait until a program has run 500 times. `docs/speed.md` says what machine
//! code gains.
//!
//! The fuzz target `engines` compares the two engines under AddressSanitizer. That sees the Rust around the
//! machine code, and not the machine code itself.

#![allow(unsafe_code)]

mod assembler;
mod kernel;
mod keys;
mod translate;
mod verify;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use memmap2::{Mmap, MmapMut};
use verify::Verified;

use super::kernel::Columns;
use super::{Keys, Machine};
use crate::base::diag::Result;
use crate::expr::Program;
use crate::expr::program::Needs;
use crate::expr::runtime::Engine;

/// What the code needs to find its buffers. It is brought up to date after each call back into Rust.
struct Frame<'p> {
    machine: *mut Machine<'p>,
    keys: *mut Keys,
    step: unsafe extern "sysv64" fn(*mut Frame<'p>, usize) -> usize,
    needs: Needs,
    /// What came of the last call back: an error or a panic ends the run.
    outcome: std::result::Result<Result<()>, Box<dyn Any + Send>>,
    registers: *mut i64,
    reached: *mut bool,
    columns: *mut Columns,
    heap: *mut i64,
    heap_len: usize,
    key_bytes: *mut u64,
    key_bytes_len: usize,
    key_ends: *mut u32,
    key_ends_len: usize,
}

impl<'p> Frame<'p> {
    /// # Safety
    ///
    /// Both pointers are valid, and nothing else is using what they point to.
    #[inline]
    unsafe fn new(machine: *mut Machine<'p>, keys: *mut Keys, needs: Needs) -> Self {
        // SAFETY: as the caller promises.
        let (own, out) = unsafe { (&mut *machine, &mut *keys) };
        let has =
            Needs { registers: own.registers.len(), kernels: own.columns.len(), tags: own.reached.len() };
        assert!(has == needs && out.at <= out.words.len() * 8 && out.len < out.ends.len());
        Self {
            machine,
            keys,
            step,
            needs,
            outcome: Ok(Ok(())),
            registers: own.registers.as_mut_ptr(),
            reached: own.reached.as_mut_ptr(),
            columns: own.columns.as_mut_ptr(),
            heap: own.heap.words.as_mut_ptr(),
            heap_len: own.heap.words.len(),
            key_bytes: out.words.as_mut_ptr(),
            key_bytes_len: out.words.len() * 8,
            key_ends: out.ends.as_mut_ptr(),
            key_ends_len: out.ends.len(),
        }
    }
}

/// Has the interpreter run one instruction that is not a jump. Gives 0, or 1 with the reason in the frame.
unsafe extern "sysv64" fn step(frame: *mut Frame<'_>, at: usize) -> usize {
    // SAFETY: the code passes back the frame that `run_natively` gave it, and waits for this call to end.
    let frame = unsafe { &mut *frame };
    let (machine, keys, needs) = (frame.machine, frame.keys, frame.needs);
    // A panic cannot unwind through the code, so it is carried past it.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        // SAFETY: those of the frame are valid for the whole run, and only the waiting code has them too.
        unsafe {
            let program = (*machine).program;
            (*machine).memory().step(&program.ops[at], &mut *keys)?;
            // The old frame has no error in it, as one ends the run, and so nothing to drop.
            std::ptr::write(frame, Frame::new(machine, keys, needs));
        }
        Ok(())
    }));
    frame.outcome = match outcome {
        Ok(Ok(())) => return 0,
        Ok(Err(error)) => Ok(Err(error)),
        Err(payload) => Err(payload),
    };
    1
}

impl Machine<'_> {
    /// Runs the program from its start as machine code, if it may be and can be translated. Gives the instruction
    /// that the interpreter must go on from.
    #[inline]
    pub(super) fn run_natively(&mut self, out: &mut Keys) -> Result<usize> {
        let program = self.program;
        let translate = || (program.runtime.engine == Engine::MachineCode).then(|| make(program)).flatten();
        let Some((code, needs)) = program.native.get_or_init(translate) else { return Ok(0) };
        // SAFETY: `make` wrote a function of this type, from a verified program with these needs.
        let (at, outcome) = unsafe {
            let code: unsafe extern "sysv64" fn(*mut Frame<'_>) -> usize = std::mem::transmute(code.as_ptr());
            let mut frame = Frame::new(self, out, *needs);
            (code(&raw mut frame), frame.outcome)
        };
        match outcome {
            Ok(Ok(())) => Ok(at),
            Ok(Err(error)) => self.recover(error, at, out),
            Err(payload) => panic::resume_unwind(payload),
        }
    }
}

/// `None` if the system allows no code to be made, or the program is not fit for it.
fn make(program: &Program) -> Option<(Mmap, Needs)> {
    let verified = Verified::new(program);
    debug_assert!(verified.is_some(), "the compiler made a program that is out of its own bounds");
    let (needs, code) = (verified?.needs()?, translate::translate(verified?)?);
    let mut memory = MmapMut::map_anon(code.len()).ok()?;
    memory.copy_from_slice(&code);
    Some((memory.make_exec().ok()?, needs))
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Weak};

    use super::*;
    use crate::expr::Runtime;
    use crate::expr::program::Op;

    fn program(op: Op) -> Program {
        let runtime = Arc::new(Runtime::new(Engine::MachineCode, Weak::new()));
        Program { ops: vec![op, Op::Halt(0)], registers: vec![0], runtime, ..Program::default() }
    }

    fn panics(mut machine: Machine<'_>) -> bool {
        panic::catch_unwind(AssertUnwindSafe(|| machine.run(&[], &[], &mut Keys::default()))).is_err()
    }

    #[test]
    fn a_panic_in_a_call_back_reaches_the_caller_as_a_panic() {
        let no_such_record = program(Op::Record(0));
        assert!(panics(Machine::new(&no_such_record)));
        assert!(no_such_record.native.get().is_some_and(Option::is_some));
    }

    #[test]
    fn no_code_runs_on_a_machine_with_too_few_registers() {
        let program = program(Op::Move(0, 0));
        assert!(!panics(Machine::new(&program)));
        assert!(panics(Machine { registers: Vec::new(), ..Machine::new(&program) }));
    }
}
