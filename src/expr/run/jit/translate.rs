//! Writes x86-64 code for a program, instruction by instruction.
//!
//! Each instruction has code for its common case, which checks every index against its buffer and changes nothing
//! until it is sure to succeed. In any other case it has the interpreter run that one instruction.

use super::assembler::Operand::{self, At, Indexed};
use super::assembler::{
    Alu, Assembler, Flag, Gpr, R12, R13, R14, R15, RAX, RBP, RBX, RCX, RDI, RDX, RSI, Shift, Target,
};
use super::verify::Verified;
use crate::expr::bulk::LEAST_ROUNDS;
use crate::expr::program::{Function, FunctionCall, Op, Program, Reg, Test};
use crate::expr::run::lists::ITEMS_A_STEP;
use crate::expr::run::{Machine, heap};

const REGISTERS: Gpr = RBX;
const MACHINE: Gpr = RBP;
const HEAP: Gpr = R12;
const HEAP_LEN: Gpr = R13;
pub(super) const FRAME: Gpr = R14;
pub(super) const KEYS: Gpr = R15;
/// What the calling convention has us restore, and one more to keep the stack aligned for calls.
const SAVED: [Gpr; 7] = [RBX, RBP, R12, R13, R14, R15, RCX];

/// A field of the struct that a register points at. It does not compile unless the field has this type, and so the width
/// that the code gives it.
macro_rules! field {
    ($base:expr, $owner:ty, $($name:ident).+ : $ty:ty) => {{
        const _: fn(&$owner) -> $ty = |owner| owner.$($name).+;
        At($base, std::mem::offset_of!($owner, $($name).+) as i32)
    }};
}
pub(super) use field;

const TOP: Operand = field!(MACHINE, Machine, heap.top: usize);
const FLOOR: Operand = field!(MACHINE, Machine, heap.floor: usize);
pub(super) const FUEL: Operand = field!(MACHINE, Machine, heap.fuel: i64);

/// Longer lists are made and copied by the interpreter, which counts the work.
const SHORT_LIST: i32 = heap::SHORT_LIST as i32;

macro_rules! frame {
    ($field:ident) => {
        At(super::translate::FRAME, std::mem::offset_of!(super::Frame, $field) as i32)
    };
}
pub(super) use frame;

pub(super) fn slot(register: Reg) -> Operand {
    At(REGISTERS, register as i32 * 8)
}

/// The word of the heap at an index plus a number.
pub(super) fn word(index: Gpr, plus: i32) -> Operand {
    Indexed(HEAP, index, 8, plus * 8)
}

pub(super) struct Translator<'p> {
    pub program: &'p Program,
    pub asm: Assembler,
    /// The code of each instruction.
    starts: Vec<Target>,
    /// Where the instruction being written goes in its uncommon cases.
    pub slow: Target,
}

/// A function from a [`Frame`](super::Frame) to the index of the instruction at which the interpreter takes over.
pub(super) fn translate(verified: Verified<'_>) -> Option<Vec<u8>> {
    let program = verified.program();
    let mut asm = Assembler::default();
    let starts: Vec<Target> = (0..=program.ops.len()).map(|_| asm.target()).collect();
    let slows: Vec<Target> = program.ops.iter().map(|_| asm.target()).collect();
    let exit = asm.target();
    SAVED.into_iter().for_each(|register| asm.push(register));
    asm.load(FRAME, RDI);
    asm.load(MACHINE, frame!(machine));
    asm.load(KEYS, frame!(keys));
    let mut this = Translator { program, asm, starts, slow: exit };
    this.reload();
    for (at, &op) in program.ops.iter().enumerate() {
        this.asm.place(this.starts[at]);
        this.slow = slows[at];
        this.common_case(op);
    }
    // A program ends in `Halt`, so nothing comes here.
    this.asm.place(this.starts[program.ops.len()]);
    for (at, op) in program.ops.iter().enumerate() {
        let asm = &mut this.asm;
        asm.place(slows[at]);
        if !matches!(op, Op::Halt(_)) {
            asm.load(RDI, FRAME);
            asm.set(RSI, at as i32);
            asm.call(frame!(step));
            this.reload();
            this.asm.alu_number(Alu::Cmp, RAX, 0);
            let next = if matches!(op, Op::Next(..)) { at } else { at + 1 };
            this.asm.jump_if(Flag::Equal, this.starts[next]);
        }
        this.asm.set(RAX, at as i32);
        this.asm.jump(exit);
    }
    this.asm.place(exit);
    SAVED.into_iter().rev().for_each(|register| this.asm.pop(register));
    this.asm.ret();
    this.asm.finish()
}

impl Translator<'_> {
    /// The interpreter may have moved the buffers.
    fn reload(&mut self) {
        self.asm.load(REGISTERS, frame!(registers));
        self.asm.load(HEAP, frame!(heap));
        self.asm.load(HEAP_LEN, frame!(heap_len));
    }

    pub fn slow_if(&mut self, a: Gpr, flag: Flag, b: impl Into<Operand>) {
        self.asm.alu(Alu::Cmp, a, b);
        self.asm.jump_if(flag, self.slow);
    }

    pub fn slow_if_above(&mut self, a: Gpr, n: i32) {
        self.asm.alu_number(Alu::Cmp, a, n);
        self.asm.jump_if(Flag::Above, self.slow);
    }

    fn common_case(&mut self, op: Op) {
        let target = |to: u32| self.starts[to as usize];
        match op {
            Op::Nop => {}
            Op::JumpIf(test, a, b, to) => {
                let flag = match test {
                    Test::Eq => Flag::Equal,
                    Test::Ne => Flag::NotEqual,
                    Test::Lt => Flag::Less,
                    Test::Le => Flag::NotGreater,
                    Test::Always => return self.asm.jump(target(to)),
                };
                self.asm.load(RAX, slot(a));
                self.asm.alu(Alu::Cmp, RAX, slot(b));
                self.asm.jump_if(flag, target(to));
            }
            Op::Next(counter, stop, to) => {
                self.asm.alu_number(Alu::Sub, FUEL, 1);
                self.asm.jump_if(Flag::Negative, self.slow);
                self.asm.load(RAX, slot(counter));
                self.asm.alu_number(Alu::Add, RAX, 1);
                self.asm.store(slot(counter), RAX);
                self.asm.alu(Alu::Cmp, RAX, slot(stop));
                self.asm.jump_if(Flag::Less, target(to));
            }
            Op::Store(list, index, item) => {
                self.item_index(list, index);
                self.asm.load(RCX, slot(item));
                self.asm.store(word(RAX, 0), RCX);
            }
            Op::Release(mark) => {
                self.extreme(Flag::Less, slot(mark), FLOOR);
                self.asm.store(TOP, RAX);
            }
            Op::PackScalar(a) => self.pack_scalar(a),
            Op::PackItems(list) => self.pack_items(list, false),
            Op::PackList(list) => self.pack_items(list, true),
            Op::PackMapped(list, bytes) => self.pack_mapped(list, bytes),
            Op::Progression(counter, stop, _) => {
                self.asm.load(RAX, slot(stop));
                self.asm.alu(Alu::Sub, RAX, slot(counter));
                self.slow_if_above(RAX, LEAST_ROUNDS as i32);
            }
            Op::PackFixed(a) => self.pack_fixed(a),
            Op::Seal(tag) => self.end_key(tag, false),
            Op::Separate(tag) => self.end_key(tag, true),
            _ => match self.value(op) {
                Some(result) => self.asm.store(slot(result), RAX),
                None => self.asm.jump(self.slow),
            },
        }
    }

    /// Leaves the value of an instruction in RAX, and gives the register that it is for.
    fn value(&mut self, op: Op) -> Option<Reg> {
        match op {
            Op::Move(_, a) => self.asm.load(RAX, slot(a)),
            Op::Add(_, a, b) => self.arithmetic(Some(Alu::Add), a, b),
            Op::Sub(_, a, b) => self.arithmetic(Some(Alu::Sub), a, b),
            Op::And(_, a, b) => self.arithmetic(Some(Alu::And), a, b),
            Op::Or(_, a, b) => self.arithmetic(Some(Alu::Or), a, b),
            Op::Xor(_, a, b) => self.arithmetic(Some(Alu::Xor), a, b),
            Op::Mul(_, a, b) => self.arithmetic(None, a, b),
            Op::Div(_, a, b) => self.divide(a, b),
            Op::Mod(_, a, b) => {
                self.divide(a, b);
                self.asm.load(RAX, RDX);
            }
            Op::Shr(_, a, b) => self.shift(Shift::SignedRight, a, b),
            Op::Shl(_, a, b) => {
                self.shift(Shift::Left, a, b);
                self.asm.load(RDX, RAX);
                self.asm.shift_by_rcx(Shift::SignedRight, RDX);
                self.slow_if(RDX, Flag::NotEqual, slot(a));
            }
            Op::Min(_, a, b) => self.extreme(Flag::Greater, slot(a), slot(b)),
            Op::Max(_, a, b) => self.extreme(Flag::Less, slot(a), slot(b)),
            Op::Len(_, list) => self.length(RAX, list),
            Op::Item(_, list, index) => {
                self.item_index(list, index);
                self.asm.load(RAX, word(RAX, 0));
            }
            Op::Offset(_, list, index) => {
                self.length(RCX, list);
                self.asm.load(RAX, slot(index));
                self.asm.address(RDX, Indexed(RAX, RCX, 1, 0));
                self.asm.alu_number(Alu::Cmp, RAX, 0);
                self.asm.load_if(Flag::Less, RAX, RDX);
                self.slow_if(RAX, Flag::NotBelow, RCX);
            }
            Op::Alloc(_, len) => {
                self.asm.load(RCX, slot(len));
                self.allocate();
            }
            Op::Copy(_, list) => self.copy(list),
            Op::Map(_, len, kernel) => self.map(len, kernel),
            Op::Call(_, call) => match self.program.calls[call as usize] {
                FunctionCall { function: own @ (Function::Find | Function::Count), args, ref ty }
                    if ty.is_scalar() =>
                {
                    self.look_for(args[0], args[1], own == Function::Count)
                }
                _ => return None,
            },
            Op::Mark(_) => self.asm.load(RAX, TOP),
            _ => return None,
        }
        op.result()
    }

    /// `None` is multiplication.
    fn arithmetic(&mut self, op: Option<Alu>, a: Reg, b: Reg) {
        self.asm.load(RAX, slot(a));
        match op {
            Some(op) => self.asm.alu(op, RAX, slot(b)),
            None => self.asm.multiply(RAX, slot(b)),
        }
        self.asm.jump_if(Flag::Overflow, self.slow);
    }

    /// For a positive divisor. Leaves the quotient in RAX, rounded down, and the remainder in RDX.
    fn divide(&mut self, a: Reg, b: Reg) {
        let (wide, done) = (self.asm.target(), self.asm.target());
        self.asm.load(RAX, slot(a));
        self.asm.load(RCX, slot(b));
        self.asm.alu_number(Alu::Cmp, RCX, 0);
        self.asm.jump_if(Flag::NotGreater, self.slow);
        self.asm.load(RDX, RAX);
        self.asm.alu(Alu::Or, RDX, RCX);
        self.asm.shift(Shift::Right, RDX, 32);
        self.asm.jump_if(Flag::NotEqual, wide);
        // On many processors this is far quicker.
        self.asm.divide32(RCX);
        self.asm.jump(done);
        self.asm.place(wide);
        self.asm.divide_signed(RCX);
        // RSI is -1 if the remainder is negative, and else 0.
        self.asm.load(RSI, RDX);
        self.asm.shift(Shift::SignedRight, RSI, 63);
        self.asm.alu(Alu::Add, RAX, RSI);
        self.asm.alu(Alu::And, RSI, RCX);
        self.asm.alu(Alu::Add, RDX, RSI);
        self.asm.place(done);
    }

    /// `Find` and `Count`, in a short list of scalars.
    fn look_for(&mut self, list: Reg, item: Reg, counts: bool) {
        self.whole_list(list, SHORT_LIST);
        self.asm.load(RDX, RCX);
        self.asm.shift(Shift::Right, RDX, ITEMS_A_STEP.ilog2() as u8);
        self.slow_if(RDX, Flag::Greater, FUEL);
        self.asm.load(RAX, FUEL);
        self.asm.alu(Alu::Sub, RAX, RDX);
        self.asm.store(FUEL, RAX);
        self.asm.address(RSI, word(RSI, 0));
        self.asm.load(RDI, slot(item));
        self.asm.set(RAX, if counts { 0 } else { -1 });
        self.count_down(|this| {
            this.asm.address(RDX, if counts { At(RAX, 1) } else { At(RCX, -1) });
            this.asm.alu(Alu::Cmp, RDI, Indexed(RSI, RCX, 8, 0));
            this.asm.load_if(Flag::Equal, RAX, RDX);
        });
    }

    fn shift(&mut self, shift: Shift, a: Reg, by: Reg) {
        self.asm.load(RCX, slot(by));
        self.slow_if_above(RCX, 63);
        self.asm.load(RAX, slot(a));
        self.asm.shift_by_rcx(shift, RAX);
    }

    /// `a`, or `b` if comparing them finds this.
    fn extreme(&mut self, flag: Flag, a: Operand, b: Operand) {
        self.asm.load(RAX, a);
        self.asm.alu(Alu::Cmp, RAX, b);
        self.asm.load_if(flag, RAX, b);
    }

    /// Also leaves the list in RSI.
    fn length(&mut self, to: Gpr, list: Reg) {
        self.asm.load(RSI, slot(list));
        self.slow_if(RSI, Flag::NotBelow, HEAP_LEN);
        self.asm.load(to, word(RSI, 0));
    }

    /// Leaves a list in RSI and its length in RCX, if it is at most `longest` and all in the heap.
    pub fn whole_list(&mut self, list: Reg, longest: i32) {
        self.length(RCX, list);
        self.slow_if_above(RCX, longest);
        self.asm.address(RAX, Indexed(RSI, RCX, 1, 0));
        self.slow_if(RAX, Flag::NotBelow, HEAP_LEN);
    }

    /// Leaves in RAX the index of an item in the heap.
    fn item_index(&mut self, list: Reg, index: Reg) {
        self.asm.load(RAX, slot(list));
        self.asm.load(RCX, slot(index));
        self.asm.address(RAX, Indexed(RAX, RCX, 1, 1));
        self.slow_if(RAX, Flag::NotBelow, HEAP_LEN);
    }

    /// Leaves in RAX a new list of the length in RCX.
    pub fn allocate(&mut self) {
        self.slow_if_above(RCX, SHORT_LIST);
        self.asm.load(RAX, TOP);
        self.slow_if(RAX, Flag::NotBelow, HEAP_LEN);
        self.asm.address(RDX, Indexed(RAX, RCX, 1, 1));
        self.slow_if(RDX, Flag::Above, HEAP_LEN);
        self.asm.store(TOP, RDX);
        self.asm.store(word(RAX, 0), RCX);
    }

    /// Runs `body` with RCX going down from its value to 1.
    pub fn count_down(&mut self, body: impl FnOnce(&mut Self)) {
        let (top, done) = (self.asm.target(), self.asm.target());
        self.asm.alu_number(Alu::Cmp, RCX, 0);
        self.asm.jump_if(Flag::Equal, done);
        self.asm.place(top);
        body(self);
        self.asm.alu_number(Alu::Sub, RCX, 1);
        self.asm.jump_if(Flag::NotEqual, top);
        self.asm.place(done);
    }

    fn copy(&mut self, list: Reg) {
        self.whole_list(list, SHORT_LIST);
        self.allocate();
        self.asm.address(RSI, word(RSI, 0));
        self.asm.address(RDI, word(RAX, 0));
        self.count_down(|this| {
            this.asm.load(RDX, Indexed(RSI, RCX, 8, 0));
            this.asm.store(Indexed(RDI, RCX, 8, 0), RDX);
        });
    }
}
