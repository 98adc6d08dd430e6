//! Scattered points, in batches.
//!
//! An octave takes three passes over a batch: one finds the places, one samples them, and one adds
//! the values up. Each loop then fits in the registers, and is short enough to overlap its turns.
//! A batch that lies in one cell finds that cell's slopes only once.

use fearless_simd::dispatch;

use crate::frame::Frame;
use crate::kernels::{Kernel, sample_all};
use crate::lanes::{Lanes, MOST_LANES, Vector, total};
use crate::lattice::{Extent, Octave, Place, moves};
use crate::sum::{NOTHING, Sum, add, finish};
use crate::{Fractal, Level};

/// Vectors in a batch.
const BATCH: usize = 32;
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
    let (places, room): (&mut [_], &mut [_]) = if out.len() <= SMALL_BATCH * L::COUNT {
        (&mut [place; SMALL_BATCH], &mut [nothing; 2 * SMALL_BATCH])
    } else {
        (&mut [place; BATCH], &mut [nothing; 2 * BATCH])
    };
    let (last, fractal) = (out.len() - L::COUNT, sum.fractal);
    for first in (0..out.len()).step_by(BATCH * L::COUNT) {
        let starts = Starts { first, last };
        let places = &mut places[..(out.len() - first).div_ceil(L::COUNT).min(BATCH)];
        let (sums, values) = room.split_at_mut(places.len());
        // Only a flat batch is likely to be smaller than a cell.
        let end = starts.of::<L>(places.len() - 1) + L::COUNT - 1;
        let span = total(coordinates.map(|along| (along[end] - along[first]).abs()));
        for (index, octave) in sum.octaves.iter().enumerate() {
            let is_whole = index == 0 && fractal == Fractal::Plain;
            let into = if is_whole { &mut *sums } else { &mut values[..places.len()] };
            let is_sampled = D == 2
                && octave.frequency() * span < 1.0
                && sample_in_cell::<K, L, D>(lanes, octave, &coordinates, starts, places, into);
            if !is_sampled {
                locate::<K::Frame, L, D>(lanes, octave, &coordinates, starts, places);
                sample_all::<K, L, D>(lanes, octave, places, into);
            }
            if is_whole {
                continue;
            }
            for (so_far, &value) in sums.iter_mut().zip(&*values) {
                *so_far = add(lanes, fractal, if index == 0 { nothing } else { *so_far }, value);
            }
        }
        match fractal {
            Fractal::Plain => store(lanes, Fractal::Plain, sums, starts, out),
            shaped => store(lanes, shaped, sums, starts, out),
        }
    }
}

#[inline(always)]
fn store<L: Lanes>(lanes: L, fractal: Fractal, sums: &[L::Float], starts: Starts, out: &mut [f32]) {
    for (vector, &all) in sums.iter().enumerate() {
        let value = lanes.ordered(finish(lanes, fractal, all));
        lanes.store(value, &mut out[starts.of::<L>(vector)..]);
    }
}

/// Samples a batch, and says so, if it lies in one cell near the origin.
#[inline(never)]
fn sample_in_cell<K: Kernel<D>, L: Lanes, const D: usize>(
    lanes: L,
    octave: &Octave,
    coordinates: &[&[f64]; D],
    starts: Starts,
    places: &mut [[Place<L>; D]],
    values: &mut [L::Float],
) -> bool {
    lanes.enter(
        #[inline(always)]
        || {
            let (octave, starts, mut extent) = (*octave, starts, Extent::new(lanes));
            let coordinates = per_axis!(D, |axis| &coordinates[axis][..starts.last + L::COUNT]);
            let [known, last] = per_axis!(2, |end| {
                let start = starts.of::<L>(end * (values.len() - 1));
                let point = load::<K::Frame, L, D>(lanes, coordinates, start);
                octave.near_places(lanes, point, &mut extent)
            });
            // In rows of columns, the others then nearly always lie between these two.
            let mut moved = moves(known, last);
            if extent.is_far() || lanes.any_bits(moved, u32::MAX) {
                return false;
            }
            for (vector, own) in places.iter_mut().enumerate() {
                let point = load::<K::Frame, L, D>(lanes, coordinates, starts.of::<L>(vector));
                let place = octave.near_places(lanes, point, &mut Extent::new(lanes));
                moved = moved | moves(known, place);
                own.iter_mut().zip(place).for_each(|(own, place)| own.fraction = place.fraction);
            }
            if lanes.any_bits(moved, u32::MAX) {
                return false;
            }
            let sample = K::within(lanes, octave, known);
            for (value, &place) in values.iter_mut().zip(&*places) {
                *value = sample(place);
            }
            true
        },
    )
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
            // The first point tells whether the others are likely to be near.
            let size = total(per_axis!(D, |axis| coordinates[axis][starts.first].abs()));
            if octave.is_near(size) {
                let mut extent = Extent::new(lanes);
                for (vector, place) in places.iter_mut().enumerate() {
                    let point = load::<F, L, D>(lanes, coordinates, starts.of::<L>(vector));
                    *place = octave.near_places(lanes, point, &mut extent);
                }
                if !extent.is_far() {
                    return;
                }
            }
            for (vector, place) in places.iter_mut().enumerate() {
                let point = load::<F, L, D>(lanes, coordinates, starts.of::<L>(vector));
                *place = octave.places(lanes, point);
            }
        },
    );
}

/// A vector of points, on the lattice's own axes.
#[inline(always)]
fn load<F: Frame<D>, L: Lanes, const D: usize>(
    lanes: L,
    coordinates: [&[f64]; D],
    start: usize,
) -> [L::Wide; D] {
    F::orient::<L>(per_axis!(D, |axis| lanes.load_wide(&coordinates[axis][start..start + L::COUNT])))
}
