//! Maths that gives the same bits everywhere.
//!
//! The standard library's `sin`, `exp` and `powf` call the platform's C library, and those
//! differ in the last place. Arithmetic, `sqrt`, `floor` and `round` are exact and need no help.

pub use libm::{
    acos, asin, atan, atan2, cbrt, cos, cosf, exp, exp2, expf, hypot, log as ln, log2, log10,
    logf as lnf, pow, powf, sin, sinf, tan, tanh,
};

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
