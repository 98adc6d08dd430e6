//! Anchors: places that are found by hashing, without making any terrain.

use std::ops::Range;

use mapwright_core::Stream;

use super::{Bounds, Wrap, chunk_of};

/// A grid of square cells, each of which may hold one anchor.
#[derive(Clone, Copy, Debug)]
pub struct Scatter {
    /// The side of a cell, in blocks; 1 or more.
    pub spacing: u32,
    /// The least distance along x or z between two anchors, from 1 to `spacing`.
    pub gap: u32,
    /// The share of the cells that hold an anchor.
    pub chance: f64,
    /// What all positions derive from.
    pub stream: Stream,
    /// The cells after which they repeat.
    pub cells: Wrap,
}

/// A column where something may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    /// Its x.
    pub x: i64,
    /// Its z.
    pub z: i64,
    /// The randomness of whatever is there.
    pub stream: Stream,
}

impl Scatter {
    /// The anchors whose columns pass through a box, cell by cell and row by row.
    pub fn within(self, bounds: Bounds) -> impl Iterator<Item = Anchor> {
        let span = move |axis: usize| bounds.low[axis]..=bounds.high[axis];
        self.in_cells_of(bounds)
            .filter(move |at| span(0).contains(&at.x) && span(2).contains(&at.z))
    }

    /// The anchors of the cells that a box overlaps.
    pub fn in_cells_of(self, bounds: Bounds) -> impl Iterator<Item = Anchor> {
        let [xs, zs] = self.cells_of(bounds);
        zs.flat_map(move |z| {
            let row = self.row(z);
            xs.clone().filter_map(move |x| self.in_row(row, [x, z]))
        })
    }

    /// Visits the anchors of [`Self::within`] a chunk, which is quicker where cells are small.
    #[inline(always)]
    pub(crate) fn visit_chunk(self, chunk: [i32; 2], mut visit: impl FnMut(Anchor)) {
        let [xs, zs] = self.cells_of(Bounds::of_chunk(chunk));
        for z in zs {
            // Which cells hold an anchor cannot be foreseen, so a row is rolled without a branch.
            let (row, mut held) = (self.row(z), 0u32);
            for x in xs.clone() {
                held |= u32::from(self.own(row, x).unit() < self.chance) << (x - xs.start);
            }
            while held != 0 {
                let x = xs.start + i64::from(held.trailing_zeros());
                let anchor = self.anchor(self.own(row, x), [x, z]);
                if chunk_of(anchor.x, anchor.z).0 == chunk {
                    visit(anchor);
                }
                held &= held - 1;
            }
        }
    }

    #[inline(always)]
    fn cells_of(&self, bounds: Bounds) -> [Range<i64>; 2] {
        let cell = |along: i64| along.div_euclid(self.spacing.into());
        [0, 2].map(|axis| cell(bounds.low[axis])..cell(bounds.high[axis]) + 1)
    }

    /// The anchor of one cell, if it has one.
    #[inline]
    pub fn in_cell(&self, cell: [i64; 2]) -> Option<Anchor> {
        self.in_row(self.row(cell[1]), cell)
    }

    #[inline(always)]
    fn row(&self, z: i64) -> Stream {
        self.stream.at(self.cells.home([0, z])[1])
    }

    #[inline(always)]
    fn own(&self, row: Stream, x: i64) -> Stream {
        row.at(self.cells.home([x, 0])[0])
    }

    #[inline(always)]
    fn in_row(&self, row: Stream, cell: [i64; 2]) -> Option<Anchor> {
        let own = self.own(row, cell[0]);
        (own.unit() < self.chance).then(|| self.anchor(own, cell))
    }

    #[inline(always)]
    fn anchor(&self, own: Stream, [x, z]: [i64; 2]) -> Anchor {
        let (mut rng, play) = (own.rng(), self.spacing - self.gap + 1);
        let mut place = |cell: i64| {
            cell * i64::from(self.spacing) + if play > 1 { rng.below(play).into() } else { 0 }
        };
        Anchor { x: place(x), z: place(z), stream: own.at(0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anchors_keep_their_gap_and_do_not_depend_on_the_box_asked_for() {
        let scatter = Scatter {
            spacing: 7,
            gap: 3,
            chance: 0.8,
            stream: Stream::new(1),
            cells: Wrap::default(),
        };
        let area = Bounds::of_chunk([-1, 0]).widened(32);
        let whole = Vec::from_iter(scatter.within(area));
        let parts =
            Vec::from_iter(area.chunks().flat_map(|at| scatter.within(Bounds::of_chunk(at))));
        let mut visited = Vec::new();
        area.chunks().for_each(|at| scatter.visit_chunk(at, |anchor| visited.push(anchor)));
        assert_eq!(visited, parts);
        assert!((90..120).contains(&whole.len()), "{}", whole.len());
        assert!(parts.len() == whole.len() && parts.iter().all(|anchor| whole.contains(anchor)));
        for (index, a) in whole.iter().enumerate() {
            assert!(whole[..index].iter().all(|b| (a.x - b.x).abs().max((a.z - b.z).abs()) >= 3));
        }
    }
}
