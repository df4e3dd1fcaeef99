//! A number, some ups and a nimber, added together. Most values are such, and they need no tree.

use std::cmp::Ordering;

use super::class::{OutcomeClass, Side};
use super::dyadic::Dyadic;

/// The order of this type only sorts options for print. That of games is [`Simple::is_at_most`].
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Simple {
    pub number: Dyadic,
    /// Downs, where it is negative.
    pub ups: i32,
    pub star: u32,
}

impl Simple {
    pub fn number(number: Dyadic) -> Self {
        Self { number, ups: 0, star: 0 }
    }

    pub fn nimber(star: u32) -> Self {
        Self { star, ..Self::default() }
    }

    pub fn is_number(&self) -> bool {
        self.ups == 0 && self.star == 0
    }

    /// The same number with another small part.
    pub fn with(&self, ups: i32, star: u32) -> Self {
        Self { number: self.number.clone(), ups, star }
    }

    pub fn negative(&self) -> Self {
        Self { number: -&self.number, ups: -self.ups, star: self.star }
    }

    /// `None` if there are too many ups to count.
    pub fn plus(&self, other: &Simple) -> Option<Self> {
        let ups = self.ups.checked_add(other.ups).filter(|&ups| ups > i32::MIN)?;
        Some(Self { number: &self.number + &other.number, ups, star: self.star ^ other.star })
    }

    /// Two ups outweigh any nimber, and one outweighs all but star.
    pub fn is_at_most(&self, other: &Simple) -> bool {
        let star = self.star ^ other.star;
        match (self.number.cmp(&other.number), i64::from(other.ups) - i64::from(self.ups)) {
            (Ordering::Less, _) | (Ordering::Equal, 2..) => true,
            (Ordering::Equal, 1) => star != 1,
            (Ordering::Equal, 0) => star == 0,
            _ => false,
        }
    }

    pub fn class(&self) -> OutcomeClass {
        let zero = Simple::default();
        OutcomeClass::by_starts(|side| match side {
            Side::Left => !self.is_at_most(&zero),
            Side::Right => !zero.is_at_most(self),
        })
    }

    /// How many options a side has at most. They are not made, as a nimber may have very many.
    pub fn breadth(&self) -> usize {
        if self.ups == 0 { self.star as usize + 1 } else { 2 }
    }

    /// The options of its canonical form.
    pub fn options(&self, side: Side) -> Vec<Simple> {
        if side == Side::Right {
            return self.negative().options(Side::Left).iter().map(Simple::negative).collect();
        }
        match (self.ups, self.star) {
            (0, 0) if self.number.is_integer() && self.number.sign().is_le() => Vec::new(),
            (0, 0) => vec![Simple::number(&self.number - &self.number.step())],
            (0, star) => (0..star).map(|less| self.with(0, less)).collect(),
            (1, 1) => vec![self.with(0, 0), self.with(0, 1)],
            (1.., _) | (-1, 1) => vec![self.with(0, 0)],
            (ups, star) => vec![self.with(ups + 1, star ^ 1)],
        }
    }

    /// The value whose canonical form has these options, if that is a number with ups or downs.
    pub fn with_ups(left: &[&Simple], right: &[&Simple]) -> Option<Simple> {
        let guess = match (left, right) {
            ([base], [_, _]) => base.with(-1, 1),
            ([_, _], [base]) => base.with(1, 1),
            ([base], [rest]) if base.is_number() && rest.ups >= 0 => {
                base.with(rest.ups.checked_add(1)?, rest.star ^ 1)
            }
            ([rest], [base]) => base
                .with(rest.ups.checked_sub(1).filter(|&ups| (-i32::MAX..0).contains(&ups))?, rest.star ^ 1),
            _ => return None,
        };
        let has = |side: Side, given: &[&Simple]| {
            let own = guess.options(side);
            own.len() == given.len() && own.iter().all(|option| given.contains(&option))
        };
        (has(Side::Left, left) && has(Side::Right, right)).then_some(guess)
    }
}
