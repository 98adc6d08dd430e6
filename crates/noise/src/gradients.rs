//! The slopes that gradient noise puts at lattice points.
//!
//! Each set has sixteen directions, because every instruction set can look sixteen bytes up inside
//! a register. A set's vectors have one length, a mean of zero and the same variance in every
//! direction (to the rounding of a byte), and none lies along an axis.

use crate::lanes::Lanes;
use crate::lattice::{SCRAMBLERS, hash};

/// The size of 1 in a looked-up component. Kernels divide by it once, with their amplitude.
pub(crate) const UNIT: f32 = (1u32 << 31) as f32;

/// One component of every direction, in 128ths.
pub(crate) struct Component {
    /// For a shuffle of bytes.
    pub bytes: [i8; 16],
    /// The same, times 2^24: a byte at the top of an `i32`.
    pub floats: [f32; 16],
}

impl Component {
    const fn new(bytes: [i8; 16]) -> Self {
        let mut floats = [0.0; 16];
        let mut index = 0;
        while index < floats.len() {
            floats[index] = ((bytes[index] as i32) << 24) as f32;
            index += 1;
        }
        Self { bytes, floats }
    }
}

/// Sixteen directions in `D` dimensions.
pub(crate) type Gradients<const D: usize> = [Component; D];

/// Evenly round the circle, as far as can be from the axes and from the edges of the triangles.
pub(crate) const CIRCLE: Gradients<2> = [
    Component::new([
        125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25, 25, 71, 106, 125,
    ]),
    Component::new([
        25, 71, 106, 125, 125, 106, 71, 25, -25, -71, -106, -125, -125, -106, -71, -25,
    ]),
];

/// Evenly round the circle the other way, halfway between [`CIRCLE`] and the points of the compass.
pub(crate) const TURNED_CIRCLE: Gradients<2> = [
    Component::new([12, 60, 98, 122, 126, 112, 81, 37, -12, -60, -98, -122, -126, -112, -81, -37]),
    Component::new([126, 112, 81, 37, -12, -60, -98, -122, -126, -112, -81, -37, 12, 60, 98, 122]),
];

/// A spherical 5-design: its moments up to the fifth are those of the whole sphere.
pub(crate) const SPHERE: Gradients<3> = [
    Component::new([-78, -29, 70, -112, -117, -49, -49, -68, 76, 47, 112, -18, 52, 117, 16, 30]),
    Component::new([67, 115, 79, -56, 44, 24, -29, -75, -72, 22, 55, -117, -17, -42, 114, -112]),
    Component::new([75, -46, -70, 20, -23, -115, 113, -76, 72, 116, 26, 46, -115, -23, 53, -52]),
];

/// Directions in 4D that are at least 58° apart.
pub(crate) const HYPERSPHERE: Gradients<4> = [
    Component::new([-75, -9, 64, 93, 19, -75, -9, 16, 110, 46, -30, 64, 15, -99, -99, -30]),
    Component::new([0, -20, 21, 51, -56, -102, -38, 83, 9, -57, -50, -106, 104, 42, 24, 95]),
    Component::new([-99, 97, 26, -68, -29, 3, 110, -34, 49, -104, -48, 21, 71, 24, 37, -57]),
    Component::new([-26, -79, 104, 14, -109, -15, 51, -89, -40, 3, 102, 19, 7, -63, 66, 55]),
];

/// The gradient of the lattice point with this key, times [`UNIT`].
#[inline(always)]
pub(crate) fn gradient<L: Lanes, const D: usize>(
    lanes: L,
    set: &Gradients<D>,
    key: L::Int,
) -> [L::Float; D] {
    gradient_of(lanes, set, choice(lanes, key))
}

/// Which gradient the lattice point with this key has.
#[inline(always)]
pub(crate) fn choice<L: Lanes>(lanes: L, key: L::Int) -> L::Int {
    lanes.choice(hash(lanes, key, SCRAMBLERS[0]))
}

#[inline(always)]
pub(crate) fn gradient_of<L: Lanes, const D: usize>(
    lanes: L,
    set: &Gradients<D>,
    choice: L::Int,
) -> [L::Float; D] {
    per_axis!(D, |axis| lanes.look_up(&set[axis], choice))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_even(set: &[Component]) {
        let at = |axis: usize, index: usize| f64::from(set[axis].bytes[index]) / 127.0;
        for index in 0..16 {
            let square: f64 = (0..set.len()).map(|axis| at(axis, index) * at(axis, index)).sum();
            assert!((square - 1.0).abs() < 0.02, "length² {square}");
        }
        for a in 0..set.len() {
            assert!((0..16).map(|index| at(a, index)).sum::<f64>().abs() < 0.01);
            for b in 0..set.len() {
                let moment = (0..16).map(|index| at(a, index) * at(b, index)).sum::<f64>() / 16.0;
                let even = if a == b { 1.0 / set.len() as f64 } else { 0.0 };
                assert!((moment - even).abs() < 0.005, "axes {a} and {b}: {moment}");
            }
        }
    }

    #[test]
    fn no_set_favours_a_direction() {
        [&CIRCLE[..], &TURNED_CIRCLE, &SPHERE, &HYPERSPHERE].into_iter().for_each(assert_even);
    }
}
