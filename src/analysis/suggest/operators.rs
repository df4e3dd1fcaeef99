//! The operators of formulas: what each computes, and how much it weighs.
//!
//! A formula's weight says how hard it is to read. The search goes from light to heavy.
//!
//! These are not the operators of the syntax tree. The search takes `min`, `gcd`, comparisons and `and` as operators
//! too, has no powers or shifts, and computes in 32 bits, where a failure is a value.

/// The result of a failure, such as a division by zero, or a number that is too large to matter.
pub(super) const UNDEFINED: i32 = i32::MIN;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unary {
    LowBit,
    HighBit,
    BitCount,
    BitLength,
    Abs,
    Negate,
    Isqrt,
    Not,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Binary {
    Add,
    Sub,
    Xor,
    Mod,
    Div,
    Min,
    Max,
    Mul,
    BitAnd,
    BitOr,
    Gcd,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    And,
    Or,
}

impl Unary {
    /// Those that give numbers. Of two formulas of one weight, that with the earlier operator is kept.
    pub const ARITHMETIC: [Self; 7] =
        [Self::LowBit, Self::HighBit, Self::BitCount, Self::BitLength, Self::Abs, Self::Negate, Self::Isqrt];

    pub fn name(self) -> &'static str {
        match self {
            Self::LowBit => "lowbit",
            Self::HighBit => "highbit",
            Self::BitCount => "bit_count",
            Self::BitLength => "bit_length",
            Self::Abs => "abs",
            Self::Negate => "-",
            Self::Isqrt => "isqrt",
            Self::Not => "not ",
        }
    }

    pub fn weight(self) -> u32 {
        match self {
            Self::Abs | Self::Not => 2,
            Self::LowBit | Self::HighBit | Self::BitCount | Self::BitLength => 3,
            Self::Negate => 4,
            Self::Isqrt => 5,
        }
    }

    pub fn of(self, n: i32) -> i32 {
        match self {
            _ if n == UNDEFINED => UNDEFINED,
            Self::LowBit => n & -n,
            Self::HighBit => n.abs().checked_ilog2().map_or(0, |place| 1 << place),
            Self::BitCount => n.abs().count_ones() as i32,
            Self::BitLength => (i32::BITS - n.abs().leading_zeros()) as i32,
            Self::Abs => n.abs(),
            Self::Negate => -n,
            Self::Isqrt => n.checked_isqrt().unwrap_or(UNDEFINED),
            Self::Not => i32::from(n == 0),
        }
    }
}

impl Binary {
    /// Those that give numbers, in the order in which they are preferred.
    pub const ARITHMETIC: [Self; 11] = [
        Self::Add,
        Self::Sub,
        Self::Xor,
        Self::Mod,
        Self::Div,
        Self::Min,
        Self::Max,
        Self::Mul,
        Self::BitAnd,
        Self::BitOr,
        Self::Gcd,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Xor => "^",
            Self::Mod => "%",
            Self::Div => "//",
            Self::Min => "min",
            Self::Max => "max",
            Self::Mul => "*",
            Self::BitAnd => "&",
            Self::BitOr => "|",
            Self::Gcd => "gcd",
            Self::Eq => "==",
            Self::Ne => "!=",
            Self::Lt => "<",
            Self::Le => "<=",
            Self::Gt => ">",
            Self::Ge => ">=",
            Self::And => "and",
            Self::Or => "or",
        }
    }

    /// The bit operators can mimic much, and are hard to read, so they weigh more.
    pub fn weight(self) -> u32 {
        match self {
            Self::Add | Self::Sub | Self::Eq | Self::And | Self::Or => 1,
            Self::Xor | Self::Mod | Self::Div | Self::Min | Self::Max | Self::Mul => 2,
            Self::Lt | Self::Le | Self::Gt | Self::Ge => 2,
            Self::Ne | Self::BitAnd => 3,
            Self::BitOr | Self::Gcd => 6,
        }
    }

    pub fn commutes(self) -> bool {
        !matches!(self, Self::Sub | Self::Mod | Self::Div | Self::Lt | Self::Le | Self::Gt | Self::Ge)
    }

    /// The operator that says the same with its sides exchanged.
    pub fn mirrored(self) -> Option<Self> {
        match self {
            Self::Lt => Some(Self::Gt),
            Self::Le => Some(Self::Ge),
            Self::Gt => Some(Self::Lt),
            Self::Ge => Some(Self::Le),
            _ => self.commutes().then_some(self),
        }
    }

    /// Nobody divides by a negative number in a pattern, so that is undefined too.
    #[inline]
    pub fn of(self, a: i32, b: i32) -> i32 {
        match self {
            _ if a == UNDEFINED || b == UNDEFINED => UNDEFINED,
            Self::Add => a.checked_add(b).unwrap_or(UNDEFINED),
            Self::Sub => a.checked_sub(b).unwrap_or(UNDEFINED),
            Self::Mul => a.checked_mul(b).unwrap_or(UNDEFINED),
            Self::Mod | Self::Div if b <= 0 => UNDEFINED,
            Self::Mod => a.rem_euclid(b),
            Self::Div => a.div_euclid(b),
            Self::Xor => a ^ b,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::BitAnd | Self::And => a & b,
            Self::BitOr | Self::Or => a | b,
            Self::Gcd => gcd(a.abs(), b.abs()),
            Self::Eq => i32::from(a == b),
            Self::Ne => i32::from(a != b),
            Self::Lt => i32::from(a < b),
            Self::Le => i32::from(a <= b),
            Self::Gt => i32::from(a > b),
            Self::Ge => i32::from(a >= b),
        }
    }
}

/// What `% modulus == 0` weighs. It is less than its parts do, as it is the commonest pattern of all.
pub(super) fn residue_weight(modulus: i32) -> u32 {
    3 + modulus.ilog2()
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
