//! Round brushes.

use std::ops::Range;

use crate::{Point, Size, squared_distance};

/// A disc around the point 0, 0, as a row and its columns for each of its rows.
pub struct Disc(Vec<(i32, Range<i32>)>);

impl Disc {
    /// A disc that is so many cells across.
    pub fn new(diameter: u32) -> Self {
        let diameter = diameter as i32;
        // In half cells, so that the middle of an even brush can lie on a corner.
        let (middle, top) = (1 - diameter % 2, -(diameter - 1) / 2);
        let row = |y: i32| {
            let half = (diameter.pow(2) - (2 * y - middle).pow(2)).isqrt();
            (y, (middle - half + 1).div_euclid(2)..(middle + half) / 2 + 1)
        };
        Self((top..top + diameter).map(row).collect())
    }

    /// How many columns and rows it reaches from its middle.
    #[inline]
    pub fn radius(&self) -> i32 {
        self.0.len() as i32 / 2
    }

    /// The indices that it covers around a point, row by row, `inset` or more from the map's edges.
    #[inline]
    pub fn spans(
        &self,
        (x, y): Point,
        size: Size,
        inset: i32,
    ) -> impl Iterator<Item = Range<usize>> {
        let [right, bottom] = [size.width, size.height].map(|side| side as i32 - inset);
        let rows = self.0.iter().filter(move |(row, _)| (inset..bottom).contains(&(y + row)));
        rows.map(move |(row, columns)| {
            let index = |column: i32| size.index(((x + column).max(inset).min(right), y + row));
            index(columns.start)..index(columns.end)
        })
    }
}

/// The offsets that a brush covers, nearest first: each shares an edge with an earlier one.
pub fn disc(diameter: u32) -> Vec<Point> {
    let rows = Disc::new(diameter).0.into_iter();
    let mut offsets = Vec::from_iter(rows.flat_map(|(y, columns)| columns.map(move |x| (x, y))));
    offsets.sort_by_key(|&offset| squared_distance(offset, (0, 0)));
    offsets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_brushes_are_squares_and_larger_ones_lose_their_corners() {
        assert_eq!([1, 2, 3, 4, 5].map(|diameter| disc(diameter).len()), [1, 4, 9, 12, 21]);
    }
}
