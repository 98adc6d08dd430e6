//! Boxes of blocks.

use super::{SIDE, chunk_of};

/// The blocks from `low` to `high`, both included, along x, y and z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The least x, y and z.
    pub low: [i64; 3],
    /// The greatest x, y and z.
    pub high: [i64; 3],
}

impl Bounds {
    /// One block.
    pub fn at(place: [i64; 3]) -> Self {
        Self { low: place, high: place }
    }

    /// One column, at every height.
    pub fn of_column([x, z]: [i64; 2]) -> Self {
        Self::at([x, 0, z]).upright()
    }

    /// A chunk's columns, at every height.
    #[inline]
    pub fn of_chunk(chunk: [i32; 2]) -> Self {
        let (x, z) = (i64::from(chunk[0]) * SIDE as i64, i64::from(chunk[1]) * SIDE as i64);
        let last = SIDE as i64 - 1;
        Self { low: [x, i32::MIN.into(), z], high: [x + last, i32::MAX.into(), z + last] }
    }

    /// This box with a margin on its four sides.
    #[must_use]
    #[inline]
    pub fn widened(mut self, margin: u32) -> Self {
        for axis in [0, 2] {
            self.low[axis] -= i64::from(margin);
            self.high[axis] += i64::from(margin);
        }
        self
    }

    /// The least box that holds both.
    #[must_use]
    #[inline]
    pub fn joined(mut self, other: Self) -> Self {
        for axis in 0..3 {
            self.low[axis] = self.low[axis].min(other.low[axis]);
            self.high[axis] = self.high[axis].max(other.high[axis]);
        }
        self
    }

    /// Whether the two boxes share a block.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        (0..3).all(|axis| self.low[axis] <= other.high[axis] && other.low[axis] <= self.high[axis])
    }

    /// The x and z of its column that is nearest to another.
    #[inline]
    pub fn nearest(&self, [x, z]: [i64; 2]) -> [i64; 2] {
        [x.clamp(self.low[0], self.high[0]), z.clamp(self.low[2], self.high[2])]
    }

    /// The square of the distance over the ground to a column, which is 0 for its own.
    #[inline]
    pub fn away(&self, column: [i64; 2]) -> i64 {
        let [x, z] = self.nearest(column);
        (x - column[0]).pow(2) + (z - column[1]).pow(2)
    }

    /// The same columns at every height.
    #[must_use]
    pub fn upright(mut self) -> Self {
        (self.low[1], self.high[1]) = (i32::MIN.into(), i32::MAX.into());
        self
    }

    /// The x and z of its columns, row by row.
    pub fn columns(&self) -> impl Iterator<Item = [i64; 2]> + use<> {
        let Self { low, high } = *self;
        (low[2]..=high[2]).flat_map(move |z| (low[0]..=high[0]).map(move |x| [x, z]))
    }

    /// The chunks that it overlaps, row by row.
    pub fn chunks(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [first, last] = [self.low, self.high].map(|[x, _, z]| chunk_of(x, z).0);
        (first[1]..=last[1]).flat_map(move |z| (first[0]..=last[0]).map(move |x| [x, z]))
    }
}
