//! Steven Worley's cellular noise: distances to *sites*, one at a random place in each cell.
//!
//! The result is exact. The cells next to the point's own nearly always hold the two nearest sites.
//! When a site farther out could be nearer, the search is repeated one ring wider. That is enough:
//! the second nearest site is never more than √3 away, and the next ring starts at 2.

use super::Kernel;
use crate::frame::Square;
use crate::gradients::UNIT;
use crate::grids::{self, Sharing};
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

impl<L: Lanes> Found<L> {
    #[inline(always)]
    pub fn nothing(lanes: L) -> Self {
        Self { first: lanes.float(NOWHERE), second: lanes.float(NOWHERE), key: lanes.int(0) }
    }

    /// One site, at this squared distance.
    #[inline(always)]
    pub fn only(lanes: L, distance: L::Float, key: L::Int) -> Self {
        Self { first: distance, key, ..Self::nothing(lanes) }
    }

    /// With one more site, at this squared distance. A tie goes to the earlier site.
    #[inline(always)]
    pub fn with(self, lanes: L, distance: L::Float, key: L::Int) -> Self {
        Self {
            first: lanes.min(distance, self.first),
            second: lanes.min(lanes.max(self.first, distance), self.second),
            key: lanes.select_int(lanes.less(distance, self.first), key, self.key),
        }
    }

    /// The squared distance of the farthest site that a reading needs.
    #[inline(always)]
    pub fn farthest<R: Reading>(self) -> L::Float {
        if R::NEEDS_SECOND { self.second } else { self.first }
    }
}

/// The way along an axis from the middle of the cell with this key to its site.
#[inline(always)]
pub(crate) fn stray<L: Lanes>(lanes: L, jitter: f32, key: L::Int, axis: usize) -> L::Float {
    lanes.signed(hash(lanes, key, SCRAMBLERS[axis])) * (jitter * (0.5 / UNIT))
}

/// A squared distance within which every site lies in the block of three cells a side, for a point
/// that is this far from the middle of its cell on any axis.
#[inline(always)]
pub(crate) fn covered<L: Lanes>(lanes: L, off_center: L::Float) -> L::Float {
    /// The nearest that a site two cells off comes to the middle, less a margin for rounding.
    const CLEARANCE: f32 = 1.499;
    let clear = lanes.float(CLEARANCE) - off_center;
    clear * clear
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
    jitter: f32,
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
        let site = per_axis!(D, |axis| middle[axis] + stray(lanes, self.jitter, key, axis));
        found.with(lanes, dot(site, site), key)
    }

    /// Searches a block of `SIDE` cells on each axis, always in the same order, so ties fall alike.
    #[inline(always)]
    fn block<const SIDE: usize>(&self) -> Found<L> {
        let mut found = Found::nothing(self.lanes);
        let cells = per_axis!(2, |axis| {
            per_axis!(SIDE, |index| self.neighbour(axis, index as i32 - SIDE as i32 / 2))
        });
        for layer in 0..if D == 3 { SIDE } else { 1 } {
            let z = self.neighbour(D - 1, layer as i32 - SIDE as i32 / 2);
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
}

impl<R: Reading, const D: usize> Kernel<D> for R {
    const SCALE: f32 = 1.0;
    const SHARING: Sharing = grids::cellular::sharing::<R, D>();
    type Frame = Square;

    #[inline(always)]
    fn sample<L: Lanes>(lanes: L, octave: &Octave, place: [Place<L>; D]) -> L::Float {
        let search = Search { lanes, place, jitter: octave.jitter };
        let found = search.block::<3>();
        let mut off_center = lanes.abs(place[0].fraction);
        for place in &place[1..] {
            off_center = lanes.max(lanes.abs(place.fraction), off_center);
        }
        if lanes.any(lanes.less(covered(lanes, off_center), found.farthest::<R>())) {
            return R::value(lanes, search.wide_block()) * octave.amplitude;
        }
        R::value(lanes, found) * octave.amplitude
    }
}
