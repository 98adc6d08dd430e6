//! Interpolation: a field is sampled at the corners of cells, and blended between them.

use std::collections::BTreeMap;

use fearless_simd::dispatch;

use super::reference::trilinear;
use super::tape::Step;
use crate::graph::{Op, X, Y, Z};
use crate::op::{Real, blend, split};
use crate::{Columns, Field, Interval, Level};

/// A taller slab than this is bounded without sampling its corners.
const MOST_CLOSE_CELLS: f64 = 64.0;

/// A coordinate as two corners, by index, and its share of the way between them.
#[derive(Clone, Copy, Debug)]
struct Between {
    low: usize,
    high: usize,
    share: f64,
}

/// The corners that some coordinates need along one axis, and where each lies between them.
fn corners(coordinates: &[f64], cell: u32) -> (Vec<f64>, Vec<Between>) {
    let mut corners = Vec::<f64>::with_capacity(coordinates.len() + 1);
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
    cell_height: u32,
    corners: Corners<'a>,
    grid: Grid,
    level: Level,
    /// Room for the corners blended along x, and then along z.
    rows: Vec<f64>,
    layers: Vec<f64>,
}

/// The layers of corners. Slabs share them, and so do bounds and samples, so each is kept.
#[derive(Debug)]
struct Corners<'a> {
    field: Field,
    columns: Columns<'a>,
    /// By y, where a layer begins in `values`, and its bounds.
    known: BTreeMap<Real, (usize, Interval)>,
    values: Vec<f64>,
}

impl Corners<'_> {
    /// Samples those of the layers that are new. No height comes twice.
    fn complete(&mut self, ys: impl Iterator<Item = f64>) {
        let missing = Vec::from_iter(ys.filter(|&y| !self.known.contains_key(&Real(y))));
        let size = self.columns.count();
        let layers = self.columns.sample(self.field, &missing).chunks_exact(size);
        for (&y, layer) in missing.iter().zip(layers) {
            self.known.insert(Real(y), (self.values.len(), Interval::around(layer)));
            self.values.extend(layer);
        }
    }

    fn layers(&mut self, ys: &[f64]) -> Vec<&[f64]> {
        self.complete(ys.iter().copied());
        let layer = |&y: &f64| &self.values[self.known[&Real(y)].0..][..self.columns.count()];
        ys.iter().map(layer).collect()
    }

    fn bounds(&mut self, ys: impl Iterator<Item = f64> + Clone) -> Interval {
        self.complete(ys.clone());
        ys.map(|y| self.known[&Real(y)].1).reduce(Interval::union).unwrap_or(Interval::ANY)
    }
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
        let (known, values, rows, layers) = Default::default();
        let corners = Corners { field: inner, columns, known, values };
        Some(Self { cell_height: cell[Y], corners, grid, level, rows, layers })
    }

    /// Fills a row of `width` for each height.
    pub fn sample(&mut self, ys: &[f64], width: usize, out: &mut [f64]) {
        let (corner_ys, ys) = corners(ys, self.cell_height);
        let layers = self.corners.layers(&corner_ys);
        if width == 1 {
            let (x, z) = (self.grid.xs[0], self.grid.zs[0]);
            let at = |layer: usize| self.grid.blend(layers[layer], x, z);
            return out
                .iter_mut()
                .zip(ys)
                .for_each(|(out, y)| *out = blend(at(y.low), at(y.high), y.share));
        }
        // Along x for each row of corners, which leaves whole rows and layers to blend at once.
        let Grid { corners_across, xs, zs } = &self.grid;
        self.rows.clear();
        for row in layers.iter().flat_map(|layer| layer.chunks_exact(*corners_across)) {
            self.rows.extend(xs.iter().map(|x| blend(row[x.low], row[x.high], x.share)));
        }
        self.layers.resize(corner_ys.len() * width, 0.0);
        let rows = self.rows.chunks_exact(self.rows.len() / corner_ys.len());
        for (rows, layer) in rows.zip(self.layers.chunks_exact_mut(width)) {
            blend_rows(self.level, rows, zs, layer);
        }
        blend_rows(self.level, &self.layers, &ys, out);
    }

    /// Fills one value for each column, at that column's height.
    pub fn sample_each(&mut self, ys: &[f64], out: &mut [f64]) {
        let (corner_ys, ys) = corners(ys, self.cell_height);
        let layers = self.corners.layers(&corner_ys);
        for ((out, y), (x, z)) in out.iter_mut().zip(ys).zip(self.grid.columns()) {
            let at = |layer: usize| self.grid.blend(layers[layer], x, z);
            *out = blend(at(y.low), at(y.high), y.share);
        }
    }

    /// A blend lies between its corners, but for rounding. `close` samples them.
    pub fn bounds(&mut self, ys: Interval, close: bool) -> Interval {
        let ((low, _), (top, share)) =
            (split(ys.low, self.cell_height), split(ys.high, self.cell_height));
        let cell = f64::from(self.cell_height);
        let high = if share == 0.0 { top } else { top + cell };
        let cells = (high - low) / cell;
        if close && cells < MOST_CLOSE_CELLS && low.abs() < f64::from(i32::MAX) {
            let ys = (0..=cells as u32).map(|step| low + f64::from(step) * cell);
            return self.corners.bounds(ys).widen(0.0);
        }
        self.corners.columns.bounds(self.corners.field, low, high).widen(0.0)
    }
}

/// Fills one row of `out` for each place, from rows of the same length.
fn blend_rows(level: Level, rows: &[f64], places: &[Between], out: &mut [f64]) {
    #[inline(always)]
    fn run(rows: &[f64], places: &[Between], out: &mut [f64]) {
        let width = out.len() / places.len();
        for (place, out) in places.iter().zip(out.chunks_exact_mut(width)) {
            let Between { low, high, share } = *place;
            let ends = rows[low * width..].iter().zip(&rows[high * width..]);
            for (out, (&low, &high)) in out.iter_mut().zip(ends) {
                *out = blend(low, high, share);
            }
        }
    }
    match level.vectors() {
        Some(vectors) => dispatch!(vectors, _simd => run(rows, places, out)),
        None => run(rows, places, out),
    }
}

/// Interpolates at places that share no corners. `places` has a list for each axis.
pub(super) fn scattered(step: &Step, level: Level, places: [&[f64]; 3], out: &mut [f64]) {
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
