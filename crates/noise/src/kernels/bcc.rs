//! OpenSimplex2 and OpenSimplex2S in 3D, on the body-centred cubic lattice: two cubic grids, each
//! at the centers of the other's cells.

use super::Kernel;
use super::simplex::{OpenSimplex, SuperSimplex};
use super::staged::{Keyed, Staged, Turns, staged};
use super::vertex::Vertex;
use crate::frame::Upright;
use crate::gradients::{Gradients, SPHERE, UNIT};
use crate::grids::{self, Sharing};
use crate::lanes::{Lanes, total};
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
    /// The corner that is far on the axes whose mask is set.
    #[inline(always)]
    fn corner(self, lanes: L, is_far: [L::Mask; 3]) -> Keyed<L, 3> {
        Vertex::mix(lanes, is_far, self.far, self.near).keyed()
    }

    /// For each axis, whether the corner that is far on it alone is nearer than the one opposite.
    #[inline(always)]
    fn crossings(self, lanes: L) -> [L::Mask; 3] {
        let ways = per_axis!(3, |axis| lanes.abs(self.near.offset[axis]));
        per_axis!(3, |it| lanes.less(ways[(it + 1) % 3] + ways[(it + 2) % 3], ways[it] + 0.5))
    }

    /// The nearer of those two.
    #[inline(always)]
    fn nearer_of_pair<const AXIS: usize>(self, lanes: L, is_across: L::Mask) -> Keyed<L, 3> {
        let (mut across, mut opposite) = (self.near, self.far);
        std::mem::swap(&mut across.offset[AXIS], &mut opposite.offset[AXIS]);
        std::mem::swap(&mut across.spread[AXIS], &mut opposite.spread[AXIS]);
        let key = lanes.select_int(is_across, across.key(), opposite.key());
        (Vertex::mix(lanes, [is_across; 3], across, opposite).offset, key)
    }
}

impl Staged<3, 2, 4> for OpenSimplex {
    const GRADIENTS: &Gradients<3> = &SPHERE;
    /// The widest bumps for which two corners of each cube leave no seam.
    const REACH: f32 = 0.5;

    #[inline(always)]
    fn turns<L: Lanes>(lanes: L, place: [Place<L>; 3]) -> Turns<L, 3, 2> {
        // The second nearest corner lies along the longest offset, which is the shortest in the
        // other grid.
        let [x, y, z] = per_axis!(3, |axis| lanes.abs(place[axis].fraction));
        let (x_y, x_z, y_z) = (lanes.less(y, x), lanes.less(z, x), lanes.less(z, y));
        [[x_y & x_z, !x_y & y_z, !(x_z | y_z)], [!(x_y | x_z), x_y & !y_z, x_z & y_z]]
    }

    #[inline(always)]
    fn vertices<L: Lanes>(
        lanes: L,
        place: [Place<L>; 3],
        turns: Turns<L, 3, 2>,
    ) -> [Keyed<L, 3>; 4] {
        let [a, b] = cubes(lanes, place);
        [a.near.keyed(), b.near.keyed(), a.corner(lanes, turns[0]), b.corner(lanes, turns[1])]
    }
}

impl Staged<3, 2, 8> for SuperSimplex {
    const GRADIENTS: &Gradients<3> = &SPHERE;
    /// Opposite corners of a cube lie two reaches apart, so only the nearer of a pair can count.
    const REACH: f32 = 0.75;

    /// Each cube has a sum of its own.
    #[inline(always)]
    fn total<L: Lanes>([a, b, c, d, e, f, g, h]: [L::Float; 8]) -> L::Float {
        total([a, b, c, d]) + total([e, f, g, h])
    }

    #[inline(always)]
    fn turns<L: Lanes>(lanes: L, place: [Place<L>; 3]) -> Turns<L, 3, 2> {
        let [first, second] = cubes(lanes, place);
        [first.crossings(lanes), second.crossings(lanes)]
    }

    #[inline(always)]
    fn vertices<L: Lanes>(
        lanes: L,
        place: [Place<L>; 3],
        turns: Turns<L, 3, 2>,
    ) -> [Keyed<L, 3>; 8] {
        let [first, second] = cubes(lanes, place);
        [
            first.near.keyed(),
            first.nearer_of_pair::<0>(lanes, turns[0][0]),
            first.nearer_of_pair::<1>(lanes, turns[0][1]),
            first.nearer_of_pair::<2>(lanes, turns[0][2]),
            second.near.keyed(),
            second.nearer_of_pair::<0>(lanes, turns[1][0]),
            second.nearer_of_pair::<1>(lanes, turns[1][1]),
            second.nearer_of_pair::<2>(lanes, turns[1][2]),
        ]
    }
}

staged!(OpenSimplex, 3, Upright, scale: 108.4);
staged!(SuperSimplex, 3, Upright, scale: 12.09);
