//! Scattered points, in batches.
//!
//! A batch is first turned to the lattice's axes. An octave then takes three passes over it: one
//! finds the places, one samples them, and one adds the values up. Each loop then fits in the
//! registers, and is short enough to overlap its turns. Where every lane of a batch stays in one
//! cell, that cell's slopes are found only once.

use arrayvec::ArrayVec;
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
const SMALL_BATCH: usize = 4;

/// A vector of points, on the lattice's own axes.
type Point<L, const D: usize> = [<L as Lanes>::Wide; D];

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
        let is_small = |octave: &Octave| D == 2 && octave.frequency() * span < 1.0;
        let (mut points, mut ends) = (ArrayVec::<_, BATCH>::new(), None);
        if sum.octaves.len() > 1 || is_small(&sum.octaves[0]) {
            for vector in 0..places.len() {
                points.push(load::<K::Frame, L, D>(lanes, coordinates, starts.of::<L>(vector)));
            }
            if is_small(&sum.octaves[0]) {
                ends = Some(ends_of(lanes, &points));
            }
        }
        // The first point tells whether the others are likely to be near.
        let size = total(coordinates.map(|along| along[first].abs()));
        for (index, octave) in sum.octaves.iter().enumerate() {
            let is_whole = index == 0 && fractal == Fractal::Plain;
            let into = if is_whole { &mut *sums } else { &mut values[..places.len()] };
            let is_sampled = match &ends {
                Some(ends) if is_small(octave) => {
                    sample_in_cell::<K, L, D>(lanes, octave, ends, &points, places, into)
                }
                _ => false,
            };
            if !is_sampled {
                match &points[..] {
                    [] => locate_given::<K::Frame, L, D>(
                        lanes,
                        octave,
                        size,
                        &coordinates,
                        starts,
                        places,
                    ),
                    points => locate_kept(lanes, octave, size, points, places),
                }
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
    let last = sums.len() - 1;
    for (out, &all) in out[starts.first..].chunks_exact_mut(L::COUNT).zip(&sums[..last]) {
        lanes.store(lanes.ordered(finish(lanes, fractal, all)), out);
    }
    lanes
        .store(lanes.ordered(finish(lanes, fractal, sums[last])), &mut out[starts.of::<L>(last)..]);
}

/// Each lane's least and greatest coordinates. Where one is not finite, they are NaN.
#[inline(always)]
fn ends_of<L: Lanes, const D: usize>(lanes: L, points: &[Point<L, D>]) -> [Point<L, D>; 2] {
    let (mut low, mut high, mut all) = (points[0], points[0], lanes.wide(0.0));
    for &point in points {
        low = per_axis!(D, |axis| lanes.min_wide(low[axis], point[axis]));
        high = per_axis!(D, |axis| lanes.max_wide(high[axis], point[axis]));
        all = all + total(point);
    }
    [low, per_axis!(D, |axis| high[axis] + all * 0.0)]
}

/// Samples a batch, and says so, if each lane's ends lie in one cell near the origin. Rounding
/// never reverses an order, so all of the lane then does.
#[inline(never)]
fn sample_in_cell<K: Kernel<D>, L: Lanes, const D: usize>(
    lanes: L,
    octave: &Octave,
    ends: &[Point<L, D>; 2],
    points: &[Point<L, D>],
    places: &mut [[Place<L>; D]],
    values: &mut [L::Float],
) -> bool {
    lanes.enter(
        #[inline(always)]
        || {
            let (octave, mut extent) = (*octave, Extent::new(lanes));
            let [known, last] =
                per_axis!(2, |end| octave.near_places(lanes, ends[end], &mut extent));
            if extent.is_far() || lanes.any_bits(moves(known, last), u32::MAX) {
                return false;
            }
            for (own, &point) in places.iter_mut().zip(points) {
                let place = octave.near_places(lanes, point, &mut extent);
                own.iter_mut().zip(place).for_each(|(own, place)| own.fraction = place.fraction);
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
fn locate_given<F: Frame<D>, L: Lanes, const D: usize>(
    lanes: L,
    octave: &Octave,
    size: f64,
    coordinates: &[&[f64]; D],
    starts: Starts,
    places: &mut [[Place<L>; D]],
) {
    lanes.enter(
        #[inline(always)]
        || {
            let starts = { starts };
            let coordinates = per_axis!(D, |axis| &coordinates[axis][..starts.last + L::COUNT]);
            locate(
                lanes,
                *octave,
                size,
                places,
                #[inline(always)]
                |vector| load::<F, L, D>(lanes, coordinates, starts.of::<L>(vector)),
            );
        },
    );
}

#[inline(never)]
fn locate_kept<L: Lanes, const D: usize>(
    lanes: L,
    octave: &Octave,
    size: f64,
    points: &[Point<L, D>],
    places: &mut [[Place<L>; D]],
) {
    lanes.enter(
        #[inline(always)]
        || {
            locate(
                lanes,
                *octave,
                size,
                &mut places[..points.len()],
                #[inline(always)]
                move |vector| points[vector],
            )
        },
    );
}

/// `size` is the sum of the sizes of some point's coordinates. The octave is a copy, which stays
/// in registers: the compiler cannot tell that `places` lies elsewhere.
#[inline(always)]
fn locate<L: Lanes, const D: usize>(
    lanes: L,
    octave: Octave,
    size: f64,
    places: &mut [[Place<L>; D]],
    point: impl Fn(usize) -> Point<L, D>,
) {
    if octave.is_near(size) {
        let mut extent = Extent::new(lanes);
        for (vector, place) in places.iter_mut().enumerate() {
            *place = octave.near_places(lanes, point(vector), &mut extent);
        }
        if !extent.is_far() {
            return;
        }
    }
    for (vector, place) in places.iter_mut().enumerate() {
        *place = octave.places(lanes, point(vector));
    }
}

#[inline(always)]
fn load<F: Frame<D>, L: Lanes, const D: usize>(
    lanes: L,
    coordinates: [&[f64]; D],
    start: usize,
) -> Point<L, D> {
    F::orient::<L>(per_axis!(D, |axis| lanes.load_wide(&coordinates[axis][start..start + L::COUNT])))
}
