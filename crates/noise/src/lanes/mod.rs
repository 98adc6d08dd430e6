//! The operations that kernels are written in. Each is exactly defined for all inputs.

mod scalar;
mod vector;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

pub(crate) use scalar::Scalar;
pub(crate) use vector::Vector;

use crate::gradients::Component;

/// The most lanes that any level has.
pub(crate) const MOST_LANES: usize = 16;

/// Numbers that add, subtract and multiply with their like, and with a `T` in every lane.
pub(crate) trait Arithmetic<T = Self>:
    Copy + Add<T, Output = Self> + Sub<T, Output = Self> + Mul<T, Output = Self>
{
}

impl<N, T> Arithmetic<T> for N where
    N: Copy + Add<T, Output = N> + Sub<T, Output = N> + Mul<T, Output = N>
{
}

/// A number of points that are worked on side by side.
pub(crate) trait Lanes: Copy {
    /// How many.
    const COUNT: usize;
    /// An `f32` for each.
    type Float: Arithmetic + Arithmetic<f32>;
    /// An `f64` for each.
    type Wide: Arithmetic + Arithmetic<f64>;
    /// A wrapping `u32` for each.
    type Int: Arithmetic + BitOr<Output = Self::Int> + BitXor<Output = Self::Int>;
    /// A `bool` for each.
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + Not<Output = Self::Mask>;

    /// Runs code that was not inlined with this level's instructions.
    fn enter<T>(self, code: impl FnOnce() -> T) -> T;

    fn float(self, value: f32) -> Self::Float;
    fn int(self, value: u32) -> Self::Int;
    fn wide(self, value: f64) -> Self::Wide;

    /// Loads and stores use the first [`Lanes::COUNT`] items of their slice.
    fn load(self, values: &[f32]) -> Self::Float;
    fn load_wide(self, values: &[f64]) -> Self::Wide;
    fn store(self, value: Self::Float, out: &mut [f32]);
    fn store_int(self, value: Self::Int, out: &mut [u32]);

    /// The low and the high 32 bits, with the lanes in whatever order costs least.
    fn words(self, value: Self::Wide) -> [Self::Int; 2];
    /// Puts lanes that came from [`Lanes::words`] back in their order.
    fn ordered(self, value: Self::Float) -> Self::Float;
    fn ordered_int(self, value: Self::Int) -> Self::Int;
    /// Does that beforehand, so that [`Lanes::words`] gives the lanes in their order.
    fn ordered_wide(self, value: Self::Wide) -> Self::Wide;
    /// The value if its size is below `limit`, and otherwise 0, also for NaN.
    fn zero_unless_below(self, value: Self::Wide, limit: f64) -> Self::Wide;
    /// The bits read as an `i32`, then rounded to the nearest `f32`.
    fn signed(self, value: Self::Int) -> Self::Float;
    /// The top four bits of a hash, in the form that [`Lanes::look_up`] takes.
    fn choice(self, hash: Self::Int) -> Self::Int;
    fn look_up(self, table: &Component, choice: Self::Int) -> Self::Float;

    fn less(self, a: Self::Float, b: Self::Float) -> Self::Mask;
    fn any(self, mask: Self::Mask) -> bool;
    /// Whether any lane has one of these bits.
    fn any_bits(self, value: Self::Int, bits: u32) -> bool;
    fn select(self, mask: Self::Mask, yes: Self::Float, no: Self::Float) -> Self::Float;
    fn select_int(self, mask: Self::Mask, yes: Self::Int, no: Self::Int) -> Self::Int;

    /// The value with `tag` as its two lowest bits.
    fn tagged(self, value: Self::Float, tag: u32) -> Self::Float;
    fn abs(self, value: Self::Float) -> Self::Float;
    fn sqrt(self, value: Self::Float) -> Self::Float;
    /// `a` if `a < b`, and otherwise `b`, also for NaN and for zeros of either sign.
    fn min(self, a: Self::Float, b: Self::Float) -> Self::Float;
    /// `a` if `a > b`, and otherwise `b`, also for NaN and for zeros of either sign.
    fn max(self, a: Self::Float, b: Self::Float) -> Self::Float;
    /// The same for `f64`.
    fn min_wide(self, a: Self::Wide, b: Self::Wide) -> Self::Wide;
    fn max_wide(self, a: Self::Wide, b: Self::Wide) -> Self::Wide;
}

/// The sum from first to last.
#[inline(always)]
pub(crate) fn total<N: Arithmetic, const D: usize>(terms: [N; D]) -> N {
    let mut sum = terms[0];
    for &term in &terms[1..] {
        sum = sum + term;
    }
    sum
}

/// The dot product.
#[inline(always)]
pub(crate) fn dot<N: Arithmetic, const D: usize>(a: [N; D], b: [N; D]) -> N {
    total(per_axis!(D, |axis| a[axis] * b[axis]))
}
