//! Runs a [`Progression`].

use std::ops::Range;

use super::pack::{fixed_range, scalar_range};
use crate::expr::bulk::{Moving, Packing, Progression};

/// Numbers in here are far from overflow.
const SAFE: Range<i64> = i64::MIN / 2..i64::MAX / 2;

impl Progression {
    /// How many more rounds, up to `most`, have keys that go on as the last two did.
    #[inline]
    pub(super) fn even_rounds(&self, registers: &[i64], mut most: i64) -> i64 {
        for moving in &self.moving {
            most = moving.even_rounds(registers[moving.register as usize], most);
        }
        most
    }
}

impl Moving {
    /// How many more rounds, up to `most`, leave the number packed as it was in the last two.
    #[inline]
    fn even_rounds(&self, now: i64, most: i64) -> i64 {
        let alike = match self.packing {
            Packing::Unpacked => SAFE,
            Packing::Scalar => scalar_range(now),
            Packing::Fixed => fixed_range(now),
        };
        let after = |rounds: i64| now.saturating_add(self.slope.saturating_mul(rounds));
        if !alike.contains(&now) || !alike.contains(&after(-1)) {
            return 0;
        }
        if alike.contains(&after(most)) {
            return most;
        }
        let last = if self.slope > 0 { alike.end - 1 } else { alike.start };
        most.min((last - now) / self.slope)
    }
}
