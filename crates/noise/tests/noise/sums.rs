//! What the settings of a sum do.

use mapwright_core::Stream;
use mapwright_noise::{Algorithm, Fractal, Measure, Noise, NoiseSettings};

use crate::{Points, correlation, mean, seeded};

fn values(settings: &NoiseSettings) -> Vec<f32> {
    let noise = seeded(settings);
    Points::around(&noise, 5000, 0.0).values(&noise)
}

/// One octave of a sum of three, at full strength.
fn octave(settings: &NoiseSettings, index: usize) -> Vec<f32> {
    let amplitudes = (0..3).map(|other| f64::from(other == index)).collect();
    values(&NoiseSettings { amplitudes, fractal: Fractal::Plain, ..settings.clone() })
}

fn three_octaves() -> NoiseSettings {
    NoiseSettings { octaves: 3, ..NoiseSettings::default() }
}

#[test]
fn a_sum_weighs_its_shaped_octaves_by_gain_and_amplitude() {
    let shape = |fractal, value: f32| match fractal {
        Fractal::Plain => value,
        Fractal::Ridged => 1.0 - 2.0 * value.abs(),
        Fractal::Billowed => 2.0 * value.abs() - 1.0,
    };
    for fractal in [Fractal::Plain, Fractal::Ridged, Fractal::Billowed] {
        let settings = NoiseSettings {
            fractal,
            gain: 0.25,
            amplitudes: vec![1.0, 2.0, 8.0],
            ..three_octaves()
        };
        let octaves = [0, 1, 2].map(|index| octave(&settings, index));
        for (point, found) in values(&settings).into_iter().enumerate() {
            let [a, b, c] = octaves.each_ref().map(|octave| shape(fractal, octave[point]));
            assert!((found - (0.5 * a + 0.25 * b + 0.25 * c)).abs() < 1e-6, "{fractal:?}");
        }
    }
}

#[test]
fn more_octaves_keep_the_first() {
    assert_eq!(octave(&three_octaves(), 0), values(&NoiseSettings::default()));
}

#[test]
fn octaves_of_one_size_are_unrelated() {
    let settings = NoiseSettings { lacunarity: 1.0, wavelength: 3.0, ..three_octaves() };
    assert!(correlation(&octave(&settings, 0), &octave(&settings, 1)).abs() < 0.05);
}

#[test]
fn lacunarity_divides_the_wavelength() {
    let finer = NoiseSettings { lacunarity: 4.0, ..three_octaves() };
    let alike = NoiseSettings { lacunarity: 1.0, wavelength: 4.0, ..three_octaves() };
    assert_eq!(octave(&finer, 2), octave(&alike, 2));
}

#[test]
fn cells_without_jitter_are_squares_one_wavelength_wide() {
    let cellular =
        NoiseSettings { algorithm: Algorithm::Cellular, jitter: 0.0, ..Default::default() };
    let noise = seeded(&NoiseSettings { measure: Measure::CellValue, ..cellular.clone() });
    let row = Vec::from_iter((0..=640).map(|x| noise.at(&[f64::from(x), 3.0])));
    assert_eq!(row.windows(2).filter(|pair| pair[0] != pair[1]).count(), 10);
    // The mean distance from the middle of a unit square is 0.3826.
    assert!((mean(values(&cellular).into_iter()) - (2.0 * 0.3826 - 1.0)).abs() < 0.02);
}

#[test]
fn the_short_constructors_make_plain_simplex_sums() {
    let (stream, flat) = (Stream::new(7), three_octaves());
    assert_eq!(Noise::simplex_2d(stream, 64.0, 3).at(&[1.0, 2.0]), seeded(&flat).at(&[1.0, 2.0]));
    let solid = seeded(&NoiseSettings { dimensions: 3, ..flat });
    assert_eq!(Noise::simplex_3d(stream, 64.0, 3).at(&[1.0; 3]), solid.at(&[1.0; 3]));
}
