//! Interpolation: a field is sampled at the corners of cells, and blended between them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::between::{Grid, blend_along, blend_rows, corners};
use super::corners::{Corners, Line};
use super::reference::trilinear;
use super::room::Room;
use super::tape::Step;
use crate::graph::{Op, X, Y, Z};
use crate::interval::MARGIN;
use crate::op::{blend, split};
use crate::{Interval, Level};

/// The corner columns that a grid of columns shares.
#[derive(Debug)]
pub(super) struct Lattice<'a> {
    cell_height: u32,
    corners: Corners<'a>,
    grid: Arc<Grid>,
    level: Level,
    /// Room for the corners blended along x, and then along z.
    rows: Room,
    layers: Room,
    /// The y of each of those layers. The next slab up needs the last of them again.
    heights: Line,
}

impl<'a> Lattice<'a> {
    /// The lattice of a step, if it is an interpolation. It shares what it can with `others`.
    pub fn new<'o>(
        step: &'a Step,
        level: Level,
        [xs, zs]: [&[f64]; 2],
        mut others: impl Iterator<Item = &'o Self>,
    ) -> Option<Self>
    where
        'a: 'o,
    {
        let (&Op::Interpolate { inner: field, cell }, Some(inner)) = (&step.op, &step.inner) else {
            return None;
        };
        let cells = [X, Z].map(|axis| step.varies[axis].then_some(cell[axis]));
        let grid = others.find(|it| it.grid.cells == cells).map(|it| Arc::clone(&it.grid));
        let grid = grid.unwrap_or_else(|| Arc::new(Grid::new(cells, xs, zs)));
        let (rows, layers, heights) = Default::default();
        let corners = Corners::new(field, inner, level, grid.corners.clone(), cell[Y]);
        Some(Self { cell_height: cell[Y], corners, grid, level, rows, layers, heights })
    }

    /// Fills a row of `width` for each height.
    pub fn sample(&mut self, ys: &[f64], width: usize, out: &mut [f64]) {
        let (corner_ys, ys) = corners(ys, self.cell_height);
        self.corners.complete(&corner_ys);
        let layers =
            SmallVec::<[_; 8]>::from_iter(corner_ys.iter().map(|&y| self.corners.values(y)));
        if width == 1 {
            let (x, z) = (self.grid.xs[0], self.grid.zs[0]);
            let at = |layer: usize| self.grid.blend(layers[layer], x, z);
            return out
                .iter_mut()
                .zip(ys)
                .for_each(|(out, y)| *out = blend(at(y.low), at(y.high), y.share));
        }
        let (Grid { corners_across, xs, zs, fours, .. }, blended) = (&*self.grid, &mut self.layers);
        let (xs, zs, heights) = (&xs[..], &zs[..], &self.heights[..]);
        let rows = self.rows.resize(layers[0].len() / corners_across * xs.len());
        let blended = blended.at_least(layers.len() * width);
        self.level.run(
            #[inline(always)]
            || {
                // Along x for each row of corners, which leaves whole rows and layers to blend at once.
                for (index, (layer, y)) in layers.iter().zip(&corner_ys).enumerate() {
                    let is_kept = |&old: &usize| heights[old].to_bits() == y.to_bits();
                    if let Some(old) = (index..heights.len()).find(is_kept) {
                        blended.copy_within(old * width..(old + 1) * width, index * width);
                        continue;
                    }
                    let corners = layer.chunks_exact(*corners_across);
                    for (corners, row) in corners.zip(rows.chunks_exact_mut(xs.len())) {
                        blend_along(corners, xs, fours, row);
                    }
                    // The loops for a chunk's rows are short enough to gain from a known length.
                    match (xs.len(), &mut blended[index * width..][..width]) {
                        (16, out) => blend_rows(rows, zs, 16, out),
                        (across, out) => blend_rows(rows, zs, across, out),
                    }
                }
                blend_rows(blended, &ys, width, out);
            },
        );
        drop(layers);
        self.heights = corner_ys;
    }

    /// Fills one value for each column, at that column's height.
    pub fn sample_each(&mut self, ys: &[f64], out: &mut [f64]) {
        let (corner_ys, ys) = corners(ys, self.cell_height);
        self.corners.complete(&corner_ys);
        let layers = Vec::from_iter(corner_ys.iter().map(|&y| self.corners.values(y)));
        for ((out, y), (x, z)) in out.iter_mut().zip(ys).zip(self.grid.columns()) {
            let at = |layer: usize| self.grid.blend(layers[layer], x, z);
            *out = blend(at(y.low), at(y.high), y.share);
        }
    }

    /// A blend lies between its corners, but for rounding.
    pub fn bounds(&mut self, ys: Interval) -> Interval {
        let [low, high] = self.corners_around(ys);
        self.corners.bounds(low, high).widen(0.0)
    }

    /// The y of the corners at or below some heights, and of those at or above them.
    #[inline]
    fn corners_around(&self, ys: Interval) -> [f64; 2] {
        let (top, share) = split(ys.high, self.cell_height);
        let high = if share == 0.0 { top } else { top + f64::from(self.cell_height) };
        [split(ys.low, self.cell_height).0, high]
    }

    /// What its corners cost, beside those of another lattice.
    pub fn corners_in_a_slab(&self) -> usize {
        self.corners.count() * 1024 / self.cell_height as usize
    }

    /// Samples the corners of some slabs, which come from the lowest up.
    pub fn sample_corners(&mut self, slabs: impl Iterator<Item = Interval>) {
        let mut ys = SmallVec::<[f64; 64]>::new();
        for slab in slabs {
            if ys.last().is_none_or(|&last| last < slab.low) {
                let (below, _) = split(slab.low, self.cell_height);
                ys.extend(Some(below).filter(|&below| ys.last() != Some(&below)));
            }
            while let Some(&last) = ys.last().filter(|&&last| last < slab.high) {
                ys.push(last + f64::from(self.cell_height));
            }
        }
        self.corners.complete(&ys);
    }

    /// Tighter bounds of a slab whose corners have been sampled. Within a cell, values lie between
    /// the blend of its two layers' least ones and that of their greatest.
    pub fn close_bounds(&self, ys: Interval) -> Interval {
        let mut layers = self.corners.bounds_from(split(ys.low, self.cell_height).0);
        let (mut y, mut below) = layers.next().expect("a slab has corners");
        let (cell, mut found) = (f64::from(self.cell_height), None);
        while y < ys.high {
            let (next, above) = layers.next().expect("a slab has corners");
            let at = |height: f64| {
                let share = (height - y) / cell;
                Interval::between(
                    blend(below.low, above.low, share),
                    blend(below.high, above.high, share),
                )
            };
            let Interval { low, high } = below.union(above);
            let within =
                at(ys.low.max(y)).union(at(ys.high.min(next))).widen((high - low) * MARGIN);
            (y, below, found) = (next, above, Some(found.map_or(within, |it| within.union(it))));
        }
        found.unwrap_or(below)
    }
}

/// Interpolates at places that share no corners. `places` has a list for each axis.
pub(super) fn scattered(step: &Step, level: Level, places: [&[f64]; 3], out: &mut [f64]) {
    let (&Op::Interpolate { inner: field, cell }, Some(inner)) = (&step.op, &step.inner) else {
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
        let values = inner.program.points(level, field, &corners);
        for ((index, out), values) in out.iter_mut().enumerate().zip(values.chunks_exact(8)) {
            let mut asked = 0;
            *out = trilinear(place(index), cell, |_| {
                asked += 1;
                values[asked - 1]
            });
        }
    }
}
