//! Noise on a skewed grid whose cells are cut into simplices: triangles, tetrahedra or 5-cells.
//!
//! A bump with a squared reach of 0.5 ends where the simplices round its vertex end, so a point
//! needs only its own simplex's corners. A wider bump also needs the vertices just beyond its faces.

use super::Kernel;
use super::staged::{Keyed, Staged, Turns, staged};
use super::vertex::Vertex;
use crate::frame::{ROOTS, Skewed};
use crate::gradients::{CIRCLE, Gradients, HYPERSPHERE, SPHERE, UNIT};
use crate::grids::{self, Sharing};
use crate::lanes::{Lanes, total};
use crate::lattice::{Octave, Place, STRIDES};

/// Ken Perlin's simplex noise.
pub(crate) struct Simplex;
/// OpenSimplex2. In 2D it differs from [`Simplex`] only in its gradients.
pub(crate) struct OpenSimplex;
/// OpenSimplex2S.
pub(crate) struct SuperSimplex;

/// A cell of the skewed grid. Its corners lie half a step either way from its [`Place`].
pub(super) struct Cell<L: Lanes, const D: usize> {
    lanes: L,
    fraction: [L::Float; D],
    /// The corner that is lowest on every axis.
    pub low: Vertex<L, D>,
}

impl<L: Lanes, const D: usize> Cell<L, D> {
    /// How much of the sum of its skewed coordinates each real coordinate lacks.
    pub const UNSKEW: f32 = ((1.0 - 1.0 / ROOTS[D]) / D as f64) as f32;

    #[inline(always)]
    pub fn new(lanes: L, place: [Place<L>; D]) -> Self {
        let fraction = per_axis!(D, |axis| place[axis].fraction);
        let shrink = total(fraction) * Self::UNSKEW - (0.5 - 0.5 * D as f32 * Self::UNSKEW);
        let low = Vertex {
            offset: per_axis!(D, |axis| fraction[axis] - shrink),
            spread: per_axis!(D, |axis| place[axis].cell * lanes.int(STRIDES[axis])),
        };
        Self { lanes, fraction, low }
    }

    /// What each axis holds in a corner that is high on `steps` axes, if it is one of them.
    #[inline(always)]
    pub fn high(&self, steps: usize) -> Vertex<L, D> {
        let Vertex { offset, spread } = self.low;
        Vertex {
            offset: per_axis!(D, |axis| offset[axis] + (steps as f32 * Self::UNSKEW - 1.0)),
            spread: per_axis!(D, |axis| spread[axis] + self.lanes.int(STRIDES[axis])),
        }
    }

    /// The corner that is high on the `steps` axes whose mask is set.
    #[inline(always)]
    fn corner(&self, steps: usize, masks: [L::Mask; D]) -> Vertex<L, D> {
        let offset = per_axis!(D, |axis| self.low.offset[axis] + steps as f32 * Self::UNSKEW);
        Vertex::mix(self.lanes, masks, self.high(steps), Vertex { offset, ..self.low })
    }

    /// Whether the point is farther along axis `a` than along `b`. A tie goes to the later axis.
    #[inline(always)]
    pub fn leads(&self, a: usize, b: usize) -> L::Mask {
        if a < b {
            self.lanes.less(self.fraction[b], self.fraction[a])
        } else {
            !self.lanes.less(self.fraction[a], self.fraction[b])
        }
    }
}

// The corners of a simplex lie on the path from the low corner to the high one that takes the axes
// in order of the point's fractions, largest first.

#[inline(always)]
pub(super) fn triangle<L: Lanes>(cell: &Cell<L, 2>) -> [Vertex<L, 2>; 3] {
    [cell.low, cell.corner(1, [cell.leads(0, 1), cell.leads(1, 0)]), cell.high(2)]
}

#[inline(always)]
fn five_cell_turns<L: Lanes>(cell: &Cell<L, 4>) -> Turns<L, 4, 3> {
    // Sorting beats comparing every pair here. Tags in the last place break the ties.
    let lanes = cell.lanes;
    let along = per_axis!(4, |axis| lanes.tagged(cell.fraction[axis] + 1.5, axis as u32));
    let [x, y, z, w] = along;
    let (lows, highs) = ([lanes.min(x, y), lanes.min(z, w)], [lanes.max(x, y), lanes.max(z, w)]);
    let middle = [lanes.max(lows[0], lows[1]), lanes.min(highs[0], highs[1])];
    let (second, third) = (lanes.max(middle[0], middle[1]), lanes.min(middle[0], middle[1]));
    let fourth = lanes.min(lows[0], lows[1]);
    per_axis!(3, |at| per_axis!(4, |axis| lanes.less([second, third, fourth][at], along[axis])))
}

#[inline(always)]
fn five_cell<L: Lanes>(cell: &Cell<L, 4>, [b, c, d]: Turns<L, 4, 3>) -> [Vertex<L, 4>; 5] {
    [cell.low, cell.corner(1, b), cell.corner(2, c), cell.corner(3, d), cell.high(4)]
}

/// The sum of some vertices' bumps. It is written out, so that no vertex has to leave its registers.
macro_rules! bumps {
    ($lanes:expr, $gradients:expr, $reach:expr, [$($vertex:expr),+]) => {
        total([$($vertex.bump($lanes, $gradients, $reach)),+])
    };
}

/// Implements [`Kernel`] on the skewed grid.
macro_rules! skewed {
    ($kernel:ty, $d:literal, scale: $scale:literal, |$lanes:ident, $place:ident| $value:expr) => {
        impl Kernel<$d> for $kernel {
            const SCALE: f32 = $scale / UNIT;
            const SHARING: Sharing = grids::simplex::sharing::<Self, $d>();
            type Frame = Skewed;

            #[inline(always)]
            fn sample<L: Lanes>($lanes: L, octave: &Octave, $place: [Place<L>; $d]) -> L::Float {
                let value = $value;
                value * octave.amplitude
            }
        }
    };
}

impl Staged<3, 2, 4> for Simplex {
    const GRADIENTS: &Gradients<3> = &SPHERE;
    const REACH: f32 = 0.5;

    #[inline(always)]
    fn turns<L: Lanes>(lanes: L, place: [Place<L>; 3]) -> Turns<L, 3, 2> {
        let cell = Cell::new(lanes, place);
        let leads = per_axis!(3, |a| [cell.leads(a, (a + 1) % 3), cell.leads(a, (a + 2) % 3)]);
        [
            per_axis!(3, |axis| leads[axis][0] & leads[axis][1]),
            per_axis!(3, |axis| leads[axis][0] | leads[axis][1]),
        ]
    }

    #[inline(always)]
    fn vertices<L: Lanes>(
        lanes: L,
        place: [Place<L>; 3],
        turns: Turns<L, 3, 2>,
    ) -> [Keyed<L, 3>; 4] {
        let cell = Cell::new(lanes, place);
        let corners = [cell.low, cell.corner(1, turns[0]), cell.corner(2, turns[1]), cell.high(3)];
        per_axis!(4, |at| corners[at].keyed())
    }
}

staged!(Simplex, 3, Skewed, scale: 108.6);

impl Staged<4, 3, 5> for Simplex {
    const GRADIENTS: &Gradients<4> = &HYPERSPHERE;
    const REACH: f32 = 0.5;

    #[inline(always)]
    fn turns<L: Lanes>(lanes: L, place: [Place<L>; 4]) -> Turns<L, 4, 3> {
        five_cell_turns(&Cell::new(lanes, place))
    }

    #[inline(always)]
    fn vertices<L: Lanes>(lanes: L, at: [Place<L>; 4], turns: Turns<L, 4, 3>) -> [Keyed<L, 4>; 5] {
        let corners = five_cell(&Cell::new(lanes, at), turns);
        per_axis!(5, |at| corners[at].keyed())
    }
}

staged!(Simplex, 4, Skewed, scale: 109.2);

// OpenSimplex2's five interleaved copies of the A4 lattice make up this same grid, and a 5-cell has
// one corner in each copy. The copy's next nearest vertex lies across the face opposite that
// corner; without it the wide bumps would leave seams.
skewed!(OpenSimplex, 4, scale: 46.83, |lanes, place| {
    let cell = Cell::new(lanes, place);
    let [a, b, c, d, e] = five_cell(&cell, five_cell_turns(&cell));
    bumps!(lanes, &HYPERSPHERE, 0.6, [
        a, b, c, d, e,
        a.opposite(e, b), b.opposite(a, c), c.opposite(b, d), d.opposite(c, e), e.opposite(d, a)
    ])
});

// Of the three vertices beyond the triangle's edges, only the one beyond the nearest edge reaches.
skewed!(SuperSimplex, 2, scale: 18.30, |lanes, place| {
    let cell = Cell::new(lanes, place);
    let [a, b, c] = triangle(&cell);
    let [x, y] = cell.fraction;
    let (most, least) = (lanes.max(x, y), lanes.min(x, y));
    // The point's distances from the edges opposite `a`, `b` and `c`.
    let (from_a, from_b, from_c) = (lanes.float(0.5) - most, most - least, least + 0.5);
    let past_a_or_c = Vertex::mix(lanes, [lanes.less(from_a, from_c); 2], a.opposite(c, b), c.opposite(a, b));
    let is_past_b = lanes.less(from_b, lanes.min(from_a, from_c));
    let beyond = Vertex::mix(lanes, [is_past_b; 2], b.opposite(a, c), past_a_or_c);
    bumps!(lanes, &CIRCLE, 2.0 / 3.0, [a, b, c, beyond])
});
