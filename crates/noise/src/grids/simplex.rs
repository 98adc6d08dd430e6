//! The simplex family on a grid near the origin.
//!
//! Its lattices lie askew, so every point has a place of its own to find. A vector of columns goes
//! down the rows with no coordinates to load and no distance to check. In 2D it also keeps what
//! slopes it can for as long as every lane stays in its cell.

use fearless_simd::dispatch;

use super::{Pass, Sharing, columns_from};
use crate::Axis;
use crate::frame::Frame;
use crate::kernels::{Kernel, sample_all, sample_runs};
use crate::lanes::{Lanes, MOST_LANES, Vector};
use crate::lattice::{Extent, Place};
use crate::sum::Sum;

/// The rows whose places are found together, before any is sampled.
const STRIP: usize = 32;
/// With fewer rows than this in a cell, slopes change too often to be worth keeping.
const LEAST_SHARED: f64 = 12.0;

pub(crate) const fn sharing<K: Kernel<D>, const D: usize>() -> Sharing {
    Sharing {
        pays: suits,
        fill_columns: |sum, vectors, axes, columns, out| {
            dispatch!(vectors, simd => fill::<K, _, D>(Vector(simd), sum, axes, columns, out));
        },
    }
}

/// Whether a grid leaves few lanes idle, and lies near the origin.
fn suits(sum: &Sum, axes: &[Axis]) -> bool {
    let (width, size) = (axes[0].count, axes.iter().map(Axis::farthest).sum());
    (width.is_multiple_of(MOST_LANES) || width > 8 * MOST_LANES)
        && sum.octaves.iter().all(|octave| octave.is_near(size))
}

#[inline(always)]
fn fill<K: Kernel<D>, L: Lanes, const D: usize>(
    lanes: L,
    sum: &Sum,
    axes: &[Axis],
    columns: usize,
    out: &mut [f32],
) {
    let (width, pace) = (axes[0].count, (axes[1].step as f64 * axes[1].scale).abs());
    let (mut indices, mut rows) = ([0; D], [[0.0; D]; STRIP]);
    let mut next = per_axis!(D, |axis| axes[axis].coordinate(0));
    let mut places = [[Place { cell: lanes.int(0), fraction: lanes.float(0.0) }; D]; STRIP];
    let mut values = [lanes.float(0.0); STRIP];
    for out in out.chunks_mut(STRIP * width) {
        let count = out.len() / width;
        for row in &mut rows[..count] {
            *row = next;
            for axis in 1..D {
                let index = &mut indices[axis];
                *index = if *index + 1 < axes[axis].count { *index + 1 } else { 0 };
                next[axis] = axes[axis].coordinate(*index);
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
                match D == 2 && octave.frequency() * pace * LEAST_SHARED <= 1.0 {
                    true => sample_runs::<K, L, D>(lanes, &octave, &places[..count], &mut values),
                    false => sample_all::<K, L, D>(lanes, &octave, &places[..count], &mut values),
                }
                Pass::of(sum, index).add_down(lanes, &values[..count], &mut out[left..], width);
            }
        }
    }
}
