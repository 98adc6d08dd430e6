//! One octave of each algorithm.

pub(crate) mod bcc;
pub(crate) mod cellular;
pub(crate) mod perlin;
pub(crate) mod simplex;
mod staged;
#[cfg(test)]
mod textbook;
mod triangles;
mod vertex;

use arrayvec::ArrayVec;

use crate::frame::Frame;
use crate::grids::Sharing;
use crate::lanes::Lanes;
use crate::lattice::{Octave, Place, moves};

/// An algorithm in `D` dimensions.
pub(crate) trait Kernel<const D: usize> {
    /// The factor that takes the largest possible value to just below 1: the value at the best
    /// place, when every gradient is the best of its set. It is part of an octave's amplitude.
    const SCALE: f32;

    /// How the points of a grid share their work.
    const SHARING: Sharing;

    /// How the algorithm's lattice lies in space.
    type Frame: Frame<D>;

    /// The value at a place, times the octave's amplitude.
    fn sample<L: Lanes>(lanes: L, octave: &Octave, place: [Place<L>; D]) -> L::Float;

    /// The same for each of many places.
    #[inline(always)]
    fn sample_each<L: Lanes>(
        lanes: L,
        octave: &Octave,
        places: &[[Place<L>; D]],
        values: &mut [L::Float],
    ) {
        for (value, &place) in values.iter_mut().zip(places) {
            *value = Self::sample(lanes, octave, place);
        }
    }

    /// The same for places in the cells of one that is `known`. What depends on the cells alone is
    /// then done once: by the compiler, unless a kernel knows better.
    #[inline(always)]
    fn within<L: Lanes>(lanes: L, octave: Octave, known: [Place<L>; D]) -> impl Sample<L, D> {
        std::convert::identity(
            #[inline(always)]
            move |place: [Place<L>; D]| {
                let place = per_axis!(D, |axis| Place { cell: known[axis].cell, ..place[axis] });
                Self::sample(lanes, &octave, place)
            },
        )
    }
}

/// Samples places in two passes, of which the first chooses their gradients. The way from a place
/// through its hashes to its value is too long for a processor to overlap with that of the next.
#[inline(always)]
fn in_two_passes<P: Copy, T, V>(
    places: &[P],
    values: &mut [V],
    choose: impl Fn(P) -> T,
    sum: impl Fn(P, &T) -> V,
) {
    /// The places that take each pass together.
    const GROUP: usize = 16;
    for (places, values) in places.chunks(GROUP).zip(values.chunks_mut(GROUP)) {
        // With one known length the loops need no other check.
        let count = places.len().min(values.len()).min(GROUP);
        let (places, values) = (&places[..count], &mut values[..count]);
        let mut chosen = ArrayVec::<_, GROUP>::new();
        for &place in places {
            chosen.push(choose(place));
        }
        for ((value, &place), chosen) in values.iter_mut().zip(places).zip(&chosen[..count]) {
            *value = sum(place, chosen);
        }
    }
}

/// Gives the value at a place.
pub(crate) trait Sample<L: Lanes, const D: usize>: Fn([Place<L>; D]) -> L::Float {}

impl<L: Lanes, const D: usize, F: Fn([Place<L>; D]) -> L::Float> Sample<L, D> for F {}

/// The values at many places. Grids and scattered points share this one copy of a kernel.
#[inline(never)]
pub(crate) fn sample_all<K: Kernel<D>, L: Lanes, const D: usize>(
    lanes: L,
    octave: &Octave,
    places: &[[Place<L>; D]],
    values: &mut [L::Float],
) {
    lanes.enter(
        #[inline(always)]
        || K::sample_each(lanes, &{ *octave }, places, values),
    );
}

/// The same, and quicker, where most places lie in the cells of the one before.
#[inline(never)]
pub(crate) fn sample_runs<K: Kernel<D>, L: Lanes, const D: usize>(
    lanes: L,
    octave: &Octave,
    places: &[[Place<L>; D]],
    values: &mut [L::Float],
) {
    lanes.enter(
        #[inline(always)]
        || {
            let (octave, values, mut at) = (*octave, &mut values[..places.len()], 0);
            while let Some(&known) = places.get(at) {
                let sample = K::within(lanes, octave, known);
                loop {
                    values[at] = sample(places[at]);
                    at += 1;
                    if at >= places.len() || lanes.any_bits(moves(known, places[at]), u32::MAX) {
                        break;
                    }
                }
            }
        },
    );
}
