//! Perlin noise on a grid, where all the points in a cell share its corners.
//!
//! A vector of columns finds its corners once a cell, blends them once a layer of z, and then
//! takes six operations a row.

use std::ops::Range;

use fearless_simd::dispatch;

use super::{Pass, Sharing, columns_from, points_in_cell};
use crate::kernels::perlin::{Blend, Column, Crossing, Curve};
use crate::lanes::{Lanes, MOST_LANES, Vector};
use crate::lattice::Octave;
use crate::sum::Sum;
use crate::{Axis, Fractal};

/// The most rows and layers in a tile, which gets all its octaves while it is in the cache.
const TILE: usize = 128;

pub(crate) const SHARING: Sharing = Sharing {
    // A narrow grid leaves lanes idle.
    pays: |sum, axes| {
        let shared: f64 = axes[1..].iter().map(|axis| points_in_cell(sum, axis)).product();
        axes[0].count as f64 * shared.min(4.0) >= MOST_LANES as f64
    },
    fill_columns: |sum, vectors, axes, columns, out| {
        dispatch!(vectors, simd => fill_widely(Vector(simd), sum, axes, columns, out));
    },
};

/// Two vectors of 8 lanes fill a whole cache line of each row, and share its crossing.
#[inline(always)]
fn fill_widely<L: Lanes>(lanes: L, sum: &Sum, axes: &[Axis], columns: usize, out: &mut [f32]) {
    match L::COUNT == 8 && columns > L::COUNT {
        true => fill_columns::<L, 2>(lanes, sum, axes, columns, out),
        false => fill_columns::<L, 1>(lanes, sum, axes, columns, out),
    }
}

/// One octave's crossings for a tile's rows or layers.
struct Crossings {
    count: usize,
    coordinates: [f64; TILE],
    spread: [u32; TILE + 1],
    along: [f32; TILE],
    eased: [f32; TILE],
    /// A bit for each index that is the last of its cell, or of the tile. Later ones mean nothing.
    ends: u128,
}

impl Crossings {
    const EMPTY: Self = Self {
        count: 0,
        coordinates: [0.0; TILE],
        spread: [0; TILE + 1],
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
        for first in (0..self.count).step_by(32) {
            let (own, next) = (&self.spread[first..][..32], &self.spread[first + 1..][..32]);
            let ends = (0..32).fold(0, |ends, at| ends | u32::from(own[at] != next[at]) << at);
            self.ends |= u128::from(ends) << first;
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

/// A block of rows and layers, and one octave's way through it.
struct Tile {
    rows: Crossings,
    layers: Crossings,
    row_length: usize,
    layer_length: usize,
    pass: Pass,
}

/// Works on `N` vectors of columns at a time.
#[inline(always)]
fn fill_columns<L: Lanes, const N: usize>(
    lanes: L,
    sum: &Sum,
    axes: &[Axis],
    columns: usize,
    out: &mut [f32],
) {
    let (row_length, pass) = (axes[0].count, Pass::ONLY);
    let layer_length = row_length * axes[1].count;
    let mut tile =
        Tile { rows: Crossings::EMPTY, layers: Crossings::EMPTY, row_length, layer_length, pass };
    for back in (0..out.len() / layer_length).step_by(TILE) {
        if let Some(z) = axes.get(2) {
            tile.layers.move_to(z, back);
        }
        for top in (0..axes[1].count).step_by(TILE) {
            tile.rows.move_to(&axes[1], top);
            for (index, octave) in sum.octaves.iter().enumerate() {
                // A plain sum needs no clamp: a test shows that it peaks well short of 1.
                let pass = Pass::of(sum, index);
                tile.pass = Pass { is_last: pass.is_last && sum.fractal != Fractal::Plain, ..pass };
                tile.rows.locate(lanes, octave, 1);
                if tile.layers.count > 0 {
                    tile.layers.locate(lanes, octave, 2);
                }
                for left in (0..columns).step_by(N * L::COUNT) {
                    let columns = per_axis!(N, |vector| {
                        let x = columns_from(lanes, &axes[0], left + vector * L::COUNT);
                        Column::new(lanes, octave, octave.place(lanes, 0, x))
                    });
                    let first = back * layer_length + top * row_length + left;
                    tile.fill(lanes, &columns, &mut out[first..]);
                }
            }
        }
    }
}

impl Tile {
    /// Fills some vectors of columns, whose first value is the first of `out`.
    #[inline(always)]
    fn fill<L: Lanes, const N: usize>(&self, lanes: L, columns: &[Column<L>; N], out: &mut [f32]) {
        let mut top = 0;
        while let Some(rows) = self.rows.run(top) {
            top = rows.end;
            let y = self.rows.get(lanes, rows.start).spread;
            if self.layers.count == 0 {
                let curves = per_axis!(N, |vector| columns[vector].curve(y));
                self.fill_rows(lanes, curves, rows.clone(), out);
            }
            let mut back = 0;
            while let Some(layers) = self.layers.run(back) {
                back = layers.end;
                let z = self.layers.get(lanes, layers.start).spread;
                let sheets = per_axis!(N, |vector| columns[vector].sheet(y, z));
                for layer in layers {
                    let blend = Blend::new(lanes, self.layers.get(lanes, layer), 1.0);
                    let curves = per_axis!(N, |vector| sheets[vector].curve(&blend));
                    let out = &mut out[layer * self.layer_length..];
                    self.fill_rows(lanes, curves, rows.clone(), out);
                }
            }
        }
    }

    /// Gives each common pass a loop of its own, without branches.
    #[inline(always)]
    fn fill_rows<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        curves: [Curve<L>; N],
        rows: Range<usize>,
        out: &mut [f32],
    ) {
        match self.pass {
            Pass::FIRST => self.apply(lanes, Pass::FIRST, curves, rows, out),
            Pass::MIDDLE => self.apply(lanes, Pass::MIDDLE, curves, rows, out),
            shaped => self.apply(lanes, shaped, curves, rows, out),
        }
    }

    #[inline(always)]
    fn apply<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        pass: Pass,
        curves: [Curve<L>; N],
        rows: Range<usize>,
        out: &mut [f32],
    ) {
        let crossings = self.rows.along[rows.clone()].iter().zip(&self.rows.eased[rows.clone()]);
        let mut start = rows.start * self.row_length;
        // Comparing with this spares the loop a second bounds check.
        let last_start = out.len().checked_sub(N * L::COUNT).expect("room for the vectors");
        for (&along, &eased) in crossings {
            assert!(start <= last_start);
            let out = &mut out[start..start + N * L::COUNT];
            start += self.row_length;
            for (vector, curve) in curves.iter().enumerate() {
                let value = curve.at(lanes.float(along), lanes.float(eased));
                pass.add(lanes, value, &mut out[vector * L::COUNT..]);
            }
        }
    }
}
