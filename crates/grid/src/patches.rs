//! Smooth random values, one a cell.

use mapwright_core::Stream;
use mapwright_noise::{Algorithm, Axis, Level, Noise, NoiseSettings};

use crate::Size;

/// The hilltops of Perlin noise lie this many wavelengths apart.
const HILL_SPACING: f64 = 1.5;
/// Perlin noise seldom leaves the middle of its range. This stretches that over the whole.
const CONTRAST: f32 = 1.75;

/// Noise from -1 to 1, whose hilltops lie about `spacing` apart.
pub fn noise(size: Size, stream: Stream, spacing: f64, octaves: u32) -> Vec<f32> {
    let mut values = perlin(size, stream, spacing, octaves);
    values.iter_mut().for_each(|value| *value = (*value * CONTRAST).clamp(-1.0, 1.0));
    values
}

/// Noise as ranks from 0 to 255, of which each is about as common as any other.
pub fn ranks(size: Size, stream: Stream, spacing: f64, octaves: u32) -> Vec<u8> {
    const BINS: usize = 1024;
    // From 2 to 4, the top ten bits of a number's fraction count evenly.
    let bin = |value: &f32| ((3.0 + 0.999 * value).to_bits() >> 13) as usize % BINS;
    let values = perlin(size, stream, spacing, octaves);
    let (sample, mut counts) = (values.iter().step_by(7), [0u64; BINS]);
    let (total, mut below) = (sample.len() as u64, 0);
    sample.for_each(|value| counts[bin(value)] += 1);
    let rank_of = counts.map(|count| {
        below += count;
        ((below - count / 2) * 256 / (total + 1)) as u8
    });
    values.iter().map(|value| rank_of[bin(value)]).collect()
}

/// On a grid it is ten times as fast as any other noise.
fn perlin(size: Size, stream: Stream, spacing: f64, octaves: u32) -> Vec<f32> {
    let (algorithm, wavelength) = (Algorithm::Perlin, spacing / HILL_SPACING);
    let settings = NoiseSettings { algorithm, wavelength, octaves, ..NoiseSettings::default() };
    let mut values = vec![0.0; size.count()];
    let axes = [Axis::new(0, size.width), Axis::new(0, size.height)];
    Noise::new(&settings, stream).fill_grid(Level::best(), &axes, &mut values);
    values
}
