//! Grids, whose points share the cells of a lattice.
//!
//! Lanes run along x. Cells and fractions come from each point's own coordinate, never from
//! stepping, so the bits are those of scattered points under any tiling.

pub(crate) mod batches;
pub(crate) mod cellular;
pub(crate) mod perlin;
pub(crate) mod simplex;

use crate::lanes::{Lanes, MOST_LANES};
use crate::lattice::Octave;
use crate::sum::{NOTHING, Sum, add, finish};
use crate::{Axis, Fractal};

/// A way to fill grids that shares work among the points in a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sharing {
    /// Whether that saves more than it costs, for a sum on these axes.
    pub pays: fn(&Sum, &[Axis]) -> bool,
    /// Fills so many first columns of a grid, or a few more: whole vectors of them.
    pub fill_columns: fn(&Sum, fearless_simd::Level, &[Axis], usize, &mut [f32]),
}

impl Sharing {
    /// Fills a grid that is not empty.
    pub fn fill(self, sum: &Sum, vectors: fearless_simd::Level, axes: &[Axis], out: &mut [f32]) {
        let width = axes[0].count;
        let left = width - width % MOST_LANES;
        if left > 0 {
            (self.fill_columns)(sum, vectors, axes, left, out);
        }
        if left == width {
            return;
        }
        // The last columns may be fewer than a vector, so they go by way of a wider strip.
        let mut strip_axes = axes.to_vec();
        strip_axes[0] = Axis { count: MOST_LANES, ..axes[0].skip(left) };
        let mut strip = vec![0.0; out.len() / width * MOST_LANES];
        (self.fill_columns)(sum, vectors, &strip_axes, width - left, &mut strip);
        for (row, values) in strip.as_chunks::<MOST_LANES>().0.iter().enumerate() {
            match out[row * width..].first_chunk_mut() {
                // A fixed length is copied much faster, and the next row writes over the excess.
                Some(room) if left == 0 => *room = *values,
                _ => out[row * width..][left..width].copy_from_slice(&values[..width - left]),
            }
        }
    }
}

/// About how many points of an axis lie in one cell of the finest octave.
fn points_in_cell(sum: &Sum, axis: &Axis) -> f64 {
    let finest = sum.octaves.last().map_or(0.0, Octave::frequency);
    let cells_a_step = (axis.step as f64 * axis.scale * finest).abs();
    (1.0 / cells_a_step).min(axis.count as f64).max(1.0)
}

/// The x of a vector of columns.
#[inline(always)]
fn columns_from<L: Lanes>(lanes: L, axis: &Axis, left: usize) -> L::Wide {
    let mut x = [0.0; MOST_LANES];
    axis.write(left, &mut x[..L::COUNT]);
    lanes.load_wide(&x)
}

/// What one octave does to the sums in `out`.
#[derive(Clone, Copy, PartialEq)]
struct Pass {
    fractal: Fractal,
    is_first: bool,
    is_last: bool,
}

impl Pass {
    const ONLY: Self = Self { fractal: Fractal::Plain, is_first: true, is_last: true };
    const FIRST: Self = Self { is_last: false, ..Self::ONLY };
    const MIDDLE: Self = Self { is_first: false, ..Self::FIRST };

    #[inline(always)]
    fn of(sum: &Sum, octave: usize) -> Self {
        let is_last = octave + 1 == sum.octaves.len();
        Self { fractal: sum.fractal, is_first: octave == 0, is_last }
    }

    /// Adds the octave's value to the first vector of `out`.
    #[inline(always)]
    fn add<L: Lanes>(self, lanes: L, value: L::Float, out: &mut [f32]) {
        let before = if self.is_first { lanes.float(NOTHING) } else { lanes.load(out) };
        let sum = add(lanes, self.fractal, before, value);
        lanes.store(if self.is_last { finish(lanes, self.fractal, sum) } else { sum }, out);
    }

    /// The same down a strip of rows of `width`. Each common pass has a loop without branches.
    #[inline(never)]
    fn add_down<L: Lanes>(self, lanes: L, values: &[L::Float], out: &mut [f32], width: usize) {
        #[inline(always)]
        fn each<L: Lanes>(
            pass: Pass,
            lanes: L,
            values: &[L::Float],
            out: &mut [f32],
            width: usize,
        ) {
            let (mut start, last) =
                (0, out.len().checked_sub(L::COUNT).expect("room for a vector"));
            for &value in values {
                // Comparing with this spares the loop a second bounds check.
                assert!(start <= last);
                pass.add(lanes, value, &mut out[start..start + L::COUNT]);
                start += width;
            }
        }
        lanes.enter(
            #[inline(always)]
            || match self {
                Self::ONLY => each(Self::ONLY, lanes, values, out, width),
                Self::MIDDLE => each(Self::MIDDLE, lanes, values, out, width),
                other => each(other, lanes, values, out, width),
            },
        );
    }
}
