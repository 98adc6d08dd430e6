//! Smooth randomness, which gathers a feature into patches and wears the edges of shapes.

use mapwright_core::Stream;
use mapwright_core::math::{lerp, smoothstep};

use super::{SIDE, Wrap};

/// A value from 0 to 1 that changes over about `size` blocks. Its values are near evenly spread.
pub(crate) fn swell(stream: Stream, column: [i64; 2], size: u32) -> f64 {
    let ((x, east), (z, south)) = (split(column[0], size), split(column[1], size));
    let (near, far) = (stream.at(z), stream.at(z + 1));
    let row = |row: Stream| [row.at(x).unit(), row.at(x + 1).unit()];
    blend([row(near), row(far)], east, south)
}

/// A coordinate's cell, and the share of the next corner in its value.
#[inline(always)]
fn split(along: i64, size: u32) -> (i64, f64) {
    (
        along.div_euclid(size.into()),
        smoothstep(0.0, size.into(), along.rem_euclid(size.into()) as f64),
    )
}

#[inline(always)]
fn blend([near, far]: [[f64; 2]; 2], east: f64, south: f64) -> f64 {
    // Blending heaps the values around 1/2, and this curve spreads them out again.
    smoothstep(0.0, 1.0, lerp(lerp(near[0], near[1], east), lerp(far[0], far[1], east), south))
}

/// A swell in one chunk, whose columns share its corners.
pub(crate) struct ChunkSwell {
    corners: Vec<f64>,
    across: usize,
    /// Along x and z, each column's corner and its share of the next.
    places: [[(usize, f64); SIDE]; 2],
}

impl ChunkSwell {
    /// `None` where no value in the chunk with this first column is below `limit`.
    pub fn if_below(stream: Stream, first: [i64; 2], size: u32, limit: f64) -> Option<Self> {
        /// Far more than any blend's rounding.
        const MARGIN: f64 = 1e-9;
        let cell = |along: i64| along.div_euclid(size.into());
        let cells = |axis: usize| cell(first[axis])..cell(first[axis] + SIDE as i64 - 1) + 2;
        let mut corners = Vec::with_capacity(cells(0).count() * cells(1).count());
        for row in cells(1).map(|z| stream.at(z)) {
            corners.extend(cells(0).map(|x| row.at(x).unit()));
        }
        if smoothstep(0.0, 1.0, corners.iter().copied().fold(1.0, f64::min)) > limit + MARGIN {
            return None;
        }
        let mut places = [[(0, 0.0); SIDE]; 2];
        for (axis, places) in places.iter_mut().enumerate() {
            let start = cells(axis).start;
            for (along, place) in (first[axis]..).zip(places) {
                let (cell, share) = split(along, size);
                *place = ((cell - start) as usize, share);
            }
        }
        Some(Self { corners, across: cells(0).count(), places })
    }

    /// The value that [`swell`] gives in one of its columns.
    #[inline]
    pub fn at(&self, column: usize) -> f64 {
        let ((x, east), (z, south)) =
            (self.places[0][column % SIDE], self.places[1][column / SIDE]);
        let row =
            |z: usize| [self.corners[z * self.across + x], self.corners[z * self.across + x + 1]];
        blend([row(z), row(z + 1)], east, south)
    }
}

/// The same in a world that may repeat.
#[inline]
pub(crate) fn swell_around(wrap: Wrap, stream: Stream, column: [i64; 2], size: u32) -> f64 {
    wrap.faded(column.map(|it| it as f64), size.into(), |at| {
        swell(stream, at.map(|it| it as i64), size)
    })
}
