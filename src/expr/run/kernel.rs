//! Runs a [`Kernel`]. Each step is a loop over a few bytes, which compiles to one or two vector instructions.

use super::Heap;
use super::pack::TWO_BYTES;
use crate::expr::bulk::{ALWAYS, COLUMNS, COUNTER, Column, Input, Kernel, LANES, LARGEST, Lanes, Operation};

const HOLDS: u8 = u8::MAX;

/// The memory of one kernel, laid out for machine code too.
#[repr(C, align(16))]
pub struct Columns {
    pub(super) columns: [Lanes; COLUMNS],
    /// Whether the kernel's lists have been read in this run, and need not be again.
    pub lists_are_read: bool,
    /// How many items all those lists have. It is 0 if an item is no byte.
    pub shortest: usize,
}

#[inline(always)]
fn each(mut a: Lanes, b: Lanes, operation: impl Fn(u8, u8) -> u8) -> Lanes {
    for lane in 0..LANES {
        a[lane] = operation(a[lane], b[lane]);
    }
    a
}

#[inline(always)]
fn compare(a: Lanes, b: Lanes, test: impl Fn(u8, u8) -> bool) -> Lanes {
    each(a, b, |a, b| if test(a, b) { HOLDS } else { 0 })
}

#[inline(always)]
fn and(a: Lanes, b: Lanes) -> Lanes {
    each(a, b, |a, b| a & b)
}

#[inline(always)]
fn or(a: Lanes, b: Lanes) -> Lanes {
    each(a, b, |a, b| a | b)
}

#[inline(always)]
fn xor(a: Lanes, b: Lanes) -> Lanes {
    each(a, b, |a, b| a ^ b)
}

impl Columns {
    pub fn new() -> Self {
        let mut this = Self { columns: [[0; LANES]; COLUMNS], lists_are_read: false, shortest: 0 };
        this.set(COUNTER, std::array::from_fn(|lane| lane as u8));
        this.set(ALWAYS, [HOLDS; LANES]);
        this.set(LARGEST, [TWO_BYTES - 1; LANES]);
        this
    }

    #[inline(always)]
    fn get(&self, column: Column) -> Lanes {
        self.columns[usize::from(column) % COLUMNS]
    }

    #[inline(always)]
    fn set(&mut self, column: Column, lanes: Lanes) {
        self.columns[usize::from(column) % COLUMNS] = lanes;
    }

    /// The items of a list of this length. `None` if one does not pack as a byte, or a number on the way is no byte.
    #[inline(never)]
    pub fn run(&mut self, kernel: &Kernel, len: u8, registers: &[i64], heap: &Heap) -> Option<&Lanes> {
        if !self.lists_are_read {
            self.shortest = self.read_lists(kernel, registers, heap).unwrap_or(0);
            self.lists_are_read = kernel.lists_are_fixed;
        }
        if self.shortest < len.into() {
            return None;
        }
        for &Input { column, register } in &kernel.numbers {
            self.set(column, [u8::try_from(registers[register as usize]).ok()?; LANES]);
        }
        // Not 0 in the rounds that went out of range.
        let mut failed = [0; LANES];
        for step in &kernel.steps {
            let (a, b, taken) = (step.a, step.b, step.taken);
            let mut put = |operation: fn(Lanes, Lanes) -> Lanes| {
                self.set(step.column, operation(self.get(a), self.get(b)))
            };
            match step.operation {
                Operation::Min => put(|a, b| each(a, b, u8::min)),
                Operation::Max => put(|a, b| each(a, b, u8::max)),
                Operation::And => put(and),
                Operation::Or => put(or),
                Operation::Xor => put(xor),
                Operation::Equal => put(|a, b| compare(a, b, |a, b| a == b)),
                Operation::Unequal => put(|a, b| compare(a, b, |a, b| a != b)),
                Operation::Less => put(|a, b| compare(a, b, |a, b| a < b)),
                Operation::AtMost => put(|a, b| compare(a, b, |a, b| a <= b)),
                Operation::Add => {
                    put(|a, b| each(a, b, u8::wrapping_add));
                    let excess =
                        xor(each(self.get(a), self.get(b), u8::saturating_add), self.get(step.column));
                    failed = or(failed, and(excess, self.get(taken)));
                }
                Operation::Sub => {
                    put(|a, b| each(a, b, u8::wrapping_sub));
                    let lack = each(self.get(b), self.get(a), u8::saturating_sub);
                    failed = or(failed, and(lack, self.get(taken)));
                }
                Operation::Select => {
                    let change = and(xor(self.get(a), self.get(b)), self.get(taken));
                    self.set(step.column, xor(self.get(b), change));
                }
            }
        }
        let excess = each(self.get(kernel.result), self.get(LARGEST), u8::saturating_sub);
        let used = compare(self.get(COUNTER), [len; LANES], |lane, len| lane < len);
        (and(or(failed, excess), used) == [0; LANES]).then(|| &self.columns[usize::from(kernel.result)])
    }

    /// Gives the length of the shortest.
    #[inline(never)]
    fn read_lists(&mut self, kernel: &Kernel, registers: &[i64], heap: &Heap) -> Option<usize> {
        let mut shortest = LANES;
        for &Input { column, register } in &kernel.lists {
            let items = heap.items(registers[register as usize]);
            for (lane, &item) in self.columns[usize::from(column)].iter_mut().zip(items) {
                *lane = u8::try_from(item).ok()?;
            }
            shortest = shortest.min(items.len());
        }
        Some(shortest)
    }
}
