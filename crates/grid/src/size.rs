//! The arithmetic of flat arrays that hold one value a cell, row by row.

use mapwright_core::{CancelToken, Canceled};
use serde::Serialize;

/// A column and a row.
pub type Point = (i32, i32);

/// One step up, right, down and left. Sides and quarter turns count in this order.
pub const STEPS: [Point; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// The extent of a map or of a drawing.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Size {
    /// Cells across.
    pub width: usize,
    /// Cells down.
    pub height: usize,
}

impl Size {
    /// How many cells there are.
    #[inline]
    pub fn count(self) -> usize {
        self.width * self.height
    }

    /// The index of a point that lies inside.
    #[inline]
    pub fn index(self, (x, y): Point) -> usize {
        y as usize * self.width + x as usize
    }

    /// The index of any point, if it lies inside.
    #[inline]
    pub fn find(self, (x, y): Point) -> Option<usize> {
        ((x as usize) < self.width && (y as usize) < self.height).then(|| self.index((x, y)))
    }

    /// The point of an index.
    #[inline]
    pub fn point(self, index: usize) -> Point {
        let (index, width) = (index as u32, self.width as u32);
        ((index % width) as i32, (index / width) as i32)
    }

    /// Every point, in the order of the indices.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height as i32).flat_map(move |y| (0..self.width as i32).map(move |x| (x, y)))
    }

    /// How many cells lie between a point and the nearest edge; negative outside.
    #[inline]
    pub fn inset(self, (x, y): Point) -> i32 {
        x.min(y).min(self.width as i32 - 1 - x).min(self.height as i32 - 1 - y)
    }

    /// The four neighbors of a cell that is not on the edge, in the order of [`STEPS`].
    #[inline]
    pub fn sides(self, index: usize) -> [usize; 4] {
        [index - self.width, index + 1, index + self.width, index - 1]
    }

    /// For each cell, how many of those within `radius` columns and rows are set. At most 255.
    pub fn crowding(
        self,
        set: &[bool],
        radius: usize,
        cancel: &CancelToken,
    ) -> Result<Vec<u8>, Canceled> {
        let mut crowding = vec![0; self.count()];
        let mut columns = vec![0u8; self.width + 2 * radius];
        for (y, row) in crowding.chunks_mut(self.width).enumerate() {
            cancel.check()?;
            columns.fill(0);
            let rows = y.saturating_sub(radius)..(y + radius + 1).min(self.height);
            for near in set[rows.start * self.width..rows.end * self.width].chunks(self.width) {
                columns[radius..]
                    .iter_mut()
                    .zip(near)
                    .for_each(|(sum, &set)| *sum += u8::from(set));
            }
            for shift in 0..=2 * radius {
                row.iter_mut().zip(&columns[shift..]).for_each(|(sum, column)| *sum += column);
            }
        }
        Ok(crowding)
    }
}

/// The points of a square, row by row, from its top left.
#[inline]
pub fn square((left, top): Point, side: i32) -> impl Iterator<Item = Point> + Clone {
    (top..top + side).flat_map(move |y| (left..left + side).map(move |x| (x, y)))
}

/// A point, moved by an offset.
#[inline]
pub fn plus((x, y): Point, (east, south): Point) -> Point {
    (x + east, y + south)
}

/// The squared distance between two points.
#[inline]
pub fn squared_distance((x, y): Point, (u, v): Point) -> i32 {
    (x - u) * (x - u) + (y - v) * (y - v)
}
