//! Cellular noise on a grid, where only a few sites can be the nearest to any point of a *patch*.
//!
//! A patch is a vector of columns, with some rows and layers of one cell. Rounding never reverses
//! an order, so the distances at its ends bound those within it exactly.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::dispatch;

use super::{Pass, Sharing, columns_from, points_in_cell};
use crate::Axis;
use crate::kernels::cellular::{Found, Reading, covered, stray};
use crate::lanes::{Lanes, Scalar, Vector};
use crate::lattice::{Octave, Place, STRIDES};
use crate::sum::Sum;

/// The most rows and layers in a patch, by the number of dimensions. Larger ones keep more sites.
const LONGEST: [usize; 4] = [0, 0, MOST_ROWS, 12];
const MOST_ROWS: usize = 28;
/// The rows that meet each site together.
const GROUP: usize = 4;
/// The most cells from a point's own to that of a site which matters.
const REACH: i32 = 2;
const WIDEST: usize = 2 * REACH as usize + 1;

pub(crate) const fn sharing<R: Reading, const D: usize>() -> Sharing {
    Sharing {
        pays: |sum, axes| {
            let shared: f64 = axes[1..].iter().map(|axis| points_in_cell(sum, axis)).product();
            shared * axes[0].count.min(8) as f64 >= 48.0
        },
        fill_columns: |sum, vectors, axes, columns, out| {
            dispatch!(vectors, simd => fill::<R, _, D>(Vector(simd), sum, axes, columns, out));
        },
    }
}

/// Neighboring rows, or layers, in one cell.
#[derive(Clone)]
struct Run {
    indices: Range<usize>,
    cell: u32,
    /// The least and the greatest of their fractions.
    ends: [f32; 2],
}

/// The fraction of each index of an axis, and its runs. An axis that the grid lacks has one index.
#[inline(always)]
fn runs<L: Lanes>(lanes: L, octave: &Octave, axes: &[Axis], axis: usize) -> (Vec<f32>, Vec<Run>) {
    let Some(along) = axes.get(axis) else {
        return (vec![0.0], vec![Run { indices: 0..1, cell: 0, ends: [0.0; 2] }]);
    };
    let room = along.count.next_multiple_of(L::COUNT);
    let (mut fractions, mut cells, mut runs) = (vec![0.0; room], vec![0; room], Vec::new());
    for first in (0..room).step_by(L::COUNT) {
        let Place { cell, fraction } = octave.place(lanes, axis, columns_from(lanes, along, first));
        lanes.store(fraction, &mut fractions[first..]);
        lanes.store_int(cell, &mut cells[first..]);
    }
    let mut first = 0;
    for same in
        cells[..along.count].chunk_by(|a, b| a == b).flat_map(|it| it.chunks(LONGEST[axes.len()]))
    {
        let indices = first..first + same.len();
        let own = || fractions[indices.clone()].iter().copied();
        let ends =
            [own().fold(1.0, |a, b| Scalar.min(a, b)), own().fold(-1.0, |a, b| Scalar.max(a, b))];
        first = indices.end;
        runs.push(Run { indices, cell: same[0], ends });
    }
    (fractions, runs)
}

/// One site for each column of a patch.
#[derive(Clone, Copy)]
struct Site<L: Lanes> {
    key: L::Int,
    /// The square of the way to it along x.
    across: L::Float,
    /// Along y and z, the steps to its cell, and its way from the middle of that.
    steps: [f32; 2],
    strays: [L::Float; 2],
    /// The index among the [`Ways`] of its step along y.
    ways: usize,
    /// At first the least squared distance in the patch, and then the square along z in a layer.
    square: L::Float,
}

/// Room for the widest block of cells.
type Sites<L> = ArrayVec<Site<L>, { WIDEST.pow(3) }>;

impl<L: Lanes> Site<L> {
    /// The square of the way to it along z, from a layer with this fraction.
    #[inline(always)]
    fn square_from(&self, fraction: f32) -> L::Float {
        let way = self.strays[1] + (self.steps[1] - fraction);
        way * way
    }

    /// The least and the greatest square of the way to it along y or z, from a run's ends.
    #[inline(always)]
    fn squares(&self, lanes: L, axis: usize, ends: [f32; 2]) -> [L::Float; 2] {
        let [high, low] = per_axis!(2, |end| self.strays[axis] + (self.steps[axis] - ends[end]));
        let least = lanes.min(high, lanes.max(low, lanes.float(0.0)));
        [least * least, lanes.max(low * low, high * high)]
    }
}

struct Patch<'a, L: Lanes, const D: usize> {
    lanes: L,
    jitter: f32,
    x: Place<L>,
    runs: [&'a Run; 2],
}

impl<L: Lanes, const D: usize> Patch<'_, L, D> {
    /// Lists the sites that may matter, in the order in which a single point meets them, and
    /// says how many they are.
    #[inline(always)]
    fn list_sites<R: Reading>(&self, sites: &mut Sites<L>) -> usize {
        let lanes = self.lanes;
        let ends = self.runs.iter().flat_map(|run| run.ends);
        let off_center = ends.fold(0.0, |most: f32, end| most.max(end.abs()));
        let covered =
            covered(lanes, lanes.max(lanes.abs(self.x.fraction), lanes.float(off_center)));
        let mut farthest = self.list_block::<3>(sites).farthest::<R>();
        if lanes.any(lanes.less(covered, farthest)) {
            farthest = self.list_block::<WIDEST>(sites).farthest::<R>();
        }
        let (sites, mut kept) = (&mut sites[..], 0);
        for index in 0..sites.len() {
            if lanes.any(!lanes.less(farthest, sites[index].square)) {
                sites[kept] = sites[index];
                kept += 1;
            }
        }
        kept
    }

    /// Lists the sites of a block of cells. It finds the nearest by their greatest distances.
    #[inline(always)]
    fn list_block<const SIDE: usize>(&self, sites: &mut Sites<L>) -> Found<L> {
        let (lanes, [rows, layers], reach) = (self.lanes, self.runs, SIDE as i32 / 2);
        let spread = |axis: usize, cell: u32, step: i32| {
            cell.wrapping_add_signed(step).wrapping_mul(STRIDES[axis])
        };
        let (own, mut found) = (self.x.cell * lanes.int(STRIDES[0]), Found::nothing(lanes));
        let (count, ends) = (SIDE.pow(D as u32), [rows.ends, layers.ends]);
        let (jitter, fraction) = (self.jitter, self.x.fraction);
        sites.clear();
        for line in 0..(count / SIDE) as i32 {
            let y = line % SIDE as i32 - reach;
            let z = if D == 3 { line / SIDE as i32 - reach } else { 0 };
            let rest = lanes.int(spread(1, rows.cell, y) ^ spread(2, layers.cell, z));
            for x in -reach..reach + 1 {
                let key = (own + lanes.int(spread(0, 0, x))) ^ rest;
                let strays = per_axis!(D, |axis| stray(lanes, jitter, key, axis));
                let way = lanes.float(x as f32) - fraction + strays[0];
                let (across, steps) = (way * way, [y as f32, z as f32]);
                let strays = [strays[1], strays[D - 1]];
                let ways = (y + REACH) as usize;
                let mut site = Site { key, across, steps, strays, ways, square: across };
                let mut greatest = across;
                for (axis, &ends) in ends[..D - 1].iter().enumerate() {
                    let [least, most] = site.squares(lanes, axis, ends);
                    (site.square, greatest) = (site.square + least, greatest + most);
                }
                found = found.with(lanes, greatest, key);
                sites.push(site);
            }
        }
        found
    }
}

#[inline(always)]
fn fill<R: Reading, L: Lanes, const D: usize>(
    lanes: L,
    sum: &Sum,
    axes: &[Axis],
    columns: usize,
    out: &mut [f32],
) {
    let (width, height, mut sites) = (axes[0].count, axes[1].count, Sites::new());
    let mut xs = Vec::with_capacity(columns.div_ceil(L::COUNT));
    for (index, octave) in sum.octaves.iter().enumerate() {
        let ((ys, all_rows), (zs, all_layers)) =
            (runs(lanes, octave, axes, 1), runs(lanes, octave, axes, 2));
        let (pass, amplitude) = (Pass::of(sum, index), octave.amplitude);
        xs.clear();
        for left in (0..columns).step_by(L::COUNT) {
            xs.push(octave.place(lanes, 0, columns_from(lanes, &axes[0], left)));
        }
        for layers in &all_layers {
            for rows in &all_rows {
                let ways = ways(&ys[rows.indices.clone()]);
                for (left, &x) in (0..).step_by(L::COUNT).zip(&xs) {
                    let count =
                        Patch::<L, D> { lanes, jitter: octave.jitter, x, runs: [rows, layers] }
                            .list_sites::<R>(&mut sites);
                    let sites = &mut sites[..count];
                    for layer in layers.indices.clone() {
                        if D == 3 {
                            for site in &mut *sites {
                                site.square = site.square_from(zs[layer]);
                            }
                        }
                        let out = &mut out[(layer * height + rows.indices.start) * width + left..];
                        let rows = Rows { sites, ways: &ways, count: rows.indices.len(), width };
                        match pass {
                            // A lone octave has an amplitude of 1, and needs no clamp.
                            Pass::ONLY => rows.add::<R, D>(lanes, Pass::FIRST, 1.0, out),
                            _ => rows.add::<R, D>(lanes, pass, amplitude, out),
                        }
                    }
                }
            }
        }
    }
}

/// One layer of a patch: `count` rows of a grid that is `width` wide.
struct Rows<'a, L: Lanes> {
    sites: &'a [Site<L>],
    ways: &'a Ways,
    count: usize,
    width: usize,
}

impl<L: Lanes> Rows<'_, L> {
    #[inline(always)]
    fn add<R: Reading, const D: usize>(
        self,
        lanes: L,
        pass: Pass,
        amplitude: f32,
        out: &mut [f32],
    ) {
        for first in (0..self.count).step_by(GROUP) {
            let found = search::<L, D>(lanes, self.sites, self.ways, first);
            let values = per_axis!(GROUP, |row| R::value(lanes, found[row]) * amplitude);
            let out = &mut out[first * self.width..];
            for (row, &value) in values.iter().enumerate() {
                if first + row < self.count {
                    pass.add(lanes, value, &mut out[row * self.width..]);
                }
            }
        }
    }
}

/// For each step along y, the way from each row of a patch to the middle of that cell.
type Ways = [[f32; MOST_ROWS]; WIDEST];

fn ways(fractions: &[f32]) -> Ways {
    let mut ways = Ways::default();
    for (step, ways) in (-REACH..).zip(&mut ways) {
        ways.iter_mut().zip(fractions).for_each(|(way, fraction)| *way = step as f32 - fraction);
    }
    ways
}

/// The nearest sites to a group of rows.
#[inline(always)]
fn search<L: Lanes, const D: usize>(
    lanes: L,
    sites: &[Site<L>],
    ways: &Ways,
    first: usize,
) -> [Found<L>; GROUP] {
    let distances = {
        #[inline(always)]
        |site: &Site<L>| {
            let middles = &ways[site.ways][first..first + GROUP];
            per_axis!(GROUP, |row| {
                let way = site.strays[0] + middles[row];
                let level = site.across + way * way;
                if D == 3 { level + site.square } else { level }
            })
        }
    };
    let (site, others) = sites.split_first().expect("some site is the nearest");
    let own = distances(site);
    let mut found = per_axis!(GROUP, |row| Found::only(lanes, own[row], site.key));
    for site in others {
        let own = distances(site);
        found = per_axis!(GROUP, |row| found[row].with(lanes, own[row], site.key));
    }
    found
}
