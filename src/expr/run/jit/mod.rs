//! Runs programs as x86-64 code. The interpreter defines what each instruction means, and runs whatever this
//! code leaves to it, so errors are the same either way.

#![allow(unsafe_code)]

mod assembler;
mod kernel;
mod keys;
mod translate;

use memmap2::{Mmap, MmapMut};

use super::kernel::Columns;
use super::{Keys, Machine};
use crate::base::diag::{Diagnostic, Result};
use crate::expr::{Engine, Program};

/// What the code needs to find its buffers. It is brought up to date after each call back into Rust.
struct Frame<'p> {
    machine: *mut Machine<'p>,
    keys: *mut Keys,
    step: unsafe extern "sysv64" fn(*mut Frame<'p>, usize) -> usize,
    error: Option<Diagnostic>,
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
    unsafe fn new(machine: *mut Machine<'p>, keys: *mut Keys, error: Option<Diagnostic>) -> Self {
        // SAFETY: as the caller promises.
        let (own, out) = unsafe { (&mut *machine, &mut *keys) };
        Self {
            machine,
            keys,
            step,
            error,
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

/// Has the interpreter run one instruction that is not a jump. Gives 0, or 1 with the error in the frame.
unsafe extern "sysv64" fn step(frame: *mut Frame<'_>, at: usize) -> usize {
    // SAFETY: the code passes back the frame that `Native::run` gave it, and waits for this call to end.
    unsafe {
        let (machine, keys) = ((*frame).machine, (*frame).keys);
        let program = (*machine).program;
        let error = (*machine).memory().step(&program.ops[at], &mut *keys).err();
        let failed = error.is_some();
        // The old frame has no error in it, as one ends the run, and so nothing to drop.
        frame.write(Frame::new(machine, keys, error));
        usize::from(failed)
    }
}

/// One program's code, in memory that can be run and no longer written.
struct Native<'p>(&'p Mmap);

impl Machine<'_> {
    /// Runs the program from its start as machine code, if it may be and can be translated. Gives the instruction
    /// that the interpreter must go on from.
    #[inline]
    pub(super) fn run_natively(&mut self, out: &mut Keys) -> Result<usize> {
        let program = self.program;
        let translate =
            || (program.runtime.engine == Engine::MachineCode).then(|| Native::make(program)).flatten();
        let Some(code) = program.native.get_or_init(translate) else { return Ok(0) };
        let mut at = 0;
        // SAFETY: the code is that of this machine's own program.
        match unsafe { Native(code).run(self, &mut at, out) } {
            Ok(()) => Ok(at),
            Err(error) => self.recover(error, at, out),
        }
    }
}

impl Native<'_> {
    /// `None` if the system allows no code to be made.
    fn make(program: &Program) -> Option<Mmap> {
        let code = translate::translate(program)?;
        let mut memory = MmapMut::map_anon(code.len()).ok()?;
        memory.copy_from_slice(&code);
        memory.make_exec().ok()
    }

    /// Runs from the start, and sets `at` to the instruction that failed or that the interpreter must go on from.
    ///
    /// # Safety
    ///
    /// The machine was made for the program that this code was made from.
    #[inline]
    unsafe fn run(&self, machine: &mut Machine<'_>, at: &mut usize, out: &mut Keys) -> Result<()> {
        // SAFETY: the code is a function of this type. It indexes `registers`, `reached` and `columns` by the program's
        // own numbers, for which the machine has room, and checks every other index against the frame.
        unsafe {
            let code: unsafe extern "sysv64" fn(*mut Frame<'_>) -> usize =
                std::mem::transmute(self.0.as_ptr());
            let mut frame = Frame::new(machine, out, None);
            *at = code(&raw mut frame);
            frame.error.map_or(Ok(()), Err)
        }
    }
}
