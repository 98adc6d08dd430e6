//! The arithmetic of fields, one number at a time. Released maps depend on every line.
//!
//! A condition is 1 or 0. An operation without an answer, such as a division by zero, gives 0;
//! only overflow makes an infinity, and only infinities make NaN.

use std::cmp::Ordering;

use mapwright_core::math;

/// A number that can be a key. Two are equal when their bits are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Real(pub f64);

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unary {
    Negate,
    Abs,
    Square,
    Sqrt,
    Floor,
    Ceil,
    Exp,
    Ln,
    Sin,
    Cos,
    /// Holds a share between 0 and 1.
    Saturate,
    /// The same, and then the curve of `smoothstep`.
    Ease,
}

impl Unary {
    #[inline(always)]
    pub fn apply(self, a: f64) -> f64 {
        match self {
            Self::Negate => -a,
            Self::Abs => a.abs(),
            Self::Square => a * a,
            Self::Sqrt => choose(a < 0.0, 0.0, a).sqrt(),
            Self::Floor => a.floor(),
            Self::Ceil => a.ceil(),
            Self::Exp => math::exp(a),
            Self::Ln => choose(a <= 0.0, 0.0, math::ln(a)),
            Self::Sin => math::sin(a),
            Self::Cos => math::cos(a),
            Self::Saturate => saturate(a),
            Self::Ease => {
                let share = saturate(a);
                Binary::Min.apply(share * share * (share * -2.0 + 3.0), 1.0)
            }
        }
    }
}

#[inline(always)]
fn saturate(share: f64) -> f64 {
    Binary::Min.apply(Binary::Max.apply(share, 0.0), 1.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Less,
    LessOrEqual,
    Equal,
}

impl Binary {
    #[inline(always)]
    pub fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => choose(b == 0.0, 0.0, a / b),
            Self::Remainder => choose(b == 0.0, 0.0, a - b * (a / b).floor()),
            Self::Power if (a == 0.0 && b < 0.0) || (a < 0.0 && b != b.floor()) => 0.0,
            Self::Power => math::pow(a, b),
            // `f64::min` may return either zero for 0 and -0, and CPUs disagree.
            Self::Min => choose(b < a, b, a),
            Self::Max => choose(b > a, b, a),
            Self::Less => choose(a < b, 1.0, 0.0),
            Self::LessOrEqual => choose(a <= b, 1.0, 0.0),
            Self::Equal => choose(a == b, 1.0, 0.0),
        }
    }
}

/// Both sides are worked out first, so that a loop of these becomes vector code.
#[inline(always)]
pub(crate) fn choose(condition: bool, then: f64, otherwise: f64) -> f64 {
    if condition { then } else { otherwise }
}

/// Exactly `from` at a share of 0, so a point on a lattice needs no neighbor.
#[inline(always)]
pub(crate) fn blend(from: f64, to: f64, share: f64) -> f64 {
    choose(share == 0.0, from, from + (to - from) * share)
}

/// The lattice coordinate at or below a position, and the share of a cell beyond it.
#[inline]
pub(crate) fn split(position: f64, cell: u32) -> (f64, f64) {
    let cell = f64::from(cell);
    let corner = math::floor(position / cell) * cell;
    (corner, (position - corner) / cell)
}
