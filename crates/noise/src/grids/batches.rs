//! A grid as batches of scattered points, which suits every algorithm.

use crate::{Axis, Level};

/// Points in a batch: their coordinates stay in the fastest cache.
const BATCH: usize = 512;
/// Up to this many points get a smaller buffer: clearing the full one would outlast the work.
const SMALL_BATCH: usize = 32;
/// Coordinates are written this many at a time, and may run over into the next row.
const STROKE: usize = 8;

/// One coordinate of every point in a batch, and room to run over.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Buffer<const LENGTH: usize>([f64; LENGTH]);

type Fill<'a> = dyn Fn(&[&[f64]], &mut [f32]) + 'a;

/// Calls `fill` with the coordinates of one stretch of `out` after another. `out` is not empty.
pub(crate) fn in_batches<const D: usize>(
    level: Level,
    axes: &[Axis],
    out: &mut [f32],
    fill: &Fill,
) {
    let axes = per_axis!(D, |axis| axes[axis]);
    let (mut small, mut large);
    let batch = if out.len() <= SMALL_BATCH {
        small = [Buffer([0.0; SMALL_BATCH + STROKE]); D];
        small.each_mut().map(|buffer| &mut buffer.0[..])
    } else {
        large = [Buffer([0.0; BATCH + STROKE]); D];
        large.each_mut().map(|buffer| &mut buffer.0[..])
    };
    level.run(
        #[inline(always)]
        || walk(axes, batch, out, fill),
    );
}

#[inline(always)]
fn walk<const D: usize>(axes: [Axis; D], batch: [&mut [f64]; D], out: &mut [f32], fill: &Fill) {
    let row_length = axes[0].count;
    let rows: usize = axes[1..].iter().map(|axis| axis.count).product();
    // A batch is either whole rows, or a part of one long row.
    let batch_rows = (BATCH / row_length).clamp(1, rows);
    for left in (0..row_length).step_by(BATCH) {
        let width = (row_length - left).min(BATCH);
        for offset in (0..width).step_by(STROKE).rev() {
            // Last stroke first, so that what it spills into the next row is written over.
            let mut stroke = [0.0; STROKE];
            axes[0].write(left + offset, &mut stroke);
            for row in 0..batch_rows {
                batch[0][row * width + offset..][..STROKE].copy_from_slice(&stroke);
            }
        }
        let mut cursors = [Cursor::default(); D];
        let mut top = 0;
        while top < rows {
            let height = batch_rows.min(rows - top);
            for axis in 1..D {
                let rows_a_step: usize = axes[1..axis].iter().map(|axis| axis.count).product();
                cursors[axis].write(&axes[axis], rows_a_step * width, width * height, batch[axis]);
            }
            let count = width * height;
            let coordinates = per_axis!(D, |axis| &batch[axis][..count]);
            fill(&coordinates, &mut out[top * row_length + left..][..count]);
            top += height;
        }
    }
}

/// A position along an axis whose coordinate stays the same for runs of points.
#[derive(Clone, Copy, Default)]
struct Cursor {
    index: usize,
    /// How many points already have this index's coordinate.
    done: usize,
}

impl Cursor {
    /// Writes the coordinates of the next `count` points, moving on after each `run` of them.
    #[inline(always)]
    fn write(&mut self, axis: &Axis, run: usize, count: usize, out: &mut [f64]) {
        let mut start = 0;
        while start < count {
            let length = (run - self.done).min(count - start);
            let strokes = out[start..][..length.next_multiple_of(STROKE)].as_chunks_mut().0;
            strokes.fill([axis.coordinate(self.index); STROKE]);
            start += length;
            self.done += length;
            if self.done == run {
                *self = Self {
                    index: if self.index + 1 < axis.count { self.index + 1 } else { 0 },
                    done: 0,
                };
            }
        }
    }
}
