//! Ken Perlin's improved noise: the slopes at a cell's corners, blended by a quintic curve.
//!
//! The blend takes x first, then z, then y, and each stage is a value of its own. A grid works each
//! stage out once for all the points that share it, and still gets the bits of a single point.

use super::{Kernel, in_two_passes};
use crate::frame::Square;
use crate::gradients::{CIRCLE, Gradients, SPHERE, UNIT, choice, gradient_of};
use crate::grids::{self, Sharing};
use crate::lanes::Lanes;
use crate::lattice::{Octave, Place, STRIDES};

/// Perlin noise.
pub(crate) struct Perlin;

/// A point's way across its cell on one axis.
#[derive(Clone, Copy)]
pub(crate) struct Crossing<L: Lanes> {
    /// The spread of the cell's low side.
    pub spread: L::Int,
    /// From 0 at the low side to 1 at the high side.
    pub along: L::Float,
    /// The high side's share in the blend: 6t⁵ - 15t⁴ + 10t³ of `along`.
    pub eased: L::Float,
}

impl<L: Lanes> Crossing<L> {
    #[inline(always)]
    pub fn new(lanes: L, axis: usize, Place { cell, fraction }: Place<L>) -> Self {
        // The quintic is taken about the middle of the cell, where it rounds least.
        let square = fraction * fraction;
        let eased = ((square * 6.0 - 5.0) * square + 1.875) * fraction + 0.5;
        Self { spread: cell * lanes.int(STRIDES[axis]), along: fraction + 0.5, eased }
    }
}

/// What the low and the high side of a cell weigh on one axis.
#[derive(Clone, Copy)]
pub(crate) struct Blend<L: Lanes> {
    weights: [L::Float; 2],
    /// Each weight times the way from its side to the point.
    moments: [L::Float; 2],
}

impl<L: Lanes> Blend<L> {
    /// A blend whose weights add up to `whole`.
    #[inline(always)]
    pub fn new(lanes: L, Crossing { along, eased, .. }: Crossing<L>, whole: f32) -> Self {
        let high = eased * whole;
        let low = lanes.float(whole) - high;
        Self { weights: [low, high], moments: [low * along, high * (along - 1.0)] }
    }

    #[inline(always)]
    fn values(&self, low: L::Float, high: L::Float) -> L::Float {
        low * self.weights[0] + high * self.weights[1]
    }

    #[inline(always)]
    fn slopes(&self, low: L::Float, high: L::Float) -> L::Float {
        low * self.moments[0] + high * self.moments[1]
    }

    /// The edge along x whose ends have these gradients of a set.
    #[inline(always)]
    fn edge<const D: usize>(&self, lanes: L, set: &Gradients<D>, ends: [L::Int; 2]) -> Edge<L, D> {
        let [low, high] = per_axis!(2, |end| gradient_of(lanes, set, ends[end]));
        per_axis!(D, |axis| match axis {
            0 => self.slopes(low[0], high[0]),
            _ => self.values(low[axis], high[axis]),
        })
    }
}

/// The stage that depends on x alone.
#[derive(Clone, Copy)]
pub(crate) struct Column<L: Lanes> {
    lanes: L,
    spread: L::Int,
    blend: Blend<L>,
}

/// A cell's edge along x, blended: its value, then its slopes along y and z.
type Edge<L, const D: usize> = [<L as Lanes>::Float; D];

impl<L: Lanes> Column<L> {
    #[inline(always)]
    pub fn new(lanes: L, octave: &Octave, x: Place<L>) -> Self {
        let x = Crossing::new(lanes, 0, x);
        Self { lanes, spread: x.spread, blend: Blend::new(lanes, x, octave.amplitude) }
    }

    /// The edge whose other spreads make the key `rest`.
    #[inline(always)]
    fn edge<const D: usize>(&self, gradients: &Gradients<D>, rest: L::Int) -> Edge<L, D> {
        self.blend.edge(self.lanes, gradients, self.choices(rest))
    }

    /// Which gradients the ends of that edge have.
    #[inline(always)]
    fn choices(&self, rest: L::Int) -> [L::Int; 2] {
        let spreads = [self.spread, self.next(0, self.spread)];
        per_axis!(2, |end| choice(self.lanes, spreads[end] ^ rest))
    }

    #[inline(always)]
    fn next(&self, axis: usize, spread: L::Int) -> L::Int {
        spread + self.lanes.int(STRIDES[axis])
    }

    /// The curve through the 2D cell with this spread on y.
    #[inline(always)]
    pub fn curve(&self, y: L::Int) -> Curve<L> {
        Curve::new(self.edge(&CIRCLE, y), self.edge(&CIRCLE, self.next(1, y)))
    }

    /// The sheet through the 3D cell with these spreads on y and z.
    #[inline(always)]
    pub fn sheet(&self, y: L::Int, z: L::Int) -> Sheet<L> {
        let (high_y, high_z) = (self.next(1, y), self.next(2, z));
        Sheet {
            low: [self.edge(&SPHERE, y ^ z), self.edge(&SPHERE, y ^ high_z)],
            high: [self.edge(&SPHERE, high_y ^ z), self.edge(&SPHERE, high_y ^ high_z)],
        }
    }
}

/// The noise in one 3D cell at one x: the two edges at the cell's low y, and the two at its high y.
#[derive(Clone, Copy)]
pub(crate) struct Sheet<L: Lanes> {
    low: [Edge<L, 3>; 2],
    high: [Edge<L, 3>; 2],
}

impl<L: Lanes> Sheet<L> {
    #[inline(always)]
    pub fn curve(&self, z: &Blend<L>) -> Curve<L> {
        Curve::new(Self::end(self.low, z), Self::end(self.high, z))
    }

    #[inline(always)]
    fn end([low, high]: [Edge<L, 3>; 2], z: &Blend<L>) -> Edge<L, 2> {
        [z.values(low[0], high[0]) + z.slopes(low[2], high[2]), z.values(low[1], high[1])]
    }
}

/// The noise along y in one cell: a line, plus a share of the way to a second line.
#[derive(Clone, Copy)]
pub(crate) struct Curve<L: Lanes> {
    value: L::Float,
    slope: L::Float,
    value_change: L::Float,
    slope_change: L::Float,
}

impl<L: Lanes> Curve<L> {
    #[inline(always)]
    fn new([value, slope]: Edge<L, 2>, [high_value, high_slope]: Edge<L, 2>) -> Self {
        let value_change = high_value - high_slope - value;
        Self { value, slope, value_change, slope_change: high_slope - slope }
    }

    #[inline(always)]
    pub fn at(&self, along: L::Float, eased: L::Float) -> L::Float {
        self.value + self.slope * along + (self.value_change + self.slope_change * along) * eased
    }
}

impl Kernel<2> for Perlin {
    const SCALE: f32 = 1.442 / UNIT;
    const SHARING: Sharing = grids::perlin::SHARING;
    type Frame = Square;

    #[inline(always)]
    fn sample<L: Lanes>(lanes: L, octave: &Octave, [x, y]: [Place<L>; 2]) -> L::Float {
        let y = Crossing::new(lanes, 1, y);
        Column::new(lanes, octave, x).curve(y.spread).at(y.along, y.eased)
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
            |[x, y]| {
                let (column, y) = (Column::new(lanes, octave, x), Crossing::new(lanes, 1, y));
                let sides = [y.spread, column.next(1, y.spread)];
                (column.blend, per_axis!(2, |side| column.choices(sides[side])))
            },
            #[inline(always)]
            |[_, y], (blend, choices)| {
                let [low, high] = per_axis!(2, |side| blend.edge(lanes, &CIRCLE, choices[side]));
                let y = Crossing::new(lanes, 1, y);
                Curve::<L>::new(low, high).at(y.along, y.eased)
            },
        );
    }
}

impl Kernel<3> for Perlin {
    const SCALE: f32 = 1.243 / UNIT;
    const SHARING: Sharing = grids::perlin::SHARING;
    type Frame = Square;

    #[inline(always)]
    fn sample<L: Lanes>(lanes: L, octave: &Octave, [x, y, z]: [Place<L>; 3]) -> L::Float {
        let (y, z) = (Crossing::new(lanes, 1, y), Crossing::new(lanes, 2, z));
        let sheet = Column::new(lanes, octave, x).sheet(y.spread, z.spread);
        sheet.curve(&Blend::new(lanes, z, 1.0)).at(y.along, y.eased)
    }
}
