//! One octave of each algorithm.

pub(crate) mod bcc;
pub(crate) mod cellular;
pub(crate) mod perlin;
pub(crate) mod simplex;
#[cfg(test)]
mod textbook;
mod vertex;

use crate::frame::Frame;
use crate::grids::Sharing;
use crate::lanes::Lanes;
use crate::lattice::{Octave, Place};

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
}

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
        || {
            let octave = *octave;
            for (value, &place) in values.iter_mut().zip(places) {
                *value = K::sample(lanes, &octave, place);
            }
        },
    );
}
