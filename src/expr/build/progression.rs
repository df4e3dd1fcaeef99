//! Finds the loops whose keys can be written by a [`Progression`].

use super::Builder;
use super::round::Round;
use crate::expr::bulk::{Moving, Packing, Progression};
use crate::expr::program::{Op, Reg};

/// How a register's value changes from one round to the next.
#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Still,
    /// A number, by this much.
    Slope(i64),
    /// A list, with such a number stored in it.
    Holding,
}

impl Motion {
    fn slope(self) -> Option<i64> {
        match self {
            Self::Still => Some(0),
            Self::Slope(slope) => Some(slope),
            Self::Holding => None,
        }
    }

    fn with_slope(slope: i64) -> Self {
        if slope == 0 { Self::Still } else { Self::Slope(slope) }
    }
}

/// What is known of a round, up to some instruction.
struct Planner<'b> {
    builder: &'b Builder<'b>,
    /// The counter, and the registers that the round has written.
    motions: Vec<(Reg, Motion)>,
    moving: Vec<Moving>,
}

impl Builder<'_> {
    /// The plan for a round that takes one path every time, and ends in sealing a key, or a group of them.
    pub(super) fn plan_progression(&self, round: &Round) -> Option<Progression> {
        let ends_key = |op: &&Op| matches!(op, Op::Seal(_) | Op::Separate(_));
        round.ops.last().filter(ends_key)?;
        let motions = vec![(round.counter, Motion::Slope(1))];
        let mut planner = Planner { builder: self, motions, moving: Vec::new() };
        round.ops.iter().filter(|op| !ends_key(op)).try_for_each(|&op| planner.follow(op))?;
        Some(Progression { keys: round.ops.iter().filter(ends_key).count(), moving: planner.moving })
    }
}

impl Planner<'_> {
    fn known(&self, register: Reg) -> Option<Motion> {
        self.motions.iter().rfind(|(known, _)| *known == register).map(|&(_, motion)| motion)
    }

    fn motion(&self, register: Reg) -> Motion {
        self.known(register).unwrap_or(Motion::Still)
    }

    /// `None` if the instruction makes the keys uneven, or does more than make them.
    fn follow(&mut self, op: Op) -> Option<()> {
        let slope = |register| self.motion(register).slope();
        let all_still = self.builder.program.operands(op).iter().all(|&a| self.motion(a) == Motion::Still);
        let motion = match op {
            Op::PackFixed(number) => return self.pack(number, Packing::Fixed),
            Op::PackScalar(number) => return self.pack(number, Packing::Scalar),
            Op::Store(list, index, item) => return self.store(list, index, item),
            Op::Nop | Op::PackItems(_) | Op::PackList(_) => return Some(()),
            Op::JumpIf(..) => return all_still.then_some(()),
            Op::Call(..) | Op::Ask(..) | Op::Begin(_) | Op::Finish(..) | Op::Map(..) => return None,
            _ if all_still => Motion::Still,
            Op::Move(_, a) => Motion::with_slope(slope(a)?),
            Op::Add(_, a, b) => Motion::with_slope(slope(a)?.checked_add(slope(b)?)?),
            Op::Sub(_, a, b) => Motion::with_slope(slope(a)?.checked_sub(slope(b)?)?),
            Op::Mul(_, a, b) => Motion::with_slope(self.product(a, b).or_else(|| self.product(b, a))?),
            Op::Copy(..) => Motion::Holding,
            Op::Offset(_, _, index) if slope(index)? == 0 => Motion::Still,
            _ => return None,
        };
        self.write(op.result()?, motion)
    }

    /// The slope of a number times a constant.
    fn product(&self, number: Reg, constant: Reg) -> Option<i64> {
        self.motion(number).slope()?.checked_mul(self.builder.constant_in(constant)?)
    }

    fn write(&mut self, register: Reg, motion: Motion) -> Option<()> {
        // Which of two writes counts is known only in a run.
        if self.known(register).is_some_and(|old| old != Motion::Still || motion != Motion::Still) {
            return None;
        }
        self.motions.push((register, motion));
        if let Motion::Slope(slope) = motion {
            self.moving.push(Moving { register, slope, packing: Packing::Unpacked });
        }
        Some(())
    }

    fn pack(&mut self, register: Reg, packing: Packing) -> Option<()> {
        let slope = self.motion(register).slope()?;
        if slope != 0 {
            self.moving.retain(|known| known.register != register || known.packing != Packing::Unpacked);
            self.moving.push(Moving { register, slope, packing });
        }
        Some(())
    }

    fn store(&mut self, list: Reg, index: Reg, item: Reg) -> Option<()> {
        if self.known(list).is_none() || self.motion(index) != Motion::Still {
            return None;
        }
        if self.motion(item) != Motion::Still {
            self.motions.push((list, Motion::Holding));
        }
        self.pack(item, Packing::Scalar)
    }
}
