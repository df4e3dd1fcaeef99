//! Finds the period of a sequence, where the sequence shows it well enough.

/// The fewest times that a period must show, and the fewest values that it must show in.
const REPEATS: usize = 3;
const FEWEST_VALUES: usize = 6;
/// At least one value in this many must lie in the part that repeats.
const SHARE: usize = 3;

/// A run of one value must be this many times as long as all before it. Where losses thin out, as at 2, 5, 11 and 23,
/// any table ends in a long run of wins.
const RUN: usize = 10;

/// A repetition that was observed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// In cells.
    pub length: usize,
    /// The index from which the sequence repeats.
    pub start: usize,
    /// Whether a theorem shows that it goes on for ever.
    pub is_proved: bool,
}

/// The period that holds furthest back from the end. O(n).
///
/// A short run at the end of a long sequence does not pass for one.
pub(crate) fn period<T: PartialEq>(values: &[T]) -> Option<Period> {
    // The failure function of Knuth, Morris and Pratt, read from the end, gives each suffix's least period.
    let at = |i: usize| &values[values.len() - 1 - i];
    let (mut border, mut best) = (vec![0; values.len()], None);
    for i in 1..values.len() {
        let mut k = border[i - 1];
        while k > 0 && at(i) != at(k) {
            k = border[k - 1];
        }
        border[i] = k + usize::from(at(i) == at(k));
        let (shown, length) = (i + 1, i + 1 - border[i]);
        let is_chance = length == 1 && shown < RUN * (values.len() - shown);
        if !is_chance && shown >= REPEATS * length && SHARE * shown >= values.len() && shown >= FEWEST_VALUES
        {
            best = Some(Period { length, start: values.len() - shown, is_proved: false });
        }
    }
    best
}
