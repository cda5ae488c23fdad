//! The kinds of number that layouts are counted in.

use std::fmt::Debug;

/// A count of layouts. It is zero only if there are none: nothing is ever rounded to zero.
pub(crate) trait Weight: Copy + Debug + Default + PartialOrd {
    /// Whether layouts are told apart by how many mines they use.
    const BY_MINES: bool = true;

    fn of(value: f64) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// The quotient, as near as a float comes.
    fn ratio(self, other: Self) -> f64;

    #[inline]
    fn is_zero(self) -> bool {
        self == Self::default()
    }

    fn sum(terms: impl Iterator<Item = Self>) -> Self {
        terms.fold(Self::default(), Self::plus)
    }
}

/// The chance of a mine, from the weights for and against. It is 0 or 1 only if one is zero.
#[inline]
pub(crate) fn chance<T: Weight>(mined: T, clear: T) -> f64 {
    match (mined.is_zero(), clear.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mined.ratio(mined.plus(clear)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

/// Records only whether a layout exists, which is all that deduction needs.
impl Weight for bool {
    const BY_MINES: bool = false;

    fn of(value: f64) -> Self {
        value != 0.0
    }

    fn plus(self, other: Self) -> Self {
        self | other
    }

    fn times(self, other: Self) -> Self {
        self & other
    }

    fn ratio(self, _: Self) -> f64 {
        0.5
    }
}

/// The most unknown cells whose layouts an `f64` can count: there are at most 2 to that power.
pub(crate) const FLOAT_CELLS: usize = 1000;

impl Weight for f64 {
    fn of(value: f64) -> Self {
        value
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn ratio(self, other: Self) -> f64 {
        self / other
    }
}

/// A float that neither overflows nor underflows: `digits` × [`BASE`] to the power of `scale`,
/// with `digits` from 1 up to `BASE`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct BigFloat {
    scale: i32,
    digits: f64,
}

/// 2 to the power of 256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl BigFloat {
    #[inline]
    fn carried(scale: i32, digits: f64) -> Self {
        if digits < BASE {
            Self { scale, digits }
        } else {
            Self { scale: scale + 1, digits: digits / BASE }
        }
    }
}

impl Default for BigFloat {
    fn default() -> Self {
        Self { scale: i32::MIN / 2, digits: 0.0 }
    }
}

impl Weight for BigFloat {
    #[inline]
    fn of(mut digits: f64) -> Self {
        if digits == 0.0 {
            return Self::default();
        }
        let mut scale = 0;
        while digits < 1.0 {
            (scale, digits) = (scale - 1, digits * BASE);
        }
        while digits >= BASE {
            (scale, digits) = (scale + 1, digits / BASE);
        }
        Self { scale, digits }
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::carried(large.scale, large.digits + small.digits),
            1 => Self::carried(large.scale, large.digits + small.digits / BASE),
            _ => large,
        }
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        match self.digits * other.digits {
            0.0 => Self::default(),
            digits => Self::carried(self.scale + other.scale, digits),
        }
    }

    fn ratio(self, other: Self) -> f64 {
        let shift = (self.scale - other.scale).clamp(-6, 6);
        let factor = if shift < 0 { 1.0 / BASE } else { BASE };
        (0..shift.abs()).fold(self.digits / other.digits, |quotient, _| quotient * factor)
    }
}
