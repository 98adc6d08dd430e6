//! Interval arithmetic.
//!
//! Rounding to nearest never reverses an order, so the exact operations need no margin: applied
//! to the ends of their inputs they bound the very bits that the other evaluators give.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x8};

use crate::Level;
use crate::op::{Binary, Unary};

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
        if a.is_finite() & b.is_finite() { ends } else { Self::ANY }
    }

    /// The only value that it holds, if there is just one. A zero may have either sign.
    #[inline(always)]
    pub(crate) fn value(self) -> Option<f64> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether the value may be one of the set.
    #[inline]
    pub fn contains(self, value: f64) -> bool {
        self == Self::ANY || (self.low <= value && value <= self.high)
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

    #[inline]
    pub(crate) fn unary(self, op: Unary) -> Self {
        let ends = Self::between(op.apply(self.low), op.apply(self.high));
        match op {
            _ if self == Self::ANY => Self::ANY,
            Unary::Abs | Unary::Square if self.contains(0.0) => ends.union(Self::around(&[0.0])),
            Unary::Negate | Unary::Abs | Unary::Square | Unary::Sqrt => ends,
            Unary::Floor | Unary::Ceil | Unary::Saturate => ends,
            Unary::Ease if self.high <= 0.0 || self.low >= 1.0 => ends,
            Unary::Ease => {
                let Self { low, high } = ends.widen(0.0);
                Self { low: low.max(0.0), high: high.min(1.0) }
            }
            Unary::Ln if self.low <= 0.0 => Self::ANY,
            Unary::Exp | Unary::Ln => ends.widen(0.0),
            Unary::Sin | Unary::Cos => Self { low: -1.0, high: 1.0 },
        }
    }

    /// The commonest operations rise or fall with each operand, and need only two corners.
    #[inline(always)]
    pub(crate) fn binary(self, op: Binary, other: Self) -> Self {
        let (a, b) = (self, other);
        let is_known = a.low.is_finite() & b.low.is_finite();
        let ends = |op: Binary, to_low, to_high| {
            Self::between(op.apply(a.low, to_low), op.apply(a.high, to_high))
        };
        match op {
            Binary::Add => ends(Binary::Add, b.low, b.high),
            Binary::Subtract => ends(Binary::Subtract, b.high, b.low),
            Binary::Min if is_known => ends(Binary::Min, b.low, b.high),
            Binary::Max if is_known => ends(Binary::Max, b.low, b.high),
            Binary::Less if is_known => ends(Binary::Less, b.high, b.low),
            Binary::Multiply if b.low == b.high => ends(Binary::Multiply, b.low, b.low),
            Binary::Multiply if a.low == a.high => Self::between(a.low * b.low, a.low * b.high),
            Binary::Divide if b.low == b.high && b.low != 0.0 => ends(Binary::Divide, b.low, b.low),
            _ => a.by_corners(op, b),
        }
    }

    fn by_corners(self, op: Binary, other: Self) -> Self {
        let (a, b) = (self, other);
        let side = |a: f64| Self::between(op.apply(a, b.low), op.apply(a, b.high));
        let corners = || side(a.low).union(side(a.high));
        let unknown = a == Self::ANY || b == Self::ANY;
        let either = Self { low: 0.0, high: 1.0 };
        match op {
            Binary::Less | Binary::LessOrEqual | Binary::Equal if unknown => either,
            _ if unknown => Self::ANY,
            Binary::Divide | Binary::Remainder if b.contains(0.0) => Self::ANY,
            Binary::Remainder => {
                let size = a.low.abs() + a.high.abs();
                let quotient = a.by_corners(Binary::Divide, b);
                let within = Self::around(&[0.0, b.low, b.high]).widen(size * MARGIN);
                if quotient == Self::ANY { Self::ANY } else { within }
            }
            Binary::Power if a.low > 0.0 || (a.low == 0.0 && b.low > 0.0) => corners().widen(0.0),
            Binary::Power => Self::ANY,
            Binary::Equal if a.high < b.low || b.high < a.low => corners(),
            Binary::Equal if a.low != a.high || b.low != b.high => either,
            _ => corners(),
        }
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
