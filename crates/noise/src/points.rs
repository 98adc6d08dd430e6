//! Scattered points, in batches.
//!
//! An octave takes two passes over a batch: one finds the places, and one samples them. Each loop
//! then fits in the registers, and kernels with the same frame share the code of the first.

use fearless_simd::dispatch;

use crate::Level;
use crate::frame::Frame;
use crate::kernels::Kernel;
use crate::lanes::{Lanes, MOST_LANES, Vector};
use crate::lattice::{Octave, Place};
use crate::sum::{NOTHING, Sum, add, finish};

/// Vectors in a batch.
const BATCH: usize = 16;
/// Up to this many vectors get smaller buffers: clearing the full ones would outlast the work.
const SMALL_BATCH: usize = 2;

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
    let (places, sums): (&mut [_], &mut [_]) = if out.len() <= SMALL_BATCH * L::COUNT {
        (&mut [place; SMALL_BATCH], &mut [nothing; SMALL_BATCH])
    } else {
        (&mut [place; BATCH], &mut [nothing; BATCH])
    };
    let last = out.len() - L::COUNT;
    for first in (0..out.len()).step_by(BATCH * L::COUNT) {
        let starts = Starts { first, last };
        let places = &mut places[..(out.len() - first).div_ceil(L::COUNT).min(BATCH)];
        for (index, octave) in sum.octaves.iter().enumerate() {
            locate::<K::Frame, L, D>(lanes, octave, &coordinates, starts, places);
            let is_last = index + 1 == sum.octaves.len();
            for (vector, (&place, so_far)) in places.iter().zip(&mut *sums).enumerate() {
                let before = if index == 0 { nothing } else { *so_far };
                let after = add(lanes, sum.fractal, before, K::sample(lanes, octave, place));
                if is_last {
                    lanes.store(
                        lanes.ordered(finish(lanes, sum.fractal, after)),
                        &mut out[starts.of::<L>(vector)..],
                    );
                } else {
                    *so_far = after;
                }
            }
        }
    }
}

/// Where a batch's vectors start. The very last one overlaps the one before, so that it is whole.
#[derive(Clone, Copy)]
struct Starts {
    first: usize,
    last: usize,
}

impl Starts {
    #[inline(always)]
    fn of<L: Lanes>(self, vector: usize) -> usize {
        (self.first + vector * L::COUNT).min(self.last)
    }
}

#[inline(never)]
fn locate<F: Frame<D>, L: Lanes, const D: usize>(
    lanes: L,
    octave: &Octave,
    coordinates: &[&[f64]; D],
    starts: Starts,
    places: &mut [[Place<L>; D]],
) {
    lanes.enter(
        #[inline(always)]
        || {
            // Copies stay in registers: the compiler cannot tell that `places` lies elsewhere.
            let (octave, starts) = (*octave, starts);
            let coordinates = per_axis!(D, |axis| &coordinates[axis][..starts.last + L::COUNT]);
            for (vector, place) in places.iter_mut().enumerate() {
                let start = starts.of::<L>(vector);
                let point = per_axis!(D, |axis| lanes.load_wide(&coordinates[axis][start..]));
                *place = octave.places(lanes, F::orient::<L>(point));
            }
        },
    );
}
