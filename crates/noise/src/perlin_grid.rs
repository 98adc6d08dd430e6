//! Perlin noise on a grid, where all the points in a cell share its corners.
//!
//! Lanes run along x. A vector of columns finds its corners once a cell, blends them once a layer
//! of z, and then takes six operations a row. Cells and fractions come from each point's own
//! coordinate, never from stepping, so the bits are those of scattered points under any tiling.

use std::ops::Range;

use fearless_simd::dispatch;

use crate::kernels::perlin::{Blend, Column, Crossing, Curve};
use crate::lanes::{Lanes, MOST_LANES, Vector};
use crate::lattice::Octave;
use crate::sum::{NOTHING, Sum, add, finish};
use crate::{Axis, Fractal};

/// The most rows and layers in a tile, which gets all its octaves while it is in the cache.
const TILE: usize = 64;

/// Whether sharing corners saves more than the lanes that a narrow grid leaves idle.
pub(crate) fn pays(sum: &Sum, axes: &[Axis]) -> bool {
    let finest = sum.octaves.last().map_or(0.0, Octave::frequency);
    let points_in_cell = |axis: &Axis| {
        let cells_a_step = (axis.step as f64 * axis.scale * finest).abs();
        (1.0 / cells_a_step).min(axis.count as f64).max(1.0)
    };
    let sharing: f64 = axes[1..].iter().map(points_in_cell).product();
    axes[0].count as f64 * sharing.min(4.0) >= MOST_LANES as f64
}

/// Fills a 2D or 3D grid that is not empty.
pub(crate) fn fill(sum: &Sum, vectors: fearless_simd::Level, axes: &[Axis], out: &mut [f32]) {
    let width = axes[0].count;
    let whole = width - width % MOST_LANES;
    if whole > 0 {
        dispatch!(vectors, simd => fill_columns(Vector(simd), sum, axes, 0..whole, width, out));
    }
    if whole < width {
        fill_last_columns(sum, vectors, axes, whole, out);
    }
}

/// Fills the columns from `left` on, which are fewer than a vector, by way of a full-width strip.
fn fill_last_columns(
    sum: &Sum,
    vectors: fearless_simd::Level,
    axes: &[Axis],
    left: usize,
    out: &mut [f32],
) {
    let width = axes[0].count;
    let mut strip_axes = axes.to_vec();
    strip_axes[0] = Axis { count: MOST_LANES, ..axes[0].skip(left) };
    let mut strip = vec![0.0; out.len() / width * MOST_LANES];
    fill(sum, vectors, &strip_axes, &mut strip);
    for (row, values) in strip.as_chunks::<MOST_LANES>().0.iter().enumerate() {
        match out[row * width..].first_chunk_mut() {
            // A fixed length is copied much faster, and the next row writes over the excess.
            Some(room) if left == 0 => *room = *values,
            _ => out[row * width..][left..width].copy_from_slice(&values[..width - left]),
        }
    }
}

/// One octave's crossings for a tile's rows or layers.
struct Crossings {
    count: usize,
    coordinates: [f64; TILE],
    spread: [u32; TILE],
    along: [f32; TILE],
    eased: [f32; TILE],
    /// A bit for each index that is the last of its cell, or of the tile.
    ends: u64,
}

impl Crossings {
    const EMPTY: Self = Self {
        count: 0,
        coordinates: [0.0; TILE],
        spread: [0; TILE],
        along: [0.0; TILE],
        eased: [0.0; TILE],
        ends: 0,
    };

    /// Moves to the tile that starts at index `first`.
    #[inline(always)]
    fn move_to(&mut self, axis: &Axis, first: usize) {
        self.count = (axis.count - first).min(TILE);
        axis.write(first, &mut self.coordinates[..self.count]);
    }

    #[inline(always)]
    fn locate<L: Lanes>(&mut self, lanes: L, octave: &Octave, axis: usize) {
        for start in (0..self.count).step_by(L::COUNT) {
            let place = octave.place(lanes, axis, lanes.load_wide(&self.coordinates[start..]));
            let crossing = Crossing::new(lanes, axis, place);
            lanes.store_int(crossing.spread, &mut self.spread[start..]);
            lanes.store(crossing.along, &mut self.along[start..]);
            lanes.store(crossing.eased, &mut self.eased[start..]);
        }
        self.ends = 1 << (self.count - 1);
        for index in 0..self.count - 1 {
            self.ends |= u64::from(self.spread[index] != self.spread[index + 1]) << index;
        }
    }

    #[inline(always)]
    fn get<L: Lanes>(&self, lanes: L, index: usize) -> Crossing<L> {
        let (along, eased) = (lanes.float(self.along[index]), lanes.float(self.eased[index]));
        Crossing { spread: lanes.int(self.spread[index]), along, eased }
    }

    /// The indices from `start` on that share its cell, or `None` past the end.
    #[inline(always)]
    fn run(&self, start: usize) -> Option<Range<usize>> {
        (start < self.count)
            .then(|| start..start + 1 + (self.ends >> start).trailing_zeros() as usize)
    }
}

/// What one octave does to the sums in `out`.
#[derive(Clone, Copy, PartialEq)]
struct Pass {
    fractal: Fractal,
    is_first: bool,
    is_last: bool,
}

impl Pass {
    const ONLY: Self = Self { fractal: Fractal::Plain, is_first: true, is_last: true };
    const FIRST: Self = Self { is_last: false, ..Self::ONLY };
    const MIDDLE: Self = Self { is_first: false, ..Self::FIRST };
    const LAST: Self = Self { is_first: false, ..Self::ONLY };
}

/// A block of rows and layers, and one octave's way through it.
struct Tile {
    rows: Crossings,
    layers: Crossings,
    row_length: usize,
    layer_length: usize,
    pass: Pass,
}

#[inline(always)]
fn fill_columns<L: Lanes>(
    lanes: L,
    sum: &Sum,
    axes: &[Axis],
    columns: Range<usize>,
    row_length: usize,
    out: &mut [f32],
) {
    let layer_length = row_length * axes[1].count;
    let pass = Pass::ONLY;
    let mut tile =
        Tile { rows: Crossings::EMPTY, layers: Crossings::EMPTY, row_length, layer_length, pass };
    let mut x = [0.0; MOST_LANES];
    for back in (0..out.len() / layer_length).step_by(TILE) {
        if let Some(z) = axes.get(2) {
            tile.layers.move_to(z, back);
        }
        for top in (0..axes[1].count).step_by(TILE) {
            tile.rows.move_to(&axes[1], top);
            for (index, octave) in sum.octaves.iter().enumerate() {
                let is_last = index + 1 == sum.octaves.len();
                tile.pass = Pass { fractal: sum.fractal, is_first: index == 0, is_last };
                tile.rows.locate(lanes, octave, 1);
                if tile.layers.count > 0 {
                    tile.layers.locate(lanes, octave, 2);
                }
                for left in columns.clone().step_by(L::COUNT) {
                    axes[0].write(left, &mut x[..L::COUNT]);
                    let column =
                        Column::new(lanes, octave, octave.place(lanes, 0, lanes.load_wide(&x)));
                    tile.fill(
                        lanes,
                        &column,
                        &mut out[back * layer_length + top * row_length + left..],
                    );
                }
            }
        }
    }
}

impl Tile {
    /// Fills one vector of columns, whose first value is the first of `out`.
    #[inline(always)]
    fn fill<L: Lanes>(&self, lanes: L, column: &Column<L>, out: &mut [f32]) {
        let mut top = 0;
        while let Some(rows) = self.rows.run(top) {
            top = rows.end;
            let y = self.rows.get(lanes, rows.start).spread;
            if self.layers.count == 0 {
                self.fill_rows(lanes, column.curve(y), rows.clone(), out);
            }
            let mut back = 0;
            while let Some(layers) = self.layers.run(back) {
                back = layers.end;
                let sheet = column.sheet(y, self.layers.get(lanes, layers.start).spread);
                for layer in layers {
                    let curve = sheet.curve(&Blend::new(lanes, self.layers.get(lanes, layer), 1.0));
                    self.fill_rows(
                        lanes,
                        curve,
                        rows.clone(),
                        &mut out[layer * self.layer_length..],
                    );
                }
            }
        }
    }

    /// Gives each common pass a loop of its own, without branches.
    #[inline(always)]
    fn fill_rows<L: Lanes>(&self, lanes: L, curve: Curve<L>, rows: Range<usize>, out: &mut [f32]) {
        match self.pass {
            Pass::ONLY => self.apply(lanes, Pass::ONLY, curve, rows, out),
            Pass::FIRST => self.apply(lanes, Pass::FIRST, curve, rows, out),
            Pass::MIDDLE => self.apply(lanes, Pass::MIDDLE, curve, rows, out),
            Pass::LAST => self.apply(lanes, Pass::LAST, curve, rows, out),
            shaped => self.apply(lanes, shaped, curve, rows, out),
        }
    }

    #[inline(always)]
    fn apply<L: Lanes>(
        &self,
        lanes: L,
        pass: Pass,
        curve: Curve<L>,
        rows: Range<usize>,
        out: &mut [f32],
    ) {
        let crossings = self.rows.along[rows.clone()].iter().zip(&self.rows.eased[rows.clone()]);
        let mut start = rows.start * self.row_length;
        // Comparing with this spares the loop a second bounds check.
        let last_start = out.len().checked_sub(L::COUNT).expect("room for a vector");
        for (&along, &eased) in crossings {
            assert!(start <= last_start);
            let out = &mut out[start..start + L::COUNT];
            start += self.row_length;
            let before = if pass.is_first { lanes.float(NOTHING) } else { lanes.load(out) };
            let sum =
                add(lanes, pass.fractal, before, curve.at(lanes.float(along), lanes.float(eased)));
            lanes.store(if pass.is_last { finish(lanes, pass.fractal, sum) } else { sum }, out);
        }
    }
}
