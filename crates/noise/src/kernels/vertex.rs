//! The lattice points of the simplex family, each of which adds a round bump to its surroundings.

use super::staged::Keyed;
use crate::gradients::{Gradients, gradient};
use crate::lanes::{Lanes, dot};
use crate::lattice::key;

/// A lattice point, as seen from the point being sampled.
#[derive(Clone, Copy)]
pub(super) struct Vertex<L: Lanes, const D: usize> {
    /// The way from the vertex to the sampled point.
    pub offset: [L::Float; D],
    pub spread: [L::Int; D],
}

/// A slope at an offset from its vertex, faded to nothing at a squared distance of `reach`.
#[inline(always)]
pub(super) fn bump<L: Lanes, const D: usize>(
    lanes: L,
    offset: [L::Float; D],
    slope: [L::Float; D],
    reach: f32,
) -> L::Float {
    let left = lanes.float(reach) - lanes.min(dot(offset, offset), lanes.float(reach));
    let squared = left * left;
    squared * squared * dot(slope, offset)
}

impl<L: Lanes, const D: usize> Vertex<L, D> {
    #[inline(always)]
    pub fn bump(self, lanes: L, gradients: &Gradients<D>, reach: f32) -> L::Float {
        bump(lanes, self.offset, self.slope(lanes, gradients), reach)
    }

    #[inline(always)]
    pub fn slope(self, lanes: L, gradients: &Gradients<D>) -> [L::Float; D] {
        gradient(lanes, gradients, self.key())
    }

    #[inline(always)]
    pub fn key(self) -> L::Int {
        key::<L, D>(self.spread)
    }

    #[inline(always)]
    pub fn keyed(self) -> Keyed<L, D> {
        (self.offset, self.key())
    }

    /// `yes` on the axes whose mask is set, and `no` on the others.
    #[inline(always)]
    pub fn mix(lanes: L, masks: [L::Mask; D], yes: Self, no: Self) -> Self {
        Self {
            offset: per_axis!(D, |axis| lanes.select(
                masks[axis],
                yes.offset[axis],
                no.offset[axis]
            )),
            spread: per_axis!(D, |axis| lanes.select_int(
                masks[axis],
                yes.spread[axis],
                no.spread[axis]
            )),
        }
    }

    /// The vertex that completes a parallelogram: `a + b - self`.
    #[inline(always)]
    pub fn opposite(self, a: Self, b: Self) -> Self {
        Self {
            offset: per_axis!(D, |axis| a.offset[axis] + b.offset[axis] - self.offset[axis]),
            spread: per_axis!(D, |axis| a.spread[axis] + b.spread[axis] - self.spread[axis]),
        }
    }
}
