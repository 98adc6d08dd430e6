//! A seeded noise, ready to be sampled.

use std::ops::RangeInclusive;

use mapwright_core::Stream;

use crate::{Algorithm, Axis, Fractal, Level, NoiseSettings};

/// A seeded sum of octaves.
#[derive(Clone, Debug)]
pub struct Noise {
    settings: NoiseSettings,
    stream: Stream,
}

impl Noise {
    /// The noise of settings that have passed [`NoiseSettings::validate`].
    pub fn new(settings: &NoiseSettings, stream: Stream) -> Self {
        Self { settings: settings.clone(), stream }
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

    /// How many coordinates a point has.
    pub fn dimensions(&self) -> usize {
        self.settings.dimensions as usize
    }

    /// The range that holds every value, whatever the coordinates. No value is NaN.
    pub fn bounds(&self) -> RangeInclusive<f32> {
        -1.0..=1.0
    }

    /// The value at one point, which has [`Noise::dimensions`] coordinates.
    pub fn at(&self, point: &[f64]) -> f32 {
        assert_eq!(point.len(), self.dimensions(), "one coordinate for each dimension");
        let (mut sum, mut total) = (0.0, 0.0);
        for layer in self.settings.layers() {
            let stream = self.stream.at(layer.index);
            let mut place = [0.0; 4];
            for (axis, coordinate) in point.iter().enumerate() {
                place[axis] = coordinate / layer.wavelength + stream.at(axis as u32).unit();
            }
            let value = match self.settings.algorithm {
                Algorithm::Perlin => perlin(stream, &place[..point.len()]),
                _ => simplex(stream, &place[..point.len()]),
            };
            total += layer.strength;
            sum += layer.strength
                * match self.settings.fractal {
                    Fractal::Plain => value,
                    Fractal::Ridged => 1.0 - 2.0 * value.abs(),
                    Fractal::Billowed => 2.0 * value.abs() - 1.0,
                };
        }
        if sum.is_finite() { (sum / total).clamp(-1.0, 1.0) as f32 } else { 0.0 }
    }

    /// The values at scattered points: one slice for each dimension, each as long as `out`.
    pub fn fill_points(&self, _level: Level, coordinates: &[&[f64]], out: &mut [f32]) {
        for (index, value) in out.iter_mut().enumerate() {
            *value = self.at(&Vec::from_iter(coordinates.iter().map(|axis| axis[index])));
        }
    }

    /// The values on a grid with one axis for each dimension. The first axis runs fastest in
    /// `out`, whose length is the product of the counts.
    pub fn fill_grid(&self, _level: Level, axes: &[Axis], out: &mut [f32]) {
        for (mut index, value) in out.iter_mut().enumerate() {
            *value = self.at(&Vec::from_iter(axes.iter().map(|axis| {
                let coordinate = axis.coordinate(index % axis.count);
                index /= axis.count;
                coordinate
            })));
        }
    }
}

fn slope(stream: Stream, corner: &[f64], offset: &[f64]) -> f64 {
    let mut rng = corner.iter().fold(stream, |stream, &cell| stream.at(cell as i64)).rng();
    offset.iter().map(|along| along * rng.between(-1.0, 1.0)).sum()
}

fn perlin(stream: Stream, place: &[f64]) -> f64 {
    let term = |bits: usize| {
        let (mut corner, mut offset, mut weight) = ([0.0; 4], [0.0; 4], 1.6);
        for (axis, along) in place.iter().enumerate() {
            corner[axis] = along.floor() + (bits >> axis & 1) as f64;
            offset[axis] = along - corner[axis];
            let t = 1.0 - offset[axis].abs();
            weight *= t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
        }
        weight * slope(stream, &corner, &offset)
    };
    (0..1 << place.len()).map(term).sum()
}

fn simplex(stream: Stream, place: &[f64]) -> f64 {
    let n = place.len();
    let root = (n as f64 + 1.0).sqrt();
    let skew = place.iter().sum::<f64>() * (root - 1.0) / n as f64;
    let mut corner = Vec::from_iter(place.iter().map(|along| (along + skew).floor()));
    let mut order = Vec::from_iter(0..n);
    order.sort_by(|&a, &b| (place[b] - corner[b]).total_cmp(&(place[a] - corner[a])));
    let mut sum = 0.0;
    for step in 0..=n {
        let unskew = corner.iter().sum::<f64>() * (1.0 - 1.0 / root) / n as f64;
        let offset = Vec::from_iter((0..n).map(|axis| place[axis] - corner[axis] + unskew));
        let reach = (0.5 - offset.iter().map(|along| along * along).sum::<f64>()).max(0.0);
        sum += reach * reach * reach * reach * slope(stream, &corner, &offset);
        if let Some(&axis) = order.get(step) {
            corner[axis] += 1.0;
        }
    }
    110.0 * sum
}
