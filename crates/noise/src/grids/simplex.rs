//! The simplex family on a grid near the origin.
//!
//! Its lattices lie askew, so every point has a place of its own to find. A vector of columns goes
//! down the rows with no coordinates to load and no distance to check. Triangles also keep their
//! slopes for as long as every lane stays in its cell.

use fearless_simd::dispatch;

use super::{Pass, Sharing, columns_from, points_in_cell};
use crate::Axis;
use crate::frame::Frame;
use crate::kernels::simplex::{Slopes, Triangles};
use crate::kernels::{Kernel, sample_all};
use crate::lanes::{Lanes, MOST_LANES, Vector};
use crate::lattice::{Extent, Octave, Place};
use crate::sum::Sum;

/// The rows whose places are found together, before any is sampled.
const STRIP: usize = 32;
/// With fewer rows than this in a cell, slopes change too often to be worth keeping.
const LEAST_SHARED: f64 = 12.0;

pub(crate) const fn sharing<K: Kernel<D>, const D: usize>() -> Sharing {
    Sharing {
        pays: suits,
        fill_columns: |sum, vectors, axes, columns, out| {
            dispatch!(vectors, simd => fill::<K, Anew, _, D>(Vector(simd), sum, axes, columns, out));
        },
    }
}

pub(crate) const fn triangles<K: Triangles>() -> Sharing {
    Sharing {
        pays: |sum, axes| suits(sum, axes) && points_in_cell(sum, &axes[1]) >= LEAST_SHARED,
        fill_columns: |sum, vectors, axes, columns, out| {
            dispatch!(vectors, simd => fill::<K, Keeping, _, 2>(Vector(simd), sum, axes, columns, out));
        },
    }
}

/// Whether a grid leaves few lanes idle, and lies near the origin.
fn suits(sum: &Sum, axes: &[Axis]) -> bool {
    let (width, size) = (axes[0].count, axes.iter().map(Axis::farthest).sum());
    (width.is_multiple_of(MOST_LANES) || width > 8 * MOST_LANES)
        && sum.octaves.iter().all(|octave| octave.is_near(size))
}

/// How the places down a strip get their values.
trait Sampler<K, const D: usize> {
    fn sample<L: Lanes>(
        lanes: L,
        octave: &Octave,
        places: &[[Place<L>; D]],
        values: &mut [L::Float],
    );
}

struct Anew;

impl<K: Kernel<D>, const D: usize> Sampler<K, D> for Anew {
    #[inline(always)]
    fn sample<L: Lanes>(
        lanes: L,
        octave: &Octave,
        places: &[[Place<L>; D]],
        values: &mut [L::Float],
    ) {
        sample_all::<K, L, D>(lanes, octave, places, values);
    }
}

struct Keeping;

impl<K: Triangles> Sampler<K, 2> for Keeping {
    #[inline(always)]
    fn sample<L: Lanes>(
        lanes: L,
        octave: &Octave,
        places: &[[Place<L>; 2]],
        values: &mut [L::Float],
    ) {
        let (mut known, mut slopes) = (places[0], Slopes::new::<K>(lanes, places[0]));
        for (value, &place @ [x, y]) in values.iter_mut().zip(places) {
            if lanes.any_bits((x.cell ^ known[0].cell) | (y.cell ^ known[1].cell), u32::MAX) {
                (known, slopes) = (place, Slopes::new::<K>(lanes, place));
            }
            *value = slopes.at(lanes, place) * octave.amplitude;
        }
    }
}

#[inline(always)]
fn fill<K: Kernel<D>, S: Sampler<K, D>, L: Lanes, const D: usize>(
    lanes: L,
    sum: &Sum,
    axes: &[Axis],
    columns: usize,
    out: &mut [f32],
) {
    let width = axes[0].count;
    let (mut indices, mut rows) = ([0; D], [[0.0; D]; STRIP]);
    let mut places = [[Place { cell: lanes.int(0), fraction: lanes.float(0.0) }; D]; STRIP];
    let mut values = [lanes.float(0.0); STRIP];
    for out in out.chunks_mut(STRIP * width) {
        let count = out.len() / width;
        for row in &mut rows[..count] {
            *row = per_axis!(D, |axis| axes[axis].coordinate(indices[axis]));
            for (index, axis) in indices.iter_mut().zip(axes).skip(1) {
                *index = if *index + 1 < axis.count { *index + 1 } else { 0 };
                if *index > 0 {
                    break;
                }
            }
        }
        for left in (0..columns).step_by(L::COUNT) {
            let x = lanes.ordered_wide(columns_from(lanes, &axes[0], left));
            for (index, &octave) in sum.octaves.iter().enumerate() {
                for (place, row) in places.iter_mut().zip(&rows[..count]) {
                    let point =
                        per_axis!(D, |axis| if axis == 0 { x } else { lanes.wide(row[axis]) });
                    let point = K::Frame::orient::<L>(point);
                    *place = octave.near_places(lanes, point, &mut Extent::new(lanes));
                }
                S::sample(lanes, &octave, &places[..count], &mut values);
                Pass::of(sum, index).add_down(lanes, &values[..count], &mut out[left..], width);
            }
        }
    }
}
