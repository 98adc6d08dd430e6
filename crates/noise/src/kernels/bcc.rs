//! OpenSimplex2 and OpenSimplex2S in 3D, on the body-centred cubic lattice: two cubic grids, each
//! at the centers of the other's cells.

use super::Kernel;
use super::simplex::{OpenSimplex, SuperSimplex};
use super::vertex::Vertex;
use crate::frame::Upright;
use crate::gradients::{SPHERE, UNIT};
use crate::grids::{self, Sharing};
use crate::lanes::Lanes;
use crate::lattice::{Octave, Place, STRIDES};

/// The cube of one grid that holds the point.
#[derive(Clone, Copy)]
struct Cube<L: Lanes> {
    /// The corner nearest to the point.
    near: Vertex<L, 3>,
    /// The corner opposite.
    far: Vertex<L, 3>,
}

/// The point's cube in each grid. Spreads count half cells, so the two grids share no key.
#[inline(always)]
fn cubes<L: Lanes>(lanes: L, place: [Place<L>; 3]) -> [Cube<L>; 2] {
    let near: Vertex<L, 3> = Vertex {
        offset: per_axis!(3, |axis| place[axis].fraction),
        spread: per_axis!(3, |axis| place[axis].cell * lanes.int(STRIDES[axis].wrapping_mul(2))),
    };
    let is_below = per_axis!(3, |axis| lanes.less(near.offset[axis], lanes.float(0.0)));
    let half = Vertex::mix(lanes, is_below, half_step(lanes, -1), half_step(lanes, 1));
    let centre = plus(near, half);
    [Cube { near, far: plus(centre, half) }, Cube { near: centre, far: minus(near, half) }]
}

/// What half a cell along every axis, up or down, adds to a vertex.
#[inline(always)]
fn half_step<L: Lanes>(lanes: L, sign: i32) -> Vertex<L, 3> {
    Vertex {
        offset: [lanes.float(-0.5 * sign as f32); 3],
        spread: per_axis!(3, |axis| lanes.int(STRIDES[axis].wrapping_mul(sign as u32))),
    }
}

#[inline(always)]
fn plus<L: Lanes>(a: Vertex<L, 3>, b: Vertex<L, 3>) -> Vertex<L, 3> {
    Vertex {
        offset: per_axis!(3, |axis| a.offset[axis] + b.offset[axis]),
        spread: per_axis!(3, |axis| a.spread[axis] + b.spread[axis]),
    }
}

#[inline(always)]
fn minus<L: Lanes>(a: Vertex<L, 3>, b: Vertex<L, 3>) -> Vertex<L, 3> {
    Vertex {
        offset: per_axis!(3, |axis| a.offset[axis] - b.offset[axis]),
        spread: per_axis!(3, |axis| a.spread[axis] - b.spread[axis]),
    }
}

impl<L: Lanes> Cube<L> {
    /// The bump of the corner that is far on the axes whose mask is set.
    #[inline(always)]
    fn bump(self, lanes: L, is_far: [L::Mask; 3], reach: f32) -> L::Float {
        Vertex::mix(lanes, is_far, self.far, self.near).bump(lanes, &SPHERE, reach)
    }

    /// The bumps that reach 0.75: the near corner's, and one from each of the three other pairs of
    /// opposite corners. Such a pair lies two reaches apart, so only its nearer corner can count.
    #[inline(always)]
    fn wide_bumps(self, lanes: L) -> L::Float {
        const REACH: f32 = 0.75;
        let [x, y, z] = per_axis!(3, |axis| lanes.abs(self.near.offset[axis]));
        let across_x = lanes.less(y + z, x + 0.5);
        let across_y = lanes.less(x + z, y + 0.5);
        let across_z = lanes.less(x + y, z + 0.5);
        self.near.bump(lanes, &SPHERE, REACH)
            + self.bump(lanes, [across_x, !across_x, !across_x], REACH)
            + self.bump(lanes, [!across_y, across_y, !across_y], REACH)
            + self.bump(lanes, [!across_z, !across_z, across_z], REACH)
    }
}

impl Kernel<3> for OpenSimplex {
    const SCALE: f32 = 108.4 / UNIT;
    const SHARING: Sharing = grids::simplex::sharing::<Self, 3>();
    type Frame = Upright;

    #[inline(always)]
    fn sample<L: Lanes>(lanes: L, octave: &Octave, place: [Place<L>; 3]) -> L::Float {
        /// The widest bumps for which two corners of each cube leave no seam.
        const REACH: f32 = 0.5;
        let [first, second] = cubes(lanes, place);
        // The second nearest corner lies along the longest offset, which is the shortest in the
        // other grid.
        let [x, y, z] = per_axis!(3, |axis| lanes.abs(place[axis].fraction));
        let (x_y, x_z, y_z) = (lanes.less(y, x), lanes.less(z, x), lanes.less(z, y));
        let sum = first.near.bump(lanes, &SPHERE, REACH)
            + second.near.bump(lanes, &SPHERE, REACH)
            + first.bump(lanes, [x_y & x_z, !x_y & y_z, !(x_z | y_z)], REACH)
            + second.bump(lanes, [!(x_y | x_z), x_y & !y_z, x_z & y_z], REACH);
        sum * octave.amplitude
    }
}

impl Kernel<3> for SuperSimplex {
    const SCALE: f32 = 12.09 / UNIT;
    const SHARING: Sharing = grids::simplex::sharing::<Self, 3>();
    type Frame = Upright;

    #[inline(always)]
    fn sample<L: Lanes>(lanes: L, octave: &Octave, place: [Place<L>; 3]) -> L::Float {
        let [first, second] = cubes(lanes, place);
        (first.wide_bumps(lanes) + second.wide_bumps(lanes)) * octave.amplitude
    }
}
