//! Interpolation: a field is sampled at the corners of cells, and blended between them.

use super::reference::trilinear;
use super::tape::Step;
use crate::graph::{Op, X, Y, Z};
use crate::op::{blend, split};
use crate::{Columns, Field, Interval, Level};

/// A coordinate as two corners, by index, and its share of the way between them.
#[derive(Clone, Copy, Debug)]
struct Between {
    low: usize,
    high: usize,
    share: f64,
}

/// The corners that some coordinates need along one axis, and where each lies between them.
fn corners(coordinates: &[f64], cell: u32) -> (Vec<f64>, Vec<Between>) {
    let mut corners = Vec::<f64>::new();
    let mut index = |corner: f64| {
        let known = corners.iter().rposition(|known| known.to_bits() == corner.to_bits());
        known.unwrap_or_else(|| {
            corners.push(corner);
            corners.len() - 1
        })
    };
    let between = |&coordinate: &f64| {
        let (corner, share) = split(coordinate, cell);
        let low = index(corner);
        let high = if share == 0.0 { low } else { index(corner + f64::from(cell)) };
        Between { low, high, share }
    };
    let places = coordinates.iter().map(between).collect();
    (corners, places)
}

/// The corner columns that a grid of columns shares.
#[derive(Debug)]
pub(super) struct Lattice<'a> {
    field: Field,
    cell_height: u32,
    columns: Columns<'a>,
    grid: Grid,
}

/// Where a grid's columns lie in a lattice.
#[derive(Debug)]
struct Grid {
    corners_across: usize,
    xs: Vec<Between>,
    zs: Vec<Between>,
}

impl Grid {
    /// One column's value in a layer of corners.
    #[inline]
    fn blend(&self, layer: &[f64], x: Between, z: Between) -> f64 {
        let row = |z: usize| {
            let row = &layer[z * self.corners_across..];
            blend(row[x.low], row[x.high], x.share)
        };
        blend(row(z.low), row(z.high), z.share)
    }

    fn columns(&self) -> impl Iterator<Item = (Between, Between)> {
        self.zs.iter().flat_map(|&z| self.xs.iter().map(move |&x| (x, z)))
    }
}

impl<'a> Lattice<'a> {
    /// The lattice of a step, if it is an interpolation.
    pub fn new(step: &'a Step, level: Level, xs: &[f64], zs: &[f64]) -> Option<Self> {
        let (&Op::Interpolate { inner, cell }, Some(program)) = (&step.op, &step.inner) else {
            return None;
        };
        let along = |axis: usize, coordinates: &[f64]| match step.varies[axis] {
            true => corners(coordinates, cell[axis]),
            false => corners(&vec![0.0; coordinates.len()], cell[axis]),
        };
        let ((corner_xs, xs), (corner_zs, zs)) = (along(X, xs), along(Z, zs));
        let columns = program.columns(level, &corner_xs, &corner_zs);
        let grid = Grid { corners_across: corner_xs.len(), xs, zs };
        Some(Self { field: inner, cell_height: cell[Y], columns, grid })
    }

    /// Fills a row of `width` for each height.
    pub fn sample(&mut self, ys: &[f64], width: usize, out: &mut [f64]) {
        let (corner_ys, ys) = corners(ys, self.cell_height);
        let mut rows = Vec::with_capacity(corner_ys.len() * width);
        let size = self.columns.count();
        for layer in self.columns.sample(self.field, &corner_ys).chunks_exact(size) {
            let columns = self.grid.columns().take(width);
            columns.for_each(|(x, z)| rows.push(self.grid.blend(layer, x, z)));
        }
        for (y, out) in ys.iter().zip(out.chunks_exact_mut(width)) {
            let ends = rows[y.low * width..].iter().zip(&rows[y.high * width..]);
            for (out, (&low, &high)) in out.iter_mut().zip(ends) {
                *out = blend(low, high, y.share);
            }
        }
    }

    /// Fills one value for each column, at that column's height.
    pub fn sample_each(&mut self, ys: &[f64], out: &mut [f64]) {
        let (corner_ys, ys) = corners(ys, self.cell_height);
        let size = self.columns.count();
        let layers = self.columns.sample(self.field, &corner_ys);
        for ((out, y), (x, z)) in out.iter_mut().zip(ys).zip(self.grid.columns()) {
            let at = |layer: usize| self.grid.blend(&layers[layer * size..], x, z);
            *out = blend(at(y.low), at(y.high), y.share);
        }
    }

    /// A blend lies between its corners, but for rounding.
    pub fn bounds(&mut self, ys: Interval) -> Interval {
        let ((low, _), (top, share)) =
            (split(ys.low, self.cell_height), split(ys.high, self.cell_height));
        let high = if share == 0.0 { top } else { top + f64::from(self.cell_height) };
        self.columns.bounds(self.field, low, high).widen(0.0)
    }
}

/// Interpolates at places that share no corners. `places` has a list for each axis.
pub(super) fn scattered(step: &Step, level: Level, places: &[Vec<f64>], out: &mut [f64]) {
    let (&Op::Interpolate { inner, cell }, Some(program)) = (&step.op, &step.inner) else {
        unreachable!("only an interpolation has corners");
    };
    /// Places in one batch of corners, so that nested interpolations stay small in memory.
    const BATCH: usize = 64;
    for (batch, out) in out.chunks_mut(BATCH).enumerate() {
        let place = |index: usize| [X, Y, Z].map(|axis| places[axis][batch * BATCH + index]);
        // The first pass only notes which corners the blend asks for, and in what order.
        let mut corners = Vec::with_capacity(out.len() * 8);
        for index in 0..out.len() {
            trilinear(place(index), cell, |corner| {
                corners.push(corner);
                0.0
            });
        }
        let values = program.points(level, inner, &corners);
        for ((index, out), values) in out.iter_mut().enumerate().zip(values.chunks_exact(8)) {
            let mut asked = 0;
            *out = trilinear(place(index), cell, |_| {
                asked += 1;
                values[asked - 1]
            });
        }
    }
}
