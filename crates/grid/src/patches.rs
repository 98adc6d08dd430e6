//! Smooth random values, one a cell.

use mapwright_core::{CancelToken, Canceled, Stream};
use mapwright_noise::{Algorithm, Axis, Level, Noise, NoiseSettings};

use crate::Size;

/// The hilltops of Perlin noise lie this many wavelengths apart.
const HILL_SPACING: f64 = 1.5;
/// Perlin noise seldom leaves the middle of its range. This stretches that over the whole.
const CONTRAST: f32 = 1.75;
/// Cells that are filled between two looks at the token.
const CELLS_AT_ONCE: usize = 1 << 20;

/// Noise from -1 to 1, whose hilltops lie about `spacing` apart.
pub fn noise(
    size: Size,
    stream: Stream,
    spacing: f64,
    octaves: u32,
    cancel: &CancelToken,
) -> Result<Vec<f32>, Canceled> {
    let mut values = perlin(size, stream, spacing, octaves, cancel)?;
    values.iter_mut().for_each(|value| *value = (*value * CONTRAST).clamp(-1.0, 1.0));
    Ok(values)
}

/// Noise as ranks from 0 to 255, of which each is about as common as any other.
pub fn ranks(
    size: Size,
    stream: Stream,
    spacing: f64,
    octaves: u32,
    cancel: &CancelToken,
) -> Result<Vec<u8>, Canceled> {
    const BINS: usize = 1024;
    // From 2 to 4, the top ten bits of a number's fraction count evenly.
    let bin = |value: &f32| ((3.0 + 0.999 * value).to_bits() >> 13) as usize % BINS;
    let values = perlin(size, stream, spacing, octaves, cancel)?;
    let (sample, mut counts) = (values.iter().step_by(7), [0u64; BINS]);
    let (total, mut below) = (sample.len() as u64, 0);
    sample.for_each(|value| counts[bin(value)] += 1);
    let rank_of = counts.map(|count| {
        below += count;
        ((below - count / 2) * 256 / (total + 1)) as u8
    });
    cancel.check()?;
    Ok(values.iter().map(|value| rank_of[bin(value)]).collect())
}

/// On a grid it is ten times as fast as any other noise.
fn perlin(
    size: Size,
    stream: Stream,
    spacing: f64,
    octaves: u32,
    cancel: &CancelToken,
) -> Result<Vec<f32>, Canceled> {
    let (algorithm, wavelength) = (Algorithm::Perlin, spacing / HILL_SPACING);
    let settings = NoiseSettings { algorithm, wavelength, octaves, ..NoiseSettings::default() };
    let mut values = vec![0.0; size.count()];
    let (noise, rows) = (Noise::new(&settings, stream), CELLS_AT_ONCE.div_ceil(size.width));
    for (top, band) in (0..).step_by(rows).zip(values.chunks_mut(rows * size.width)) {
        cancel.check()?;
        let axes = [Axis::new(0, size.width), Axis::new(top, band.len() / size.width)];
        noise.fill_grid(Level::best(), &axes, band);
    }
    Ok(values)
}
