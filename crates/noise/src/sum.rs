//! The sum of a noise's octaves.

use crate::Fractal;
use crate::frame::Frame;
use crate::kernels::Kernel;
use crate::lanes::{Lanes, Scalar};
use crate::lattice::Octave;

/// The sum of no octaves. Unlike 0.0, it leaves every bit of the first octave as it is.
pub(crate) const NOTHING: f32 = -0.0;

/// Octaves whose strengths add up to 1, and the shape that they are given.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub octaves: Vec<Octave>,
    pub fractal: Fractal,
}

/// Adds one octave's value.
#[inline(always)]
pub(crate) fn add<L: Lanes>(
    lanes: L,
    fractal: Fractal,
    sum: L::Float,
    value: L::Float,
) -> L::Float {
    if fractal == Fractal::Plain { sum + value } else { sum + lanes.abs(value) }
}

/// The noise's value, once every octave is added. Kernels are scaled to peak just below 1, and the
/// clamp catches any rounding past that. A grid may skip this only where it would change nothing.
#[inline(always)]
pub(crate) fn finish<L: Lanes>(lanes: L, fractal: Fractal, sum: L::Float) -> L::Float {
    let value = match fractal {
        Fractal::Plain => sum,
        Fractal::Ridged => lanes.float(1.0) - (sum + sum),
        Fractal::Billowed => sum + sum - 1.0,
    };
    lanes.min(lanes.max(value, lanes.float(-1.0)), lanes.float(1.0))
}

impl Sum {
    /// The value at one point.
    #[inline(never)]
    pub fn at<K: Kernel<D>, const D: usize>(&self, point: &[f64]) -> f32 {
        let point = K::Frame::orient::<Scalar>(per_axis!(D, |axis| point[axis]));
        let values = self
            .octaves
            .iter()
            .map(|octave| K::sample(Scalar, octave, octave.places(Scalar, point)));
        finish(
            Scalar,
            self.fractal,
            values.fold(NOTHING, |sum, value| add(Scalar, self.fractal, sum, value)),
        )
    }
}
