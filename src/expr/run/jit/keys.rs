//! Writes the code that adds to [`Keys`].

use super::assembler::Operand::{self, At, Indexed};
use super::assembler::{Alu, Flag, RAX, RCX, RDI, RDX, RSI, Shift, Xmm};
use super::translate::{KEYS, Translator, field, frame, slot, word};
use crate::base::limits::POSITION_WORDS;
use crate::expr::bulk::LANES;
use crate::expr::program::Reg;
use crate::expr::run::Keys;
use crate::expr::run::pack::{FOUR_BYTES, SLACK, TWO_BYTES, WIDE};

const KEY_BYTES: Operand = field!(KEYS, Keys, at: usize);
const KEY_COUNT: Operand = field!(KEYS, Keys, len: usize);

// The most that is written past the cursor is a length and a vector.
const _: () = assert!(SLACK > LANES);

impl Translator<'_> {
    /// Leaves in RDX how many bytes of keys are written, and in RDI the address of the next, if [`SLACK`] more fit.
    fn key_cursor(&mut self) {
        self.asm.load(RDX, KEY_BYTES);
        self.asm.address(RDI, At(RDX, SLACK as i32));
        self.slow_if(RDI, Flag::Above, frame!(key_bytes_len));
        self.asm.load(RDI, frame!(key_bytes));
        self.asm.alu(Alu::Add, RDI, RDX);
    }

    pub fn pack_fixed(&mut self, a: Reg) {
        self.key_cursor();
        self.asm.load_signed32(RAX, slot(a));
        self.slow_if(RAX, Flag::NotEqual, slot(a));
        self.asm.alu_number(Alu::Cmp, RAX, WIDE);
        self.asm.jump_if(Flag::Equal, self.slow);
        self.asm.store32(At(RDI, 0), RAX);
        self.asm.alu_number(Alu::Add, RDX, 4);
        self.asm.store(KEY_BYTES, RDX);
    }

    pub fn pack_scalar(&mut self, a: Reg) {
        let done = self.asm.target();
        self.key_cursor();
        self.asm.load(RAX, slot(a));
        self.asm.store8(At(RDI, 0), RAX);
        self.asm.alu_number(Alu::Add, RDX, 1);
        self.asm.alu_number(Alu::Cmp, RAX, TWO_BYTES.into());
        self.asm.jump_if(Flag::Below, done);
        self.asm.store32(At(RDI, 1), RAX);
        self.asm.set8(At(RDI, 0), TWO_BYTES);
        self.asm.alu_number(Alu::Add, RDX, 2);
        self.asm.load_signed16(RCX, RAX);
        self.asm.alu(Alu::Cmp, RCX, RAX);
        self.asm.jump_if(Flag::Equal, done);
        self.asm.set8(At(RDI, 0), FOUR_BYTES);
        self.asm.alu_number(Alu::Add, RDX, 2);
        self.asm.load_signed32(RCX, RAX);
        self.slow_if(RCX, Flag::NotEqual, RAX);
        self.asm.place(done);
        self.asm.store(KEY_BYTES, RDX);
    }

    pub fn pack_mapped(&mut self, list: Reg, bytes: Reg) {
        const ITEMS: Xmm = Xmm(0);
        let (made, done) = (self.asm.target(), self.asm.target());
        self.asm.set(RCX, -1);
        self.asm.alu(Alu::Xor, RCX, slot(list));
        self.asm.alu_number(Alu::Cmp, RCX, LANES as i32);
        self.asm.jump_if(Flag::Above, made);
        self.key_cursor();
        self.asm.store8(At(RDI, 0), RCX);
        self.asm.load_vector(ITEMS, slot(bytes));
        self.asm.store_vector(At(RDI, 1), ITEMS);
        self.asm.address(RDX, Indexed(RDX, RCX, 1, 1));
        self.asm.store(KEY_BYTES, RDX);
        self.asm.jump(done);
        self.asm.place(made);
        self.pack_items(list, true);
        self.asm.place(done);
    }

    /// For a list whose items, and whose length if that goes first, take one byte each.
    pub fn pack_items(&mut self, list: Reg, with_length: bool) {
        self.whole_list(list, if with_length { i32::from(TWO_BYTES) - 1 } else { POSITION_WORDS as i32 * 8 });
        self.key_cursor();
        if with_length {
            self.asm.store8(At(RDI, 0), RCX);
            self.asm.alu_number(Alu::Add, RDI, 1);
            self.asm.alu_number(Alu::Add, RDX, 1);
        }
        self.asm.alu(Alu::Add, RDX, RCX);
        self.slow_if(RDX, Flag::Above, frame!(key_bytes_len));
        self.asm.address(RSI, word(RSI, 0));
        self.count_down(|this| {
            this.asm.load(RAX, Indexed(RSI, RCX, 8, 0));
            this.slow_if_above(RAX, i32::from(TWO_BYTES) - 1);
            this.asm.store8(Indexed(RDI, RCX, 1, -1), RAX);
        });
        self.asm.store(KEY_BYTES, RDX);
    }

    pub fn end_key(&mut self, tag: u32, may_be_empty: bool) {
        self.key_cursor();
        self.asm.set(At(RDI, 0), 0);
        self.asm.alu_number(Alu::Add, RDX, 7);
        self.asm.shift(Shift::Right, RDX, 3);
        self.asm.load(RCX, KEY_COUNT);
        self.asm.alu_number(Alu::Add, RCX, 1);
        self.slow_if(RCX, Flag::NotBelow, frame!(key_ends_len));
        self.asm.load(RSI, frame!(key_ends));
        // Unless it sets groups apart, the key must have from 1 to POSITION_WORDS words.
        self.asm.load32(RDI, Indexed(RSI, RCX, 4, -4));
        self.asm.address(RAX, At(RDX, if may_be_empty { 0 } else { -1 }));
        self.asm.alu(Alu::Sub, RAX, RDI);
        self.slow_if_above(RAX, POSITION_WORDS as i32 - 1);
        self.asm.store32(Indexed(RSI, RCX, 4, 0), RDX);
        self.asm.store(KEY_COUNT, RCX);
        self.asm.shift(Shift::Left, RDX, 3);
        self.asm.store(KEY_BYTES, RDX);
        self.asm.load(RAX, frame!(reached));
        self.asm.set8(At(RAX, tag as i32), 1);
    }
}
