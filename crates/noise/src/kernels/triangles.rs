//! Simplex and OpenSimplex2 noise in two dimensions, where a point's own triangle is all it needs.

use super::simplex::{Cell, OpenSimplex, Simplex, triangle};
use super::vertex::{Vertex, bump};
use super::{Kernel, Sample, in_two_passes};
use crate::frame::Skewed;
use crate::gradients::{CIRCLE, Gradients, TURNED_CIRCLE, UNIT, choice, gradient_of};
use crate::grids::{self, Sharing};
use crate::lanes::{Lanes, total};
use crate::lattice::{Octave, Place};

/// The squared distance at which a bump ends.
const REACH: f32 = 0.5;

/// The triangle round a point.
#[derive(Clone, Copy)]
struct Triangle<L: Lanes> {
    /// The way from its lowest corner to the point.
    offset: [L::Float; 2],
    /// Whether its middle corner lies along x from there.
    is_along_x: L::Mask,
    gradients: [L::Int; 3],
}

impl<L: Lanes> Triangle<L> {
    #[inline(always)]
    fn around(lanes: L, place: [Place<L>; 2]) -> Self {
        let cell = Cell::new(lanes, place);
        let corners = triangle(&cell);
        let gradients = per_axis!(3, |at| choice(lanes, corners[at].key()));
        Self { offset: cell.low.offset, is_along_x: cell.leads(0, 1), gradients }
    }

    #[inline(always)]
    fn sum(self, lanes: L, set: &Gradients<2>) -> L::Float {
        self.sum_with(lanes, per_axis!(3, |at| gradient_of(lanes, set, self.gradients[at])))
    }

    /// The sum of its corners' bumps, given their slopes.
    #[inline(always)]
    fn sum_with(self, lanes: L, slopes: [[L::Float; 2]; 3]) -> L::Float {
        let (low, unskew) = (self.offset, Cell::<L, 2>::UNSKEW);
        let steps = [lanes.float(unskew - 1.0), lanes.float(unskew)];
        let middle =
            per_axis!(2, |it| low[it] + lanes.select(self.is_along_x, steps[it], steps[1 - it]));
        let offsets = [low, middle, per_axis!(2, |axis| low[axis] + (2.0 * unskew - 1.0))];
        total(per_axis!(3, |at| bump(lanes, offsets[at], slopes[at], REACH)))
    }
}

/// Keeps the slopes at all four corners of a cell.
#[inline(always)]
fn within<L: Lanes>(
    lanes: L,
    set: &Gradients<2>,
    amplitude: f32,
    known: [Place<L>; 2],
) -> impl Sample<L, 2> + use<L> {
    let cell = Cell::new(lanes, known);
    let (low, [x, y]) = (cell.low, cell.high(2).spread);
    let spreads = [low.spread, [x, low.spread[1]], [low.spread[0], y], [x, y]];
    let [low, on_x, on_y, high] =
        per_axis!(4, |at| Vertex { spread: spreads[at], ..low }.slope(lanes, set));
    std::convert::identity(
        #[inline(always)]
        move |place| {
            let own = Triangle::around(lanes, place);
            let middle = per_axis!(2, |axis| lanes.select(own.is_along_x, on_x[axis], on_y[axis]));
            own.sum_with(lanes, [low, middle, high]) * amplitude
        },
    )
}

macro_rules! triangles {
    ($kernel:ty, scale: $scale:literal, $set:expr) => {
        impl Kernel<2> for $kernel {
            const SCALE: f32 = $scale / UNIT;
            const SHARING: Sharing = grids::simplex::sharing::<Self, 2>();
            type Frame = Skewed;

            #[inline(always)]
            fn sample<L: Lanes>(lanes: L, octave: &Octave, place: [Place<L>; 2]) -> L::Float {
                Triangle::around(lanes, place).sum(lanes, $set) * octave.amplitude
            }

            #[inline(always)]
            fn sample_each<L: Lanes>(
                lanes: L,
                octave: &Octave,
                places: &[[Place<L>; 2]],
                values: &mut [L::Float],
            ) {
                in_two_passes(
                    places,
                    values,
                    #[inline(always)]
                    |place| Triangle::around(lanes, place),
                    #[inline(always)]
                    |_, triangle| triangle.sum(lanes, $set) * octave.amplitude,
                );
            }

            #[inline(always)]
            fn within<L: Lanes>(lanes: L, of: Octave, known: [Place<L>; 2]) -> impl Sample<L, 2> {
                within(lanes, $set, of.amplitude, known)
            }
        }
    };
}

triangles!(Simplex, scale: 99.65, &TURNED_CIRCLE);
triangles!(OpenSimplex, scale: 99.81, &CIRCLE);
