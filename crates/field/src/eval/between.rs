//! Where coordinates lie between the corners of cells, and the blends of those corners.

use smallvec::SmallVec;

use super::corners::Line;
use super::slabs::SLAB;
use crate::op::{blend, split};

/// A coordinate as two corners, by index, and its share of the way between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Between {
    pub low: usize,
    pub high: usize,
    pub share: f64,
}

/// Four neighbors between the same corners, which are blended as a vector.
#[derive(Clone, Copy, Debug)]
pub(super) struct Four {
    low: usize,
    high: usize,
    shares: [f64; 4],
}

impl Four {
    fn of(places: &[Between; 4]) -> Option<Self> {
        let Between { low, high, .. } = places[3];
        let fits = |it: &Between| it.low == low && (it.high == high || it.share == 0.0);
        places.iter().all(fits).then(|| Self { low, high, shares: places.map(|it| it.share) })
    }
}

pub(super) type Places = SmallVec<[Between; SLAB]>;

/// The corners that some coordinates need along one axis, and where each lies between them.
pub(super) fn corners(coordinates: &[f64], cell: u32) -> (Line, Places) {
    let mut corners = Line::new();
    let mut index = |corner: f64| {
        let known = corners.iter().rposition(|known| known.to_bits() == corner.to_bits());
        known.unwrap_or_else(|| {
            corners.push(corner);
            corners.len() - 1
        })
    };
    let mut places = Places::with_capacity(coordinates.len());
    for &coordinate in coordinates {
        let (corner, share) = split(coordinate, cell);
        let low = index(corner);
        let high = if share == 0.0 { low } else { index(corner + f64::from(cell)) };
        places.push(Between { low, high, share });
    }
    (corners, places)
}

/// Where a grid's columns lie in a lattice.
#[derive(Debug)]
pub(super) struct Grid {
    /// Along x and z, the size of a cell unless the field ignores that axis, and the corners.
    pub cells: [Option<u32>; 2],
    pub corners: [Line; 2],
    pub corners_across: usize,
    pub xs: Places,
    pub zs: Places,
    /// As many of the first `xs` as go in fours.
    pub fours: Vec<Four>,
}

impl Grid {
    pub fn new(cells: [Option<u32>; 2], xs: &[f64], zs: &[f64]) -> Self {
        let along = |cell: Option<u32>, coordinates: &[f64]| match cell {
            Some(cell) => corners(coordinates, cell),
            None => corners(&vec![0.0; coordinates.len()], 1),
        };
        let ((corner_xs, xs), (corner_zs, zs)) = (along(cells[0], xs), along(cells[1], zs));
        let fours = xs.as_chunks().0.iter().map_while(Four::of).collect();
        Self {
            cells,
            fours,
            corners_across: corner_xs.len(),
            corners: [corner_xs, corner_zs],
            xs,
            zs,
        }
    }

    /// One column's value in a layer of corners.
    #[inline]
    pub fn blend(&self, layer: &[f64], x: Between, z: Between) -> f64 {
        let row = |z: usize| {
            let row = &layer[z * self.corners_across..];
            blend(row[x.low], row[x.high], x.share)
        };
        blend(row(z.low), row(z.high), z.share)
    }

    pub fn columns(&self) -> impl Iterator<Item = (Between, Between)> {
        self.zs.iter().flat_map(|&z| self.xs.iter().map(move |&x| (x, z)))
    }
}

/// Fills a row from its corners.
#[inline(always)]
pub(super) fn blend_along(corners: &[f64], xs: &[Between], fours: &[Four], row: &mut [f64]) {
    for (values, &Four { low, high, shares }) in row.as_chunks_mut::<4>().0.iter_mut().zip(fours) {
        let (low, high) = (corners[low], corners[high]);
        for (value, share) in values.iter_mut().zip(shares) {
            *value = blend(low, high, share);
        }
    }
    for (value, x) in row.iter_mut().zip(xs).skip(4 * fours.len()) {
        *value = blend(corners[x.low], corners[x.high], x.share);
    }
}

/// Fills one row of `out` for each place, from rows of the same length.
#[inline(always)]
pub(super) fn blend_rows(rows: &[f64], places: &[Between], width: usize, out: &mut [f64]) {
    for (&Between { low, high, share }, out) in places.iter().zip(out.chunks_exact_mut(width)) {
        if share == 0.0 {
            out.copy_from_slice(&rows[low * width..][..width]);
            continue;
        }
        let ends = rows[low * width..][..width].iter().zip(&rows[high * width..][..width]);
        for (out, (&low, &high)) in out.iter_mut().zip(ends) {
            *out = blend(low, high, share);
        }
    }
}
