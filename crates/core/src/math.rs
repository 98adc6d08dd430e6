//! Maths that gives the same bits everywhere.
//!
//! The standard library's `sin`, `exp` and `powf` call the platform's C library, and those
//! differ in the last place. Arithmetic, `sqrt`, `floor` and `round` are exact and need no help.

use std::hint::select_unpredictable;

pub use libm::{
    acos, asin, atan, atan2, cbrt, cos, cosf, exp, exp2, expf, hypot, log as ln, log2, log10,
    logf as lnf, pow, powf, sin, sinf, tan, tanh,
};

/// 1.5 × 2^52. Adding it rounds a number below 2^51 to the nearest whole one, which is left in the
/// low bits of the sum.
pub const ROUNDER: f64 = (3u64 << 51) as f64;

/// The same as `f64::floor`, which is a call into the C library on the baseline x86-64.
#[inline(always)]
pub fn floor(value: f64) -> f64 {
    if value.abs() < ROUNDER / 3.0 {
        let nearest = value + ROUNDER - ROUNDER;
        return (nearest - select_unpredictable(nearest > value, 1.0, 0.0)).copysign(value);
    }
    value.floor()
}

/// The point a share `t` of the way from `from` to `to`.
#[inline]
pub fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t
}

/// Rises from 0 at `low` to 1 at `high`, level at both ends.
#[inline]
pub fn smoothstep(low: f64, high: f64, value: f64) -> f64 {
    let t = ((value - low) / (high - low)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

#[cfg(test)]
mod tests {
    #[test]
    fn floor_has_the_bits_of_the_standard_one() {
        let huge = [51, 52, 53].map(|bits| (1u64 << bits) as f64);
        let sizes = [0.0, 5e-324, 0.3, 0.5, 1.0, 1.5, 2.5, 1e9 + 0.75, 1e300, f64::INFINITY];
        for size in sizes.into_iter().chain(huge) {
            for value in [size, size.next_down(), size.next_up(), -size, -size.next_down()] {
                assert_eq!(super::floor(value).to_bits(), value.floor().to_bits(), "{value}");
            }
        }
    }
}
