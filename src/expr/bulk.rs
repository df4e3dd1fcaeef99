//! Plans for taking many rounds of a loop in one instruction.
//!
//! The loop's own code stays beside a plan, and does whatever the plan turns down. So it alone says what the
//! loop means, and gives all the errors.
//!
//! The planners, in `build`, read the instructions of one round, and know nothing of games. There are two
//! plans:
//!
//! - A [`Progression`] is for a round that writes one key, or the parts of one split, whose numbers each
//!   change by a fixed amount, as in `set: {a: a - k}`. Such keys differ by a fixed amount too, so the last
//!   two rounds give the rest, until a number has to be packed in another way.
//! - A [`Kernel`] is for a comprehension over 4 to 16 small numbers, with `+`, `-`, the operators on bits,
//!   `min`, `max` and conditions. Each item is a byte of one vector register. A list that only goes into a
//!   key is never made.

use super::program::Reg;

/// A progression or a kernel is not worth starting for fewer rounds.
pub const LEAST_ROUNDS: i64 = 4;

/// For a loop that writes the same few keys a round, in which each number goes up or down by a fixed amount. Read as
/// numbers, such keys differ by the same amount too, so the last two rounds give the rest.
pub struct Progression {
    /// How many keys a round writes, with any empty one.
    pub keys: usize,
    pub moving: Vec<Moving>,
}

/// A register whose value changes from round to round.
#[derive(Clone, Copy)]
pub struct Moving {
    pub register: Reg,
    /// What each round adds to it.
    pub slope: i64,
    pub packing: Packing,
}

/// How a number goes into a key.
#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    /// It is only a step on the way to another.
    Unpacked,
    Scalar,
    Fixed,
}

/// The most rounds that a kernel takes: the bytes of a vector register, on any processor.
pub const LANES: usize = 16;
/// A value in each round.
pub type Lanes = [u8; LANES];
/// The most columns of a kernel.
pub const COLUMNS: usize = 64;

/// One value in every round of a loop, by its number. A condition is all ones where it holds, and else 0.
pub type Column = u8;
/// The loop's counter.
pub const COUNTER: Column = 0;
/// The condition that always holds.
pub const ALWAYS: Column = 1;
/// The largest number that packs as one byte.
pub const LARGEST: Column = 2;

/// What [`Op::Map`](super::program::Op::Map) gives when its kernel turns the list down: no list's handle or `!length`.
pub const NOT_MAPPED: i32 = i32::MIN;

/// For a short list of small numbers, each made from the items at its own index: a byte for each, all at once.
#[derive(Default)]
pub struct Kernel {
    /// The columns that are the items of a list.
    pub lists: Vec<Input>,
    /// Whether each of those is a constant or a part of the position, and so the same for a whole run.
    pub lists_are_fixed: bool,
    /// The columns that are one number throughout.
    pub numbers: Vec<Input>,
    pub steps: Vec<Step>,
    pub result: Column,
    /// Where a list that only goes into a key is left, unmade: this register and the next hold its bytes.
    pub bytes: Option<Reg>,
}

#[derive(Clone, Copy)]
pub struct Input {
    pub column: Column,
    pub register: Reg,
}

/// Makes one column of two others.
#[derive(Clone, Copy)]
pub struct Step {
    pub column: Column,
    pub operation: Operation,
    pub a: Column,
    pub b: Column,
    /// The rounds that come to this step.
    pub taken: Column,
}

#[derive(Clone, Copy)]
pub enum Operation {
    Add,
    Sub,
    Min,
    Max,
    And,
    Or,
    Xor,
    Equal,
    Unequal,
    Less,
    AtMost,
    /// `a` in the rounds that come to this step, and `b` in the others.
    Select,
}
