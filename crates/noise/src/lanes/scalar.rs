//! One lane: the reference that defines each operation.

use std::hint::select_unpredictable;
use std::num::Wrapping;

use super::Lanes;
use crate::gradients::Component;

/// One point at a time.
#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Lanes for Scalar {
    const COUNT: usize = 1;
    type Float = f32;
    type Wide = f64;
    type Int = Wrapping<u32>;
    type Mask = bool;

    #[inline(always)]
    fn enter<T>(self, code: impl FnOnce() -> T) -> T {
        code()
    }

    #[inline(always)]
    fn float(self, value: f32) -> f32 {
        value
    }

    #[inline(always)]
    fn int(self, value: u32) -> Wrapping<u32> {
        Wrapping(value)
    }

    #[inline(always)]
    fn wide(self, value: f64) -> f64 {
        value
    }

    #[inline(always)]
    fn load(self, values: &[f32]) -> f32 {
        values[0]
    }

    #[inline(always)]
    fn load_wide(self, values: &[f64]) -> f64 {
        values[0]
    }

    #[inline(always)]
    fn store(self, value: f32, out: &mut [f32]) {
        out[0] = value;
    }

    #[inline(always)]
    fn store_int(self, value: Wrapping<u32>, out: &mut [u32]) {
        out[0] = value.0;
    }

    #[inline(always)]
    fn words(self, value: f64) -> [Wrapping<u32>; 2] {
        [Wrapping(value.to_bits() as u32), Wrapping((value.to_bits() >> 32) as u32)]
    }

    #[inline(always)]
    fn ordered(self, value: f32) -> f32 {
        value
    }

    #[inline(always)]
    fn ordered_int(self, value: Wrapping<u32>) -> Wrapping<u32> {
        value
    }

    #[inline(always)]
    fn ordered_wide(self, value: f64) -> f64 {
        value
    }

    #[inline(always)]
    fn zero_unless_below(self, value: f64, limit: f64) -> f64 {
        if value.abs() < limit { value } else { 0.0 }
    }

    #[inline(always)]
    fn signed(self, value: Wrapping<u32>) -> f32 {
        value.0 as i32 as f32
    }

    #[inline(always)]
    fn choice(self, hash: Wrapping<u32>) -> Wrapping<u32> {
        hash >> 28
    }

    #[inline(always)]
    fn look_up(self, table: &Component, choice: Wrapping<u32>) -> f32 {
        table.floats[choice.0 as usize % table.floats.len()]
    }

    #[inline(always)]
    fn less(self, a: f32, b: f32) -> bool {
        a < b
    }

    #[inline(always)]
    fn any(self, mask: bool) -> bool {
        mask
    }

    #[inline(always)]
    fn any_bits(self, value: Wrapping<u32>, bits: u32) -> bool {
        value.0 & bits != 0
    }

    #[inline(always)]
    fn select(self, mask: bool, yes: f32, no: f32) -> f32 {
        select_unpredictable(mask, yes, no)
    }

    #[inline(always)]
    fn select_int(self, mask: bool, yes: Wrapping<u32>, no: Wrapping<u32>) -> Wrapping<u32> {
        select_unpredictable(mask, yes, no)
    }

    #[inline(always)]
    fn tagged(self, value: f32, tag: u32) -> f32 {
        f32::from_bits(value.to_bits() & !3 | tag)
    }

    #[inline(always)]
    fn abs(self, value: f32) -> f32 {
        value.abs()
    }

    #[inline(always)]
    fn sqrt(self, value: f32) -> f32 {
        value.sqrt()
    }

    #[inline(always)]
    fn min_wide(self, a: f64, b: f64) -> f64 {
        if a < b { a } else { b }
    }

    #[inline(always)]
    fn max_wide(self, a: f64, b: f64) -> f64 {
        if a > b { a } else { b }
    }

    #[inline(always)]
    fn min(self, a: f32, b: f32) -> f32 {
        if a < b { a } else { b }
    }

    #[inline(always)]
    fn max(self, a: f32, b: f32) -> f32 {
        if a > b { a } else { b }
    }
}
