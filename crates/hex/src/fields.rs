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
    let (least, most) = values.iter().fold((f32::MAX, f32::MIN), |(least, most), &value| {
        (if value < least { value } else { least }, if value > most { value } else { most })
    });
    let scale = (BINS - 1) as f32 / (most - least).max(1e-6);
    let bin = |value: f32| ((value - least) * scale) as usize;
    let mut below = [0u32; BINS + 1];
    values.iter().for_each(|&value| below[bin(value) + 1] += 1);
    (1..=BINS).for_each(|index| below[index] += below[index - 1]);
    values.iter().map(|&value| below[bin(value)] as f32 / values.len() as f32).collect()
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
