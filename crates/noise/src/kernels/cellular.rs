//! Steven Worley's cellular noise: distances to *sites*, one at a random place in each cell.
//!
//! The result is exact. The cells next to the point's own nearly always hold the two nearest sites.
//! When a site farther out could be nearer, the search is repeated one ring wider. That is enough:
//! the second nearest site is never more than √3 away, and the next ring starts at 2.

use super::Kernel;
use crate::frame::Square;
use crate::gradients::UNIT;
use crate::lanes::{Lanes, dot};
use crate::lattice::{Octave, Place, SCRAMBLERS, STRIDES, hash};

/// A squared distance beyond any site that counts.
const NOWHERE: f32 = 16.0;

/// What a search keeps of the sites that it meets.
pub(crate) trait Reading {
    /// Whether the second nearest site matters.
    const NEEDS_SECOND: bool = false;

    /// The value from -1 to 1.
    fn value<L: Lanes>(lanes: L, found: Found<L>) -> L::Float;
}

/// The squared distances to the two nearest sites, and the key of the nearest.
#[derive(Clone, Copy)]
pub(crate) struct Found<L: Lanes> {
    first: L::Float,
    second: L::Float,
    key: L::Int,
}

/// Twice the nearest distance, less 1.
pub(crate) struct Nearest;
/// The second distance, with 1.25 cells as 1.
pub(crate) struct SecondNearest;
/// Twice the difference of the two distances, less 1.
pub(crate) struct Difference;
/// A hash of the nearest site.
pub(crate) struct CellValue;

/// Maps 0 to -1, and `longest` or more to 1. Under one point in 500 lies farther.
#[inline(always)]
fn centred<L: Lanes>(lanes: L, distance: L::Float, longest: f32) -> L::Float {
    lanes.min(distance * (2.0 / longest) - 1.0, lanes.float(1.0))
}

impl Reading for Nearest {
    #[inline(always)]
    fn value<L: Lanes>(lanes: L, found: Found<L>) -> L::Float {
        centred(lanes, lanes.sqrt(found.first), 1.0)
    }
}

impl Reading for SecondNearest {
    const NEEDS_SECOND: bool = true;

    #[inline(always)]
    fn value<L: Lanes>(lanes: L, found: Found<L>) -> L::Float {
        centred(lanes, lanes.sqrt(found.second), 1.25)
    }
}

impl Reading for Difference {
    const NEEDS_SECOND: bool = true;

    #[inline(always)]
    fn value<L: Lanes>(lanes: L, found: Found<L>) -> L::Float {
        centred(lanes, lanes.sqrt(found.second) - lanes.sqrt(found.first), 1.0)
    }
}

impl Reading for CellValue {
    #[inline(always)]
    fn value<L: Lanes>(lanes: L, found: Found<L>) -> L::Float {
        lanes.signed(hash(lanes, found.key, SCRAMBLERS[3])) * (1.0 / UNIT)
    }
}

/// A search for the sites round a point. The compiler drops what the [`Reading`] does not read.
#[derive(Clone, Copy)]
struct Search<L: Lanes, const D: usize> {
    lanes: L,
    place: [Place<L>; D],
    /// From a hash to a site's way from the middle of its cell.
    stray: f32,
}

impl<L: Lanes, const D: usize> Search<L, D> {
    /// The spread of the cell `step` cells along an axis, and the way from the point to its middle.
    #[inline(always)]
    fn neighbour(&self, axis: usize, step: i32) -> (L::Int, L::Float) {
        let (lanes, Place { cell, fraction }) = (self.lanes, self.place[axis]);
        let stride = STRIDES[axis];
        let spread = cell * lanes.int(stride) + lanes.int(stride.wrapping_mul(step as u32));
        (spread, lanes.float(step as f32) - fraction)
    }

    #[inline(always)]
    fn visit(&self, key: L::Int, middle: [L::Float; D], found: Found<L>) -> Found<L> {
        let lanes = self.lanes;
        let site = per_axis!(D, |axis| {
            middle[axis] + lanes.signed(hash(lanes, key, SCRAMBLERS[axis])) * self.stray
        });
        let distance = dot(site, site);
        Found {
            first: lanes.min(distance, found.first),
            second: lanes.min(lanes.max(found.first, distance), found.second),
            key: lanes.select_int(lanes.less(distance, found.first), key, found.key),
        }
    }

    /// Searches a block of `SIDE` cells on each axis, always in the same order, so ties fall alike.
    #[inline(always)]
    fn block<const SIDE: usize>(&self) -> Found<L> {
        let nowhere = self.lanes.float(NOWHERE);
        let mut found = Found { first: nowhere, second: nowhere, key: self.lanes.int(0) };
        let cells = per_axis!(D, |axis| {
            per_axis!(SIDE, |index| self.neighbour(axis, index as i32 - SIDE as i32 / 2))
        });
        for z in &cells[D - 1][..if D == 3 { SIDE } else { 1 }] {
            for y in &cells[1] {
                let rest = if D == 3 { y.0 ^ z.0 } else { y.0 };
                for x in &cells[0] {
                    found =
                        self.visit(x.0 ^ rest, per_axis!(D, |axis| [x.1, y.1, z.1][axis]), found);
                }
            }
        }
        found
    }

    /// The rare second search, compiled once for all the readings.
    #[cold]
    #[inline(never)]
    fn wide_block(self) -> Found<L> {
        self.lanes.enter(
            #[inline(always)]
            || self.block::<5>(),
        )
    }

    /// A squared distance within which every site lies in the block of three cells a side.
    #[inline(always)]
    fn covered(&self) -> L::Float {
        /// The nearest that a site two cells off comes to the middle, less a margin for rounding.
        const CLEARANCE: f32 = 1.499;
        let lanes = self.lanes;
        let mut off_centre = lanes.float(0.0);
        for place in &self.place {
            off_centre = lanes.max(lanes.abs(place.fraction), off_centre);
        }
        let clear = lanes.float(CLEARANCE) - off_centre;
        clear * clear
    }
}

impl<R: Reading, const D: usize> Kernel<D> for R {
    const SCALE: f32 = 1.0;
    type Frame = Square;

    #[inline(always)]
    fn sample<L: Lanes>(lanes: L, octave: &Octave, place: [Place<L>; D]) -> L::Float {
        let search = Search { lanes, place, stray: octave.jitter * (0.5 / UNIT) };
        let found = search.block::<3>();
        let farthest = if R::NEEDS_SECOND { found.second } else { found.first };
        if lanes.any(lanes.less(search.covered(), farthest)) {
            return R::value(lanes, search.wide_block()) * octave.amplitude;
        }
        R::value(lanes, found) * octave.amplitude
    }
}
