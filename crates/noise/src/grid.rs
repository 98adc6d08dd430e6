//! A grid as batches of scattered points, which suits every algorithm.

use fearless_simd::dispatch;

use crate::{Axis, Level};

/// Points in a batch: their coordinates stay in the fastest cache.
const BATCH: usize = 256;
/// Coordinates are written this many at a time, and may run over into the next row.
const STROKE: usize = 16;

/// One coordinate of every point in a batch.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Coordinates([f64; BATCH + STROKE]);

impl Coordinates {
    #[inline(always)]
    fn fill_row(&mut self, start: usize, width: usize, value: f64) {
        let strokes = &mut self.0[start..][..width.next_multiple_of(STROKE)];
        for stroke in strokes.as_chunks_mut().0 {
            *stroke = [value; STROKE];
        }
    }

    /// Copies the first row to `start`.
    #[inline(always)]
    fn repeat_row(&mut self, start: usize, width: usize) {
        for index in (0..width).step_by(STROKE) {
            self.0.copy_within(index..index + STROKE, start + index);
        }
    }
}

/// Calls `fill` with the coordinates of one stretch of `out` after another. `out` is not empty.
pub(crate) fn in_batches<const D: usize>(
    level: Level,
    axes: &[Axis],
    out: &mut [f32],
    fill: &Fill,
) {
    let axes = per_axis!(D, |axis| axes[axis]);
    match level.vectors() {
        // The compiler then writes the coordinates with the level's widest stores.
        Some(vectors) => dispatch!(vectors, _ => walk(axes, out, fill)),
        None => walk(axes, out, fill),
    }
}

type Fill<'a> = dyn Fn(&[&[f64]], &mut [f32]) + 'a;

#[inline(always)]
fn walk<const D: usize>(axes: [Axis; D], out: &mut [f32], fill: &Fill) {
    let mut batch = [Coordinates([0.0; BATCH + STROKE]); D];
    let row_length = axes[0].count;
    let rows = out.len() / row_length;
    // A batch is either whole rows, or a part of one long row.
    let batch_rows = (BATCH / row_length).clamp(1, rows);
    for left in (0..row_length).step_by(BATCH) {
        let width = (row_length - left).min(BATCH);
        axes[0].write(left, &mut batch[0].0[..width]);
        for row in 1..batch_rows {
            batch[0].repeat_row(row * width, width);
        }
        let mut indices = [0; D];
        for top in (0..rows).step_by(batch_rows) {
            let height = batch_rows.min(rows - top);
            for row in 0..height {
                for axis in 1..D {
                    batch[axis].fill_row(row * width, width, axes[axis].coordinate(indices[axis]));
                }
                next_row(&axes, &mut indices);
            }
            let count = width * height;
            let coordinates = per_axis!(D, |axis| &batch[axis].0[..count]);
            fill(&coordinates, &mut out[top * row_length + left..][..count]);
        }
    }
}

/// Counts through every axis but the first.
#[inline(always)]
fn next_row(axes: &[Axis], indices: &mut [usize]) {
    for (index, axis) in indices.iter_mut().zip(axes).skip(1) {
        *index += 1;
        if *index < axis.count {
            return;
        }
        *index = 0;
    }
}
