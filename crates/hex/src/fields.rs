//! Smooth random values over the board, with no seam at the wrap and with the board's symmetry.

use std::f64::consts::TAU;

use mapwright_core::{Stream, math};
use mapwright_map::Cell;
use mapwright_noise::{Level, Noise};

use crate::board::{Board, PerCell};

/// The board's cells as points on a cylinder.
pub struct NoisePoints([Vec<f64>; 3]);

impl NoisePoints {
    pub fn new(board: &Board) -> Self {
        // Without a wrap the map covers half the cylinder, so that its edges are unrelated.
        let girth = f64::from(board.grid.width)
            * board.grid.shape.pitch()[0]
            * if board.grid.wrap[0] { 1.0 } else { 2.0 };
        let along = |axis: &dyn Fn([f64; 2]) -> f64| {
            board.cells().map(|cell| axis(board.grid.centre(cell))).collect()
        };
        Self([
            along(&|[x, _]| math::cos(x / girth * TAU) * girth / TAU),
            along(&|[x, _]| math::sin(x / girth * TAU) * girth / TAU),
            along(&|[_, y]| y),
        ])
    }

    /// Noise with a mean of 0 and a standard deviation of 1.
    pub fn noise(&self, board: &Board, stream: Stream, size: f64, octaves: u32) -> PerCell<f32> {
        let mut values = board.per_cell(|_| 0.0);
        let points = [&self.0[0][..], &self.0[1], &self.0[2]];
        Noise::simplex_3d(stream, size, octaves).fill_points(Level::best(), &points, &mut values);
        if board.mirrored {
            values = board.per_cell(|cell| values[cell] + values[board.twin(cell)]);
        }
        let mean_of = |term: &dyn Fn(f32) -> f32| {
            values.iter().map(|&value| f64::from(term(value))).sum::<f64>() / board.count() as f64
        };
        let mean = mean_of(&|value| value) as f32;
        let deviation = mean_of(&|value| (value - mean) * (value - mean)).sqrt().max(1e-6) as f32;
        values.iter().map(|value| (value - mean) / deviation).collect()
    }
}

/// For each cell, about the share of all cells whose value is lower. Equal values get equal shares.
pub fn shares(values: &PerCell<f32>) -> PerCell<f32> {
    const BINS: usize = 2048;
    /// A sum with this has no fraction, and has the other term in its lowest bits.
    const WHOLE: f32 = (1 << 23) as f32;
    let (least, most) = extremes(values);
    let scale = (BINS - 1) as f32 / (most - least).max(1e-6);
    // A cast would not become vector instructions.
    let bin = |value: &f32| {
        let place = (value - least) * scale;
        let nearest = place + WHOLE;
        nearest.to_bits() - u32::from(nearest - WHOLE > place)
    };
    let bins = Vec::from_iter(values.iter().map(bin));
    let mut counts = [0; BINS];
    bins.iter().for_each(|&bin| counts[bin as usize % BINS] += 1);
    let mut sum = 0i32;
    let below = counts.map(|count| {
        sum += count;
        sum - count
    });
    let shares = below.map(|below| below as f32 / values.len() as f32);
    bins.iter().map(|&bin| shares[bin as usize % BINS]).collect()
}

/// The least value and the greatest.
fn extremes(values: &[f32]) -> (f32, f32) {
    const LANES: usize = 16;
    let (mut least, mut most) = ([f32::MAX; LANES], [f32::MIN; LANES]);
    let mut take = |run: &[f32]| {
        for ((least, most), &value) in least.iter_mut().zip(&mut most).zip(run) {
            *least = if value < *least { value } else { *least };
            *most = if value > *most { value } else { *most };
        }
    };
    let (runs, rest) = values.as_chunks::<LANES>();
    runs.iter().for_each(|run| take(run));
    take(rest);
    (least.into_iter().fold(f32::MAX, f32::min), most.into_iter().fold(f32::MIN, f32::max))
}

/// For each cell, one nearby: reading a layer through this bends its straight borders.
pub fn warp(board: &Board, shifts: [&PerCell<f32>; 2], reach: f32) -> PerCell<Cell> {
    let (width, height) = (board.grid.width as i32, board.grid.height as i32);
    board.per_cell(|cell| {
        let (x, y) = board.grid.position(cell);
        let [east, south] = shifts.map(|shift| (shift[cell] * reach).round() as i32);
        let x = if board.grid.wrap[0] { x + east } else { (x + east).clamp(0, width - 1) };
        board.grid.cell(x, (y + south).clamp(0, height - 1)).unwrap_or(cell)
    })
}
