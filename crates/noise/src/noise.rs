//! A seeded noise, ready to be sampled.

use std::ops::RangeInclusive;

use mapwright_core::Stream;

use crate::grids::{Sharing, batches};
use crate::kernels::Kernel;
use crate::kernels::cellular::{CellValue, Difference, Nearest, SecondNearest};
use crate::kernels::perlin::Perlin;
use crate::kernels::simplex::{OpenSimplex, Simplex, SuperSimplex};
use crate::lattice::Octave;
use crate::settings::Layer;
use crate::sum::Sum;
use crate::{Algorithm, Axis, Level, Measure, NoiseSettings, points};

type FillPoints = fn(&Sum, Level, &[&[f64]], &mut [f32]);

/// A seeded sum of octaves.
///
/// Every way to sample it gives the same bits for the same coordinates, at every [`Level`].
/// Any coordinates will do; past 2^50 wavelengths, or when not finite, the value means nothing.
#[derive(Clone, Debug)]
pub struct Noise {
    sum: Sum,
    sharing: Sharing,
    dimensions: usize,
    at: fn(&Sum, &[f64]) -> f32,
    fill_points: FillPoints,
}

impl Noise {
    /// The noise of settings that have passed [`NoiseSettings::validate`].
    ///
    /// # Panics
    ///
    /// If the algorithm lacks that number of dimensions.
    pub fn new(settings: &NoiseSettings, stream: Stream) -> Self {
        let build = match (settings.algorithm, settings.dimensions) {
            (Algorithm::Perlin, 2) => Self::of::<Perlin, 2>,
            (Algorithm::Perlin, 3) => Self::of::<Perlin, 3>,
            (Algorithm::Simplex, 2) => Self::of::<Simplex, 2>,
            (Algorithm::Simplex, 3) => Self::of::<Simplex, 3>,
            (Algorithm::Simplex, 4) => Self::of::<Simplex, 4>,
            (Algorithm::OpenSimplex, 2) => Self::of::<OpenSimplex, 2>,
            (Algorithm::OpenSimplex, 3) => Self::of::<OpenSimplex, 3>,
            (Algorithm::OpenSimplex, 4) => Self::of::<OpenSimplex, 4>,
            (Algorithm::SuperSimplex, 2) => Self::of::<SuperSimplex, 2>,
            (Algorithm::SuperSimplex, 3) => Self::of::<SuperSimplex, 3>,
            (Algorithm::Cellular, 2) => Self::cellular::<2>,
            (Algorithm::Cellular, 3) => Self::cellular::<3>,
            (algorithm, dimensions) => panic!("{algorithm:?} noise has no {dimensions}D form"),
        };
        build(settings, stream)
    }

    /// A plain sum of 2D simplex octaves, each half the size and strength of the last.
    pub fn simplex_2d(stream: Stream, wavelength: f64, octaves: u32) -> Self {
        Self::new(&NoiseSettings { wavelength, octaves, ..NoiseSettings::default() }, stream)
    }

    /// The same as [`Noise::simplex_2d`] in 3D, which suits cylinders and globes.
    pub fn simplex_3d(stream: Stream, wavelength: f64, octaves: u32) -> Self {
        let flat = NoiseSettings { wavelength, octaves, ..NoiseSettings::default() };
        Self::new(&NoiseSettings { dimensions: 3, ..flat }, stream)
    }

    fn cellular<const D: usize>(settings: &NoiseSettings, stream: Stream) -> Self {
        match settings.measure {
            Measure::Nearest => Self::of::<Nearest, D>(settings, stream),
            Measure::SecondNearest => Self::of::<SecondNearest, D>(settings, stream),
            Measure::Difference => Self::of::<Difference, D>(settings, stream),
            Measure::CellValue => Self::of::<CellValue, D>(settings, stream),
        }
    }

    fn of<K: Kernel<D>, const D: usize>(settings: &NoiseSettings, stream: Stream) -> Self {
        Self {
            sum: seeded_sum(settings, stream, K::SCALE),
            sharing: K::SHARING,
            dimensions: D,
            at: Sum::at::<K, D>,
            fill_points: points::fill::<K, D>,
        }
    }

    /// How many coordinates a point has.
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// The range that holds every value, whatever the coordinates. No value is NaN.
    pub fn bounds(&self) -> RangeInclusive<f32> {
        -1.0..=1.0
    }

    /// The value at one point, without vectors.
    ///
    /// # Panics
    ///
    /// Unless the point has [`Noise::dimensions`] coordinates.
    pub fn at(&self, point: &[f64]) -> f32 {
        assert_eq!(point.len(), self.dimensions, "one coordinate for each dimension");
        (self.at)(&self.sum, point)
    }

    /// The values at scattered points.
    ///
    /// # Panics
    ///
    /// Unless there is one slice for each dimension, each as long as `out`.
    pub fn fill_points(&self, level: Level, coordinates: &[&[f64]], out: &mut [f32]) {
        assert_eq!(coordinates.len(), self.dimensions, "one slice for each dimension");
        assert!(coordinates.iter().all(|axis| axis.len() == out.len()), "one value for each point");
        (self.fill_points)(&self.sum, level, coordinates, out);
    }

    /// The values on a grid. The first axis runs fastest in `out`.
    ///
    /// # Panics
    ///
    /// Unless there is one axis for each dimension, and `out` is as long as their counts' product.
    pub fn fill_grid(&self, level: Level, axes: &[Axis], out: &mut [f32]) {
        assert_eq!(axes.len(), self.dimensions, "one axis for each dimension");
        let points = axes.iter().fold(1, |points, axis| axis.count.saturating_mul(points));
        assert_eq!(points, out.len(), "one value for each point");
        if out.is_empty() {
            return;
        }
        if let Some(vectors) = level.vectors()
            && (self.sharing.pays)(&self.sum, axes)
        {
            return self.sharing.fill(&self.sum, vectors, axes, out);
        }
        let in_batches = match self.dimensions {
            2 => batches::in_batches::<2>,
            3 => batches::in_batches::<3>,
            _ => batches::in_batches::<4>,
        };
        in_batches(level, axes, out, &|batch, out| {
            (self.fill_points)(&self.sum, level, batch, out)
        });
    }
}

/// An octave's seed depends on its index alone, so adding octaves keeps the large shapes.
fn seeded_sum(settings: &NoiseSettings, stream: Stream, scale: f32) -> Sum {
    let total: f64 = settings.layers().map(|layer| layer.strength).sum();
    let octave = |Layer { index, wavelength, strength }| {
        let amplitude = (strength / total) as f32 * scale;
        Octave::new(stream.at(index), wavelength, amplitude, settings.jitter as f32)
    };
    Sum { octaves: settings.layers().map(octave).collect(), fractal: settings.fractal }
}
