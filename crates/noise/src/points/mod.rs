//! Scattered points, in batches.
//!
//! An octave takes passes over a batch: to find the places, to sample them, and to add the values
//! up. Each loop then fits in the registers, and is short enough to overlap its turns.

mod batch;

use fearless_simd::dispatch;

use batch::{BATCH, Batch};

use crate::kernels::Kernel;
use crate::lanes::{Lanes, MOST_LANES, Vector};
use crate::lattice::Place;
use crate::sum::{NOTHING, Sum, add, finish};
use crate::{Fractal, Level};

/// Up to this many vectors get smaller buffers: clearing the full ones would outlast the work.
const SMALL_BATCH: usize = 4;

/// The values at many points.
pub(crate) fn fill<K: Kernel<D>, const D: usize>(
    sum: &Sum,
    level: Level,
    coordinates: &[&[f64]],
    out: &mut [f32],
) {
    let coordinates = per_axis!(D, |axis| coordinates[axis]);
    match level.vectors() {
        None => {
            for (index, value) in out.iter_mut().enumerate() {
                *value = sum.at::<K, D>(&coordinates.map(|axis| axis[index]));
            }
        }
        Some(_) if out.len() < MOST_LANES => {
            let (mut padded, mut values) = ([[0.0; MOST_LANES]; D], [0.0; MOST_LANES]);
            for (padded, given) in padded.iter_mut().zip(coordinates) {
                padded[..given.len()].copy_from_slice(given);
            }
            fill::<K, D>(sum, level, &padded.each_ref().map(|axis| &axis[..]), &mut values);
            out.copy_from_slice(&values[..out.len()]);
        }
        Some(vectors) => {
            dispatch!(vectors, simd => fill_batches::<K, _, D>(Vector(simd), sum, coordinates, out));
        }
    }
}

/// Fills at least one vector's worth.
#[inline(always)]
fn fill_batches<K: Kernel<D>, L: Lanes, const D: usize>(
    lanes: L,
    sum: &Sum,
    coordinates: [&[f64]; D],
    out: &mut [f32],
) {
    let place = [Place { cell: lanes.int(0), fraction: lanes.float(0.0) }; D];
    let nothing = lanes.float(NOTHING);
    let (places, room): (&mut [_], &mut [_]) = if out.len() <= SMALL_BATCH * L::COUNT {
        (&mut [place; SMALL_BATCH], &mut [nothing; 2 * SMALL_BATCH])
    } else {
        (&mut [place; BATCH], &mut [nothing; 2 * BATCH])
    };
    let (mut batch, fractal) = (Batch::new(lanes, coordinates), sum.fractal);
    for first in (0..out.len()).step_by(BATCH * L::COUNT) {
        let vectors = (out.len() - first).div_ceil(L::COUNT).min(BATCH);
        let (places, (sums, values)) = (&mut places[..vectors], room.split_at_mut(vectors));
        batch.begin::<K::Frame>(first, vectors, &sum.octaves);
        for (index, octave) in sum.octaves.iter().enumerate() {
            if index == 0 && fractal == Fractal::Plain {
                batch.sample::<K>(octave, places, sums);
                continue;
            }
            batch.sample::<K>(octave, places, &mut values[..vectors]);
            for (so_far, &value) in sums.iter_mut().zip(&*values) {
                *so_far = add(lanes, fractal, if index == 0 { nothing } else { *so_far }, value);
            }
        }
        let starts = [first, batch.start(vectors - 1)];
        match fractal {
            Fractal::Plain => store(lanes, Fractal::Plain, sums, starts, out),
            shaped => store(lanes, shaped, sums, starts, out),
        }
    }
}

/// The first vector starts at one index and the last at the other.
#[inline(always)]
fn store<L: Lanes>(
    lanes: L,
    fractal: Fractal,
    sums: &[L::Float],
    [first, last]: [usize; 2],
    out: &mut [f32],
) {
    let (&sum, others) = sums.split_last().expect("a batch has points");
    for (out, &sum) in out[first..].chunks_exact_mut(L::COUNT).zip(others) {
        lanes.store(lanes.ordered(finish(lanes, fractal, sum)), out);
    }
    lanes.store(lanes.ordered(finish(lanes, fractal, sum)), &mut out[last..]);
}
