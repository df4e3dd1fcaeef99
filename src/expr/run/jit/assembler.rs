//! Encodes the few x86-64 instructions that programs need. The opcodes are those of Intel's Software
//! Developer's Manual, volume 2.

/// A general register, by its number in the encoding.
#[derive(Clone, Copy, PartialEq)]
pub struct Gpr(u8);

pub const RAX: Gpr = Gpr(0);
pub const RCX: Gpr = Gpr(1);
pub const RDX: Gpr = Gpr(2);
pub const RBX: Gpr = Gpr(3);
pub const RBP: Gpr = Gpr(5);
pub const RSI: Gpr = Gpr(6);
pub const RDI: Gpr = Gpr(7);
pub const R12: Gpr = Gpr(12);
pub const R13: Gpr = Gpr(13);
pub const R14: Gpr = Gpr(14);
pub const R15: Gpr = Gpr(15);

#[derive(Clone, Copy)]
pub enum Operand {
    Register(Gpr),
    /// Memory at a base plus an offset.
    At(Gpr, i32),
    /// Memory at a base, plus an index times 1, 2, 4 or 8, plus an offset.
    Indexed(Gpr, Gpr, u8, i32),
}

impl From<Gpr> for Operand {
    fn from(register: Gpr) -> Self {
        Self::Register(register)
    }
}

/// A vector register, by its number.
#[derive(Clone, Copy)]
pub struct Xmm(pub u8);

impl From<Xmm> for Operand {
    fn from(Xmm(number): Xmm) -> Self {
        Self::Register(Gpr(number))
    }
}

/// What SSE2 does to 16 unsigned bytes at once, by its opcode. An operand in memory must be aligned.
#[derive(Clone, Copy)]
pub enum Bytewise {
    Load = 0x6f,
    Equal = 0x74,
    SaturatingSub = 0xd8,
    Min = 0xda,
    And = 0xdb,
    SaturatingAdd = 0xdc,
    Max = 0xde,
    Or = 0xeb,
    Xor = 0xef,
    Sub = 0xf8,
    Add = 0xfc,
}

/// The arithmetic that shares one encoding, by its number in it.
#[derive(Clone, Copy)]
pub enum Alu {
    Add = 0,
    Or = 1,
    And = 4,
    Sub = 5,
    Xor = 6,
    Cmp = 7,
}

#[derive(Clone, Copy)]
pub enum Shift {
    Left = 4,
    Right = 5,
    SignedRight = 7,
}

/// What the last comparison found. `Below` and `Above` are unsigned.
#[derive(Clone, Copy)]
pub enum Flag {
    Overflow = 0,
    Below = 2,
    NotBelow = 3,
    Equal = 4,
    NotEqual = 5,
    Above = 7,
    Negative = 8,
    Less = 12,
    NotGreater = 14,
    Greater = 15,
}

#[derive(Clone, Copy)]
pub struct Target(usize);

/// Every operation is on 64 bits unless its name says otherwise, and its destination comes first.
#[derive(Default)]
pub struct Assembler {
    code: Vec<u8>,
    targets: Vec<usize>,
    /// The end of each jump, and where it goes.
    jumps: Vec<(usize, Target)>,
}

impl Assembler {
    /// Prefix, opcode, and the bytes that name a register (or a part of the opcode) and an operand.
    fn encode(&mut self, wide: bool, opcode: &[u8], Gpr(register): Gpr, operand: impl Into<Operand>) {
        const NO_INDEX: u8 = 4;
        let operand = operand.into();
        let (Gpr(base), index, scale, offset) = match operand {
            Operand::Register(base) => (base, NO_INDEX, 1, 0),
            Operand::At(base, offset) => (base, NO_INDEX, 1, offset),
            Operand::Indexed(base, Gpr(index), scale, offset) => (base, index, scale, offset),
        };
        self.code.push(0x40 | u8::from(wide) << 3 | register >> 3 << 2 | index >> 3 << 1 | base >> 3);
        self.code.extend(opcode);
        if let Operand::Register(_) = operand {
            return self.code.push(0xc0 | (register & 7) << 3 | base & 7);
        }
        let short = i8::try_from(offset).is_ok();
        let mode = if short { 0x40 } else { 0x80 } | (register & 7) << 3;
        if index == NO_INDEX && base & 7 != 4 {
            self.code.push(mode | base & 7);
        } else {
            self.code.extend([mode | 4, (scale.ilog2() as u8) << 6 | (index & 7) << 3 | base & 7]);
        }
        self.code.extend(&offset.to_le_bytes()[..if short { 1 } else { 4 }]);
    }

    pub fn load(&mut self, to: Gpr, from: impl Into<Operand>) {
        self.encode(true, &[0x8b], to, from);
    }

    /// Fills the high half with zeros.
    pub fn load32(&mut self, to: Gpr, from: impl Into<Operand>) {
        self.encode(false, &[0x8b], to, from);
    }

    /// Fills the high bits with zeros.
    pub fn load8(&mut self, to: Gpr, from: Operand) {
        self.encode(false, &[0x0f, 0xb6], to, from);
    }

    /// Fills the high bits with the sign.
    pub fn load_signed16(&mut self, to: Gpr, from: impl Into<Operand>) {
        self.encode(true, &[0x0f, 0xbf], to, from);
    }

    pub fn load_signed32(&mut self, to: Gpr, from: impl Into<Operand>) {
        self.encode(true, &[0x63], to, from);
    }

    pub fn load_if(&mut self, flag: Flag, to: Gpr, from: impl Into<Operand>) {
        self.encode(true, &[0x0f, 0x40 | flag as u8], to, from);
    }

    pub fn store(&mut self, to: Operand, from: Gpr) {
        self.encode(true, &[0x89], from, to);
    }

    pub fn store32(&mut self, to: Operand, from: Gpr) {
        self.encode(false, &[0x89], from, to);
    }

    pub fn store8(&mut self, to: Operand, from: Gpr) {
        self.encode(false, &[0x88], from, to);
    }

    pub fn set(&mut self, to: impl Into<Operand>, n: i32) {
        self.encode(true, &[0xc7], Gpr(0), to);
        self.code.extend(n.to_le_bytes());
    }

    pub fn set8(&mut self, to: Operand, n: u8) {
        self.encode(false, &[0xc6], Gpr(0), to);
        self.code.push(n);
    }

    /// The address of an operand: a sum that leaves the flags alone.
    pub fn address(&mut self, to: Gpr, of: Operand) {
        self.encode(true, &[0x8d], to, of);
    }

    pub fn alu(&mut self, op: Alu, to: Gpr, with: impl Into<Operand>) {
        self.encode(true, &[(op as u8) << 3 | 3], to, with);
    }

    pub fn alu_number(&mut self, op: Alu, to: impl Into<Operand>, n: i32) {
        let short = i8::try_from(n).is_ok();
        self.encode(true, &[if short { 0x83 } else { 0x81 }], Gpr(op as u8), to);
        self.code.extend(&n.to_le_bytes()[..if short { 1 } else { 4 }]);
    }

    pub fn multiply(&mut self, to: Gpr, by: impl Into<Operand>) {
        self.encode(true, &[0x0f, 0xaf], to, by);
    }

    /// Divides EDX:EAX, unsigned. The quotient goes to RAX and the remainder to RDX.
    pub fn divide32(&mut self, by: Gpr) {
        self.encode(false, &[0xf7], Gpr(6), by);
    }

    /// The same for all of RAX, signed, and rounding towards 0.
    pub fn divide_signed(&mut self, by: Gpr) {
        // cqo and idiv.
        self.code.extend([0x48, 0x99]);
        self.encode(true, &[0xf7], Gpr(7), by);
    }

    pub fn shift(&mut self, shift: Shift, to: Gpr, by: u8) {
        self.encode(true, &[0xc1], Gpr(shift as u8), to);
        self.code.push(by);
    }

    pub fn shift_by_rcx(&mut self, shift: Shift, to: Gpr) {
        self.encode(true, &[0xd3], Gpr(shift as u8), to);
    }

    fn sse2(&mut self, opcode: u8, register: u8, operand: impl Into<Operand>) {
        self.code.push(0x66);
        self.encode(false, &[0x0f, opcode], Gpr(register), operand);
    }

    pub fn bytewise(&mut self, op: Bytewise, to: Xmm, with: impl Into<Operand>) {
        self.sse2(op as u8, to.0, with);
    }

    /// The memory need not be aligned.
    pub fn load_vector(&mut self, to: Xmm, from: Operand) {
        self.encode(false, &[0x0f, 0x10], Gpr(to.0), from);
    }

    /// The memory need not be aligned.
    pub fn store_vector(&mut self, to: Operand, from: Xmm) {
        self.encode(false, &[0x0f, 0x11], Gpr(from.0), to);
    }

    /// A bit from the top of each byte.
    pub fn top_bits(&mut self, to: Gpr, from: Xmm) {
        self.sse2(0xd7, to.0, from);
    }

    /// Fills a vector with a number below 256. The number's register is spoilt.
    pub fn spread_byte(&mut self, to: Xmm, byte: Gpr) {
        const EACH_BYTE: u32 = 0x0101_0101;
        const FIRST_OF_FOUR: u8 = 0;
        // imul, movd and pshufd.
        self.encode(false, &[0x69], byte, byte);
        self.code.extend(EACH_BYTE.to_le_bytes());
        self.sse2(0x6e, to.0, byte);
        self.sse2(0x70, to.0, to);
        self.code.push(FIRST_OF_FOUR);
    }

    pub fn push(&mut self, Gpr(register): Gpr) {
        self.code.extend([0x40 | register >> 3, 0x50 | register & 7]);
    }

    pub fn pop(&mut self, Gpr(register): Gpr) {
        self.code.extend([0x40 | register >> 3, 0x58 | register & 7]);
    }

    pub fn call(&mut self, function: Operand) {
        self.encode(false, &[0xff], Gpr(2), function);
    }

    pub fn ret(&mut self) {
        self.code.push(0xc3);
    }

    pub fn target(&mut self) -> Target {
        self.targets.push(usize::MAX);
        Target(self.targets.len() - 1)
    }

    pub fn place(&mut self, target: Target) {
        self.targets[target.0] = self.code.len();
    }

    pub fn jump(&mut self, to: Target) {
        self.code.extend([0xe9, 0, 0, 0, 0]);
        self.jumps.push((self.code.len(), to));
    }

    pub fn jump_if(&mut self, flag: Flag, to: Target) {
        self.code.extend([0x0f, 0x80 | flag as u8, 0, 0, 0, 0]);
        self.jumps.push((self.code.len(), to));
    }

    /// The code, or `None` if a jump has no place to go or is too far.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        for (end, Target(to)) in self.jumps {
            let distance = i32::try_from(self.targets[to]).ok()? - i32::try_from(end).ok()?;
            self.code[end - 4..end].copy_from_slice(&distance.to_le_bytes());
        }
        Some(self.code)
    }
}
