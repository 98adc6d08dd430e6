//! From the cells of a level to those of its map, in which the floors lie side by side.

use mapwright_grid::{Point, square};
use mapwright_map::{Cell, Grid, Shape};

use super::{CORRIDOR, DOORWAY, FLOOR, WALL};
use crate::layout::{Ground, Level};

/// The part of each floor that the map shows.
pub(super) struct Frame {
    pub grid: Grid,
    corner: Point,
    pub width: i32,
    storey: i32,
}

impl Frame {
    /// A side that is not stated ends at the outermost wall.
    pub fn new(level: &Level, stated: [Option<u32>; 2]) -> Self {
        let span = |of: &dyn Fn(&Point) -> i32, stated: Option<u32>| {
            let (low, high) = level
                .dug
                .iter()
                .map(of)
                .fold((i32::MAX, 0), |(low, high), it| (low.min(it), high.max(it)));
            stated.map_or((low - 1, high - low + 3), |side| (1, side as i32))
        };
        let ((x, width), (y, height)) =
            (span(&|it| it.0, stated[0]), span(&|it| it.1 % level.storey, stated[1]));
        let floors = level.size.height as i32 / level.storey;
        Self {
            grid: Grid::new(Shape::Square, (width * floors) as u32, height as u32),
            corner: (x, y),
            width,
            storey: level.storey,
        }
    }

    pub fn position(&self, (x, y): Point) -> Point {
        (x - self.corner.0 + y / self.storey * self.width, y % self.storey - self.corner.1)
    }

    pub fn cell(&self, at: Point) -> Cell {
        let (x, y) = self.position(at);
        Cell(y as u32 * self.grid.width + x as u32)
    }

    /// Without furniture, ledges and stairs.
    pub fn tiles(&self, level: &Level) -> Vec<u8> {
        let mut tiles = vec![0; self.grid.count()];
        level
            .dug
            .iter()
            .flat_map(|&(x, y)| square((x - 1, y - 1), 3))
            .for_each(|at| tiles[self.cell(at).index()] = WALL);
        for &at in &level.dug {
            tiles[self.cell(at).index()] = match level.at(at) {
                Ground::Door => DOORWAY,
                Ground::Corridor => CORRIDOR,
                Ground::Room(_) | Ground::Rock => FLOOR,
            };
        }
        tiles
    }
}
