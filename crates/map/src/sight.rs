//! What can be seen from a cell of a square grid.

use crate::{Cell, Grid};

/// Whether an offset lies within a radius.
fn is_within(across: i32, down: i32, radius: i32) -> bool {
    across * across + down * down <= radius * radius
}

/// Reports each cell whose middle lies within `radius` of the eye's.
pub fn disc(grid: &Grid, eye: Cell, radius: u16, mut see: impl FnMut(Cell)) {
    let ((x, y), radius) = (grid.position(eye), i32::from(radius));
    for down in -radius..=radius {
        let row = (-radius..=radius).filter(|&across| is_within(across, down, radius));
        row.filter_map(|across| grid.cell(x + across, y + down)).for_each(&mut see);
    }
}

/// Reports each cell of that disc that is in line of sight, some of them twice.
///
/// This is symmetric shadowcasting. A clear cell is seen when its middle is, so two clear cells
/// see each other or neither does. An opaque cell is seen when any part of it is.
pub fn line(
    grid: &Grid,
    eye: Cell,
    radius: u16,
    is_clear: impl Fn(Cell) -> bool,
    mut see: impl FnMut(Cell),
) {
    let ((x, y), radius) = (grid.position(eye), i32::from(radius));
    see(eye);
    for (east, south) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        let cell_at = |depth: i32, column: i32| {
            grid.cell(x + depth * east + column * south, y + depth * south + column * east)
        };
        let mut rows = vec![Row { depth: 1, from: Slope(-1, 1), to: Slope(1, 1) }];
        while let Some(mut row) = rows.pop() {
            if row.depth > radius {
                continue;
            }
            let mut was_clear = None;
            for column in row.columns() {
                let cell = cell_at(row.depth, column);
                let clear = cell.is_some_and(&is_clear);
                if (!clear || row.holds_middle_of(column)) && is_within(row.depth, column, radius) {
                    cell.into_iter().for_each(&mut see);
                }
                let edge = Slope(2 * column - 1, 2 * row.depth);
                match (was_clear.replace(clear), clear) {
                    (Some(false), true) => row.from = edge,
                    (Some(true), false) => rows.push(Row { depth: row.depth + 1, to: edge, ..row }),
                    _ => {}
                }
            }
            if was_clear == Some(true) {
                rows.push(Row { depth: row.depth + 1, ..row });
            }
        }
    }
}

/// Columns over depth, as an exact fraction with a positive denominator.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// The lit part of one row of a quadrant.
#[derive(Clone, Copy)]
struct Row {
    depth: i32,
    from: Slope,
    to: Slope,
}

impl Row {
    /// The cells that the light touches. One that it only grazes is left out.
    fn columns(self) -> std::ops::RangeInclusive<i32> {
        let rounded = |Slope(over, under): Slope, sign: i32| {
            sign * (2 * sign * self.depth * over + under).div_euclid(2 * under)
        };
        rounded(self.from, 1)..=rounded(self.to, -1)
    }

    fn holds_middle_of(self, column: i32) -> bool {
        column * self.from.1 >= self.depth * self.from.0
            && column * self.to.1 <= self.depth * self.to.0
    }
}

/// The cells that have been seen, and how they fade into those that have not.
#[derive(Clone, Debug, PartialEq)]
pub struct Explored {
    /// The map's cells.
    pub grid: Grid,
    /// Whether each has been seen.
    pub cells: Vec<bool>,
    /// The width of the fade, in cells.
    pub softness: f32,
}

impl Explored {
    /// The light at a point, with the map's top left corner at 0, 0. It is 0 on every unexplored
    /// cell, and rises to 1 at `softness` from the nearest.
    pub fn light(&self, [x, y]: [f32; 2]) -> f32 {
        let (column, row, reach) = (x as i32, y as i32, self.softness.ceil() as i32);
        let is_dark =
            |column, row| self.grid.cell(column, row).is_some_and(|cell| !self.cells[cell.index()]);
        if is_dark(column, row) {
            return 0.0;
        }
        let gap = |at: f32, cell: i32| (cell as f32 - at).max(at - cell as f32 - 1.0).max(0.0);
        let mut nearest = f32::INFINITY;
        for row in row - reach..=row + reach {
            for column in (column - reach..=column + reach).filter(|&column| is_dark(column, row)) {
                nearest = nearest.min(gap(x, column) * gap(x, column) + gap(y, row) * gap(y, row));
            }
        }
        let along = (nearest.sqrt() / self.softness).min(1.0);
        along * along * (3.0 - 2.0 * along)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use mapwright_core::Stream;

    use super::*;
    use crate::Shape;

    fn seen(grid: &Grid, eye: Cell, is_clear: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
        let mut seen = BTreeSet::new();
        line(grid, eye, 6, is_clear, |cell| seen.extend([cell]));
        seen
    }

    #[test]
    fn with_nothing_in_the_way_the_whole_disc_is_in_sight() {
        let (grid, mut whole) = (Grid::new(Shape::Square, 15, 15), BTreeSet::new());
        disc(&grid, Cell(112), 6, |cell| whole.extend([cell]));
        assert_eq!(whole.len(), 113);
        assert_eq!(seen(&grid, Cell(112), |_| true), whole);
    }

    #[test]
    fn a_wall_is_seen_and_hides_what_is_behind_it() {
        let grid = Grid::new(Shape::Square, 15, 15);
        let seen = seen(&grid, Cell(112), |cell| grid.position(cell).0 != 9);
        assert_eq!(seen.iter().map(|&cell| grid.position(cell).0).max(), Some(9));
    }

    #[test]
    fn sight_is_mutual() {
        let grid = Grid::new(Shape::Square, 40, 40);
        let is_clear = |cell: Cell| Stream::new(5).at(cell.0).unit() > 0.3;
        let views: Vec<_> = grid.cells().map(|eye| seen(&grid, eye, is_clear)).collect();
        for eye in grid.cells().filter(|&eye| is_clear(eye)) {
            let mut others = views[eye.index()].iter().filter(|&&other| is_clear(other));
            assert!(others.all(|other| views[other.index()].contains(&eye)), "{eye:?}");
        }
    }
}
