//! As many lanes as a vector register holds.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;

use super::Lanes;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use super::x86;
use crate::gradients::Component;

/// Only on x86 do the `min` and `max` instructions treat NaN and zeros as [`Lanes`] asks.
const IS_X86: bool = cfg!(any(target_arch = "x86", target_arch = "x86_64"));

/// The vectors of the instruction set `S`.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S>(pub S);

/// Two vectors of `f64`, which together have the lanes of one vector of `f32`.
#[derive(Clone, Copy)]
pub(crate) struct Halves<S: Simd>(S::f64s, S::f64s);

macro_rules! on_both_halves {
    ($($operator:ident::$method:ident),*) => {$(
        impl<S: Simd> $operator for Halves<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }

        impl<S: Simd> $operator<f64> for Halves<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                Self(self.0.$method(other), self.1.$method(other))
            }
        }
    )*};
}

on_both_halves!(Add::add, Sub::sub, Mul::mul);

impl<S: Simd> Lanes for Vector<S> {
    const COUNT: usize = S::f32s::LEN;
    type Float = S::f32s;
    type Wide = Halves<S>;
    type Int = S::u32s;
    type Mask = S::mask32s;

    #[inline(always)]
    fn enter<T>(self, code: impl FnOnce() -> T) -> T {
        self.0.vectorize(
            #[inline(always)]
            || {
                // A vector in memory aligns the stack. Without that, a register that is set aside
                // there may straddle two cache lines or pages, and is then slow to fetch.
                std::hint::black_box(&mut self.float(0.0));
                code()
            },
        )
    }

    #[inline(always)]
    fn float(self, value: f32) -> Self::Float {
        S::f32s::splat(self.0, value)
    }

    #[inline(always)]
    fn int(self, value: u32) -> Self::Int {
        S::u32s::splat(self.0, value)
    }

    #[inline(always)]
    fn wide(self, value: f64) -> Self::Wide {
        Halves(S::f64s::splat(self.0, value), S::f64s::splat(self.0, value))
    }

    #[inline(always)]
    fn load(self, values: &[f32]) -> Self::Float {
        S::f32s::from_slice(self.0, &values[..Self::COUNT])
    }

    #[inline(always)]
    fn load_wide(self, values: &[f64]) -> Self::Wide {
        let (low, high) = values[..Self::COUNT].split_at(Self::COUNT / 2);
        Halves(S::f64s::from_slice(self.0, low), S::f64s::from_slice(self.0, high))
    }

    #[inline(always)]
    fn store(self, value: Self::Float, out: &mut [f32]) {
        value.store_slice(&mut out[..Self::COUNT]);
    }

    #[inline(always)]
    fn store_int(self, value: Self::Int, out: &mut [u32]) {
        value.store_slice(&mut out[..Self::COUNT]);
    }

    #[inline(always)]
    fn words(self, value: Self::Wide) -> [Self::Int; 2] {
        let (first, second): (S::u32s, S::u32s) = (value.0.bitcast(), value.1.bitcast());
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = self.0.level().as_avx2().filter(|_| Self::COUNT == 8) {
            let eight = |words: S::u32s| fearless_simd::u32x8::from_slice(avx2, words.as_slice());
            let [low, high] = x86::unzip_within_halves(avx2, eight(first), eight(second));
            return per_axis!(2, |word| S::u32s::from_slice(self.0, [low, high][word].as_slice()));
        }
        [first.unzip_low(second), first.unzip_high(second)]
    }

    #[inline(always)]
    fn ordered(self, value: Self::Float) -> Self::Float {
        S::f32s::from_bits(self.ordered_int(value.to_bits()))
    }

    #[inline(always)]
    fn ordered_int(self, value: Self::Int) -> Self::Int {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = self.0.level().as_avx2().filter(|_| Self::COUNT == 8) {
            let eight = fearless_simd::u32x8::from_slice(avx2, value.as_slice());
            return S::u32s::from_slice(self.0, x86::swap_middle_pairs(avx2, eight).as_slice());
        }
        value
    }

    #[inline(always)]
    fn ordered_wide(self, value: Self::Wide) -> Self::Wide {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let (Some(_), &[a, b, c, d], &[e, f, g, h]) =
            (self.0.level().as_avx2(), value.0.as_slice(), value.1.as_slice())
        {
            return self.load_wide(&[a, b, e, f, c, d, g, h]);
        }
        value
    }

    #[inline(always)]
    fn zero_unless_below(self, Halves(first, second): Self::Wide, limit: f64) -> Self::Wide {
        let zero = S::f64s::splat(self.0, 0.0);
        Halves(
            first.abs().simd_lt(limit).select(first, zero),
            second.abs().simd_lt(limit).select(second, zero),
        )
    }

    #[inline(always)]
    fn signed(self, value: Self::Int) -> Self::Float {
        value.cast_signed().to_float()
    }

    #[inline(always)]
    fn choice(self, hash: Self::Int) -> Self::Int {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if self.0.level().as_avx512().is_some() || self.0.level().as_sse4_2().is_none() {
            return hash >> 28;
        }
        // The entry lands in the top byte. An index with its top bit set gives 0 on every CPU.
        hash >> 4 | 0x0080_8080
    }

    #[inline(always)]
    fn look_up(self, table: &Component, index: Self::Int) -> Self::Float {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx512) = self.0.level().as_avx512() {
            let index = fearless_simd::u32x16::from_slice(avx512, index.as_slice());
            let entries = x86::permute(avx512, table.floats.simd_into(avx512), index);
            return self.load(entries.as_slice());
        } else if self.0.level().as_sse4_2().is_none() {
            // SSE2 cannot shuffle bytes.
            return S::f32s::from_fn(self.0, |lane| table.floats[index[lane] as usize % 16]);
        }
        let bytes = S::i8s::block_splat(table.bytes.simd_into(self.0));
        self.signed(bytes.swizzle_dyn_within_blocks(index.to_bytes()).bitcast())
    }

    #[inline(always)]
    fn less(self, a: Self::Float, b: Self::Float) -> Self::Mask {
        a.simd_lt(b)
    }

    #[inline(always)]
    fn any(self, mask: Self::Mask) -> bool {
        mask.any_true()
    }

    #[inline(always)]
    fn any_bits(self, value: Self::Int, bits: u32) -> bool {
        !(value & bits).simd_eq(0).all_true()
    }

    #[inline(always)]
    fn select(self, mask: Self::Mask, yes: Self::Float, no: Self::Float) -> Self::Float {
        mask.select(yes, no)
    }

    #[inline(always)]
    fn select_int(self, mask: Self::Mask, yes: Self::Int, no: Self::Int) -> Self::Int {
        mask.select(yes, no)
    }

    #[inline(always)]
    fn tagged(self, value: Self::Float, tag: u32) -> Self::Float {
        S::f32s::from_bits(value.to_bits() & !3 | tag)
    }

    #[inline(always)]
    fn abs(self, value: Self::Float) -> Self::Float {
        value.abs()
    }

    #[inline(always)]
    fn sqrt(self, value: Self::Float) -> Self::Float {
        value.sqrt()
    }

    #[inline(always)]
    fn min(self, a: Self::Float, b: Self::Float) -> Self::Float {
        if IS_X86 { a.min(b) } else { a.simd_lt(b).select(a, b) }
    }

    #[inline(always)]
    fn max(self, a: Self::Float, b: Self::Float) -> Self::Float {
        if IS_X86 { a.max(b) } else { a.simd_gt(b).select(a, b) }
    }

    #[inline(always)]
    fn min_wide(self, a: Self::Wide, b: Self::Wide) -> Self::Wide {
        Halves(a.0.simd_lt(b.0).select(a.0, b.0), a.1.simd_lt(b.1).select(a.1, b.1))
    }

    #[inline(always)]
    fn max_wide(self, a: Self::Wide, b: Self::Wide) -> Self::Wide {
        Halves(a.0.simd_gt(b.0).select(a.0, b.0), a.1.simd_gt(b.1).select(a.1, b.1))
    }
}
