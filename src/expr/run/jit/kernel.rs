//! Writes a [`Kernel`] as SSE2 code, which every x86-64 has. It follows [`Columns::run`], step for step.

use std::mem::offset_of;
use std::ops::Range;

use super::assembler::Operand::{self, At, Indexed};
use super::assembler::{Alu, Bytewise, Flag, Gpr, RAX, RCX, RDI, RDX, RSI, Shift, Target, Xmm};
use super::translate::{FUEL, Translator, field, frame, slot, word};
use crate::expr::bulk::{
    self, ALWAYS, Column, Kernel, LANES, LARGEST, LEAST_ROUNDS, NOT_MAPPED, Operation, Step,
};
use crate::expr::program::Reg;
use crate::expr::run::kernel::Columns;

const COLUMNS: Gpr = RSI;
const VALUE: Xmm = Xmm(0);
const SPARE: Xmm = Xmm(1);
/// Not 0 in the rounds that went out of range.
const FAILED: Xmm = Xmm(2);
/// The other vector registers hold columns, as each trip through memory would hold up the next step.
const HOLDERS: Range<u8> = 3..16;

// The columns come first, each as wide as a vector register, and aligned as one.
const _: fn(&Columns) -> [[u8; 16]; bulk::COLUMNS] = |own| own.columns;
const _: () = assert!(offset_of!(Columns, columns) == 0 && align_of::<Columns>() >= LANES);

fn in_memory(column: Column) -> Operand {
    At(COLUMNS, i32::from(column) * LANES as i32)
}

/// Where a kernel's columns are. The first that it makes are in registers.
struct Homes(Vec<Column>);

impl Homes {
    fn of(kernel: &Kernel) -> Self {
        let numbers = kernel.numbers.iter().map(|number| number.column);
        Self(numbers.chain(kernel.steps.iter().map(|step| step.column)).collect())
    }

    fn register(&self, column: Column) -> Option<Xmm> {
        HOLDERS.zip(&self.0).find(|&(_, &held)| held == column).map(|(number, _)| Xmm(number))
    }

    fn get(&self, column: Column) -> Operand {
        self.register(column).map_or(in_memory(column), Operand::from)
    }
}

impl Translator<'_> {
    /// Leaves in RAX what [`Op::Map`](crate::expr::program::Op::Map) gives.
    pub(super) fn map(&mut self, len: Reg, index: u32) {
        let kernel = &self.program.kernels[index as usize];
        let (refused, done) = (self.asm.target(), self.asm.target());
        // To read the lists anew each time would take as long as the loop does here.
        if kernel.lists_are_fixed {
            self.enter_kernel(len, index, refused);
            let homes = Homes::of(kernel);
            self.fill_columns(kernel, &homes, refused);
            self.make_list(kernel, &homes);
            self.asm.jump(done);
        }
        self.asm.place(refused);
        self.asm.set(RAX, NOT_MAPPED);
        self.asm.place(done);
    }

    /// Leaves the length in RCX. The interpreter takes the first list of a run, and so reads the kernel's own.
    fn enter_kernel(&mut self, len: Reg, index: u32, refused: Target) {
        self.asm.load(RCX, slot(len));
        self.asm.address(RAX, At(RCX, -LEAST_ROUNDS as i32));
        self.asm.alu_number(Alu::Cmp, RAX, LANES as i32 - LEAST_ROUNDS as i32);
        self.asm.jump_if(Flag::Above, refused);
        self.slow_if(RCX, Flag::Greater, FUEL);
        self.asm.load(COLUMNS, frame!(columns));
        self.asm.alu_number(Alu::Add, COLUMNS, (index as usize * size_of::<Columns>()) as i32);
        self.asm.load8(RAX, field!(COLUMNS, Columns, lists_are_read: bool));
        self.asm.alu_number(Alu::Cmp, RAX, 0);
        self.asm.jump_if(Flag::Equal, self.slow);
        self.asm.alu(Alu::Cmp, RCX, field!(COLUMNS, Columns, shortest: usize));
        self.asm.jump_if(Flag::Above, refused);
    }

    fn keep_value_as(&mut self, column: Column, homes: &Homes) {
        match homes.register(column) {
            Some(register) => self.asm.bytewise(Bytewise::Load, register, VALUE),
            None => self.asm.store_vector(in_memory(column), VALUE),
        }
    }

    fn fill_columns(&mut self, kernel: &Kernel, homes: &Homes, refused: Target) {
        for number in &kernel.numbers {
            self.asm.load(RAX, slot(number.register));
            self.asm.alu_number(Alu::Cmp, RAX, u8::MAX.into());
            self.asm.jump_if(Flag::Above, refused);
            self.asm.spread_byte(VALUE, RAX);
            self.keep_value_as(number.column, homes);
        }
        self.asm.bytewise(Bytewise::Xor, FAILED, FAILED);
        kernel.steps.iter().for_each(|step| self.kernel_step(step, homes));
        self.asm.bytewise(Bytewise::Load, VALUE, homes.get(kernel.result));
        self.asm.bytewise(Bytewise::SaturatingSub, VALUE, homes.get(LARGEST));
        self.asm.bytewise(Bytewise::Or, VALUE, FAILED);
        self.asm.bytewise(Bytewise::Xor, SPARE, SPARE);
        self.asm.bytewise(Bytewise::Equal, VALUE, SPARE);
        // RAX has a bit for each sound round. RDX gets one for each round up to the first that is not.
        self.asm.top_bits(RAX, VALUE);
        self.asm.address(RDX, At(RAX, 1));
        self.asm.alu(Alu::Xor, RDX, RAX);
        self.asm.shift_by_rcx(Shift::Right, RDX);
        self.asm.jump_if(Flag::Equal, refused);
    }

    fn kernel_step(&mut self, step: &Step, homes: &Homes) {
        use Bytewise::*;
        let [a, b, taken, all] = [step.a, step.b, step.taken, ALWAYS].map(|column| homes.get(column));
        let changes: &[(Bytewise, Operand)] = match step.operation {
            Operation::Add => &[(Add, b)],
            Operation::Sub => &[(Sub, b)],
            Operation::Min => &[(Min, b)],
            Operation::Max => &[(Max, b)],
            Operation::And => &[(And, b)],
            Operation::Or => &[(Or, b)],
            Operation::Xor => &[(Xor, b)],
            Operation::Equal => &[(Equal, b)],
            Operation::Unequal => &[(Equal, b), (Xor, all)],
            Operation::Less => &[(Max, b), (Equal, a), (Xor, all)],
            Operation::AtMost => &[(Min, b), (Equal, a)],
            Operation::Select => &[(Xor, b), (And, taken), (Xor, b)],
        };
        self.asm.bytewise(Load, VALUE, a);
        changes.iter().for_each(|&(change, operand)| self.asm.bytewise(change, VALUE, operand));
        self.keep_value_as(step.column, homes);
        let clamped = match step.operation {
            Operation::Add => SaturatingAdd,
            Operation::Sub => SaturatingSub,
            _ => return,
        };
        self.asm.bytewise(Load, SPARE, a);
        self.asm.bytewise(clamped, SPARE, b);
        self.asm.bytewise(Xor, SPARE, VALUE);
        self.asm.bytewise(And, SPARE, taken);
        self.asm.bytewise(Or, FAILED, SPARE);
    }

    fn make_list(&mut self, kernel: &Kernel, homes: &Homes) {
        if kernel.bytes.is_none() {
            self.allocate();
        }
        self.asm.load(RDX, FUEL);
        self.asm.alu(Alu::Sub, RDX, RCX);
        self.asm.store(FUEL, RDX);
        self.asm.bytewise(Bytewise::Load, VALUE, homes.get(kernel.result));
        if let Some(bytes) = kernel.bytes {
            self.asm.store_vector(slot(bytes), VALUE);
            self.asm.set(RAX, -1);
            return self.asm.alu(Alu::Xor, RAX, RCX);
        }
        self.asm.address(RSI, in_memory(kernel.result));
        self.asm.store_vector(At(RSI, 0), VALUE);
        self.asm.address(RDI, word(RAX, 0));
        self.count_down(|this| {
            this.asm.load8(RDX, Indexed(RSI, RCX, 1, -1));
            this.asm.store(Indexed(RDI, RCX, 8, 0), RDX);
        });
    }
}
