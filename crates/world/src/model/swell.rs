//! Smooth randomness, which gathers a feature into patches and wears the edges of shapes.

use mapwright_core::Stream;
use mapwright_core::math::{lerp, smoothstep};

use super::Wrap;

/// A value from 0 to 1 that changes over about `size` blocks. Its values are near evenly spread.
pub(crate) fn swell(stream: Stream, column: [i64; 2], size: u32) -> f64 {
    let [x, z] = column.map(|along| along.div_euclid(size.into()));
    let [east, south] =
        column.map(|along| smoothstep(0.0, size.into(), along.rem_euclid(size.into()) as f64));
    let row = |row: Stream| lerp(row.at(x).unit(), row.at(x + 1).unit(), east);
    // Blending heaps the values around 1/2, and this curve spreads them out again.
    smoothstep(0.0, 1.0, lerp(row(stream.at(z)), row(stream.at(z + 1)), south))
}

/// The same in a world that may repeat.
#[inline]
pub(crate) fn swell_around(wrap: Wrap, stream: Stream, column: [i64; 2], size: u32) -> f64 {
    wrap.faded(column.map(|it| it as f64), size.into(), |at| {
        swell(stream, at.map(|it| it as i64), size)
    })
}
