//! Anchors: places that are found by hashing, without making any terrain.

use mapwright_core::Stream;

use super::{Bounds, Wrap};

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
        let cell = move |along: i64| along.div_euclid(self.spacing.into());
        let cells = move |axis: usize| cell(bounds.low[axis])..cell(bounds.high[axis]) + 1;
        cells(2).flat_map(move |z| {
            let row = self.row(z);
            cells(0).filter_map(move |x| self.in_row(row, [x, z]))
        })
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
    fn in_row(&self, row: Stream, [x, z]: [i64; 2]) -> Option<Anchor> {
        let own = row.at(self.cells.home([x, 0])[0]);
        (own.unit() < self.chance).then(|| {
            let (mut rng, play) = (own.rng(), self.spacing - self.gap + 1);
            let mut place = |cell: i64| {
                cell * i64::from(self.spacing) + if play > 1 { rng.below(play).into() } else { 0 }
            };
            Anchor { x: place(x), z: place(z), stream: own.at(0) }
        })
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
        assert!((90..120).contains(&whole.len()), "{}", whole.len());
        assert!(parts.len() == whole.len() && parts.iter().all(|anchor| whole.contains(anchor)));
        for (index, a) in whole.iter().enumerate() {
            assert!(whole[..index].iter().all(|b| (a.x - b.x).abs().max((a.z - b.z).abs()) >= 3));
        }
    }
}
