//! The ways in which a lattice lies in space.

use crate::lanes::{Lanes, total};

/// A linear map after which a lattice's points have whole coordinates.
pub(crate) trait Frame<const D: usize> {
    /// A point on the lattice's own axes.
    fn orient<L: Lanes>(point: [L::Wide; D]) -> [L::Wide; D];
}

/// Squares or cubes along the axes.
pub(crate) struct Square;

impl<const D: usize> Frame<D> for Square {
    #[inline(always)]
    fn orient<L: Lanes>(point: [L::Wide; D]) -> [L::Wide; D] {
        point
    }
}

/// Squares or cubes squashed along their diagonal, until their simplices are as even as can be.
pub(crate) struct Skewed;

/// For each number of dimensions, the square root of one more.
pub(crate) const ROOTS: [f64; 5] =
    [1.0, std::f64::consts::SQRT_2, 1.732_050_807_568_877_2, 2.0, 2.236_067_977_499_79];

impl<const D: usize> Frame<D> for Skewed {
    #[inline(always)]
    fn orient<L: Lanes>(point: [L::Wide; D]) -> [L::Wide; D] {
        let stretch = total(point) * const { (ROOTS[D] - 1.0) / D as f64 };
        per_axis!(D, |axis| point[axis] + stretch)
    }
}

/// Cubes turned so that their long diagonal points along y. Level slices then cut the lattice in
/// triangles and show no squares, which suits terrain.
pub(crate) struct Upright;

impl Frame<3> for Upright {
    #[inline(always)]
    fn orient<L: Lanes>([x, y, z]: [L::Wide; 3]) -> [L::Wide; 3] {
        const ROOT_OF_THIRD: f64 = 1.0 / ROOTS[2];
        let (level, up) = (x + z, y * ROOT_OF_THIRD);
        let shared = level * ((ROOT_OF_THIRD - 1.0) / 2.0) + up;
        [x + shared, up - level * ROOT_OF_THIRD, z + shared]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::{Scalar, dot};

    #[test]
    fn the_upright_frame_turns_without_stretching() {
        let turned =
            [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(Upright::orient::<Scalar>);
        for a in 0..3 {
            for b in 0..3 {
                assert!((dot(turned[a], turned[b]) - f64::from(a == b)).abs() < 1e-12);
            }
        }
    }
}
