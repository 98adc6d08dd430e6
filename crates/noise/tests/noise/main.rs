//! The noise crate through its interface.

mod conformance;
mod quality;
mod settings;
mod sums;

use mapwright_core::{Rng, Stream};
use mapwright_noise::{Algorithm, Level, Measure, Noise, NoiseSettings};

/// One octave of every algorithm in every dimension, with a wavelength of 1.
fn every_kind() -> Vec<NoiseSettings> {
    let kind = |algorithm, dimensions, measure| NoiseSettings {
        algorithm,
        dimensions,
        measure,
        wavelength: 1.0,
        ..NoiseSettings::default()
    };
    let mut kinds = Vec::new();
    for dimensions in 2..=3 {
        for algorithm in
            [Algorithm::Perlin, Algorithm::Simplex, Algorithm::OpenSimplex, Algorithm::SuperSimplex]
        {
            kinds.push(kind(algorithm, dimensions, Measure::Nearest));
        }
        for measure in
            [Measure::Nearest, Measure::SecondNearest, Measure::Difference, Measure::CellValue]
        {
            kinds.push(kind(Algorithm::Cellular, dimensions, measure));
        }
    }
    kinds.extend(
        [Algorithm::Simplex, Algorithm::OpenSimplex]
            .map(|algorithm| kind(algorithm, 4, Measure::Nearest)),
    );
    kinds
}

fn name(settings: &NoiseSettings) -> String {
    let NoiseSettings { algorithm, dimensions, measure, .. } = settings;
    match algorithm {
        Algorithm::Cellular => format!("{measure:?} {dimensions}D"),
        _ => format!("{algorithm:?} {dimensions}D"),
    }
}

fn seeded(settings: &NoiseSettings) -> Noise {
    Noise::new(settings, Stream::new(7))
}

/// Points as one list for each axis.
struct Points(Vec<Vec<f64>>);

impl Points {
    fn drawn(noise: &Noise, count: usize, mut draw: impl FnMut(&mut Rng) -> f64) -> Self {
        let mut rng = Stream::new(count as u64).rng();
        Self(
            (0..noise.dimensions()).map(|_| (0..count).map(|_| draw(&mut rng)).collect()).collect(),
        )
    }

    /// Points within 1,000 of `centre` on every axis.
    fn around(noise: &Noise, count: usize, centre: f64) -> Self {
        Self::drawn(noise, count, |rng| centre + rng.between(-1e3, 1e3))
    }

    fn shifted(&self, shift: &[f64]) -> Self {
        let moved =
            |(axis, shift): (&Vec<f64>, &f64)| axis.iter().map(|along| along + shift).collect();
        Self(self.0.iter().zip(shift).map(moved).collect())
    }

    fn values_at(&self, level: Level, noise: &Noise) -> Vec<f32> {
        let mut values = vec![f32::NAN; self.0[0].len()];
        noise.fill_points(level, &Vec::from_iter(self.0.iter().map(Vec::as_slice)), &mut values);
        values
    }

    fn values(&self, noise: &Noise) -> Vec<f32> {
        self.values_at(Level::best(), noise)
    }

    fn one_by_one(&self, noise: &Noise) -> Vec<f32> {
        let point = |index: usize| Vec::from_iter(self.0.iter().map(|axis| axis[index]));
        (0..self.0[0].len()).map(|index| noise.at(&point(index))).collect()
    }
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f64 {
    let count = values.len() as f64;
    values.map(f64::from).sum::<f64>() / count
}

fn correlation(a: &[f32], b: &[f32]) -> f64 {
    let covariance = |a: &[f32], b: &[f32]| {
        mean(a.iter().zip(b).map(|(a, b)| a * b))
            - mean(a.iter().copied()) * mean(b.iter().copied())
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}
