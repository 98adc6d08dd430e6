//! Interval arithmetic.
//!
//! Rounding to nearest never reverses an order, so the exact operations need no margin: applied
//! to the ends of their inputs they bound the very bits that the other evaluators give.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x8};

use crate::Level;
use crate::op::{Binary, Unary, choose};

/// A share of a value that covers the rounding of a curve or of a library function.
pub(crate) const MARGIN: f64 = 1e-12;

/// A range that holds a set of values. Both ends are finite, unless it is [`Interval::ANY`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// No value is lower.
    pub low: f64,
    /// No value is higher.
    pub high: f64,
}

impl Interval {
    /// Nothing is known. This alone also holds infinities and NaN.
    pub const ANY: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    /// The least interval that holds these values.
    #[inline(always)]
    pub fn around(values: &[f64]) -> Self {
        let first = Self { low: f64::MAX, high: f64::MIN };
        let ends = values.iter().fold(first, |all, &it| all.union(Self { low: it, high: it }));
        let is_finite = values.iter().all(|value| value.is_finite());
        if is_finite && !values.is_empty() { ends } else { Self::ANY }
    }

    /// The same for a whole row of values, with a level's vectors.
    pub fn around_many(level: Level, values: &[f64]) -> Self {
        match (level.vectors(), values.last_chunk()) {
            (Some(vectors), Some(last)) => {
                dispatch!(vectors, simd => Self::around_eights(simd, values.as_chunks().0, last))
            }
            _ => Self::around(values),
        }
    }

    #[inline(always)]
    fn around_eights<S: Simd>(simd: S, groups: &[[f64; 8]], last: &[f64; 8]) -> Self {
        let last = f64x8::from_slice(simd, last);
        // The sum stays 0 while all values are finite, and only then do the ends count.
        let (mut lows, mut highs, mut zeros) = (last, last, last * 0.0);
        for group in groups {
            let group = f64x8::from_slice(simd, group);
            (lows, highs, zeros) = (lows.min(group), highs.max(group), zeros + group * 0.0);
        }
        let ends = Self { low: lows.reduce_min(), high: highs.reduce_max() };
        if zeros.simd_eq(0.0).all_true() { ends } else { Self::ANY }
    }

    /// The same for two values.
    #[inline(always)]
    pub(crate) fn between(a: f64, b: f64) -> Self {
        let ends = Self { low: Binary::Min.apply(a, b), high: Binary::Max.apply(a, b) };
        ends.where_else((a.abs() < f64::INFINITY) & (b.abs() < f64::INFINITY), Self::ANY)
    }

    /// The only value that it holds, if there is just one. A zero may have either sign.
    #[inline(always)]
    pub(crate) fn value(self) -> Option<f64> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether the value may be one of the set.
    #[inline]
    pub fn contains(self, value: f64) -> bool {
        (self.low == f64::NEG_INFINITY) | ((self.low <= value) & (value <= self.high))
    }

    #[inline(always)]
    pub(crate) fn union(self, other: Self) -> Self {
        let (low, high) =
            (Binary::Min.apply(self.low, other.low), Binary::Max.apply(self.high, other.high));
        Self { low, high }
    }

    /// Wider by `extra` and by a margin for rounding.
    #[inline]
    pub(crate) fn widen(self, extra: f64) -> Self {
        let size = self.low.abs() + self.high.abs() + extra;
        let reach = extra + size * MARGIN + f64::MIN_POSITIVE;
        Self::between(self.low - reach, self.high + reach)
    }

    #[inline(always)]
    pub(crate) fn unary(self, op: Unary) -> Self {
        let ends = Self::between(op.apply(self.low), op.apply(self.high));
        let known = match op {
            Unary::Abs | Unary::Square => {
                ends.union(Self { low: 0.0, high: 0.0 }).where_else(self.contains(0.0), ends)
            }
            Unary::Negate | Unary::Sqrt => ends,
            Unary::Floor | Unary::Ceil | Unary::Saturate => ends,
            Unary::Ease if self.high <= 0.0 || self.low >= 1.0 => ends,
            Unary::Ease => {
                let Self { low, high } = ends.widen(0.0);
                Self { low: low.max(0.0), high: high.min(1.0) }
            }
            Unary::Ln if self.low <= 0.0 => Self::ANY,
            Unary::Exp | Unary::Ln => ends.widen(0.0),
            Unary::Sin | Unary::Cos => Self { low: -1.0, high: 1.0 },
        };
        Self::ANY.where_else(self.low == f64::NEG_INFINITY, known)
    }

    /// An infinite end of [`Self::ANY`] gives an infinite result, or NaN, and so `ANY` again.
    #[inline(always)]
    pub(crate) fn binary(self, op: Binary, other: Self) -> Self {
        let (a, b) = (self, other);
        match op {
            // These rise or fall with each operand, and need only two corners.
            Binary::Add | Binary::Min | Binary::Max => {
                Self::between(op.apply(a.low, b.low), op.apply(a.high, b.high))
            }
            Binary::Subtract | Binary::Less | Binary::LessOrEqual => {
                Self::between(op.apply(a.low, b.high), op.apply(a.high, b.low))
            }
            Binary::Multiply => a.at_corners(op, b),
            Binary::Divide => Self::ANY.where_else(b.contains(0.0), a.at_corners(op, b)),
            Binary::Remainder | Binary::Power | Binary::Equal => a.uneven(op, b),
        }
    }

    #[inline(always)]
    fn at_corners(self, op: Binary, other: Self) -> Self {
        let low = Self::between(op.apply(self.low, other.low), op.apply(self.low, other.high));
        low.union(Self::between(op.apply(self.high, other.low), op.apply(self.high, other.high)))
    }

    /// The operations whose ends need not lie at corners.
    fn uneven(self, op: Binary, other: Self) -> Self {
        let (a, b) = (self, other);
        match op {
            Binary::Equal if a.high < b.low || b.high < a.low => Self { low: 0.0, high: 0.0 },
            Binary::Equal if a.value().is_some() && a == b => Self { low: 1.0, high: 1.0 },
            Binary::Equal => Self { low: 0.0, high: 1.0 },
            Binary::Remainder if a.binary(Binary::Divide, b) != Self::ANY => {
                Self::around(&[0.0, b.low, b.high]).widen((a.low.abs() + a.high.abs()) * MARGIN)
            }
            Binary::Power if b != Self::ANY && (a.low > 0.0 || (a.low == 0.0 && b.low > 0.0)) => {
                a.at_corners(op, b).widen(0.0)
            }
            _ => Self::ANY,
        }
    }

    /// Itself where a condition holds, and else the other. It takes no branch.
    #[inline(always)]
    fn where_else(self, condition: bool, other: Self) -> Self {
        let low = choose(condition, self.low, other.low);
        Self { low, high: choose(condition, self.high, other.high) }
    }

    /// `self` is the condition.
    pub(crate) fn select(self, then: Self, otherwise: Self) -> Self {
        match (self.contains(1.0), self.contains(0.0)) {
            (true, false) => then,
            (false, true) => otherwise,
            _ => then.union(otherwise),
        }
    }
}
