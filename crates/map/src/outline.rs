//! The borders of owned hexagons, which keep to the owner's bank along a river.

use std::collections::BTreeSet;

use crate::{Cell, Grid, Map, MapError};

/// How far inside its edge a border runs along a river, where neighbors are 1 apart.
pub const BANK: f64 = 0.2;

/// Half the square root of 3.
const SINE: f64 = 0.866_025_403_784_438_6;

/// From a cell's middle to that of each neighbor, clockwise from the east.
const SIDES: [[f64; 2]; 6] =
    [[1.0, 0.0], [0.5, SINE], [-0.5, SINE], [-1.0, 0.0], [-0.5, -SINE], [0.5, -SINE]];

/// One border of one owner, with the owner on its right as the map is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The number that the cells inside have.
    pub owner: i32,
    /// The corners, in the units of [`Grid::centre`]. They run on past a wrapped edge. The last is
    /// the first again, or lies a map's width from it when the border goes round the world.
    pub points: Vec<[f64; 2]>,
}

/// The borders of each owner from 0 up. They run `inset` inside the edges of its cells, and at
/// least [`BANK`] inside those that carry a river.
pub fn outlines(map: &Map, owners: &[i32], inset: f64) -> Result<Vec<Outline>, MapError> {
    let grid = map.grid().ok().filter(|grid| grid.shape.is_hex());
    let grid = grid.ok_or_else(|| MapError::new("only a map of hexagons has outlines"))?;
    if owners.len() != grid.count() {
        let message = format!("there are {} owners for {} cells", owners.len(), grid.count());
        return Err(MapError::new(message).help("give one for each cell, and -1 for nobody"));
    }
    let rivers = map.links_of("river").flat_map(|it| [(it.from, it.to), (it.to, it.from)]);
    let tracer = Tracer { grid, owners, inset, rivers: rivers.collect() };
    let mut traced = vec![[false; 6]; owners.len()];
    let mut found = Vec::new();
    for cell in grid.cells().filter(|cell| owners[cell.index()] >= 0) {
        for side in 0..6 {
            if !traced[cell.index()][side] && tracer.ally(cell, side).is_none() {
                found.push(tracer.trace(cell, side, &mut traced));
            }
        }
    }
    Ok(found)
}

struct Tracer<'a> {
    grid: &'a Grid,
    owners: &'a [i32],
    inset: f64,
    rivers: BTreeSet<(Cell, Cell)>,
}

impl Tracer<'_> {
    fn beyond(&self, cell: Cell, side: usize) -> Option<Cell> {
        self.grid.around(cell).nth(side).flatten()
    }

    /// The cell beyond a side, if it has the same owner.
    fn ally(&self, cell: Cell, side: usize) -> Option<Cell> {
        self.beyond(cell, side)
            .filter(|other| self.owners[other.index()] == self.owners[cell.index()])
    }

    fn depth(&self, cell: Cell, side: usize) -> f64 {
        let is_river =
            self.beyond(cell, side).is_some_and(|other| self.rivers.contains(&(cell, other)));
        if is_river { self.inset.max(BANK) } else { self.inset }
    }

    fn trace(&self, mut cell: Cell, mut side: usize, traced: &mut [[bool; 6]]) -> Outline {
        let (first, origin) = (cell, self.grid.centre(cell));
        let (mut centre, sides) = (origin, SIDES.map(|way| self.grid.shape.turned(way)));
        let mut points = Vec::new();
        while !std::mem::replace(&mut traced[cell.index()][side], true) {
            let (turn, before) = ((side + 1) % 6, (sides[side], self.depth(cell, side)));
            let corner =
                [0, 1].map(|axis| centre[axis] + (sides[side][axis] + sides[turn][axis]) / 3.0);
            (cell, side) = match self.ally(cell, turn) {
                None => (cell, turn),
                Some(ally) => {
                    centre = [0, 1].map(|axis| centre[axis] + sides[turn][axis]);
                    (ally, (side + 5) % 6)
                }
            };
            points.push(meet(corner, before, (sides[side], self.depth(cell, side))));
        }
        let lap = [0, 1].map(|axis| centre[axis] - origin[axis]);
        let lap = lap.map(|along| if along.abs() < 0.25 { 0.0 } else { along });
        points.push([0, 1].map(|axis| points[0][axis] + lap[axis]));
        Outline { owner: self.owners[first.index()], points }
    }
}

/// Where two edges from a corner meet once each is moved inward, against its normal, by its depth.
fn meet(corner: [f64; 2], (one, a): ([f64; 2], f64), (other, b): ([f64; 2], f64)) -> [f64; 2] {
    // The normals are 60 degrees apart, so their dot product is a half.
    let (along_one, along_other) = ((4.0 * a - 2.0 * b) / 3.0, (4.0 * b - 2.0 * a) / 3.0);
    [0, 1].map(|axis| corner[axis] - along_one * one[axis] - along_other * other[axis])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Link, Shape, Space};

    fn map(wrap: bool) -> Map {
        Map::new(Space::Grid(Grid { wrap: [wrap, false], ..Grid::new(Shape::Hex, 4, 3) }))
    }

    #[test]
    fn each_owner_keeps_to_its_own_bank() {
        let mut map = map(false);
        let owners = [0, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1];
        let reach = |map: &Map| {
            let found = outlines(map, &owners, 0.0).unwrap();
            assert_eq!(found.iter().map(|it| it.points.len()).collect::<Vec<_>>(), [7, 7]);
            let xs = |owner: usize| found[owner].points.iter().map(|point| point[0]);
            [xs(0).fold(0.0, f64::max), xs(1).fold(9.0, f64::min)].map(|x| (x * 100.0).round())
        };
        assert_eq!(reach(&map), [100.0, 100.0]);
        map.links.push(Link::new("river", Cell(0), Cell(1)));
        assert_eq!(reach(&map), [80.0, 120.0]);
    }

    #[test]
    fn a_belt_round_the_world_has_two_borders_that_end_a_width_on() {
        let found =
            outlines(&map(true), &[-1, -1, -1, -1, 2, 2, 2, 2, -1, -1, -1, -1], 0.0).unwrap();
        let laps = found.iter().map(|it| (it.points[8][0] - it.points[0][0]).round());
        assert_eq!(laps.collect::<Vec<_>>(), [-4.0, 4.0]);
    }
}
