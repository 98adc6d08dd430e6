//! Smooth random values, one a cell.

use mapwright_core::Stream;
use mapwright_noise::{Axis, Level, Noise};

use crate::size::Size;

/// Simplex noise from -1 to 1.
pub(crate) fn noise(size: Size, stream: Stream, wavelength: f64, octaves: u32) -> Vec<f32> {
    let mut values = vec![0.0; size.count()];
    let axes = [Axis::new(0, size.width), Axis::new(0, size.height)];
    Noise::simplex_2d(stream, wavelength, octaves).fill_grid(Level::best(), &axes, &mut values);
    values
}

/// Noise as ranks from 0 to 255, of which each is about as common as any other.
pub(crate) fn ranks(size: Size, stream: Stream, wavelength: f64, octaves: u32) -> Vec<u8> {
    const BINS: usize = 1024;
    let bin = |value: &f32| (((value + 1.0) * (BINS / 2) as f32) as u16).min(BINS as u16 - 1);
    let bins: Vec<u16> = noise(size, stream, wavelength, octaves).iter().map(bin).collect();
    let mut counts = [0u64; BINS];
    bins.iter().for_each(|&bin| counts[usize::from(bin)] += 1);
    let mut below = 0;
    let rank_of = counts.map(|count| {
        below += count;
        ((below - count / 2) * 256 / (bins.len() as u64 + 1)) as u8
    });
    bins.iter().map(|&bin| rank_of[usize::from(bin)]).collect()
}
