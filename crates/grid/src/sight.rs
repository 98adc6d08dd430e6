//! What can be seen from a cell of a square grid.

use mapwright_core::{Problem, key};
use mapwright_map::{Cell, Grid};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a player uncovers by moving. It changes no cell of the map.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Fog {
    /// How far the player sees, in cells.
    #[schemars(range(min = 1, max = 256))]
    pub radius: u32,
    /// Whether rock hides what lies behind it.
    pub sight: Sight,
    /// The width, in cells, over which explored ground fades into the dark.
    #[schemars(range(min = 0, max = 8))]
    pub softness: f64,
}

impl Default for Fog {
    fn default() -> Self {
        Self { radius: 6, sight: Sight::Disc, softness: 2.0 }
    }
}

/// What is seen within the radius.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    /// Everything, also through rock.
    Disc,
    /// What is in line of sight. Two open cells see each other, or neither sees the other.
    Line,
}

impl Fog {
    /// Refuses a setting that is out of range.
    pub fn validate(&self) -> Result<(), Problem> {
        Problem::unless_within(key!["fog", "radius"], self.radius, 1..=256)?;
        Problem::unless_within(key!["fog", "softness"], self.softness, 0.0..=8.0)
    }

    /// The cells that are seen from one, in order.
    pub fn visible(&self, grid: &Grid, eye: Cell, is_clear: impl Fn(Cell) -> bool) -> Vec<usize> {
        let mut seen = Vec::new();
        let see = |cell: Cell| seen.push(cell.index());
        match self.sight {
            Sight::Disc => disc(grid, eye, self.radius as u16, see),
            Sight::Line => line(grid, eye, self.radius as u16, is_clear, see),
        }
        seen.sort_unstable();
        seen.dedup();
        seen
    }
}

/// Whether an offset lies within a radius.
fn is_within(across: i32, down: i32, radius: i32) -> bool {
    across * across + down * down <= radius * radius
}

/// Reports each cell whose middle lies within `radius` of the eye's.
fn disc(grid: &Grid, eye: Cell, radius: u16, mut see: impl FnMut(Cell)) {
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
fn line(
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use mapwright_core::Stream;
    use mapwright_map::Shape;

    use super::*;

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
